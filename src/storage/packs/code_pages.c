// Explorer writes a zip's names in the code page of its user's language, Finder writes UTF-8, and neither says so.
//
// So each likely page is tried on all the names. The best evidence is the pack's own source, which is UTF-8 and names
// its pictures and sounds: under the right page, the names' characters are found there. Failing that, they should at
// least be letters of the page's script.
#include "listing.h"

#include "ionwake/engine/script/program.h"
#include "ionwake/engine/text/utf8.h"
#include "ionwake/platform/unicode.h"

#include <stdlib.h>

enum { CHARACTERS = 0x10000, KNOWN_WORTH = 200, LETTER_WORTH = 100, NAMES_TRIED = 256 };

typedef struct CodePage {
    int32_t number;
    uint32_t first_letter, last_letter;
} CodePage;

// The first wins a tie. Japanese comes before Chinese, whose page accepts nearly any bytes.
static const CodePage PAGES[] = {
    {932, 0x3041, 0x9FFF}, // Japanese
    {850, 0xC0, 0xFF},     // western Europe
    {936, 0x4E00, 0x9FFF}, // simplified Chinese
    {950, 0x4E00, 0x9FFF}, // traditional Chinese
    {949, 0xAC00, 0xD7A3}, // Korean
    {866, 0x401, 0x45F},   // Cyrillic
    {852, 0xC0, 0x17F},    // central Europe
    {857, 0xC0, 0x17F},    // Turkish
    {737, 0x386, 0x3CE},   // Greek
    {874, 0xE01, 0xE5B},   // Thai
    {437, 0xC0, 0xFF},     // the United States, and what the format specifies
};

static void note_characters(bool *known, const char *text)
{
    while (*text) {
        known[utf8_next(&text) % CHARACTERS] = true;
    }
}

static void note_sources(bool *known, const Archive *zip)
{
    uint64_t allowance = SOURCE_MAX_BYTES;
    for (int32_t i = 0; i < archive_count(zip); i++) {
        const ArchiveEntry entry = archive_entry(zip, i);
        FileData file;
        Error unread; // loading the pack will say
        if (name_has_ending(entry.name, ".wake .ini") && entry.size <= allowance) {
            allowance -= entry.size;
            if (archive_read(zip, i, "", &file, &unread)) {
                note_characters(known, (const char *)file.bytes);
                file_data_free(&file);
            }
        }
    }
}

// The mean worth of the characters beyond ASCII; negative if a name cannot be in this page.
static int32_t likelihood(const Archive *zip, const CodePage *page, const bool *known)
{
    int32_t worth = 0;
    int32_t count = 0;
    for (int32_t i = 0, tried = 0; i < archive_count(zip) && tried < NAMES_TRIED; i++) {
        const ArchiveEntry entry = archive_entry(zip, i);
        FilePath name = {""};
        if (!entry.is_unicode && !unicode_from_code_page(page->number, entry.name, &name)) {
            return -1;
        }
        tried += !entry.is_unicode;
        for (const char *text = name.text; *text;) {
            const uint32_t code = utf8_next(&text);
            if (code >= 0x80) {
                count++;
                worth += KNOWN_WORTH * known[code % CHARACTERS] +
                         LETTER_WORTH * (code >= page->first_letter && code <= page->last_letter);
            }
        }
    }
    return worth / int_max(count, 1);
}

int32_t guess_code_page(const Archive *zip, const char *path)
{
    int32_t plain = 0;
    while (plain < archive_count(zip) && archive_entry(zip, plain).is_unicode) {
        plain++;
    }
    int32_t best = CODE_PAGE_UTF8;
    if (plain == archive_count(zip)) {
        return best;
    }
    bool *known = memory_alloc(CHARACTERS, sizeof *known);
    note_characters(known, folder_name(path).text);
    note_sources(known, zip);
    // Other bytes are seldom UTF-8 by chance, so it loses only to a page under which every character is known.
    int32_t most = likelihood(zip, &(CodePage){CODE_PAGE_UTF8, 0, UINT32_MAX}, known);
    most = most < 0 ? most : int_max(most, KNOWN_WORTH + LETTER_WORTH - 1);
    for (int32_t i = 0; i < COUNT_OF(PAGES); i++) {
        const int32_t worth = likelihood(zip, &PAGES[i], known);
        best = worth > most ? PAGES[i].number : best;
        most = int_max(most, worth);
    }
    free(known);
    return best;
}
