// A match's link: calling, hearing, telling, and parting.
#include "conversation.h"

#include <stdlib.h>

enum {
    SILENT_SECONDS = 30,
    LONGEST_PING = 5000, // milliseconds
};

#define PATIENCE (15000 * MILLISECONDS)
#define PATIENCE_ONCE_TAKEN (2000 * MILLISECONDS) // the other guest may just be leaving
#define PATIENCE_FOR_IDENTITY (5000 * MILLISECONDS)
#define PARTING_TIME (500 * MILLISECONDS)
#define CALLING_INTERVAL (100 * MILLISECONDS)
#define IDLE_INTERVAL (45 * MILLISECONDS) // between messages that bring no new move

Match *match_create(int32_t player, const Invitation *invitation, const Content *content, Name pack, int64_t now)
{
    Match *match = memory_alloc(1, sizeof *match);
    Conversation *conversation = match->conversation = memory_alloc(1, sizeof *conversation);
    match->player = player;
    match->invitation = *invitation;
    match->terms.start = (Start){.stage = 1, .campaign = true, .players = MAX_PLAYERS};
    if (player == HOST) {
        cipher_random(match->invitation.secret, SECRET_BYTES);
    }
    conversation->content = content;
    conversation->identity = identity_of(content, pack);
    conversation->now = conversation->next_call = now;
    conversation->patience_ends = now + PATIENCE;
    channel_open(&conversation->channel, player == HOST, match->invitation.secret);
    relay_client_open(&conversation->relay, &match->invitation, player, now);
    return match;
}

void match_free(Match *match)
{
    if (match) {
        rollback_end(&match->rollback);
        free(match->conversation);
        free(match);
    }
}

// A host that is in no game goes back to waiting, unless the end is `for_good`.
static void part(Match *match, Trouble trouble, bool for_good)
{
    Conversation *conversation = match->conversation;
    Partnership *partner = &conversation->partner;
    if (match->stage == MATCH_ENDED) {
        return;
    }
    if (!partner->ending) {
        partner->ending = trouble.kind;
        partner->parting_ends = conversation->now + PARTING_TIME;
    }
    match->trouble = trouble;
    match->stage = for_good || match->player == GUEST || match->stage == MATCH_FLYING ? MATCH_ENDED : MATCH_CALLING;
    match->seats[HOST].ready = match->seats[GUEST].ready = match->partner_flying = false;
}

static void part_for(Match *match, TroubleKind kind)
{
    part(match, (Trouble){.kind = kind}, false);
}

void match_leave(Match *match)
{
    part(match, (Trouble){.kind = TROUBLE_LEFT}, true);
}

bool match_is_parting(const Match *match)
{
    const Conversation *conversation = match->conversation;
    return conversation->channel.keyed && conversation->partner.ending &&
           conversation->now < conversation->partner.parting_ends;
}

bool match_is_delivered(const Match *match)
{
    return match->conversation->partner.flight.agreed >= match->rollback.decisive;
}

static uint16_t short_clock(int64_t time)
{
    return (uint16_t)(time / MILLISECONDS);
}

static void time_round_trip(Match *match, const Message *message, int64_t now)
{
    Partnership *partner = &match->conversation->partner;
    const int32_t sample = (uint16_t)(short_clock(now) - message->echo);
    if (message->has_echo && sample <= LONGEST_PING) {
        // One late message, as after a hitch, must not raise the input delay.
        const int32_t step = int_min(16 * sample - partner->round_trip, partner->round_trip + 16 * 16) / 16;
        partner->round_trip = partner->round_trip == 0 ? 16 * sample : partner->round_trip + step;
        match->ping = (partner->round_trip + 8) / 16;
    }
    partner->heard_at = now;
    partner->clock = message->clock;
    partner->has_clock = true;
}

static void hear_identity(Match *match, const Identity *identity)
{
    Conversation *conversation = match->conversation;
    match->trouble = identity_compare(&conversation->identity, identity, conversation->content);
    if (match->trouble.kind) {
        part(match, match->trouble, false);
    } else {
        conversation->partner.accepted = true;
        match->stage = MATCH_LOBBY;
    }
}

static void hear_play(Match *match, const PlayNews *news)
{
    match->seats[1 - match->player].aids = news->aids;
    match->rollback.run->replay.label.aids |= news->aids;
    if (!flight_hear(&match->conversation->partner.flight, &match->rollback, news, match->ping)) {
        part_for(match, TROUBLE_NONSENSE);
    }
}

static void hear(Match *match, const Message *message, int64_t now)
{
    Partnership *partner = &match->conversation->partner;
    time_round_trip(match, message, now);
    partner->was_accepted |= message->accepts;
    if (message->has_identity && !partner->accepted && !partner->ending) {
        hear_identity(match, &message->identity);
    }
    if (partner->accepted && !partner->ending) {
        lobby_hear(match, message);
        if (message->has_play && message->game == partner->game && match->stage == MATCH_FLYING) {
            hear_play(match, &message->play);
        }
    }
    if (message->ending && partner->ending) {
        partner->parting_ends = now; // they know
    } else if (message->ending) {
        const bool shared = message->ending == TROUBLE_DIVERGED || message->ending == TROUBLE_SILENCE;
        part_for(match, partner->flight.diverged ? TROUBLE_DIVERGED : shared ? message->ending : TROUBLE_LEFT);
    }
}

void match_receive(Match *match, const Datagram *datagram, int64_t now)
{
    Conversation *conversation = match->conversation;
    conversation->now = now;
    if (match->stage == MATCH_ENDED && !match_is_parting(match)) {
        return;
    }
    if (match->invitation.relayed && relay_client_receive(&conversation->relay, datagram)) {
        conversation->next_call = now; // the relay has dropped the calls so far
    }
    Plaintext plaintext;
    const Arrival arrival = channel_receive(&conversation->channel, datagram, &plaintext);
    if (arrival == ARRIVAL_KEYED) {
        conversation->partner.heard_at = conversation->next_call = now;
    } else if (arrival == ARRIVAL_TAKEN && !conversation->taken) {
        conversation->taken = true;
        conversation->patience_ends = now + PATIENCE_ONCE_TAKEN;
    } else if (arrival == ARRIVAL_PROTOCOL) {
        part_for(match, TROUBLE_PROTOCOL);
    } else if (arrival == ARRIVAL_MESSAGE) {
        Message message;
        if (message_decode(&message, plaintext.bytes, plaintext.size)) {
            hear(match, &message, now);
        } else if (!conversation->partner.ending) {
            part_for(match, TROUBLE_NONSENSE);
        }
    }
}

static Trouble why_nobody_answers(const Match *match)
{
    const Conversation *conversation = match->conversation;
    const NetAddress first = match->invitation.addresses[0];
    const RelayVerdict verdict = conversation->relay.verdict;
    if (conversation->taken || verdict == RELAY_TAKEN) {
        return (Trouble){.kind = TROUBLE_TAKEN};
    }
    if (!match->invitation.relayed) {
        return (Trouble){TROUBLE_NO_ANSWER, {words_format("%d", first.port)}};
    }
    return (Trouble){verdict == RELAY_ASK_AGAIN ? TROUBLE_RELAY_SILENT
                     : verdict == RELAY_FULL    ? TROUBLE_RELAY_FULL
                                                : TROUBLE_NOT_AT_RELAY,
                     {address_words(first)}};
}

static void dismiss_guest(Match *match)
{
    channel_dismiss(&match->conversation->channel);
    match->conversation->partner = (Partnership){0};
    match->seats[GUEST] = (Seat){0};
    match->ping = 0;
}

static void wait_for_partner(Match *match, int64_t now)
{
    const Conversation *conversation = match->conversation;
    const Partnership *partner = &conversation->partner;
    const bool unplaced = match->invitation.relayed && !conversation->relay.was_seated;
    if ((match->player == GUEST || unplaced) &&
        (now >= conversation->patience_ends || (unplaced && conversation->relay.verdict == RELAY_FULL))) {
        part(match, why_nobody_answers(match), true);
    } else if (match->player == HOST && conversation->channel.keyed &&
               now >= (partner->ending ? partner->parting_ends : partner->heard_at + PATIENCE_FOR_IDENTITY)) {
        dismiss_guest(match);
    }
}

// A partner that goes on talking but gives no moves is as good as silent.
static void watch_partner(Match *match, int64_t now)
{
    Partnership *partner = &match->conversation->partner;
    const int64_t silence = (now - partner->heard_at) / MILLISECONDS;
    const bool flying = match->stage == MATCH_FLYING;
    match->silence = silence < INT32_MAX ? (int32_t)silence : INT32_MAX;
    if (flying) {
        match->rollback.run->replay.label.aids |= match->seats[match->player].aids;
        flight_compare(&partner->flight, &match->rollback);
    }
    if (flying && partner->flight.diverged) {
        part_for(match, TROUBLE_DIVERGED);
    } else if (match->silence >= SILENT_SECONDS * 1000 ||
               (flying && match->partner_flying && match->rollback.stalled >= SILENT_SECONDS * TICKS_PER_SECOND)) {
        part_for(match, TROUBLE_SILENCE);
    }
}

// The moves go on being told from the lobby, until the partner has left the game too.
static void tell(Match *match, Datagram *datagram, int64_t now)
{
    Conversation *conversation = match->conversation;
    Partnership *partner = &conversation->partner;
    Message message = {
        .has_echo = partner->has_clock,
        .has_identity = !partner->was_accepted,
        .accepts = partner->accepted,
        .ending = partner->ending,
        .clock = short_clock(now),
        .echo = (uint16_t)(partner->clock + short_clock(now - partner->heard_at)),
        .identity = conversation->identity,
    };
    lobby_tell(match, &message);
    message.has_play = partner->was_accepted && match->rollback.moves[match->player].count > 0 &&
                       (match->partner_flying || match->stage == MATCH_ENDED);
    if (message.has_play) {
        flight_tell(&partner->flight, &match->rollback, &message.play);
        message.play.aids = match->seats[match->player].aids;
    }
    const ByteWriter writer = message_encode(&message);
    channel_seal(&conversation->channel, writer.bytes, writer.size, datagram);
    free(writer.bytes);
    partner->sent_at = now;
}

static bool has_something_to_tell(const Match *match, int64_t now)
{
    const Conversation *conversation = match->conversation;
    const Partnership *partner = &conversation->partner;
    const bool admitted = conversation->channel.keyed && (match->player == HOST || partner->has_clock);
    const bool moved = match->stage == MATCH_FLYING && match->partner_flying &&
                       match->rollback.moves[match->player].count > partner->flight.told;
    return (partner->ending ? match_is_parting(match) : admitted) &&
           (now >= partner->sent_at + IDLE_INTERVAL || (moved && now > partner->sent_at));
}

// A guest calls each of the invitation's addresses in turn.
static bool call(Match *match, Datagram *datagram, int64_t now)
{
    Conversation *conversation = match->conversation;
    Channel *channel = &conversation->channel;
    if (match->stage != MATCH_CALLING || conversation->partner.has_clock || now < conversation->next_call) {
        return false;
    }
    conversation->next_call = now + CALLING_INTERVAL;
    channel_call(channel, match->invitation.addresses[channel->hellos_sent % (uint32_t)match->invitation.count],
                 datagram);
    return true;
}

bool match_send(Match *match, Datagram *datagram, int64_t now)
{
    Conversation *conversation = match->conversation;
    conversation->now = now;
    if (match->stage == MATCH_CALLING) {
        wait_for_partner(match, now);
    } else if (match->stage != MATCH_ENDED) {
        watch_partner(match, now);
        lobby_watch(match);
    }
    if (has_something_to_tell(match, now)) {
        tell(match, datagram, now);
        return true;
    }
    return match->stage != MATCH_ENDED &&
           ((match->invitation.relayed && relay_client_send(&conversation->relay, datagram, now)) ||
            (match->player == HOST ? channel_answer(&conversation->channel, datagram) : call(match, datagram, now)));
}
