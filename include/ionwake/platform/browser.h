// What the game can ask of the page that it runs in, when it is built for the browser. On the desktop every file has
// arrived, and the other calls do nothing. docs/browser.md describes the page.
#pragma once

#include "ionwake/engine/core/base.h"

#ifdef __EMSCRIPTEN__
#define IN_BROWSER 1
#else
#define IN_BROWSER 0
#endif

typedef enum Urgency {
    WANTED_IN_TURN, // the file keeps its place in the queue
    WANTED_SOON,    // it goes to the front
    WANTED_NOW,     // the same, and the page tells the player what they are waiting for; ask again in each frame
} Urgency;

// The page starts the game before most of the assets have been downloaded. Until one has, its file is there but empty.
bool browser_has_file(const char *path, Urgency urgency);

// Browsers allow these only just after a click, a tap or a key.
// Lets the player choose a file, which then arrives as if it had been dropped on the window.
void browser_pick_file(void);
// Hands a copy of the file to the player, as a download.
void browser_download(const char *path);
// Opens the page's own menu, which has the player's data and installing.
void browser_show_menu(void);

// Whether the device is mainly worked by touch, as a phone is.
bool browser_prefers_touch(void);
// Says what is on the screen, for screen readers. While it is `playing`, the page keeps the device awake.
void browser_describe(const char *text, bool playing);
// Has the page speak the language of this name too.
void browser_speak(const char *language);
// Whether another tab has saved at the same moment as this one since the last call, so that what this one saved may
// have been overwritten. Saving again merges the two.
bool browser_take_clash(void);
