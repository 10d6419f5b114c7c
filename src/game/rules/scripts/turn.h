// One script's turn in a tick, as the files of this folder see it.
//
// A script runs on behalf of its owner: an enemy, a bullet, a ship or the stage. Most words mean the same for an enemy
// and for a bullet, and reach either through the owner_ functions here.
#pragma once

#include "../../vocabulary.h"
#include "../budget.h"
#include "../enemies/bullets.h"

typedef struct ScriptTurn {
    const Sim *sim;
    Interpreter *interpreter;
    Script *script;
    Enemy *enemy;   // its owner; null unless that is an enemy
    int32_t bullet; // its owner's index; NOT_FOUND unless that is a bullet, and still there
    bool rested;    // it has just waited, and done nothing since
    bool stop;      // the script ends here
    bool expires;   // its bullet vanishes when it next waits or ends
} ScriptTurn;

// A pool is full. The game's own content, and the replays of it, go on without; a pack's author is told.
static inline void turn_refuse(const ScriptTurn *turn, const char *cause)
{
    turn->interpreter->refusal = turn->sim->content->has_pack ? cause : NULL;
}

// The stage's own body is the middle of the field's top edge. So is that of a bullet that its script just swept away.
static inline Body owner_body(const ScriptTurn *turn)
{
    Bullets *bullets = &turn->sim->world->bullets;
    const int32_t i = turn->bullet;
    if (i != NOT_FOUND) {
        if (bullets->speed[i] == UNKNOWN_SPEED) {
            budget_spend(turn->sim, 2 * WORK_ANGLE);
            bullets->direction[i] = vec2_angle((Vec2){bullets->vx[i], bullets->vy[i]});
            bullets->speed[i] = vec2_length((Vec2){bullets->vx[i], bullets->vy[i]});
        }
        return (Body){{bullets->x[i], bullets->y[i]}, bullets->direction[i], bullets->speed[i]};
    }
    if (turn->enemy) {
        return (Body){turn->enemy->position, turn->enemy->direction, turn->enemy->speed};
    }
    if (turn->script->task.kind == KIND_WEAPON) {
        return (Body){turn->sim->world->ships[turn->script->index].position, 0, 0};
    }
    return (Body){vec2_from_ints(FIELD_WIDTH / 2, 0), ANGLE_HALF, 0};
}

static inline void owner_steer(const ScriptTurn *turn, Angle direction, Fixed speed)
{
    speed = int_clamp(speed, -TOP_SPEED, TOP_SPEED); // several scripts may be speeding it up at once
    if (turn->bullet != NOT_FOUND) {
        bullet_steer(&turn->sim->world->bullets, turn->bullet, direction, speed);
    } else if (turn->enemy) {
        turn->enemy->direction = direction;
        turn->enemy->speed = speed;
    }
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

// motion.c; motion_begin returns the motion's ticks, and motion_advance does one of them, if any is left
int32_t motion_begin(const ScriptTurn *turn, Motion motion);
void motion_advance(const ScriptTurn *turn);

// eases.c
void eases_begin(const ScriptTurn *turn, const Arguments *arguments);
void eases_advance(const ScriptTurn *turn);
