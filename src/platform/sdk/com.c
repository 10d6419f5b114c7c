#include "face.h"

#include <dinput.h>
#include <dmusici.h>
#include <dshow.h>
#include <dxerr8.h>

// Each class, with the interface that the dx_ layer makes it as, and that interface's table.
static const struct {
    const GUID *class_id, *interface_id;
    const void *table;
} classes[] = {
    {&CLSID_DirectMusicLoader, &IID_IDirectMusicLoader8, &IDirectMusicLoader8_table},
    {&CLSID_DirectMusicPerformance, &IID_IDirectMusicPerformance8, &IDirectMusicPerformance8_table},
    {&CLSID_FilterGraph, &IID_IGraphBuilder, &IGraphBuilder_table},
};

void *sdk_faced(void *object, const void *table)
{
    if (object) {
        memcpy(object, &table, sizeof(DxFace));
    }
    return object;
}

HRESULT sdk_query(void *self, const GUID *const *known, REFIID interface_id, void **object)
{
    if (!object) {
        return E_POINTER;
    }
    *object = NULL;
    for (; *known; known++) {
        if (IsEqualIID(*known, interface_id)) {
            IUnknown_AddRef(self);
            *object = self;
            return S_OK;
        }
    }
    return E_NOINTERFACE;
}

HRESULT CoInitialize(void *reserved)
{
    sdk_leave_signals_alone();
    return dx_CoInitialize(reserved);
}

HRESULT CoInitializeEx(void *reserved, DWORD flags)
{
    (void)flags;
    return CoInitialize(reserved);
}

void CoUninitialize(void)
{
    dx_CoUninitialize();
}

HRESULT CoCreateInstance(REFCLSID class_id, IUnknown *outer, DWORD context, REFIID interface_id, void **object)
{
    if (!object) {
        return E_POINTER;
    }
    *object = NULL;
    if (IsEqualCLSID(class_id, &CLSID_DirectInput8)) {
        return DirectInput8Create(GetModuleHandleA(NULL), DIRECTINPUT_VERSION, interface_id, object, outer);
    }
    for (int32_t i = 0; i < COUNT_OF(classes); i++) {
        if (IsEqualCLSID(class_id, classes[i].class_id)) {
            void *created;
            HRESULT result = dx_CoCreateInstance(class_id, outer, context, classes[i].interface_id, &created);
            if (SUCCEEDED(result)) {
                sdk_faced(created, classes[i].table);
                result = IUnknown_QueryInterface(created, interface_id, object);
                IUnknown_Release(created);
            }
            return result;
        }
    }
    return REGDB_E_CLASSNOTREG;
}

const WCHAR *DXGetErrorDescription8W(HRESULT result)
{
    static WCHAR text[256];
    MultiByteToWideChar(CP_UTF8, 0, DXGetErrorDescription8A(result), -1, text, COUNT_OF(text));
    return text;
}
