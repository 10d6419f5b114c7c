// The window, its pump, and the rules of keyboard and mouse that are ours and not DirectInput's.
#include "input_fixture_x11.h"
#include "window_internal.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

static DX_IDirectInputDevice8 *acquire(const DX_GUID *guid, const DX_DIDATAFORMAT *format, DX_DWORD level)
{
    DX_IDirectInput8 *input;
    DX_IDirectInputDevice8 *device;
    dx_DirectInput8Create(dx_GetModuleHandle(NULL), 0x800, &DX_IID_IDirectInput8, (void **)&input, NULL);
    assert_int_equal(dx_IDirectInput8_CreateDevice(input, guid, &device, NULL), DX_S_OK);
    assert_int_equal(dx_IDirectInput8_Release(input), 1); // the device keeps it
    assert_int_equal(dx_IDirectInputDevice8_SetDataFormat(device, format), DX_S_OK);
    assert_int_equal(dx_IDirectInputDevice8_SetCooperativeLevel(device, fixture_window(), level), DX_S_OK);
    assert_int_equal(dx_IDirectInputDevice8_Acquire(device), DX_S_OK);
    return device;
}

static DX_IDirectInputDevice8 *acquire_keyboard(DX_DWORD when)
{
    return acquire(&DX_GUID_SysKeyboard, &dx_c_dfDIKeyboard, DX_DISCL_NONEXCLUSIVE | when);
}

static bool key_is_down(DX_IDirectInputDevice8 *keyboard, DX_DWORD key)
{
    uint8_t keys[256];
    assert_int_equal(dx_IDirectInputDevice8_GetDeviceState(keyboard, sizeof keys, keys), DX_S_OK);
    return keys[key] != 0;
}

static bool key_is_named(DX_DWORD key, const char *expected)
{
    char name[32];
    return dx_GetKeyNameText(key, name, sizeof name) == DX_S_OK && strcmp(name, expected) == 0;
}

TEST(losing_focus_is_reported_once_and_spares_background_devices)
{
    DX_IDirectInputDevice8 *foreground = acquire_keyboard(DX_DISCL_FOREGROUND);
    DX_IDirectInputDevice8 *background = acquire_keyboard(DX_DISCL_BACKGROUND);
    fixture_key(DX_DIK_Z, true);
    assert_true(key_is_down(foreground, DX_DIK_Z) && key_is_down(background, DX_DIK_Z));
    fixture_take_messages();
    fixture_focus(false);
    assert_true(fixture_take_messages().focus_lost);
    fixture_key(DX_DIK_Z, false);
    fixture_focus(true);
    assert_true(fixture_take_messages().focus_gained);
    assert_int_equal(dx_IDirectInputDevice8_Poll(foreground), DX_DIERR_INPUTLOST);
    assert_int_equal(dx_IDirectInputDevice8_Poll(foreground), DX_DIERR_NOTACQUIRED);
    assert_false(key_is_down(background, DX_DIK_Z));
    dx_IDirectInputDevice8_Release(foreground);
    dx_IDirectInputDevice8_Release(background);
}

static bool layout_is_german(void)
{
    return key_is_named(DX_DIK_Z, "Y");
}

static bool layout_is_american(void)
{
    return key_is_named(DX_DIK_Z, "Z");
}

TEST(a_german_layout_changes_the_names_of_keys_but_not_their_places)
{
    DX_IDirectInputDevice8 *keyboard = acquire_keyboard(DX_DISCL_FOREGROUND);
    fixture_layout("de");
    fixture_await(layout_is_german);
    assert_true(key_is_named(DX_DIK_Y, "Z"));
    assert_true(key_is_named(DX_DIK_SPACE, "Space"));
    fixture_xdotool("keydown y");
    assert_true(key_is_down(keyboard, DX_DIK_Z));
    assert_false(key_is_down(keyboard, DX_DIK_Y));
    fixture_xdotool("keyup y");
    fixture_layout("us");
    fixture_await(layout_is_american);
    dx_IDirectInputDevice8_Release(keyboard);
}

// X's key codes: 9 is the key marked Esc, and 66 the one marked Caps Lock.
static bool caps_lock_acts_as(const char *layout, DX_DWORD key)
{
    DX_IDirectInputDevice8 *keyboard = acquire_keyboard(DX_DISCL_FOREGROUND);
    fixture_layout(layout);
    fixture_xdotool("keydown 066");
    const bool acts = key_is_down(keyboard, key) && !key_is_down(keyboard, DX_DIK_CAPITAL);
    assert_true(key_is_named(DX_DIK_ESCAPE, "Escape"));
    fixture_layout("us -option ''");
    fixture_xdotool("keyup 066");
    assert_false(key_is_down(keyboard, key)); // though the key now means something else
    dx_IDirectInputDevice8_Release(keyboard);
    return acts;
}

TEST(caps_lock_is_whatever_the_system_has_made_of_it)
{
    assert_true(caps_lock_acts_as("us -option caps:swapescape", DX_DIK_ESCAPE));
    assert_true(caps_lock_acts_as("us -option caps:escape", DX_DIK_ESCAPE));
    assert_true(caps_lock_acts_as("us -option caps:backspace", DX_DIK_BACK));
    assert_true(caps_lock_acts_as("us -option ctrl:nocaps", DX_DIK_LCONTROL));
}

TEST(a_code_that_is_no_key_has_no_name)
{
    char name[4] = "old";
    assert_int_equal(dx_GetKeyNameText(0, name, sizeof name), DX_E_INVALIDARG);
    assert_int_equal(dx_GetKeyNameText(256, name, sizeof name), DX_E_INVALIDARG);
    assert_int_equal(dx_GetKeyNameText(DX_DIK_SPACE, name, sizeof name), DX_E_INVALIDARG);
    assert_string_equal(name, "");
}

TEST(text_arrives_only_while_it_is_asked_for)
{
    fixture_take_messages();
    assert_false(SDL_IsTextInputActive()); // which is what lets an input method take keys
    fixture_xdotool("key a");
    dx_SetTextInput(fixture_window(), true);
    fixture_xdotool("key b shift+c");
    dx_SetTextInput(fixture_window(), false);
    fixture_xdotool("key d");
    const DxMessages messages = fixture_take_messages();
    assert_string_equal(messages.text, "bC");
}

static const char *pasted(const char *clipboard, const char *keys)
{
    static DxMessages messages;
    assert_int_equal(SDL_SetClipboardText(clipboard), 0);
    fixture_take_messages();
    fixture_xdotool("key %s", keys);
    messages = fixture_take_messages();
    return messages.text;
}

TEST(the_paste_keys_type_the_clipboard_as_one_clean_line)
{
    assert_string_equal(pasted("not now", "ctrl+v"), "");
    dx_SetTextInput(fixture_window(), true);
    assert_string_equal(pasted("王鑫 %s", "a ctrl+v b"), "a王鑫 %sb");
    assert_string_equal(pasted("stage 2\n", "shift+Insert"), "stage 2");
    assert_string_equal(pasted("\xEF\xBB\xBF\r\nset\tshake\r\n\r\n\x1B\x7F"
                               "0\r\n",
                               "ctrl+shift+v"),
                        "set shake 0");
    assert_string_equal(pasted("x", "v"), "v");
    fixture_layout("ru");
    assert_string_equal(pasted("Юра", "ctrl+055"), "Юра");
    fixture_layout("us");

    char long_text[3001] = "";
    for (int32_t i = 0; i < 1000; i++) {
        SDL_strlcat(long_text, "鑫", sizeof long_text);
    }
    const size_t kept = strlen(pasted(long_text, "ctrl+v"));
    assert_true(kept > 240 && kept % 3 == 0);
    dx_SetTextInput(fixture_window(), false);
}

TEST(a_pump_ends_after_a_key_that_edits_the_text)
{
    dx_SetTextInput(fixture_window(), true);
    fixture_send("key a b BackSpace c Return d");
    static const char *const expected[] = {"ab", "c", "d"};
    for (int32_t i = 0; i < COUNT_OF(expected); i++) {
        DxMessages messages;
        dx_PumpMessages(&messages);
        assert_string_equal(messages.text, expected[i]);
    }
    dx_SetTextInput(fixture_window(), false);
}

static DxMessages messages_of(SDL_Event event)
{
    DxMessages messages = {0};
    messages_note_event(&messages, &event);
    return messages;
}

TEST(a_composition_lasts_until_its_text_is_typed)
{
    dx_SetTextInput(fixture_window(), true);
    messages_of((SDL_Event){.edit = {.type = SDL_TEXTEDITING, .text = "ni"}});
    DxMessages messages;
    dx_PumpMessages(&messages);
    assert_string_equal(messages.composition, "ni");
    messages = messages_of((SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = "你"}});
    assert_string_equal(messages.text, "你");
    dx_PumpMessages(&messages);
    assert_string_equal(messages.composition, "");
    dx_SetTextInput(fixture_window(), false);
}

TEST(the_pump_reports_dropped_files_and_lost_textures)
{
    const DxMessages drop = messages_of((SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup("/ä.replay")}});
    assert_string_equal(drop.dropped_file, "/ä.replay");
    assert_true(messages_of((SDL_Event){.type = SDL_RENDER_TARGETS_RESET}).targets_lost);
    const DxMessages reset = messages_of((SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
    assert_true(reset.device_lost && !reset.targets_lost && !reset.dropped_file[0]);
}

TEST(the_signals_that_would_end_the_program_ask_to_quit)
{
    const int signals[] = {SIGTERM, SIGINT, SIGHUP, SIGPIPE};
    for (int32_t i = 0; i < COUNT_OF(signals); i++) {
        DxMessages messages;
        dx_PumpMessages(&messages);
        assert_false(messages.quit);
        assert_int_equal(raise(signals[i]), 0);
        dx_PumpMessages(&messages);
        assert_true(messages.quit);
    }
}

TEST(the_pointer_is_found_in_the_windows_pixels)
{
    int32_t x, y;
    fixture_xdotool("mousemove 450 382"); // the 400x300 window is centred on 1280x1024
    assert_true(dx_GetCursorPos(fixture_window(), &x, &y));
    assert_int_equal(x, 10);
    assert_int_equal(y, 20);
    fixture_xdotool("mousemove 5 5");
    assert_false(dx_GetCursorPos(fixture_window(), &x, &y));
    fixture_xdotool("mousemove 640 512");
}

static int32_t pointer_x_after(const char *movement)
{
    int32_t x, y;
    fixture_xdotool("mousemove 640 512 mousemove_relative -- %s", movement);
    return dx_GetCursorPos(fixture_window(), &x, &y) ? x : -1;
}

TEST(a_confined_pointer_stops_at_the_edge_but_not_while_another_window_has_the_focus)
{
    dx_ConfineCursor(fixture_window(), true);
    assert_int_equal(pointer_x_after("500 0"), 399);
    fixture_focus(false);
    assert_int_equal(system("xdotool mousemove 5 5 getmouselocation | grep -q '^x:5 y:5 '"), 0);
    fixture_focus(true);
    assert_int_equal(pointer_x_after("-500 0"), 0);
    dx_ConfineCursor(fixture_window(), false);
    assert_int_equal(pointer_x_after("500 0"), -1);
    fixture_xdotool("mousemove 640 512");
}

TEST(an_exclusive_mouse_holds_the_pointer_until_it_is_let_go_or_lost)
{
    DX_IDirectInputDevice8 *mouse = acquire(&DX_GUID_SysMouse, &dx_c_dfDIMouse, 5);
    assert_true(SDL_GetRelativeMouseMode());
    dx_IDirectInputDevice8_Unacquire(mouse);
    assert_false(SDL_GetRelativeMouseMode());
    dx_IDirectInputDevice8_Acquire(mouse);
    fixture_focus(false);
    assert_false(SDL_GetRelativeMouseMode());
    fixture_focus(true);
    dx_IDirectInputDevice8_Acquire(mouse);
    dx_IDirectInputDevice8_Release(mouse);
    assert_false(SDL_GetRelativeMouseMode());
}

// The rest run before the fixture has a window.

TEST(a_hangup_that_is_ignored_stays_so_and_one_after_the_window_is_not_swallowed)
{
    const DxWindowDesc desc = {.title = "", .width = 100, .height = 100};
    DX_HWND window;
    DxMessages messages;
    SDL_setenv("SDL_VIDEODRIVER", "x11", 1);
    assert_true(signal(SIGHUP, SIG_IGN) != SIG_ERR); // as nohup does
    assert_int_equal(dx_CreateWindow(&desc, &window, NULL), DX_S_OK);
    assert_int_equal(raise(SIGHUP), 0);
    dx_PumpMessages(&messages);
    assert_false(messages.quit);
    dx_DestroyWindow(window);
    assert_true(signal(SIGHUP, SIG_DFL) == SIG_IGN);
    assert_int_equal(dx_CreateWindow(&desc, &window, NULL), DX_S_OK);
    dx_DestroyWindow(window);
    assert_true(signal(SIGHUP, SIG_DFL) == SIG_DFL);
}

TEST(with_no_display_there_is_no_window_unless_a_blind_driver_is_asked_for)
{
    const DxWindowDesc desc = {.title = "", .width = 100, .height = 100};
    DX_HWND window;
    Error error;
    char *display = SDL_strdup(SDL_getenv("DISPLAY"));
    SDL_setenv("DISPLAY", "", 1);
    SDL_setenv("XDG_RUNTIME_DIR", SOURCE_DIR "/tests", 1); // where there is no Wayland socket
    SDL_setenv("WAYLAND_DISPLAY", "none", 1);
    SDL_setenv("SDL_VIDEODRIVER", "", 1);
    assert_int_equal(dx_CreateWindow(&desc, &window, &error), DX_E_FAIL);
    assert_null(window);
    assert_non_null(strstr(error.text, "display"));
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    assert_int_equal(dx_CreateWindow(&desc, &window, &error), DX_S_OK);
    dx_DestroyWindow(window);
    SDL_setenv("DISPLAY", display, 1);
    SDL_free(display);
}

int main(void)
{
    (void)signal(SIGPIPE, SIG_DFL); // whatever started the test may ignore it
    const struct CMUnitTest creation[] = {
        cmocka_unit_test(a_hangup_that_is_ignored_stays_so_and_one_after_the_window_is_not_swallowed),
        cmocka_unit_test(with_no_display_there_is_no_window_unless_a_blind_driver_is_asked_for),
    };
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(losing_focus_is_reported_once_and_spares_background_devices),
        cmocka_unit_test(a_german_layout_changes_the_names_of_keys_but_not_their_places),
        cmocka_unit_test(a_code_that_is_no_key_has_no_name),
        cmocka_unit_test(text_arrives_only_while_it_is_asked_for),
        cmocka_unit_test(a_composition_lasts_until_its_text_is_typed),
        cmocka_unit_test(the_pump_reports_dropped_files_and_lost_textures),
        cmocka_unit_test(the_signals_that_would_end_the_program_ask_to_quit),
        cmocka_unit_test(the_pointer_is_found_in_the_windows_pixels),
        cmocka_unit_test(an_exclusive_mouse_holds_the_pointer_until_it_is_let_go_or_lost),
        cmocka_unit_test(a_confined_pointer_stops_at_the_edge_but_not_while_another_window_has_the_focus),
        cmocka_unit_test(the_paste_keys_type_the_clipboard_as_one_clean_line),
        cmocka_unit_test(a_pump_ends_after_a_key_that_edits_the_text),
        cmocka_unit_test(caps_lock_is_whatever_the_system_has_made_of_it),
    };
    const int failures = cmocka_run_group_tests(creation, NULL, NULL);
    return failures + cmocka_run_group_tests(tests, fixture_open, fixture_close);
}
