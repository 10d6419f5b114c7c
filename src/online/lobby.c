// From the lobby into a game, and back.
#include "conversation.h"

static bool is_in_game(const Match *match)
{
    return match->stage == MATCH_LAUNCHED || match->stage == MATCH_FLYING;
}

static void count_launch(Match *match, uint8_t game)
{
    match->conversation->partner.game = game;
    match->conversation->partner.flight = (FlightState){0};
    match->seats[HOST].ready = match->seats[GUEST].ready = false;
    match->rollback = (Rollback){0};
}

void lobby_hear(Match *match, const Message *message)
{
    Partnership *partner = &match->conversation->partner;
    Seat *seat = &match->seats[1 - match->player];
    if (message->has_lobby) {
        *seat = message->seat;
    }
    if (message->has_lobby && match->player == GUEST && match->stage == MATCH_LOBBY) {
        match->terms = message->terms;
        if (message->game != partner->game) {
            count_launch(match, message->game);
            partner->launch_seat = message->seat;
            partner->launch_terms = message->terms;
            match->stage = message->flying && partner->was_ready ? MATCH_LAUNCHED : MATCH_LOBBY;
            partner->was_ready = false;
        }
    }
    const bool same_game = message->game == partner->game;
    partner->launch_unheard = match->player == HOST && !same_game;
    match->partner_flying = same_game ? message->flying : partner->launch_unheard;
    seat->ready &= same_game && !message->flying;
}

static int32_t earlier_limit(int32_t a, int32_t b)
{
    return a > 0 && b > 0 ? int_min(a, b) : int_max(a, b);
}

static Terms settle_terms(const Match *match)
{
    const Content *content = match->conversation->content;
    Terms terms = match->terms;
    Start *start = &terms.start;
    const int32_t index = content_mode(content, start->mode.text);
    const ModeDef *mode = index == NOT_FOUND ? NULL : &content->modes[index];
    start->players = MAX_PLAYERS;
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        const Name *ship = &match->seats[player].ship;
        if (mode && mode->ship != NOT_FOUND) {
            start->ships[player] = (Name){""};
        } else if (program_find(&content->program, KIND_SHIP, ship->text) != NOT_FOUND) {
            start->ships[player] = *ship;
        }
    }
    if (mode_has_own_seed(mode)) {
        start->seed = 0;
        terms.chosen_seed = false;
    } else if (!terms.chosen_seed) {
        cipher_random(&start->seed, sizeof start->seed);
    }
    return terms;
}

void lobby_watch(Match *match)
{
    Partnership *partner = &match->conversation->partner;
    const Seat *guest = &match->seats[GUEST];
    partner->was_ready |= match->stage == MATCH_LOBBY && guest->ready;
    if (match->player != HOST || match->stage != MATCH_LOBBY || !match->seats[HOST].ready || !guest->ready) {
        return;
    }
    count_launch(match, (uint8_t)(partner->game + 1));
    partner->launch_terms = settle_terms(match);
    partner->launch_seat = match->seats[HOST];
    partner->launch_seat.autopilot |= guest->autopilot;
    partner->launch_seat.tick_limit = earlier_limit(partner->launch_seat.tick_limit, guest->tick_limit);
    partner->launch_unheard = match->partner_flying = true;
    match->stage = MATCH_LAUNCHED;
}

void lobby_tell(const Match *match, Message *message)
{
    const Partnership *partner = &match->conversation->partner;
    message->game = partner->game;
    message->flying = is_in_game(match) || match->rollback.run;
    message->has_lobby = partner->was_accepted && (!message->flying || partner->launch_unheard);
    message->seat = message->flying ? partner->launch_seat : match->seats[match->player];
    if (match->player == HOST) {
        message->terms = message->flying ? partner->launch_terms : match->terms;
    }
}

Run *match_begin_game(Match *match, Error *error)
{
    const Conversation *conversation = match->conversation;
    const Seat *seat = &conversation->partner.launch_seat;
    const Terms *terms = &conversation->partner.launch_terms;
    const RunMode mode = seat->autopilot || match->seats[match->player].autopilot ? MODE_AUTOPILOT
                         : start_can_be_ranked(&terms->start)                     ? MODE_RANKED
                                                                                  : MODE_PRACTICE;
    Run *run = run_begin(mode, conversation->content, &terms->start, NULL, error);
    match->stage = run ? MATCH_FLYING : MATCH_LOBBY;
    if (run) {
        run->replay.label.pack = conversation->identity.pack;
        run->replay.label.chosen_seed = terms->chosen_seed;
        rollback_begin(&match->rollback, run, match->player, earlier_limit(seat->tick_limit, REPLAY_MAX_TICKS));
    }
    return run;
}

void match_end_game(Match *match)
{
    rollback_end(&match->rollback);
    match->stage = is_in_game(match) ? MATCH_LOBBY : match->stage;
}
