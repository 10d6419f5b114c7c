// Names of things, and a hash table that finds a number by name. Letter case never matters.
#pragma once

#include "ionwake/engine/core/base.h"

enum { NAME_MAX_LENGTH = 47, NOT_FOUND = -1 };

// In lower case.
typedef struct Name {
    char text[NAME_MAX_LENGTH + 1];
} Name;

typedef struct NameEntry NameEntry;

// Starts zeroed. The same name may stand once in each scope; what a scope means is up to the caller.
typedef struct NameTable {
    NameEntry *entries;
    int32_t count, capacity;
} NameTable;

// Picks, from the names that it is shown, the one that a misspelt word most likely meant.
typedef struct Suggestion {
    const char *word;
    const char *best; // null if nothing came close
    int32_t distance;
} Suggestion;

// Longer text is cut.
Name name_from(const char *text);
Name name_from_span(const char *text, size_t length);

// Returns false, and changes nothing, if the name is taken.
bool name_table_add(NameTable *table, int32_t scope, const char *name, int32_t value);
int32_t name_table_find(const NameTable *table, int32_t scope, const char *name);
void name_table_suggest(const NameTable *table, int32_t scope, Suggestion *suggestion);
void name_table_free(NameTable *table);

void suggestion_consider(Suggestion *suggestion, const char *candidate);
// Writes 'no KIND named "word"; did you mean "best"?' and returns false.
bool suggestion_fail(const Suggestion *suggestion, const char *kind, Error *error);
