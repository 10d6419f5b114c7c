// new-pack and check.
#include "tool.h"

#include "ionwake/game/proof.h"
#include "ionwake/platform/clock.h"
#include "ionwake/storage/assets.h"

#include <string.h>

enum { TRIAL_TICKS = 5 * 60 * TICKS_PER_SECOND };

// Of the machine's time, so that no pack can keep the check waiting.
#define TRIAL_TIME NANOSECONDS_PER_SECOND
#define PROOF_TIME (120 * NANOSECONDS_PER_SECOND)

static bool copy_file(const char *from, const char *to, Error *error)
{
    FileData file;
    const bool ok = file_read(from, PACK_MAX_FILE_BYTES, &file, error) && file_write(to, file.bytes, file.size, error);
    file_data_free(&file);
    return ok;
}

static bool check_empty(const char *folder, Error *error)
{
    FolderList list = {0};
    bool ok = folder_list(folder, &list, error);
    for (int32_t i = 0; ok && i < list.count; i++) {
        ok = list.names[i][0] == '.' || error_set(error, "%s: is not empty; name a new folder", folder);
    }
    folder_list_free(&list);
    return ok;
}

int tool_new_pack(const Options *options, Error *error)
{
    FilePath template;
    FolderList list = {0};
    bool ok = assets_find(&template, error);
    template = file_path_join(template.text, "new-pack");
    ok = ok && folder_list(template.text, &list, error) && folder_create(options->file, error) &&
         check_empty(options->file, error);
    for (int32_t i = 0; ok && i < list.count; i++) {
        ok = copy_file(file_path_join(template.text, list.names[i]).text,
                       file_path_join(options->file, list.names[i]).text, error);
    }
    if (ok) {
        printf("Made %s. Play it with: ionwake --pack \"%s\" --stage 1\nThen edit its stage.wake while it runs.\n",
               options->file, options->file);
    }
    folder_list_free(&list);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}

// The bot flies one checkpoint behind a shield, to find scripts that go wrong only when they run.
static bool try_checkpoint(const Content *content, const Start *start, Error *error)
{
    Run *run = run_begin(MODE_AUTOPILOT, content, start, pilot_create(PILOT_BOT), error);
    if (!run) {
        return false;
    }
    const Progress *progress = &run->world->progress;
    const int32_t checkpoint = progress->checkpoint;
    const int64_t deadline = clock_now() + TRIAL_TIME;
    run_show_nothing(run);
    run->world->ships[0].safe_ticks = INT32_MAX;
    while (progress->checkpoint == checkpoint && progress->phase == PHASE_PLAYING && progress->tick < TRIAL_TICKS &&
           clock_now() < deadline) {
        (void)run_step(run, (TickInput){0});
    }
    const bool ok = tool_check_run(run, NULL, error);
    run_free(run);
    return ok;
}

// Returns how many faults it reported.
static int32_t try_stages(const Options *options, const Content *content)
{
    ARRAY(Error) faults = {0};
    for (int32_t i = 0; i < content_count(content, KIND_CHECKPOINT) && faults.count < PROGRAM_MAX_FAULTS; i++) {
        const Declaration *checkpoint = content_declaration(content, KIND_CHECKPOINT, i);
        Start start = options->start;
        start.stage = content->stages[checkpoint->parent].number;
        start.checkpoint = checkpoint->name;
        start.campaign = false;
        Error fault;
        bool is_new = start.stage > 0 && !try_checkpoint(content, &start, &fault);
        for (int32_t earlier = 0; is_new && earlier < faults.count; earlier++) {
            is_new = strcmp(faults.items[earlier].text, fault.text) != 0;
        }
        if (is_new) {
            TO_STDERR.report(NULL, &fault);
            ARRAY_PUSH(faults, fault);
        }
    }
    free(faults.items);
    return faults.count;
}

static int32_t prove_stages(const Options *options, const Content *content)
{
    int32_t faults = 0;
    for (int32_t number = 1; content_stage(content, number) != NOT_FOUND; number++) {
        Replay proof = {.start = options->start};
        proof.start.stage = number;
        proof.start.campaign = false;
        Error fault;
        if (proof_search(&proof, content, (Deadline){clock_now, clock_now() + PROOF_TIME}, &fault)) {
            printf("stage %d is cleared unhit in %d ticks\n", number, proof.inputs.count);
        } else {
            (void)fprintf(stderr, "%s (stage %d)\n", fault.text, number);
            faults++;
        }
        replay_free(&proof);
    }
    return faults;
}

int tool_check(const Options *options, Error *error)
{
    Content *content = tool_content(options->file, error);
    if (!content) {
        return EXIT_FAILURE;
    }
    int status = EXIT_USAGE;
    if (tool_can_start(options, content, error)) {
        int32_t faults = try_stages(options, content);
        faults = faults == 0 && option_given(options, OPTION_PROVE) ? prove_stages(options, content) : faults;
        error_set(error, "%s: %d %s", options->file, faults, faults == 1 ? "fault" : "faults");
        status = faults > 0 ? EXIT_FAILURE : EXIT_SUCCESS;
    }
    if (status == EXIT_SUCCESS) {
        printf("%s: no faults\n", options->file);
    }
    content_free(content);
    return status;
}
