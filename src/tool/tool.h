// The commands of ionwake-tool. Each returns the exit status, and fills the error unless that is success.
#pragma once

#include "ionwake/engine/core/bytes.h"
#include "ionwake/engine/text/words.h"
#include "ionwake/run/run.h"
#include "ionwake/storage/assets.h"
#include "ionwake/storage/languages.h"
#include "ionwake/storage/options.h"
#include "ionwake/view/view.h"

#include <stdlib.h>

int tool_sim(const Options *options, Error *error);
int tool_relay(const Options *options, Error *error);
int tool_verify(const Options *options, Error *error);
int tool_trace(const Options *options, Error *error);
int tool_shot(const Options *options, Error *error);
int tool_list(const Options *options, Error *error);
int tool_balance(const Options *options, Error *error);
int tool_measure(const Options *options, Error *error);
int tool_cheap_ways(const Options *options, Error *error);
int tool_prove(const Options *options, Error *error);
int tool_bench(const Options *options, Error *error);
int tool_settings(const Options *options, Error *error);
int tool_new_pack(const Options *options, Error *error);
int tool_check(const Options *options, Error *error);
int tool_zip(const Options *options, Error *error);
int tool_split_assets(const Options *options, Error *error);
int tool_bake_masks(const Options *options, Error *error);
int tool_import_bulletml(const Options *options, Error *error);
int tool_trace_bulletml(const Options *options, Error *error);

// content.c

// Writes each fault to stderr.
extern const Reporter TO_STDERR;

// The game's own content, with the pack in `folder` over it unless that is null. Null on failure.
Content *tool_content(const char *folder, Error *error);
// The same, but it keeps all of the pack.
bool tool_load_pack(Pack *pack, const char *place, Error *error);
// The game's own content, with a pack of one text.
Content *tool_content_with(const char *name, const char *text, Error *error);
// Ask before any long work. Fails if the path holds anything but a file that begins with `magic`, which the error calls
// a `noun`, or if no file can be made there.
bool tool_can_save(const char *path, const char *magic, const char *noun, Error *error);
// That of --user-dir, or else the player's own.
bool tool_user_folder(const Options *options, FilePath *folder, Error *error);

// runs.c

// A game as the options set it up, flown by the pilot or, if that is null, by the caller. It takes the pilot.
Run *tool_begin_run(const Options *options, const Content *content, Pilot *pilot, Error *error);
// That of --ticks, or else the length of the longest replay.
int32_t tool_tick_limit(const Options *options);
// Whether the content has all that the options name.
bool tool_can_start(const Options *options, const Content *content, Error *error);
// A replay at its start. Errors name the file.
Run *tool_play_replay(const char *path, Error *error);
// Fails if the run is broken, with an error that names the replay's file if there is one.
bool tool_check_run(const Run *run, const char *path, Error *error);
// Call before any long work. Fails if --record's file could not be written. From here on, a command that has something
// to save is only asked to stop by Ctrl-C, SIGTERM and SIGHUP, and must look at stop_is_requested.
bool tool_prepare_to_record(const Options *options, Error *error);
// Writes the run's replay, if --record asks for it.
bool tool_record(const Options *options, Run *run, Error *error);

// simulate.c

// Writes to stderr what scripts printed in the run's latest tick.
void tool_show_prints(const Run *run);
// Records the run, prints its result and frees it. `ok` is whether all has gone well so far. Returns the exit status.
int tool_end_sim(const Options *options, Run *run, bool ok, Error *error);

// online.c

int tool_sim_online(const Options *options, const Content *content, Error *error);

// state_line.c

// Prints the state line of a run that makes events. It does not flush.
void tool_print_state(const Run *run);
// As BOSS.FORM.
Words tool_form_name(const Content *content, int32_t form);

// pipe_input.c

typedef enum PipeStatus { PIPE_READ, PIPE_ENDED, PIPE_FAULTY } PipeStatus;

// Set the first two, and zero the rest.
typedef struct PipeInput {
    FILE *stream;
    int32_t players;
    int64_t line;      // the number of the last that was read
    bool after_return; // that line ended with a CR, so an LF that follows belongs to it
} PipeInput;

// Waits for the next tick's input. The error of a faulty line gives its number.
PipeStatus pipe_input_read(PipeInput *pipe, TickInput *input, Error *error);

// drawing.c

// All that drawing a game takes, in English. The view points into it, so it must stay where it is.
typedef struct Drawing {
    Assets assets;
    Languages languages;
    View *view;
} Drawing;

// `pack` is a folder, or null. Close it either way.
bool drawing_open(Drawing *drawing, const char *pack, Error *error);
void drawing_close(Drawing *drawing);

// patterns.c

// The game's own content with a BulletML file's pattern as stage 1. Null on failure.
Content *pattern_import(const char *path, Error *error);
// Starts it as libbulletml's test bench does: the ship is out of harm, and every random number is a half.
void pattern_start(World *world, const Content *content);
// Returns false once it has run its course, or gone wrong.
bool pattern_step(World *world, const Content *content);
