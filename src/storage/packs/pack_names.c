#include "ionwake/storage/pack_names.h"

#include "ionwake/engine/core/hash.h"
#include "ionwake/platform/unicode.h"
#include "ionwake/storage/inventory.h"

#include <stdio.h>
#include <string.h>

// A shared name is "start/HASH", with the hash of the old name. A long name adds the hash of the folder's whole name.
// No folder's name has a slash in it.
enum { HASH_DIGITS = 8, START_BYTES = NAME_MAX_LENGTH - 1 - 2 * HASH_DIGITS };

// As many of its whole characters as fit in `bytes`, without control codes.
static Name start_of(const char *text, int32_t bytes)
{
    Name start = {""};
    utf8_append(start.text, (size_t)bytes + 1, bytes, text);
    return start;
}

static void append_hash(Name *name, const char *separator, const char *text)
{
    const size_t used = strlen(name->text);
    const unsigned hash = (uint32_t)hash_scramble(hash_bytes(text, strlen(text)));
    (void)snprintf(name->text + used, sizeof name->text - used, "%s%08x", separator, hash);
}

// All that a Name can hold of a folder's name.
static Name cut_name(const char *whole)
{
    const Name cut = start_of(whole, NAME_MAX_LENGTH);
    return cut.text[0] ? cut : (Name){"pack"};
}

static Name start_and_old_hash(Name cut)
{
    Name name = start_of(cut.text, START_BYTES);
    append_hash(&name, "/", name_from(cut.text).text);
    return name;
}

static FilePath whole_name(const char *place)
{
    FilePath name = folder_name(place);
    if (file_exists(place)) {
        Inventory inventory;
        Error unread; // loading it will say
        if (inventory_open(&inventory, place, &unread) && inventory.top.text[0]) {
            name = inventory.top;
        } else if (name_has_ending(name.text, ".zip")) {
            *strrchr(name.text, '.') = '\0';
        }
        inventory_close(&inventory);
    }
    return name;
}

static Name stored_name(const char *whole)
{
    Name name = cut_name(whole);
    if (strcmp(name.text, whole) != 0) {
        name = start_and_old_hash(name);
        append_hash(&name, "", whole);
    }
    return name;
}

Name pack_name(const char *place)
{
    return stored_name(whole_name(place).text);
}

Words pack_title(const char *place)
{
    Words title = {""};
    utf8_append(title.text, sizeof title.text, WORDS_SIZE, whole_name(place).text);
    return words_format("%s", unicode_composed(title.text).text);
}

Words pack_name_words(Name name)
{
    const size_t length = strcspn(name.text, "/");
    return words_format("%.*s%s", (int)length, name.text, name.text[length] ? "..." : "");
}

PackMatch pack_match(Name stored, const char *place)
{
    const FilePath whole = whole_name(place);
    if (strcmp(stored.text, stored_name(whole.text).text) == 0) {
        return PACK_MATCH_EXACT;
    }
    const Name old_name = name_from(cut_name(whole.text).text);
    return strcmp(stored.text, old_name.text) == 0 ? PACK_MATCH_OLD_NAME : PACK_MATCH_NONE;
}

Name pack_shared_name(Name name)
{
    if (!name.text[0]) {
        return name;
    }
    if (!strchr(name.text, '/')) {
        name = start_and_old_hash(name);
    }
    const size_t length = strcspn(name.text, "/") + 1 + HASH_DIGITS;
    return name_from_span(name.text, length < strlen(name.text) ? length : strlen(name.text));
}
