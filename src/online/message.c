#include "message.h"

enum { HAS_ECHO = 1, HAS_IDENTITY = 2, HAS_LOBBY = 4, HAS_PLAY = 8, ACCEPTS = 16, FLYING = 32 };
enum { MOVE_BUTTONS = 15, MOVE_CONTINUES = 16, MOVE_PAUSES = 32 };
enum { SEAT_READY = 1, SEAT_AUTOPILOT = 2, SEED_CHOSEN = 4 };
enum { LAST_BEAT = INT32_MAX / 2, KNOWN_AIDS = 1 << AID_AUTO_BOMB | 1 << AID_AUTO_DISCHARGE };

static uint64_t flag(bool set, uint64_t bit)
{
    return set ? bit : 0;
}

static void write_identity(ByteWriter *writer, const Identity *identity)
{
    write_text(writer, identity->version);
    write_number(writer, (uint64_t)identity->rules, 2);
    write_text(writer, identity->pack.text);
    write_number(writer, identity->digest, 8);
    write_number(writer, (uint64_t)identity->file_count, 4);
    for (int32_t i = 0; i < identity->file_count; i++) {
        write_number(writer, identity->files[i], 2);
    }
}

static void read_identity(ByteReader *reader, Identity *identity)
{
    read_text(reader, identity->version, sizeof identity->version);
    identity->rules = (int32_t)read_number(reader, 2);
    read_text(reader, identity->pack.text, sizeof(Name));
    identity->digest = read_number(reader, 8);
    identity->file_count = read_count(reader, IDENTITY_FILES);
    for (int32_t i = 0; i < identity->file_count; i++) {
        identity->files[i] = (uint16_t)read_number(reader, 2);
    }
}

static void write_lobby(ByteWriter *writer, const Seat *seat, const Terms *terms)
{
    write_number(writer,
                 flag(seat->ready, SEAT_READY) | flag(seat->autopilot, SEAT_AUTOPILOT) |
                     flag(terms->chosen_seed, SEED_CHOSEN),
                 1);
    write_text(writer, seat->name);
    write_text(writer, seat->ship.text);
    write_number(writer, seat->aids, 1);
    write_number(writer, (uint64_t)seat->tick_limit, 4);
    start_write(writer, &terms->start);
    write_text(writer, terms->start.boss.text);
    write_text(writer, terms->start.form.text);
}

static void read_lobby(ByteReader *reader, Seat *seat, Terms *terms)
{
    const uint64_t flags = read_number(reader, 1);
    seat->ready = flags & SEAT_READY;
    seat->autopilot = flags & SEAT_AUTOPILOT;
    terms->chosen_seed = flags & SEED_CHOSEN;
    read_text(reader, seat->name, sizeof seat->name);
    read_text(reader, seat->ship.text, sizeof(Name));
    seat->aids = (uint32_t)read_number(reader, 1) & KNOWN_AIDS;
    seat->tick_limit = read_count(reader, REPLAY_MAX_TICKS);
    start_read(reader, &terms->start);
    read_text(reader, terms->start.boss.text, sizeof(Name));
    read_text(reader, terms->start.form.text, sizeof(Name));
    terms->start.players = MAX_PLAYERS;
}

static void write_play(ByteWriter *writer, const PlayNews *play)
{
    write_number(writer, (uint64_t)play->first, 4);
    write_number(writer, (uint64_t)play->count, 1);
    for (const PlayerMove *move = play->moves; move < play->moves + play->count; move++) {
        write_number(writer, (uint8_t)move->input.move_x, 1);
        write_number(writer, (uint8_t)move->input.move_y, 1);
        write_number(writer,
                     move->input.buttons | flag(move->input.request == REQUEST_CONTINUE, MOVE_CONTINUES) |
                         flag(move->pausing, MOVE_PAUSES),
                     1);
    }
    write_number(writer, (uint64_t)play->received, 4);
    write_number(writer, (uint64_t)play->delay | play->aids << 4, 1);
    write_number(writer, (uint8_t)int_clamp(play->lead, INT8_MIN, INT8_MAX), 1);
    write_number(writer, (uint64_t)play->checked, 4);
    write_number(writer, play->checksum, 4);
}

static void read_play(ByteReader *reader, PlayNews *play)
{
    play->first = read_count(reader, LAST_BEAT);
    play->count = (int32_t)read_number(reader, 1);
    reader->failed |= play->count > MESSAGE_MOVES;
    for (int32_t i = 0; i < play->count && !reader->failed; i++) {
        PlayerMove *move = &play->moves[i];
        move->input.move_x = read_signed_byte(reader);
        move->input.move_y = read_signed_byte(reader);
        const uint8_t flags = (uint8_t)read_number(reader, 1);
        move->input.buttons = flags & MOVE_BUTTONS;
        move->input.request = flags & MOVE_CONTINUES ? REQUEST_CONTINUE : REQUEST_NONE;
        move->pausing = flags & MOVE_PAUSES;
    }
    play->received = read_count(reader, LAST_BEAT);
    const uint32_t both = (uint32_t)read_number(reader, 1);
    play->delay = (int32_t)(both & 15);
    play->aids = both >> 4 & KNOWN_AIDS;
    play->lead = (int32_t)read_signed_byte(reader);
    play->checked = read_count(reader, LAST_BEAT / CHECK_BEATS);
    play->checksum = (uint32_t)read_number(reader, 4);
}

ByteWriter message_encode(const Message *message)
{
    ByteWriter writer = {0};
    write_number(&writer,
                 flag(message->has_echo, HAS_ECHO) | flag(message->has_identity, HAS_IDENTITY) |
                     flag(message->has_lobby, HAS_LOBBY) | flag(message->has_play, HAS_PLAY) |
                     flag(message->accepts, ACCEPTS) | flag(message->flying, FLYING),
                 1);
    write_number(&writer, message->game, 1);
    write_number(&writer, message->ending, 1);
    write_number(&writer, message->clock, 2);
    write_number(&writer, message->echo, 2);
    if (message->has_identity) {
        write_identity(&writer, &message->identity);
    }
    if (message->has_lobby) {
        write_lobby(&writer, &message->seat, &message->terms);
    }
    if (message->has_play) {
        write_play(&writer, &message->play);
    }
    return writer;
}

bool message_decode(Message *message, const uint8_t *bytes, size_t size)
{
    ByteReader reader = {bytes, size, false};
    const uint64_t flags = read_number(&reader, 1);
    *message = (Message){
        .has_echo = flags & HAS_ECHO,
        .has_identity = flags & HAS_IDENTITY,
        .has_lobby = flags & HAS_LOBBY,
        .has_play = flags & HAS_PLAY,
        .accepts = flags & ACCEPTS,
        .flying = flags & FLYING,
    };
    message->game = (uint8_t)read_number(&reader, 1);
    const uint64_t ending = read_number(&reader, 1);
    message->ending = ending < TROUBLE_KINDS ? (TroubleKind)ending : TROUBLE_LEFT;
    message->clock = (uint16_t)read_number(&reader, 2);
    message->echo = (uint16_t)read_number(&reader, 2);
    if (message->has_identity) {
        read_identity(&reader, &message->identity);
    }
    if (message->has_lobby) {
        read_lobby(&reader, &message->seat, &message->terms);
    }
    if (message->has_play) {
        read_play(&reader, &message->play);
    }
    return !reader.failed && reader.size == 0;
}
