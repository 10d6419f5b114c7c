#include "ionwake/storage/options.h"

#include "ionwake/engine/text/words.h"
#include "ionwake/game/date.h"
#include "ionwake/game/mode.h"
#include "ionwake/game/replay.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MIN_SIDE = 240, MAX_SIDE = 8192, MAX_RUNS = 10000 };

typedef struct Option {
    const char *name;
    const char *value; // null for a flag
    const char *help;
} Option;

static const Option OPTIONS[OPTION_COUNT] = {
    [OPTION_MODE] = {"--mode", "NAME", "campaign (the default), caravan, boss-rush or daily"},
    [OPTION_DATE] = {"--date", "YYYY-MM-DD", "the day whose daily stage to play (default: today, in UTC)"},
    [OPTION_MISSION] = {"--mission", "NAME", "play this mission; ionwake-tool list names them all"},
    [OPTION_STAGE] = {"--stage", "N", "play only this stage"},
    [OPTION_CHECKPOINT] = {"--checkpoint", "NAME", "start at this checkpoint of the stage"},
    [OPTION_FORM] = {"--form", "BOSS.FORM", "with --stage, start at this form (a phase) of a boss's fight"},
    [OPTION_SHIP] = {"--ship", "NAME", "fly this ship"},
    [OPTION_DIFFICULTY] = {"--difficulty", "NAME", "easy, normal (the default), hard or insane"},
    [OPTION_WEAPON] = {"--weapon", "NAME", "start with this weapon in place of the ship's own"},
    [OPTION_POWER] = {"--power", "N", "start with this power level, 1 to 8"},
    [OPTION_SEED] = {"--seed", "N", "seed the game's random numbers; a mission and the daily stage have their own"},
    [OPTION_PILOT] = {"--pilot", "NAME", "let an autopilot fly: ace, bot, novice or idle"},
    [OPTION_PILOT_OR_PIPE] = {"--pilot", "NAME",
                              "ace, bot, novice or idle; or pipe, to fly by standard input and output"},
    [OPTION_PLAYERS] = {"--players", "N", "fly 1 or 2 ships"},
    [OPTION_PACK] = {"--pack", "PATH", "use the pack in this folder or zip; stage numbers are then its own"},
    [OPTION_HOST] = {"--host", "ADDRESS:PORT",
                     "host a game online, and print its invitation; [::]:47820 listens on every address"},
    [OPTION_RELAY] = {"--relay", "ADDRESS:PORT", "host a game through this relay"},
    [OPTION_JOIN] = {"--join", "INVITATION", "join a game online; the host's options choose it"},
    [OPTION_VIA] = {"--via", "ADDRESS:PORT", "call this address in place of those in the invitation"},
    [OPTION_PROVE] = {"--prove", NULL, "also search for a way through each stage with no hit and no bomb"},
    [OPTION_RECORD] = {"--record", "FILE", "write a replay, however the run ends"},
    [OPTION_REPLAY] = {"--replay", "FILE", "play this replay"},
    [OPTION_GHOST] = {"--ghost", "FILE", "race a replay, in the game that it was flown in"},
    [OPTION_TICKS] = {"--ticks", "N", "stop after this many ticks; there are 60 a second"},
    [OPTION_TICK] = {"--tick", "N", "the tick to show; there are 60 a second"},
    [OPTION_RUNS] = {"--runs", "N", "average the novice autopilot over this many seeds (default 20)"},
    [OPTION_OUT] = {"--out", "PATH", "where to write the result"},
    [OPTION_SIZE] = {"--size", "WxH", "size in pixels (default 1280x720)"},
    [OPTION_RENDERER] = {"--renderer", "NAME", "gpu or software (default: the GPU if there is one)"},
    [OPTION_USER_DIR] = {"--user-dir", "DIR", "use this folder for the player's own files"},
    [OPTION_QUIT_AFTER] = {"--quit-after", "TICKS", "quit after this many ticks; there are 60 a second"},
    [OPTION_HEAVIEST] = {"--heaviest", NULL, "find the replay's heaviest ten seconds by sampling, and time only those"},
    [OPTION_STATS] = {"--stats", NULL, "print frame times on quitting"},
    [OPTION_HELP] = {"--help", NULL, "show this"},
    [OPTION_VERSION] = {"--version", NULL, "show the version"},
};

// Returns where the digits end, or null if there are none or they are out of range.
static const char *scan_number(const char *text, uint64_t low, uint64_t high, uint64_t *number)
{
    char *end = NULL;
    errno = 0;
    *number = strtoull(text, &end, 10);
    return text[0] >= '0' && text[0] <= '9' && errno == 0 && *number >= low && *number <= high ? end : NULL;
}

static bool parse_wide(OptionId id, const char *text, uint64_t low, uint64_t high, uint64_t *number, Error *error)
{
    const char *end = scan_number(text, low, high, number);
    return (end && !*end) || error_set(error, "%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not \"%s\"",
                                       OPTIONS[id].name, low, high, text);
}

static bool parse_int(OptionId id, const char *text, uint64_t low, uint64_t high, int32_t *number, Error *error)
{
    uint64_t wide = 0;
    const bool ok = parse_wide(id, text, low, high, &wide, error);
    *number = ok ? (int32_t)wide : 0;
    return ok;
}

static bool parse_size(Options *options, const char *text, Error *error)
{
    uint64_t width = 0;
    uint64_t height = 0;
    const char *end = scan_number(text, MIN_SIDE, MAX_SIDE, &width);
    end = end && (*end == 'x' || *end == 'X') ? scan_number(end + 1, MIN_SIDE, MAX_SIDE, &height) : NULL;
    if (!end || *end) {
        return error_set(error, "--size takes a width and a height from %d to %d, such as 1280x720, not \"%s\"",
                         MIN_SIDE, MAX_SIDE, text);
    }
    options->width = (int32_t)width;
    options->height = (int32_t)height;
    return true;
}

static bool parse_renderer(Options *options, const char *text, Error *error)
{
    const Name name = name_from(text);
    options->renderer = strcmp(name.text, "gpu") == 0 ? RENDERER_GPU : RENDERER_SOFTWARE;
    return options->renderer == RENDERER_GPU || strcmp(name.text, "software") == 0 ||
           error_set(error, "no renderer named \"%s\"; the choices are gpu, software", text);
}

static bool parse_pilot(Options *options, const char *text, bool may_be_pipe, Error *error)
{
    options->piped = text_compare_folded(text, "pipe") == 0;
    if (options->piped) {
        return may_be_pipe || error_set(error, "the game in a window cannot be flown through a pipe; use ionwake-tool "
                                               "sim --pilot pipe --record FILE, and watch that with --replay FILE");
    }
    Error cause;
    return pilot_kind_from_name(text, &options->pilot, &cause) ||
           error_set(error, "%s%s", cause.text, may_be_pipe ? ", pipe" : "");
}

bool options_parse_form(Start *start, const char *text, Error *error)
{
    const char *dot = strchr(text, '.');
    if (!dot || dot == text || !dot[1]) {
        return error_set(error, "--form takes BOSS.FORM, not \"%s\"; ionwake-tool list names them all", text);
    }
    start->boss = name_from_span(text, (size_t)(dot - text));
    start->form = name_from(dot + 1);
    return true;
}

// A name has "_" where a command line would have "-".
static Name mode_name(const char *text)
{
    Name name = name_from(text);
    for (char *dash = name.text; (dash = strchr(dash, '-'));) {
        *dash = '_';
    }
    return name;
}

static bool take_value(Options *options, OptionId id, const char *text, Error *error)
{
    Start *start = &options->start;
    switch (id) {
    case OPTION_STAGE:
        return parse_int(id, text, 1, MAX_STAGES, &start->stage, error);
    case OPTION_POWER:
        return parse_int(id, text, 1, MAX_POWER, &start->power, error);
    case OPTION_PLAYERS:
        return parse_int(id, text, 1, MAX_PLAYERS, &start->players, error);
    case OPTION_RUNS:
        return parse_int(id, text, 1, MAX_RUNS, &options->runs, error);
    case OPTION_SEED:
        return parse_wide(id, text, 0, UINT64_MAX, &start->seed, error);
    case OPTION_PILOT:
    case OPTION_PILOT_OR_PIPE:
        return parse_pilot(options, text, id == OPTION_PILOT_OR_PIPE, error);
    case OPTION_FORM:
        return options_parse_form(start, text, error);
    case OPTION_SIZE:
        return parse_size(options, text, error);
    case OPTION_RENDERER:
        return parse_renderer(options, text, error);
    case OPTION_MODE:
    case OPTION_MISSION:
        start->mode = id == OPTION_MODE && text_compare_folded(text, "campaign") == 0 ? (Name){""} : mode_name(text);
        return true;
    case OPTION_DATE:
        return date_parse(text, &start->date, error);
    case OPTION_CHECKPOINT:
        start->checkpoint = name_from(text);
        return true;
    case OPTION_SHIP:
        start->ships[0] = start->ships[1] = name_from(text);
        return true;
    case OPTION_WEAPON:
        start->weapon = name_from(text);
        return true;
    case OPTION_DIFFICULTY:
        start->difficulty = name_from(text);
        return true;
    case OPTION_RECORD:
        options->record = text;
        return true;
    case OPTION_REPLAY:
        options->replay = text;
        return true;
    case OPTION_GHOST:
        options->ghost = text;
        return true;
    case OPTION_PACK:
        options->pack = text;
        return true;
    case OPTION_HOST:
        options->host = text;
        return true;
    case OPTION_RELAY:
        options->relay = text;
        return true;
    case OPTION_JOIN:
        options->join = text;
        return true;
    case OPTION_VIA:
        options->via = text;
        return true;
    case OPTION_OUT:
        options->out = text;
        return true;
    case OPTION_USER_DIR:
        options->user_dir = text;
        return true;
    default:
        return parse_int(id, text, 0, REPLAY_MAX_TICKS, &options->ticks, error);
    }
}

static bool find_option(const char *argument, uint64_t accepted, OptionId *found, Error *error)
{
    const Name name = name_from_span(argument, strcspn(argument, "="));
    Suggestion suggestion = {.word = name.text};
    bool exists = false;
    for (int32_t id = 0; id < OPTION_COUNT; id++) {
        if (!(accepted & BIT(id))) {
            exists |= strcmp(name.text, OPTIONS[id].name) == 0;
            continue;
        }
        if (strcmp(name.text, OPTIONS[id].name) == 0) {
            *found = (OptionId)id;
            return true;
        }
        suggestion_consider(&suggestion, OPTIONS[id].name);
    }
    return suggestion.best ? error_set(error, "no option %s; did you mean %s?", name.text, suggestion.best)
           : exists        ? error_set(error, "%s does not go with this command", name.text)
                           : error_set(error, "no option %s", name.text);
}

// Fails if any of the `others` was given along with the option.
static bool excludes(const Options *options, OptionId id, uint64_t others, Error *error)
{
    for (int32_t other = 0; other < OPTION_COUNT && option_given(options, id); other++) {
        if (options->given & others & BIT(other)) {
            return error_set(error, "%s and %s cannot be used together", OPTIONS[id].name, OPTIONS[other].name);
        }
    }
    return true;
}

static bool check_online(const Options *options, Error *error)
{
    if (!excludes(options, OPTION_JOIN, BIT(OPTION_HOST) | BIT(OPTION_RELAY), error) ||
        !excludes(options, OPTION_REPLAY, OPTIONS_OF_ONLINE, error) ||
        !excludes(options, OPTION_GHOST, OPTIONS_OF_ONLINE, error)) {
        return false;
    }
    if (options->via && !options->join) {
        return error_set(error, "--via needs --join");
    }
    if (options_are_online(options) && option_given(options, OPTION_PLAYERS) && options->start.players == 1) {
        return error_set(error, "a game online always has 2 players");
    }
    return !options_are_online(options) || !options->piped ||
           error_set(error, "a game online cannot wait for --pilot pipe; choose another pilot");
}

static bool check_together(const Options *options, Error *error)
{
    const bool has_mode = options->start.mode.text[0] != '\0';
    const uint64_t of_campaign = BIT(OPTION_STAGE) | BIT(OPTION_FORM);
    const uint64_t unfair = BIT(OPTION_CHECKPOINT) | BIT(OPTION_POWER) | BIT(OPTION_WEAPON);
    if (!excludes(options, OPTION_MISSION, BIT(OPTION_MODE) | BIT(OPTION_DATE) | of_campaign | unfair, error) ||
        !excludes(options, OPTION_MODE, has_mode ? of_campaign : 0, error) ||
        !excludes(options, OPTION_REPLAY, OPTIONS_OF_MODE, error)) {
        return false;
    }
    if (option_given(options, OPTION_DATE) && !has_mode) {
        return error_set(error, "--date needs --mode daily");
    }
    return !option_given(options, OPTION_FORM) || option_given(options, OPTION_STAGE) ||
           error_set(error, "--form needs --stage; ionwake-tool list gives the stage of each form");
}

bool options_parse(Options *options, int count, char **arguments, uint64_t accepted, Error *error)
{
    *options = (Options){.start = {.seed = 1, .stage = 1, .players = 1}, .width = 1280, .height = 720, .runs = 20};
    for (int i = 0; i < count; i++) {
        const char *argument = arguments[i];
        if (argument[0] != '-') {
            if (options->operand_count == MAX_OPERANDS) {
                return error_set(error, "unexpected argument \"%s\"", argument);
            }
            options->operands[options->operand_count++] = argument;
            options->file = options->operands[0];
            continue;
        }
        OptionId id = OPTION_HELP;
        if (!find_option(argument, accepted, &id, error)) {
            return false;
        }
        options->given |= BIT(id);
        const char *equals = strchr(argument, '=');
        if (!OPTIONS[id].value) {
            if (equals) {
                return error_set(error, "%s takes no value", OPTIONS[id].name);
            }
            continue;
        }
        const bool follows = !equals && i + 1 < count && strncmp(arguments[i + 1], "--", 2) != 0;
        const char *value = follows ? arguments[++i] : equals ? equals + 1 : "";
        if (!value[0]) {
            return error_set(error, "%s needs a value: %s %s", OPTIONS[id].name, OPTIONS[id].name, OPTIONS[id].value);
        }
        if (!take_value(options, id, value, error)) {
            return false;
        }
    }
    options->start.campaign = !option_given(options, OPTION_STAGE) && !options->start.mode.text[0];
    options->start.stage = options->start.mode.text[0] ? 0 : options->start.stage;
    return check_together(options, error) && check_online(options, error);
}

Name options_mode_word(const ModeDef *mode)
{
    Name word = mode->name;
    for (char *line = word.text; !mode->mission && (line = strchr(line, '_'));) {
        *line = '-';
    }
    return word;
}

static bool fail_to_find_mode(const Content *content, const char *name, bool mission, Error *error)
{
    Suggestion suggestion = {.word = name};
    Words choices = words_format("campaign");
    for (const ModeDef *mode = content->modes; mode < content->modes + content->mode_count; mode++) {
        if (mode->mission) {
            suggestion_consider(&suggestion, mode->name.text);
        } else {
            choices = words_format("%s, %s", choices.text, options_mode_word(mode).text);
        }
    }
    if (!mission) {
        return error_set(error, "no mode named \"%s\"; the choices are %s", name, choices.text);
    }
    return suggestion.best ? suggestion_fail(&suggestion, "mission", error)
                           : error_set(error, "no mission named \"%s\"; ionwake-tool list names them all", name);
}

bool options_start(const Options *options, const Content *content, Start *start, Error *error)
{
    *start = options->start;
    if (!start->mode.text[0]) {
        return true;
    }
    const int32_t index = content_mode(content, start->mode.text);
    if (index == NOT_FOUND || content->modes[index].mission != option_given(options, OPTION_MISSION)) {
        return fail_to_find_mode(content, start->mode.text, option_given(options, OPTION_MISSION), error);
    }
    const ModeDef *mode = &content->modes[index];
    if (option_given(options, OPTION_DATE)) {
        return mode->dated || error_set(error, "--date is for the daily stage; %s is the same on every day",
                                        options_mode_word(mode).text);
    }
    start->date = mode->dated ? date_of_time(time(NULL)) : 0;
    return true;
}

bool options_seed_is_used(const Options *options, const Content *content, Error *note)
{
    const int32_t index = content_mode(content, options->start.mode.text);
    return !option_given(options, OPTION_SEED) || index == NOT_FOUND || !mode_has_own_seed(&content->modes[index]) ||
           error_set(note, "--seed changes nothing in %s, which is the same for everyone",
                     options_mode_word(&content->modes[index]).text);
}

void options_print_help(FILE *stream, uint64_t accepted)
{
    for (int32_t id = 0; id < OPTION_COUNT; id++) {
        if (accepted & BIT(id)) {
            char usage[32];
            (void)snprintf(usage, sizeof usage, "%s %s", OPTIONS[id].name, OPTIONS[id].value ? OPTIONS[id].value : "");
            (void)fprintf(stream, "  %-20s %s\n", usage, OPTIONS[id].help);
        }
    }
}
