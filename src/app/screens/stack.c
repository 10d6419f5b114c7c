// The stack of screens, and the way from a frame's input to the one on top.
#include "../commands.h"
#include "ui.h"

#include <math.h>
#include <string.h>

enum {
    DEAF_TICKS = 45,         // at the end of a game, so that a last press of fire does not choose something
    ENDING_DEAF_TICKS = 240, // likewise
    REPEAT_DELAY = 24,       // ticks, before a held key scrubs a timeline or erases text
    REPEAT_EVERY = 3,
};

typedef struct ScreenDef {
    void (*run)(Ui *ui);
    void (*open)(App *app); // may be null
    int32_t deaf_ticks;
} ScreenDef;

static const ScreenDef SCREENS[SCREEN_COUNT] = {
    [SCREEN_TITLE] = {.run = title_screen, title_open},
    [SCREEN_HANGAR] = {.run = hangar_screen},
    [SCREEN_PAUSED] = {.run = paused_screen},
    [SCREEN_ENDING] = {ending_screen, .deaf_ticks = ENDING_DEAF_TICKS},
    [SCREEN_WON] = {outcome_screen, .deaf_ticks = DEAF_TICKS},
    [SCREEN_LOST] = {outcome_screen, .deaf_ticks = DEAF_TICKS},
    [SCREEN_NAME] = {.run = name_screen, name_open},
    [SCREEN_HOW_TO_PLAY] = {.run = guide_screen},
    [SCREEN_CREDITS] = {.run = credits_screen},
    [SCREEN_OPTIONS] = {.run = options_screen},
    [SCREEN_DISPLAY] = {.run = display_screen},
    [SCREEN_COMFORT] = {.run = comfort_screen},
    [SCREEN_KEYS] = {.run = keys_screen},
    [SCREEN_SCORES] = {.run = scores_screen, scores_open},
    [SCREEN_REPLAYS] = {.run = files_screen, files_open},
    [SCREEN_CAMPAIGNS] = {.run = files_screen, files_open},
    [SCREEN_FILE] = {.run = file_screen},
    [SCREEN_VIEWER] = {.run = viewer_screen},
    [SCREEN_PRACTICE] = {.run = practice_screen},
    [SCREEN_PACKS] = {.run = packs_screen, packs_open},
    [SCREEN_FAULTS] = {.run = faults_screen},
    [SCREEN_CONSOLE] = {.run = console_screen, console_greet},
};

static void note_change(App *app)
{
    app->screens.awaited_until = 0;
    app->screens.dragging = false;
    app->screens.held_ticks = 0;
    if (app->audio) {
        audio_hush(app->audio);
    }
}

// Dropped replays alone could pile screens up without end, so the deepest gives way.
void screens_push(App *app, Screen screen)
{
    Screens *screens = &app->screens;
    screens->depth = int_min(screens->depth + 1, SCREENS_DEEPEST);
    screens->stack[screens->depth - 1] = (OpenScreen){.screen = screen};
    note_change(app);
    if (SCREENS[screen].open) {
        SCREENS[screen].open(app);
    }
}

void screens_pop(App *app)
{
    app->screens.depth = int_max(1, app->screens.depth - 1);
    note_change(app);
    if (screens_top(app) == SCREEN_TITLE) {
        title_open(app);
    }
}

void screens_reset(App *app, Screen screen)
{
    app->screens.depth = 0;
    screens_push(app, screen);
}

bool screens_are_typing(const App *app)
{
    return screens_top(app) == SCREEN_NAME || screens_top(app) == SCREEN_CONSOLE;
}

static void run_screen(App *app, Ui ui)
{
    Screens *screens = &app->screens;
    memset(&screens->menu, 0, sizeof screens->menu);
    screens->menu.selected = screens->stack[screens->depth - 1].selected;
    ui.app = app;
    ui.menu = &screens->menu;
    if (SCREENS[screens_top(app)].run) {
        SCREENS[screens_top(app)].run(&ui);
    }
}

const Menu *screens_menu(App *app)
{
    static const Intents NOTHING = {0};
    const Ui ui = {.intents = &NOTHING, .text = "", .composition = app->screens.composition.text};
    OpenScreen *top = &app->screens.stack[app->screens.depth - 1];
    run_screen(app, ui);
    if (top->selected >= app->screens.menu.count && app->screens.menu.count > 0) { // its items have changed
        top->selected = app->screens.menu.count - 1;
        run_screen(app, ui);
    }
    return &app->screens.menu;
}

static int32_t step_of(uint64_t pressed, Action back, Action forth)
{
    return ((pressed & BIT(forth)) != 0) - ((pressed & BIT(back)) != 0);
}

// Up and down go by rows, of which a grid's have several cells.
static int32_t move_selection(const Menu *menu, int32_t across, int32_t down)
{
    const int32_t at = menu->selected;
    if (menu->items[at].kind != ITEM_CELL) {
        return (at + down + menu->count) % menu->count;
    }
    int32_t first = at;
    int32_t end = at;
    while (first > 0 && menu->items[first - 1].kind == ITEM_CELL) {
        first--;
    }
    while (end < menu->count && menu->items[end].kind == ITEM_CELL) {
        end++;
    }
    const int32_t column = (at - first) % menu->columns;
    const int32_t moved = at - column + (column + across + menu->columns) % menu->columns + down * menu->columns;
    return (int_clamp(moved, first - 1, end) + menu->count) % menu->count;
}

// Returns the item that the pointer selects, or NOT_FOUND.
static int32_t take_pointer(App *app, const Menu *menu, const Intent *intent, FramePoint pointer, Ui *ui)
{
    Screens *screens = &app->screens;
    const bool clicked = intent->pressed & BIT(ACTION_CLICK);
    screens->dragging &= (intent->held & BIT(ACTION_CLICK)) && !clicked;
    const MenuSpot spot = view_menu_spot(app->studio.view, pointer, screens->dragging ? screens->dragged : NOT_FOUND);
    if (spot.item == NOT_FOUND || spot.item >= menu->count || !(clicked || intent->mouse_travel > 0)) {
        return NOT_FOUND;
    }
    const ItemKind kind = menu->items[spot.item].kind;
    if (kind == ITEM_SLIDER || kind == ITEM_TIMELINE) {
        screens->dragging |= clicked && spot.along > -0.1f;
        screens->dragged = spot.item;
        ui->dragged = screens->dragging;
        ui->along = fmaxf(0, fminf(spot.along, 1));
    } else if (clicked && kind == ITEM_CHOICE && spot.along >= 0 && spot.along < 0.3f) {
        ui->step = -1;
    } else {
        ui->accept |= clicked;
    }
    return spot.item;
}

static uint64_t repeated(Screens *screens, const Intent *intent)
{
    const bool due = screens->held_ticks >= REPEAT_DELAY + REPEAT_EVERY * screens->repeats;
    screens->repeats += due;
    return due ? intent->held : 0;
}

static void work_menu(App *app, const Intents *intents, const char *text, FramePoint pointer)
{
    Screens *screens = &app->screens;
    OpenScreen *top = &screens->stack[screens->depth - 1];
    const Menu *menu = screens_menu(app);
    const uint64_t pressed = intents->menu.pressed;
    if (pressed || intents->menu.mouse_travel > 0) {
        screens->held_ticks = screens->repeats = 0;
    }
    screens->busy = intents->menu.held != 0;
    const uint64_t again = pressed | repeated(screens, &intents->menu);
    const bool scrubbing = menu->count == 0 || menu->items[menu->selected].kind == ITEM_TIMELINE;
    Ui ui = {
        .accept = pressed & BIT(ACTION_ACCEPT),
        .back = (pressed & BIT(ACTION_BACK)) || (intents->players[0].pressed & BIT(ACTION_PAUSE)),
        .erase = again & BIT(ACTION_ERASE),
        .step = step_of(scrubbing ? again : pressed, ACTION_LEFT, ACTION_RIGHT),
        .intents = intents,
        .text = text,
        .composition = "",
    };
    if (menu->count > 0 && !screens->awaited_until) {
        const int32_t pointed = take_pointer(app, menu, &intents->menu, pointer, &ui);
        top->selected =
            pointed != NOT_FOUND ? pointed : move_selection(menu, ui.step, step_of(pressed, ACTION_UP, ACTION_DOWN));
        if (top->selected != menu->selected) {
            audio_cue(app->audio, "menu_move");
        }
    }
    run_screen(app, ui);
}

// Until there is a second player, their directions steer the first, who may well prefer them to the arrows.
static void listen_to_players(App *app, const Intents *intents, FramePoint pointer)
{
    Intent first = intents->players[0];
    const Intent *second = &intents->players[1];
    if (app->run.world->ships[1].state == SHIP_ABSENT) {
        first.held |= second->held & DIRECTIONS;
        first.pressed |= second->pressed & DIRECTIONS;
    }
    first.pressed |= second->pressed & BIT(ACTION_FIRE) ? 0 : intents->menu.pressed & BIT(ACTION_ACCEPT);
    ship_input_listen(&app->ship_inputs[0], &first, view_field_point(app->studio.view, pointer));
    ship_input_listen(&app->ship_inputs[1], second, (FramePoint){0});
}

void screens_handle(App *app, const Intents *intents, const DxMessages *messages, FramePoint pointer)
{
    Screens *screens = &app->screens;
    const OpenScreen *top = &screens->stack[screens->depth - 1];
    // An input method has the keys from the start of a composition to the frame that ends it.
    const bool composing = screens->composition.text[0] || messages->composition[0];
    screens->composition = words_format("%s", messages->composition);
    const Intents *heard = composing ? &(Intents){0} : intents;
    const uint64_t pressed = screens->awaited_until ? 0 : heard->players[0].pressed;
    const bool interrupted = intents->interrupted && run_is_flown_by_player(&app->run);
    app->held = (heard->players[0].held | pressed) & BIT(ACTION_REWIND);
    const bool commanded = commands_take_pressed(app, (pressed & ~app->held) | (interrupted ? BIT(ACTION_PAUSE) : 0));
    if (screens_top(app) == SCREEN_PLAY) {
        listen_to_players(app, heard, pointer);
        return;
    }
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        ship_input_stand_by(&app->ship_inputs[player], &heard->players[player]);
    }
    if (!commanded && top->ticks >= SCREENS[top->screen].deaf_ticks) {
        work_menu(app, heard, messages->text, pointer);
    }
}
