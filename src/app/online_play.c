// Keeps the screens and the session in step with an online match, which goes on whatever screen is on top.
#include "app.h"

#include "ionwake/view/messages.h"

#include <stdio.h>
#include <string.h>

enum {
    STALL_SHOWN = TICKS_PER_SECOND / 2, // a shorter one is only a stutter
    LONG_STALL = 2 * TICKS_PER_SECOND,  // it ends as a pause does, with a count-down, since hands have left the keys
};

// --via is for the invitation that came with it, and not for one that is pasted later.
static const char *via_for(const Options *options, const char *invitation)
{
    Invitation given;
    Error unread;
    const bool same = options->join && invitation_read(&given, options->join, &unread) &&
                      strcmp(invitation_words(&given).text, invitation) == 0;
    return same ? options->via : NULL;
}

static bool open_match(App *app, const AppRequest *request, Error *error)
{
    const Options *options = &app->options;
    const Assets *assets = &app->resources.assets;
    Online *online = &app->session.coop.online;
    const char *text = request->line.text;
    return request->kind == ASK_JOIN
               ? online_join(online, text, via_for(options, text), assets->content, assets->pack.name, error)
               : online_host(online, options->host, *text ? text : NULL, assets->content, assets->pack.name, error);
}

static void show_lobby(App *app)
{
    screens_reset(&app->screens, SCREEN_TITLE);
    screens_push(&app->screens, SCREEN_ONLINE);
    screens_push(&app->screens, SCREEN_LOBBY);
}

static void show_failure(App *app, const Error *error)
{
    app->session.coop.trouble =
        words_format("%s", message_translated(&app->resources.languages.phrases, app_tr(app, error->text)).text);
}

static bool open_at_once(App *app, const AppRequest *request, Error *error)
{
    Coop *coop = &app->session.coop;
    coop->trouble = (Words){""};
    coop->partner = (PlayerName){""};
    if (!open_match(app, request, error)) {
        show_failure(app, error);
        return false;
    }
    show_lobby(app);
    return true;
}

bool online_play_open(App *app, const AppRequest *request, Error *error)
{
    Coop *coop = &app->session.coop;
    if (request->kind != ASK_HOST || !request->line.text[0]) {
        return open_at_once(app, request, error);
    }
    coop->trouble = (Words){""};
    coop->lookup = coop->lookup ? coop->lookup : address_lookup_begin(request->line.text);
    return true;
}

// The match is opened once the relay's address is known, unless the player has left its screen by then.
static void follow_lookup(App *app)
{
    Coop *coop = &app->session.coop;
    if (screens_top(&app->screens) != SCREEN_RELAY) {
        coop_end_lookup(coop);
    } else if (coop->lookup && address_lookup_is_done(coop->lookup)) {
        NetAddress relay;
        Error error;
        const bool found = address_lookup_result(coop->lookup, &relay, &error);
        coop_end_lookup(coop);
        if (found) {
            (void)open_at_once(app, &(AppRequest){ASK_HOST, .line = address_words(relay)}, &error);
        } else {
            show_failure(app, &error);
        }
    }
}

bool online_play_open_by_options(App *app, bool hasty, Error *error)
{
    const Options *options = &app->options;
    Coop *coop = &app->session.coop;
    Screens *screens = &app->screens;
    Invitation invitation;
    Error cause;
    bool ok = !options->join || invitation_read(&invitation, options->join, &cause);
    screens->invitation = ok && options->join ? invitation_words(&invitation) : (Words){""};
    screens->relay = words_format("%s", options->relay ? options->relay : "");
    const AppRequest request = {options->join ? ASK_JOIN : ASK_HOST,
                                .line = options->join ? screens->invitation : screens->relay};
    ok = ok && open_at_once(app, &request, &cause);
    coop->hasty = hasty;
    if (ok && !options->join) {
        (void)puts(invitation_words(&coop->online.match->invitation).text);
        (void)fflush(stdout);
    }
    return ok || error_set(error, "ionwake: %s", cause.text);
}

bool online_play_return_to_lobby(App *app, Error *error)
{
    show_lobby(app);
    return app_require(app, session_demonstrate(&app->session, app->resources.assets.own, error), error);
}

static void begin_game(App *app)
{
    Session *session = &app->session;
    Error error;
    session->coop.hasty = false;
    if (notices_report(&app->notices, session_begin_shared(session, &error), &error)) {
        screens_reset(&app->screens, SCREEN_PLAY);
        controls_seat(app->controls, 1);
    }
}

// A guest who could not get in goes back to their invitation, to mend it or try again.
static void leave_ended_match(App *app)
{
    Coop *coop = &app->session.coop;
    const bool was_calling = coop->online.match->player == GUEST && !coop->partner.text[0];
    coop->trouble = coop_words_of_trouble(coop, &app->resources.languages.phrases);
    (void)fprintf(stderr, "%s\n", coop->trouble.text);
    coop_close(coop);
    if (session_is_demonstrating(&app->session)) {
        screens_reset(&app->screens, SCREEN_TITLE);
        screens_push(&app->screens, SCREEN_ONLINE);
        if (was_calling) {
            screens_push(&app->screens, SCREEN_JOIN);
        }
    }
}

void online_play_follow(App *app)
{
    Session *session = &app->session;
    Coop *coop = &session->coop;
    follow_lookup(app);
    if (coop_is_open(coop)) {
        session_take_seat(session, app->resources.assets.content);
    }
    coop_exchange(coop);
    if (!coop_is_open(coop) || coop_rollback(coop)) {
        return;
    }
    const MatchStage stage = coop->online.match->stage;
    if (stage == MATCH_LAUNCHED) {
        begin_game(app);
    } else if (stage == MATCH_ENDED) {
        leave_ended_match(app);
    } else if (screens_top(&app->screens) == SCREEN_PLAY) { // the player has chosen to fly on alone
        coop_close(coop);
    }
}

// The screen of the game's end, if that is open, even under others; or else SCREEN_PLAY.
static Screen end_screen(const Screens *screens)
{
    for (int32_t i = 0; i < screens->depth; i++) {
        const Screen screen = screens->stack[i].screen;
        if (screen == SCREEN_LOST || screen == SCREEN_WON || screen == SCREEN_ENDING || screen == SCREEN_RESULTS) {
            return screen;
        }
    }
    return SCREEN_PLAY;
}

// Either player's continue takes both back into the game; but one who is entering a name finishes that first.
static void follow_end(App *app)
{
    Session *session = &app->session;
    Screens *screens = &app->screens;
    const Run *run = session->run;
    if (world_is_over(run->world) && end_screen(screens) == SCREEN_PLAY) {
        session_save(session);
        screens_reset(screens, SCREEN_PLAY);
        screens_push(screens, screen_for(run->world, run->content));
    } else if (screens_top(screens) == SCREEN_LOST && run->world->progress.phase != PHASE_LOST) {
        screens_pop(screens);
    }
}

static void part(App *app)
{
    Session *session = &app->session;
    Coop *coop = &session->coop;
    Match *match = coop->online.match;
    const bool diverged = match->trouble.kind == TROUBLE_DIVERGED;
    const Words why = match->stage == MATCH_ENDED
                          ? coop_words_of_trouble(coop, &app->resources.languages.phrases)
                          : WORDS_FILL(app_tr(app, "{1} has gone back to the lobby."), coop->partner.text);
    match_end_game(match);
    if (diverged) {
        recorder_keep_replay(&session->recorder);
    }
    session_save(session);
    if (world_is_over(session->run->world)) {
        notices_post(&app->notices, "%s", why.text);
        return;
    }
    screens_keep_typed_name(app_screen_context(app));
    screens_reset(&app->screens, SCREEN_PLAY);
    screens_push(&app->screens, SCREEN_PARTED);
    app->screens.parting = why;
}

void online_play_pass_time(App *app)
{
    Session *session = &app->session;
    const Match *match = session->coop.online.match;
    const bool in_menu = screens_top(&app->screens) != SCREEN_PLAY && end_screen(&app->screens) == SCREEN_PLAY;
    session_pass_shared_time(session, app->resources.audio, in_menu || match->rollback.stalled > LONG_STALL);
    if (run_status(session->run) == RUN_BROKEN) {
        coop_close(&session->coop);
        return;
    }
    follow_end(app);
    // A partner's last moves are played out first, so that both replays end alike.
    const bool gone = match->stage == MATCH_ENDED || !match->partner_flying;
    if (gone && (match->rollback.stalled > 0 || rollback_is_over(&match->rollback))) {
        part(app);
    }
}

static const char *prompt_phrase(const Rollback *rollback, bool in_menu)
{
    if (rollback->stalled > STALL_SHOWN) {
        return in_menu ? PHRASE("Waiting for {1}.") : PHRASE("Waiting for {1}. Press {2} for other choices.");
    }
    if (in_menu) {
        return NULL;
    }
    if (rollback_is_pausing(rollback, 1 - rollback->player)) {
        return PHRASE("{1} has paused the game.");
    }
    return rollback->predicted.hold > 0 && rollback->shown->progress.phase == PHASE_PLAYING ? PHRASE("Get ready")
                                                                                            : NULL;
}

Words online_play_prompt(const App *app)
{
    const Coop *coop = &app->session.coop;
    const char *phrase = prompt_phrase(coop_rollback(coop), screens_top(&app->screens) != SCREEN_PLAY);
    return phrase ? WORDS_FILL(app_tr(app, phrase), coop->partner.text, key_cap(&app->caps, 0, ACTION_PAUSE))
                  : (Words){""};
}

int32_t online_play_countdown(const App *app)
{
    const Rollback *rollback = coop_rollback(&app->session.coop);
    const bool held = rollback_is_pausing(rollback, HOST) || rollback_is_pausing(rollback, GUEST);
    return held || rollback->shown->progress.tick == 0 ? 0 : rollback->predicted.hold;
}

Crew online_play_crew(const App *app)
{
    const Session *session = &app->session;
    const ReplayLabel *label = &session->run->replay.label;
    if (!label->online || session->run->mode == MODE_PLAYBACK) {
        return (Crew){0};
    }
    Crew crew = {.online = true, .own = label->seat};
    crew.names[crew.own] = app->profile.settings.names[0].text;
    crew.names[1 - crew.own] = coop_rollback(&session->coop) ? session->coop.partner.text : "";
    return crew;
}
