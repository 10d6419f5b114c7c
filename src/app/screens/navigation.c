// The table of screens, and the way from a frame's input to the one on top: selection, the pointer, repeating keys.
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
    void (*run)(Ui *ui); // null for play, which has no menu
    int32_t deaf_ticks;  // for which it takes no input
} ScreenDef;

static const ScreenDef SCREENS[SCREEN_COUNT] = {
    [SCREEN_TITLE] = {.run = title_screen},
    [SCREEN_HANGAR] = {.run = hangar_screen},
    [SCREEN_PAUSED] = {.run = paused_screen},
    [SCREEN_RESTART] = {.run = restart_screen},
    [SCREEN_ENDING] = {ending_screen, .deaf_ticks = ENDING_DEAF_TICKS},
    [SCREEN_WON] = {outcome_screen, .deaf_ticks = DEAF_TICKS},
    [SCREEN_LOST] = {outcome_screen, .deaf_ticks = DEAF_TICKS},
    [SCREEN_ONLINE] = {.run = online_screen},
    [SCREEN_JOIN] = {.run = join_screen},
    [SCREEN_RELAY] = {.run = relay_screen},
    [SCREEN_LOBBY] = {.run = lobby_screen},
    [SCREEN_OWN_NAME] = {.run = own_name_screen},
    [SCREEN_PARTED] = {parted_screen, .deaf_ticks = DEAF_TICKS},
    [SCREEN_CHALLENGES] = {.run = challenges_screen},
    [SCREEN_MISSIONS] = {.run = missions_screen},
    [SCREEN_BRIEFING] = {.run = briefing_screen},
    [SCREEN_RESULTS] = {results_screen, .deaf_ticks = DEAF_TICKS},
    [SCREEN_RECORDS] = {.run = records_screen},
    [SCREEN_NAME] = {.run = name_screen},
    [SCREEN_HOW_TO_PLAY] = {.run = guide_screen},
    [SCREEN_CREDITS] = {.run = credits_screen},
    [SCREEN_OPTIONS] = {.run = options_screen},
    [SCREEN_DISPLAY] = {.run = display_screen},
    [SCREEN_COMFORT] = {.run = comfort_screen},
    [SCREEN_KEYS] = {.run = keys_screen},
    [SCREEN_SCORES] = {.run = scores_screen},
    [SCREEN_REPLAYS] = {.run = files_screen},
    [SCREEN_CAMPAIGNS] = {.run = files_screen},
    [SCREEN_FILE] = {.run = file_screen},
    [SCREEN_DROPPED] = {.run = dropped_screen},
    [SCREEN_RESUMING] = {.run = resuming_screen},
    [SCREEN_VIEWER] = {.run = viewer_screen},
    [SCREEN_PRACTICE] = {.run = practice_screen},
    [SCREEN_PACKS] = {.run = packs_screen},
    [SCREEN_INSTALL] = {.run = install_screen},
    [SCREEN_FAULTS] = {.run = faults_screen},
    [SCREEN_CONSOLE] = {.run = console_screen},
};

// `ui` holds the input.
static AppRequest run_screen(ScreenContext context, Ui ui)
{
    Screens *screens = context.screens;
    OpenScreen *top = &screens->stack[screens->depth - 1];
    memset(&screens->menu, 0, SCREENS[top->screen].run ? sizeof(Menu) : offsetof(Menu, items)); // play adds no items
    screens->menu.selected = top->selected;
    screens->menu.scrolled = top->scrolled;
    screens->menu.scroll = top->scroll;
    ui.screens = screens;
    ui.session = context.session;
    ui.profile = context.profile;
    ui.resources = context.resources;
    ui.content = context.resources->assets.content;
    ui.caps = context.caps;
    ui.pack_faults = context.pack_faults;
    ui.menu = &screens->menu;
    ui.opening = !top->has_run;
    top->has_run = true;
    if (SCREENS[top->screen].run) {
        SCREENS[top->screen].run(&ui);
    }
    return ui.request;
}

// Even with no input, a screen may give way to another, or find that its selected item has gone. It is then run again.
const Menu *screens_menu(ScreenContext context)
{
    static const Intents NOTHING = {0};
    Screens *screens = context.screens;
    for (bool settled = false; !settled;) {
        const Screen screen = screens_top(screens);
        run_screen(context, (Ui){.intents = &NOTHING, .text = "", .composition = screens->composition.text});
        OpenScreen *top = &screens->stack[screens->depth - 1];
        if (top->screen == screen && screens->menu.count > 0) {
            top->selected = int_min(top->selected, screens->menu.count - 1);
        }
        settled = top->screen == screen && top->selected == screens->menu.selected;
    }
    return &screens->menu;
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
static int32_t take_pointer(ScreenContext context, const Menu *menu, const Intent *intent, FramePoint pointer, Ui *ui)
{
    Screens *screens = context.screens;
    const bool clicked = intent->pressed & BIT(ACTION_CLICK);
    screens->dragging &= (intent->held & BIT(ACTION_CLICK)) && !clicked;
    const MenuSpot spot =
        view_menu_spot(context.resources->view, pointer, screens->dragging ? screens->dragged : NOT_FOUND);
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

// A stroke along a slider moves it, and any other scrolls the list.
static Grip grip_of(const MenuFinger *finger, ItemKind kind, const Gesture *gesture)
{
    const bool on_slider = kind == ITEM_SLIDER && finger->spot.along > -0.1f;
    if (kind == ITEM_TIMELINE || (on_slider && gesture->tapped)) {
        return GRIP_VALUE;
    }
    if (!gesture->strayed) {
        return GRIP_TAP;
    }
    return on_slider && fabsf(finger->travel.x) > fabsf(finger->travel.y) ? GRIP_VALUE : GRIP_LIST;
}

// Landing selects an item, so that its hint can be read, and lifting chooses it. Returns that item, or NOT_FOUND.
static int32_t take_finger(ScreenContext context, const Menu *menu, const Gesture *gesture, Ui *ui)
{
    const View *view = context.resources->view;
    MenuFinger *finger = &context.screens->finger;
    OpenScreen *top = &context.screens->stack[context.screens->depth - 1];
    if (gesture->landed) {
        *finger = (MenuFinger){GRIP_TAP, .spot = view_menu_spot(view, gesture->origin, NOT_FOUND)};
        top->scrolled = view_menu_scrolls(view);
    }
    const int32_t item = finger->spot.item < menu->count ? finger->spot.item : NOT_FOUND;
    const ItemKind kind = item == NOT_FOUND ? ITEM_BUTTON : menu->items[item].kind;
    finger->travel = (FramePoint){finger->travel.x + gesture->travel.x, finger->travel.y + gesture->travel.y};
    const Grip grip = finger->grip == GRIP_TAP ? grip_of(finger, kind, gesture) : finger->grip;
    finger->grip = ui->intents->menu.held & BIT(ACTION_CLICK) ? grip : GRIP_NONE;
    top->scroll = view_menu_scroll(view) - (grip == GRIP_LIST ? gesture->travel.y : 0);
    if (item == NOT_FOUND || grip == GRIP_NONE) {
        return NOT_FOUND;
    }
    const float along = gesture->strayed ? view_menu_spot(view, gesture->at, item).along : finger->spot.along;
    if (grip == GRIP_VALUE) {
        ui->dragged = true;
        ui->along = fmaxf(0, fminf(along, 1));
    } else if (gesture->tapped && kind == ITEM_CHOICE && along > -0.1f && along < 0.4f) {
        ui->step = -1;
    } else {
        ui->accept |= gesture->tapped;
    }
    return item;
}

static uint64_t repeated(Screens *screens, const Intent *intent)
{
    const bool due = screens->idle_ticks >= REPEAT_DELAY + REPEAT_EVERY * screens->repeats;
    screens->repeats += due;
    return due ? intent->held : 0;
}

AppRequest screens_take_input(ScreenContext context, const Intents *intents, const char *text, FramePoint pointer)
{
    Screens *screens = context.screens;
    const Menu *menu = screens_menu(context);
    OpenScreen *top = &screens->stack[screens->depth - 1];
    if (top->ticks < SCREENS[top->screen].deaf_ticks) {
        return (AppRequest){.kind = ASK_NOTHING};
    }
    const uint64_t pressed = intents->menu.pressed;
    if (pressed || intents->menu.mouse_travel > 0 || (intents->menu.held & BIT(ACTION_CLICK))) {
        screens->idle_ticks = screens->repeats = 0;
    }
    screens->held = intents->menu.held != 0;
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
        const int32_t pointed = intents->menu.by_touch ? take_finger(context, menu, &intents->menu.finger, &ui)
                                                       : take_pointer(context, menu, &intents->menu, pointer, &ui);
        top->selected =
            pointed != NOT_FOUND ? pointed : move_selection(menu, ui.step, step_of(pressed, ACTION_UP, ACTION_DOWN));
        if (top->selected != menu->selected) {
            audio_cue(context.resources->audio, "menu_move");
        }
    }
    return run_screen(context, ui);
}
