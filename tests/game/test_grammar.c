// The grammar for editors lists exactly the language's words.
#include "../../src/engine/script/bytecode.h"
#include "../../src/game/vocabulary.h"
#include "ionwake/engine/text/words.h"
#include "support/test.h"
#include "support/whole_file.h"

#include <stdlib.h>
#include <string.h>

#define GRAMMAR "editors/vscode/wake.tmLanguage.json"

typedef ARRAY(const char *) WordList;

static const Dialect *const GAME = &IONWAKE_DIALECT;

// Compares the words with the "(a|b|c)" that ends the pattern of a rule, and frees them.
static void assert_rule_lists(const char *rule, WordList words)
{
    ByteWriter file = whole_file(SOURCE_DIR "/" GRAMMAR);
    write_bytes(&file, "", 1);
    const char *at = strstr((const char *)file.bytes, words_format("\"%s\": {", rule).text);
    assert_non_null(at);
    do {
        at = strchr(at + 1, '(');
        assert_non_null(at);
    } while (at[1] < 'a' || at[1] > 'z');
    NameTable listed = {0};
    NameTable known = {0};
    for (int32_t i = 0; i < words.count; i++) {
        (void)name_table_add(&known, 0, words.items[i], 0);
    }
    for (; *at != ')'; at += 1 + strcspn(at + 1, "|)")) {
        const Name word = name_from_span(at + 1, strcspn(at + 1, "|)"));
        (void)name_table_add(&listed, 0, word.text, 0);
        if (name_table_find(&known, 0, word.text) == NOT_FOUND) {
            fail_msg("take \"%s\" out of the %s in " GRAMMAR, word.text, rule);
        }
    }
    for (int32_t i = 0; i < words.count; i++) {
        if (name_table_find(&listed, 0, words.items[i]) == NOT_FOUND) {
            fail_msg("add \"%s\" to the %s in " GRAMMAR, words.items[i], rule);
        }
    }
    name_table_free(&listed);
    name_table_free(&known);
    free(words.items);
    free(file.bytes);
}

static void add_choices(WordList *choices, const Clause *clause)
{
    for (const char *const *word = clause->choices; word && *word; word++) {
        ARRAY_PUSH(*choices, *word);
    }
}

static WordList words_of(const Verb *verbs, int32_t count, WordList *choices)
{
    WordList words = {0};
    for (int32_t i = 0; i < count; i++) {
        ARRAY_PUSH(words, verbs[i].word);
        add_choices(choices, &verbs[i].subject);
    }
    return words;
}

TEST(it_has_each_property_command_clause_and_choice)
{
    WordList choices = {0};
    WordList clauses = {0};
    assert_rule_lists("properties", words_of(GAME->properties, GAME->property_count, &choices));
    assert_rule_lists("commands", words_of(GAME->commands, GAME->command_count, &choices));
    for (int32_t i = CLAUSE_SUBJECT + 1; i < GAME->clause_count; i++) {
        ARRAY_PUSH(clauses, GAME->clauses[i].word);
        add_choices(&choices, &GAME->clauses[i]);
    }
    assert_rule_lists("clauses", clauses);
    assert_rule_lists("choices", choices);
}

TEST(it_has_each_kind_query_function_and_keyword)
{
    WordList lists[4] = {{0}};
    for (int32_t i = 0; i < GAME->kind_count; i++) {
        ARRAY_PUSH(lists[0], GAME->kinds[i].word);
    }
    for (int32_t i = 0; i < GAME->query_count; i++) {
        ARRAY_PUSH(lists[1], GAME->queries[i].word);
    }
    for (const Function *function = FUNCTIONS; function->word; function++) {
        ARRAY_PUSH(lists[2], function->word);
    }
    const char *const keywords[] = {"var",     "wait",     "if",     "while", "loop",  "repeat", "meanwhile",
                                    "break",   "continue", "return", "else",  "until", "as",     "const",
                                    "replace", "and",      "or",     "not",   "mod"};
    for (int32_t i = 0; i < COUNT_OF(keywords); i++) {
        ARRAY_PUSH(lists[3], keywords[i]);
    }
    assert_rule_lists("kinds", lists[0]);
    assert_rule_lists("queries", lists[1]);
    assert_rule_lists("functions", lists[2]);
    assert_rule_lists("keywords", lists[3]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_has_each_property_command_clause_and_choice),
        cmocka_unit_test(it_has_each_kind_query_function_and_keyword),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
