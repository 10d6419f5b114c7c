// What the shared input tests need from a system: a window with the focus, and real key and mouse events.
//
// Each call returns only when its events have been pumped. input_fixture_x11.c is the version for our own layer.
#pragma once

#include "ionwake/platform/dx/dinput.h"
#include "support/test.h"

// A cmocka group's set-up and tear-down.
int fixture_open(void **state);
int fixture_close(void **state);
DX_HWND fixture_window(void);

// Keys are DIK_ codes. A tap goes down and up with no pump in between.
void fixture_key(DX_DWORD key, bool down);
void fixture_tap(DX_DWORD key);
// Presses a key, and returns once it has repeated by itself.
void fixture_hold_until_repeat(DX_DWORD key);

// Buttons are numbered as in DIMOUSESTATE; the wheel is positive away from the player.
void fixture_move_mouse(int32_t x, int32_t y);
void fixture_button(int32_t button, bool down);
void fixture_wheel(int32_t notches);

void fixture_focus(bool focused);
