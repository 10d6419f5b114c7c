// Win32's window and message loop, with real keys and clicks.
#include "support/test.h"

#include <windows.h>
#include <windowsx.h>

#include <signal.h>
#include <stdbool.h>

static HWND window;
static MSG received[256];
static int received_count;
static bool refuses_to_close;

static LRESULT CALLBACK on_message(HWND to, UINT message, WPARAM wparam, LPARAM lparam)
{
    if (received_count < (int)ARRAYSIZE(received)) {
        received[received_count++] = (MSG){to, message, wparam, .lParam = lparam};
    }
    if (message == WM_DESTROY) {
        PostQuitMessage(7);
    }
    const CREATESTRUCTW *creation = (const CREATESTRUCTW *)lparam; // NOLINT(performance-no-int-to-ptr)
    if (message == WM_CREATE && creation->lpCreateParams) {
        return *(LRESULT *)creation->lpCreateParams;
    }
    return message == WM_CLOSE && refuses_to_close ? 0 : DefWindowProcW(to, message, wparam, lparam);
}

static const MSG *find(UINT message, WPARAM wparam)
{
    for (int i = 0; i < received_count; i++) {
        if (received[i].message == message && received[i].wParam == wparam) {
            return &received[i];
        }
    }
    return NULL;
}

// Runs the loop until the window procedure has had that message; fails after 30 s.
static const MSG *await(UINT wanted, WPARAM wparam, bool translate)
{
    for (const DWORD start = GetTickCount(); !find(wanted, wparam);) {
        assert_true(GetTickCount() - start < 30000);
        MSG message;
        if (PeekMessageW(&message, NULL, 0, 0, PM_REMOVE)) {
            if (translate) {
                TranslateMessage(&message);
            }
            DispatchMessageW(&message);
        } else {
            Sleep(1);
        }
    }
    return find(wanted, wparam);
}

static HWND create(const WCHAR *class_name, LRESULT *answer)
{
    return CreateWindowW(class_name, L"messages", WS_OVERLAPPEDWINDOW, 100, 200, 320, 240, NULL, NULL, NULL, answer);
}

static int open_window(void **state)
{
    (void)state;
    const WNDCLASSEXW kind = {sizeof kind, .lpfnWndProc = on_message, .lpszClassName = L"Test"};
    assert_true(RegisterClassExW(&kind));
    window = create(L"TEST", NULL);
    assert_true(window && received[0].message == WM_NCCREATE && received[1].message == WM_CREATE);
    assert_int_equal(await(WM_SIZE, SIZE_RESTORED, true)->lParam, MAKELPARAM(320, 240));
    await(WM_ACTIVATE, WA_ACTIVE, true);
    await(WM_PAINT, 0, true);
    return 0;
}

static void xdotool(const char *commands)
{
    char command[256];
    wsprintfA(command, "xdotool %s", commands);
    received_count = 0;
    assert_int_equal(system(command), 0);
}

TEST(a_key_gives_its_virtual_code_and_only_when_translated_its_character)
{
    xdotool("key shift+a Return Left");
    assert_int_equal(await(WM_KEYUP, VK_LEFT, true)->lParam, 0xC14B0001);
    assert_int_equal(find(WM_KEYDOWN, 'A')->lParam, 0x001E0001);
    assert_true(find(WM_KEYDOWN, VK_SHIFT) && find(WM_CHAR, 'A') && find(WM_CHAR, '\r'));
    xdotool("key 7 F5 alt+x Escape");
    await(WM_KEYUP, VK_ESCAPE, false);
    assert_true(find(WM_KEYDOWN, '7') && find(WM_KEYDOWN, VK_F5) && find(WM_SYSKEYDOWN, 'X'));
    assert_null(find(WM_CHAR, '7'));
}

TEST(a_held_key_shows_under_its_side_and_under_neither)
{
    xdotool("keydown 105"); // the right Ctrl
    await(WM_KEYDOWN, VK_CONTROL, true);
    assert_true(GetAsyncKeyState(VK_RCONTROL) & GetAsyncKeyState(VK_CONTROL) & 0x8000);
    assert_int_equal(GetAsyncKeyState(VK_LCONTROL) | GetAsyncKeyState(-1) | GetAsyncKeyState(256), 0);
    xdotool("keyup 105 key Num_Lock");
    await(WM_KEYUP, VK_NUMLOCK, true);
    assert_true(GetKeyState(VK_CONTROL) == 0 && GetKeyState(VK_NUMLOCK) == 1);
}

TEST(a_click_gives_its_place_in_the_window)
{
    xdotool("mousemove 130 240 click 3 click 5");
    await(WM_MOUSEWHEEL, MAKEWPARAM(0, -WHEEL_DELTA), true);
    const LPARAM place = find(WM_RBUTTONDOWN, MK_RBUTTON)->lParam;
    assert_true(GET_X_LPARAM(place) == 30 && GET_Y_LPARAM(place) == 40);
    POINT pointer;
    assert_true(GetCursorPos(&pointer) && pointer.x == 130 && pointer.y == 240);
}

TEST(posted_messages_keep_their_order_can_be_filtered_and_come_before_timers_and_quitting)
{
    MSG message;
    assert_int_equal(SetTimer(window, 3, 10, NULL), 3);
    PostQuitMessage(2);
    for (UINT i = 0; i < 3; i++) {
        assert_true(PostMessageW(window, WM_USER + i, 0, 0));
    }
    assert_true(PeekMessageW(&message, NULL, WM_USER + 1, WM_USER + 1, PM_REMOVE) && message.message == WM_USER + 1);
    assert_true(PeekMessageW(&message, window, WM_USER, WM_APP, PM_NOREMOVE) && message.message == WM_USER);
    assert_true(GetMessageW(&message, NULL, WM_USER, WM_APP) && message.message == WM_USER);
    assert_true(GetMessageW(&message, NULL, WM_USER, WM_APP) && message.message == WM_USER + 2);
    assert_true(!GetMessageW(&message, NULL, WM_USER, WM_APP) && message.wParam == 2);
    assert_true(GetMessageW(&message, NULL, WM_TIMER, WM_TIMER) && message.wParam == 3);
    assert_true(KillTimer(window, 3));
    assert_false(KillTimer(window, 3));
}

TEST(what_is_not_covered_fails)
{
    assert_null(create(L"Test", NULL)); // a second window
    assert_null(create(L"BUTTON", NULL));
    assert_int_equal(GetLastError(), ERROR_CANNOT_FIND_WND_CLASS);
    assert_false(UnregisterClassA("test", NULL));
    assert_null(LoadIcon(GetModuleHandleA(NULL), "IDI_GAME"));
    assert_true(IsWindow(window));
}

TEST(a_request_to_close_can_be_refused_and_otherwise_ends_the_loop)
{
    refuses_to_close = true;
    assert_int_equal(raise(SIGTERM), 0);
    await(WM_CLOSE, 0, true);
    assert_true(IsWindow(window));
    refuses_to_close = false;
    assert_int_equal(raise(SIGTERM), 0);
    MSG message;
    while (GetMessageW(&message, NULL, 0, 0)) {
        DispatchMessageW(&message);
    }
    assert_true(message.wParam == 7 && !IsWindow(window));
    assert_int_equal(GetMessageW(&message, window, 0, 0), -1);
    assert_null(create(L"Test", &(LRESULT){-1}));
    assert_true(UnregisterClassA("test", NULL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_gives_its_virtual_code_and_only_when_translated_its_character),
        cmocka_unit_test(a_held_key_shows_under_its_side_and_under_neither),
        cmocka_unit_test(a_click_gives_its_place_in_the_window),
        cmocka_unit_test(posted_messages_keep_their_order_can_be_filtered_and_come_before_timers_and_quitting),
        cmocka_unit_test(what_is_not_covered_fails),
        cmocka_unit_test(a_request_to_close_can_be_refused_and_otherwise_ends_the_loop),
    };
    return cmocka_run_group_tests(tests, open_window, NULL);
}
