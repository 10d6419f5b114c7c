#include "input_fixture_x11.h"

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>

#define TITLE "dx input test"

// X's code for the Mute key, which has no DIK_ code here. X keeps events in order, so once it arrives, all before it
// have.
#define MARKER_KEY "121"

static struct {
    DX_HWND window;
    DxMessages messages;
    bool marker_seen, repeat_seen;
} fixture;

static int SDLCALL watch(void *context, SDL_Event *event)
{
    (void)context;
    fixture.marker_seen |= event->type == SDL_KEYUP && event->key.keysym.scancode == SDL_SCANCODE_MUTE;
    fixture.repeat_seen |= event->type == SDL_KEYDOWN && event->key.repeat;
    return 0;
}

static void pump(void)
{
    DxMessages now;
    dx_PumpMessages(&now);
    DxMessages *all = &fixture.messages;
    all->has_focus = now.has_focus;
    all->quit |= now.quit;
    all->focus_lost |= now.focus_lost;
    all->focus_gained |= now.focus_gained;
    all->resized |= now.resized;
    SDL_strlcat(all->text, now.text, sizeof all->text);
}

DxMessages fixture_take_messages(void)
{
    const DxMessages taken = fixture.messages;
    fixture.messages = (DxMessages){.has_focus = taken.has_focus};
    return taken;
}

void fixture_await(bool (*condition)(void))
{
    const Uint64 deadline = SDL_GetTicks64() + 30000;
    for (pump(); !condition(); pump()) {
        assert_true(SDL_GetTicks64() < deadline);
        SDL_Delay(1);
    }
}

static bool marker_seen(void)
{
    return fixture.marker_seen;
}

static bool repeat_seen(void)
{
    return fixture.repeat_seen;
}

static bool has_focus(void)
{
    return fixture.messages.has_focus;
}

static bool lacks_focus(void)
{
    return !fixture.messages.has_focus;
}

static void run(const char *program, const char *arguments, const char *more)
{
    char command[512];
    (void)snprintf(command, sizeof command, "%s %s %s", program, arguments, more);
    assert_int_equal(system(command), 0);
}

void fixture_xdotool(const char *format, ...)
{
    char commands[256];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(commands, sizeof commands, format, arguments);
    va_end(arguments);
    fixture.marker_seen = false;
    run("xdotool", commands, has_focus() ? "key " MARKER_KEY : "");
    if (has_focus()) {
        fixture_await(marker_seen);
    }
}

void fixture_send(const char *commands)
{
    fixture.marker_seen = false;
    run("xdotool", commands, "key " MARKER_KEY);
    for (const Uint64 deadline = SDL_GetTicks64() + 30000; !marker_seen(); SDL_Delay(1)) {
        assert_true(SDL_GetTicks64() < deadline);
        SDL_PumpEvents();
    }
}

void fixture_layout(const char *layout)
{
    run("setxkbmap", layout, "");
    fixture_xdotool("sleep 0");
}

void fixture_focus(bool focused)
{
    if (focused) {
        run("xdotool", "search --name '" TITLE "' windowfocus", "");
        fixture_await(has_focus);
        fixture_xdotool("mousemove 640 512");
    } else { // to the root window, which passes keys to whatever is under the pointer
        run("xdotool", "search --maxdepth 0 --name '' windowfocus", "mousemove 0 0");
        fixture_await(lacks_focus);
    }
}

int fixture_open(void **state)
{
    (void)state;
    SDL_setenv("SDL_VIDEODRIVER", "x11", 1); // never the desktop's own Wayland session
    const DxWindowDesc desc = {.title = TITLE, .width = 400, .height = 300, .min_width = 200, .min_height = 150};
    assert_int_equal(dx_CreateWindow(&desc, &fixture.window, NULL), DX_S_OK);
    SDL_AddEventWatch(watch, NULL);
    fixture_focus(true);
    return 0;
}

int fixture_close(void **state)
{
    (void)state;
    dx_DestroyWindow(fixture.window);
    return 0;
}

DX_HWND fixture_window(void)
{
    return fixture.window;
}

// X's key codes are the PC's scan codes plus 8, as far as the keys of the first PC go.
static uint32_t x_key_code(DX_DWORD key)
{
    switch (key) {
    case DX_DIK_UP:
        return 111;
    case DX_DIK_LEFT:
        return 113;
    case DX_DIK_RIGHT:
        return 114;
    case DX_DIK_DOWN:
        return 116;
    default:
        assert_in_range(key, DX_DIK_ESCAPE, DX_DIK_F12);
        return key + 8;
    }
}

// Three digits, so that xdotool takes them for a code and not for the name of a key.
void fixture_key(DX_DWORD key, bool down)
{
    fixture_xdotool("%s %03u", down ? "keydown" : "keyup", x_key_code(key));
}

void fixture_tap(DX_DWORD key)
{
    fixture_xdotool("key %03u", x_key_code(key));
}

// No marker here: only the last key to go down repeats.
void fixture_hold_until_repeat(DX_DWORD key)
{
    char code[8];
    (void)snprintf(code, sizeof code, "%03u", x_key_code(key));
    fixture.repeat_seen = false;
    run("xdotool", "keydown", code);
    fixture_await(repeat_seen);
}

void fixture_move_mouse(int32_t x, int32_t y)
{
    fixture_xdotool("mousemove_relative -- %d %d", x, y);
}

void fixture_button(int32_t button, bool down)
{
    static const int32_t x_buttons[] = {1, 3, 2, 8};
    fixture_xdotool("%s %d", down ? "mousedown" : "mouseup", x_buttons[button]);
}

void fixture_wheel(int32_t notches)
{
    fixture_xdotool("click --repeat %d --delay 5 %d", abs(notches), notches > 0 ? 4 : 5);
}
