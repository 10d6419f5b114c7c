// "ease": changes of course and speed that go on beside the script that began them, from the next tick.
//
// Unlike motions they set values rather than add to them, and a script's later ease of the same value takes over.
#include "turn.h"

#define MORE FIXED_ONE // the fraction that an Ease has beyond its value's own
#define WHOLE_TURN ((int64_t)MORE << 32)

#define STEERING (BIT(EASED_ANGLE) | BIT(EASED_SPEED))

enum { MOST_MISSED = 1000 }; // ticks that are made up after slips; it keeps the sum in range

static void begin(Script *script, Eased which, int64_t from, int64_t step, int32_t ticks)
{
    const int32_t missed = int_clamp(ticks - 1, 0, script->task.behind);
    script->eases[which] =
        (Ease){from * MORE + MORE / 2 + step * int_min(missed, MOST_MISSED), step, int_max(ticks, 1) - missed};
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
    const int64_t each_tick = given * MORE / TICKS_PER_SECOND;
    const int64_t step =
        is_rate ? (ticks > 0) * each_tick / TICKS_PER_SECOND : (each_tick - (int64_t)from * MORE) / int_max(ticks, 1);
    const int64_t most = (int64_t)16 * EXACT_TOP_SPEED * MORE; // more changes nothing, and could overflow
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
        const int64_t step = is_rate
                                 ? (ticks > 0) * (degrees * FIXED_ONE / 360) * (MORE / 4) / (TICKS_PER_SECOND / 4)
                                 : turn_between(body.direction, angle_from_degrees(degrees)) * MORE / int_max(ticks, 1);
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

// Moves it on by a tick, if it is going; else gives back `now`.
static inline int64_t advance(const ScriptTurn *turn, Eased which, int64_t now)
{
    Script *script = turn->script;
    Ease *ease = &script->eases[which];
    if (!(script->easing & BIT(which))) {
        return now;
    }
    const int64_t top = (int64_t)owner_top_speed(turn) * MORE;
    const int64_t value = ease->value + ease->step;
    ease->value = which == EASED_ANGLE ? value & (WHOLE_TURN - 1) : value_clamp(value, top);
    script->easing &= (uint8_t)(--ease->left > 0 ? UINT64_MAX : ~BIT(which));
    return ease->value >> 16;
}

// A bullet's direction and speed are slow to work out from its velocity, so that is left until something asks.
static void owner_set_velocity(const ScriptTurn *turn, Vec2 velocity)
{
    if (turn->bullet == NOT_FOUND) {
        budget_spend(turn->sim, 2 * WORK_ANGLE);
        owner_steer(turn, vec2_angle(velocity), vec2_length(velocity));
        return;
    }
    Bullets *bullets = &turn->sim->world->bullets;
    bullets->vx[turn->bullet] = velocity.x;
    bullets->vy[turn->bullet] = velocity.y;
    bullets->speed[turn->bullet] = UNKNOWN_SPEED;
}

void eases_advance(const ScriptTurn *turn)
{
    const Script *script = turn->script;
    if (script->easing & STEERING) {
        const Body body = owner_body(turn);
        owner_steer(turn, (Angle)advance(turn, EASED_ANGLE, body.direction),
                    (Fixed)advance(turn, EASED_SPEED, body.speed));
    }
    if (script->easing & (BIT(EASED_X) | BIT(EASED_Y))) {
        const Vec2 velocity = owner_velocity(turn);
        owner_set_velocity(
            turn, (Vec2){(Fixed)advance(turn, EASED_X, velocity.x), (Fixed)advance(turn, EASED_Y, velocity.y)});
    }
}
