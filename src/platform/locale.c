#include "ionwake/platform/locale.h"

#include "ionwake/engine/text/words.h"

#include <SDL.h>

#include <string.h>

Name locale_from_span(const char *text, size_t length)
{
    const Name spelt = name_from_span(text, length);
    Name locale = {0};
    char *end = locale.text;
    for (const char *at = spelt.text; *at;) {
        if (*at == '.') {
            at += strcspn(at, "@"); // past the encoding
        } else {
            *end++ = (char)(*at == '-' || *at == '@' ? '_' : *at);
            at++;
        }
    }
    return locale;
}

static void add_locale(LocaleList *list, const char *text, size_t length)
{
    if (length > 0 && list->count < MAX_LOCALES) {
        list->items[list->count++] = locale_from_span(text, length);
    }
}

// A copy, since on Windows each call of SDL_getenv overwrites the last one's result.
static Words variable(const char *name)
{
    const char *value = SDL_getenv(name);
    return words_format("%s", value ? value : "");
}

static Words locale_of_messages(void)
{
    static const char *const NAMES[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    Words locale = {""};
    for (int32_t i = 0; i < COUNT_OF(NAMES) && !locale.text[0]; i++) {
        locale = variable(NAMES[i]);
    }
    return locale;
}

static LocaleList locales_of_desktop(void)
{
    LocaleList list = {0};
    SDL_Locale *locales = SDL_GetPreferredLocales();
    for (const SDL_Locale *locale = locales; locale && locale->language; locale++) {
        const Words tag = words_format("%s%s%s", locale->language, locale->country ? "_" : "",
                                       locale->country ? locale->country : "");
        add_locale(&list, tag.text, strlen(tag.text));
    }
    SDL_free(locales);
    return list;
}

// SDL reads the environment too, but puts LANG before LANGUAGE, and never looks at LC_ALL or LC_MESSAGES.
LocaleList locales_preferred(void)
{
    LocaleList list = {0};
    const Words locale = locale_of_messages();
    if (strcmp(locale.text, "C") == 0 || strcmp(locale.text, "POSIX") == 0) {
        return list;
    }
    const Words wanted = words_format("%s:%s", variable("LANGUAGE").text, locale.text);
    for (const char *rest = wanted.text; *rest; rest += strspn(rest, ":")) {
        const size_t length = strcspn(rest, ":");
        add_locale(&list, rest, length);
        rest += length;
    }
    return list.count > 0 ? list : locales_of_desktop();
}
