// The command line of both programs: one table of options, of which each program or command accepts some.
#pragma once

#include "ionwake/game/pilot.h"
#include "ionwake/platform/display.h"

#include <stdio.h>

enum { EXIT_USAGE = 2, MAX_OPERANDS = 512 };

typedef enum OptionId {
    OPTION_MODE,
    OPTION_DATE,
    OPTION_MISSION,
    OPTION_STAGE,
    OPTION_CHECKPOINT,
    OPTION_FORM,
    OPTION_SHIP,
    OPTION_DIFFICULTY,
    OPTION_WEAPON,
    OPTION_POWER,
    OPTION_SEED,
    OPTION_PILOT,
    OPTION_PILOT_OR_PIPE, // --pilot, for a command that another program may also fly
    OPTION_PLAYERS,
    OPTION_PACK,
    OPTION_HOST,
    OPTION_RELAY,
    OPTION_JOIN,
    OPTION_VIA,
    OPTION_PROVE,
    OPTION_RECORD,
    OPTION_REPLAY,
    OPTION_GHOST,
    OPTION_TICKS,
    OPTION_TICK,
    OPTION_HEAVIEST,
    OPTION_RUNS,
    OPTION_OUT,
    OPTION_SIZE,
    OPTION_RENDERER,
    OPTION_USER_DIR,
    OPTION_QUIT_AFTER,
    OPTION_STATS,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT,
} OptionId;

// Those that choose a game other than the campaign.
#define OPTIONS_OF_MODE (BIT(OPTION_MODE) | BIT(OPTION_DATE) | BIT(OPTION_MISSION))

// Those that say how a game starts, and who flies.
#define OPTIONS_OF_PLAY                                                                                                \
    (BIT(OPTION_STAGE) | BIT(OPTION_CHECKPOINT) | BIT(OPTION_FORM) | BIT(OPTION_SHIP) | BIT(OPTION_DIFFICULTY) |       \
     BIT(OPTION_POWER) | BIT(OPTION_WEAPON) | BIT(OPTION_SEED) | BIT(OPTION_PILOT) | BIT(OPTION_PLAYERS) |             \
     BIT(OPTION_PACK) | OPTIONS_OF_MODE)

#define OPTIONS_OF_ONLINE (BIT(OPTION_HOST) | BIT(OPTION_RELAY) | BIT(OPTION_JOIN) | BIT(OPTION_VIA))

// What was not given has its default. Text points into the arguments.
typedef struct Options {
    uint64_t given;
    Start start;
    PilotKind pilot;
    bool piped; // the pilot is another program, and not `pilot`
    RendererChoice renderer;
    int32_t width, height;
    int32_t ticks; // of --ticks, --tick or --quit-after
    int32_t runs;
    const char *record, *replay, *ghost, *out, *user_dir, *pack;
    const char *host, *relay, *join, *via;
    int32_t operand_count; // the arguments that are no options
    const char *operands[MAX_OPERANDS];
    const char *file; // the first of those
} Options;

// `accepted` is a set of OptionIds. "--name value" and "--name=value" are the same.
bool options_parse(Options *options, int count, char **arguments, uint64_t accepted, Error *error);
// The options' start, once the content is known: it fails on a mode or mission that is not there, and gives a dated
// mode today's date unless it has another.
bool options_start(const Options *options, const Content *content, Start *start, Error *error);
// Fails, with a note for the user, if --seed was given for a game that has a seed of its own. The game can still be
// played.
bool options_seed_is_used(const Options *options, const Content *content, Error *note);
// As --mode or --mission takes it.
Name options_mode_word(const ModeDef *mode);
// Reads BOSS.FORM into the start.
bool options_parse_form(Start *start, const char *text, Error *error);
void options_print_help(FILE *stream, uint64_t accepted);

static inline bool option_given(const Options *options, OptionId id)
{
    return (options->given & BIT(id)) != 0;
}

// It joins if `join` is set, and hosts otherwise.
static inline bool options_are_online(const Options *options)
{
    return (options->given & OPTIONS_OF_ONLINE) != 0;
}
