// One script's turn in a tick, as the files of this folder see it.
//
// A script runs on behalf of its owner: an enemy, a bullet, a shot, a ship or the stage. Most words mean the same for
// the first three, and reach them through the owner_ functions here.
#pragma once

#include "../../vocabulary.h"
#include "../budget.h"
#include "../enemies/bullets.h"
#include "../ships/ships.h"
#include "../stage/odds.h"

typedef struct ScriptTurn {
    const Sim *sim;
    Interpreter *interpreter;
    Script *script;
    Enemy *enemy;   // its owner; null unless that is an enemy
    int32_t bullet; // its owner's index; NOT_FOUND unless that is a bullet, and still there
    Shot *shot;     // its owner; null unless that is a shot, and still there
    bool rested;    // it has just waited, and done nothing since
    bool stop;      // the script ends here
    bool expires;   // its bullet or shot vanishes when it next waits or ends
    Fixed bullet_top_speed;
    Words *cause; // room for a refusal that has a number in it
} ScriptTurn;

// A tick, in a stage of exact speeds: enough to leave the field at once, as imported patterns make their helpers do.
enum { EXACT_TOP_SPEED = 2000 * FIXED_ONE };

// Whether the owner is a bullet that the rules of fair fire do not bind, and whose script counts every speed as it
// would be before the difficulty scaled it. The game's own bullets in its own stages are tuned to do without.
static inline bool owner_is_free_bullet(const ScriptTurn *turn)
{
    const Content *content = turn->sim->content;
    const World *world = turn->sim->world;
    return content->has_pack && content->rules.free_bullets && turn->bullet != NOT_FOUND &&
           (content_declaration(content, KIND_STAGE, world->progress.stage)->overlay ||
            content_declaration(content, KIND_BULLET, world->bullets.def[turn->bullet])->overlay);
}

// A speed that the script gives its owner, as it is on the field. Both are in pixels a second.
static inline Value owner_true_speed(const ScriptTurn *turn, Value written)
{
    if (!owner_is_free_bullet(turn)) {
        return written;
    }
    const Value most = value_from_int(VALUE_LIMIT);
    const Fixed pace = odds_bullet_speed(turn->sim);
    return value_clamp(written / FIXED_ONE * pace + written % FIXED_ONE * pace / FIXED_ONE, most);
}

// A pool is full. The game's own content, and the replays of it, go on without; a pack's author is told.
static inline void turn_refuse(const ScriptTurn *turn, const char *cause)
{
    turn->interpreter->refusal = turn->sim->content->has_pack ? cause : NULL;
}

// Fails the script for a value that is further than `limit` from 0.
static inline void turn_refuse_number(const ScriptTurn *turn, const char *word, int32_t limit, Value value)
{
    *turn->cause = words_format("\"%s\" takes %d to %d, not %.10g", word, -limit, limit, (double)value / FIXED_ONE);
    turn->interpreter->refusal = turn->cause->text;
}

// The stage's own body is the middle of the field's top edge. So is that of a bullet that its script just swept away.
static inline Body owner_body(const ScriptTurn *turn)
{
    if (turn->bullet != NOT_FOUND) {
        return bullet_body(turn->sim->world, turn->bullet);
    }
    if (turn->enemy) {
        return (Body){turn->enemy->position, turn->enemy->direction, turn->enemy->speed};
    }
    if (turn->shot) {
        return (Body){turn->shot->position, turn->shot->direction, turn->shot->speed};
    }
    if (turn->script->task.kind == KIND_WEAPON) {
        return (Body){turn->sim->world->ships[turn->script->index].position, 0, 0};
    }
    return (Body){vec2_from_ints(FIELD_WIDTH / 2, 0), ANGLE_HALF, 0};
}

static inline Fixed owner_top_speed(const ScriptTurn *turn)
{
    return turn->bullet != NOT_FOUND ? turn->bullet_top_speed : TOP_SPEED;
}

static inline void owner_steer(const ScriptTurn *turn, Angle direction, Fixed speed)
{
    speed = int_clamp(speed, -owner_top_speed(turn), owner_top_speed(turn)); // several scripts may be speeding it up
    if (turn->bullet != NOT_FOUND) {
        bullet_steer(&turn->sim->world->bullets, turn->bullet, direction, speed);
    } else if (turn->enemy) {
        turn->enemy->direction = direction;
        turn->enemy->speed = speed;
    } else if (turn->shot) {
        shot_steer(turn->shot, direction, speed);
    }
}

// Towards what it is after: a ship, or for a shot an enemy.
static inline Angle owner_aim(const ScriptTurn *turn, Vec2 from)
{
    return turn->shot ? shots_bearing(turn->sim, from) : ships_bearing(turn->sim, from);
}

// Takes it off the field at once, if it is a bullet or a shot.
static inline void owner_remove(ScriptTurn *turn)
{
    World *world = turn->sim->world;
    if (turn->bullet != NOT_FOUND) {
        bullet_destroy(&world->bullets, turn->bullet);
    } else if (turn->shot) {
        *turn->shot = world->shots.items[pool_destroy(world->shots.pool, (int32_t)(turn->shot - world->shots.items))];
    }
    turn->bullet = NOT_FOUND;
    turn->shot = NULL;
}

static inline Vec2 owner_velocity(const ScriptTurn *turn)
{
    const Bullets *bullets = &turn->sim->world->bullets;
    if (turn->bullet != NOT_FOUND) {
        return (Vec2){bullets->vx[turn->bullet], bullets->vy[turn->bullet]};
    }
    const Body body = owner_body(turn);
    return vec2_polar(body.direction, body.speed);
}

// commands.c; returns the ticks that the command takes
int32_t command_run(ScriptTurn *turn, CommandId command, const Arguments *arguments);
// "at" a point of the field, or else the owner; then "from" an offset.
Vec2 command_origin(const ScriptTurn *turn, const Arguments *arguments);

// mode_words.c
int32_t command_win(ScriptTurn *turn, const Arguments *arguments);
int32_t command_fail(ScriptTurn *turn, const Arguments *arguments);
int32_t command_award(ScriptTurn *turn, const Arguments *arguments);
int32_t command_tally(ScriptTurn *turn, const Arguments *arguments);
Value query_mode(const ScriptTurn *turn, QueryId query, const Value *arguments);

// queries.c
Value query_answer(const ScriptTurn *turn, QueryId query, const Value *arguments);
void query_set(ScriptTurn *turn, QueryId query, Value value);

// speech.c; the commands "say" and "print"
int32_t command_say(ScriptTurn *turn, const Arguments *arguments);
int32_t command_print(ScriptTurn *turn, const Arguments *arguments);

// motion.c; motion_begin returns the motion's ticks, and motion_advance does one of them, while the script is moving
int32_t motion_begin(const ScriptTurn *turn, Motion motion);
void motion_advance(const ScriptTurn *turn);
