// ionwake-tool: everything that needs no window.
#include "tool.h"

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
     "Name the places, still or following the boss, in which a firing ship sits out a form unhit. It tries the default "
     "difficulty and the harder ones.",
     tool_cheap_ways, OPTIONS_OF_PLAY & ~(BIT(OPTION_PILOT) | BIT(OPTION_PLAYERS) | BIT(OPTION_CHECKPOINT)), 0, 0},
    {"prove", "prove --stage N | --mode NAME | --mission NAME",
     "Search for a clear with no hit and no bomb, or for a mission's gold. --out keeps its input; --record makes a "
     "replay of it, or of where it stuck.",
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
     tool_bench, BIT(OPTION_REPLAY) | BIT(OPTION_SIZE) | BIT(OPTION_HEAVIEST), 0, ANY_OPERANDS},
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
        error_set(error, "unexpected argument \"%s\"", options.operands[command->operands]);
        return EXIT_USAGE;
    }
    if ((command->required & ~options.given) || options.operand_count < command->operands) {
        error_set(error, "something is missing; the command is \"%s\"", command->usage);
        return EXIT_USAGE;
    }
    return command->run(&options, error);
}

static int dispatch(int argc, char **argv, Error *error)
{
    if (argc < 2) {
        error_set(error, "no command given");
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
    for (int32_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (strcmp(argv[1], COMMANDS[i].name) == 0) {
            return run(&COMMANDS[i], argc - 2, argv + 2, error);
        }
    }
    error_set(error, "no command named \"%s\"", argv[1]);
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
        (void)fprintf(stderr, "ionwake-tool: %s\nSee ionwake-tool --help.\n", error.text);
    } else if (status != EXIT_SUCCESS) {
        (void)fprintf(stderr, "%s\n", error.text);
    }
    return status;
}
