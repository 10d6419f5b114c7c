// Names of things, a hash table that finds a number by name, and "did you mean" for a name that is not found.
// The case of A to Z never matters.
#pragma once

#include "ionwake/engine/core/base.h"

enum { NAME_MAX_LENGTH = 47, NOT_FOUND = -1 };

// Always in lower case, so two can be compared with strcmp.
typedef struct Name {
    char text[NAME_MAX_LENGTH + 1];
} Name;

typedef struct NameEntry NameEntry;

// Starts zeroed. The same name may stand once in each scope; what a scope means is up to the caller.
typedef struct NameTable {
    NameEntry *entries;
    int32_t count, capacity;
} NameTable;

// The search for what a misspelt word most likely meant. Set `word`, give each candidate to suggestion_consider, and
// end with suggestion_fail.
typedef struct Suggestion {
    const char *word;
    const char *best; // null while nothing has come close
    int32_t distance; // how many letters of `word` must change to make `best`
} Suggestion;

// Text of more than NAME_MAX_LENGTH bytes is cut.
Name name_from(const char *text);
Name name_from_span(const char *text, size_t length);

// Returns false, and changes nothing, if the name is taken.
bool name_table_add(NameTable *table, int32_t scope, const char *name, int32_t value);
// The value, or NOT_FOUND.
int32_t name_table_find(const NameTable *table, int32_t scope, const char *name);
// Has the suggestion consider every name in the scope.
void name_table_suggest(const NameTable *table, int32_t scope, Suggestion *suggestion);
void name_table_free(NameTable *table);

// The suggestion may keep the pointer.
void suggestion_consider(Suggestion *suggestion, const char *candidate);
// Writes 'no KIND named "word"; did you mean "best"?' and returns false.
bool suggestion_fail(const Suggestion *suggestion, const char *kind, Error *error);
