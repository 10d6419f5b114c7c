// One table of commands. The console runs them by name, keys by their action, and some menus by either.
//
// A command that changes the game works by key only in practice, so that a slip of a finger costs nobody a score. From
// the console it always works, and the run is practice from then on.
#pragma once

#include "app.h"

// Runs a line, and writes what it has to say to the console.
void commands_run_line(App *app, const char *line);
// Finishes the line's last word as far as it can be told, and lists the choices if there are several.
void commands_complete(App *app, Words *line);

// As if these were pressed, or asked for from a menu. Returns whether any did something.
bool commands_take_pressed(App *app, uint64_t actions);
// Call in each tick.
void commands_take_held(App *app);

void console_print(App *app, const char *line);
