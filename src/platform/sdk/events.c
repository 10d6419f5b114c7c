// SDL's events as Win32's messages, and the state of the keys that those add up to.
#include "win32.h"

#include "ionwake/engine/text/utf8.h"
#include "ionwake/platform/dx/dinput_keys.h"

#include <names/dinput_keys.h>

// As in a US layout. The runs of digits, letters and function keys are in virtual_key_of.
// clang-format off
static const uint8_t virtual_keys[256] = {
    [DIK_ESCAPE] = VK_ESCAPE,     [DIK_BACK] = VK_BACK,         [DIK_TAB] = VK_TAB,           [DIK_RETURN] = VK_RETURN,
    [DIK_SPACE] = VK_SPACE,       [DIK_CAPITAL] = VK_CAPITAL,   [DIK_NUMLOCK] = VK_NUMLOCK,   [DIK_SCROLL] = VK_SCROLL,
    [DIK_LSHIFT] = VK_LSHIFT,     [DIK_LCONTROL] = VK_LCONTROL, [DIK_LMENU] = VK_LMENU,       [DIK_LWIN] = VK_LWIN,
    [DIK_RSHIFT] = VK_RSHIFT,     [DIK_RCONTROL] = VK_RCONTROL, [DIK_RMENU] = VK_RMENU,       [DIK_RWIN] = VK_RWIN,
    [DIK_LEFT] = VK_LEFT,         [DIK_UP] = VK_UP,             [DIK_RIGHT] = VK_RIGHT,       [DIK_DOWN] = VK_DOWN,
    [DIK_HOME] = VK_HOME,         [DIK_END] = VK_END,           [DIK_PRIOR] = VK_PRIOR,       [DIK_NEXT] = VK_NEXT,
    [DIK_INSERT] = VK_INSERT,     [DIK_DELETE] = VK_DELETE,     [DIK_SYSRQ] = VK_SNAPSHOT,    [DIK_PAUSE] = VK_PAUSE,
    [DIK_APPS] = VK_APPS,         [DIK_F11] = VK_F11,           [DIK_F12] = VK_F12,           [DIK_SLASH] = VK_OEM_2,
    [DIK_MINUS] = VK_OEM_MINUS,   [DIK_EQUALS] = VK_OEM_PLUS,   [DIK_COMMA] = VK_OEM_COMMA,   [DIK_GRAVE] = VK_OEM_3,
    [DIK_PERIOD] = VK_OEM_PERIOD, [DIK_SEMICOLON] = VK_OEM_1,   [DIK_LBRACKET] = VK_OEM_4,    [DIK_RBRACKET] = VK_OEM_6,
    [DIK_BACKSLASH] = VK_OEM_5,   [DIK_APOSTROPHE] = VK_OEM_7,  [DIK_OEM_102] = VK_OEM_102,   [DIK_ADD] = VK_ADD,
    [DIK_SUBTRACT] = VK_SUBTRACT, [DIK_MULTIPLY] = VK_MULTIPLY, [DIK_DECIMAL] = VK_DECIMAL,   [DIK_DIVIDE] = VK_DIVIDE,
    [DIK_NUMPAD0] = VK_NUMPAD0,   [DIK_NUMPAD1] = VK_NUMPAD1,   [DIK_NUMPAD2] = VK_NUMPAD2,   [DIK_NUMPAD3] = VK_NUMPAD3,
    [DIK_NUMPAD4] = VK_NUMPAD4,   [DIK_NUMPAD5] = VK_NUMPAD5,   [DIK_NUMPAD6] = VK_NUMPAD6,   [DIK_NUMPAD7] = VK_NUMPAD7,
    [DIK_NUMPAD8] = VK_NUMPAD8,   [DIK_NUMPAD9] = VK_NUMPAD9,   [DIK_NUMPADENTER] = VK_RETURN,
};
// clang-format on

static const struct {
    Uint8 button, key;
    WPARAM flag;
    UINT pressed, released;
} buttons[] = {
    {SDL_BUTTON_LEFT, VK_LBUTTON, MK_LBUTTON, WM_LBUTTONDOWN, WM_LBUTTONUP},
    {SDL_BUTTON_RIGHT, VK_RBUTTON, MK_RBUTTON, WM_RBUTTONDOWN, WM_RBUTTONUP},
    {SDL_BUTTON_MIDDLE, VK_MBUTTON, MK_MBUTTON, WM_MBUTTONDOWN, WM_MBUTTONUP},
};

static bool held[256]; // by virtual key

static void post(UINT message, WPARAM wparam, LPARAM lparam)
{
    sdk_enqueue(DELIVERY_POSTED, sdk_window.handle, message, wparam, lparam);
}

static void send(UINT message, WPARAM wparam, LPARAM lparam)
{
    sdk_enqueue(DELIVERY_SENT, sdk_window.handle, message, wparam, lparam);
}

// A letter goes by the layout, as on Windows; in a layout that has no Latin letters, by its place.
static int virtual_key_of(const SDL_Keysym *pressed)
{
    const int key = keyboard_key_of(pressed);
    const int place = (int)pressed->scancode;
    if (pressed->sym >= SDLK_a && pressed->sym <= SDLK_z) {
        return 'A' + pressed->sym - SDLK_a;
    }
    if (place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_Z && !virtual_keys[key]) {
        return pressed->sym == SDLK_COMMA ? VK_OEM_COMMA : 'A' + place - SDL_SCANCODE_A; // the French have M elsewhere
    }
    if (key >= DIK_1 && key <= DIK_0) {
        return '0' + (key - DIK_1 + 1) % 10;
    }
    return key >= DIK_F1 && key <= DIK_F10 ? VK_F1 + key - DIK_F1 : virtual_keys[key];
}

static void note_key(const SDL_KeyboardEvent *event)
{
    const bool down = event->state == SDL_PRESSED;
    int key = virtual_key_of(&event->keysym);
    if (key == 0) {
        return;
    }
    held[key] = down;
    if (key >= VK_LSHIFT && key <= VK_RMENU) { // messages do not tell left from right
        const bool either = held[key] || held[key ^ 1];
        key = VK_SHIFT + (key - VK_LSHIFT) / 2;
        held[key] = either;
    }
    const bool system = key == VK_F10 || ((key == VK_MENU || held[VK_MENU]) && !held[VK_CONTROL]);
    // A count of 1, the scan code and its "extended" bit, Alt, whether the key was down, and whether it goes up.
    const DWORD code = keyboard_key_of(&event->keysym);
    const DWORD facts = 1 | (code & 0x7F) << 16 | (code >> 7) << 24 | (DWORD)held[VK_MENU] << 29 |
                        (DWORD)(event->repeat || !down) << 30 | (DWORD)!down << 31;
    post(system ? (down ? WM_SYSKEYDOWN : WM_SYSKEYUP) : (down ? WM_KEYDOWN : WM_KEYUP), (WPARAM)key, (LPARAM)facts);
    if (down && !system && (key == VK_BACK || key == VK_TAB || key == VK_RETURN || key == VK_ESCAPE)) {
        sdk_enqueue(DELIVERY_TYPED, sdk_window.handle, WM_CHAR, (WPARAM)key, (LPARAM)facts); // SDL has no text for them
    }
}

static void note_text(const char *text)
{
    while (*text) {
        const WPARAM unit = sdk_window.kind->wide ? utf8_next(&text) : (uint8_t)*text++;
        sdk_enqueue(DELIVERY_TYPED, sdk_window.handle, WM_CHAR, unit, 1);
    }
}

static WPARAM mouse_flags(void)
{
    WPARAM flags = (held[VK_SHIFT] ? MK_SHIFT : 0U) | (held[VK_CONTROL] ? MK_CONTROL : 0U);
    for (int32_t i = 0; i < COUNT_OF(buttons); i++) {
        flags |= held[buttons[i].key] ? buttons[i].flag : 0;
    }
    return flags;
}

static void note_button(const SDL_MouseButtonEvent *event)
{
    const bool down = event->state == SDL_PRESSED;
    for (int32_t i = 0; i < COUNT_OF(buttons); i++) {
        if (buttons[i].button == event->button) {
            held[buttons[i].key] = down;
            post(down ? buttons[i].pressed : buttons[i].released, mouse_flags(), MAKELPARAM(event->x, event->y));
        }
    }
}

static void note_wheel(const SDL_MouseWheelEvent *event)
{
    POINT pointer = {event->mouseX, event->mouseY};
    ClientToScreen(sdk_window.handle, &pointer);
    if (event->y != 0) {
        post(WM_MOUSEWHEEL, MAKEWPARAM(mouse_flags(), event->y * WHEEL_DELTA), MAKELPARAM(pointer.x, pointer.y));
    }
}

static void note_focus(bool active)
{
    if (active != sdk_window.active) {
        sdk_window.active = active;
        send(WM_ACTIVATEAPP, active, 0);
        send(WM_ACTIVATE, MAKEWPARAM(active ? WA_ACTIVE : WA_INACTIVE, IsIconic(sdk_window.handle)), 0);
        send(active ? WM_SETFOCUS : WM_KILLFOCUS, 0, 0);
    }
}

static void note_size(void)
{
    RECT inside;
    GetClientRect(sdk_window.handle, &inside);
    const bool maximised = SDL_GetWindowFlags(dx_window_handle(sdk_window.handle)) & SDL_WINDOW_MAXIMIZED;
    if (IsIconic(sdk_window.handle)) {
        send(WM_SIZE, SIZE_MINIMIZED, 0);
    } else {
        send(WM_SIZE, maximised ? SIZE_MAXIMIZED : SIZE_RESTORED, MAKELPARAM(inside.right, inside.bottom));
        sdk_window.needs_paint = sdk_window.needs_background = true;
    }
}

static void note_window(const SDL_WindowEvent *event)
{
    switch (event->event) {
    case SDL_WINDOWEVENT_FOCUS_GAINED:
    case SDL_WINDOWEVENT_FOCUS_LOST:
        note_focus(event->event == SDL_WINDOWEVENT_FOCUS_GAINED);
        break;
    case SDL_WINDOWEVENT_SIZE_CHANGED:
    case SDL_WINDOWEVENT_MINIMIZED:
    case SDL_WINDOWEVENT_MAXIMIZED:
    case SDL_WINDOWEVENT_RESTORED:
        note_size();
        break;
    case SDL_WINDOWEVENT_MOVED:
        send(WM_MOVE, 0, MAKELPARAM(event->data1, event->data2));
        break;
    case SDL_WINDOWEVENT_EXPOSED:
        sdk_window.needs_paint = sdk_window.needs_background = true;
        break;
    default:
        break;
    }
}

// SDL calls this as it queues each event, so the dx_ layer's pump still gets them all.
static int SDLCALL watch_event(void *unused, SDL_Event *event)
{
    (void)unused;
    switch (event->type) {
    case SDL_WINDOWEVENT:
        note_window(&event->window);
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        note_key(&event->key);
        break;
    case SDL_TEXTINPUT:
        note_text(event->text.text);
        break;
    case SDL_MOUSEMOTION:
        post(WM_MOUSEMOVE, mouse_flags(), MAKELPARAM(event->motion.x, event->motion.y));
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        note_button(&event->button);
        break;
    case SDL_MOUSEWHEEL:
        note_wheel(&event->wheel);
        break;
    default:
        break;
    }
    return 0;
}

void sdk_events_start(void)
{
    note_size();
    note_focus(dx_window_has_focus(sdk_window.handle));
    SDL_AddEventWatch(watch_event, NULL);
}

void sdk_events_stop(void)
{
    SDL_DelEventWatch(watch_event, NULL);
    memset(held, 0, sizeof held);
}

SHORT GetAsyncKeyState(int key)
{
    sdk_pump();
    return key >= 0 && key < COUNT_OF(held) && held[key] ? INT16_MIN : 0;
}

SHORT GetKeyState(int key)
{
    const SHORT state = GetAsyncKeyState(key);
    const SDL_Keymod lock = key == VK_CAPITAL ? KMOD_CAPS : key == VK_NUMLOCK ? KMOD_NUM : KMOD_NONE;
    return (SHORT)(state | ((SDL_GetModState() & lock) != 0));
}

BOOL GetCursorPos(POINT *on_screen)
{
    sdk_pump();
    SDL_GetMouseState(&on_screen->x, &on_screen->y);
    return ClientToScreen(sdk_window.handle, on_screen);
}
