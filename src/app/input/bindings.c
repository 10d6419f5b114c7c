#include "bindings.h"

#include "ionwake/platform/dx/dinput.h"

#include <stdio.h>
#include <string.h>

// The shared actions that run a command, such as pausing or taking a screenshot.
#define COMMAND_ACTIONS ((BIT(ACTION_ACCEPT) - BIT(FLIGHT_ACTIONS)) & ~BIT(ACTION_JOIN))

// These work the menus whatever the settings say.
static const uint64_t MENU_KEYS[CONTROL_COUNT] = {
    [DX_DIK_UP] = BIT(ACTION_UP),          [DX_DIK_DOWN] = BIT(ACTION_DOWN),
    [DX_DIK_LEFT] = BIT(ACTION_LEFT),      [DX_DIK_RIGHT] = BIT(ACTION_RIGHT),
    [DX_DIK_RETURN] = BIT(ACTION_ACCEPT),  [DX_DIK_NUMPADENTER] = BIT(ACTION_ACCEPT),
    [DX_DIK_ESCAPE] = BIT(ACTION_BACK),    [DX_DIK_BACK] = BIT(ACTION_ERASE),
    [DX_DIK_TAB] = BIT(ACTION_COMPLETE),   [DX_DIK_PRIOR] = BIT(ACTION_PAGE_UP),
    [DX_DIK_NEXT] = BIT(ACTION_PAGE_DOWN), [PAD_CONTROL] = BIT(ACTION_ACCEPT),
    [PAD_CONTROL + 1] = BIT(ACTION_BACK),
};

// Which of this player's actions, and of the shared ones, the settings give the control.
static uint64_t bound_to(const Settings *settings, Control control, int32_t player)
{
    uint64_t actions = 0;
    for (int32_t action = 0; action < ACTION_ACCEPT; action++) {
        const Binding *binding = &settings->bindings[binding_of(player, (Action)action)];
        for (int32_t i = 0; i < binding->count; i++) {
            actions |= binding->controls[i] == control ? BIT(action) : 0;
        }
    }
    return actions;
}

// A command would take the key press from the menu. Keys that only edit text are free where no text is typed.
static uint64_t allowed(Control control, ControlsMode mode)
{
    const uint64_t needed = mode == CONTROLS_TYPING ? UINT64_MAX
                            : mode == CONTROLS_MENU ? ~(BIT(ACTION_ERASE) | BIT(ACTION_COMPLETE))
                                                    : 0;
    return MENU_KEYS[control] & needed ? ~COMMAND_ACTIONS : UINT64_MAX;
}

static void share_out(Asked *asked, uint64_t actions, int32_t player)
{
    const uint64_t own = BIT(FLIGHT_ACTIONS) - 1;
    asked->players[player] |= actions & own;
    asked->players[0] |= actions & COMMAND_ACTIONS;
    asked->players[1] |= actions & BIT(ACTION_JOIN);
}

void bindings_add_key(Asked *asked, const Settings *settings, Control key, ControlsMode mode)
{
    asked->menu |= MENU_KEYS[key];
    asked->players[0] |= key == DX_DIK_ESCAPE ? BIT(ACTION_PAUSE) : 0;
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        const uint64_t actions = bound_to(settings, key, player) & allowed(key, mode) &
                                 (mode == CONTROLS_TYPING ? BIT(ACTION_CONSOLE) : UINT64_MAX);
        const bool fires = actions & BIT(ACTION_FIRE);
        share_out(asked, actions | (fires && player == 1 ? BIT(ACTION_JOIN) : 0), player);
        asked->menu |= MENU_KEYS[key] ? 0 : (actions & DIRECTIONS) | (fires ? BIT(ACTION_ACCEPT) : 0);
    }
}

void bindings_add_pad(Asked *asked, const Settings *settings, Control button, int32_t player, ControlsMode mode)
{
    share_out(asked, bound_to(settings, button, player) & allowed(button, mode), player);
    asked->menu |= MENU_KEYS[button];
}

void bindings_add_mouse(Asked *asked, int32_t button)
{
    static const uint64_t IN_PLAY[] = {BIT(ACTION_FIRE) | BIT(ACTION_CLICK), BIT(ACTION_BOMB), BIT(ACTION_CHARGE),
                                       BIT(ACTION_FOCUS)};
    asked->players[0] |= IN_PLAY[button];
    asked->menu |= button == 0 ? BIT(ACTION_CLICK) : button == 1 ? BIT(ACTION_BACK) : 0;
}

static Cap cap_saying(const char *text)
{
    Cap cap = {0};
    utf8_append(cap.text, sizeof cap.text, INT32_MAX, text);
    return cap;
}

static Cap cap_named(const Phrasebook *phrases, const char *english)
{
    return cap_saying(phrasebook_find(phrases, english));
}

// The system names keys in English. Those that are not listed are the same in any language, as a letter or F1 is.
static Cap cap_of_key(const Phrasebook *phrases, const char *name)
{
    static const char KEYPAD[] = "Keypad ";
    static const char *const NAMES[] = {
        PHRASE("{the key}Space"),      PHRASE("{the key}Return"),      PHRASE("{the key}Escape"),
        PHRASE("{the key}Backspace"),  PHRASE("{the key}Tab"),         PHRASE("{the key}Up"),
        PHRASE("{the key}Down"),       PHRASE("{the key}Left"),        PHRASE("{the key}Right"),
        PHRASE("{the key}Left Shift"), PHRASE("{the key}Right Shift"), PHRASE("{the key}Left Ctrl"),
        PHRASE("{the key}Right Ctrl"), PHRASE("{the key}Left Alt"),    PHRASE("{the key}Right Alt"),
        PHRASE("{the key}CapsLock"),   PHRASE("{the key}Insert"),      PHRASE("{the key}Delete"),
        PHRASE("{the key}Home"),       PHRASE("{the key}End"),         PHRASE("{the key}PageUp"),
        PHRASE("{the key}PageDown"),   PHRASE("{the key}PrintScreen"),
    };
    if (strncmp(name, KEYPAD, strlen(KEYPAD)) == 0) {
        return cap_saying(
            WORDS_FILL(phrasebook_find(phrases, PHRASE("{the key}Keypad {1}")), name + strlen(KEYPAD)).text);
    }
    for (int32_t i = 0; name[1] && i < COUNT_OF(NAMES); i++) {
        if (strcmp(name, phrasebook_find(NULL, NAMES[i])) == 0) {
            return cap_named(phrases, NAMES[i]);
        }
    }
    return cap_saying(name);
}

// A pad's buttons bear the same words in every country.
static Cap cap_of(Control control, const Phrasebook *phrases)
{
    static const char *const PAD[] = {"A", "B", "X", "Y", "LB", "RB", "Back", "Start", "LS", "RS", "LT", "RT"};
    Cap cap = {.on_pad = control >= PAD_CONTROL};
    if (control >= PAD_EXTRA_CONTROL) {
        (void)snprintf(cap.text, sizeof cap.text, "%s", control_name(control) + strlen("pad_"));
    } else if (cap.on_pad) {
        (void)snprintf(cap.text, sizeof cap.text, "%s", PAD[control - PAD_CONTROL]);
    } else if (DX_FAILED(dx_GetKeyNameText(control, cap.text, sizeof cap.text))) {
        (void)snprintf(cap.text, sizeof cap.text, "%s", control_name(control));
    } else {
        cap = cap_of_key(phrases, cap.text);
    }
    return cap;
}

void bindings_put_pad_first(KeyCaps *caps)
{
    for (Caps *own = caps->bindings; own < caps->bindings + BINDING_COUNT; own++) {
        for (int32_t i = 1; i < own->count && !own->items[0].on_pad; i++) {
            const Cap cap = own->items[i];
            own->items[i] = cap.on_pad ? own->items[0] : cap;
            own->items[0] = cap.on_pad ? cap : own->items[0];
        }
    }
}

void bindings_put_mouse_first(KeyCaps *caps, const Phrasebook *phrases)
{
    static const char *const NAMES[FLIGHT_ACTIONS] = {[ACTION_FIRE] = PHRASE("Left click"),
                                                      [ACTION_BOMB] = PHRASE("Right click"),
                                                      [ACTION_CHARGE] = PHRASE("Middle click"),
                                                      [ACTION_FOCUS] = PHRASE("Side button")};
    for (int32_t action = 0; action < FLIGHT_ACTIONS; action++) {
        Caps *own = &caps->bindings[binding_of(0, (Action)action)];
        if (NAMES[action]) {
            own->items[0] = cap_named(phrases, NAMES[action]);
            own->count = int_max(own->count, 1);
        }
    }
}

void bindings_keep_touch(KeyCaps *caps, const Phrasebook *phrases)
{
    for (int32_t action = 0; action < ACTION_ACCEPT; action++) {
        const bool has_button = action >= ACTION_FIRE && action <= ACTION_PAUSE;
        const char *name = action == ACTION_REWIND ? "\xC2\xAB"
                           : action == ACTION_FIRE ? PHRASE("The screen")
                           : has_button            ? action_label((Action)action)
                                                   : NULL;
        if (action != ACTION_JOIN) {
            caps->bindings[binding_of(0, (Action)action)] = name ? (Caps){1, {cap_named(phrases, name)}} : (Caps){0};
        }
    }
}

// This runs in every frame, so only a control that is bound more than once is searched for.
void bindings_caps(const Settings *settings, const Phrasebook *phrases, KeyCaps *caps)
{
    uint16_t uses[CONTROL_COUNT] = {0};
    for (const Binding *binding = settings->bindings; binding < settings->bindings + BINDING_COUNT; binding++) {
        for (int32_t i = 0; i < binding->count; i++) {
            uses[binding->controls[i]]++;
        }
    }
    for (int32_t i = 0; i < BINDING_COUNT; i++) {
        const Binding *binding = &settings->bindings[i];
        Caps *own = &caps->bindings[i];
        for (own->count = 0; own->count < binding->count; own->count++) {
            const Control control = binding->controls[own->count];
            own->items[own->count] = cap_of(control, phrases);
            own->items[own->count].clashes = uses[control] > 1 && settings_clash(settings, i, control) != NOT_FOUND;
        }
    }
}
