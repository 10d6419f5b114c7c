// The screens over a game that has stopped: paused, won or lost, or at the results of a challenge.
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

static bool is_online(const Ui *ui)
{
    return coop_is_open(&ui->session->coop);
}

static void offer_help(Ui *ui)
{
    if (ui->session->run->mode == MODE_PRACTICE && !is_online(ui)) {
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

void ui_offer_ways_out(Ui *ui)
{
    const Run *run = ui->session->run;
    const Phase phase = run->world->progress.phase;
    const bool resumable = run->mode == MODE_RANKED && !world_mode(run->world, run->content) && phase != PHASE_WON &&
                           (phase != PHASE_LOST || run->stage_start);
    const char *hint = resumable ? PHRASE("You can resume this campaign from here.") : "";
    if (is_online(ui)) {
        if (ui_button(ui, "Lobby")) {
            leave(ui, ASK_LOBBY);
        }
        ui_hint(ui, "Choose another game with the same partner.");
    }
    const bool parted = screens_top(ui->screens) == SCREEN_PARTED;
    if (ui_button(ui, resumable && parted ? PHRASE("Keep the campaign") : PHRASE("Title"))) {
        leave(ui, ASK_TITLE);
    }
    ui_hint(ui, hint);
    if (!IN_BROWSER && ui_button(ui, "Quit")) {
        leave(ui, ASK_QUIT);
    }
    ui_hint(ui, hint);
}

static void leave_for(Ui *ui, Screen screen)
{
    ui->request = (AppRequest){ASK_CHALLENGES, .screen = screen};
}

// The game may be a replay's, of a mission that today's content lacks.
static const ModeDef *mission_in_play(const Ui *ui)
{
    const ModeDef *mode = ui_mode_named(ui, &ui->session->run->replay.start.mode);
    return mode && mode->mission ? mode : NULL;
}

Caps screens_retry_keys(const Run *run, const KeyCaps *caps)
{
    const Action action = rewind_retries(run) ? ACTION_REWIND : ACTION_RESTART;
    return run_is_flown_by_players(run) && restart_is_instant(run) ? caps->bindings[binding_of(0, action)] : (Caps){0};
}

static void offer_retry(Ui *ui)
{
    const Caps keys = screens_retry_keys(ui->session->run, ui->caps);
    if (ui_button(ui, "Retry")) {
        ui->request.kind = ASK_RESTART;
    }
    if (ui_is_selected(ui) && keys.count > 0) {
        ui->menu->hint = WORDS_FILL(ui_tr(ui, "Or press {1}."), keys.items[0].text);
    }
}

static void offer_other_challenges(Ui *ui)
{
    const ModeDef *mission = mission_in_play(ui);
    if (mission) {
        ui->screens->mission = mission->name;
        ui_offer_gold(ui);
    }
    if (ui_button(ui, mission ? PHRASE("Missions") : PHRASE("Challenges"))) {
        leave_for(ui, mission ? SCREEN_MISSIONS : SCREEN_CHALLENGES);
    }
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

static void offer_help_and_options(Ui *ui)
{
    ui_link(ui, "Options", SCREEN_OPTIONS);
    ui_link(ui, "How to play", SCREEN_HOW_TO_PLAY);
}

void paused_screen(Ui *ui)
{
    ui_heading(ui, "Paused");
    if (ui_button(ui, "Go on") || ui->back) {
        screens_pop(ui->screens);
    }
    if (is_online(ui)) {
        offer_help_and_options(ui);
        ui_offer_flying_alone(ui);
        ui_offer_ways_out(ui);
        return;
    }
    const Run *run = ui->session->run;
    const bool in_challenge = world_mode(run->world, run->content);
    if (in_challenge && restart_is_instant(run)) {
        offer_retry(ui);
    } else {
        action_button(ui, PHRASE("Restart"), ACTION_RESTART);
    }
    if (in_challenge) {
        offer_other_challenges(ui);
    }
    offer_help(ui);
    if (ui->session->run->mode == MODE_PRACTICE) {
        offer_aids(ui);
    }
    offer_help_and_options(ui);
    ui_offer_ways_out(ui);
}

// Asked before a ranked run is given up. The fire key chooses in menus, so the harmless answer is the selected one.
void restart_screen(Ui *ui)
{
    Session *session = ui->session;
    ui_heading(ui, "Start again?");
    ui->menu->note =
        words_format("%s", world_mode(session->run->world, session->run->content) ? ui_tr(ui, "This game will end.")
                           : session->run->stage_start ? ui_tr(ui, "You can resume this campaign from here.")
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
    const bool chosen = ui_button(ui, "Continue");
    if (chosen && coop_rollback(&ui->session->coop)) {
        ui->session->coop.continuing = true; // this screen closes once the partner knows
    } else if (chosen) {
        run_continue(run);
        screens_pop(ui->screens);
    }
    ui_hint(ui, "Fly on from here, with a score of 0.");
    if (run->mode == MODE_RANKED && run->stage_start && !is_online(ui)) {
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
    }
    if (lost && (run_is_flown_by_players(session->run) || is_online(ui)) && world_can_continue(session->run->world)) {
        offer_ways_on(ui);
    }
    if (!is_online(ui) && ui_button(ui, "Play again")) {
        leave(ui, ASK_RESTART);
    }
    ui_offer_ways_out(ui);
    if (!ui->menu->hint.text[0]) {
        ui->menu->hint = words_of_more(session->run->world, session->run->content, &ui->resources->languages.phrases);
    }
}

// What is selected is what a player most likely wants: to go on after a medal, and otherwise to try again.
void results_screen(Ui *ui)
{
    const Run *run = ui->session->run;
    const ModeDef *mission = mission_in_play(ui);
    const ModeDef *next = mission && mission + 1 < ui->content->modes + ui->content->mode_count ? mission + 1 : NULL;
    if (recorder_unnamed_score(&ui->session->recorder, run)) {
        ui_link(ui, "Enter your name", SCREEN_NAME);
        ui_hint(ui, "You have made the table of scores.");
    }
    if (is_online(ui)) {
        ui_offer_ways_out(ui);
        return;
    }
    const bool has_medal = world_medal(run->world, run->content) != MEDAL_NONE;
    if (!has_medal) {
        offer_retry(ui);
    }
    const bool goes_on = next && ui_button(ui, "Next mission");
    if (next) {
        ui_hint(ui, next->title);
    }
    if (has_medal) {
        offer_retry(ui);
    }
    if (!world_is_cleared(run->world, run->content)) {
        offer_help(ui);
    }
    if (!mission && ui_mode_named(ui, &run->replay.start.mode) && ui_button(ui, "Scores")) {
        const League league = league_of_world(run->replay.label.pack, run->world, run->content, 0);
        ui_show_table(ui, &league);
    }
    offer_other_challenges(ui);
    if (goes_on) {
        ui->screens->mission = next->name;
        leave_for(ui, SCREEN_BRIEFING);
    } else if (ui->back) {
        leave_for(ui, mission ? SCREEN_MISSIONS : SCREEN_CHALLENGES);
    }
}
