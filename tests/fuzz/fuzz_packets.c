// A partner who has the keys says anything at all, and a stranger sends anything at all. Whatever game comes of it has
// a replay that can be read again, with no practice request in it.
//
// The first byte chooses the victim, and how far the two have come. Each datagram is then a byte of flags, one for its
// size, and its own bytes.
#include "fuzz.h"

#include "conversation.h"
#include "simulated_link.h"
#include "small_content.h"

enum { UNSEALED = 1, THEN_END_GAME = 2, THEN_READY = 4, FRAMES_SHIFT = 5, MOST_DATAGRAMS = 32 };

static void check_replay(Run *run)
{
    replay_finish(&run->replay, run->world, run->content);
    const ByteWriter file = replay_encode(&run->replay, run->content);
    ReplaySummary summary;
    Error error;
    if (!replay_summarise(&summary, file.bytes, file.size, &error) || summary.label.kind != run->replay.label.kind) {
        abort();
    }
    free(file.bytes);
}

static void meet(SimulatedLink *link, const Content *content, int32_t victim, int32_t how_far)
{
    link_add_guest(link, content, "");
    while (!link->sides[victim].match->conversation->channel.keyed ||
           !link->sides[1 - victim].match->conversation->channel.keyed) {
        link_pass(link, 1);
    }
    link_pass(link, how_far > 0 ? 200 : 0);
    if (how_far > 1 && link_launch(link, (Start){.stage = 1}, 0)) {
        link_pass(link, SECOND);
    }
    link->conditions.down = true;
    link->under_way.count = 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static Content *content;
    content = content ? content : small_content(SMALL_STAGE "mode quick { plays first  clock 2s }");
    ByteReader reader = {bytes, size, false};
    const int32_t choice = (int32_t)read_number(&reader, 1);
    const int32_t player = choice % 2;
    SimulatedLink *link = link_create(content, (Conditions){0}, false);
    meet(link, content, player, choice / 2 % 3);
    Side *victim = &link->sides[player];
    Side *partner = &link->sides[1 - player];
    partner->next_frame = INT64_MAX;
    const uint8_t *head = NULL;
    for (int32_t i = 0; i < MOST_DATAGRAMS && (head = read_bytes(&reader, 2)) && head[1] <= reader.size; i++) {
        const uint8_t *body = read_bytes(&reader, head[1]);
        Datagram datagram = {.size = head[1]};
        if (head[0] & UNSEALED) {
            memcpy(datagram.bytes, body, head[1]);
        } else {
            channel_seal(&partner->match->conversation->channel, body, head[1], &datagram);
        }
        match_receive(victim->match, &datagram, link_nanoseconds(link));
        link_pass(link, 17 * (head[0] >> FRAMES_SHIFT));
        if (victim->run && head[0] & THEN_END_GAME) {
            check_replay(victim->run);
            link_end_game(link, player);
        }
        victim->match->seats[player].ready |= (head[0] & THEN_READY) != 0;
        (void)trouble_words(&victim->match->trouble);
    }
    if (victim->run) {
        check_replay(victim->run);
    }
    link_free(link);
    return 0;
}
