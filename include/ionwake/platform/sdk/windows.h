/* As much of Win32 as a DirectX 8 program's input and sound code stands on. docs/platform.md lists it. */
#pragma once
#pragma GCC system_header

#include <windef.h>

#include <objbase.h>
#include <winbase.h>
#include <winuser.h>

#ifndef WIN32_LEAN_AND_MEAN
#include <mmsystem.h>
#endif
