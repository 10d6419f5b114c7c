// What the DirectX-shaped interfaces share: COM's types, its result codes, and creating an object by class.
//
// An interface is an opaque handle and plain functions, with the object first: pDevice->Acquire() is written
// dx_IDirectInputDevice8_Acquire(device). Constants and structures keep the SDK's values, field names and layout.
// A child keeps its parent alive, so objects may be released in any order. All calls belong to the main thread.
// A call that fails changes nothing, and nulls any handle that it would have returned. See docs/platform.md.
#pragma once

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define DX_BEGIN_C extern "C" {
#define DX_END_C }
#else
#define DX_BEGIN_C
#define DX_END_C
#endif

DX_BEGIN_C

// A program that comes here through <windows.h> may have an Error or a bool of its own.
#ifndef DX_SDK_NAMES
#include "ionwake/engine/core/base.h"
#endif

typedef int32_t DX_HRESULT;
typedef int32_t DX_LONG;
typedef int32_t DX_BOOL;
typedef uint32_t DX_DWORD;
typedef uint32_t DX_ULONG;

typedef struct DxWindow *DX_HWND;
typedef struct DxModule *DX_HINSTANCE;

// The first field of every object. The headers in ../sdk call it lpVtbl, and src/platform/sdk fills it in.
typedef const void *DxFace;

typedef struct DX_GUID {
    uint32_t Data1;
    uint16_t Data2, Data3;
    uint8_t Data4[8];
} DX_GUID;

// S_FALSE and its like are successes, so never compare a result with S_OK to learn whether a call worked.
#define DX_SUCCEEDED(result) ((DX_HRESULT)(result) >= 0)
#define DX_FAILED(result) ((DX_HRESULT)(result) < 0)

#define DX_S_OK ((DX_HRESULT)0)
#define DX_S_FALSE ((DX_HRESULT)1)
#define DX_E_NOTIMPL ((DX_HRESULT)0x80004001)
#define DX_E_NOINTERFACE ((DX_HRESULT)0x80004002)
#define DX_E_POINTER ((DX_HRESULT)0x80004003)
#define DX_E_ABORT ((DX_HRESULT)0x80004004)
#define DX_E_FAIL ((DX_HRESULT)0x80004005)
#define DX_E_HANDLE ((DX_HRESULT)0x80070006)
#define DX_E_OUTOFMEMORY ((DX_HRESULT)0x8007000E)
#define DX_E_INVALIDARG ((DX_HRESULT)0x80070057)
#define DX_REGDB_E_CLASSNOTREG ((DX_HRESULT)0x80040154)
#define DX_CO_E_NOTINITIALIZED ((DX_HRESULT)0x800401F0)

#define DX_INFINITE 0xFFFFFFFFu
#define DX_MAX_PATH 260
#define DX_CLSCTX_INPROC_SERVER 1u
#define DX_CLSCTX_INPROC 3u

// Releases an object unless it is null, and nulls the pointer: DX_SAFE_RELEASE(IDirectInput8, input);
#define DX_SAFE_RELEASE(Interface, pointer)                                                                            \
    do {                                                                                                               \
        (void)dx_##Interface##_Release(pointer);                                                                       \
        (pointer) = NULL;                                                                                              \
    } while (0)

extern const DX_GUID DX_IID_IUnknown;

DX_BOOL dx_IsEqualGUID(const DX_GUID *a, const DX_GUID *b);

// A counted pair around all use of dx_CoCreateInstance. A nested call gives S_FALSE.
DX_HRESULT dx_CoInitialize(void *reserved);
void dx_CoUninitialize(void);

// Makes a loader or a performance (dmusic.h) or a filter graph (dshow.h). `outer` must be null.
DX_HRESULT dx_CoCreateInstance(const DX_GUID *class_id, void *outer, DX_DWORD context, const DX_GUID *interface_id,
                               void **object);

// A result in words for the player, such as "the file is missing or cannot be read". Never null.
const char *dx_DXGetErrorDescription8(DX_HRESULT result);

// The folder that holds the program, ending in a separator; the working folder can be anywhere. E_FAIL where the
// system does not tell, E_INVALIDARG if it does not fit.
DX_HRESULT dx_GetBasePath(char *path, size_t size);

DX_END_C
