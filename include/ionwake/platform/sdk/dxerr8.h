/* A result in words. */
#pragma once
#pragma GCC system_header

#include <windef.h>

DX_BEGIN_C

#define DXGetErrorDescription8A dx_DXGetErrorDescription8
// The text lasts until the next call.
const WCHAR *DXGetErrorDescription8W(HRESULT result);
#define DXGetErrorDescription8 SDK_A_OR_W(DXGetErrorDescription8)

DX_END_C
