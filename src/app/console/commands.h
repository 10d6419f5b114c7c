// One table of commands. The console runs them by name, and keys and some menus by their action.
//
// A command that changes the game works by key only in practice, so that a slip of a finger costs nobody a score. From
// the console it always works, and the run is practice from then on.
#pragma once

#include "../screens/screens.h"

// All that commands act on. For anything more they fill in an AppRequest.
typedef struct CommandContext {
    Screens *screens;
    Session *session;
    Settings *settings;
    const Resources *resources;
    bool rewinding; // the key for that is being held
} CommandContext;

// Runs a line, and writes what it has to say to the console.
bool commands_run_line(CommandContext context, const char *line, AppRequest *request, Error *error);
// Returns false if the action has no command, or that cannot work just now.
bool commands_run_action(CommandContext context, Action action, AppRequest *request);
// Finishes the last word of the console's line as far as it can be told, and lists the choices if there are several.
void commands_complete(Console *console, const Resources *resources);
