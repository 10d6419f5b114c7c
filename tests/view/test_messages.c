#include "ionwake/view/messages.h"

#include "ionwake/engine/core/hash.h"
#include "support/test.h"

#include <errno.h>
#include <string.h>

static Phrasebook book;

static int read_book(void **state)
{
    static const char TEXT[] = "the disk is full = disque plein\n"
                               "this file is damaged or cut short = fichier abîmé\n"
                               "this file is damaged; it will be kept under another name = abîmé, mis de côté\n"
                               "cannot open a window: {1} = pas de fenêtre : {1}\n"
                               "{1} takes a whole number from {2} to {3}, not \"{4}\" = « {4} » : {1} va de {2} à {3}\n"
                               "Left = Gauche\n"
                               "{the key}Left = Flèche gauche\n"
                               "Host = Héberger\n";
    (void)state;
    Error error;
    return !phrasebook_read(&book, "french.ini", TEXT, sizeof TEXT - 1, &error);
}

static int free_book(void **state)
{
    (void)state;
    phrasebook_free(&book);
    return 0;
}

static void assert_shown(const char *message, const char *shown)
{
    assert_string_equal(message_translated(&book, message).text, shown);
}

TEST(the_cause_is_translated_and_its_place_is_kept)
{
    assert_shown(words_format("/home/a/scores.dat: %s", strerror(ENOSPC)).text, "/home/a/scores.dat: disque plein");
    assert_shown("a.replay: this replay is cut short or damaged: its checksum does not match",
                 "a.replay: fichier abîmé");
    assert_shown("scores.dat: this score file is cut short or damaged: its checksum does not match; it will be kept "
                 "under another name",
                 "scores.dat: abîmé, mis de côté");
}

TEST(a_path_that_reads_like_a_cause_is_left_alone)
{
    assert_shown("cannot open a window: is cut short: this replay is cut short",
                 "cannot open a window: is cut short: fichier abîmé");
}

TEST(what_the_player_typed_is_neither_translated_nor_a_format)
{
    assert_shown("settings.ini:3: shake takes a whole number from 0 to 100, not \"%s {2}: is cut short\"",
                 "settings.ini:3: « %s {2}: is cut short » : shake va de 0 à 100");
}

TEST(a_message_with_no_translation_keeps_all_its_english)
{
    static const char *const MESSAGES[] = {
        "", ": ", "a.wake:4:1: expected a number",
        "a.replay: this replay is from a newer Ionwake (format 9); update to use it"};
    for (int32_t i = 0; i < COUNT_OF(MESSAGES); i++) {
        assert_shown(MESSAGES[i], MESSAGES[i]);
        assert_string_equal(message_translated(NULL, MESSAGES[i]).text, MESSAGES[i]);
    }
}

// The path is made of the causes' own words, cut anywhere.
TEST(no_path_is_changed_whatever_it_holds)
{
    int32_t causes = 1;
    while (message_cause(causes)) {
        causes++;
    }
    uint64_t chance = 1;
    for (int32_t round = 0; round < 500; round++) {
        Words path = {""};
        for (int32_t part = 0; part < 4; part++) {
            chance = hash_add(chance, round);
            const char *cause = message_cause((int32_t)((chance >> 8) % (uint64_t)causes));
            path = words_format("%s%.*s%s", path.text, (int)(chance >> 40 & 47), cause, chance >> 60 & 1 ? ": " : "\"");
        }
        assert_shown(words_format("%s: this replay is cut short", path.text).text,
                     words_format("%s: fichier abîmé", path.text).text);
    }
}

TEST(a_note_tells_two_meanings_apart_and_is_never_shown)
{
    assert_string_equal(phrasebook_find(&book, "Left"), "Gauche");
    assert_string_equal(phrasebook_find(&book, "{the key}Left"), "Flèche gauche");
    assert_string_equal(phrasebook_find(&book, "{the role}Host"), "Héberger");
    assert_string_equal(phrasebook_find(&book, "{the key}Right"), "Right");
    assert_string_equal(phrasebook_find(&book, "{1} of {2}"), "{1} of {2}");
}

TEST(english_in_capitals_is_translated_in_capitals)
{
    assert_string_equal(phrasebook_find(&book, "HOST"), "HÉBERGER");
    assert_string_equal(phrasebook_find(&book, "{the key}LEFT"), "FLÈCHE GAUCHE");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_cause_is_translated_and_its_place_is_kept),
        cmocka_unit_test(a_path_that_reads_like_a_cause_is_left_alone),
        cmocka_unit_test(what_the_player_typed_is_neither_translated_nor_a_format),
        cmocka_unit_test(a_message_with_no_translation_keeps_all_its_english),
        cmocka_unit_test(no_path_is_changed_whatever_it_holds),
        cmocka_unit_test(a_note_tells_two_meanings_apart_and_is_never_shown),
        cmocka_unit_test(english_in_capitals_is_translated_in_capitals),
    };
    return cmocka_run_group_tests(tests, read_book, free_book);
}
