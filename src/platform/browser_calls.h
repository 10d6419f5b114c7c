// The calls between the platform layer and the page. browser_calls.js passes those of the first group to
// web/page/game.js.
#pragma once

#include "ionwake/engine/core/base.h"

#include <emscripten.h>

// The page starts calling game_frame, and stops. The error is empty if there was none.
void page_begin(void);
void page_end(const char *error);
// Whether WebGL is there, and is not emulated.
bool page_has_gpu(void);
// Copies a rectangle of an RGBA picture as large as the canvas onto the canvas.
void page_put_pixels(const void *picture, int width, int height, int x, int y, int across, int down);
void page_set_full_screen(bool wanted);
bool page_is_full_screen(void);

// Returns the milliseconds until the next is due.
EMSCRIPTEN_KEEPALIVE double game_frame(double milliseconds_late);
EMSCRIPTEN_KEEPALIVE void game_save(void);
// These three become the events that SDL would send on the desktop.
EMSCRIPTEN_KEEPALIVE void game_drop(const char *path);
EMSCRIPTEN_KEEPALIVE void game_paste(const char *text);
EMSCRIPTEN_KEEPALIVE void game_note_gpu_restored(void);
