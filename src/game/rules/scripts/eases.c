#include "eases.h"

enum { MOST_MISSED = 1000 }; // ticks that are made up after slips; it keeps the sum in range

static void begin(Script *script, Eased which, int64_t from, int64_t step, int32_t ticks)
{
    const int32_t missed = int_clamp(ticks - 1, 0, script->task.behind);
    script->eases[which] =
        (Ease){from * EASE_ONE + EASE_ONE / 2 + step * int_min(missed, MOST_MISSED), step, int_max(ticks, 1) - missed};
    script->easing |= (uint8_t)BIT(which);
}

// The short way. When both ways are as long, it is the way that passes through straight up, as in libbulletml.
static int64_t turn_between(Angle from, Angle to)
{
    const Angle hair = 1 << 10;
    if (to - from - (ANGLE_HALF - hair) > 2 * hair) {
        return angle_difference(from, to);
    }
    return to + hair > from + hair ? (int64_t)(to - from) - ((int64_t)1 << 32) : (int64_t)(to - from);
}

static void begin_speed(const ScriptTurn *turn, Eased which, Fixed from, Value written, bool is_rate, int32_t ticks)
{
    Script *script = turn->script;
    const Value given = owner_true_speed(turn, written);
    const int64_t each_tick = given * EASE_ONE / TICKS_PER_SECOND;
    const int64_t step = is_rate ? (ticks > 0) * each_tick / TICKS_PER_SECOND
                                 : (each_tick - (int64_t)from * EASE_ONE) / int_max(ticks, 1);
    const int64_t most = (int64_t)16 * EXACT_TOP_SPEED * EASE_ONE; // more changes nothing, and could overflow
    begin(script, which, from, value_clamp(step, most), ticks);
}

void eases_begin(const ScriptTurn *turn, const Arguments *arguments)
{
    Script *script = turn->script;
    const int32_t ticks = argument_int(arguments, CLAUSE_EASED_OVER, 0);
    const bool is_rate = argument_given(arguments, CLAUSE_EACH_SECOND);
    const Body body = owner_body(turn);
    if (argument_given(arguments, CLAUSE_ANGLE)) {
        const Value degrees = argument_value(arguments, CLAUSE_ANGLE, 0);
        const int64_t step =
            is_rate ? (ticks > 0) * (degrees * FIXED_ONE / 360) * (EASE_ONE / 4) / (TICKS_PER_SECOND / 4)
                    : turn_between(body.direction, angle_from_degrees(degrees)) * EASE_ONE / int_max(ticks, 1);
        begin(script, EASED_ANGLE, body.direction, step, ticks);
        script->sequence.has_angle |= !is_rate;
        script->sequence.degrees = is_rate ? script->sequence.degrees : angle_to_degrees(angle_from_degrees(degrees));
    }
    if (argument_given(arguments, CLAUSE_EASED_SPEED)) {
        const Value speed = argument_value(arguments, CLAUSE_EASED_SPEED, 0);
        begin_speed(turn, EASED_SPEED, body.speed, speed, is_rate, ticks);
        script->sequence.has_speed |= !is_rate;
        script->sequence.speed = is_rate ? script->sequence.speed : speed;
    }
    if (argument_given(arguments, CLAUSE_SPEED_X)) {
        begin_speed(turn, EASED_X, owner_velocity(turn).x, argument_value(arguments, CLAUSE_SPEED_X, 0), is_rate,
                    ticks);
    }
    if (argument_given(arguments, CLAUSE_SPEED_Y)) {
        begin_speed(turn, EASED_Y, owner_velocity(turn).y, argument_value(arguments, CLAUSE_SPEED_Y, 0), is_rate,
                    ticks);
    }
}

// Gives back `now` for one that is not going.
static int64_t step_or(Script *script, Eased which, int64_t now, Fixed top)
{
    return script->easing & BIT(which) ? ease_step(script, which, top) : now;
}

static Vec2 ease_velocity(Script *script, Vec2 velocity, Fixed top)
{
    return (Vec2){(Fixed)step_or(script, EASED_X, velocity.x, top), (Fixed)step_or(script, EASED_Y, velocity.y, top)};
}

void eases_steer_bullets(World *world, Steers *steers, int32_t count, Fixed top)
{
    Bullets *bullets = &world->bullets;
    for (ptrdiff_t i = 0; i < count; i++) {
        const int32_t bullet = steers->bullet[i];
        const Body body = bullet_body(world, bullet);
        if (steers->eased[i] & (int32_t)BIT(EASED_ANGLE)) {
            bullets->direction[bullet] = steers->direction[i];
        } else {
            steers->direction[i] = body.direction;
        }
        if (steers->eased[i] & (int32_t)BIT(EASED_SPEED)) {
            bullets->speed[bullet] = steers->speed[i];
        } else if (fixed_abs(body.speed) <= top) {
            steers->speed[i] = body.speed;
        } else {
            bullets->speed[bullet] = steers->speed[i] = int_clamp(body.speed, -top, top);
        }
    }
    Fixed vx[MAX_STEERS], vy[MAX_STEERS];
    // Vectors take longer to start than a few bullets take one by one.
    (count < 4 ? swarm_polar_plain : swarm_polar)(steers->direction, steers->speed, count, vx, vy);
    for (ptrdiff_t i = 0; i < count; i++) {
        const int32_t bullet = steers->bullet[i];
        bullets->vx[bullet] = vx[i];
        bullets->vy[bullet] = vy[i];
    }
}

void eases_push_bullet(Bullets *bullets, Script *script, int32_t bullet, Fixed top)
{
    const Vec2 velocity = ease_velocity(script, (Vec2){bullets->vx[bullet], bullets->vy[bullet]}, top);
    bullets->vx[bullet] = velocity.x;
    bullets->vy[bullet] = velocity.y;
    bullets->speed[bullet] = UNKNOWN_SPEED;
}

void eases_advance(const ScriptTurn *turn)
{
    Script *script = turn->script;
    if (script->easing & EASED_COURSE) {
        const Body body = owner_body(turn);
        owner_steer(turn, (Angle)step_or(script, EASED_ANGLE, body.direction, TOP_SPEED),
                    (Fixed)step_or(script, EASED_SPEED, body.speed, TOP_SPEED));
    }
    if (script->easing & ~EASED_COURSE) {
        const Vec2 velocity = ease_velocity(script, owner_velocity(turn), TOP_SPEED);
        budget_spend(turn->sim, 2 * WORK_ANGLE);
        owner_steer(turn, vec2_angle(velocity), vec2_length(velocity));
    }
}
