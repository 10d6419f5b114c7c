// The commands of ionwake-tool. Each returns the exit status, and fills the error unless that is success.
#pragma once

#include "ionwake/engine/core/bytes.h"
#include "ionwake/run/run.h"
#include "ionwake/storage/assets.h"
#include "ionwake/storage/languages.h"
#include "ionwake/storage/options.h"
#include "ionwake/view/view.h"

#include <stdlib.h>

int tool_sim(const Options *options, Error *error);
int tool_verify(const Options *options, Error *error);
int tool_shot(const Options *options, Error *error);
int tool_list(const Options *options, Error *error);
int tool_balance(const Options *options, Error *error);
int tool_prove(const Options *options, Error *error);
int tool_bench(const Options *options, Error *error);
int tool_settings(const Options *options, Error *error);
int tool_new_pack(const Options *options, Error *error);
int tool_check(const Options *options, Error *error);
int tool_import_bulletml(const Options *options, Error *error);
int tool_trace_bulletml(const Options *options, Error *error);

// content.c

// Writes each fault to stderr.
extern const Reporter TO_STDERR;

// The game's own content, with the pack in `folder` over it unless that is null. Null on failure.
Content *tool_content(const char *folder, Error *error);
// The same, with a pack of one text.
Content *tool_content_with(const char *name, const char *text, Error *error);
// Makes a file. One that is there already must hold the same.
bool tool_write_new(const char *path, const void *bytes, size_t size, Error *error);

// runs.c

// A game as the options set it up, flown by the pilot or, if that is null, by the caller. It takes the pilot.
Run *tool_begin_run(const Options *options, const Content *content, Pilot *pilot, Error *error);
// A replay at its start. Errors name the file.
Run *tool_play_replay(const char *path, Error *error);
// Fails if the run is broken, with an error that names the replay's file if there is one.
bool tool_check_run(const Run *run, const char *path, Error *error);
// Writes the run's replay, if --record asks for it.
bool tool_record(const Options *options, Run *run, Error *error);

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

// Null on failure. The source, which the caller frees either way, ends with a 0.
Content *pattern_import(const char *path, ByteWriter *source, Error *error);
// Starts it as libbulletml's test bench does: the ship is out of harm, and every random number is a half.
void pattern_start(World *world, const Content *content);
// Returns false once it has run its course, or gone wrong.
bool pattern_step(World *world, const Content *content);
