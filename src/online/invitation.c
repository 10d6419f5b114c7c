// The text is a prefix and then bytes in Crockford's base 32, which has no letter that looks like another. The bytes
// tell their own length and end in a checksum, so whatever follows them does not matter.
#include "ionwake/online/invitation.h"

#include "ionwake/engine/core/bytes.h"
#include "ionwake/engine/core/hash.h"
#include "ionwake/engine/text/phrasebook.h"

#include <stdlib.h>

static const char PREFIX[] = "IONWAKE";
static const char DIGITS[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

enum {
    FORMAT = 1,
    CHECKSUM_BYTES = 3,
    MAX_BYTES = 2 + SECRET_BYTES + INVITATION_ADDRESSES * 18 + CHECKSUM_BYTES,
    GROUP = 5, // digits between dashes
    // The second byte has the count less one in its low bits, and a bit for each address that is IPv6.
    COUNT_MASK = 3,
    RELAYED = 4,
    FIRST_IS_IPV6 = 16,
};

// Later ones are nearer to success.
typedef enum Reading { READ_NOTHING, READ_DAMAGED, READ_NEWER, READ_WHOLE } Reading;

static uint64_t checksum(const uint8_t *bytes, size_t size)
{
    return hash_scramble(hash_bytes(bytes, size)) >> (64 - 8 * CHECKSUM_BYTES);
}

static ByteWriter encode(const Invitation *invitation)
{
    int32_t shape = (invitation->count - 1) | (invitation->relayed ? RELAYED : 0);
    for (int32_t i = 0; i < invitation->count; i++) {
        shape |= address_is_ipv4(invitation->addresses[i]) ? 0 : FIRST_IS_IPV6 << i;
    }
    ByteWriter writer = {0};
    write_number(&writer, FORMAT, 1);
    write_number(&writer, (uint64_t)shape, 1);
    write_bytes(&writer, invitation->secret, SECRET_BYTES);
    for (int32_t i = 0; i < invitation->count; i++) {
        const NetAddress *address = &invitation->addresses[i];
        const size_t size = address_is_ipv4(*address) ? 4 : 16;
        write_bytes(&writer, address->ip + 16 - size, size);
        write_number(&writer, address->port, 2);
    }
    write_number(&writer, checksum(writer.bytes, writer.size), CHECKSUM_BYTES);
    return writer;
}

Words invitation_words(const Invitation *invitation)
{
    const ByteWriter writer = encode(invitation);
    Words words = words_format("%s", PREFIX);
    char *end = words.text + strlen(PREFIX);
    for (size_t bit = 0; bit < 8 * writer.size; bit += 5) {
        const size_t at = bit / 8;
        const uint32_t pair = (uint32_t)writer.bytes[at] << 8 | (at + 1 < writer.size ? writer.bytes[at + 1] : 0U);
        if (bit / 5 % GROUP == 0) {
            *end++ = '-';
        }
        *end++ = DIGITS[pair >> (11 - bit % 8) & 31];
    }
    *end = '\0';
    free(writer.bytes);
    return words;
}

// The next letter or digit, as a capital, or 0 at the end.
static char next_symbol(const char **text)
{
    while (**text) {
        const char symbol = *(*text)++;
        if ((symbol >= '0' && symbol <= '9') || (symbol >= 'A' && symbol <= 'Z')) {
            return symbol;
        }
        if (symbol >= 'a' && symbol <= 'z') {
            return (char)(symbol - 'a' + 'A');
        }
    }
    return '\0';
}

// Returns how many whole bytes there were. The bits that are left over begin one more.
static size_t read_digits(const char *text, uint8_t *bytes)
{
    uint32_t waiting = 0;
    uint32_t bits = 0;
    size_t size = 0;
    for (char symbol; size < MAX_BYTES && (symbol = next_symbol(&text));) {
        const char *digit = strchr(DIGITS, symbol == 'O' ? '0' : symbol == 'I' || symbol == 'L' ? '1' : symbol);
        if (!digit) {
            break;
        }
        waiting = (waiting & 0xFF) << 5 | (uint32_t)(digit - DIGITS);
        bits += 5;
        if (bits >= 8) {
            bits -= 8;
            bytes[size++] = (uint8_t)(waiting >> bits);
        }
    }
    bytes[size] = (uint8_t)(waiting << (8 - bits));
    return size;
}

static Reading decode(Invitation *invitation, const char *text)
{
    uint8_t bytes[MAX_BYTES + 1] = {0};
    ByteReader reader = {bytes, read_digits(text, bytes), false};
    const uint64_t format = read_number(&reader, 1);
    const uint64_t shape = read_number(&reader, 1);
    *invitation = (Invitation){.relayed = (shape & RELAYED) != 0, .count = (int32_t)(shape & COUNT_MASK) + 1};
    memcpy(invitation->secret, reader.bytes, SECRET_BYTES);
    (void)read_bytes(&reader, SECRET_BYTES);
    bool single = true;
    for (int32_t i = 0; i < invitation->count; i++) {
        NetAddress *address = &invitation->addresses[i];
        const size_t size = shape & (uint64_t)FIRST_IS_IPV6 << i ? 16 : 4;
        const uint8_t *ip = read_bytes(&reader, size);
        if (!ip) {
            return READ_DAMAGED;
        }
        *address = address_from_ipv4(ip, (uint16_t)read_number(&reader, 2));
        memcpy(address->ip + 16 - size, ip, size);
        single &= address_is_single(*address);
    }
    const uint64_t expected = checksum(bytes, (size_t)(reader.bytes - bytes));
    const bool sums = read_number(&reader, CHECKSUM_BYTES) == expected && !reader.failed;
    const ptrdiff_t spare_bits = (5 - 8 * (reader.bytes - bytes) % 5) % 5; // of the last digit, which are zeros
    if (!sums || !single || *reader.bytes >> (8 - spare_bits) != 0) {
        return READ_DAMAGED;
    }
    return format == FORMAT ? READ_WHOLE : READ_NEWER;
}

// Where the text goes on after the prefix, or null if it does not begin with that.
static const char *after_prefix(const char *text)
{
    for (const char *letter = PREFIX; *letter; letter++) {
        if (next_symbol(&text) != *letter) {
            return NULL;
        }
    }
    return text;
}

bool invitation_read(Invitation *invitation, const char *text, Error *error)
{
    static const char *const FAULTS[] = {
        [READ_NOTHING] = PHRASE("That is no invitation. Ask the host for one; it begins with IONWAKE."),
        [READ_DAMAGED] = PHRASE("The invitation is damaged or cut short. Copy all of it again."),
        [READ_NEWER] = PHRASE("The invitation is from a newer Ionwake. Update to join."),
    };
    Reading best = READ_NOTHING;
    for (; best != READ_WHOLE && (text = strpbrk(text, "Ii")); text++) {
        const char *digits = after_prefix(text);
        const Reading reading = digits ? decode(invitation, digits) : READ_NOTHING;
        best = reading > best ? reading : best;
    }
    return best == READ_WHOLE || error_set(error, "%s", FAULTS[best]);
}

void invitation_add(Invitation *invitation, NetAddress address)
{
    invitation->count = int_min(invitation->count + 1, INVITATION_ADDRESSES);
    memmove(invitation->addresses + 1, invitation->addresses, (size_t)(invitation->count - 1) * sizeof address);
    invitation->addresses[0] = address;
}
