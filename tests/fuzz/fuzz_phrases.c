// Any bytes are read as a translation. Whatever is accepted can be found again, filled in and put in capitals.
#include "fuzz.h"

#include "ionwake/engine/text/phrasebook.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    Phrasebook book = {.dots_capital_i = size % 2 == 0};
    Error error;
    const bool ok = phrasebook_read(&book, "language.ini", (const char *)bytes, size, &error);
    for (int32_t i = 0; ok && i < book.phrases.count; i++) {
        const Phrase *phrase = &book.phrases.items[i];
        const Words filled = WORDS_FILL(phrase->translation, phrase->english, "%n");
        const char *found = phrasebook_find(&book, phrase->english);
        if ((strcmp(found, phrase->translation) != 0 &&
             strcmp(found, phrasebook_capitals(&book, phrase->translation).text) != 0) ||
            !utf8_is_plain(phrasebook_capitals(&book, filled.text).text)) {
            abort();
        }
    }
    phrasebook_free(&book);
    return 0;
}
