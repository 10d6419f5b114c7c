#include "flight.h"

#include <stdlib.h>

enum {
    BEAT = 256, // of advantage
    USUALLY_GUESSED =
        3, // beats of the way across; the input delay takes the rest, which leaves room for jitter and loss
};

static void choose_delay(Rollback *rollback, int32_t ping)
{
    const int32_t tenths = ping * TICKS_PER_SECOND / 200 - 10 * USUALLY_GUESSED; // of a beat
    if (abs(tenths - 10 * rollback->wanted_delay) >= 8) {                        // so that it does not waver
        rollback->wanted_delay = int_clamp((tenths + 5) / 10, MIN_INPUT_DELAY, MAX_INPUT_DELAY);
    }
}

// Each side seems ahead to itself by the time that a message takes, so half the difference is the truth. Whoever is
// ahead does all the guessing, and so slows down: by too little to notice, unless it is far ahead.
static void keep_abreast(FlightState *flight, Rollback *rollback, const PlayNews *news)
{
    flight->lead = int_clamp(rollback->due - (news->first + news->count - news->delay), INT8_MIN, INT8_MAX);
    flight->advantage += ((flight->lead - news->lead) * BEAT / 2 - flight->advantage) / 16;
    rollback->percent = flight->advantage > 3 * BEAT ? 90 : flight->advantage > BEAT * 3 / 4 ? 98 : 100;
}

bool flight_hear(FlightState *flight, Rollback *rollback, const PlayNews *news, int32_t ping)
{
    const int32_t given = rollback->moves[rollback->player].count;
    if (news->received > given || news->received < flight->acknowledged ||
        news->first + news->count - news->received > MESSAGE_MOVES / 2) {
        return false;
    }
    flight->acknowledged = news->received;
    for (int32_t i = 0; i < news->count; i++) {
        rollback_receive(rollback, news->first + i, news->moves[i]);
    }
    choose_delay(rollback, ping);
    keep_abreast(flight, rollback, news);
    if (flight->awaited == 0) {
        flight->awaited = news->checked;
        flight->checksum = news->checksum;
    }
    flight_compare(flight, rollback);
    return true;
}

void flight_compare(FlightState *flight, const Rollback *rollback)
{
    const int32_t age = rollback->confirmed.beat / CHECK_BEATS - flight->awaited;
    if (flight->awaited == 0 || age < 0) {
        return;
    }
    if (age < CHECKS_KEPT) {
        flight->diverged |= rollback->checks[flight->awaited % CHECKS_KEPT] != flight->checksum;
        flight->agreed = flight->diverged ? flight->agreed : flight->awaited * CHECK_BEATS;
    }
    flight->awaited = 0;
}

void flight_tell(FlightState *flight, const Rollback *rollback, PlayNews *news)
{
    const MoveRing *own = &rollback->moves[rollback->player];
    news->first = flight->acknowledged;
    news->count = int_min(own->count - news->first, MESSAGE_MOVES);
    for (int32_t i = 0; i < news->count; i++) {
        news->moves[i] = own->items[(news->first + i) % MOVES_KEPT];
    }
    news->received = rollback->moves[1 - rollback->player].count;
    news->delay = rollback_delay(rollback);
    news->lead = flight->lead;
    news->checked = rollback->confirmed.beat / CHECK_BEATS;
    news->checksum = rollback->checks[news->checked % CHECKS_KEPT];
    flight->told = own->count;
}
