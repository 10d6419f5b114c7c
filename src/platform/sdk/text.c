// Between UTF-8 and wchar_t, which on every system that builds this holds a whole character; and Windows' printf.
#include "face.h"

#include "ionwake/engine/text/words.h"

#include <stdio.h>

enum { FORMATTED_LIMIT = 1024 }; // with the final 0

static bool is_covered(UINT code_page, const void *from, int length, const void *to, int capacity)
{
    const bool known = code_page == CP_ACP || code_page == CP_OEMCP || code_page == CP_UTF8;
    return (known && from && length != 0 && capacity >= 0 && (to || capacity == 0)) ||
           sdk_fail(ERROR_INVALID_PARAMETER);
}

// Reads the character at *text, which lies before `end`. Returns false if it is malformed.
static bool read_character(const char **text, const char *end, uint32_t *code)
{
    char bytes[5] = "";
    memcpy(bytes, *text, (size_t)(end - *text < 4 ? end - *text : 4));
    const char *after = bytes;
    *code = utf8_next(&after);
    *text += after - bytes;
    return *code != REPLACEMENT_CHARACTER || strncmp(bytes, words_character(*code).text, 3) == 0;
}

int MultiByteToWideChar(UINT code_page, DWORD flags, LPCSTR text, int length, LPWSTR wide, int capacity)
{
    if (!is_covered(code_page, text, length, wide, capacity)) {
        return 0;
    }
    int count = 0;
    for (const char *end = text + (length < 0 ? strlen(text) + 1 : (size_t)length); text < end; count++) {
        const char *first = text;
        uint32_t code;
        const bool well_formed = read_character(&text, end, &code);
        if (!well_formed && code_page != CP_UTF8) { // from a source file that was saved on Windows
            code = (uint8_t)*first;
            text = first + 1;
        } else if (!well_formed && (flags & MB_ERR_INVALID_CHARS)) {
            return sdk_fail(ERROR_NO_UNICODE_TRANSLATION);
        }
        if (capacity > 0) {
            if (count == capacity) {
                return sdk_fail(ERROR_INSUFFICIENT_BUFFER);
            }
            wide[count] = (WCHAR)code;
        }
    }
    return count;
}

int WideCharToMultiByte(UINT code_page, DWORD flags, LPCWSTR wide, int length, LPSTR text, int capacity,
                        LPCSTR substitute, BOOL *substituted)
{
    (void)flags, (void)substitute; // UTF-8 has every character
    if (!is_covered(code_page, wide, length, text, capacity)) {
        return 0;
    }
    if (substituted) {
        *substituted = FALSE;
    }
    int count = 0;
    for (int i = 0; length < 0 ? i == 0 || wide[i - 1] : i < length; i++) {
        const uint32_t code = (uint32_t)wide[i];
        const bool is_character = code < 0xD800 || (code > 0xDFFF && code <= 0x10FFFF);
        const Words bytes = words_character(is_character ? code : REPLACEMENT_CHARACTER);
        const int size = code ? (int)strlen(bytes.text) : 1;
        if (capacity > 0) {
            if (size > capacity - count) {
                return sdk_fail(ERROR_INSUFFICIENT_BUFFER);
            }
            memcpy(text + count, bytes.text, (size_t)size);
        }
        count += size;
    }
    return count;
}

char *sdk_narrow(const WCHAR *wide)
{
    const int size = wide ? WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL) : 0;
    char *text = memory_alloc((size_t)size + 1, 1);
    WideCharToMultiByte(CP_UTF8, 0, wide ? wide : L"", -1, text, size + 1, NULL, NULL);
    return text;
}

WCHAR *sdk_widen(const char *text)
{
    text = text ? text : "";
    const size_t size = strlen(text) + 1;
    WCHAR *wide = memory_alloc(size, sizeof *wide);
    MultiByteToWideChar(CP_ACP, 0, text, -1, wide, (int)size);
    return wide;
}

// One conversion, such as %-8ls.
typedef struct Conversion {
    char flags[16]; // with the width and the precision
    char size;      // 'h', 'l', 'I' for 64 bits, or 0
    char letter;
} Conversion;

// Reads what follows a %.
static Conversion read_conversion(const char **format)
{
    Conversion conversion = {0};
    const size_t length = strspn(*format, "-#0123456789.");
    memcpy(conversion.flags, *format, length < sizeof conversion.flags ? length : 0);
    *format += length;
    if (**format && strchr("hlI", **format)) {
        conversion.size = *(*format)++;
        *format += conversion.size == 'I' && strncmp(*format, "64", 2) == 0 ? 2 : 0;
    }
    conversion.letter = **format;
    *format += **format != '\0';
    return conversion;
}

#pragma GCC diagnostic ignored "-Wformat-nonliteral" // each is made of a Conversion, whose parts are checked

static void convert(char *text, size_t size, Conversion conversion, bool in_wide_text, va_list *arguments)
{
    const char letter = conversion.letter;
    if (letter && strchr("diuxX", letter)) {
        long long number = conversion.size == 'I' ? va_arg(*arguments, long long) : (long long)va_arg(*arguments, int);
        number &= conversion.size == 'I' || letter == 'd' || letter == 'i' ? -1 : (long long)UINT32_MAX;
        (void)snprintf(text, size, words_format("%%%sll%c", conversion.flags, letter).text, number);
    } else if (letter && strchr("sScC", letter)) {
        const bool wide = conversion.size ? conversion.size == 'l' : in_wide_text == (letter >= 'a');
        const bool single = letter == 'c' || letter == 'C';
        const int character = single ? va_arg(*arguments, int) : 0;
        const char one[] = {(char)character, '\0'};
        const WCHAR one_wide[] = {(WCHAR)character, L'\0'};
        const void *given = !single ? va_arg(*arguments, const void *) : wide ? (const void *)one_wide : one;
        char *narrow = wide || !given ? sdk_narrow(given) : text_copy(given);
        (void)snprintf(text, size, words_format("%%%ss", conversion.flags).text, narrow);
        free(narrow);
    } else if (letter == 'p') {
        (void)snprintf(text, size, "%016llX", (unsigned long long)(uintptr_t)va_arg(*arguments, void *));
    } else { // %%, and what Windows does not know either, such as %f
        (void)snprintf(text, size, "%c", letter);
    }
}

static void format_text(char *text, size_t size, const char *format, bool wide, va_list given)
{
    va_list arguments;
    va_copy(arguments, given);
    size_t length = 0;
    while (*format && length + 1 < size) {
        if (*format++ == '%') {
            convert(text + length, size - length, read_conversion(&format), wide, &arguments);
            length += strlen(text + length);
        } else {
            text[length++] = format[-1];
        }
    }
    text[length] = '\0';
    va_end(arguments);
}

int wvsprintfA(LPSTR text, LPCSTR format, va_list arguments)
{
    char made[FORMATTED_LIMIT] = ""; // programs add to a text by making it one of its own arguments
    format_text(made, sizeof made, format, false, arguments);
    memcpy(text, made, strlen(made) + 1);
    return (int)strlen(made);
}

int wvsprintfW(LPWSTR text, LPCWSTR format, va_list arguments)
{
    char made[FORMATTED_LIMIT] = "";
    char *narrow = sdk_narrow(format);
    format_text(made, sizeof made, narrow, true, arguments);
    free(narrow);
    return MultiByteToWideChar(CP_ACP, 0, made, -1, text, FORMATTED_LIMIT) - 1;
}

int wsprintfA(LPSTR text, LPCSTR format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const int length = wvsprintfA(text, format, arguments);
    va_end(arguments);
    return length;
}

int wsprintfW(LPWSTR text, LPCWSTR format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const int length = wvsprintfW(text, format, arguments);
    va_end(arguments);
    return length;
}
