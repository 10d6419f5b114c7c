#include "ionwake/engine/graphics/particle.h"
#include "support/test.h"

#include <math.h>

static const Emitter SPARKS = {.look = 7, .count = 10, .speed = {2, 2}, .size = {3, 3}, .life = {20, 20}};

static Particles particles;

static void emit_anew(const Emitter *emitter, Burst burst)
{
    particles.count = 0;
    particles_emit(&particles, emitter, burst, &(Random){1});
}

static int32_t ticks_until_empty(void)
{
    int32_t ticks = 0;
    for (; particles.count > 0 && ticks < 1000; ticks++) {
        particles_step(&particles);
    }
    return ticks;
}

TEST(a_stronger_event_throws_more_and_larger_particles_farther)
{
    emit_anew(&SPARKS, (Burst){.strength = 1});
    assert_int_equal(particles.count, 10);
    assert_int_equal(particles.items[0].look, 7);
    assert_float_equal(particles.items[0].vy, -2, 1e-4);
    assert_float_equal(particles.items[0].size, 3, 1e-4);
    emit_anew(&SPARKS, (Burst){.strength = 16});
    assert_int_equal(particles.count, 160);
    assert_float_equal(particles.items[0].vy, -8, 1e-4);
    assert_float_equal(particles.items[0].size, 6, 1e-4);
}

TEST(the_weakest_event_throws_one_particle_and_no_event_none)
{
    emit_anew(&SPARKS, (Burst){.strength = 0.001f});
    assert_int_equal(particles.count, 1);
    emit_anew(&SPARKS, (Burst){.strength = 0});
    assert_int_equal(particles.count, 0);
}

TEST(a_lifetime_is_the_presets_whatever_the_strength)
{
    emit_anew(&SPARKS, (Burst){.strength = 1});
    assert_int_equal(ticks_until_empty(), 20);
    emit_anew(&SPARKS, (Burst){.strength = 9});
    assert_int_equal(ticks_until_empty(), 20);
}

TEST(a_stronger_event_goes_on_throwing_for_longer)
{
    Emitter lasting = SPARKS;
    lasting.duration = 10;
    emit_anew(&lasting, (Burst){.strength = 1});
    assert_int_equal(ticks_until_empty(), 9 + 20);
    emit_anew(&lasting, (Burst){.strength = 9});
    particles_step(&particles);
    assert_float_equal(particles.items[0].y, -6, 1e-4);
    assert_float_equal(particles.items[89].y, 0, 1e-4); // it has not appeared yet
    assert_int_equal(1 + ticks_until_empty(), 29 + 20);
}

TEST(particles_start_in_the_disc_and_leave_within_the_spread)
{
    const Emitter cone = {.count = 500, .radius = 5, .spread = 0.3f, .speed = {1, 4}, .life = {5, 9}};
    emit_anew(&cone, (Burst){.x = 100, .y = 50, .direction = 1.5707963f, .strength = 1});
    float widest = 0;
    for (const Particle *p = particles.items; p < particles.items + 500; p++) {
        assert_true(hypotf(p->x - 100, p->y - 50) < 5.001f);
        assert_float_equal(hypotf(p->vx, p->vy), 2.5, 1.501);
        assert_float_equal(p->life, 7, 2.001);
        widest = fmaxf(widest, fabsf(atan2f(p->vy, p->vx)));
    }
    assert_float_equal(widest, 0.295, 0.006);
}

TEST(drag_slows_the_throw_but_not_the_drift)
{
    Emitter dragged = SPARKS;
    dragged.drag = 0.5f;
    emit_anew(&dragged, (Burst){.direction = 1.5707963f, .strength = 1, .drift_y = 3});
    for (int32_t i = 0; i < 3; i++) {
        particles_step(&particles);
    }
    assert_float_equal(particles.items[0].x, 3.5, 1e-4); // 2 + 1 + 0.5
    assert_float_equal(particles.items[0].y, 9, 1e-4);
}

TEST(those_over_the_cap_are_left_out_and_the_old_ones_stay)
{
    emit_anew(&SPARKS, (Burst){.x = 5, .strength = 1});
    particles_emit(&particles, &SPARKS, (Burst){.strength = 1e30f}, &(Random){2});
    particles_emit(&particles, &SPARKS, (Burst){.strength = 1}, &(Random){3});
    assert_int_equal(particles.count, PARTICLE_CAP);
    assert_float_equal(particles.items[9].x, 5, 1e-4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stronger_event_throws_more_and_larger_particles_farther),
        cmocka_unit_test(the_weakest_event_throws_one_particle_and_no_event_none),
        cmocka_unit_test(a_lifetime_is_the_presets_whatever_the_strength),
        cmocka_unit_test(a_stronger_event_goes_on_throwing_for_longer),
        cmocka_unit_test(particles_start_in_the_disc_and_leave_within_the_spread),
        cmocka_unit_test(drag_slows_the_throw_but_not_the_drift),
        cmocka_unit_test(those_over_the_cap_are_left_out_and_the_old_ones_stay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
