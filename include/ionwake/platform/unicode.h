// File names as different systems spell them.
#pragma once

#include "ionwake/platform/files.h"

enum { CODE_PAGE_UTF8 = 65001 };

// macOS stores "é" as an "e" and an accent, and others as one character. This gives the second spelling (NFC). Like
// the next, it is empty if the text is not UTF-8.
FilePath unicode_composed(const char *text);
// The same, and in one letter case, so that two names which Windows or macOS would take for one are equal.
FilePath unicode_folded(const char *text);
// Turns text in one of Windows' code pages into UTF-8. Fails if that page has no such bytes.
bool unicode_from_code_page(int32_t page, const char *bytes, FilePath *text);
