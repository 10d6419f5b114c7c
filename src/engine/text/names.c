#include "ionwake/engine/text/names.h"

#include "ionwake/engine/core/hash.h"

#include <stdlib.h>
#include <string.h>

struct NameEntry {
    Name name;
    int32_t scope, value;
    bool used;
};

Name name_from_span(const char *text, size_t length)
{
    Name name = {0};
    for (size_t i = 0; i < length && i < NAME_MAX_LENGTH; i++) {
        const char c = text[i];
        name.text[i] = (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c); // tolower would follow the locale
    }
    return name;
}

Name name_from(const char *text)
{
    return name_from_span(text, strlen(text));
}

// The entry that holds the name, or the empty one where it belongs. The table is never more than half full.
static NameEntry *probe(const NameTable *table, int32_t scope, const Name *name)
{
    const uint64_t last = (uint64_t)table->capacity - 1;
    for (uint64_t i = hash_add(hash_bytes(name->text, strlen(name->text)), scope);; i++) {
        NameEntry *entry = &table->entries[i & last];
        if (!entry->used || (entry->scope == scope && strcmp(entry->name.text, name->text) == 0)) {
            return entry;
        }
    }
}

static void grow(NameTable *table)
{
    const NameTable old = *table;
    table->capacity = int_max(64, old.capacity * 2);
    table->entries = memory_alloc((size_t)table->capacity, sizeof(NameEntry));
    for (int32_t i = 0; i < old.capacity; i++) {
        if (old.entries[i].used) {
            *probe(table, old.entries[i].scope, &old.entries[i].name) = old.entries[i];
        }
    }
    free(old.entries);
}

bool name_table_add(NameTable *table, int32_t scope, const char *name, int32_t value)
{
    if (table->count * 2 >= table->capacity) {
        grow(table);
    }
    const Name key = name_from(name);
    NameEntry *entry = probe(table, scope, &key);
    if (entry->used) {
        return false;
    }
    *entry = (NameEntry){key, scope, value, true};
    table->count++;
    return true;
}

int32_t name_table_find(const NameTable *table, int32_t scope, const char *name)
{
    if (table->count == 0 || strlen(name) > NAME_MAX_LENGTH) {
        return NOT_FOUND;
    }
    const Name key = name_from(name);
    const NameEntry *entry = probe(table, scope, &key);
    return entry->used ? entry->value : NOT_FOUND;
}

void name_table_suggest(const NameTable *table, int32_t scope, Suggestion *suggestion)
{
    for (int32_t i = 0; i < table->capacity; i++) {
        if (table->entries[i].used && table->entries[i].scope == scope) {
            suggestion_consider(suggestion, table->entries[i].name.text);
        }
    }
}

void name_table_free(NameTable *table)
{
    free(table->entries);
    *table = (NameTable){0};
}

// The fewest letters to insert, delete, change or swap with a neighbour.
static int32_t edit_distance(const char *a, const char *b)
{
    const int32_t rows = (int32_t)strlen(a);
    const int32_t columns = (int32_t)strlen(b);
    int32_t cost[3][NAME_MAX_LENGTH + 1] = {{0}}; // the last three rows
    for (int32_t i = 0; i <= rows; i++) {
        int32_t *row = cost[i % 3];
        const int32_t *above = cost[(i + 2) % 3];
        for (int32_t j = 0; j <= columns; j++) {
            row[j] = i == 0 || j == 0
                         ? i + j
                         : int_min(int_min(above[j], row[j - 1]) + 1, above[j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = int_min(row[j], cost[(i + 1) % 3][j - 2] + 1);
            }
        }
    }
    return cost[rows % 3][columns];
}

void suggestion_consider(Suggestion *suggestion, const char *candidate)
{
    const int32_t length = (int32_t)strlen(suggestion->word);
    const int32_t furthest = (length + 1) / 3;
    if (abs(length - (int32_t)strlen(candidate)) > furthest) {
        return;
    }
    const int32_t distance = edit_distance(name_from(suggestion->word).text, name_from(candidate).text);
    if (distance <= furthest && (!suggestion->best || distance < suggestion->distance)) {
        suggestion->best = candidate;
        suggestion->distance = distance;
    }
}

bool suggestion_fail(const Suggestion *suggestion, const char *kind, Error *error)
{
    return suggestion->best
               ? error_set(error, "no %s named \"%s\"; did you mean \"%s\"?", kind, suggestion->word, suggestion->best)
               : error_set(error, "no %s named \"%s\"", kind, suggestion->word);
}
