// Commands that take time. Each tick applies its share of the whole change, worked out so that the shares add up
// exactly. Shares are changes, not targets, so motions that run side by side combine.
#include "../enemies/enemies.h"
#include "turn.h"

enum { MAX_GLIDE_STEP = 2000 }; // pixels a tick, however many scripts glide one enemy at once

// What the latest tick of a motion does of the whole change.
static int64_t share(int64_t whole, const Motion *motion)
{
    if (whole == 0 || motion->ticks == 1) {
        return whole; // division is slow
    }
    return whole * motion->elapsed / motion->ticks - whole * (motion->elapsed - 1) / motion->ticks;
}

// How much of a glide is done: it starts and ends gently.
static Fixed eased(int32_t elapsed, int32_t ticks)
{
    const Fixed t = (Fixed)(value_from_int(elapsed) / ticks);
    return fixed_mul(fixed_mul(t, t), 3 * FIXED_ONE - 2 * t);
}

static void add_travel(Enemy *enemy, Vec2 step)
{
    const Fixed limit = fixed_from_int(MAX_GLIDE_STEP);
    enemy->travel.x = int_clamp(enemy->travel.x + step.x, -limit, limit);
    enemy->travel.y = int_clamp(enemy->travel.y + step.y, -limit, limit);
}

static Vec2 glide_step(const Motion *motion)
{
    return vec2_sub(vec2_scale(motion->shift, eased(motion->elapsed, motion->ticks)),
                    vec2_scale(motion->shift, eased(motion->elapsed - 1, motion->ticks)));
}

void motion_advance(const ScriptTurn *turn)
{
    Motion *motion = &turn->script->motion;
    turn->script->moving = ++motion->elapsed < motion->ticks;
    budget_spend(turn->sim, WORK_CALL);
    const Body body = owner_body(turn);
    Progress *progress = &turn->sim->world->progress;
    switch (motion->kind) {
    case MOTION_STEER:
        owner_steer(turn, body.direction + angle_from_degrees(share(motion->turn, motion)),
                    body.speed + (Fixed)share(motion->speed_change, motion));
        break;
    case MOTION_CHASE:
        owner_steer(turn,
                    angle_towards(body.direction, owner_aim(turn, body.position), angle_from_degrees(motion->turn)),
                    body.speed);
        break;
    case MOTION_GLIDE:
        add_travel(turn->enemy, glide_step(motion));
        break;
    case MOTION_WALK:
        add_travel(turn->enemy, (Vec2){(Fixed)share(motion->shift.x, motion), (Fixed)share(motion->shift.y, motion)});
        break;
    case MOTION_ROAM:
        add_travel(turn->enemy, enemy_roam(turn->sim, turn->enemy, motion));
        break;
    case MOTION_SCROLL:
        progress->scroll = int_clamp(progress->scroll + (Fixed)share(motion->speed_change, motion), 0,
                                     per_tick(value_from_int(IONWAKE_DIALECT.commands[COMMAND_SCROLL].subject.high)));
        break;
    }
}

// A motion that takes no time is one tick's worth, done now.
int32_t motion_begin(const ScriptTurn *turn, Motion motion)
{
    const int32_t ticks = motion.ticks;
    motion.ticks = int_max(ticks, 1);
    turn->script->motion = motion;
    turn->script->moving = true;
    if (ticks == 0) {
        motion_advance(turn);
    }
    return ticks;
}
