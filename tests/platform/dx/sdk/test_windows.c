// What the window does only on Windows.
#include "ionwake/platform/display.h"
#include "support/test.h"
#include "window_internal.h"

#include <windows.h>

// Wine keeps none of the accessibility settings, and a real user's are not a test's to change. So the linker sends the
// layer's calls here. The order is Sticky, Filter and Toggle Keys.
static DWORD flags[3];

static BOOL WINAPI keep_flags(UINT action, UINT size, PVOID settings, UINT write_to_profile)
{
    static const UINT gets[] = {SPI_GETSTICKYKEYS, SPI_GETFILTERKEYS, SPI_GETTOGGLEKEYS};
    static const UINT sets[] = {SPI_SETSTICKYKEYS, SPI_SETFILTERKEYS, SPI_SETTOGGLEKEYS};
    static const UINT sizes[] = {sizeof(STICKYKEYS), sizeof(FILTERKEYS), sizeof(TOGGLEKEYS)};
    STICKYKEYS *common = settings;
    assert_int_equal(write_to_profile, 0);
    for (int32_t i = 0; i < COUNT_OF(flags); i++) {
        if (action == gets[i] || action == sets[i]) {
            assert_true(size == sizes[i] && common->cbSize == size);
            flags[i] = common->dwFlags = action == gets[i] ? flags[i] : common->dwFlags;
        }
    }
    return TRUE;
}

// NOLINTNEXTLINE(bugprone-reserved-identifier)
BOOL(WINAPI *__imp_SystemParametersInfoW)(UINT, UINT, PVOID, UINT) = keep_flags;

// Pumps until the condition holds; fails after 30 s.
#define AWAIT(condition)                                                                                               \
    for (const Uint64 deadline = SDL_GetTicks64() + 30000; dx_PumpMessages(&messages), !(condition); SDL_Delay(5)) {   \
        assert_true(SDL_GetTicks64() < deadline);                                                                      \
    }

static DX_HWND window;
static DxMessages messages;

static int open_window(void **state)
{
    (void)state;
    return DX_FAILED(dx_CreateWindow(&(DxWindowDesc){.title = "", .width = 320, .height = 240}, &window, NULL));
}

static int close_window(void **state)
{
    (void)state;
    dx_DestroyWindow(window);
    return 0;
}

TEST(the_accessibility_shortcuts_are_off_with_the_focus_unless_the_feature_is_in_use)
{
    const DWORD trap = SKF_AVAILABLE | SKF_HOTKEYACTIVE | SKF_CONFIRMHOTKEY;
    const DWORD before[] = {trap, trap | FKF_FILTERKEYSON, TKF_AVAILABLE};
    memcpy(flags, before, sizeof flags);
    AWAIT(messages.has_focus);
    assert_int_equal(flags[0], SKF_AVAILABLE | SKF_CONFIRMHOTKEY);
    assert_true(flags[1] == before[1] && flags[2] == before[2]);
    HWND other = CreateWindowW(L"STATIC", L"", WS_POPUP | WS_VISIBLE, 0, 0, 50, 50, NULL, NULL, NULL, NULL);
    SetForegroundWindow(other);
    AWAIT(!messages.has_focus);
    assert_memory_equal(flags, before, sizeof flags);

    flags[1] = flags[2] = trap; // changed in the control panel meanwhile
    DestroyWindow(other);
    SDL_RaiseWindow(dx_window_handle(window));
    AWAIT(messages.has_focus);
    assert_int_equal((flags[0] | flags[1] | flags[2]) & SKF_HOTKEYACTIVE, 0);
    dx_DestroyWindow(window);
    assert_true(flags[0] == trap && flags[1] == trap && flags[2] == trap);
}

TEST(the_end_of_the_session_asks_to_quit_but_one_that_is_called_off_does_not)
{
    HWND listener = NULL;
    AWAIT((listener = FindWindowW(L"DxSessionListener", NULL)) != NULL);
    assert_true(SendMessageW(listener, WM_QUERYENDSESSION, 0, 0));
    SendMessageW(listener, WM_ENDSESSION, FALSE, 0);
    dx_PumpMessages(&messages);
    assert_false(messages.quit);
    assert_true(SendNotifyMessageW(listener, WM_ENDSESSION, TRUE, 0));
    AWAIT(messages.quit);
}

TEST(at_any_scale_the_software_picture_has_all_the_windows_pixels)
{
    Error error;
    Display *display = display_create(window, RENDERER_SOFTWARE, &error);
    assert_non_null(display);
    AWAIT(messages.has_focus);
    RECT inside;
    assert_true(GetClientRect(GetActiveWindow(), &inside));
    assert_int_equal(display_info(display).width, inside.right);
    assert_int_equal(display_info(display).height, inside.bottom);
    HDC screen = GetDC(NULL);
    assert_near(inside.right, 320 * GetDeviceCaps(screen, LOGPIXELSX) / 96, 1);
    ReleaseDC(NULL, screen);
    display_destroy(display);
}

TEST(the_gpu_is_reached_through_direct3d_11_wherever_that_works)
{
    Error error;
    Display *display = display_create(window, RENDERER_GPU, &error);
    const bool has_it = display && strcmp(display_info(display).renderer, "direct3d11") == 0;
    display_destroy(display);
    for (int i = 0; !has_it && i < SDL_GetNumRenderDrivers(); i++) {
        SDL_RendererInfo info;
        SDL_GetRenderDriverInfo(i, &info);
        if (strcmp(info.name, "direct3d11") == 0) {
            assert_null(SDL_CreateRenderer(dx_window_handle(window), i, 0));
        }
    }
    if (!has_it) {
        skip();
    }
}

#define WITH_WINDOW(test) cmocka_unit_test_setup_teardown(test, open_window, close_window)

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_WINDOW(the_accessibility_shortcuts_are_off_with_the_focus_unless_the_feature_is_in_use),
        WITH_WINDOW(at_any_scale_the_software_picture_has_all_the_windows_pixels),
        WITH_WINDOW(the_gpu_is_reached_through_direct3d_11_wherever_that_works),
        WITH_WINDOW(the_end_of_the_session_asks_to_quit_but_one_that_is_called_off_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
