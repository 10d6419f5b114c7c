#include "ionwake/engine/core/random.h"
#include "ionwake/online/invitation.h"
#include "support/test.h"

#include <ctype.h>

static Invitation some_invitation(Random *random)
{
    Invitation invitation = {.count = random_between(random, 1, INVITATION_ADDRESSES)};
    invitation.relayed = random_next(random) & 1;
    for (int32_t i = 0; i < SECRET_BYTES; i++) {
        invitation.secret[i] = (uint8_t)random_next(random);
    }
    for (int32_t i = 0; i < invitation.count; i++) {
        const uint8_t last = (uint8_t)random_next(random);
        const uint16_t port = (uint16_t)random_between(random, 1, UINT16_MAX);
        invitation.addresses[i] = random_next(random) & 1 ? address_from_ipv4((const uint8_t[]){192, 0, 2, last}, port)
                                                          : (NetAddress){{0x20, 1, 0x0D, 0xB8, [15] = last}, port};
    }
    return invitation;
}

static void assert_reads_as(const char *text, const Invitation *expected)
{
    Invitation read;
    Error error;
    if (!invitation_read(&read, text, &error)) {
        fail_msg("%s: %s", text, error.text);
    }
    assert_memory_equal(read.secret, expected->secret, SECRET_BYTES);
    assert_true(read.relayed == expected->relayed && read.count == expected->count);
    for (int32_t i = 0; i < read.count; i++) {
        assert_true(address_equals(read.addresses[i], expected->addresses[i]));
    }
}

static void assert_fails(const char *text, const char *part)
{
    Invitation read;
    Error error;
    assert_false(invitation_read(&read, text, &error));
    assert_contains(error.text, part);
}

// In lower case, with look-alike letters, and with `dash` for each dash.
static Error mangled(const char *before, const char *text, const char *dash, const char *after)
{
    Error result;
    error_set(&result, "%s", before);
    for (const char *at = text; *at; at++) {
        const Error so_far = result;
        const char letter[] = {(char)(*at == '0' ? 'o' : *at == '1' ? 'l' : tolower(*at)), '\0'};
        error_set(&result, "%s%s%s", so_far.text, *at == '-' ? dash : letter, at[1] ? "" : after);
    }
    return result;
}

TEST(an_invitation_survives_chat_programs)
{
    Random random = {1};
    for (int32_t i = 0; i < 50; i++) {
        const Invitation invitation = some_invitation(&random);
        const Words words = invitation_words(&invitation);
        assert_reads_as(words.text, &invitation);
        assert_reads_as(mangled(" \"", words.text, "-", "\".\r\n").text, &invitation);
        assert_reads_as(mangled("\xEF\xBB\xBF\xE2\x80\x9C", words.text, "\xE2\x80\x93", "\xE2\x80\x9D").text,
                        &invitation);
        assert_reads_as(mangled("> ", words.text, "-\r\n> ", "").text, &invitation);
        assert_reads_as(mangled("Play Ionwake with me! `", words.text, " ", "` see you at 8").text, &invitation);
    }
}

TEST(a_damaged_invitation_says_so)
{
    Random random = {2};
    for (int32_t i = 0; i < 10; i++) {
        const Invitation invitation = some_invitation(&random);
        const Words whole = invitation_words(&invitation);
        for (size_t at = strlen("IONWAKE-"); whole.text[at]; at++) {
            Words words = whole;
            for (const char *digit = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"; *digit; digit++) {
                words.text[at] = *digit;
                if (*digit != whole.text[at] && whole.text[at] != '-') {
                    assert_fails(words.text, "damaged");
                }
            }
            words.text[at] = '\0';
            assert_fails(words.text, "cut short");
        }
    }
    assert_fails("", "no invitation");
    assert_fails("192.0.2.7:47820", "no invitation");
}

TEST(an_invitation_cannot_name_a_crowd)
{
    const NetAddress crowds[] = {address_from_ipv4((const uint8_t[]){255, 255, 255, 255}, 9),
                                 address_from_ipv4((const uint8_t[]){239, 255, 255, 250}, 1900),
                                 {{0xFF, 2, [15] = 1}, 9},
                                 {.port = 9}};
    for (int32_t i = 0; i < COUNT_OF(crowds); i++) {
        assert_fails(invitation_words(&(Invitation){.count = 1, .addresses = {crowds[i]}}).text, "damaged");
    }
}

TEST(an_added_address_comes_first)
{
    Invitation invitation = {0};
    for (int32_t port = 1; port <= INVITATION_ADDRESSES + 1; port++) {
        invitation_add(&invitation, (NetAddress){.port = (uint16_t)port});
    }
    assert_int_equal(invitation.count, INVITATION_ADDRESSES);
    assert_int_equal(invitation.addresses[0].port, INVITATION_ADDRESSES + 1);
    assert_int_equal(invitation.addresses[INVITATION_ADDRESSES - 1].port, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_invitation_survives_chat_programs),
        cmocka_unit_test(a_damaged_invitation_says_so),
        cmocka_unit_test(an_invitation_cannot_name_a_crowd),
        cmocka_unit_test(an_added_address_comes_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
