#include "app.h"

typedef enum Choice {
    CHOICE_NONE,
    CHOICE_START,
    CHOICE_DIFFICULTY,
    CHOICE_LAUNCH,
    CHOICE_SHIP,
    CHOICE_SECOND_SHIP,
    CHOICE_BACK,
    CHOICE_RESUME,
    CHOICE_RESTART,
    CHOICE_AGAIN,
    CHOICE_CONTINUE,
    CHOICE_TITLE,
    CHOICE_QUIT,
} Choice;

static const char *const LABELS[] = {
    [CHOICE_START] = "Start",      [CHOICE_LAUNCH] = "Launch",     [CHOICE_SECOND_SHIP] = "No second player",
    [CHOICE_BACK] = "Back",        [CHOICE_RESUME] = "Resume",     [CHOICE_RESTART] = "Restart",
    [CHOICE_AGAIN] = "Play again", [CHOICE_CONTINUE] = "Continue", [CHOICE_TITLE] = "Title",
    [CHOICE_QUIT] = "Quit",
};

static const Choice MENUS[SCREEN_COUNT][MENU_MAX_ITEMS] = {
    [SCREEN_TITLE] = {CHOICE_START, CHOICE_DIFFICULTY, CHOICE_QUIT},
    [SCREEN_HANGAR] = {CHOICE_LAUNCH, CHOICE_SHIP, CHOICE_SECOND_SHIP, CHOICE_BACK},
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

static MenuItem item_of(const App *app, Choice choice)
{
    const Content *content = app->studio.content;
    const Launch *launch = &app->launch;
    switch (choice) {
    case CHOICE_DIFFICULTY:
        return (MenuItem){content->difficulties[launch->difficulty].title, .has_choices = true};
    case CHOICE_SHIP:
        return (MenuItem){content->ships[launch->ships[0]].title, .has_choices = true};
    case CHOICE_SECOND_SHIP:
        return launch->ships[1] == NOT_FOUND ? (MenuItem){LABELS[choice], .has_choices = true}
                                             : (MenuItem){content->ships[launch->ships[1]].title, "Player 2: ", true};
    default:
        return (MenuItem){.label = LABELS[choice]};
    }
}

Menu menus_current(const App *app)
{
    Choice choices[MENU_MAX_ITEMS] = {CHOICE_NONE};
    Menu menu = {list_choices(app, choices), .selected = app->selected};
    for (int32_t i = 0; i < menu.count; i++) {
        menu.items[i] = item_of(app, choices[i]);
    }
    const bool second = choices[app->selected] == CHOICE_SECOND_SHIP && app->launch.ships[1] != NOT_FOUND;
    menu.ship = app->launch.ships[second];
    return menu;
}

static int32_t wrapped(int32_t number, int32_t count)
{
    return (number + count) % count;
}

// Left and right work from any line, so that nobody has to find the right one first. Returns whether they did anything.
static bool adjust(App *app, Choice choice, int32_t step)
{
    Launch *launch = &app->launch;
    const int32_t ships = content_count(app->studio.content, KIND_SHIP);
    if (app->screen == SCREEN_TITLE) {
        launch->difficulty = wrapped(launch->difficulty + step, content_count(app->studio.content, KIND_DIFFICULTY));
    } else if (choice == CHOICE_SECOND_SHIP) {
        launch->ships[1] = wrapped(launch->ships[1] - NOT_FOUND + step, ships + 1) + NOT_FOUND;
    } else if (app->screen == SCREEN_HANGAR) {
        launch->ships[0] = wrapped(launch->ships[0] + step, ships);
    }
    return step != 0 && screen_is_before_play(app->screen);
}

// From the title, the player flies the whole campaign, whatever the command line asked for at first.
static void leave_game(App *app)
{
    Options *options = &app->options;
    screens_save_recording(app);
    options->replay = NULL;
    options->given &= ~(BIT(OPTION_PILOT) | BIT(OPTION_STAGE));
    options->start = (Start){options->start.seed, .stage = 1};
    screens_demonstrate(app);
    screens_show(app, SCREEN_TITLE);
}

static void choose(App *app, Choice choice)
{
    Error error;
    audio_cue(app->audio, "menu_accept");
    switch (choice) {
    case CHOICE_START:
    case CHOICE_BACK:
        screens_show(app, choice == CHOICE_START ? SCREEN_HANGAR : SCREEN_TITLE);
        break;
    case CHOICE_DIFFICULTY:
    case CHOICE_SHIP:
    case CHOICE_SECOND_SHIP:
        adjust(app, choice, 1);
        break;
    case CHOICE_CONTINUE:
    case CHOICE_RESUME:
        app->continuing = choice == CHOICE_CONTINUE;
        screens_show(app, SCREEN_PLAY);
        break;
    case CHOICE_TITLE:
        leave_game(app);
        break;
    case CHOICE_QUIT:
        app->quitting = true;
        break;
    case CHOICE_NONE: // the ending has no menu
        screens_show(app, SCREEN_WON);
        break;
    case CHOICE_LAUNCH:
    case CHOICE_RESTART:
    case CHOICE_AGAIN:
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

void menus_handle(App *app, const Intent *intent, FramePoint pointer)
{
    Choice choices[MENU_MAX_ITEMS] = {CHOICE_NONE};
    const int32_t count = int_max(list_choices(app, choices), 1);
    const uint64_t pressed = intent->pressed | intent->stick_pressed;
    const int32_t under = app->screen == SCREEN_ENDING ? 0 : view_menu_item_at(app->studio.view, pointer);
    const bool pointing = under != NOT_FOUND && under < count;
    const bool clicked = pointing && (pressed & BIT(ACTION_CLICK));
    const int32_t selected = clicked || (pointing && intent->mouse_travel > 0)
                                 ? under
                                 : wrapped(app->selected + step_of(pressed, ACTION_UP, ACTION_DOWN), count);
    if (adjust(app, choices[selected], step_of(pressed, ACTION_LEFT, ACTION_RIGHT)) || selected != app->selected) {
        audio_cue(app->audio, "menu_move");
    }
    app->selected = selected;
    const bool leaving = pressed & (BIT(ACTION_PAUSE) | BIT(ACTION_BACK));
    if (clicked || (pressed & BIT(ACTION_ACCEPT))) {
        choose(app, choices[selected]);
    } else if (leaving && (choices[0] == CHOICE_RESUME || choices[0] == CHOICE_NONE)) {
        choose(app, choices[0]);
    } else if (leaving && app->screen == SCREEN_HANGAR) {
        choose(app, CHOICE_BACK);
    }
}
