// The pack in use: choosing it, and taking it up again whenever one of its files is saved.
#include "app.h"

#include <string.h>

enum { LOOK_EVERY = TICKS_PER_SECOND / 4, LONGER_THAN_ANY_BOMB = 60 * TICKS_PER_SECOND };

// On the screen there is no room for the pack's folder.
static void note_fault(void *context, const Error *fault)
{
    Workshop *workshop = context;
    const size_t length = strlen(workshop->reading.text);
    const char *text = fault->text;
    if (strncmp(text, workshop->reading.text, length) == 0 && text[length] != ':') {
        text += length + (text[length] == '/');
    }
    (void)fprintf(stderr, "%s\n", fault->text);
    transcript_add(&workshop->faults, text);
}

static Reporter begin_faults(App *app, const char *folder)
{
    app->workshop.reading = file_path_join("", folder);
    app->workshop.faults.count = 0;
    return (Reporter){note_fault, &app->workshop};
}

static void show_faults(App *app)
{
    if (screens_top(app) == SCREEN_PLAY && app->run.world->progress.phase != PHASE_FAULT) {
        screens_push(app, SCREEN_PAUSED);
    }
    if (screens_top(app) != SCREEN_FAULTS) {
        screens_push(app, SCREEN_FAULTS);
    }
}

void workshop_meet_fault(App *app, const Error *fault)
{
    note_fault(begin_faults(app, app->studio.pack.folder.text).context, fault);
    show_faults(app);
}

static bool has_sounds(const Content *content)
{
    for (int32_t kind = KIND_SOUND; content && kind <= KIND_MUSIC; kind++) {
        for (int32_t i = 0; i < content_count(content, (ContentKind)kind); i++) {
            if (content_declaration(content, (ContentKind)kind, i)->overlay) {
                return true;
            }
        }
    }
    return false;
}

// A pack's sound that will not load costs only the pack's sounds.
bool workshop_open_audio(App *app, Error *error)
{
    const Studio *studio = &app->studio;
    const AudioFolders folders = {studio->folder.text, studio->pack.folder.text, app->keeper.folder.text};
    audio_close(app->audio);
    app->audio = NULL;
    if (has_sounds(studio->pack.content)) {
        app->audio = audio_open(studio->content, &folders, &app->notices, error);
        if (!app->audio) {
            notices_post(&app->notices, "%s", error->text);
        }
    }
    app->audio = app->audio ? app->audio : audio_open(studio->own, &folders, &app->notices, error);
    if (app->audio) {
        audio_set_volumes(app->audio, app_setting(app, SETTING_MUSIC), app_setting(app, SETTING_EFFECTS));
    }
    return app->audio != NULL;
}

static int32_t same_in(const Content *now, const Content *before, ContentKind kind, int32_t index)
{
    return index == NOT_FOUND
               ? NOT_FOUND
               : int_max(0, program_find(&now->program, (int32_t)kind, content_name(before, kind, index)));
}

// The run must not be of the old pack's content.
static void adopt(App *app, const Pack *pack)
{
    const Content *before = app->studio.content;
    Pack old = studio_swap_pack(&app->studio, pack);
    const Content *now = app->studio.content;
    Launch *launch = &app->launch;
    launch->difficulty = app->screens.difficulty = same_in(now, before, KIND_DIFFICULTY, launch->difficulty);
    launch->ships[0] = app->screens.ship = same_in(now, before, KIND_SHIP, launch->ships[0]);
    launch->ships[1] = same_in(now, before, KIND_SHIP, launch->ships[1]);
    launch->form = NOT_FOUND;
    Error error;
    if (app->audio && (has_sounds(old.content) || has_sounds(pack->content)) && !workshop_open_audio(app, &error)) {
        app_fail(app, &error);
    }
    pack_free(&old);
}

static bool load(App *app, Pack *pack, const char *folder, Error *error)
{
    *pack = (Pack){0};
    const uint64_t fingerprint = *folder ? pack_fingerprint(folder) : 0; // first, so that no save can slip between
    const bool ok = !*folder || studio_load_pack(&app->studio, pack, folder, begin_faults(app, folder), error);
    app->workshop.fingerprint = ok ? fingerprint : app->workshop.fingerprint;
    return ok;
}

bool workshop_open(App *app, const char *folder, Error *error)
{
    Pack pack;
    const bool ok = load(app, &pack, folder, error);
    (void)studio_swap_pack(&app->studio, &pack);
    return ok;
}

bool workshop_choose(App *app, const char *folder)
{
    Pack pack;
    Error unread; // it only counts the faults
    if (!startup_finish(app, &unread) || !load(app, &pack, folder, &unread)) {
        show_faults(app);
        return false;
    }
    adopt(app, &pack);
    launch_campaign(&app->launch);
    return true;
}

void workshop_follow(App *app, const Name *name)
{
    Error unread;
    if (strcmp(name->text, app->studio.pack.name.text) == 0 || !startup_finish(app, &unread)) {
        return;
    }
    FilePath folder = {""};
    Pack pack;
    if ((!name->text[0] || packs_find(app->keeper.folder.text, *name, &folder)) &&
        load(app, &pack, folder.text, &unread)) {
        adopt(app, &pack);
    } else {
        notices_post(&app->notices, "%s",
                     WORDS_FILL(app_tr(app, "The pack {1} is missing or faulty, so its pictures and sounds are too."),
                                name->text)
                         .text);
    }
}

// The same checkpoint, or failing that the start of its stage, or of the first.
static void start_again(App *app, Start start)
{
    Launch *launch = &app->launch;
    const Start choices[] = {start, {.stage = start.stage, .campaign = start.campaign}, {.stage = 1, .campaign = true}};
    launch->kind = launch->kind == RUN_AUTOPILOT ? RUN_AUTOPILOT : RUN_PRACTICE;
    Error unread;
    for (int32_t i = 0; i < COUNT_OF(choices); i++) {
        launch->start = choices[i];
        if (games_launch(app, &unread)) {
            return;
        }
    }
}

static void reload(App *app)
{
    Pack pack;
    Error unread;
    if (!load(app, &pack, file_path_join("", app->studio.pack.folder.text).text, &unread)) {
        show_faults(app);
        return;
    }
    const Run *run = &app->run;
    const bool flown = !app->demonstrating && !run->watching;
    Start start = app->launch.start;
    const Shelved replay = app->keeper.replay;
    const bool was_trial = run->replay.label.kind != RUN_RANKED && replay.shelf == SHELF_AUTOMATIC;
    const bool shielded = run->world->ships[0].safe_ticks > LONGER_THAN_ANY_BOMB;
    if (flown) {
        start.stage = run->content->stages[run->world->progress.stage].number;
        start.checkpoint = name_from(content_name(run->content, KIND_CHECKPOINT, run->world->progress.checkpoint));
        games_demonstrate(app);
    } else if (screens_top(app) == SCREEN_FAULTS) {
        screens_pop(app);
    }
    adopt(app, &pack);
    if (flown && !app->failed) {
        start_again(app, start);
        // An hour of editing keeps one replay, its latest, or it would crowd out all the player's games.
        app->keeper.replay = was_trial ? replay : app->keeper.replay;
        app->tempo.favours[0] = REQUEST_SHIELD_ON;
        app->tempo.favour_count = shielded;
    }
}

void workshop_tick(App *app)
{
    Workshop *workshop = &app->workshop;
    if (!app->studio.pack.content || ++workshop->ticks % LOOK_EVERY != 0) {
        return;
    }
    const uint64_t fingerprint = pack_fingerprint(app->studio.pack.folder.text);
    if (fingerprint != workshop->fingerprint) {
        workshop->fingerprint = fingerprint;
        reload(app);
    }
}
