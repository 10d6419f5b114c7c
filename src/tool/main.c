// ionwake-tool: everything that needs no window.
#include "tool.h"

#include "ionwake/engine/text/names.h"
#include "ionwake/engine/text/words.h"
#include "ionwake/platform/entry.h"

#include <errno.h>
#include <string.h>

enum { ANY_OPERANDS = -1 };

typedef struct ToolCommand {
    const char *name, *usage, *summary;
    int (*run)(const Options *options, Error *error);
    uint64_t optional, required;
    int32_t operands;
} ToolCommand;

static const ToolCommand COMMANDS[] = {
    {"sim", "sim --pilot NAME", "Play without a window: the campaign, one of its stages, another mode or a mission.",
     tool_sim, (OPTIONS_OF_PLAY & ~BIT(OPTION_PILOT)) | BIT(OPTION_RECORD) | BIT(OPTION_TICKS) | OPTIONS_OF_ONLINE,
     BIT(OPTION_PILOT_OR_PIPE), 0},
    {"verify", "verify FILE", "Play a replay and check its hashes.", tool_verify, 0, 0, 1},
    {"trace", "trace FILE", "Play a replay, and print what is on the field after each tick as a line of JSON.",
     tool_trace, 0, 0, 1},
    {"shot", "shot FILE --tick N --out PNG", "Draw the frame that the player saw at a tick of a replay.", tool_shot,
     BIT(OPTION_SIZE) | BIT(OPTION_PACK), BIT(OPTION_TICK) | BIT(OPTION_OUT), 1},
    {"list", "list",
     "Print the stages, ships, weapons, difficulties, bosses' forms, modes, missions and languages as JSON.", tool_list,
     BIT(OPTION_PACK) | BIT(OPTION_USER_DIR), 0, 0},
    {"settings", "settings",
     "Print the settings in effect. A bad line of settings.ini is named and passed over, as in the game.",
     tool_settings, BIT(OPTION_USER_DIR), 0, 0},
    {"new-pack", "new-pack DIR", "Write a small working pack to start from.", tool_new_pack, 0, 0, 1},
    {"check", "check PACK",
     "Compile a pack's folder or zip, fly it with every ship on every difficulty, and report every fault.", tool_check,
     BIT(OPTION_PROVE) | BIT(OPTION_DIFFICULTY) | BIT(OPTION_SHIP) | BIT(OPTION_SEED), 0, 1},
    {"zip", "zip DIR", "Check a pack, and write its zip: beside the folder, unless --out says where.", tool_zip,
     BIT(OPTION_OUT), 0, 1},
    {"import-bulletml", "import-bulletml FILE --out DIR",
     "Add a stage that fires a BulletML pattern to a pack, or to a new one.", tool_import_bulletml, 0, BIT(OPTION_OUT),
     1},
    {"trace-bulletml", "trace-bulletml FILE TICKS",
     "Import a BulletML pattern, run it, and print its bullets in each tick.", tool_trace_bulletml, 0, 0, 2},
    {"relay", "relay ADDRESS:PORT", "Pass games on between players who cannot reach each other, until it is stopped.",
     tool_relay, 0, 0, 1},
    {"balance", "balance",
     "Print each stage's pace and difficulty and, unless --ship is given, the time that each ship and gun takes over "
     "its boss.",
     tool_balance,
     BIT(OPTION_STAGE) | BIT(OPTION_DIFFICULTY) | BIT(OPTION_SHIP) | BIT(OPTION_SEED) | BIT(OPTION_RUNS) |
         BIT(OPTION_PACK),
     0, 0},
    {"measure", "measure --pilot NAME", "Play as sim does, and print how each checkpoint and each boss's form went.",
     tool_measure, OPTIONS_OF_PLAY | BIT(OPTION_RECORD) | BIT(OPTION_TICKS), BIT(OPTION_PILOT), 0},
    {"cheap-ways", "cheap-ways",
     "Find places where a ship that only fires, holding still or following the boss, is never hit in a boss's form.",
     tool_cheap_ways, OPTIONS_OF_PLAY & ~(BIT(OPTION_PILOT) | BIT(OPTION_PLAYERS) | BIT(OPTION_CHECKPOINT)), 0, 0},
    {"prove", "prove --stage N | --mode NAME | --mission NAME",
     "Search for a way through with no hit and no bomb, or for a mission's gold. --out saves it as a proof; --record "
     "saves a replay, even of a search that fails.",
     tool_prove, (OPTIONS_OF_PLAY & ~(BIT(OPTION_PILOT) | BIT(OPTION_PLAYERS))) | BIT(OPTION_OUT) | BIT(OPTION_RECORD),
     0, 0},
    {"split-assets", "split-assets --out DIR",
     "For the browser build: write each sheet's size and masks, and print which sheets each stage and mode needs.",
     tool_split_assets, 0, BIT(OPTION_OUT), 0},
    {"bake-masks", "bake-masks --out FILE",
     "For work on the game's own art: write the cache of collision masks that belongs in assets/masks.dat.",
     tool_bake_masks, 0, BIT(OPTION_OUT), 0},
    {"bench", "bench [BULLETML_FILE...]",
     "Print the benchmark table. Given BulletML files, time those instead; with --replay, time each of its frames.",
     tool_bench, BIT(OPTION_REPLAY) | BIT(OPTION_PACK) | BIT(OPTION_SIZE) | BIT(OPTION_HEAVIEST), 0, ANY_OPERANDS},
};

static void print_command_help(const ToolCommand *command)
{
    printf("ionwake-tool %s\n  %s\n", command->usage, command->summary);
    options_print_help(stdout, command->optional | command->required);
}

static void print_help(void)
{
    puts("Usage: ionwake-tool COMMAND [OPTIONS], or --help or --version");
    for (int32_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        putchar('\n');
        print_command_help(&COMMANDS[i]);
    }
    puts("\nExit status: 0 for success, 1 for a bad file or a failed check, 2 for bad usage.");
}

static int run(const ToolCommand *command, int count, char **arguments, Error *error)
{
    Options options;
    if (!options_parse(&options, count, arguments, command->optional | command->required | BIT(OPTION_HELP), error)) {
        return EXIT_USAGE;
    }
    if (option_given(&options, OPTION_HELP)) {
        print_command_help(command);
        return EXIT_SUCCESS;
    }
    if (command->operands != ANY_OPERANDS && options.operand_count > command->operands) {
        const bool may_be_pack = (command->optional & BIT(OPTION_PACK)) && !options.pack;
        error_set(error, "unexpected argument \"%s\"%s", options.operands[command->operands],
                  may_be_pack ? "; to use a pack, write --pack PATH" : "");
        return EXIT_USAGE;
    }
    if ((command->required & ~options.given) || options.operand_count < command->operands) {
        error_set(error, "something is missing; the command is \"%s\"", command->usage);
        return EXIT_USAGE;
    }
    return command->run(&options, error);
}

// Null if there is none of that name.
static const ToolCommand *find_command(const char *name)
{
    for (const ToolCommand *command = COMMANDS; command < COMMANDS + COUNT_OF(COMMANDS); command++) {
        if (strcmp(name, command->name) == 0) {
            return command;
        }
    }
    return NULL;
}

// `name` is null if none was given.
static void explain_unknown_command(const char *name, Error *error)
{
    Suggestion suggestion = {.word = name ? name : ""};
    Words all = {""};
    for (int32_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        suggestion_consider(&suggestion, COMMANDS[i].name);
        all = words_list(all.text, COMMANDS[i].name, i, COUNT_OF(COMMANDS));
    }
    if (!name) {
        error_set(error, "no command given; choose %s", all.text);
    } else if (suggestion.best) {
        suggestion_fail(&suggestion, "command", error);
    } else {
        error_set(error, "no command named \"%s\"; choose %s", name, all.text);
    }
}

static int dispatch(int argc, char **argv, Error *error)
{
    if (argc < 2) {
        explain_unknown_command(NULL, error);
        return EXIT_USAGE;
    }
    if (strcmp(argv[1], "--help") == 0) {
        print_help();
        return EXIT_SUCCESS;
    }
    if (strcmp(argv[1], "--version") == 0) {
        puts("ionwake-tool " IONWAKE_VERSION);
        return EXIT_SUCCESS;
    }
    const ToolCommand *command = find_command(argv[1]);
    if (command) {
        return run(command, argc - 2, argv + 2, error);
    }
    explain_unknown_command(argv[1], error);
    return EXIT_USAGE;
}

int program_main(int argc, char **argv)
{
    Error error;
    int status = dispatch(argc, argv, &error);
    // A reader that has had enough is no fault, but a full disk is.
    if ((fflush(stdout) != 0 || ferror(stdout)) && errno != EPIPE && status == EXIT_SUCCESS) {
        error_set(&error, "standard output: %s", strerror(errno));
        status = EXIT_FAILURE;
    }
    if (status == EXIT_USAGE) {
        const ToolCommand *command = argc > 1 ? find_command(argv[1]) : NULL;
        (void)fprintf(stderr, "ionwake-tool: %s\nSee ionwake-tool %s%s--help.\n", error.text,
                      command ? command->name : "", command ? " " : "");
    } else if (status != EXIT_SUCCESS) {
        (void)fprintf(stderr, "%s\n", error.text);
    }
    return status;
}
