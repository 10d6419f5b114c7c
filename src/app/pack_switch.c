// Changing the pack while the program runs: from the menu, for a replay, on a drop, or because its author has saved a
// file.
#include "app.h"

#include "ionwake/storage/pack_library.h"

#include <string.h>

enum { LONGER_THAN_ANY_BOMB = 60 * TICKS_PER_SECOND };

void pack_switch_show_faults(App *app)
{
    Screens *screens = &app->screens;
    if (screens_top(screens) == SCREEN_PLAY && run_status(app->session.run) != RUN_BROKEN) {
        screens_push(screens, SCREEN_PAUSED);
    }
    if (screens_top(screens) != SCREEN_FAULTS) {
        screens_push(screens, SCREEN_FAULTS);
    }
}

static bool read_pack(App *app, const char *folder, Pack *pack)
{
    Error unread; // it only counts the faults
    return pack_reload_read(&app->reload, &app->resources.assets, folder, pack, &unread);
}

static int32_t same_in(const Content *now, const Content *before, ContentKind kind, int32_t index)
{
    return index == NOT_FOUND
               ? NOT_FOUND
               : int_max(0, program_find(&now->program, (int32_t)kind, content_name(before, kind, index)));
}

// The run must not be of the old pack's content. The menus keep their ships and difficulty, by name, unless the
// pack brings a default ship of its own.
static void use_pack(App *app, const Pack *pack)
{
    const Assets *assets = &app->resources.assets;
    const Content *before = assets->content;
    const Content *now = pack->content ? pack->content : assets->own;
    Launch *launch = &app->session.launch;
    launch->difficulty = app->screens.scores.difficulty = same_in(now, before, KIND_DIFFICULTY, launch->difficulty);
    const bool brings_ship = now->default_ship != same_in(now, before, KIND_SHIP, before->default_ship);
    launch->ships[0] = app->screens.scores.ship =
        brings_ship ? now->default_ship : same_in(now, before, KIND_SHIP, launch->ships[0]);
    app->screens.practice.places.count = 0;
    launch->ships[1] = same_in(now, before, KIND_SHIP, launch->ships[1]);
    Error error;
    app_require(app, resources_use_pack(&app->resources, pack, &error), &error);
}

bool pack_switch_to(App *app, const char *folder)
{
    Pack pack;
    if (!read_pack(app, folder, &pack)) {
        pack_switch_show_faults(app);
        return false;
    }
    use_pack(app, &pack);
    launch_choose_campaign(&app->session.launch);
    return true;
}

bool pack_switch_and_play(App *app, const char *place, Error *error)
{
    if (!app_carry_out(app, &(AppRequest){.kind = ASK_TITLE}, error)) {
        return false;
    }
    if (pack_switch_to(app, place)) {
        screens_push(&app->screens, SCREEN_HANGAR);
    }
    return true;
}

static bool is_same_place(const char *a, const char *b)
{
    return strcmp(file_path_whole(a).text, file_path_whole(b).text) == 0;
}

// If it cannot be installed, as without a user folder, it can still be played from where it is.
static void install_dropped(App *app)
{
    PackChoice *choice = &app->screens.packs;
    choice->asks = choice->is_installed = false;
    choice->is_copying = profile_has_folder(&app->profile);
    if (choice->is_copying) {
        pack_reload_begin_copy(&app->reload, app->profile.folder.text, choice->dropped.text);
    }
}

void pack_switch_take_drop(App *app, const char *place)
{
    Screens *screens = &app->screens;
    screens_interrupt(screens, SCREEN_INSTALL);
    if (!pack_reload_try(&app->reload, &app->resources.assets, place)) {
        screens_pop(screens);
        pack_switch_show_faults(app);
        return;
    }
    PackChoice *choice = &screens->packs;
    FilePath namesake;
    choice->dropped = file_path_join("", place);
    choice->asks = profile_has_folder(&app->profile) && packs_find_namesake(app->profile.folder.text, place, &namesake);
    if (!choice->asks) {
        install_dropped(app);
    } else if (is_same_place(namesake.text, place)) {
        choice->asks = false;
        choice->is_installed = true;
        choice->dropped = namesake;
    }
}

void pack_switch_replace_namesake(App *app)
{
    install_dropped(app);
    screens_interrupt(&app->screens, SCREEN_INSTALL); // afresh, so that the offer to play will be selected
}

// The pack in use cannot stay in use if it is one that was replaced.
bool pack_switch_follow_copy(App *app, bool wait, Error *error)
{
    PackChoice *choice = &app->screens.packs;
    const PackCopy *copy = pack_reload_take_copy(&app->reload, wait);
    if (!copy) {
        return true;
    }
    choice->is_copying = false;
    choice->is_installed = notices_answer_unless(&app->notices, copy->ok, &copy->error);
    choice->dropped = copy->ok ? copy->installed : copy->from;
    const char *in_use = app->resources.assets.pack.folder.text;
    const bool is_gone =
        *in_use && (!file_is_there(in_use) || (copy->ok && is_same_place(in_use, copy->installed.text)));
    return !is_gone || pack_switch_and_play(app, choice->dropped.text, error);
}

// Of packs that match a name equally well, the one in use stays. Returns whether any matches.
static bool find_pack(const App *app, Name name, FilePath *folder)
{
    const Pack *in_use = &app->resources.assets.pack;
    const PackMatch match = in_use->content ? pack_match(name, in_use->folder.text) : PACK_MATCH_NONE;
    *folder = (FilePath){""};
    if (!name.text[0] ||
        (packs_find(app->profile.folder.text, name, folder) && pack_match(name, folder->text) > match)) {
        return true;
    }
    *folder = in_use->folder;
    return match != PACK_MATCH_NONE;
}

void pack_switch_for_replay(App *app, Name *name)
{
    const Pack *in_use = &app->resources.assets.pack;
    FilePath folder;
    Pack pack;
    bool found = find_pack(app, *name, &folder);
    if (found && strcmp(folder.text, in_use->folder.text) != 0) {
        found = read_pack(app, folder.text, &pack);
        if (found) {
            use_pack(app, &pack);
        }
    }
    if (found) {
        *name = in_use->name;
    } else {
        notices_post(&app->notices, "%s",
                     WORDS_FILL(app_tr(app, "The pack {1} is missing or faulty, so its pictures and sounds are too."),
                                pack_name_words(*name).text)
                         .text);
    }
}

// Where the run is now: its checkpoint, and the form that a boss is in. A mode cannot begin at a form, and a mission
// is short enough to begin again.
static Start present_place(const Session *session)
{
    const World *world = session->run->world;
    const Content *content = session->run->content;
    const ModeDef *mode = world_mode(world, content);
    Start start = session->launch.start;
    start.stage = mode ? start.stage : content->stages[world->progress.stage].number;
    start.checkpoint = content_declaration(content, KIND_CHECKPOINT, world->progress.checkpoint)->name;
    start.checkpoint = mode && mode->mission ? (Name){""} : start.checkpoint;
    start.boss = start.form = (Name){""};
    for (int32_t i = 0; i < pool_count(world->enemies.pool) && !mode && !start.form.text[0]; i++) {
        const int32_t form = enemy_boss_form(&world->enemies.items[i], content);
        if (form != NOT_FOUND) {
            start_choose_form(&start, content, form);
        }
    }
    return start;
}

// The same form, which may have to be reached from an earlier checkpoint; or failing that the same checkpoint, the
// start of its stage or mode, or the start of the campaign.
static bool start_again(App *app, Start start)
{
    Session *session = &app->session;
    Start choices[] = {start, start, start, start, {.stage = 1, .campaign = true}};
    choices[1].checkpoint = choices[3].checkpoint = (Name){""};
    choices[2].boss = choices[2].form = choices[3].boss = choices[3].form = (Name){""};
    session->launch.mode = session->launch.mode == MODE_AUTOPILOT ? MODE_AUTOPILOT : MODE_PRACTICE;
    session->launch.rival = (Rival){0};
    Error unread;
    for (int32_t i = 0; i < COUNT_OF(choices); i++) {
        session->launch.start = choices[i];
        if (session_launch(session, &app->resources.assets, &unread)) {
            return true;
        }
    }
    return false;
}

static void restart_with(App *app, const Pack *pack)
{
    Session *session = &app->session;
    const Run *run = session->run;
    const LibraryEntry replay = session->recorder.replay;
    const bool was_ranked = run->mode == MODE_RANKED;
    const bool shielded = run->world->ships[0].safe_ticks > LONGER_THAN_ANY_BOMB;
    const Start start = present_place(session);
    Error error;
    if (!app_require(app, session_demonstrate(session, app->resources.assets.own, &error), &error)) {
        return;
    }
    use_pack(app, pack);
    const bool started = !app->failed && start_again(app, start);
    screens_reset(&app->screens, started ? SCREEN_PLAY : SCREEN_TITLE);
    // An hour of editing keeps one replay, its latest, or it would crowd out all the player's practice.
    session->recorder.replay = was_ranked ? session->recorder.replay : replay;
    if (shielded && session->run->mode == MODE_PRACTICE) {
        (void)run_request(session->run, REQUEST_SHIELD_ON);
    }
}

void pack_switch_to_edited(App *app)
{
    const RunMode mode = app->session.run->mode;
    Pack pack;
    if (!read_pack(app, file_path_join("", app->resources.assets.pack.folder.text).text, &pack)) {
        pack_switch_show_faults(app);
    } else if (mode != MODE_DEMONSTRATION && mode != MODE_PLAYBACK) {
        restart_with(app, &pack);
    } else {
        use_pack(app, &pack);
        if (screens_top(&app->screens) == SCREEN_FAULTS) {
            screens_pop(&app->screens);
        }
    }
}
