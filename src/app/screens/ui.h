// Menus in immediate mode. A screen is one function that lists its items and acts on what they return:
//
//     if (ui_button(ui, "Quit")) {
//         app->quitting = true;
//     }
//
// It is called once with the frame's input, and again with none to fill the Menu that the view draws. Labels, headings
// and hints are given in English, and the test for missing translations finds them; values are shown as they are.
#pragma once

#include "../app.h"

typedef struct Ui {
    App *app;
    Menu *menu;
    // The frame's input. Most of it is for the selected item.
    bool accept, back, erase;
    int32_t step; // -1 for left, 1 for right
    bool dragged;
    float along; // where to, from 0 to 1
    const Intents *intents;
    const char *text, *composition; // typed, and still being composed
} Ui;

void ui_heading(Ui *ui, const char *english);
// Of the item just added: whether it is selected; and what to say then.
bool ui_is_selected(const Ui *ui);
void ui_hint(Ui *ui, const char *english);

// Its label is in the player's language already. The caller fills in the rest.
MenuItem *ui_item(Ui *ui, ItemKind kind, const char *label);
// Whether the item just added was chosen.
bool ui_is_chosen(Ui *ui);

bool ui_button(Ui *ui, const char *english);
// Moves *index round `count` values, and returns whether it did.
bool ui_choice(Ui *ui, const char *english, const char *value, int32_t *index, int32_t count);
// A button that opens a screen.
void ui_link(Ui *ui, const char *english, Screen screen);
// The last button of most screens. It also answers the key that goes back.
void ui_back(Ui *ui);
// Posts the error as a notice, unless all went well.
void ui_report(Ui *ui, bool ok, const Error *error);
// Takes the frame's typing.
void ui_edit(Ui *ui, char *text, size_t capacity, int32_t most);

static inline OpenScreen *ui_screen(const Ui *ui)
{
    return &ui->app->screens.stack[ui->app->screens.depth - 1];
}

// The screens, by file.

void title_screen(Ui *ui);
void title_open(App *app);
void hangar_screen(Ui *ui);
void guide_screen(Ui *ui);
void credits_screen(Ui *ui);
void choose_difficulty(Ui *ui, int32_t *difficulty);
void choose_ship(Ui *ui, int32_t *ship);

void paused_screen(Ui *ui);
void ending_screen(Ui *ui);
void outcome_screen(Ui *ui);

void options_screen(Ui *ui);
void display_screen(Ui *ui);
void comfort_screen(Ui *ui);

void keys_screen(Ui *ui);

void scores_screen(Ui *ui);
void scores_open(App *app);
void name_screen(Ui *ui);
void name_open(App *app);

void files_screen(Ui *ui);
void files_open(App *app);
void file_screen(Ui *ui);

void viewer_screen(Ui *ui);

void practice_screen(Ui *ui);

void packs_screen(Ui *ui);
void packs_open(App *app);
void faults_screen(Ui *ui);

void console_screen(Ui *ui);
void console_greet(App *app);
