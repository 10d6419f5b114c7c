// The screens over a game that has stopped: paused, won or lost.
#include "../commands.h"
#include "ui.h"

static void command_button(Ui *ui, const char *english, Action action)
{
    App *app = ui->app;
    if (ui_button(ui, english)) {
        commands_take_pressed(app, BIT(action));
    }
    if (ui_is_selected(ui) && app->caps.bindings[binding_of(0, action)].count > 0) {
        ui->menu->hint = WORDS_FILL(app_tr(app, "In play: {1}"), key_cap(&app->caps, 0, action));
    }
}

static void offer_help(Ui *ui)
{
    if (run_is_practice(&ui->app->run)) {
        command_button(ui, PHRASE("Rewind"), ACTION_REWIND);
        command_button(ui, PHRASE("Show me a way"), ACTION_HINT);
    }
}

static void offer_ways_out(Ui *ui)
{
    App *app = ui->app;
    const bool resumable = app->run.replay.label.kind == RUN_RANKED && app->run.world->progress.phase != PHASE_WON &&
                           app->run.content->stages[app->run.world->progress.stage].number > 1;
    const char *hint = resumable ? PHRASE("You can resume this campaign at the start of this stage.") : "";
    if (ui_button(ui, "Title")) {
        games_leave(app);
    }
    ui_hint(ui, hint);
    if (ui_button(ui, "Quit")) {
        app->quitting = true;
    }
    ui_hint(ui, hint);
}

void paused_screen(Ui *ui)
{
    App *app = ui->app;
    ui_heading(ui, "Paused");
    if (ui_button(ui, "Go on") || ui->back) {
        screens_pop(app);
    }
    command_button(ui, PHRASE("Restart"), ACTION_RESTART);
    offer_help(ui);
    if (run_is_practice(&app->run)) {
        int32_t shapes = app->hit_shapes;
        ui_choice(ui, "Slow motion", words_format("%d%%", 100 >> app->tempo.slowings).text, &app->tempo.slowings,
                  MOST_SLOWINGS + 1);
        ui_choice(ui, "Hit shapes", shapes ? app_tr(app, "On") : app_tr(app, "Off"), &shapes, 2);
        app->hit_shapes = shapes;
    }
    ui_link(ui, "Options", SCREEN_OPTIONS);
    ui_link(ui, "How to play", SCREEN_HOW_TO_PLAY);
    offer_ways_out(ui);
}

void ending_screen(Ui *ui)
{
    if (ui->accept || ui->back || (ui->intents->menu.pressed & BIT(ACTION_CLICK))) {
        screens_pop(ui->app);
        screens_push(ui->app, SCREEN_WON);
    }
}

void outcome_screen(Ui *ui)
{
    App *app = ui->app;
    const bool lost = screens_top(app) == SCREEN_LOST;
    if (keeper_unnamed(&app->keeper)) {
        ui_link(ui, "Enter your name", SCREEN_NAME);
        ui_hint(ui, "You have made the table of scores.");
    }
    if (lost) {
        offer_help(ui);
    }
    if (lost && run_is_flown_by_player(&app->run)) {
        if (ui_button(ui, "Continue")) {
            app->tempo.continuing = true;
            screens_pop(app);
        }
        ui_hint(ui, "Fly on from here, with a score of 0.");
    }
    command_button(ui, PHRASE("Play again"), ACTION_RESTART);
    offer_ways_out(ui);
}
