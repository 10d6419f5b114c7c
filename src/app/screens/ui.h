// Menus in immediate mode. A screen is one function that lists its items and acts on what they return:
//
//     if (ui_button(ui, "Quit")) {
//         ui->request.kind = ASK_QUIT;
//     }
//
// It is called once with the frame's input, and again with none to fill the Menu that the view draws. Labels, headings
// and hints are given in English, and the test for missing translations finds them; values are shown as they are.
#pragma once

#include "screens.h"

// One call of a screen.
typedef struct Ui {
    Screens *screens;
    Session *session;
    Profile *profile;
    const Resources *resources;
    const Content *content; // the pack's, or else the game's own
    const KeyCaps *caps;
    const Transcript *pack_faults;
    bool opening; // this is the screen's first call, so it should read what it lists

    // The frame's input. Most of it is for the selected item.
    bool accept, back, erase;
    int32_t step; // -1 for left, 1 for right
    bool dragged;
    float along; // where to, from 0 to 1
    const Intents *intents;
    const char *text, *composition; // typed, and still being composed

    Menu *menu;
    AppRequest request;
} Ui;

// In the player's language.
const char *ui_tr(const Ui *ui, const char *english);

void ui_heading(Ui *ui, const char *english);
// Whether the item just added is the selected one.
bool ui_is_selected(const Ui *ui);
// Selects an item, which need not have been added yet.
void ui_select(Ui *ui, int32_t item);
// What to say at the foot of the screen while the item just added is selected.
void ui_hint(Ui *ui, const char *english);

// Its label is in the player's language already. The caller fills in the rest.
MenuItem *ui_item(Ui *ui, ItemKind kind, const char *label);
// Whether the item just added was chosen.
bool ui_is_chosen(Ui *ui);

bool ui_button(Ui *ui, const char *english);
// Moves *index round `count` values, and returns whether it did.
bool ui_choice(Ui *ui, const char *english, const char *value, int32_t *index, int32_t count);
void ui_choose_difficulty(Ui *ui, int32_t *difficulty);
void ui_choose_ship(Ui *ui, int32_t *ship);
// A second player's ship, or nobody. A mode, which may be null, can leave only its own ship to choose.
void ui_choose_partner(Ui *ui, const ModeDef *mode);
// Adds nothing if there is only one. Returns whether it was turned.
bool ui_choose_page(Ui *ui, int32_t *page, int32_t pages);
// Of a ship or a difficulty, in the player's language. A replay or a score may name one that today's content lacks.
const char *ui_title_of(const Ui *ui, ContentKind kind, const Name *name);
// Of the content's modes, the first so many are not missions.
int32_t ui_mode_count(const Ui *ui);
// A mode or a mission; null if the content has none of that name.
const ModeDef *ui_mode_named(const Ui *ui, const Name *name);
// "Campaign", "Stage 3", or the title of a mode or mission with its date, in the player's language.
Words ui_title_of_game(const Ui *ui, const Start *start);
// What earns a ship that cannot be flown yet; empty for any other, and for NOT_FOUND.
Words ui_ship_lock(const Ui *ui, int32_t ship);
// If the players fly ships of their own choice, it cannot be chosen while one is locked. The hint is in the player's
// language already.
bool ui_launch_button(Ui *ui, const char *hint, bool own_ships);
// A button that opens a screen.
void ui_link(Ui *ui, const char *english, Screen screen);
// The last button of most screens. It also answers the key that goes back.
void ui_back(Ui *ui);
// Posts the error as a notice, unless all went well.
void ui_report(Ui *ui, bool ok, const Error *error);
// Takes the frame's typing into a text of at most so many characters.
void ui_edit(Ui *ui, char *text, size_t capacity, int32_t most);
// Adds what made a game easier than it might have been.
void ui_add_marks(const Ui *ui, Words *line, int32_t slowdown, int32_t retries, bool chosen_seed, uint32_t aids);

static inline OpenScreen *ui_screen(const Ui *ui)
{
    return &ui->screens->stack[ui->screens->depth - 1];
}

// The screens, a file to each group, and what each group offers to the others.

void title_screen(Ui *ui);
void hangar_screen(Ui *ui);
void guide_screen(Ui *ui);
void credits_screen(Ui *ui);

void paused_screen(Ui *ui);
void restart_screen(Ui *ui);
void ending_screen(Ui *ui);
void outcome_screen(Ui *ui);
void results_screen(Ui *ui);
// To the lobby if there is one, to the title, and out of the program.
void ui_offer_ways_out(Ui *ui);

void online_screen(Ui *ui);
void join_screen(Ui *ui);
void relay_screen(Ui *ui);
void lobby_screen(Ui *ui);
void parted_screen(Ui *ui);
void ui_offer_flying_alone(Ui *ui);

void challenges_screen(Ui *ui);

void missions_screen(Ui *ui);
void briefing_screen(Ui *ui);
void ui_offer_gold(Ui *ui);
// Fills in the missions of a sheet that has none.
void ui_count_medals(const Ui *ui, RecordSheet *sheet);

void records_screen(Ui *ui);
// The best in any table of a mode, or with an empty name of the campaign. A date of 0 is any. Null if there is none.
const Score *ui_best_score(const Ui *ui, const Name *mode, int32_t date);
// The difficulty and ship with which it was made.
Words ui_words_of_league(const Ui *ui, const Score *score);

void options_screen(Ui *ui);
void display_screen(Ui *ui);
void comfort_screen(Ui *ui);
void ui_setting(Ui *ui, SettingId id);

void keys_screen(Ui *ui);

void scores_screen(Ui *ui);
void ui_show_table(Ui *ui, const League *league);
// Of the hangar's difficulty, ship and players, in a mode or else in the campaign.
League ui_league_of_launch(const Ui *ui, const ModeDef *mode, int32_t date);
bool ui_is_true_clear(const Ui *ui, bool won, int32_t stage);

void name_screen(Ui *ui);
void own_name_screen(Ui *ui);

void files_screen(Ui *ui);
void file_screen(Ui *ui);
void dropped_screen(Ui *ui);
void resuming_screen(Ui *ui);

void viewer_screen(Ui *ui);

void practice_screen(Ui *ui);

void packs_screen(Ui *ui);
void install_screen(Ui *ui);
void faults_screen(Ui *ui);

void console_screen(Ui *ui);
