// What each command of the content language does. Each returns the ticks that it takes.
#include "../enemies/enemies.h"
#include "../stage/odds.h"
#include "../stage/stage.h"
#include "../wake/wake.h"
#include "eases.h"
#include "turn.h"

typedef int32_t ScriptCommand(ScriptTurn *turn, const Arguments *arguments);

enum {
    FIRING_INSET = 8, // pixels inside the field's edges: the camera may be hiding that much
    WELL_INSIDE = 80, // pixels inside them
    REST_TICKS = 10,  // for an enemy that has nowhere to go in a maze
    MOST_EASED_SPEED = 1000000,
};

static int32_t subject(const Arguments *arguments)
{
    return argument_int(arguments, CLAUSE_SUBJECT, 0);
}

static int32_t duration(const Arguments *arguments)
{
    return argument_int(arguments, CLAUSE_OVER, 0);
}

static Angle angle_or(const Arguments *arguments, Angle otherwise)
{
    return argument_given(arguments, CLAUSE_ANGLE) ? angle_from_degrees(arguments->values[CLAUSE_ANGLE][0]) : otherwise;
}

Vec2 command_origin(const ScriptTurn *turn, const Arguments *arguments)
{
    return vec2_add(argument_pair(arguments, CLAUSE_AT, owner_body(turn).position),
                    argument_pair(arguments, CLAUSE_FROM, (Vec2){0}));
}

// The point that "reach" leads to.
static Vec2 reached(const Arguments *arguments, Vec2 muzzle, Angle direction)
{
    const Fixed reach = (Fixed)argument_value(arguments, CLAUSE_REACH, 0);
    return reach == 0 ? muzzle : vec2_add(muzzle, vec2_polar(direction, reach));
}

// Where the i-th of a fan or ring starts, and which way it goes.
static Body fan_member(const Arguments *arguments, Vec2 muzzle, Angle middle, int32_t i)
{
    const int32_t count = argument_int(arguments, CLAUSE_COUNT, 1);
    Value offset = 0;
    if (argument_given(arguments, CLAUSE_RING)) {
        offset = value_from_int(360) * i / count;
    } else if (count > 1) {
        offset = argument_value(arguments, CLAUSE_SPREAD, 0) * (2 * i - (count - 1)) / (2 * (count - 1));
    }
    const Angle direction = middle + angle_from_degrees(offset);
    return (Body){reached(arguments, muzzle, direction), direction, 0};
}

// Only in a stage of exact speeds may a speed be as large as any number.
static bool speed_is_within(ScriptTurn *turn, const Arguments *arguments, ClauseId clause, int32_t limit)
{
    const Value speed = argument_value(arguments, (int32_t)clause, 0);
    if ((speed > value_from_int(limit) || speed < value_from_int(-limit)) && turn->bullet_top_speed == TOP_SPEED) {
        turn_refuse_number(turn, IONWAKE_DIALECT.clauses[clause].word, limit, speed);
        return false;
    }
    return true;
}

static int32_t move(ScriptTurn *turn, const Arguments *arguments)
{
    const Body body = owner_body(turn);
    const Angle direction = angle_or(arguments, body.direction);
    const bool has_speed = argument_given(arguments, CLAUSE_SPEED);
    const Fixed speed = has_speed ? per_tick(owner_true_speed(turn, arguments->values[CLAUSE_SPEED][0])) : body.speed;
    if (duration(arguments) == 0) {
        owner_steer(turn, direction, speed);
        return 0;
    }
    const Value degrees = (Value)angle_difference(body.direction, direction) * 360 / FIXED_ONE;
    return motion_begin(turn, (Motion){MOTION_STEER, .ticks = duration(arguments), .turn = degrees,
                                       .speed_change = speed - body.speed});
}

static int32_t veer(ScriptTurn *turn, const Arguments *arguments)
{
    const Value degrees = argument_value(arguments, CLAUSE_SUBJECT, 0);
    return motion_begin(turn, (Motion){MOTION_STEER, .ticks = duration(arguments), .turn = degrees});
}

static int32_t chase(ScriptTurn *turn, const Arguments *arguments)
{
    const Value degrees = fixed_abs(per_tick(argument_value(arguments, CLAUSE_TURN, 0)));
    return motion_begin(turn, (Motion){MOTION_CHASE, .ticks = duration(arguments), .turn = degrees});
}

static int32_t ease(ScriptTurn *turn, const Arguments *arguments)
{
    if (speed_is_within(turn, arguments, CLAUSE_EASED_SPEED, MOST_EASED_SPEED) &&
        speed_is_within(turn, arguments, CLAUSE_SPEED_X, MOST_EASED_SPEED) &&
        speed_is_within(turn, arguments, CLAUSE_SPEED_Y, MOST_EASED_SPEED)) {
        eases_begin(turn, arguments);
    }
    return 0;
}

// Waits a tick and makes it up later, as libbulletml does between one of a bullet's actions and the next.
static int32_t slip(ScriptTurn *turn, const Arguments *arguments)
{
    (void)arguments;
    turn->script->task.behind += !turn->rested;
    turn->script->slipped = !turn->rested;
    return !turn->rested;
}

static int32_t glide(ScriptTurn *turn, const Arguments *arguments)
{
    const Body body = owner_body(turn);
    const Enemy *enemy = turn->enemy;
    const Vec2 here = enemy->parent ? enemy->offset : enemy->position;
    const Vec2 shift = vec2_sub(argument_pair(arguments, CLAUSE_TO, here), here);
    owner_steer(turn, body.direction, 0);
    return motion_begin(turn, (Motion){MOTION_GLIDE, .ticks = duration(arguments), .shift = shift});
}

static Fixed pace_of(const Arguments *arguments)
{
    return fixed_abs(per_tick(argument_value(arguments, CLAUSE_SPEED, 0)));
}

static int32_t roam(ScriptTurn *turn, const Arguments *arguments)
{
    turn->enemy->speed = 0;
    return motion_begin(turn, (Motion){MOTION_ROAM, .ticks = duration(arguments), .pace = pace_of(arguments)});
}

static int32_t walk_maze(const ScriptTurn *turn, bool hunting, Fixed pace)
{
    Vec2 way;
    if (pace == 0 || !enemy_choose_cell(turn->sim, turn->enemy, hunting, &way)) {
        return REST_TICKS;
    }
    return motion_begin(turn, (Motion){MOTION_WALK, .ticks = int_max(1, vec2_length(way) / pace), .shift = way});
}

static int32_t hunt(ScriptTurn *turn, const Arguments *arguments)
{
    return walk_maze(turn, true, pace_of(arguments));
}

static int32_t explore(ScriptTurn *turn, const Arguments *arguments)
{
    return walk_maze(turn, false, pace_of(arguments));
}

static int32_t face(ScriptTurn *turn, const Arguments *arguments)
{
    turn->enemy->faces_player = subject(arguments);
    return 0;
}

static int32_t vanish(ScriptTurn *turn, const Arguments *arguments)
{
    Enemy *enemy = turn->enemy;
    if (argument_given(arguments, CLAUSE_SOON)) {
        *(enemy ? &enemy->expiring : &turn->expires) = true;
        return 0;
    }
    if (enemy) {
        enemy->state = ENEMY_GONE;
    }
    owner_remove(turn);
    turn->stop = true;
    return 1;
}

static bool is_relentless(const ScriptTurn *turn)
{
    const Enemy *body =
        turn->enemy && turn->enemy->parent ? world_enemy(turn->sim->world, turn->enemy->parent) : turn->enemy;
    return body && turn->sim->content->enemies[body->def].relentless;
}

// No bullet may come from where the player could not see it coming: off the field, from the ground low on it, or from
// close to a ship. What comes of a free bullet was seen coming.
static bool may_fire(const ScriptTurn *turn, Vec2 muzzle)
{
    const StageDef *stage = current_stage(turn->sim);
    const World *world = turn->sim->world;
    const Enemy *enemy = turn->enemy;
    if (owner_is_free_bullet(turn)) {
        return world->progress.phase == PHASE_PLAYING;
    }
    const bool grounded = enemy && turn->sim->content->enemies[enemy->def].layer != LAYER_AIR;
    return world->progress.phase == PHASE_PLAYING && on_field(muzzle, enemy ? -fixed_from_int(FIRING_INSET) : 0) &&
           !(grounded && muzzle.y > stage->ceasefire) &&
           (!vec2_within(muzzle, ships_nearest(world, muzzle), stage->sanctuary) || is_relentless(turn));
}

// A tick.
static Fixed firing_speed(const ScriptTurn *turn, const Arguments *arguments)
{
    const Fixed top = turn->bullet_top_speed;
    const Fixed written =
        per_tick(value_clamp(arguments->values[CLAUSE_EASED_SPEED][0], (Value)top * TICKS_PER_SECOND));
    const Fixed own = int_clamp(fixed_mul(written, odds_bullet_speed(turn->sim)), -EXACT_TOP_SPEED, EXACT_TOP_SPEED);
    // The owner's speed has been scaled by the difficulty already, if it ever is to be.
    const Fixed inherited = argument_given(arguments, CLAUSE_INHERIT)
                                ? fixed_mul(owner_body(turn).speed, (Fixed)arguments->values[CLAUSE_INHERIT][0])
                                : 0;
    return inherited ? int_clamp(own + inherited, -top, top) : own;
}

// For a BulletLook.
static uint8_t hue_of(const Arguments *arguments)
{
    const Angle hue = angle_from_degrees(arguments->values[CLAUSE_HUE][0]) + UINT32_MAX / BULLET_HUES / 2;
    return (uint8_t)(1 + ((uint64_t)hue * BULLET_HUES >> 32));
}

// An enemy that is well inside the field cannot mean to fire from outside it, so its author is told.
static void report_stray_muzzle(const ScriptTurn *turn, Vec2 muzzle)
{
    const Sim *sim = turn->sim;
    if (sim->events && turn->enemy && !on_field(muzzle, -fixed_from_int(FIRING_INSET)) &&
        on_field(owner_body(turn).position, -fixed_from_int(WELL_INSIDE)) &&
        content_declaration(sim->content, KIND_ENEMY, turn->enemy->def)->overlay) {
        sim->events->printout.has_stray_muzzle = true;
        sim->events->printout.stray_muzzle = task_place(&turn->script->task, &sim->content->program);
    }
}

static int32_t fire(ScriptTurn *turn, const Arguments *arguments)
{
    const Sim *sim = turn->sim;
    const Vec2 muzzle = command_origin(turn, arguments);
    if (!speed_is_within(turn, arguments, CLAUSE_EASED_SPEED, IONWAKE_DIALECT.clauses[CLAUSE_SPEED].high)) {
        return 0;
    }
    report_stray_muzzle(turn, muzzle);
    if (turn->enemy && !on_field(muzzle, 0)) {
        return 0; // not even the part of a wide ring that would start on the field
    }
    const Angle middle = argument_given(arguments, CLAUSE_ANGLE) ? angle_or(arguments, 0) : ships_bearing(sim, muzzle);
    turn->script->sequence = (Sequence){true, true, angle_to_degrees(middle), arguments->values[CLAUSE_EASED_SPEED][0]};
    budget_spend(sim, (Work)argument_int(arguments, CLAUSE_COUNT, 1) * (WORK_FAN_MEMBER + 2 * WORK_LOOK));
    const Fixed speed = firing_speed(turn, arguments);
    bool fired = false;
    for (int32_t i = 0; i < argument_int(arguments, CLAUSE_COUNT, 1); i++) {
        Body body = fan_member(arguments, muzzle, middle, i);
        body.speed = speed;
        if (may_fire(turn, body.position)) {
            fired = true;
            if (!bullet_spawn(sim, subject(arguments), body, arguments->passed)) {
                turn_refuse(turn, "too many bullets; the limit is 16384 at once");
            } else if (argument_given(arguments, CLAUSE_HUE)) {
                sim->world->bullets.look[pool_count(sim->world->bullets.pool) - 1].hue = hue_of(arguments);
            }
        }
    }
    if (fired && turn->enemy) {
        const Vec2 flash = reached(arguments, muzzle, middle);
        report(sim, (Event){EVENT_BULLET_FIRED, .subject = subject(arguments),
                            .position = argument_given(arguments, CLAUSE_RING) ? muzzle : flash});
    }
    return 0;
}

static int32_t beam(ScriptTurn *turn, const Arguments *arguments)
{
    const Vec2 muzzle = command_origin(turn, arguments);
    const int32_t life = BEAM_WARNING_TICKS + duration(arguments);
    if (on_field(muzzle, 0)) {
        const Beam beam = {
            .owner = turn->script->owner,
            .form = turn->enemy->form,
            .offset = argument_pair(arguments, CLAUSE_FROM, (Vec2){0}),
            .position = muzzle,
            .direction = angle_or(arguments, ships_bearing(turn->sim, muzzle)),
            .turn = angle_from_degrees(argument_value(arguments, CLAUSE_TURN, 0) / int_max(duration(arguments), 1)),
            .width = (Fixed)argument_value(arguments, CLAUSE_WIDTH, 0),
            .strength = argument_int(arguments, CLAUSE_STRENGTH, 0),
            .life = life,
        };
        beam_spawn(turn->sim, beam);
    }
    return life;
}

static int32_t warn(ScriptTurn *turn, const Arguments *arguments)
{
    Enemy *enemy = turn->enemy;
    const bool marked = argument_given(arguments, CLAUSE_AT);
    if (enemy && !marked) {
        enemy->warning_ticks = subject(arguments);
    }
    report(turn->sim, (Event){marked ? EVENT_SPOT_MARKED : EVENT_WARNING, .position = command_origin(turn, arguments),
                              .strength = subject(arguments)});
    return subject(arguments);
}

static int32_t spawn(ScriptTurn *turn, const Arguments *arguments)
{
    const Body body = {command_origin(turn, arguments), angle_or(arguments, ANGLE_HALF),
                       per_tick(argument_value(arguments, CLAUSE_SPEED, 0))};
    Enemy *enemy = enemy_spawn(turn->sim, subject(arguments), body, arguments->passed);
    if (!enemy && pool_count(turn->sim->world->enemies.pool) == MAX_ENEMIES) {
        turn_refuse(turn, "too many enemies; the limit is 256 at once");
    }
    const bool can_be_part = turn->sim->content->enemies[subject(arguments)].part_count == 0;
    if (enemy && can_be_part && turn->enemy && argument_given(arguments, CLAUSE_ATTACHED)) {
        enemy_attach(turn->sim->world, enemy, turn->enemy);
    }
    return 0;
}

static int32_t drop(ScriptTurn *turn, const Arguments *arguments)
{
    pickups_drop(turn->sim, subject(arguments), command_origin(turn, arguments),
                 argument_int(arguments, CLAUSE_COUNT, 1));
    return 0;
}

static int32_t show(ScriptTurn *turn, const Arguments *arguments)
{
    if (turn->enemy) {
        turn->enemy->frame = subject(arguments);
    } else if (turn->bullet != NOT_FOUND) {
        turn->sim->world->bullets.look[turn->bullet].frame = (uint8_t)subject(arguments);
    }
    return 0;
}

static int32_t armour(ScriptTurn *turn, const Arguments *arguments)
{
    turn->enemy->armour = (Armour)subject(arguments);
    return 0;
}

static int32_t fight(ScriptTurn *turn, const Arguments *arguments)
{
    (void)arguments;
    Enemy *enemy = turn->enemy;
    if (enemy->form == 0 && turn->sim->content->enemies[enemy->def].form_count > 0) {
        enemy_next_form(turn->sim, enemy);
    }
    return 0;
}

static int32_t shed(ScriptTurn *turn, const Arguments *arguments)
{
    (void)arguments;
    enemy_shed_parts(turn->sim, turn->enemy);
    return 0;
}

static int32_t challenge(ScriptTurn *turn, const Arguments *arguments)
{
    board_begin(turn->sim, turn->enemy, subject(arguments) == 0, argument_int(arguments, CLAUSE_DEPTH, 2));
    return 0;
}

static int32_t shoot(ScriptTurn *turn, const Arguments *arguments)
{
    budget_spend(turn->sim, (Work)argument_int(arguments, CLAUSE_COUNT, 1) * WORK_FAN_MEMBER);
    for (int32_t i = 0; i < argument_int(arguments, CLAUSE_COUNT, 1); i++) {
        const Body body = fan_member(arguments, command_origin(turn, arguments), angle_or(arguments, 0), i);
        Shot *shot = shot_spawn(turn->sim, subject(arguments), turn->script->index, body, arguments->passed);
        if (shot && argument_given(arguments, CLAUSE_SPEED)) {
            shot_steer(shot, body.direction, per_tick(arguments->values[CLAUSE_SPEED][0]));
            shot->own_speed = true;
        }
    }
    return 0;
}

// An enemy's blast counts for the player who set it off.
static int32_t detonate(ScriptTurn *turn, const Arguments *arguments)
{
    const Enemy *enemy = turn->enemy;
    const int32_t player = enemy ? enemy->attacker : turn->script->index;
    Blast blast = blast_from(arguments, CLAUSE_RADIUS);
    blast.centre = command_origin(turn, arguments);
    report(turn->sim, (Event){enemy || turn->shot ? EVENT_BURST : EVENT_BLAST, .player = player,
                              .position = blast.centre, .strength = fixed_floor(blast.radius)});
    blast_strike(turn->sim, player, &blast, enemy);
    return 0;
}

static int32_t sweep(ScriptTurn *turn, const Arguments *arguments)
{
    if (argument_given(arguments, CLAUSE_RADIUS)) {
        bullets_sweep(turn->sim, command_origin(turn, arguments), (Fixed)arguments->values[CLAUSE_RADIUS][0]);
    } else {
        bullets_sweep_all(turn->sim);
    }
    if (turn->bullet != NOT_FOUND) { // it may have been swept too, or have taken the index of one that was
        turn->bullet = pool_find(turn->sim->world->bullets.pool, turn->script->owner);
    }
    return 0;
}

static int32_t shield(ScriptTurn *turn, const Arguments *arguments)
{
    Ship *ship = &turn->sim->world->ships[turn->script->index];
    ship->safe_ticks = int_max(ship->safe_ticks, subject(arguments));
    return 0;
}

static int32_t scroll(ScriptTurn *turn, const Arguments *arguments)
{
    const Fixed change = per_tick(argument_value(arguments, CLAUSE_SUBJECT, 0)) - turn->sim->world->progress.scroll;
    return motion_begin(turn, (Motion){MOTION_SCROLL, .ticks = duration(arguments), .speed_change = change});
}

static int32_t escalate(ScriptTurn *turn, const Arguments *arguments)
{
    turn->sim->world->progress.odds.levels = subject(arguments);
    return 0;
}

static int32_t hasten(ScriptTurn *turn, const Arguments *arguments)
{
    turn->sim->world->progress.odds.haste = (Fixed)argument_value(arguments, CLAUSE_SUBJECT, 0);
    return 0;
}

static int32_t sharpen(ScriptTurn *turn, const Arguments *arguments)
{
    turn->sim->world->progress.odds.harm = (Fixed)argument_value(arguments, CLAUSE_SUBJECT, 0);
    return 0;
}

static int32_t toughen(ScriptTurn *turn, const Arguments *arguments)
{
    turn->sim->world->progress.odds.toughness = (Fixed)argument_value(arguments, CLAUSE_SUBJECT, 0);
    return 0;
}

static int32_t crosswind(ScriptTurn *turn, const Arguments *arguments)
{
    turn->sim->world->progress.odds.wind = per_tick(argument_value(arguments, CLAUSE_SUBJECT, 0));
    return 0;
}

static int32_t grant(ScriptTurn *turn, const Arguments *arguments)
{
    upgrades_grant(turn->sim, subject(arguments));
    return 0;
}

static int32_t music(ScriptTurn *turn, const Arguments *arguments)
{
    turn->sim->world->progress.music = subject(arguments);
    return 0;
}

static int32_t announce(const ScriptTurn *turn, EventKind kind, const Arguments *arguments)
{
    report(turn->sim, (Event){kind, .subject = subject(arguments), .position = owner_body(turn).position});
    return 0;
}

static int32_t play(ScriptTurn *turn, const Arguments *arguments)
{
    return announce(turn, EVENT_SOUND, arguments);
}

static int32_t raise_alarm(ScriptTurn *turn, const Arguments *arguments)
{
    return announce(turn, EVENT_ALARM, arguments);
}

static int32_t flash(ScriptTurn *turn, const Arguments *arguments)
{
    report(turn->sim, (Event){EVENT_MUZZLE_FLASH, .position = command_origin(turn, arguments),
                              .normal = argument_pair(arguments, CLAUSE_FROM, (Vec2){0}),
                              .strength = subject(arguments), .owner = turn->script->owner});
    return subject(arguments);
}

// It keeps its course, and this script goes on; the other bullet's does not begin.
static int32_t become(ScriptTurn *turn, const Arguments *arguments)
{
    if (turn->bullet != NOT_FOUND) {
        turn->sim->world->bullets.def[turn->bullet] = subject(arguments);
        turn->sim->world->bullets.look[turn->bullet] =
            (BulletLook){(uint8_t)turn->sim->content->bullets[subject(arguments)].frame, 0};
    }
    return 0;
}

static int32_t ionise(ScriptTurn *turn, const Arguments *arguments)
{
    ribbon_ionise_circle(turn->sim, turn->script->index, command_origin(turn, arguments),
                         (Fixed)arguments->values[CLAUSE_RADIUS][0]);
    return 0;
}

static int32_t change_sky(ScriptTurn *turn, const Arguments *arguments)
{
    stage_change_sky(&turn->sim->world->progress, subject(arguments), duration(arguments));
    return 0;
}

static int32_t show_effect(ScriptTurn *turn, const Arguments *arguments)
{
    const bool of_ship = turn->script->task.kind == KIND_WEAPON;
    report(turn->sim, (Event){EVENT_EFFECT, subject(arguments), of_ship ? turn->script->index : NOT_FOUND,
                              command_origin(turn, arguments), vec2_polar(angle_or(arguments, 0), FIXED_ONE),
                              .owner = turn->enemy ? turn->script->owner : 0});
    return 0;
}

static ScriptCommand *const COMMANDS[COMMAND_TOTAL] = {
    [COMMAND_ESCALATE] = escalate,   [COMMAND_HASTEN] = hasten,       [COMMAND_SHARPEN] = sharpen,
    [COMMAND_TOUGHEN] = toughen,     [COMMAND_CROSSWIND] = crosswind, [COMMAND_GRANT] = grant,
    [COMMAND_MOVE] = move,           [COMMAND_TURN] = veer,           [COMMAND_CHASE] = chase,
    [COMMAND_GLIDE] = glide,         [COMMAND_FACE] = face,           [COMMAND_ROAM] = roam,
    [COMMAND_HUNT] = hunt,           [COMMAND_EXPLORE] = explore,     [COMMAND_CHALLENGE] = challenge,
    [COMMAND_VANISH] = vanish,       [COMMAND_FIRE] = fire,           [COMMAND_BEAM] = beam,
    [COMMAND_WARN] = warn,           [COMMAND_SPAWN] = spawn,         [COMMAND_DROP] = drop,
    [COMMAND_SHOW] = show,           [COMMAND_ARMOUR] = armour,       [COMMAND_FIGHT] = fight,
    [COMMAND_SHED] = shed,           [COMMAND_SHOOT] = shoot,         [COMMAND_BLAST] = detonate,
    [COMMAND_SWEEP] = sweep,         [COMMAND_SHIELD] = shield,       [COMMAND_SCROLL] = scroll,
    [COMMAND_MUSIC] = music,         [COMMAND_PLAY] = play,           [COMMAND_SAY] = command_say,
    [COMMAND_PRINT] = command_print, [COMMAND_ALARM] = raise_alarm,   [COMMAND_EASE] = ease,
    [COMMAND_SLIP] = slip,           [COMMAND_FLASH] = flash,         [COMMAND_BECOME] = become,
    [COMMAND_IONISE] = ionise,       [COMMAND_SKY] = change_sky,      [COMMAND_EFFECT] = show_effect,
    [COMMAND_WIN] = command_win,     [COMMAND_FAIL] = command_fail,   [COMMAND_AWARD] = command_award,
    [COMMAND_TALLY] = command_tally,
};

int32_t command_run(ScriptTurn *turn, CommandId command, const Arguments *arguments)
{
    return COMMANDS[command](turn, arguments);
}
