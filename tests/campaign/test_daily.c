// The daily stage is fair and full on any date, differs from day to day, and is the same for everyone.
//
// With no arguments it tries two dates. scripts/sweep-daily gives it a first date and a number of days.
#include "campaign.h"
#include "ionwake/game/date.h"
#include "ionwake/game/mode.h"
#include "ionwake/game/pilot.h"
#include "ionwake/game/stage_metrics.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    MINUTE = 60 * TICKS_PER_SECOND,
    MOST_DAYS = 400,
    MOST_KINDS = 1024,   // of enemy
    LEAST_DIFFERENCE = 5 // kinds of enemy that are met on one of two days, and not on the other
};

typedef struct Day {
    bool met[MOST_KINDS];
} Day;

static World world;
static EventList events;
static int32_t first_date = 20270101, day_count = 2;

static void begin(int32_t date, int32_t players)
{
    Start start = {.players = players};
    Error error;
    start_choose_mode(&start, &campaign->modes[content_mode(campaign, "daily")], date);
    if (!world_start(&world, campaign, &start, &error)) {
        fail_msg("%s", error.text);
    }
}

static void step(TickInput input)
{
    world_step(&world, campaign, input, &events);
    if (world.progress.phase == PHASE_FAULT) {
        fail_msg("%s", world.fault.text);
    }
    assert_false(world_is_over(&world));
    assert_int_equal(world_refused_spawns(&world), 0);
}

// No ship can be hurt, and each takes an upgrade when it is offered one.
static void step_shielded(Pilot *pilot)
{
    TickInput input = pilot_input(pilot, &world, campaign);
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        input.players[player].request = REQUEST_SHIELD_ON;
        if (world.ships[player].choosing) {
            input.players[player].move_x = -MOVE_FULL; // the last upgrade of all is offered on the left
            input.players[player].buttons = world.progress.tick % 2 ? BUTTON_FIRE : 0;
        }
    }
    step(input);
}

static void fly_five_minutes(int32_t date, Day *day)
{
    StageMetrics metrics = {0};
    Pilot *pilot = pilot_create(PILOT_BOT);
    begin(date, 1);
    (void)printf("%s", date_words(date).text);
    for (int32_t stage = NOT_FOUND; world.progress.tick < 5 * MINUTE;) {
        if (stage != world.progress.stage) {
            stage = world.progress.stage;
            (void)printf(" %s", content_name(campaign, KIND_STAGE, stage));
        }
        step(pilot_input(pilot, &world, campaign));
        stage_metrics_watch(&metrics, &world, campaign, &events);
        for (int32_t i = 0; i < pool_count(world.enemies.pool); i++) {
            const Enemy *enemy = &world.enemies.items[i];
            day->met[enemy->def] |= enemy->shown_ticks > 0 && !enemy->parent;
        }
    }
    pilot_free(pilot);
    (void)printf(": kills %d, hits %d, bullets %.0f, most %d, longest lull %d ticks\n", metrics.kills,
                 world.ships[0].tally.hits, ratio(metrics.open_bullets, metrics.open_ticks),
                 world.progress.peak_bullets, metrics.lull);
    if (metrics.ambushes > 0) {
        fail_msg("a %s came in low with no warning", content_name(campaign, KIND_ENEMY, metrics.ambusher));
    }
    assert_true(metrics.kills > 200);
    assert_between(metrics.lull, 0, 3 * TICKS_PER_SECOND);
    assert_between(metrics.shortest_warning, 30, 60);
}

static int32_t difference(const Day *one, const Day *other)
{
    int32_t count = 0;
    for (int32_t kind = 0; kind < MOST_KINDS; kind++) {
        count += one->met[kind] != other->met[kind];
    }
    return count;
}

static int32_t day_after(int32_t date)
{
    do {
        date++;
    } while (date < LAST_DATE && !date_is_real(date));
    return date;
}

TEST(the_bot_flies_five_full_and_fair_minutes_of_each_day_and_meets_other_enemies_on_each)
{
    static Day days[MOST_DAYS];
    assert_true(content_count(campaign, KIND_ENEMY) <= MOST_KINDS);
    int32_t least = MOST_KINDS;
    for (int32_t day = 0, date = first_date; day < day_count; day++, date = day_after(date)) {
        fly_five_minutes(date, &days[day]);
        for (int32_t earlier = 0; earlier < day; earlier++) {
            least = int_min(least, difference(&days[day], &days[earlier]));
        }
    }
    (void)printf("The two days that are most alike differ in %d kinds of enemy\n", least);
    assert_true(least >= LEAST_DIFFERENCE);
}

// A hash of the legs, and of what each sends in from beyond the field: the waves with their times, and the bosses.
static uint64_t schedule(PilotKind kind, int32_t players)
{
    uint64_t sum = 0; // so that the order within a tick does not matter
    Pilot *pilot = pilot_create(kind);
    begin(first_date, players);
    while (world.progress.course.leg < 3) {
        step_shielded(pilot);
        const bool in_waves = world.progress.checkpoint == campaign->stages[world.progress.stage].first_checkpoint;
        const uint64_t leg = hash_add((uint64_t)world.progress.course.leg, world.progress.stage);
        for (int32_t i = 0; i < pool_count(world.enemies.pool); i++) {
            const Enemy *enemy = &world.enemies.items[i];
            const EnemyDef *def = &campaign->enemies[enemy->def];
            const bool sent = in_waves && !on_field(enemy->position, 0) && def->weight == 0;
            if (enemy->age == 1 && (sent || def->boss)) {
                sum += hash_add(hash_add(leg, enemy->def), sent ? world.progress.stage_ticks : 0);
            }
        }
    }
    pilot_free(pilot);
    return sum;
}

TEST(a_day_sends_the_same_however_it_is_flown_and_by_however_many)
{
    const uint64_t parked = schedule(PILOT_IDLE, 1);
    assert_int_not_equal(parked, 0);
    assert_int_equal(schedule(PILOT_NOVICE, 2), parked);
}

// A ship that never fires leaves the most enemies alive.
TEST(an_hour_has_no_fault_and_overflows_nothing)
{
    Pilot *pilot = pilot_create(PILOT_IDLE);
    int32_t most_enemies = 0;
    begin(first_date, 1);
    while (world.progress.tick < 60 * MINUTE) {
        step_shielded(pilot);
        most_enemies = int_max(most_enemies, pool_count(world.enemies.pool));
    }
    pilot_free(pilot);
    (void)printf("%d legs, with at most %d enemies and %d bullets at once\n", world.progress.course.leg, most_enemies,
                 world.progress.peak_bullets);
    assert_true(world.progress.course.leg >= 20); // no fight can be drawn out
}

int main(int count, char **arguments)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bot_flies_five_full_and_fair_minutes_of_each_day_and_meets_other_enemies_on_each),
        cmocka_unit_test(a_day_sends_the_same_however_it_is_flown_and_by_however_many),
        cmocka_unit_test(an_hour_has_no_fault_and_overflows_nothing),
    };
    if (count > 1) {
        Error error;
        const long days = count == 3 ? strtol(arguments[2], NULL, 10) : 0;
        if (days < 2 || days > MOST_DAYS || !date_parse(arguments[1], &first_date, &error)) {
            (void)fprintf(stderr, "Give a first date as YYYY-MM-DD, and a number of days from 2 to %d\n", MOST_DAYS);
            return 2;
        }
        day_count = (int32_t)days;
    }
    return cmocka_run_group_tests(tests, campaign_open, campaign_close);
}
