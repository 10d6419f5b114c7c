// The calls between the platform layer and the page. browser_calls.js passes those of the first group to
// web/page/game.js.
#pragma once

#include "ionwake/engine/core/base.h"

// The page starts calling game_frame, and stops. The error is empty if there was none.
void page_begin(void);
void page_end(const char *error);
// Whether WebGL is there, and is not emulated.
bool page_has_gpu(void);
// Copies a rectangle of an RGBA picture as large as the canvas onto the canvas.
void page_put_pixels(const void *picture, int width, int height, int x, int y, int across, int down);
void page_set_full_screen(bool wanted);
bool page_is_full_screen(void);

// The page calls the rest, which cmake/web.cmake exports.

// Returns the milliseconds until the next is due.
double game_frame(double milliseconds_late);
void game_save(void);
// These become the events that SDL would send on the desktop.
void game_drop(const char *path);
void game_paste(const char *text);
void game_note_cleared(void); // the canvas has lost its picture
void game_note_gpu_restored(void);
