// The message pump: hands each of SDL's events to the input devices and the sound, and sums them up for the program.
#include "audio_core.h"
#include "input_device.h"
#include "window_internal.h"

#include "ionwake/engine/text/words.h"
#include "ionwake/platform/stop_requests.h"

#include <string.h>

// What an input method is still composing. SDL reports only changes to it.
static char composition[sizeof((DxMessages *)0)->composition];
// With a layout that is not Latin, X also types the letter on the paste key.
static bool paste_key_is_down;

void dx_SetTextInput(DX_HWND window, bool on)
{
    if (!dx_window_handle(window) || on == (bool)SDL_IsTextInputActive()) {
        return;
    }
    composition[0] = '\0';
    if (on) {
        SDL_StartTextInput();
    } else {
        SDL_StopTextInput();
    }
}

static void add_text(DxMessages *messages, const char *text)
{
    utf8_append(messages->text, sizeof messages->text, INT32_MAX, text);
}

static bool is_paste_key(const SDL_Keysym *key)
{
#ifdef __APPLE__
    const int command = KMOD_GUI;
#else
    const int command = KMOD_CTRL;
#endif
    // A layout with no Latin letters, such as the Russian, pastes with the key that is V in America.
    const bool is_v = key->sym == SDLK_v || (key->scancode == SDL_SCANCODE_V && key->sym > SDLK_DELETE);
    return (is_v && (key->mod & command) && !(key->mod & KMOD_ALT)) ||
           (key->sym == SDLK_INSERT && (key->mod & KMOD_SHIFT)) || key->sym == SDLK_PASTE;
}

static bool is_line_break_or_tab(uint32_t code)
{
    return (code >= '\t' && code <= '\r') || code == 0x85 || code == 0x2028 || code == 0x2029;
}

// Line breaks and tabs become one space between the lines, and nothing at either end.
static void paste(DxMessages *messages)
{
    enum { BYTE_ORDER_MARK = 0xFEFF };
    char *clipboard = SDL_GetClipboardText();
    const size_t start = strlen(messages->text);
    bool parted = false;
    for (const char *at = clipboard; at && *at && strlen(messages->text) + 5 < sizeof messages->text;) {
        const char *first = at;
        const uint32_t code = utf8_next(&at);
        char character[8] = "";
        memcpy(character, first, (size_t)(at - first));
        if (is_line_break_or_tab(code)) {
            parted = strlen(messages->text) > start;
        } else if (code != BYTE_ORDER_MARK && utf8_is_plain(character)) {
            add_text(messages, parted ? " " : "");
            add_text(messages, character);
            parted = false;
        }
    }
    SDL_free(clipboard);
}

static bool edits_text(const SDL_Event *event)
{
    static const SDL_Keycode keys[] = {SDLK_BACKSPACE, SDLK_DELETE, SDLK_RETURN, SDLK_KP_ENTER, SDLK_TAB,  SDLK_ESCAPE,
                                       SDLK_UP,        SDLK_DOWN,   SDLK_LEFT,   SDLK_RIGHT,    SDLK_HOME, SDLK_END};
    for (int32_t i = 0; i < COUNT_OF(keys) && event->type == SDL_KEYDOWN && !event->key.repeat; i++) {
        if (event->key.keysym.sym == keys[i]) {
            return true;
        }
    }
    return false;
}

static void note_window_event(DxMessages *messages, Uint8 event)
{
    messages->focus_lost |= event == SDL_WINDOWEVENT_FOCUS_LOST;
    messages->focus_gained |= event == SDL_WINDOWEVENT_FOCUS_GAINED;
    messages->exposed |= event == SDL_WINDOWEVENT_EXPOSED;
    messages->resized |= event == SDL_WINDOWEVENT_SIZE_CHANGED;
}

static void note_drop(DxMessages *messages, char *path)
{
    if (!messages->dropped_file[0] && strlen(path) < sizeof messages->dropped_file) {
        SDL_strlcpy(messages->dropped_file, path, sizeof messages->dropped_file);
    }
    SDL_free(path);
}

void messages_note_event(DxMessages *messages, const SDL_Event *event)
{
    messages->quit |= event->type == SDL_QUIT;
    messages->targets_lost |= event->type == SDL_RENDER_TARGETS_RESET;
    messages->device_lost |= event->type == SDL_RENDER_DEVICE_RESET;
    messages->pad_arrived |= event->type == SDL_JOYDEVICEADDED;
    messages->pad_removed |= event->type == SDL_JOYDEVICEREMOVED;
    switch (event->type) {
    case SDL_WINDOWEVENT:
        note_window_event(messages, event->window.event);
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        paste_key_is_down = event->type == SDL_KEYDOWN && SDL_IsTextInputActive() && is_paste_key(&event->key.keysym);
        if (paste_key_is_down && !event->key.repeat) {
            paste(messages);
        }
        break;
    case SDL_TEXTINPUT:
        add_text(messages, paste_key_is_down ? "" : event->text.text);
        composition[0] = '\0';
        break;
    case SDL_TEXTEDITING:
        SDL_utf8strlcpy(composition, event->edit.text, sizeof composition);
        break;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        touch_note_event(messages, &event->tfinger);
        break;
    case SDL_DROPFILE:
        note_drop(messages, event->drop.file);
        break;
    case SDL_DROPTEXT:
        SDL_free(event->drop.file);
        break;
    default:
        break;
    }
}

void dx_PumpMessages(DxMessages *messages)
{
    DxMessages unread;
    messages = messages ? messages : &unread;
    *messages = (DxMessages){0};
    SDL_Event event;
    SDL_PumpEvents(); // SDL_PollEvent would not pump again while events are left from the last call
    while (SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) == 1) {
        if (touch_made_up(&event)) {
            continue;
        }
        devices_handle_event(&event);
        audio_core_handle_event(&event);
        messages_note_event(messages, &event);
        if ((edits_text(&event) && SDL_IsTextInputActive()) || messages->touch_count == COUNT_OF(messages->touches)) {
            break;
        }
    }
    audio_core_update(messages);
    window_after_pump(messages);
    messages->quit |= stop_request_take();
    SDL_strlcpy(messages->composition, SDL_IsTextInputActive() ? composition : "", sizeof messages->composition);
}
