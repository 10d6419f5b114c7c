// What the table, the commands and completion share.
#pragma once

#include "../commands.h"

typedef struct Call {
    App *app;
    bool by_key;
    Words first;      // argument
    const char *rest; // all that follows it
    Error *error;
} Call;

typedef enum Scope {
    SCOPE_ANYWHERE,
    SCOPE_GAME,     // while one is flown
    SCOPE_PRACTICE, // it changes the game
    SCOPE_STUDY,    // the same, or in a replay
} Scope;

enum { NO_ACTION = -1 };

typedef struct Command {
    const char *name, *usage, *help;
    bool (*run)(const Call *call);
    Scope scope;
    int32_t action;
} Command;

// Ends with one that has no name.
extern const Command COMMANDS[];

// Copies the first word, and returns what follows it.
const char *take_word(const char *text, Words *word);

// play.c
bool command_pause(const Call *call);
bool command_restart(const Call *call);
bool command_stage(const Call *call);
bool command_rewind(const Call *call);
bool command_slow(const Call *call);
bool command_shapes(const Call *call);
bool command_hint(const Call *call);
bool command_power(const Call *call);
bool command_refill(const Call *call);
bool command_shield(const Call *call);
