#include "app.h"

#include "ionwake/platform/clock.h"
#include "ionwake/storage/replays.h"

enum {
    DEAF_TICKS = 45,         // at the end of a game, so that a last press of fire does not choose something
    ENDING_DEAF_TICKS = 240, // likewise
    DEMONSTRATED_STAGES = 3, // the rest are not given away
};

void screens_show(App *app, Screen screen)
{
    app->screen = screen;
    app->screen_ticks = 0;
    app->selected = 0;
    if (app->audio) {
        audio_hush(app->audio);
    }
}

void screens_save_recording(App *app)
{
    Run *run = &app->run;
    Error error;
    if (app->options.record && !screen_is_before_play(app->screen) && !run->replay_content &&
        !replay_save(app->options.record, &run->replay, run->world, run->content, &error)) {
        app_fail(app, &error);
    }
}

static uint64_t fresh_seed(void)
{
    return hash_scramble((uint64_t)clock_now());
}

static Name name_of(const App *app, ContentKind kind, int32_t index)
{
    return name_from(index == NOT_FOUND ? "" : content_name(app->studio.content, kind, index));
}

void screens_demonstrate(App *app)
{
    const Content *content = app->studio.content;
    const int32_t turn = app->demonstrations++;
    const Start start = {
        fresh_seed(), .stage = 1 + turn % int_min(DEMONSTRATED_STAGES, content_count(content, KIND_STAGE)),
        .players = 1, .ships = {name_of(app, KIND_SHIP, turn % content_count(content, KIND_SHIP))},
        .power = 5,
    };
    Error error;
    if (!run_start(&app->run, content, &start, pilot_create(PILOT_BOT), &error)) {
        app_fail(app, &error);
    }
}

bool screens_begin_game(App *app, Error *error)
{
    const Options *options = &app->options;
    screens_show(app, SCREEN_PLAY);
    if (options->replay) {
        return run_watch(&app->run, options->replay, error);
    }
    Start start = options->start;
    start.campaign = !option_given(options, OPTION_STAGE);
    start.seed = option_given(options, OPTION_SEED) ? start.seed : fresh_seed();
    start.difficulty = name_of(app, KIND_DIFFICULTY, app->launch.difficulty);
    start.players = app->launch.ships[1] == NOT_FOUND ? 1 : 2;
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        start.ships[player] = name_of(app, KIND_SHIP, app->launch.ships[player]);
    }
    if (app->controls) {
        controls_seat(app->controls, start.players);
    }
    Pilot *pilot = option_given(options, OPTION_PILOT) ? pilot_create(options->pilot) : NULL;
    return run_start(&app->run, app->studio.content, &start, pilot, error);
}

// Until there is a second player, their directions steer the first, who may well prefer them to the arrows.
static void take_helms(App *app, const Intents *intents, FramePoint pointer)
{
    Intent first = intents->players[0];
    const Intent *second = &intents->players[1];
    if (app->run.world->ships[1].state == SHIP_ABSENT) {
        first.held |= second->held & DIRECTIONS;
        first.pressed |= second->pressed & DIRECTIONS;
    }
    helm_listen(&app->helms[0], &first, view_field_point(app->studio.view, pointer));
    helm_listen(&app->helms[1], second, (FramePoint){0});
}

static bool is_deaf(const App *app)
{
    const bool over = app->screen == SCREEN_WON || app->screen == SCREEN_LOST;
    return app->screen_ticks <= (app->screen == SCREEN_ENDING ? ENDING_DEAF_TICKS : over ? DEAF_TICKS : -1);
}

void screens_handle(App *app, const Intents *intents, FramePoint pointer)
{
    const Intent all = intents_merged(intents);
    if (app->screen != SCREEN_PLAY) {
        for (int32_t player = 0; player < MAX_PLAYERS; player++) {
            helm_stand_by(&app->helms[player], &intents->players[player]);
        }
        if (!is_deaf(app)) {
            menus_handle(app, &all, pointer);
        }
    } else if ((all.pressed & BIT(ACTION_PAUSE)) || (all.interrupted && run_is_flown_by_player(&app->run))) {
        screens_show(app, SCREEN_PAUSED);
        audio_cue(app->audio, "pause");
        screens_save_recording(app); // a game that is left paused may never be quit
    } else {
        take_helms(app, intents, pointer);
    }
}
