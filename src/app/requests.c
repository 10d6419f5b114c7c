// Carries out what screens and commands ask for.
#include "app.h"

#include "console/commands.h"
#include "ionwake/storage/pack_library.h"
#include "ionwake/storage/replays.h"
#include "ionwake/view/messages.h"

static bool finish_loading(App *app, Error *error)
{
    return app_require(app, resources_prepare_to_play(&app->resources, error), error);
}

// The window is not open yet if the command line begins the game.
static bool enter_play(App *app)
{
    screens_reset(&app->screens, SCREEN_PLAY);
    if (app->controls) {
        controls_seat(app->controls, 1 + (app->session.run->world->ships[1].state != SHIP_ABSENT));
    }
    return true;
}

static bool launch(App *app, Error *error)
{
    return finish_loading(app, error) && session_launch(&app->session, &app->resources.assets, error) &&
           enter_play(app);
}

static bool practise(App *app, const Start *start, Error *error)
{
    Launch *chosen = &app->session.launch;
    const Launch before = *chosen;
    chosen->mode = MODE_PRACTICE;
    chosen->start = *start;
    chosen->rival = (Rival){0};
    const bool ok = launch(app, error);
    *chosen = ok ? *chosen : before;
    return ok;
}

// From the menus, the viewer leads back to the one that it came from; from a game, to the title.
static bool watch(App *app, const char *path, Error *error)
{
    Session *session = &app->session;
    const bool from_menus = session->run && session_is_demonstrating(session);
    if (!finish_loading(app, error) || !session_watch(session, path, error)) {
        return false;
    }
    pack_switch_for_replay(app, &session->run->replay.label.pack);
    if (!from_menus || screens_top(&app->screens) == SCREEN_RESUMING) {
        screens_reset(&app->screens, SCREEN_TITLE);
    }
    screens_push(&app->screens, SCREEN_VIEWER);
    return true;
}

static bool open_dropped(App *app, const char *path, Error *error)
{
    const bool is_pack = pack_is_at(path);
    const bool ok = is_pack ? finish_loading(app, error) : screens_offer_replay(&app->screens, path, error);
    if (ok && is_pack) {
        pack_switch_take_drop(app, path);
    }
    if (ok) {
        session_save(&app->session); // as for any pause
    }
    return ok;
}

static bool resume(App *app, const LibraryEntry *campaign, Error *error)
{
    const bool ok = finish_loading(app, error) && session_begin_resuming(&app->session, campaign, error);
    if (ok) {
        screens_push(&app->screens, SCREEN_RESUMING);
    }
    return ok;
}

void app_finish_resuming(App *app)
{
    Session *session = &app->session;
    Error error;
    if (!session->resuming->fault.text[0]) {
        pack_switch_for_replay(app, &session->resuming->replay.label.pack);
    }
    if (notices_answer_unless(&app->notices, session_finish_resuming(session, app->resources.assets.content, &error),
                              &error)) {
        enter_play(app);
    } else {
        screens_pop(&app->screens);
    }
}

static bool demonstrate(App *app, Error *error)
{
    return app_require(app, session_demonstrate(&app->session, app->resources.assets.own, error), error);
}

// The game that is on is saved and left first, since the ghost may need another pack.
static bool race(App *app, const char *path, Error *error)
{
    Session *session = &app->session;
    Replay replay;
    Content *content = finish_loading(app, error) ? replay_load(path, &replay, error) : NULL;
    if (!content) {
        return false;
    }
    const bool from_menus = session->run && session_is_demonstrating(session);
    const bool ok = from_menus || app_carry_out(app, &(AppRequest){.kind = ASK_TITLE}, error);
    if (ok) {
        pack_switch_for_replay(app, &replay.label.pack);
        session_choose_rival(session, &app->resources.assets, path, &replay, content);
        screens_push(&app->screens, SCREEN_HANGAR);
    }
    if (ok && session->launch.rival.foreign) {
        notices_post(&app->notices, "%s",
                     app_tr(app, "This ghost is of another release or pack, so the race is practice."));
    }
    replay_free(&replay);
    content_free(content);
    return ok;
}

// The viewer leads back to the mission's briefing.
static bool show_gold(App *app, Error *error)
{
    if (!finish_loading(app, error) ||
        !session_show_gold(&app->session, &app->resources.assets, &app->screens.mission, error)) {
        return false;
    }
    screens_open_challenges(&app->screens, SCREEN_BRIEFING);
    screens_push(&app->screens, SCREEN_VIEWER);
    return true;
}

// The desktop may have switched it without the setting.
static void switch_full_screen(App *app)
{
    const bool wanted = !dx_IsFullScreen(app->window);
    settings_set_number(&app->profile.settings, SETTING_FULL_SCREEN, wanted);
    (void)dx_SetFullScreen(app->window, wanted);
}

static CommandContext command_context(App *app)
{
    return (CommandContext){&app->screens, &app->session, &app->profile.settings, &app->resources, app->rewinding};
}

// Whatever goes wrong with a line is told in the console.
static void run_line(App *app, const char *line)
{
    AppRequest request = {.kind = ASK_NOTHING};
    Error error;
    if (!commands_run_line(command_context(app), line, &request, &error) || !app_carry_out(app, &request, &error)) {
        transcript_add(&app->screens.console.transcript,
                       message_translated(&app->resources.languages.phrases, error.text).text);
    }
}

bool app_take_actions(App *app, uint64_t actions)
{
    bool any = false;
    for (int32_t action = 0; actions >> action; action++) {
        AppRequest request = {.kind = ASK_NOTHING};
        Error error;
        if ((actions & BIT(action)) && commands_run_action(command_context(app), (Action)action, &request)) {
            notices_answer_unless(&app->notices, app_carry_out(app, &request, &error), &error);
            any |= request.kind != ASK_SCREENSHOT;
        }
    }
    return any;
}

// Whatever would put another game or pack in the place of the match's.
static bool upsets_a_match(AskKind kind)
{
    return kind == ASK_OPEN || kind == ASK_LAUNCH || kind == ASK_PRACTICE || kind == ASK_RESTART;
}

bool app_carry_out(App *app, const AppRequest *request, Error *error)
{
    Session *session = &app->session;
    if (coop_is_open(&session->coop) && upsets_a_match(request->kind)) {
        return error_set(error, "%s", app_tr(app, "Leave the online game first."));
    }
    // Nothing else is done over a pack that is half installed.
    if (request->kind != ASK_NOTHING && !pack_switch_follow_copy(app, request->kind != ASK_FOLLOW_COPY, error)) {
        return false;
    }
    switch (request->kind) {
    case ASK_NOTHING:
    case ASK_FOLLOW_COPY:
        break;
    case ASK_LAUNCH:
        return launch(app, error);
    case ASK_PRACTICE:
        return practise(app, &request->start, error);
    case ASK_RESTART:
        return session_restart(session, &app->resources.assets, error) && enter_play(app);
    case ASK_RETRY_STAGE:
        session_retry_stage(session);
        return enter_play(app);
    case ASK_RESUME:
        return resume(app, &request->campaign, error);
    case ASK_OPEN:
        return open_dropped(app, request->path.text, error);
    case ASK_WATCH:
        return watch(app, request->path.text, error);
    case ASK_RACE:
        return race(app, request->path.text, error);
    case ASK_SHOW_GOLD:
        return show_gold(app, error);
    case ASK_TAKE_OVER:
        session_make_practice(session);
        run_hold(session->run, READY_TICKS);
        return enter_play(app);
    case ASK_STOP_WATCHING:
        screens_pop(&app->screens);
        return demonstrate(app, error);
    case ASK_TITLE:
        coop_close(&session->coop);
        screens_reset(&app->screens, SCREEN_TITLE);
        return demonstrate(app, error);
    case ASK_CHALLENGES:
        screens_open_challenges(&app->screens, request->screen);
        return demonstrate(app, error);
    case ASK_PACK:
        if (finish_loading(app, error) && pack_switch_to(app, request->path.text)) {
            screens_reset(&app->screens, SCREEN_TITLE);
        }
        break;
    case ASK_PLAY_PACK:
        return pack_switch_and_play(app, request->path.text, error);
    case ASK_REPLACE_PACK:
        pack_switch_replace_namesake(app);
        break;
    case ASK_HOST:
    case ASK_JOIN:
        if (finish_loading(app, error)) {
            (void)online_play_open(app, request, error);
        }
        break;
    case ASK_LOBBY:
        return online_play_return_to_lobby(app, error);
    case ASK_ACTION:
        app_take_actions(app, BIT(request->action));
        break;
    case ASK_COMMAND:
        run_line(app, request->line.text);
        break;
    case ASK_FULL_SCREEN:
        switch_full_screen(app);
        break;
    case ASK_SCREENSHOT:
        app->screenshot_due = true;
        break;
    case ASK_QUIT:
        app->quitting = true;
        break;
    }
    return true;
}
