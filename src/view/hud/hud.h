// The panels beside the field, and all that is written over it.
#pragma once

#include "../figures.h"

enum { PANEL_WIDTH = 372, PANEL_INSET = 18 }; // in the units of layout.h
enum { FIELD_MARGIN = 14 };                   // that writing keeps from the field's sides
enum { VIEWER_TOP = 560 };                    // where the replay viewer's buttons begin, in field pixels

// The stage's overview map, kept between frames. Starts zeroed.
typedef struct Chart {
    uint64_t key; // a hash of all that it was painted from
    PictureId picture;
} Chart;

typedef struct Readout {
    Words label, value;
    Colour colour; // of the value
} Readout;

// columns.c: everything outside the field
void columns_paint(const Painter *painter, const Layout *layout, Chart *chart);
// These draw over the field, in its pixels. `columns` is how many sides have room for panels; the overlay shows
// what matters of those that are missing.
void overlay_paint(const Painter *painter, int32_t columns);
void banners_paint(const Painter *painter);
void dialogue_paint(const Painter *painter);
void boss_bar_paint(const Painter *painter);
void payouts_paint(const Painter *painter);
void results_paint(const Painter *painter);
const char *earning_title(Earning earning); // in English
void upgrades_paint(const Painter *painter);

// banners.c
// 0 to 1: it fades in at the start of a span and out at its end.
float presence(int32_t elapsed, int32_t span);
// A dark band right across the field.
void paint_banner(const Painter *painter, float y, float height, Colour edge, float opacity);

// mode_bar.c. All but the first four are only for a challenge, which is a mode or a mission.
// How much of the top of the field the bar takes; 0 if it has nothing to show.
float mode_bar_height(const Frame *frame);
void mode_bar_paint(const Painter *painter);
// As "YOU LEAD BY" and "1 200".
Readout ghost_reading(const Painter *painter);
Colour lead_colour(int64_t lead);
// As "BOSS 3 / 14".
Words words_of_leg(const Painter *painter);
Words words_of_clock(const Frame *frame);
bool clock_is_urgent(const Frame *frame);
// 0 to 1: the share of its clock that is left, or else of its legs that is cleared, or of the leg if it is endless.
float mode_progress(const Frame *frame);

// outcome.c
void rest_paint(const Painter *painter); // after a leg
void outcome_paint(const Painter *painter);

// panels_mode.c: so many legs from `first`, downwards from the origin, with their figures against the best game's
void paint_splits(const Painter *painter, float width, float pitch, int32_t size, int32_t first, int32_t rows);
// Where to begin, so that the leg in play is among them.
int32_t first_split_shown(const Frame *frame, int32_t rows);

// medals.c
Colour medal_colour(Medal medal);
Colour emblem_colour(Emblem emblem);
// About its centre. One that is not won is an outline, and MEDAL_NONE is an empty place.
void paint_medal(const Painter *painter, float x, float y, float size, Medal medal, bool won);
// A row of the three, from the origin rightwards, each with the figure that it needs.
void paint_medal_marks(const Painter *painter, float width, float size, const ModeDef *mission, Medal won);

// Each panel's origin is its top left corner.
void panel_score(const Painter *painter);
void panel_wake(const Painter *painter);
void panel_hull(const Painter *painter);
void panel_weapons(const Painter *painter);
void panel_extra_ship(const Painter *painter);
void panel_target(const Painter *painter);
void panel_stage(const Painter *painter, Chart *chart);
void panel_mode(const Painter *painter);
void panel_race(const Painter *painter);
void panel_controls(const Painter *painter);
void panel_second_player(const Painter *painter);
void panel_lesson(const Painter *painter);
void panel_dangers(const Painter *painter);
void panel_pickups(const Painter *painter);
void panel_advice(const Painter *painter);
void panel_practice(const Painter *painter);

// caps.c: pictures of keys and of a pad's buttons
typedef enum CapKinds { CAPS_OF_KEYS = 1, CAPS_OF_PADS = 2, CAPS_OF_BOTH = 3 } CapKinds;
// A row that ends at `right`, made smaller if it would be wider than `room`. Returns its width.
float paint_caps(const Painter *painter, float right, float y, float room, const Caps *caps, CapKinds kinds);
// As paint_line, but {fire}, {bomb}, {charge} and {focus} in the text are drawn as the players' keys for those.
void paint_line_with_keys(const Painter *painter, float y, TextStyle style, float opacity, const char *text);
float line_with_keys_width(const Painter *painter, TextStyle style, const char *text);

// widgets.c
TextStyle style_label(Colour colour, TextAlign align);
Colour hull_colour(float share);
Colour player_colour(int32_t player);
bool has_two_players(const Frame *frame);
// "P1" or "P2"; but online, the player at this computer is "YOU".
Words seat_label(const Painter *painter, int32_t player);
// No menu stands over it.
bool field_is_uncovered(const Frame *frame);
bool ships_are_endless(const Frame *frame);
// Centred on the field, and made smaller if it would not fit.
void paint_line(const Painter *painter, float y, int32_t size, float spacing, Colour colour, const char *text);
// The same for a sentence, which may take two lines, about `y`, within `height`.
void paint_sentence(const Painter *painter, float y, float height, int32_t size, Colour colour, const char *text);
// A screen's heading, lit in a colour and ruled. Returns the y of the rule.
float paint_heading(const Painter *painter, float y, int32_t size, Colour colour, const char *text);
// The player's best score, and how far this run is ahead of it or behind. Draws nothing if there is none.
void paint_standing(const Painter *painter, float x, float y, TextStyle style, int32_t player);
// One of the content's models, or nothing if it has none of that name.
void paint_named_model(const Painter *painter, const char *name, int32_t frame, float x, float y, float size);
// The ship, level, with its engines burning.
void paint_ship_portrait(const Painter *painter, const ShipDef *def, float x, float y, float size);
void paint_plate(const Painter *painter, float x, float y, float width, float height, Colour fill, Colour edge);
// A frame with a heading, and a note at the heading's right.
void paint_panel(const Painter *painter, float height, const char *heading, const char *note, Colour colour);
// A row of slanted cells. Those between `value` and `trail`, both 0 to 1, show white.
typedef struct Gauge {
    float x, y, width, height;
    int32_t cells;
    float value, trail;
    Colour colour;
} Gauge;
void paint_gauge(const Painter *painter, Gauge gauge);
