#include "ionwake/platform/unicode.h"

#include "ionwake/engine/text/words.h"

#include <utf8proc.h>

#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#include <windows.h>
#else
#include <SDL.h>
#endif

static FilePath mapped(const char *text, utf8proc_option_t options)
{
    utf8proc_uint8_t *result = NULL;
    (void)utf8proc_map((const utf8proc_uint8_t *)text, (utf8proc_ssize_t)strlen(text), &result, options);
    const FilePath path = file_path_join("", result ? (const char *)result : "");
    free(result);
    return path;
}

FilePath unicode_composed(const char *text)
{
    return mapped(text, UTF8PROC_COMPOSE);
}

FilePath unicode_folded(const char *text)
{
    return mapped(text, (utf8proc_option_t)(UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD));
}

#ifdef _WIN32

bool unicode_from_code_page(int32_t page, const char *bytes, FilePath *text)
{
    wchar_t wide[sizeof text->text];
    return MultiByteToWideChar((UINT)page, MB_ERR_INVALID_CHARS, bytes, -1, wide, COUNT_OF(wide)) > 0 &&
           WideCharToMultiByte(CP_UTF8, 0, wide, -1, text->text, COUNT_OF(text->text), NULL, NULL) > 0;
}

#else

bool unicode_from_code_page(int32_t page, const char *bytes, FilePath *text)
{
    SDL_iconv_t converter = SDL_iconv_open("UTF-8", page == CODE_PAGE_UTF8 ? "UTF-8" : words_format("CP%d", page).text);
    if ((intptr_t)converter == -1) {
        return false;
    }
    char *end = text->text;
    size_t left = strlen(bytes);
    size_t room = sizeof text->text - 1;
    (void)SDL_iconv(converter, &bytes, &left, &end, &room);
    SDL_iconv_close(converter);
    *end = '\0';
    return left == 0;
}

#endif
