// What the table of commands, the commands that act on a game, and completion share.
#pragma once

#include "commands.h"

typedef struct CommandCall {
    CommandContext context;
    bool by_key;
    Words first;      // argument
    const char *rest; // all that follows it
    AppRequest *request;
    Error *error;
} CommandCall;

// When a command can be used.
typedef enum Scope {
    SCOPE_ANYWHERE,
    SCOPE_GAME,     // while a game is flown
    SCOPE_PRACTICE, // the same, and it makes the game practice
    SCOPE_STUDY,    // as the last, but also while a replay is watched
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

// game_commands.c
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
