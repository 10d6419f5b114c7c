#include "win32.h"

enum { BUTTONS_MASK = 0x0F, ICON_MASK = 0xF0 };
enum { ENTER = SDL_MESSAGEBOX_BUTTON_RETURNKEY_DEFAULT, ESCAPE = SDL_MESSAGEBOX_BUTTON_ESCAPEKEY_DEFAULT };

// The last of each is also the answer if the box is closed.
static const struct {
    int count;
    SDL_MessageBoxButtonData buttons[3];
} choices[BUTTONS_MASK + 1] = {
    [MB_OK] = {1, {{ENTER | ESCAPE, IDOK, "OK"}}},
    [MB_OKCANCEL] = {2, {{ENTER, IDOK, "OK"}, {ESCAPE, IDCANCEL, "Cancel"}}},
    [MB_YESNOCANCEL] = {3, {{ENTER, IDYES, "Yes"}, {0, IDNO, "No"}, {ESCAPE, IDCANCEL, "Cancel"}}},
    [MB_YESNO] = {2, {{ENTER, IDYES, "Yes"}, {0, IDNO, "No"}}},
    [MB_RETRYCANCEL] = {2, {{ENTER, IDRETRY, "Retry"}, {ESCAPE, IDCANCEL, "Cancel"}}},
};

int MessageBoxA(HWND owner, LPCSTR text, LPCSTR caption, UINT type)
{
    const UINT icon = type & ICON_MASK;
    const Uint32 kind = icon == MB_ICONERROR     ? SDL_MESSAGEBOX_ERROR
                        : icon == MB_ICONWARNING ? SDL_MESSAGEBOX_WARNING
                                                 : SDL_MESSAGEBOX_INFORMATION;
    const SDL_MessageBoxData box = {.flags = kind | SDL_MESSAGEBOX_BUTTONS_LEFT_TO_RIGHT,
                                    .window = dx_window_handle(owner),
                                    .title = caption ? caption : "Error",
                                    .message = text ? text : "",
                                    .numbuttons = choices[type & BUTTONS_MASK].count,
                                    .buttons = choices[type & BUTTONS_MASK].buttons};
    int answer;
    if (box.numbuttons == 0 || SDL_ShowMessageBox(&box, &answer) != 0) {
        (void)fprintf(stderr, "%s: %s\n", box.title, box.message);
        return sdk_fail(ERROR_NOT_SUPPORTED);
    }
    return answer > 0 ? answer : box.buttons[box.numbuttons - 1].buttonid;
}

int MessageBoxW(HWND owner, LPCWSTR text, LPCWSTR caption, UINT type)
{
    char *narrow_text = sdk_narrow(text);
    char *narrow_caption = sdk_narrow(caption);
    const int answer = MessageBoxA(owner, narrow_text, caption ? narrow_caption : NULL, type);
    free(narrow_text);
    free(narrow_caption);
    return answer;
}
