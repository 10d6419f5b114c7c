// More of the X fixture, for the tests that concern our layer alone.
#pragma once

#include "input_fixture.h"
#include "ionwake/platform/dx/window.h"

// Runs xdotool with these commands, and pumps their events.
void fixture_xdotool(const char *format, ...) PRINTF_LIKE(1, 2);
// The same, but the events are left in SDL's queue.
void fixture_send(const char *commands);
// Sets the keyboard layout, by its XKB name.
void fixture_layout(const char *layout);
// Pumps until the condition holds; fails after 30 s.
void fixture_await(bool (*condition)(void));
// All that the pump has reported since this was last called.
DxMessages fixture_take_messages(void);
