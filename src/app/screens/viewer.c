// The replay viewer: a timeline, and a row of buttons that are put away while they are not used.
#include "ui.h"

enum {
    JUMP_TICKS = 5 * TICKS_PER_SECOND,
    BEFORE_MARK = 2 * TICKS_PER_SECOND,
    IDLE_TICKS = 3 * TICKS_PER_SECOND,
    FASTEST_DOUBLINGS = 4,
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

static void step_by(Run *run, int32_t ticks)
{
    run->pace.stopped = true;
    run_seek(run, run_tick(run) + ticks);
}

static void play_or_stop(Run *run)
{
    const RunStatus status = run_status(run);
    if (run->pace.stopped && (status == RUN_OVER || status == RUN_BROKEN)) {
        run_seek(run, 0);
    }
    run->pace.stopped = !run->pace.stopped;
    run->pace.credit = 0;
}

static void offer_timeline(Ui *ui)
{
    Run *run = ui->session->run;
    const int32_t length = run->replay.inputs.count;
    const int32_t tick = run_tick(run);
    MenuItem *item = ui_item(ui, ITEM_TIMELINE, "");
    item->value = words_format("%s.%02d / %s", words_duration(tick / TICKS_PER_SECOND).text, tick % TICKS_PER_SECOND,
                               words_duration(length / TICKS_PER_SECOND).text);
    ui_hint(ui, ui->session->run->pace.stopped ? PHRASE("Left and Right step; Enter plays.")
                                               : PHRASE("Left and Right jump; Enter pauses."));
    if (ui_is_chosen(ui)) {
        play_or_stop(ui->session->run);
    } else if (ui_is_selected(ui) && ui->dragged) {
        // A drag lets each place be seen before it goes on, or none ever would be.
        if (!view_is_behind(ui->resources->view) || (ui->intents->menu.pressed & BIT(ACTION_CLICK))) {
            run_seek(run, (int32_t)(ui->along * (float)length));
        }
    } else if (ui_is_selected(ui) && ui->step != 0) {
        run_seek(run, tick + ui->step * (ui->session->run->pace.stopped ? 1 : JUMP_TICKS));
    }
}

static bool offer_cell(Ui *ui, const char *label, bool is_word, const char *hint)
{
    ui_item(ui, ITEM_CELL, label)->wide = is_word;
    ui_hint(ui, hint);
    return ui_is_chosen(ui);
}

static void offer_transport(Ui *ui)
{
    static const char *const PACES[] = {"\xC2\xBC", "\xC2\xBD", "1", "2", "4", "8", "16"};
    Pace *pace = &ui->session->run->pace;
    const uint64_t pressed = ui->intents->menu.pressed;
    if (offer_cell(ui, "\xC2\xAB", false, PHRASE("To the last hit, boss or stage.")) ||
        (pressed & BIT(ACTION_PAGE_UP))) {
        jump_to_mark(ui->session->run, -1);
    }
    if (offer_cell(ui, "-1", false, PHRASE("One tick back."))) {
        step_by(ui->session->run, -1);
    }
    if (offer_cell(ui, pace->stopped ? ui_tr(ui, "Play") : ui_tr(ui, "Pause"), true, "")) {
        play_or_stop(ui->session->run);
    }
    if (offer_cell(ui, "+1", false, PHRASE("One tick on."))) {
        step_by(ui->session->run, 1);
    }
    if (offer_cell(ui, "\xC2\xBB", false, PHRASE("To the next hit, boss or stage.")) ||
        (pressed & BIT(ACTION_PAGE_DOWN))) {
        jump_to_mark(ui->session->run, 1);
    }
    if (offer_cell(ui, words_format("%s\xC3\x97", PACES[pace->doublings - SLOWEST_DOUBLINGS]).text, false,
                   PHRASE("Change the speed."))) {
        pace->doublings = pace->doublings < FASTEST_DOUBLINGS ? pace->doublings + 1 : SLOWEST_DOUBLINGS;
    }
}

void viewer_screen(Ui *ui)
{
    ui->menu->columns = ui->screens->by_touch ? BUTTONS / 2 : BUTTONS;
    offer_timeline(ui);
    offer_transport(ui);
    if (offer_cell(ui, ui_tr(ui, "Take over"), true, PHRASE("Fly on from here yourself, as practice."))) {
        ui->request.kind = ASK_TAKE_OVER;
    }
    if (offer_cell(ui, ui_tr(ui, "Back"), true, "") || ui->back) {
        ui->request.kind = ASK_STOP_WATCHING;
    }
    if (session_is_showing_gold(ui->session)) { // it is there to be seen, and then tried
        ui->screens->idle_ticks += ui->opening ? IDLE_TICKS + 1 : 0;
        ui->request.kind =
            run_status(ui->session->run) == RUN_OVER && !ui->screens->held ? ASK_STOP_WATCHING : ui->request.kind;
    }
    if (!ui->session->run->pace.stopped && ui->screens->idle_ticks > IDLE_TICKS && !ui->screens->held) {
        ui->menu->count = 0;
    }
}
