// The keyboard: from SDL's keys to DIK_ codes, and from those to names.
#include "input_device.h"

#include "window_internal.h"

// clang-format off
static const SDL_Scancode scancodes[KEY_COUNT] = {
    [DX_DIK_ESCAPE] = SDL_SCANCODE_ESCAPE,                    [DX_DIK_1] = SDL_SCANCODE_1,
    [DX_DIK_2] = SDL_SCANCODE_2,                              [DX_DIK_3] = SDL_SCANCODE_3,
    [DX_DIK_4] = SDL_SCANCODE_4,                              [DX_DIK_5] = SDL_SCANCODE_5,
    [DX_DIK_6] = SDL_SCANCODE_6,                              [DX_DIK_7] = SDL_SCANCODE_7,
    [DX_DIK_8] = SDL_SCANCODE_8,                              [DX_DIK_9] = SDL_SCANCODE_9,
    [DX_DIK_0] = SDL_SCANCODE_0,                              [DX_DIK_MINUS] = SDL_SCANCODE_MINUS,
    [DX_DIK_EQUALS] = SDL_SCANCODE_EQUALS,                    [DX_DIK_BACK] = SDL_SCANCODE_BACKSPACE,
    [DX_DIK_TAB] = SDL_SCANCODE_TAB,                          [DX_DIK_Q] = SDL_SCANCODE_Q,
    [DX_DIK_W] = SDL_SCANCODE_W,                              [DX_DIK_E] = SDL_SCANCODE_E,
    [DX_DIK_R] = SDL_SCANCODE_R,                              [DX_DIK_T] = SDL_SCANCODE_T,
    [DX_DIK_Y] = SDL_SCANCODE_Y,                              [DX_DIK_U] = SDL_SCANCODE_U,
    [DX_DIK_I] = SDL_SCANCODE_I,                              [DX_DIK_O] = SDL_SCANCODE_O,
    [DX_DIK_P] = SDL_SCANCODE_P,                              [DX_DIK_LBRACKET] = SDL_SCANCODE_LEFTBRACKET,
    [DX_DIK_RBRACKET] = SDL_SCANCODE_RIGHTBRACKET,            [DX_DIK_RETURN] = SDL_SCANCODE_RETURN,
    [DX_DIK_LCONTROL] = SDL_SCANCODE_LCTRL,                   [DX_DIK_A] = SDL_SCANCODE_A,
    [DX_DIK_S] = SDL_SCANCODE_S,                              [DX_DIK_D] = SDL_SCANCODE_D,
    [DX_DIK_F] = SDL_SCANCODE_F,                              [DX_DIK_G] = SDL_SCANCODE_G,
    [DX_DIK_H] = SDL_SCANCODE_H,                              [DX_DIK_J] = SDL_SCANCODE_J,
    [DX_DIK_K] = SDL_SCANCODE_K,                              [DX_DIK_L] = SDL_SCANCODE_L,
    [DX_DIK_SEMICOLON] = SDL_SCANCODE_SEMICOLON,              [DX_DIK_APOSTROPHE] = SDL_SCANCODE_APOSTROPHE,
    [DX_DIK_GRAVE] = SDL_SCANCODE_GRAVE,                      [DX_DIK_LSHIFT] = SDL_SCANCODE_LSHIFT,
    [DX_DIK_BACKSLASH] = SDL_SCANCODE_BACKSLASH,              [DX_DIK_Z] = SDL_SCANCODE_Z,
    [DX_DIK_X] = SDL_SCANCODE_X,                              [DX_DIK_C] = SDL_SCANCODE_C,
    [DX_DIK_V] = SDL_SCANCODE_V,                              [DX_DIK_B] = SDL_SCANCODE_B,
    [DX_DIK_N] = SDL_SCANCODE_N,                              [DX_DIK_M] = SDL_SCANCODE_M,
    [DX_DIK_COMMA] = SDL_SCANCODE_COMMA,                      [DX_DIK_PERIOD] = SDL_SCANCODE_PERIOD,
    [DX_DIK_SLASH] = SDL_SCANCODE_SLASH,                      [DX_DIK_RSHIFT] = SDL_SCANCODE_RSHIFT,
    [DX_DIK_MULTIPLY] = SDL_SCANCODE_KP_MULTIPLY,             [DX_DIK_LMENU] = SDL_SCANCODE_LALT,
    [DX_DIK_SPACE] = SDL_SCANCODE_SPACE,                      [DX_DIK_CAPITAL] = SDL_SCANCODE_CAPSLOCK,
    [DX_DIK_F1] = SDL_SCANCODE_F1,                            [DX_DIK_F2] = SDL_SCANCODE_F2,
    [DX_DIK_F3] = SDL_SCANCODE_F3,                            [DX_DIK_F4] = SDL_SCANCODE_F4,
    [DX_DIK_F5] = SDL_SCANCODE_F5,                            [DX_DIK_F6] = SDL_SCANCODE_F6,
    [DX_DIK_F7] = SDL_SCANCODE_F7,                            [DX_DIK_F8] = SDL_SCANCODE_F8,
    [DX_DIK_F9] = SDL_SCANCODE_F9,                            [DX_DIK_F10] = SDL_SCANCODE_F10,
    [DX_DIK_NUMLOCK] = SDL_SCANCODE_NUMLOCKCLEAR,             [DX_DIK_SCROLL] = SDL_SCANCODE_SCROLLLOCK,
    [DX_DIK_NUMPAD7] = SDL_SCANCODE_KP_7,                     [DX_DIK_NUMPAD8] = SDL_SCANCODE_KP_8,
    [DX_DIK_NUMPAD9] = SDL_SCANCODE_KP_9,                     [DX_DIK_SUBTRACT] = SDL_SCANCODE_KP_MINUS,
    [DX_DIK_NUMPAD4] = SDL_SCANCODE_KP_4,                     [DX_DIK_NUMPAD5] = SDL_SCANCODE_KP_5,
    [DX_DIK_NUMPAD6] = SDL_SCANCODE_KP_6,                     [DX_DIK_ADD] = SDL_SCANCODE_KP_PLUS,
    [DX_DIK_NUMPAD1] = SDL_SCANCODE_KP_1,                     [DX_DIK_NUMPAD2] = SDL_SCANCODE_KP_2,
    [DX_DIK_NUMPAD3] = SDL_SCANCODE_KP_3,                     [DX_DIK_NUMPAD0] = SDL_SCANCODE_KP_0,
    [DX_DIK_DECIMAL] = SDL_SCANCODE_KP_PERIOD,                [DX_DIK_OEM_102] = SDL_SCANCODE_NONUSBACKSLASH,
    [DX_DIK_F11] = SDL_SCANCODE_F11,                          [DX_DIK_F12] = SDL_SCANCODE_F12,
    [DX_DIK_F13] = SDL_SCANCODE_F13,                          [DX_DIK_F14] = SDL_SCANCODE_F14,
    [DX_DIK_F15] = SDL_SCANCODE_F15,                          [DX_DIK_KANA] = SDL_SCANCODE_INTERNATIONAL2,
    [DX_DIK_ABNT_C1] = SDL_SCANCODE_INTERNATIONAL1,           [DX_DIK_CONVERT] = SDL_SCANCODE_INTERNATIONAL4,
    [DX_DIK_NOCONVERT] = SDL_SCANCODE_INTERNATIONAL5,         [DX_DIK_YEN] = SDL_SCANCODE_INTERNATIONAL3,
    [DX_DIK_NUMPADEQUALS] = SDL_SCANCODE_KP_EQUALS,           [DX_DIK_NUMPADENTER] = SDL_SCANCODE_KP_ENTER,
    [DX_DIK_RCONTROL] = SDL_SCANCODE_RCTRL,                   [DX_DIK_NUMPADCOMMA] = SDL_SCANCODE_KP_COMMA,
    [DX_DIK_DIVIDE] = SDL_SCANCODE_KP_DIVIDE,                 [DX_DIK_SYSRQ] = SDL_SCANCODE_PRINTSCREEN,
    [DX_DIK_RMENU] = SDL_SCANCODE_RALT,                       [DX_DIK_PAUSE] = SDL_SCANCODE_PAUSE,
    [DX_DIK_HOME] = SDL_SCANCODE_HOME,                        [DX_DIK_UP] = SDL_SCANCODE_UP,
    [DX_DIK_PRIOR] = SDL_SCANCODE_PAGEUP,                     [DX_DIK_LEFT] = SDL_SCANCODE_LEFT,
    [DX_DIK_RIGHT] = SDL_SCANCODE_RIGHT,                      [DX_DIK_END] = SDL_SCANCODE_END,
    [DX_DIK_DOWN] = SDL_SCANCODE_DOWN,                        [DX_DIK_NEXT] = SDL_SCANCODE_PAGEDOWN,
    [DX_DIK_INSERT] = SDL_SCANCODE_INSERT,                    [DX_DIK_DELETE] = SDL_SCANCODE_DELETE,
    [DX_DIK_LWIN] = SDL_SCANCODE_LGUI,                        [DX_DIK_RWIN] = SDL_SCANCODE_RGUI,
    [DX_DIK_APPS] = SDL_SCANCODE_APPLICATION,
};
// clang-format on

// A key that prints a character goes by its place. These go by what the system calls them, because people move them
// about on purpose: Caps Lock in particular is often made an Esc, a Ctrl or a Backspace.
static const struct {
    SDL_Keycode meaning;
    uint8_t key;
} movable_keys[] = {
    {SDLK_ESCAPE, DX_DIK_ESCAPE},  {SDLK_RETURN, DX_DIK_RETURN},    {SDLK_BACKSPACE, DX_DIK_BACK},
    {SDLK_TAB, DX_DIK_TAB},        {SDLK_CAPSLOCK, DX_DIK_CAPITAL}, {SDLK_DELETE, DX_DIK_DELETE},
    {SDLK_LCTRL, DX_DIK_LCONTROL}, {SDLK_RCTRL, DX_DIK_RCONTROL},   {SDLK_LSHIFT, DX_DIK_LSHIFT},
    {SDLK_RSHIFT, DX_DIK_RSHIFT},  {SDLK_LALT, DX_DIK_LMENU},       {SDLK_RALT, DX_DIK_RMENU},
    {SDLK_LGUI, DX_DIK_LWIN},      {SDLK_RGUI, DX_DIK_RWIN},
};

uint8_t keyboard_key_of(const SDL_Keysym *pressed)
{
    for (int32_t i = 0; i < COUNT_OF(movable_keys); i++) {
        if (movable_keys[i].meaning == pressed->sym) {
            return movable_keys[i].key;
        }
    }
    for (int32_t key = 0; key < KEY_COUNT; key++) {
        if (scancodes[key] == pressed->scancode) {
            return (uint8_t)key;
        }
    }
    return 0;
}

void keyboard_list_objects(InputDevice *device)
{
    for (DX_DWORD key = 0; key < KEY_COUNT; key++) {
        if (scancodes[key] != SDL_SCANCODE_UNKNOWN) {
            device_add_object(device, &DX_GUID_Key, DX_DIDFT_PSHBUTTON, key, key);
        }
    }
}

// The state is built from events, because a tap within one frame never shows in SDL's own.
void keyboard_handle_event(InputDevice *device, const SDL_Event *event)
{
    if ((event->type != SDL_KEYDOWN && event->type != SDL_KEYUP) || event->key.repeat) {
        return;
    }
    uint8_t *key = &device->pressed_as[event->key.keysym.scancode];
    if (event->type == SDL_KEYDOWN) {
        *key = keyboard_key_of(&event->key.keysym);
    }
    if (*key != 0) {
        device_set_button(device, *key, event->type == SDL_KEYDOWN, event);
    }
}

static SDL_Keycode meaning_of(DX_DWORD key)
{
    for (int32_t i = 0; i < COUNT_OF(movable_keys); i++) {
        if (movable_keys[i].key == key) {
            return movable_keys[i].meaning;
        }
    }
    return SDL_GetKeyFromScancode(scancodes[key]);
}

DX_HRESULT dx_GetKeyNameText(DX_DWORD key, char *name, size_t size)
{
    if (!name) {
        return DX_E_POINTER;
    }
    SDL_strlcpy(name, "", size);
    if (key >= KEY_COUNT || scancodes[key] == SDL_SCANCODE_UNKNOWN) {
        return DX_E_INVALIDARG;
    }
    const char *text = SDL_GetKeyName(meaning_of(key));
    if (!*text) { // the layout prints nothing there, or there is no window and so no layout
        text = SDL_GetScancodeName(scancodes[key]);
    }
    if (!*text || SDL_strlen(text) >= size) {
        return DX_E_INVALIDARG;
    }
    SDL_strlcpy(name, text, size);
    return DX_S_OK;
}
