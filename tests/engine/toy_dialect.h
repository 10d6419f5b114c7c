// A small dialect, for testing the content language apart from the game.
#pragma once

#include "ionwake/engine/script/task.h"

#include <stdio.h>
#include <string.h>

enum { TOY_ACTOR = 1, TOY_PROP, TOY_SCENE, TOY_EXTRA };
enum { TOY_AT = 1, TOY_OVER, TOY_MOOD };
enum { TOY_SIZE, TOY_TITLE, TOY_HOLDS };
enum { TOY_PRINT, TOY_WALK, TOY_CUE, TOY_BOW };
enum { TOY_NOW, TOY_MINUS, TOY_LINES };

#define TOY_ANY (BIT(TOY_ACTOR) | BIT(TOY_SCENE) | BIT(TOY_EXTRA))

static inline const Dialect *toy_dialect(void)
{
    static const char *const MOODS[] = {"calm", "glad", "grim", NULL};
    static const Kind KINDS[] = {
        {"routine", 0, true, true, false, NULL},
        [TOY_ACTOR] = {"actor", 0, true, true, false, NULL},
        [TOY_PROP] = {"prop", 0, false, false, false, NULL},
        [TOY_SCENE] = {"scene", BIT(TOY_ACTOR), true, false, false, NULL},
        [TOY_EXTRA] = {"extra", 0, true, false, false, NULL},
    };
    static const Clause CLAUSES[] = {
        [TOY_AT] = {"at", TAKES_PAIR, .low = -100, .high = 100},
        [TOY_OVER] = {"over", TAKES_NUMBER, .high = 600},
        [TOY_MOOD] = {"mood", TAKES_CHOICE, .choices = MOODS},
    };
    static const Verb PROPERTIES[] = {
        [TOY_SIZE] = {"size", BIT(TOY_ACTOR) | BIT(TOY_PROP), .subject = {.type = TAKES_NUMBER, .low = 1, .high = 9}},
        [TOY_TITLE] = {"title", BIT(TOY_ACTOR) | BIT(TOY_SCENE), .subject = {.type = TAKES_TEXT}},
        [TOY_HOLDS] = {"holds",
                       BIT(TOY_ACTOR),
                       {.type = TAKES_NAME, .kind = TOY_PROP},
                       BIT(TOY_AT) | BIT(TOY_MOOD),
                       .repeats = true},
    };
    static const Verb COMMANDS[] = {
        [TOY_PRINT] = {"print", TOY_ANY, .subject = {.type = TAKES_NUMBER, .low = -VALUE_LIMIT, .high = VALUE_LIMIT}},
        [TOY_WALK] = {"walk", TOY_ANY, .clauses = BIT(TOY_AT) | BIT(TOY_OVER) | BIT(TOY_MOOD), .required = BIT(TOY_AT)},
        [TOY_CUE] = {"cue", TOY_ANY, .subject = {.type = TAKES_NAME, .kind = TOY_ACTOR}},
        [TOY_BOW] = {"bow", .kinds = BIT(TOY_EXTRA)},
    };
    static const Query QUERIES[] = {
        [TOY_NOW] = {"now", TOY_ANY, .arguments = 0},
        [TOY_MINUS] = {"minus", TOY_ANY, .arguments = 2},
        [TOY_LINES] = {"lines", BIT(TOY_EXTRA), .arguments = 0},
    };
    static const char *const RESERVED[] = {"actor title", "actor holds at", NULL};
    static const Dialect DIALECT = {KINDS,
                                    CLAUSES,
                                    PROPERTIES,
                                    COMMANDS,
                                    QUERIES,
                                    COUNT_OF(KINDS),
                                    COUNT_OF(CLAUSES),
                                    COUNT_OF(PROPERTIES),
                                    COUNT_OF(COMMANDS),
                                    COUNT_OF(QUERIES),
                                    RESERVED,
                                    NULL};
    return &DIALECT;
}

static inline bool toy_compile(Program *program, const char *text, Error *error)
{
    program_compile(program, toy_dialect(), &(Source){"a.wake", text, .size = strlen(text)}, 1);
    return program_is_sound(program, error);
}

// A long source. Each "@" in a repeated part becomes the number of its repetition.
typedef struct Pattern {
    const char *head, *opening, *middle, *closing, *tail;
} Pattern;

// Valid until the next call.
static inline const char *pattern_text(Pattern pattern, int32_t times)
{
    static char text[SOURCE_MAX_BYTES];
    const char *const parts[] = {pattern.head, pattern.opening, pattern.middle, pattern.closing, pattern.tail};
    size_t size = 0;
    for (int32_t part = 0; part < COUNT_OF(parts); part++) {
        for (int32_t i = 0; i < (part % 2 ? times : 1); i++) {
            for (const char *c = parts[part]; *c; c++) {
                text[size] = *c;
                size += *c == '@' ? (size_t)snprintf(text + size, sizeof text - size, "%d", i) : 1;
            }
        }
    }
    text[size] = '\0';
    return text;
}
