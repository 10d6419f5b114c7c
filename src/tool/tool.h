// The commands of ionwake-tool. Each returns the exit status, and fills the error unless that is success.
#pragma once

#include "ionwake/engine/core/bytes.h"
#include "ionwake/storage/options.h"
#include "ionwake/storage/packs.h"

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

// patterns.c

// Null on failure. The source, which the caller frees either way, ends with a 0.
Content *pattern_import(const char *path, ByteWriter *source, Error *error);
// Starts it as libbulletml's test bench does: the ship is out of harm, and every random number is a half.
void pattern_start(World *world, const Content *content);
// Returns false once it has run its course, or gone wrong.
bool pattern_step(World *world, const Content *content);
