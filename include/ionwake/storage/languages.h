// The languages that the game can speak, the one that it speaks now, and the fonts that draw them.
//
// A language is one file, languages/NAME.ini, in the assets or in the user folder; the user's takes the place of an
// installed one of the same name. Besides its translations it has a few lines about itself:
//
//     @name = Deutsch
//     @locales = de
//     @font = Fraktur.ttf
//
// docs/translating.md is the translator's manual.
#pragma once

#include "ionwake/engine/text/font.h"
#include "ionwake/engine/text/phrasebook.h"

// The name that stands for whichever language the system prefers.
#define SYSTEM_LANGUAGE "system"

enum { FONTS_OF_PACK_IN_USE, BORROWED_FONT_SLOTS = 8 }; // the other slots are for packs that are only listed

typedef struct LanguageFile LanguageFile;
typedef struct FontSet FontSet;

typedef struct Languages {
    Phrasebook phrases; // of the language that is spoken
    int32_t spoken;     // its index
    int32_t wanted;     // the same, unless English stands in for one that is being downloaded

    ARRAY(LanguageFile) files; // English first, then in the order of their names
    FontSet *fonts;
} Languages;

// Finds the languages, and speaks English. A faulty file is reported and left out; only the lack of English or of the
// game's own font is a failure. The user folder may be "". Close the languages whether or not this succeeds.
bool languages_open(Languages *languages, const char *assets_folder, const char *user_folder, Reporter reporter,
                    Error *error);
void languages_close(Languages *languages);

// Those that have a file, so without SYSTEM_LANGUAGE.
int32_t languages_count(const Languages *languages);
// The word for it in settings.ini, which is its file's name in lower case, without ".ini".
const char *languages_name(const Languages *languages, int32_t index);
// What it calls itself. This is shown as it is, whatever language is spoken.
const char *languages_title(const Languages *languages, int32_t index);
// The index of the one with this name, or, for SYSTEM_LANGUAGE, of the one that the system prefers. If there is no such
// language it returns NOT_FOUND, and the error lists the choices.
int32_t languages_find(const Languages *languages, const char *name, Error *error);

// Speaks the language of this name from now on. If that is unknown or cannot be loaded, it speaks the system's, or
// failing that English, and returns false. Either way, glyphs and phrases from before are out of date, so call it
// between frames, and then view_forget.
bool languages_choose(Languages *languages, const char *name, Error *error);
// In a browser, English stands in for a language whose file or font is still being downloaded. This says that it
// has arrived, or that some other font has; choose the language again then.
bool languages_have_new_fonts(const Languages *languages);

// Lets the rasteriser use the fonts of the pack at `place`, instead of those that this slot had; "" is no pack. They
// are read when a character is first missed. Call view_forget afterwards.
void languages_borrow_fonts(const Languages *languages, int32_t slot, const char *place);
// Draws a character in the spoken language's font, else in the game's own, else in a borrowed one, else in that of any
// other language. It is good until the languages are closed, whichever is chosen meanwhile.
Rasteriser languages_rasteriser(const Languages *languages);
// The first character of the text that no font of the game has, or 0 if it can all be drawn.
uint32_t languages_missing_character(const Languages *languages, const char *text);
// The same, for what a player types. While a browser is still fetching a font that may have it, nothing is refused.
uint32_t languages_refused_character(const Languages *languages, const char *text);
// The same, with an error in English that names that character.
bool languages_can_show(const Languages *languages, const char *text, Error *error);
