// The languages that the player has told the system to use.
//
// A locale here is in lower case, with underscores between its parts and no encoding: "en", "pt_br", "zh_hant_tw".
#pragma once

#include "ionwake/engine/text/names.h"

enum { MAX_LOCALES = 16 };

typedef struct LocaleList {
    int32_t count;
    Name items[MAX_LOCALES];
} LocaleList;

// The most wanted first, in gettext's order: each of those in LANGUAGE, then the first that is set of LC_ALL,
// LC_MESSAGES and LANG. If that one is "C" or "POSIX", which ask for no translation, the list is empty. Where none of
// the four is set, as is usual on Windows and macOS, it is the list in the system's own settings.
LocaleList locales_preferred(void);

// From any of the usual spellings, such as "pt_BR.UTF-8", "zh-Hant-TW" or "sr_RS@latin".
Name locale_from_span(const char *text, size_t length);
