// Starting at a boss's form.
#include "arena.h"

// The king comes only once an armoured guard is dead and its own shield is shot off, and the heir from its death.
#define COURT                                                                                                          \
    "pickup gem { sprite m score 5 }\n"                                                                                \
    "enemy guard { sprite m hull 5; on death { drop gem, at 240, 560; drop gem }; armour on; loop { fire orb, speed "  \
    "9; wait 1 } }\n"                                                                                                  \
    "enemy king { sprite m boss; part block at 30, 0; on death { spawn heir }\n"                                       \
    "    form calm { hull 1000000 }; form angry { hull 7; armour on }; form last { hull 50; show 3 }\n"                \
    "    wait until parts == 0; fight }\n"                                                                             \
    "enemy heir { sprite m boss; part drone at 30, 0; form young { hull 9 }; form old { hull 9 }; wait 3s; fight }\n"  \
    "enemy ghost { sprite m boss; form pale { hull 9 }; fight }\n"                                                     \
    "enemy exile { sprite m boss; form lost { hull 9 }; fight }\n" STAGE(                                              \
        "", "spawn guard, at 240, 100; wait until enemies == 0; spawn king, at 240, 100\n"                             \
            "wait until bosses == 0; if difficulty { spawn ghost, at 240, 100 }")

static const char *error_at(const char *boss, const char *form)
{
    static Error error;
    const Start start = {.stage = 1, .players = 1, .boss = name_from(boss), .form = name_from(form)};
    assert_false(world_start(&world, content, &start, &error));
    return error.text;
}

TEST(play_begins_with_the_form_whole_and_the_ships_as_at_any_start)
{
    arena_open(COURT);
    const Ship fresh = *ship;
    arena_open_with(COURT, (Start){.boss = {"king"}, .form = {"last"}});
    assert_int_equal(world.progress.tick, 0);
    assert_int_equal(enemy_at(0)->form, 3);
    assert_int_equal(enemy_at(0)->hull.points, 50);
    assert_int_equal(pool_count(world.bullets.pool) + pool_count(world.pickups.pool), 0);
    assert_int_equal(ship->score + ship->tally.kills + ship->chain + ship->safe_ticks, 0);
    assert_int_equal(ship->hull.points, fresh.hull.points);
    assert_int_equal(ship->position.y, fresh.position.y);
    rest(1);
    assert_int_equal(enemy_at(0)->frame, 3);
}

TEST(a_boss_that_comes_from_a_death_is_reached_and_keeps_its_parts)
{
    arena_open_with(COURT, (Start){.boss = {"heir"}, .form = {"old"}});
    assert_int_equal(pool_count(world.enemies.pool), 2);
    assert_int_equal(enemy_at(0)->form + enemy_at(1)->form, 2);
    assert_int_equal(enemy_at(0)->hull.points + enemy_at(1)->hull.points, 9 + 10);
}

TEST(a_form_that_does_not_come_is_refused_with_those_that_do)
{
    arena_open(COURT);
    assert_string_equal(error_at("exile", "lost"),
                        "stage 1 never comes to a form \"exile.lost\"; the choices are "
                        "king.calm, king.angry, king.last, heir.young, heir.old, ghost.pale");
    assert_contains(error_at("king", ""), "the choices are king.calm");
    assert_contains(error_at("ghost", "pale"), "on this difficulty");
    arena_open(STAGE("", ""));
    assert_contains(error_at("king", "calm"), "it has no boss");
    arena_open(STAGE("", "wait 9; wait 1 / enemies"));
    assert_contains(error_at("king", "calm"), "test:3:");
    arena_open(
        "enemy slow { loop { repeat 9000 { var n = enemies }; wait 1 } }\n" STAGE("", "repeat 9 { spawn slow }"));
    assert_contains(error_at("king", "calm"), "takes too long");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(play_begins_with_the_form_whole_and_the_ships_as_at_any_start),
        cmocka_unit_test(a_boss_that_comes_from_a_death_is_reached_and_keeps_its_parts),
        cmocka_unit_test(a_form_that_does_not_come_is_refused_with_those_that_do),
    };
    return cmocka_run_group_tests(tests, NULL, arena_close);
}
