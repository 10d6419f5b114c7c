// What each command of the content language does. Each returns the ticks that it takes.
#include "rules.h"

typedef int32_t Command(Call *call, const Arguments *arguments);

enum { FIRING_INSET = 8 }; // pixels inside the field's edges: the camera may be hiding that much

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

// "at" a point of the field, or else the owner; then "from" an offset.
static Vec2 origin(const Call *call, const Arguments *arguments)
{
    return vec2_add(argument_pair(arguments, CLAUSE_AT, script_body(call).position),
                    argument_pair(arguments, CLAUSE_FROM, (Vec2){0}));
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
    return (Body){vec2_add(muzzle, vec2_polar(direction, (Fixed)argument_value(arguments, CLAUSE_REACH, 0))), direction,
                  0};
}

static int32_t move(Call *call, const Arguments *arguments)
{
    const Body body = script_body(call);
    const Angle direction = angle_or(arguments, body.direction);
    const bool has_speed = argument_given(arguments, CLAUSE_SPEED);
    const Fixed speed = has_speed ? per_tick(arguments->values[CLAUSE_SPEED][0]) : body.speed;
    if (duration(arguments) == 0) {
        script_steer(call, direction, speed);
        return 0;
    }
    const Value degrees = (Value)angle_difference(body.direction, direction) * 360 / FIXED_ONE;
    return motion_begin(call, (Motion){MOTION_STEER, .ticks = duration(arguments), .turn = degrees,
                                       .speed_change = speed - body.speed});
}

static int32_t turn(Call *call, const Arguments *arguments)
{
    const Value degrees = argument_value(arguments, CLAUSE_SUBJECT, 0);
    return motion_begin(call, (Motion){MOTION_STEER, .ticks = duration(arguments), .turn = degrees});
}

static int32_t chase(Call *call, const Arguments *arguments)
{
    const Value degrees = fixed_abs(per_tick(argument_value(arguments, CLAUSE_TURN, 0)));
    return motion_begin(call, (Motion){MOTION_CHASE, .ticks = duration(arguments), .turn = degrees});
}

static int32_t ease(Call *call, const Arguments *arguments)
{
    eases_begin(call, arguments);
    return 0;
}

// How libbulletml goes from one of a bullet's actions to the next.
static int32_t slip(Call *call, const Arguments *arguments)
{
    (void)arguments;
    call->script->task.behind += !call->rested;
    call->script->slipped = !call->rested;
    return !call->rested;
}

static int32_t glide(Call *call, const Arguments *arguments)
{
    const Body body = script_body(call);
    const Enemy *enemy = script_enemy(call);
    const Vec2 here = enemy->parent ? enemy->offset : enemy->position;
    const Vec2 shift = vec2_sub(argument_pair(arguments, CLAUSE_TO, here), here);
    script_steer(call, body.direction, 0);
    return motion_begin(call, (Motion){MOTION_GLIDE, .ticks = duration(arguments), .shift = shift});
}

static Fixed pace_of(const Arguments *arguments)
{
    return fixed_abs(per_tick(argument_value(arguments, CLAUSE_SPEED, 0)));
}

static int32_t roam(Call *call, const Arguments *arguments)
{
    script_enemy(call)->speed = 0;
    return motion_begin(call, (Motion){MOTION_ROAM, .ticks = duration(arguments), .pace = pace_of(arguments)});
}

static int32_t hunt(Call *call, const Arguments *arguments)
{
    return maze_walk(call, true, pace_of(arguments));
}

static int32_t explore(Call *call, const Arguments *arguments)
{
    return maze_walk(call, false, pace_of(arguments));
}

static int32_t face(Call *call, const Arguments *arguments)
{
    script_enemy(call)->faces_player = subject(arguments);
    return 0;
}

static int32_t vanish(Call *call, const Arguments *arguments)
{
    Bullets *bullets = &call->sim->world->bullets;
    Enemy *enemy = script_enemy(call);
    if (argument_given(arguments, CLAUSE_SOON)) {
        *(enemy ? &enemy->expiring : &call->expires) = true;
        return 0;
    }
    if (enemy) {
        enemy->state = ENEMY_GONE;
    } else if (pool_find(bullets->pool, call->script->owner) != NOT_FOUND) {
        bullet_destroy(bullets, pool_find(bullets->pool, call->script->owner));
    }
    call->stop = true;
    return 1;
}

// The rules of fairness.
static bool may_fire(const Call *call, Vec2 muzzle)
{
    const StageDef *stage = current_stage(call->sim);
    const World *world = call->sim->world;
    const Enemy *enemy = script_enemy(call);
    const bool grounded = enemy && call->sim->content->enemies[enemy->def].layer != LAYER_AIR;
    return world->progress.phase == PHASE_PLAYING && on_field(muzzle, enemy ? -fixed_from_int(FIRING_INSET) : 0) &&
           !(grounded && muzzle.y > stage->ceasefire) &&
           !vec2_within(muzzle, ships_nearest(world, muzzle), stage->sanctuary);
}

static int32_t fire(Call *call, const Arguments *arguments)
{
    const Sim *sim = call->sim;
    const Vec2 muzzle = origin(call, arguments);
    if (script_enemy(call) && !on_field(muzzle, 0)) {
        return 0; // not even the part of a wide ring that would start on the field
    }
    const Angle middle =
        argument_given(arguments, CLAUSE_ANGLE) ? angle_or(arguments, 0) : ships_bearing(sim->world, muzzle);
    const Fixed pace = current_stage(sim)->exact_speeds
                           ? FIXED_ONE
                           : sim->content->difficulties[sim->world->progress.difficulty].bullet_speed;
    call->script->sequence =
        (Sequence){true, true, angle_to_degrees(middle), argument_value(arguments, CLAUSE_SPEED, 0)};
    bool fired = false;
    for (int32_t i = 0; i < argument_int(arguments, CLAUSE_COUNT, 1); i++) {
        Body body = fan_member(arguments, muzzle, middle, i);
        body.speed = fixed_mul(per_tick(argument_value(arguments, CLAUSE_SPEED, 0)), pace);
        if (may_fire(call, body.position)) {
            fired = true;
            if (!bullet_spawn(sim, subject(arguments), body, arguments->passed)) {
                call_refuse(call, "too many bullets; the limit is 16384 at once");
            }
        }
    }
    if (fired && script_enemy(call)) {
        const Vec2 flash = vec2_add(muzzle, vec2_polar(middle, (Fixed)argument_value(arguments, CLAUSE_REACH, 0)));
        report(sim, (Event){EVENT_BULLET_FIRED, .subject = subject(arguments),
                            .position = argument_given(arguments, CLAUSE_RING) ? muzzle : flash});
    }
    return 0;
}

static int32_t beam(Call *call, const Arguments *arguments)
{
    const Vec2 muzzle = origin(call, arguments);
    const int32_t life = BEAM_WARNING_TICKS + duration(arguments);
    if (on_field(muzzle, 0)) {
        const Beam beam = {
            .owner = call->script->owner,
            .form = script_enemy(call)->form,
            .offset = argument_pair(arguments, CLAUSE_FROM, (Vec2){0}),
            .position = muzzle,
            .direction = angle_or(arguments, ships_bearing(call->sim->world, muzzle)),
            .turn = angle_from_degrees(argument_value(arguments, CLAUSE_TURN, 0) / int_max(duration(arguments), 1)),
            .width = (Fixed)argument_value(arguments, CLAUSE_WIDTH, 0),
            .strength = argument_int(arguments, CLAUSE_STRENGTH, 0),
            .life = life,
        };
        beam_spawn(call->sim, beam);
    }
    return life;
}

static int32_t warn(Call *call, const Arguments *arguments)
{
    Enemy *enemy = script_enemy(call);
    const bool marked = argument_given(arguments, CLAUSE_AT);
    if (enemy && !marked) {
        enemy->warning_ticks = subject(arguments);
    }
    report(call->sim, (Event){marked ? EVENT_SPOT_MARKED : EVENT_WARNING, .position = origin(call, arguments),
                              .strength = subject(arguments)});
    return subject(arguments);
}

static int32_t spawn(Call *call, const Arguments *arguments)
{
    const Body body = {origin(call, arguments), angle_or(arguments, ANGLE_HALF),
                       per_tick(argument_value(arguments, CLAUSE_SPEED, 0))};
    Enemy *enemy = enemy_spawn(call->sim, subject(arguments), body, arguments->passed);
    if (!enemy && pool_count(call->sim->world->enemies.pool) == MAX_ENEMIES) {
        call_refuse(call, "too many enemies; the limit is 256 at once");
    }
    const bool can_be_part = call->sim->content->enemies[subject(arguments)].part_count == 0;
    if (enemy && can_be_part && script_enemy(call) && argument_given(arguments, CLAUSE_ATTACHED)) {
        enemy_attach(call->sim->world, enemy, script_enemy(call));
    }
    return 0;
}

static int32_t drop(Call *call, const Arguments *arguments)
{
    pickups_drop(call->sim, subject(arguments), origin(call, arguments), argument_int(arguments, CLAUSE_COUNT, 1));
    return 0;
}

static int32_t show(Call *call, const Arguments *arguments)
{
    script_enemy(call)->frame = subject(arguments);
    return 0;
}

static int32_t armour(Call *call, const Arguments *arguments)
{
    script_enemy(call)->armour = (Armour)subject(arguments);
    return 0;
}

static int32_t fight(Call *call, const Arguments *arguments)
{
    (void)arguments;
    Enemy *enemy = script_enemy(call);
    if (enemy->form == 0 && call->sim->content->enemies[enemy->def].form_count > 0) {
        enemy_next_form(call->sim, enemy);
    }
    return 0;
}

static int32_t shed(Call *call, const Arguments *arguments)
{
    (void)arguments;
    call_spend(call, pool_count(call->sim->world->enemies.pool));
    enemy_shed_parts(call->sim, script_enemy(call));
    return 0;
}

static int32_t challenge(Call *call, const Arguments *arguments)
{
    board_begin(call->sim, script_enemy(call), subject(arguments) == 0, argument_int(arguments, CLAUSE_DEPTH, 2));
    return 0;
}

static int32_t shoot(Call *call, const Arguments *arguments)
{
    for (int32_t i = 0; i < argument_int(arguments, CLAUSE_COUNT, 1); i++) {
        const Body body = fan_member(arguments, origin(call, arguments), angle_or(arguments, 0), i);
        shot_spawn(call->sim, subject(arguments), call->script->index, body.position, body.direction);
    }
    return 0;
}

// An enemy's blast counts for the player who set it off.
static int32_t detonate(Call *call, const Arguments *arguments)
{
    const Enemy *enemy = script_enemy(call);
    const int32_t player = enemy ? enemy->attacker : call->script->index;
    call_spend(call, pool_count(call->sim->world->enemies.pool));
    Blast blast = blast_from(arguments, CLAUSE_RADIUS);
    blast.centre = origin(call, arguments);
    report(call->sim, (Event){enemy ? EVENT_BURST : EVENT_BLAST, .player = player, .position = blast.centre,
                              .strength = fixed_floor(blast.radius)});
    blast_strike(call->sim, player, &blast, enemy);
    return 0;
}

static int32_t sweep(Call *call, const Arguments *arguments)
{
    call_spend(call, pool_count(call->sim->world->bullets.pool));
    if (argument_given(arguments, CLAUSE_RADIUS)) {
        bullets_sweep(call->sim, origin(call, arguments), (Fixed)arguments->values[CLAUSE_RADIUS][0]);
    } else {
        bullets_sweep_all(call->sim);
    }
    return 0;
}

static int32_t shield(Call *call, const Arguments *arguments)
{
    Ship *ship = &call->sim->world->ships[call->script->index];
    ship->safe_ticks = int_max(ship->safe_ticks, subject(arguments));
    return 0;
}

static int32_t scroll(Call *call, const Arguments *arguments)
{
    const Fixed change = per_tick(argument_value(arguments, CLAUSE_SUBJECT, 0)) - call->sim->world->progress.scroll;
    return motion_begin(call, (Motion){MOTION_SCROLL, .ticks = duration(arguments), .speed_change = change});
}

static int32_t music(Call *call, const Arguments *arguments)
{
    call->sim->world->progress.music = subject(arguments);
    return 0;
}

static int32_t announce(const Call *call, EventKind kind, const Arguments *arguments)
{
    report(call->sim, (Event){kind, .subject = subject(arguments), .position = script_body(call).position});
    return 0;
}

static int32_t play(Call *call, const Arguments *arguments)
{
    return announce(call, EVENT_SOUND, arguments);
}

static int32_t say(Call *call, const Arguments *arguments)
{
    return announce(call, EVENT_SAY, arguments);
}

static int32_t raise_alarm(Call *call, const Arguments *arguments)
{
    return announce(call, EVENT_ALARM, arguments);
}

static Command *const COMMANDS[COMMAND_TOTAL] = {
    [COMMAND_MOVE] = move,         [COMMAND_TURN] = turn,       [COMMAND_CHASE] = chase,
    [COMMAND_GLIDE] = glide,       [COMMAND_FACE] = face,       [COMMAND_ROAM] = roam,
    [COMMAND_HUNT] = hunt,         [COMMAND_EXPLORE] = explore, [COMMAND_CHALLENGE] = challenge,
    [COMMAND_VANISH] = vanish,     [COMMAND_FIRE] = fire,       [COMMAND_BEAM] = beam,
    [COMMAND_WARN] = warn,         [COMMAND_SPAWN] = spawn,     [COMMAND_DROP] = drop,
    [COMMAND_SHOW] = show,         [COMMAND_ARMOUR] = armour,   [COMMAND_FIGHT] = fight,
    [COMMAND_SHED] = shed,         [COMMAND_SHOOT] = shoot,     [COMMAND_BLAST] = detonate,
    [COMMAND_SWEEP] = sweep,       [COMMAND_SHIELD] = shield,   [COMMAND_SCROLL] = scroll,
    [COMMAND_MUSIC] = music,       [COMMAND_PLAY] = play,       [COMMAND_SAY] = say,
    [COMMAND_ALARM] = raise_alarm, [COMMAND_EASE] = ease,       [COMMAND_SLIP] = slip,
};

int32_t command_run(void *context, int32_t command, const Arguments *arguments)
{
    Call *call = context;
    call_spend(call, argument_int(arguments, CLAUSE_COUNT, 0));
    const int32_t ticks = COMMANDS[command](call, arguments);
    call->rested = false;
    return ticks;
}
