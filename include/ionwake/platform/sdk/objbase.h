/* COM: GUIDs, IUnknown, and creating an object by class. */
#pragma once
#pragma GCC system_header

#include <sdk_interface.h>
#include <winbase.h>
#include <winuser.h>

#define NOERROR S_OK
#define E_UNEXPECTED ((HRESULT)0x8000FFFF)
#define E_ACCESSDENIED ((HRESULT)0x80070005)
#define HRESULT_CODE(result) ((result)&0xFFFF)
#define HRESULT_FROM_WIN32(code) ((HRESULT)((code) == 0 ? 0 : 0x80070000 | HRESULT_CODE(code)))

#define CLSCTX_INPROC_HANDLER 0x02
#define CLSCTX_LOCAL_SERVER 0x04
#define CLSCTX_SERVER 0x15
#define CLSCTX_ALL 0x17
#define COINIT_MULTITHREADED 0
#define COINIT_APARTMENTTHREADED 2
#define COINIT_DISABLE_OLE1DDE 4

typedef DX_GUID GUID, IID, CLSID, *LPGUID;
typedef const GUID *LPCGUID;
typedef WCHAR OLECHAR, *LPOLESTR;
#define DEFINE_GUID(name, first, second, third, ...)                                                                   \
    static const GUID name __attribute__((unused)) = {first, second, third, {__VA_ARGS__}}

// C++ passes a GUID by reference and C by pointer, which to the machine is the same.
#ifdef __cplusplus
typedef const GUID &REFGUID, &REFIID, &REFCLSID;
#define SDK_REFGUID(guid) (guid)
#define IsEqualGUID(a, b) dx_IsEqualGUID(&(a), &(b))
inline bool operator==(REFGUID a, REFGUID b)
{
    return IsEqualGUID(a, b);
}
inline bool operator!=(REFGUID a, REFGUID b)
{
    return !(a == b);
}
#else
typedef const GUID *REFGUID, *REFIID, *REFCLSID;
#define SDK_REFGUID(guid) (&(guid))
#define IsEqualGUID dx_IsEqualGUID
#endif
#define IsEqualIID IsEqualGUID
#define IsEqualCLSID IsEqualGUID

typedef struct IUnknown IUnknown, *LPUNKNOWN;
SDK_UNKNOWN_INTERFACE

// These take any interface, as on Windows.
#define IUnknown_QueryInterface(self, interface_id, object)                                                            \
    SDK_TABLE_OF(IUnknown, self)->QueryInterface((IUnknown *)(self), interface_id, object)
#define IUnknown_AddRef(self) SDK_TABLE_OF(IUnknown, self)->AddRef((IUnknown *)(self))
#define IUnknown_Release(self) SDK_TABLE_OF(IUnknown, self)->Release((IUnknown *)(self))

DX_BEGIN_C

extern const GUID DX_GUID_NULL; // NOLINT(readability-redundant-declaration): dmusic.h has it too
#define GUID_NULL DX_GUID_NULL
#define IID_NULL DX_GUID_NULL
#define CLSID_NULL DX_GUID_NULL

HRESULT CoInitialize(void *reserved);
// Whatever the flags, all calls belong to the main thread.
HRESULT CoInitializeEx(void *reserved, DWORD flags);
void CoUninitialize(void);
HRESULT CoCreateInstance(REFCLSID class_id, IUnknown *outer, DWORD context, REFIID interface_id, void **object);

DX_END_C
