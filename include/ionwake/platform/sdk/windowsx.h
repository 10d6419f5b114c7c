/* The pointer's position in a mouse message. */
#pragma once
#pragma GCC system_header

#include <windef.h>

#define GET_X_LPARAM(lparam) ((int)(SHORT)LOWORD(lparam))
#define GET_Y_LPARAM(lparam) ((int)(SHORT)HIWORD(lparam))
