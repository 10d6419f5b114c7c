// The language can gain words, and the game's content names, without changing what any pack means. These tests read
// the vocabulary's tables, so a new word is tried as soon as it is added.
#include "campaign.h"

#include "../../src/engine/script/bytecode.h"
#include "../../src/game/vocabulary.h"
#include "ionwake/engine/core/hash.h"
#include "ionwake/engine/text/words.h"

static const Dialect *const GAME = &IONWAKE_DIALECT;

static bool is_listed(const char *const *list, const char *entry)
{
    while (list && *list && strcmp(*list, entry) != 0) {
        list++;
    }
    return list && *list;
}

// A hash of what the text compiles to, leaving out its names; 0 if it has a fault.
static uint64_t meaning_of(const Dialect *dialect, const char *text)
{
    Program program;
    program_compile(&program, dialect, &(Source){"a.wake", text, .size = strlen(text)}, 1);
    uint64_t hash = hash_add(0, program.properties.count);
    for (int32_t i = 0; i < program.code.count; i++) {
        const Instruction *step = &program.code.items[i];
        hash = hash_add(hash_add(hash_add(hash, step->op), step->a), step->operand);
    }
    hash = program.faults.count == 0 ? hash : 0;
    program_free(&program);
    return hash;
}

// A declaration of the kind, inside one of each kind that it must stand in.
static Words declaration_of(int32_t kind, const char *name, const char *body)
{
    const Words text = words_format("%s %s { %s }", GAME->kinds[kind].word, name, body);
    for (int32_t parent = 0; parent < GAME->kind_count; parent++) {
        if (GAME->kinds[kind].parents & BIT(parent)) {
            return declaration_of(parent, name, text.text);
        }
    }
    return text;
}

static const char *example_value(const Clause *clause, Words *room)
{
    *room = words_format(clause->type == TAKES_PAIR ? "%d, %d" : "%d", clause->high, clause->high);
    const char *const examples[] = {[TAKES_NOTHING] = "",
                                    [TAKES_NUMBER] = room->text,
                                    [TAKES_PAIR] = room->text,
                                    [TAKES_TEXT] = "\"t\"",
                                    [TAKES_LIST] = "1",
                                    [TAKES_NAME] = "named",
                                    [TAKES_CHOICE] = clause->choices ? clause->choices[0] : ""};
    return examples[clause->type];
}

// A property with what it cannot do without, and the declarations that this refers to.
typedef struct Example {
    Words sentence, declarations;
} Example;

static Example example_of(const Verb *property)
{
    Example example = {words_format("%s", property->word), {""}};
    uint64_t declared = 0;
    for (int32_t id = 0; id < GAME->clause_count; id++) {
        const Clause *clause = verb_clause(GAME, property, id);
        if (id != CLAUSE_SUBJECT && !(property->required & BIT(id))) {
            continue;
        }
        Words room;
        example.sentence = words_format("%s%s%s %s", example.sentence.text, id ? ", " : "", id ? clause->word : "",
                                        example_value(clause, &room));
        if (clause->type == TAKES_NAME && !(declared & BIT(clause->kind))) {
            declared |= BIT(clause->kind);
            example.declarations =
                words_format("%s %s", example.declarations.text, declaration_of(clause->kind, "named", "").text);
        }
    }
    return example;
}

// Whether content that has `word` as a name of its own means the same as with any other name. It uses the name in a
// declaration of the kind, on the same line as the example.
static bool name_wins(const Dialect *dialect, int32_t kind, Example after, const char *word)
{
    // A body, and what is declared after it. {1} is the name, and {2} the example.
    const char *const uses[][2] = {
        {"{2} {1}", "routine {1} { wait 1 }"},
        {"{2} {1}(2)", "routine {1}(n) { wait n }"},
        {"var {1} = 1; {2} {1} = {1} + 1", ""},
        {"wait {1}; {2}", "const {1} = 7"},
        {"{2} other(1)", "routine other({1}) { {1} = 2; repeat 1 { wait {1} } }"},
    };
    bool wins = true;
    for (int32_t i = 0; i < COUNT_OF(uses); i++) {
        uint64_t meanings[2];
        for (int32_t twin = 0; twin < 2; twin++) {
            const char *name = twin ? "no_word" : word;
            const Words body = WORDS_FILL(uses[i][0], name, after.sentence.text);
            const Words text = words_format("%s %s %s", declaration_of(kind, "user", body.text).text,
                                            WORDS_FILL(uses[i][1], name).text, after.declarations.text);
            meanings[twin] = meaning_of(dialect, text.text);
        }
        assert_true(meanings[1] != 0);
        wins &= meanings[0] == meanings[1];
    }
    return wins;
}

// Returns 1 if the word is reserved there, else 0.
static int32_t check_word(const Dialect *dialect, int32_t kind, const Verb *after, const char *word, bool reservable)
{
    const Words use =
        words_format("%s %s%s%s", GAME->kinds[kind].word, after ? after->word : "", after ? " " : "", word);
    const bool reserved = reservable && is_listed(dialect->reserved, use.text);
    if (name_wins(dialect, kind, after ? example_of(after) : (Example){0}, word) == reserved) {
        fail_msg("\"%s\" is %s", use.text, reserved ? "reserved, but a name hides it" : "not hidden by a name");
    }
    return reserved;
}

// Returns how many of the words that can stand in the kind are reserved.
static int32_t check_words_in(const Dialect *dialect, int32_t kind)
{
    int32_t reserved = 0;
    for (int32_t inner = 0; inner < GAME->kind_count; inner++) {
        if (GAME->kinds[inner].parents & BIT(kind)) {
            reserved += check_word(dialect, kind, NULL, GAME->kinds[inner].word, true);
        }
    }
    for (const Verb *verb = GAME->properties; verb < GAME->properties + GAME->property_count; verb++) {
        if (!(verb->kinds & BIT(kind))) {
            continue;
        }
        reserved += check_word(dialect, kind, NULL, verb->word, true);
        for (int32_t clause = 0; clause < GAME->clause_count; clause++) {
            if (verb->clauses & BIT(clause)) {
                reserved += check_word(dialect, kind, verb, GAME->clauses[clause].word, true);
            }
        }
    }
    return reserved;
}

static int32_t check_words(const Dialect *dialect)
{
    int32_t reserved = 0;
    for (int32_t kind = KIND_ROUTINE + 1; kind < GAME->kind_count; kind++) {
        reserved += GAME->kinds[kind].scripted ? check_words_in(dialect, kind) : 0;
    }
    return reserved;
}

TEST(a_name_hides_each_property_clause_and_kind_that_is_not_reserved)
{
    assert_int_equal(check_words(GAME), 68);
    Dialect all_new = *GAME;
    all_new.reserved = NULL;
    assert_int_equal(check_words(&all_new), 0);
}

TEST(a_name_hides_each_command_function_and_query)
{
    for (int32_t i = 0; i < GAME->command_count; i++) {
        check_word(GAME, KIND_ROUTINE, NULL, GAME->commands[i].word, false);
    }
    for (int32_t i = 0; i < GAME->query_count; i++) {
        check_word(GAME, KIND_ROUTINE, NULL, GAME->queries[i].word, false);
    }
    for (const Function *function = FUNCTIONS; function->word; function++) {
        check_word(GAME, KIND_ROUTINE, NULL, function->word, false);
    }
}

// They are the words that no name could hide in that version. Another would break packs, and one fewer would break
// stored replays.
TEST(the_reserved_words_are_those_of_version_0_2_0)
{
    uint64_t hash = 0;
    for (const char *const *word = GAME->reserved; *word; word++) {
        hash += hash_bytes(*word, strlen(*word));
    }
    assert_int_equal(hash, UINT64_C(0x63D56077258E9A2C));
}

static int32_t count_verbs(const Verb *verbs, int32_t count, int32_t kind, const char *word)
{
    int32_t found = 0;
    for (const Verb *verb = verbs; verb < verbs + count; verb++) {
        found += (verb->kinds & BIT(kind)) && strcmp(verb->word, word) == 0;
    }
    return found;
}

// In how many ways the word can begin a sentence in a declaration of the kind.
static int32_t beginnings(int32_t kind, const char *word)
{
    static const char *const KEYWORDS[] = {"var",    "wait",      "if",    "else",     "while",  "loop",
                                           "repeat", "meanwhile", "break", "continue", "return", NULL};
    int32_t found = count_verbs(GAME->properties, GAME->property_count, kind, word) +
                    count_verbs(GAME->commands, GAME->command_count, kind, word) +
                    (GAME->kinds[kind].scripted && is_listed(KEYWORDS, word));
    for (const Kind *inner = GAME->kinds; inner < GAME->kinds + GAME->kind_count; inner++) {
        found += (inner->parents & BIT(kind)) && strcmp(inner->word, word) == 0;
    }
    return found;
}

static void check_clauses_begin_no_sentence(int32_t kind, const Verb *property)
{
    // Here the clause wins. That is safe only if the clause came with its property, or before its namesake.
    static const char *const KNOWN[] = {"enemy turret turn", "shot bursts damage", NULL};
    for (int32_t clause = 0; clause < GAME->clause_count; clause++) {
        const char *word = GAME->clauses[clause].word;
        if ((property->clauses & BIT(clause)) && beginnings(kind, word) > 0) {
            const Words use = words_format("%s %s %s", GAME->kinds[kind].word, property->word, word);
            if (!is_listed(KNOWN, use.text)) {
                fail_msg("\"%s\": the clause would swallow a sentence on the same line", use.text);
            }
        }
    }
}

TEST(no_word_stands_in_the_way_of_another)
{
    for (int32_t kind = 0; kind < GAME->kind_count; kind++) {
        for (int32_t i = 0; i < GAME->property_count + GAME->command_count; i++) {
            const bool is_property = i < GAME->property_count;
            const Verb *verb = is_property ? &GAME->properties[i] : &GAME->commands[i - GAME->property_count];
            if (!(verb->kinds & BIT(kind))) {
                continue;
            }
            if (beginnings(kind, verb->word) != 1) {
                fail_msg("\"%s\" has two meanings in %s", verb->word, GAME->kinds[kind].word);
            }
            if (is_property) {
                check_clauses_begin_no_sentence(kind, verb);
            }
        }
    }
    for (int32_t i = 0; i < GAME->query_count; i++) {
        for (const Function *function = FUNCTIONS; function->word; function++) {
            assert_string_not_equal(function->word, GAME->queries[i].word);
        }
    }
}

static bool is_word_in_scripts(const char *name)
{
    bool found = false;
    for (int32_t kind = 0; kind < GAME->kind_count; kind++) {
        found |= GAME->kinds[kind].scripted && beginnings(kind, name) > 0;
        for (const Verb *verb = GAME->properties; verb < GAME->properties + GAME->property_count; verb++) {
            for (int32_t clause = 0; GAME->kinds[kind].scripted && clause < GAME->clause_count; clause++) {
                found |= (verb->kinds & BIT(kind)) && (verb->clauses & BIT(clause)) &&
                         strcmp(GAME->clauses[clause].word, name) == 0;
            }
        }
    }
    return found;
}

// A pack sees the game's routines and constants, so one that was named like a word would take that word from it.
TEST(the_games_own_names_hide_no_word_from_a_pack)
{
    for (int32_t i = 0; i < content_count(campaign, (ContentKind)KIND_ROUTINE); i++) {
        const char *name = content_name(campaign, (ContentKind)KIND_ROUTINE, i);
        if (is_word_in_scripts(name)) {
            fail_msg("the routine \"%s\" hides a word", name);
        }
    }
    for (int32_t i = 0; i < GAME->query_count; i++) {
        if (program_find(&campaign->program, SCOPE_CONSTANT, GAME->queries[i].word) != NOT_FOUND) {
            fail_msg("the constant \"%s\" hides a query", GAME->queries[i].word);
        }
    }
    for (const Function *function = FUNCTIONS; function->word; function++) {
        if (program_find(&campaign->program, SCOPE_CONSTANT, function->word) != NOT_FOUND) {
            fail_msg("the constant \"%s\" hides a function", function->word);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_hides_each_property_clause_and_kind_that_is_not_reserved),
        cmocka_unit_test(a_name_hides_each_command_function_and_query),
        cmocka_unit_test(the_reserved_words_are_those_of_version_0_2_0),
        cmocka_unit_test(no_word_stands_in_the_way_of_another),
        cmocka_unit_test(the_games_own_names_hide_no_word_from_a_pack),
    };
    return cmocka_run_group_tests(tests, campaign_open, campaign_close);
}
