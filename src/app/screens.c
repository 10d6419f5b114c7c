#include "app.h"

#include "ionwake/platform/clock.h"
#include "ionwake/storage/replays.h"

enum { DEAF_TICKS = 45 }; // at the end of a game, so that a last press of fire does not choose something

typedef enum Choice {
    CHOICE_NONE,
    CHOICE_START,
    CHOICE_DIFFICULTY,
    CHOICE_RESUME,
    CHOICE_RESTART,
    CHOICE_AGAIN,
    CHOICE_CONTINUE,
    CHOICE_TITLE,
    CHOICE_QUIT,
} Choice;

static const char *const LABELS[] = {
    [CHOICE_START] = "Start",      [CHOICE_RESUME] = "Resume",     [CHOICE_RESTART] = "Restart",
    [CHOICE_AGAIN] = "Play again", [CHOICE_CONTINUE] = "Continue", [CHOICE_TITLE] = "Title",
    [CHOICE_QUIT] = "Quit",
};

static const Choice MENUS[][MENU_MAX_ITEMS] = {
    [SCREEN_TITLE] = {CHOICE_START, CHOICE_DIFFICULTY, CHOICE_QUIT},
    [SCREEN_PAUSED] = {CHOICE_RESUME, CHOICE_RESTART, CHOICE_TITLE, CHOICE_QUIT},
    [SCREEN_WON] = {CHOICE_TITLE, CHOICE_AGAIN, CHOICE_QUIT},
    [SCREEN_LOST] = {CHOICE_CONTINUE, CHOICE_AGAIN, CHOICE_TITLE, CHOICE_QUIT},
};

static bool is_offered(const App *app, Choice choice)
{
    switch (choice) {
    case CHOICE_CONTINUE:
        return run_is_flown_by_player(&app->run);
    case CHOICE_RESUME:
        return !run_is_over(&app->run);
    default:
        return choice != CHOICE_NONE;
    }
}

static int32_t list_choices(const App *app, Choice choices[MENU_MAX_ITEMS])
{
    int32_t count = 0;
    for (int32_t i = 0; i < MENU_MAX_ITEMS; i++) {
        if (is_offered(app, MENUS[app->screen][i])) {
            choices[count++] = MENUS[app->screen][i];
        }
    }
    return count;
}

Menu screens_menu(const App *app)
{
    Choice choices[MENU_MAX_ITEMS];
    Menu menu = {list_choices(app, choices), .selected = app->selected};
    for (int32_t i = 0; i < menu.count; i++) {
        const bool difficulty = choices[i] == CHOICE_DIFFICULTY;
        menu.items[i] = (MenuItem){
            difficulty ? app->studio.content->difficulties[app->difficulty].title : LABELS[choices[i]], difficulty};
    }
    return menu;
}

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
    if (app->options.record && app->screen != SCREEN_TITLE && !run->replay_content &&
        !replay_save(app->options.record, &run->replay, run->world, run->content, &error)) {
        app_fail(app, &error);
    }
}

static uint64_t fresh_seed(void)
{
    return hash_scramble((uint64_t)clock_now());
}

void screens_go_to_title(App *app)
{
    const Start demonstration = {fresh_seed(), .stage = 1, .players = 1, .power = 3};
    Error error;
    if (!run_start(&app->run, app->studio.content, &demonstration, pilot_create(PILOT_BOT), &error)) {
        app_fail(app, &error);
    }
    screens_show(app, SCREEN_TITLE);
}

bool screens_begin_game(App *app, Error *error)
{
    const Options *options = &app->options;
    screens_show(app, SCREEN_PLAY);
    if (options->replay) {
        return run_watch(&app->run, options->replay, error);
    }
    Start start = options->start;
    start.campaign = true;
    start.seed = option_given(options, OPTION_SEED) ? start.seed : fresh_seed();
    start.difficulty = name_from(content_name(app->studio.content, KIND_DIFFICULTY, app->difficulty));
    Pilot *pilot = option_given(options, OPTION_PILOT) ? pilot_create(options->pilot) : NULL;
    return run_start(&app->run, app->studio.content, &start, pilot, error);
}

static void change_difficulty(App *app, int32_t step)
{
    const int32_t count = content_count(app->studio.content, KIND_DIFFICULTY);
    app->difficulty = (app->difficulty + count + step) % count;
}

static void choose(App *app, Choice choice)
{
    Error error;
    audio_cue(app->audio, "menu_accept");
    switch (choice) {
    case CHOICE_DIFFICULTY:
        change_difficulty(app, 1);
        break;
    case CHOICE_CONTINUE:
    case CHOICE_RESUME:
        app->continuing = choice == CHOICE_CONTINUE;
        screens_show(app, SCREEN_PLAY);
        break;
    case CHOICE_TITLE:
        screens_save_recording(app);
        app->options.replay = NULL; // from the title, the player flies
        app->options.given &= ~BIT(OPTION_PILOT);
        screens_go_to_title(app);
        break;
    case CHOICE_QUIT:
        app->quitting = true;
        break;
    default:
        if (!screens_begin_game(app, &error)) {
            app_fail(app, &error);
        }
        break;
    }
}

static int32_t step_of(uint64_t pressed, Action back, Action forth)
{
    return ((pressed & BIT(forth)) != 0) - ((pressed & BIT(back)) != 0);
}

static void handle_menu(App *app, const Intent *intent, FramePoint pointer)
{
    Choice choices[MENU_MAX_ITEMS] = {CHOICE_NONE};
    const int32_t count = int_max(list_choices(app, choices), 1);
    const uint64_t pressed = intent->pressed | intent->stick_pressed;
    const int32_t under = view_menu_item_at(app->studio.view, pointer);
    const bool pointing = under != NOT_FOUND && under < count;
    const bool clicked = pointing && (pressed & BIT(ACTION_CLICK));
    const int32_t selected = clicked || (pointing && intent->mouse_travel > 0)
                                 ? under
                                 : (app->selected + count + step_of(pressed, ACTION_UP, ACTION_DOWN)) % count;
    const int32_t sideways = app->screen == SCREEN_TITLE ? step_of(pressed, ACTION_LEFT, ACTION_RIGHT) : 0;
    if (selected != app->selected || sideways != 0) {
        audio_cue(app->audio, "menu_move");
    }
    app->selected = selected;
    change_difficulty(app, sideways);
    if (clicked || (pressed & BIT(ACTION_ACCEPT))) {
        choose(app, choices[selected]);
    } else if ((pressed & (BIT(ACTION_PAUSE) | BIT(ACTION_BACK))) && choices[0] == CHOICE_RESUME) {
        choose(app, CHOICE_RESUME);
    }
}

void screens_handle(App *app, const Intent *intent, FramePoint pointer)
{
    if (app->screen != SCREEN_PLAY) {
        helm_stand_by(&app->helm, intent);
        if ((app->screen != SCREEN_WON && app->screen != SCREEN_LOST) || app->screen_ticks > DEAF_TICKS) {
            handle_menu(app, intent, pointer);
        }
    } else if ((intent->pressed & BIT(ACTION_PAUSE)) || (intent->interrupted && run_is_flown_by_player(&app->run))) {
        screens_show(app, SCREEN_PAUSED);
        audio_cue(app->audio, "pause");
        screens_save_recording(app); // a game that is left paused may never be quit
    } else {
        helm_listen(&app->helm, intent, view_field_point(app->studio.view, pointer));
    }
}
