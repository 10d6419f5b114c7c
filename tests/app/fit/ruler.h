// Draws frames in several windows with the real fonts, and names the text in them that does not fit.
#pragma once

#include "ionwake/storage/assets.h"
#include "ionwake/storage/languages.h"
#include "ionwake/view/view.h"

typedef struct Ruler Ruler;

// A set of the windows that a frame is measured in. A phone's are used for a frame that is played by touch, and the
// others for any other.
typedef enum Windows { WIDE_WINDOW = 1, EVERY_WINDOW = 31 } Windows;

Ruler *ruler_create(Assets *assets, const Languages *languages);
void ruler_free(Ruler *ruler);
// Call whenever the language has changed. Its name begins each fault.
void ruler_begin(Ruler *ruler, const char *language);
// Each fault is printed, unless the same text has had it before.
void ruler_measure(Ruler *ruler, Frame frame, Windows windows, const char *scene);
// Saves the frame in each of those windows, as FOLDER/LANGUAGE-SCENE-WINDOW.png.
void ruler_save_pictures(Ruler *ruler, Frame frame, Windows windows, const char *scene, const char *folder);
// Since ruler_begin.
int32_t ruler_faults(const Ruler *ruler);
// The first few of them, a line each.
const char *ruler_report(const Ruler *ruler);
