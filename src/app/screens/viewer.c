// The replay viewer: a timeline, and a row of buttons that are put away while they are not used.
#include "ui.h"

enum {
    JUMP_TICKS = 5 * TICKS_PER_SECOND,
    BEFORE_MARK = 2 * TICKS_PER_SECOND,
    IDLE_TICKS = 3 * TICKS_PER_SECOND,
    SLOWEST_PACE = -2, // doublings
    FASTEST_PACE = 4,
    BUTTONS = 8,
};

// To a little before the next mark, or the one before. Going back, one that was only just passed does not count.
static void jump_to_mark(Run *run, int32_t direction)
{
    const int32_t now = run_tick(run);
    int32_t goal = direction > 0 ? run->timeline.end : 0;
    for (int32_t i = 0; i < run->timeline.marks.count; i++) {
        const int32_t tick = run->timeline.marks.items[i].tick - BEFORE_MARK;
        goal = direction > 0 ? (tick > now ? int_min(goal, tick) : goal) : tick < now - TICKS_PER_SECOND ? tick : goal;
    }
    run_seek(run, goal);
}

static void step_by(App *app, int32_t ticks)
{
    app->tempo.stopped = true;
    run_seek(&app->run, run_tick(&app->run) + ticks);
}

static void play_or_stop(App *app)
{
    if (app->tempo.stopped && run_is_over(&app->run)) {
        run_seek(&app->run, 0);
    }
    app->tempo.stopped = !app->tempo.stopped;
    app->tempo.credit = 0;
}

static void offer_timeline(Ui *ui)
{
    App *app = ui->app;
    Run *run = &app->run;
    const int32_t length = run->replay.inputs.count;
    const int32_t tick = run_tick(run);
    MenuItem *item = ui_item(ui, ITEM_TIMELINE, "");
    item->value = words_format("%s.%02d / %s", words_duration(tick / TICKS_PER_SECOND).text, tick % TICKS_PER_SECOND,
                               words_duration(length / TICKS_PER_SECOND).text);
    ui_hint(ui, app->tempo.stopped ? PHRASE("Left and Right step; Enter plays.")
                                   : PHRASE("Left and Right jump; Enter pauses."));
    if (ui_is_chosen(ui)) {
        play_or_stop(app);
    } else if (ui_is_selected(ui) && ui->dragged) {
        run_seek(run, (int32_t)(ui->along * (float)length));
    } else if (ui_is_selected(ui) && ui->step != 0) {
        run_seek(run, tick + ui->step * (app->tempo.stopped ? 1 : JUMP_TICKS));
    }
}

static bool offer_cell(Ui *ui, const char *label, const char *hint)
{
    ui_item(ui, ITEM_CELL, label);
    ui_hint(ui, hint);
    return ui_is_chosen(ui);
}

static void offer_transport(Ui *ui)
{
    static const char *const PACES[] = {"\xC2\xBC", "\xC2\xBD", "1", "2", "4", "8", "16"};
    App *app = ui->app;
    Tempo *tempo = &app->tempo;
    const uint64_t pressed = ui->intents->menu.pressed;
    if (offer_cell(ui, "\xC2\xAB", PHRASE("To the last hit, boss or stage.")) || (pressed & BIT(ACTION_PAGE_UP))) {
        jump_to_mark(&app->run, -1);
    }
    if (offer_cell(ui, "-1", PHRASE("One tick back."))) {
        step_by(app, -1);
    }
    if (offer_cell(ui, tempo->stopped ? app_tr(app, "Play") : app_tr(app, "Pause"), "")) {
        play_or_stop(app);
    }
    if (offer_cell(ui, "+1", PHRASE("One tick on."))) {
        step_by(app, 1);
    }
    if (offer_cell(ui, "\xC2\xBB", PHRASE("To the next hit, boss or stage.")) || (pressed & BIT(ACTION_PAGE_DOWN))) {
        jump_to_mark(&app->run, 1);
    }
    if (offer_cell(ui, words_format("%s\xC3\x97", PACES[tempo->pace - SLOWEST_PACE]).text,
                   PHRASE("Change the speed."))) {
        tempo->pace = tempo->pace < FASTEST_PACE ? tempo->pace + 1 : SLOWEST_PACE;
    }
}

void viewer_screen(Ui *ui)
{
    App *app = ui->app;
    ui->menu->columns = BUTTONS;
    offer_timeline(ui);
    offer_transport(ui);
    if (offer_cell(ui, app_tr(app, "Take over"), PHRASE("Fly on from here yourself, as practice."))) {
        games_take_over(app);
    }
    if (offer_cell(ui, app_tr(app, "Back"), "") || ui->back) {
        games_demonstrate(app);
        screens_pop(app);
    }
    if (!app->tempo.stopped && app->screens.held_ticks > IDLE_TICKS && !app->screens.busy) {
        ui->menu->count = 0;
    }
}
