// The screens over a game that has stopped: paused, won or lost.
#include "ui.h"

// A button that does what an action's key does.
static void action_button(Ui *ui, const char *english, Action action)
{
    if (ui_button(ui, english)) {
        ui->request = (AppRequest){ASK_ACTION, .action = action};
    }
    if (ui_is_selected(ui) && ui->caps->bindings[binding_of(0, action)].count > 0) {
        ui->menu->hint = WORDS_FILL(ui_tr(ui, "In play: {1}"), key_cap(ui->caps, 0, action));
    }
}

static void offer_help(Ui *ui)
{
    if (ui->session->run->mode == MODE_PRACTICE) {
        action_button(ui, PHRASE("Rewind"), ACTION_REWIND);
        action_button(ui, PHRASE("Show me a way"), ACTION_HINT);
    }
}

// Whoever chooses to leave a game that has ended has no more use for it.
static void leave(Ui *ui, AskKind kind)
{
    Session *session = ui->session;
    if (world_is_over(session->run->world)) {
        recorder_dismiss(&session->recorder, session->run);
    }
    ui->request.kind = kind;
}

static void offer_ways_out(Ui *ui)
{
    const Run *run = ui->session->run;
    const Phase phase = run->world->progress.phase;
    const bool resumable = run->mode == MODE_RANKED && phase != PHASE_WON && (phase != PHASE_LOST || run->stage_start);
    const char *hint = resumable ? PHRASE("You can resume this campaign from here.") : "";
    if (ui_button(ui, "Title")) {
        leave(ui, ASK_TITLE);
    }
    ui_hint(ui, hint);
    if (ui_button(ui, "Quit")) {
        leave(ui, ASK_QUIT);
    }
    ui_hint(ui, hint);
}

static void offer_aids(Ui *ui)
{
    Pace *pace = &ui->session->run->pace;
    int32_t halvings = -pace->doublings;
    ui_choice(ui, "Slow motion", words_format("%d%%", 100 >> halvings).text, &halvings, 1 - SLOWEST_DOUBLINGS);
    pace->doublings = -halvings;
    int32_t shapes = ui->screens->hit_shapes;
    ui_choice(ui, "Hit shapes", shapes ? ui_tr(ui, "On") : ui_tr(ui, "Off"), &shapes, 2);
    ui->screens->hit_shapes = shapes;
}

void paused_screen(Ui *ui)
{
    ui_heading(ui, "Paused");
    if (ui_button(ui, "Go on") || ui->back) {
        screens_pop(ui->screens);
    }
    action_button(ui, PHRASE("Restart"), ACTION_RESTART);
    offer_help(ui);
    if (ui->session->run->mode == MODE_PRACTICE) {
        offer_aids(ui);
    }
    ui_link(ui, "Options", SCREEN_OPTIONS);
    ui_link(ui, "How to play", SCREEN_HOW_TO_PLAY);
    offer_ways_out(ui);
}

// Asked before a ranked run is given up. The fire key chooses in menus, so the harmless answer is the selected one.
void restart_screen(Ui *ui)
{
    Session *session = ui->session;
    ui_heading(ui, "Start again?");
    ui->menu->note = words_format("%s", session->run->stage_start ? ui_tr(ui, "You can resume this campaign from here.")
                                                                  : ui_tr(ui, "This campaign will end."));
    if (ui_button(ui, "Go on") || ui->back) {
        screens_pop(ui->screens);
    }
    if (ui_button(ui, "Restart")) {
        recorder_dismiss(&session->recorder, session->run);
        ui->request.kind = ASK_RESTART;
    }
}

void ending_screen(Ui *ui)
{
    if (ui->accept || ui->back || (ui->intents->menu.pressed & BIT(ACTION_CLICK)) ||
        ui_screen(ui)->ticks > ENDING_TICKS) {
        screens_pop(ui->screens);
        screens_push(ui->screens, SCREEN_WON);
    }
}

static void offer_ways_on(Ui *ui)
{
    Run *run = ui->session->run;
    if (ui_button(ui, "Continue")) {
        run_continue(run);
        screens_pop(ui->screens);
    }
    ui_hint(ui, "Fly on from here, with a score of 0.");
    if (run->mode == MODE_RANKED && run->stage_start) {
        if (ui_button(ui, "Retry the stage")) {
            ui->request.kind = ASK_RETRY_STAGE;
        }
        ui_hint(ui, "Go back to its start, with the score that you had there. The score is marked.");
    }
}

void outcome_screen(Ui *ui)
{
    Session *session = ui->session;
    const bool lost = screens_top(ui->screens) == SCREEN_LOST;
    if (recorder_unnamed_score(&session->recorder, session->run)) {
        ui_link(ui, "Enter your name", SCREEN_NAME);
        ui_hint(ui, "You have made the table of scores.");
    }
    if (lost && run_is_flown_by_players(session->run)) {
        offer_help(ui);
        offer_ways_on(ui);
    }
    if (ui_button(ui, "Play again")) {
        leave(ui, ASK_RESTART);
    }
    offer_ways_out(ui);
    if (!ui->menu->hint.text[0]) {
        ui->menu->hint = words_of_more(session->run->world, session->run->content, &ui->resources->languages.phrases);
    }
}
