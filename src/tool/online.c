// The commands that use the network: sim as one of two players, in real time, and relay.
#include "tool.h"

#include "ionwake/online/online.h"
#include "ionwake/online/relay.h"
#include "ionwake/platform/cipher.h"
#include "ionwake/platform/clock.h"
#include "ionwake/platform/stop_requests.h"

#include <inttypes.h>

#define BEAT_TIME (NANOSECONDS_PER_SECOND / TICKS_PER_SECOND)
#define LONGEST_CATCHING_UP (NANOSECONDS_PER_SECOND / 4)

enum {
    LINGERING_BEATS = 2 * TICKS_PER_SECOND, // after the game's end, for the partner to get the last moves
    HEADER_BYTES = 48,                      // of IPv6 and UDP
};

// Keeps up the exchange until that time.
static void exchange_until(Online *online, int64_t time)
{
    online_exchange(online);
    for (int64_t left; (left = time - clock_now()) > 0; online_exchange(online)) {
        udp_wait(online->udp, left);
    }
}

static bool fail_with_trouble(const Match *match, Error *error)
{
    return error_set(error, "%s", trouble_words(&match->trouble).text);
}

// A host that has refused or lost a guest says so, and waits for another.
static Run *meet(Online *online, const Options *options, const Start *start, Error *error)
{
    Match *match = online->match;
    Seat *seat = &match->seats[match->player];
    match->terms = (Terms){*start, option_given(options, OPTION_SEED)};
    *seat = (Seat){.ship = start->ships[0], .autopilot = true, .tick_limit = int_max(1, tool_tick_limit(options))};
    while (match->stage != MATCH_LAUNCHED && match->stage != MATCH_ENDED && !stop_is_requested()) {
        seat->ready = true;
        exchange_until(online, clock_now() + BEAT_TIME);
        if (match->stage == MATCH_CALLING && match->trouble.kind) {
            (void)fprintf(stderr, "%s\n", trouble_words(&match->trouble).text);
            match->trouble.kind = TROUBLE_NONE;
        }
    }
    if (match->stage == MATCH_LAUNCHED) {
        return match_begin_game(match, error);
    }
    (void)(match->stage == MATCH_ENDED ? fail_with_trouble(match, error)
                                       : error_set(error, "stopped before a game began"));
    return NULL;
}

static void fly_beat(Rollback *rollback, Pilot *pilot, World *foreseen)
{
    if (rollback_pass_time(rollback)) {
        rollback_foresee(rollback, foreseen);
        const TickInput input =
            world_is_over(foreseen) ? (TickInput){0} : pilot_input(pilot, foreseen, rollback->run->content);
        rollback_give(rollback, (PlayerMove){input.players[rollback->player], false});
    }
    for (RunTick tick; rollback_work(rollback, &tick);) {
        if (tick.final) {
            tool_show_prints(rollback->run);
        }
    }
}

// Once the partner has gone, it still plays out the moves that they gave.
static bool is_done(const Match *match, int32_t beats_over)
{
    if (match->partner_flying) {
        return beats_over > 0 && (match_is_delivered(match) || beats_over > LINGERING_BEATS);
    }
    return beats_over > 0 || match->rollback.stalled > 0 || match->trouble.kind == TROUBLE_DIVERGED;
}

// Fails if the game could not be flown to its end together.
static bool fly(Online *online, PilotKind kind, Error *error)
{
    Match *match = online->match;
    Pilot *pilot = pilot_create(kind);
    World *foreseen = world_create();
    int64_t next = clock_now();
    for (int32_t beats_over = 0; !is_done(match, beats_over) && !stop_is_requested();) {
        fly_beat(&match->rollback, pilot, foreseen);
        beats_over = rollback_is_over(&match->rollback) ? beats_over + 1 : 0;
        const int64_t earliest = clock_now() - LONGEST_CATCHING_UP;
        next = next + BEAT_TIME > earliest ? next + BEAT_TIME : earliest;
        exchange_until(online, next);
    }
    free(foreseen);
    pilot_free(pilot);
    if (match->trouble.kind != TROUBLE_DIVERGED && (rollback_is_over(&match->rollback) || stop_is_requested())) {
        return true;
    }
    match_leave(match); // in case the partner has only gone back to the lobby
    return fail_with_trouble(match, error);
}

static void report_link(const Online *online, int64_t time)
{
    const Rollback *rollback = &online->match->rollback;
    const int64_t bytes = online->bytes_sent + HEADER_BYTES * online->datagrams_sent;
    (void)fprintf(stderr,
                  "ping %d ms, input delay %d ticks, deepest rollback %d; %d of %d frames stalled; sent %" PRId64
                  " bytes a second, with headers\n",
                  online->match->ping, rollback_delay(rollback), rollback->stats.deepest, rollback->stats.stalls,
                  rollback->stats.frames, bytes * 1000 / (time / 1000000 + 1));
}

static void say_goodbye(Online *online)
{
    match_leave(online->match);
    while (match_is_parting(online->match)) {
        exchange_until(online, clock_now() + BEAT_TIME);
    }
    online_close(online);
}

static bool open_link(Online *online, const Options *options, const Content *content, Error *error)
{
    const Name pack = options->pack ? pack_name(options->pack) : (Name){0};
    if (options->join) {
        return online_join(online, options->join, options->via, content, pack, error);
    }
    if (!online_host(online, options->host, options->relay, content, pack, error)) {
        return false;
    }
    puts(invitation_words(&online->match->invitation).text);
    (void)fflush(stdout);
    (void)fprintf(
        stderr, "waiting for a guest at %s\n",
        address_words(options->relay ? online->match->invitation.addresses[0] : udp_address(online->udp)).text);
    return true;
}

int tool_sim_online(const Options *options, const Content *content, Error *error)
{
    Start start;
    if (!tool_can_start(options, content, error) || !options_start(options, content, &start, error)) {
        return EXIT_USAGE;
    }
    Online online;
    stop_requests_catch();
    if (!open_link(&online, options, content, error)) {
        return EXIT_FAILURE;
    }
    Run *run = meet(&online, options, &start, error);
    bool ok = run != NULL;
    if (run) {
        const int64_t began = clock_now();
        online.bytes_sent = online.datagrams_sent = 0;
        ok = fly(&online, options->pilot, error);
        report_link(&online, clock_now() - began);
    }
    say_goodbye(&online);
    return run ? tool_end_sim(options, run, ok, error) : EXIT_FAILURE;
}

int tool_relay(const Options *options, Error *error)
{
    NetAddress address;
    if (!address_find(&address, options->file, error)) {
        return EXIT_USAGE;
    }
    UdpSocket *udp = cipher_start(error) ? udp_open(address, error) : NULL;
    if (!udp) {
        return EXIT_FAILURE;
    }
    stop_requests_catch();
    printf("%s\nRelaying up to %d games, %d from one address, at up to %d bytes a second from each player.\n",
           address_words(udp_address(udp)).text, RELAY_MAX_GAMES, RELAY_GAMES_AN_ADDRESS, RELAY_BYTES_A_SECOND);
    (void)fflush(stdout);
    Relay *relay = relay_create();
    for (const int64_t began = clock_now(); !stop_is_requested();) {
        Datagram datagram;
        if (!udp_receive(udp, &datagram)) {
            udp_wait(udp, NANOSECONDS_PER_SECOND / 2);
        } else if (relay_pass(relay, &datagram, clock_now() - began)) {
            udp_send(udp, &datagram);
        }
    }
    free(relay);
    udp_close(udp);
    return EXIT_SUCCESS;
}
