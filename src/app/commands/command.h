// What the table, the commands and completion share.
#pragma once

#include "../commands.h"

typedef struct CommandCall {
    App *app;
    bool by_key;
    Words first;      // argument
    const char *rest; // all that follows it
    Error *error;
} CommandCall;

typedef enum Scope {
    SCOPE_ANYWHERE,
    SCOPE_GAME,     // while one is flown
    SCOPE_PRACTICE, // it changes the game
    SCOPE_STUDY,    // the same, or in a replay
} Scope;

enum { NO_ACTION = -1 };

typedef struct Command {
    const char *name, *usage, *help;
    bool (*run)(const CommandCall *call);
    Scope scope;
    int32_t action;
} Command;

// Ends with one that has no name.
extern const Command COMMANDS[];

// Copies the first word, and returns what follows it.
const char *take_word(const char *text, Words *word);

// play.c
bool command_pause(const CommandCall *call);
bool command_restart(const CommandCall *call);
bool command_stage(const CommandCall *call);
bool command_rewind(const CommandCall *call);
bool command_slow(const CommandCall *call);
bool command_shapes(const CommandCall *call);
bool command_hint(const CommandCall *call);
bool command_power(const CommandCall *call);
bool command_refill(const CommandCall *call);
bool command_shield(const CommandCall *call);
