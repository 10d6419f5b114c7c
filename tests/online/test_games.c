// Whole games of today's content between two matches, through a bad link.
#include "campaign/campaign.h"
#include "simulated_link.h"

#include <stdlib.h>

static const Conditions ORDINARY = {.round_trip = 100, .jitter = 15, .loss = 2, .repeats = 2};
static const Conditions POOR = {.round_trip = 250, .jitter = 30, .loss = 5, .repeats = 2};
static const Start WHOLE = {.seed = 3, .stage = 1, .campaign = true};

enum { MINUTE = 60 * TICKS_PER_SECOND };

static SimulatedLink *launched(Conditions conditions, bool relayed, Start start, int32_t ticks)
{
    SimulatedLink *link = link_create(campaign, conditions, relayed);
    link->choose = link_fidget;
    link_add_guest(link, campaign, "");
    assert_true(link_launch(link, start, ticks));
    return link;
}

static const World *world_of(const SimulatedLink *link, int32_t player)
{
    return link->sides[player].run->world;
}

static const Rollback *rollback_of(const SimulatedLink *link, int32_t player)
{
    return &link->sides[player].match->rollback;
}

// The files are the same, and the input in them leads to that World with no network.
static void assert_same_replay(SimulatedLink *link)
{
    ByteWriter files[MAX_PLAYERS];
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        Run *run = link->sides[player].run;
        replay_finish(&run->replay, run->world, campaign);
        files[player] = replay_encode(&run->replay, campaign);
    }
    assert_int_equal(files[HOST].size, files[GUEST].size);
    assert_memory_equal(files[HOST].bytes, files[GUEST].bytes, files[HOST].size);
    const Replay *replay = &link->sides[GUEST].run->replay;
    World *world = world_create();
    Error error;
    assert_true(world_start(world, campaign, &replay->start, &error));
    while (replay_has_more(replay, world)) {
        assert_true(replay_step(replay, world, campaign, NULL, &error));
    }
    assert_int_equal(world_checksum(world), world_checksum(world_of(link, HOST)));
    free(world);
    free(files[HOST].bytes);
    free(files[GUEST].bytes);
}

static void finish_alike(SimulatedLink *link)
{
    assert_true(link_finish(link));
    assert_same_replay(link);
}

// Past any game over, since the fidgeting players continue.
static void pass_to_tick(SimulatedLink *link, int32_t tick)
{
    while (world_of(link, HOST)->progress.tick < tick) {
        assert_int_equal(link->sides[HOST].match->stage, MATCH_FLYING);
        link_pass(link, 100);
    }
}

TEST(an_ordinary_link_never_stalls_and_carries_little)
{
    SimulatedLink *link = launched(ORDINARY, false, WHOLE, MINUTE);
    pass_to_tick(link, MINUTE);
    finish_alike(link);
    for (const Side *side = link->sides; side < link->sides + MAX_PLAYERS; side++) {
        const Rollback *rollback = &side->match->rollback;
        assert_int_equal(side->run->mode, MODE_RANKED);
        assert_int_equal(side->run->world->progress.tick, MINUTE);
        assert_true(rollback->stats.stalls * 1000 < rollback->stats.frames);
        assert_true(side->bytes_sent * SECOND / link->now < 10000);
        assert_int_equal(rollback_delay(rollback), MIN_INPUT_DELAY);
        assert_between(side->match->ping, 95, 125); // a message also waits for the next frame
    }
    link_free(link);
}

TEST(a_slow_link_raises_the_delay_rather_than_stall)
{
    SimulatedLink *link = launched(POOR, true, WHOLE, MINUTE / 2);
    finish_alike(link);
    assert_between(rollback_delay(rollback_of(link, HOST)), 4, 6);
    assert_true(rollback_of(link, HOST)->stats.stalls < MINUTE / 200);
    link->conditions = ORDINARY;
    link_pass(link, 5 * SECOND);
    assert_int_equal(rollback_delay(rollback_of(link, HOST)), MIN_INPUT_DELAY);
    link_free(link);
}

TEST(every_mode_and_a_mission_can_be_flown)
{
    SimulatedLink *link = link_create(campaign, ORDINARY, false);
    link->choose = link_fidget;
    link_add_guest(link, campaign, "");
    link->sides[GUEST].match->seats[GUEST].ship = name_from("osprey");
    int32_t missions = 0;
    for (const ModeDef *mode = campaign->modes; mode < campaign->modes + campaign->mode_count && !missions; mode++) {
        Start start = {.seed = 5};
        start_choose_mode(&start, mode, 20270102);
        assert_true(link_launch(link, start, 5 * TICKS_PER_SECOND));
        finish_alike(link);
        assert_ptr_equal(world_mode(world_of(link, GUEST), campaign), mode);
        const int32_t ship = world_of(link, HOST)->ships[GUEST].def;
        assert_true(mode->ship == NOT_FOUND ? strcmp(content_name(campaign, KIND_SHIP, ship), "osprey") == 0
                                            : ship == mode->ship);
        link_end_game(link, GUEST);
        link_end_game(link, HOST);
        missions += mode->mission;
    }
    assert_true(campaign->mode_count >= 3);
    link_free(link);
}

TEST(a_game_outlasts_an_outage_of_three_seconds)
{
    for (int32_t relayed = 0; relayed < 2; relayed++) {
        SimulatedLink *link = launched(ORDINARY, relayed, WHOLE, MINUTE / 6);
        link_pass(link, 4 * SECOND);
        link->conditions.down = true;
        link_pass(link, 3 * SECOND);
        assert_true(rollback_of(link, GUEST)->stalled > 2 * TICKS_PER_SECOND);
        assert_int_equal(rollback_of(link, GUEST)->stats.deepest, MAX_GUESSED);
        link->conditions.down = false;
        finish_alike(link);
        link_free(link);
    }
}

TEST(a_guest_whose_address_changes_flies_on)
{
    SimulatedLink *link = launched(ORDINARY, false, WHOLE, MINUTE / 12);
    link_pass(link, 2 * SECOND);
    link->sides[GUEST].address.port += 100;
    finish_alike(link);
    link_free(link);
}

TEST(a_faster_clock_does_not_get_all_the_guessing)
{
    SimulatedLink *link = launched(ORDINARY, false, WHOLE, 0);
    link->sides[HOST].frame_time -= link->sides[HOST].frame_time / 100;
    link_pass(link, 30 * SECOND); // unchecked, it would be 18 beats ahead
    assert_near(rollback_of(link, HOST)->due, rollback_of(link, GUEST)->due, 2);
    assert_int_equal(rollback_of(link, HOST)->stats.stalls, 0);
    link_free(link);
}

TEST(a_pause_stops_both_at_one_tick_and_counts_down)
{
    SimulatedLink *link = launched(POOR, false, WHOLE, MINUTE / 12);
    link->choose = NULL;
    link_pass(link, 3 * SECOND);
    link->sides[GUEST].move.pausing = true;
    link_pass(link, SECOND);
    const int32_t tick = world_of(link, HOST)->progress.tick;
    link_pass(link, 40 * SECOND);
    assert_true(rollback_is_pausing(rollback_of(link, HOST), GUEST) &&
                !rollback_is_pausing(rollback_of(link, HOST), HOST));
    link->sides[GUEST].move.pausing = false;
    link_pass(link, 2900);
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        assert_int_equal(world_of(link, player)->progress.tick, tick);
        assert_int_equal(rollback_of(link, player)->shown->progress.tick, tick);
    }
    finish_alike(link);
    link_free(link);
}

TEST(a_lost_game_waits_until_one_of_them_continues)
{
    SimulatedLink *link = launched(ORDINARY, false, (Start){.stage = 6, .difficulty = {"insane"}}, 0);
    link->choose = NULL;
    finish_alike(link);
    assert_int_equal(world_of(link, GUEST)->progress.phase, PHASE_LOST);
    link->sides[HOST].move.pausing = true;
    link_pass(link, SECOND);
    link->sides[GUEST].move.input.request = REQUEST_CONTINUE;
    link_pass(link, SECOND);
    assert_int_equal(world_of(link, HOST)->ships[GUEST].tally.continues, 1);
    assert_int_equal(world_of(link, HOST)->ships[HOST].state, SHIP_OUT);
    assert_same_replay(link);
    link_free(link);
}

TEST(no_practice_request_gets_into_the_game)
{
    SimulatedLink *link = launched(ORDINARY, false, WHOLE, TICKS_PER_SECOND);
    link->choose = NULL;
    link->sides[GUEST].move.input.request = REQUEST_POWER_TOP;
    link->sides[GUEST].match->seats[GUEST].aids = BIT(AID_AUTO_BOMB);
    finish_alike(link);
    assert_int_equal(world_of(link, HOST)->ships[GUEST].power, world_of(link, HOST)->ships[HOST].power);
    assert_int_equal(link->sides[HOST].run->replay.label.aids, BIT(AID_AUTO_BOMB));
    link_free(link);
}

// Nothing that world_hash covers is touched.
TEST(a_difference_is_reported_to_both_within_a_second)
{
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        SimulatedLink *link = launched(POOR, false, WHOLE, 0);
        link_pass(link, 3 * SECOND);
        World *world = link->sides[player].run->world;
        const uint64_t hash = world_hash(world);
        world->scripts.items[0].task.slots[TASK_SLOTS - 1]++;
        assert_int_equal(world_hash(world), hash);
        link_pass(link, SECOND);
        for (const Side *side = link->sides; side < link->sides + MAX_PLAYERS; side++) {
            assert_int_equal(side->match->stage, MATCH_ENDED);
            assert_int_equal(side->match->trouble.kind, TROUBLE_DIVERGED);
            assert_int_equal(side->run->replay.inputs.count, side->run->world->progress.tick);
        }
        link_free(link);
    }
}

TEST(a_dead_link_ends_the_match_and_leaves_a_run_to_fly_on)
{
    SimulatedLink *link = launched(ORDINARY, false, WHOLE, 0);
    link_pass(link, 3 * SECOND);
    link->conditions.down = true;
    link_pass(link, 29 * SECOND);
    assert_int_equal(link->sides[GUEST].match->stage, MATCH_FLYING);
    link_pass(link, 2 * SECOND);
    for (Side *side = link->sides; side < link->sides + MAX_PLAYERS; side++) {
        assert_int_equal(side->match->trouble.kind, TROUBLE_SILENCE);
        match_end_game(side->match);
        assert_int_equal(side->match->stage, MATCH_ENDED);
        assert_non_null(run_step(side->run, (TickInput){0}).final);
    }
    link_free(link);
}

TEST(a_partner_who_talks_but_does_not_fly_cannot_hold_the_game_for_ever)
{
    SimulatedLink *link = launched(ORDINARY, false, WHOLE, 0);
    link->sides[GUEST].frozen = true;
    link_pass(link, 32 * SECOND);
    assert_int_equal(link->sides[HOST].match->trouble.kind, TROUBLE_SILENCE);
    link_free(link);
}

typedef struct Audience {
    int32_t shown[EVENT_KINDS], happened[EVENT_KINDS];
    int32_t partners_hits_shown, partners_hits;
    ARRAY(Handle) destroyed;
    Vec2 partner;
    int32_t jumps; // of the partner's ship
} Audience;

static void count_events(const EventList *events, int32_t partner, int32_t *counts, int32_t *partners_hits)
{
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        counts[event->kind]++;
        *partners_hits += event->kind == EVENT_SHIP_HIT && event->player == partner;
    }
}

static void watch(SimulatedLink *link, int32_t player, const RunTick *tick)
{
    Audience *audience = (Audience *)link->context + player;
    const Run *run = link->sides[player].run;
    const int32_t partner = 1 - player;
    if (tick->final) {
        count_events(run->events, partner, audience->happened, &audience->partners_hits);
        return;
    }
    count_events(tick->events, partner, audience->shown, &audience->partners_hits_shown);
    for (const Event *event = tick->events->items; event < tick->events->items + tick->events->count; event++) {
        for (int32_t i = 0; event->kind == EVENT_ENEMY_DESTROYED && i < audience->destroyed.count; i++) {
            assert_int_not_equal(audience->destroyed.items[i], event->owner);
        }
        if (event->kind == EVENT_ENEMY_DESTROYED) {
            ARRAY_PUSH(audience->destroyed, event->owner);
        }
    }
    const Ship *ships = tick->shown->ships;
    assert_int_equal(ships[partner].tally.hits, run->world->ships[partner].tally.hits);
    assert_int_equal(ships[partner].tally.deaths, run->world->ships[partner].tally.deaths);
    assert_int_equal(ships[player].tally.deaths, run->world->ships[player].tally.deaths);
    assert_true(!world_is_over(tick->shown) || world_is_over(run->world));
    audience->jumps += !vec2_within(ships[partner].position, audience->partner, fixed_from_int(24));
    audience->partner = ships[partner].position;
}

TEST(what_happens_is_shown_once_and_no_death_is_false)
{
    Audience audiences[MAX_PLAYERS] = {0};
    SimulatedLink *link = launched(POOR, false, (Start){.seed = 7, .stage = 2, .difficulty = {"insane"}}, MINUTE);
    link->watch = watch;
    link->context = audiences;
    pass_to_tick(link, MINUTE);
    finish_alike(link);
    const Ship *ships = world_of(link, HOST)->ships;
    for (Audience *audience = audiences; audience < audiences + MAX_PLAYERS; audience++) {
        assert_true(audience->happened[EVENT_SHIP_DESTROYED] > 0 && audience->happened[EVENT_ENEMY_DESTROYED] > 20);
        assert_int_equal(audience->shown[EVENT_SHIP_DESTROYED], audience->happened[EVENT_SHIP_DESTROYED]);
        assert_near(audience->partners_hits_shown, audience->partners_hits, 0);
        for (int32_t kind = 0; kind < EVENT_KINDS; kind++) { // a wrong guess adds a few that never happened
            assert_between(audience->shown[kind], audience->happened[kind], audience->happened[kind] * 5 / 4 + 5);
        }
        assert_true(audience->jumps <= 1 + ships[0].tally.deaths + ships[1].tally.deaths);
        free(audience->destroyed.items);
    }
    link_free(link);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_ordinary_link_never_stalls_and_carries_little),
        cmocka_unit_test(a_slow_link_raises_the_delay_rather_than_stall),
        cmocka_unit_test(every_mode_and_a_mission_can_be_flown),
        cmocka_unit_test(a_game_outlasts_an_outage_of_three_seconds),
        cmocka_unit_test(a_guest_whose_address_changes_flies_on),
        cmocka_unit_test(a_faster_clock_does_not_get_all_the_guessing),
        cmocka_unit_test(a_pause_stops_both_at_one_tick_and_counts_down),
        cmocka_unit_test(a_lost_game_waits_until_one_of_them_continues),
        cmocka_unit_test(no_practice_request_gets_into_the_game),
        cmocka_unit_test(a_difference_is_reported_to_both_within_a_second),
        cmocka_unit_test(a_dead_link_ends_the_match_and_leaves_a_run_to_fly_on),
        cmocka_unit_test(a_partner_who_talks_but_does_not_fly_cannot_hold_the_game_for_ever),
        cmocka_unit_test(what_happens_is_shown_once_and_no_death_is_false),
    };
    return cmocka_run_group_tests(tests, campaign_open, campaign_close);
}
