// Keys go by their places on a US keyboard, so that a settings file means the same on every layout.
#include "ionwake/platform/dx/dinput_keys.h"
#include "ionwake/storage/settings.h"

// clang-format off
static const char *const NAMES[CONTROL_COUNT] = {
    [DX_DIK_ESCAPE] = "escape",            [DX_DIK_1] = "1",                      [DX_DIK_2] = "2",
    [DX_DIK_3] = "3",                      [DX_DIK_4] = "4",                      [DX_DIK_5] = "5",
    [DX_DIK_6] = "6",                      [DX_DIK_7] = "7",                      [DX_DIK_8] = "8",
    [DX_DIK_9] = "9",                      [DX_DIK_0] = "0",                      [DX_DIK_MINUS] = "minus",
    [DX_DIK_EQUALS] = "equals",            [DX_DIK_BACK] = "backspace",           [DX_DIK_TAB] = "tab",
    [DX_DIK_Q] = "q",                      [DX_DIK_W] = "w",                      [DX_DIK_E] = "e",
    [DX_DIK_R] = "r",                      [DX_DIK_T] = "t",                      [DX_DIK_Y] = "y",
    [DX_DIK_U] = "u",                      [DX_DIK_I] = "i",                      [DX_DIK_O] = "o",
    [DX_DIK_P] = "p",                      [DX_DIK_LBRACKET] = "left_bracket",    [DX_DIK_RBRACKET] = "right_bracket",
    [DX_DIK_RETURN] = "enter",             [DX_DIK_LCONTROL] = "left_ctrl",       [DX_DIK_A] = "a",
    [DX_DIK_S] = "s",                      [DX_DIK_D] = "d",                      [DX_DIK_F] = "f",
    [DX_DIK_G] = "g",                      [DX_DIK_H] = "h",                      [DX_DIK_J] = "j",
    [DX_DIK_K] = "k",                      [DX_DIK_L] = "l",                      [DX_DIK_SEMICOLON] = "semicolon",
    [DX_DIK_APOSTROPHE] = "apostrophe",    [DX_DIK_GRAVE] = "grave",              [DX_DIK_LSHIFT] = "left_shift",
    [DX_DIK_BACKSLASH] = "backslash",      [DX_DIK_Z] = "z",                      [DX_DIK_X] = "x",
    [DX_DIK_C] = "c",                      [DX_DIK_V] = "v",                      [DX_DIK_B] = "b",
    [DX_DIK_N] = "n",                      [DX_DIK_M] = "m",                      [DX_DIK_COMMA] = "comma",
    [DX_DIK_PERIOD] = "period",            [DX_DIK_SLASH] = "slash",              [DX_DIK_RSHIFT] = "right_shift",
    [DX_DIK_MULTIPLY] = "keypad_times",    [DX_DIK_LMENU] = "left_alt",           [DX_DIK_SPACE] = "space",
    [DX_DIK_CAPITAL] = "caps_lock",        [DX_DIK_F1] = "f1",                    [DX_DIK_F2] = "f2",
    [DX_DIK_F3] = "f3",                    [DX_DIK_F4] = "f4",                    [DX_DIK_F5] = "f5",
    [DX_DIK_F6] = "f6",                    [DX_DIK_F7] = "f7",                    [DX_DIK_F8] = "f8",
    [DX_DIK_F9] = "f9",                    [DX_DIK_F10] = "f10",                  [DX_DIK_NUMLOCK] = "num_lock",
    [DX_DIK_SCROLL] = "scroll_lock",       [DX_DIK_NUMPAD7] = "keypad_7",         [DX_DIK_NUMPAD8] = "keypad_8",
    [DX_DIK_NUMPAD9] = "keypad_9",         [DX_DIK_SUBTRACT] = "keypad_minus",    [DX_DIK_NUMPAD4] = "keypad_4",
    [DX_DIK_NUMPAD5] = "keypad_5",         [DX_DIK_NUMPAD6] = "keypad_6",         [DX_DIK_ADD] = "keypad_plus",
    [DX_DIK_NUMPAD1] = "keypad_1",         [DX_DIK_NUMPAD2] = "keypad_2",         [DX_DIK_NUMPAD3] = "keypad_3",
    [DX_DIK_NUMPAD0] = "keypad_0",         [DX_DIK_DECIMAL] = "keypad_period",    [DX_DIK_OEM_102] = "iso_extra",
    [DX_DIK_F11] = "f11",                  [DX_DIK_F12] = "f12",                  [DX_DIK_F13] = "f13",
    [DX_DIK_F14] = "f14",                  [DX_DIK_F15] = "f15",                  [DX_DIK_KANA] = "kana",
    [DX_DIK_ABNT_C1] = "ro",               [DX_DIK_CONVERT] = "convert",          [DX_DIK_NOCONVERT] = "no_convert",
    [DX_DIK_YEN] = "yen",                  [DX_DIK_NUMPADEQUALS] = "keypad_equals",[DX_DIK_NUMPADENTER] = "keypad_enter",
    [DX_DIK_RCONTROL] = "right_ctrl",      [DX_DIK_NUMPADCOMMA] = "keypad_comma", [DX_DIK_DIVIDE] = "keypad_slash",
    [DX_DIK_SYSRQ] = "print_screen",       [DX_DIK_RMENU] = "right_alt",          [DX_DIK_PAUSE] = "pause",
    [DX_DIK_HOME] = "home",                [DX_DIK_UP] = "up",                    [DX_DIK_PRIOR] = "page_up",
    [DX_DIK_LEFT] = "left",                [DX_DIK_RIGHT] = "right",              [DX_DIK_END] = "end",
    [DX_DIK_DOWN] = "down",                [DX_DIK_NEXT] = "page_down",           [DX_DIK_INSERT] = "insert",
    [DX_DIK_DELETE] = "delete",            [DX_DIK_LWIN] = "left_super",          [DX_DIK_RWIN] = "right_super",
    [DX_DIK_APPS] = "menu",
    [PAD_CONTROL] = "pad_a", "pad_b", "pad_x", "pad_y", "pad_lb", "pad_rb", "pad_back", "pad_start", "pad_ls", "pad_rs",
    "pad_lt", "pad_rt", "pad_11", "pad_12", "pad_13", "pad_14", "pad_15", "pad_16", "pad_17", "pad_18", "pad_19",
    "pad_20", "pad_21", "pad_22", "pad_23", "pad_24", "pad_25", "pad_26", "pad_27", "pad_28", "pad_29", "pad_30",
    "pad_31", "pad_32",
};
// clang-format on

const char *control_name(Control control)
{
    return control < CONTROL_COUNT ? NAMES[control] : NULL;
}
