// What the content language can ask of the game, and the few of those things that it can set.
#include "../stage/odds.h"
#include "turn.h"

static int32_t count_parts(const World *world, Handle body)
{
    int32_t count = 0;
    for (int32_t i = 0; i < pool_count(world->enemies.pool); i++) {
        count += world->enemies.items[i].parent == body && world->enemies.items[i].hull.points > 0;
    }
    return count;
}

// A boss counts until its collapse is over, so that a stage can wait for that.
static int32_t count_enemies(const Sim *sim, bool bosses)
{
    int32_t count = 0;
    for (int32_t i = 0; i < pool_count(sim->world->enemies.pool); i++) {
        const Enemy *enemy = &sim->world->enemies.items[i];
        const EnemyDef *def = &sim->content->enemies[enemy->def];
        count += bosses ? def->boss : enemy->state == ENEMY_ALIVE && !enemy->parent && !def->structure;
    }
    return count;
}

static int32_t count_scripts(const ScriptTurn *turn)
{
    const Scripts *scripts = &turn->sim->world->scripts;
    int32_t count = 0;
    for (int32_t i = 0; i < pool_count(scripts->pool); i++) {
        count += scripts->items[i].owner == turn->script->owner && scripts->items[i].task.kind != KIND_BULLET &&
                 scripts->items[i].task.kind != KIND_SHOT;
    }
    budget_spend(turn->sim, (Work)pool_count(scripts->pool) * WORK_GLANCE * 3 / 2); // scripts are large
    return count;
}

static Value random_value(const ScriptTurn *turn, Value low, Value high)
{
    Progress *progress = &turn->sim->world->progress;
    Random *random =
        progress->course.on && turn->script->task.kind == KIND_CHECKPOINT ? &turn->script->stream : &progress->random;
    const int64_t fraction =
        progress->even_odds ? 1 << 14 : random_next(random) >> 17; // 15 bits, so that the widest range cannot overflow
    return low + (high - low) * fraction / (1 << 15);
}

static Value ask_enemy(const ScriptTurn *turn, QueryId query)
{
    const World *world = turn->sim->world;
    const Enemy *enemy = turn->enemy;
    const Enemy *parent = world_enemy(world, enemy->parent);
    switch (query) {
    case QUERY_TURRET:
        return angle_to_degrees(enemy->turret);
    case QUERY_SIDE:
        return value_from_int((parent ? enemy->offset.x : enemy->position.x - fixed_from_int(FIELD_WIDTH / 2)) < 0 ? -1
                                                                                                                   : 1);
    case QUERY_FORM:
        return value_from_int(parent ? parent->form : enemy->form);
    case QUERY_SCRIPTS:
        return value_from_int(count_scripts(turn));
    case QUERY_PARTS:
        budget_spend(turn->sim, (Work)pool_count(world->enemies.pool) * WORK_GLANCE);
        return value_from_int(count_parts(world, turn->script->owner));
    default:
        return value_from_int(enemy->hull.points) / int_max(enemy->hull.full, 1);
    }
}

// A speed of the owner's, a tick, as its script counts it: the reverse of owner_true_speed. A whole number that was
// rounded on its way to the field comes back whole, so that it can be handed on any number of times.
static Value written_speed(const ScriptTurn *turn, Fixed speed)
{
    const Value a_second = (Value)speed * TICKS_PER_SECOND;
    const Fixed pace = odds_bullet_speed(turn->sim);
    if (!owner_is_free_bullet(turn) || current_stage(turn->sim)->exact_speeds || pace == 0) {
        return a_second;
    }
    const Value written = a_second * FIXED_ONE / pace;
    const Value whole = (written + FIXED_ONE / 2) & ~(Value)(FIXED_ONE - 1);
    return whole - written < FIXED_ONE / 256 && written - whole < FIXED_ONE / 256 ? whole : written;
}

// A shot's is its own ship.
static Vec2 player_place(const ScriptTurn *turn, Vec2 from)
{
    return turn->shot ? turn->sim->world->ships[turn->shot->player].position : ships_nearest(turn->sim->world, from);
}

Value query_answer(const ScriptTurn *turn, QueryId query, const Value *arguments)
{
    World *world = turn->sim->world;
    const Body body = owner_body(turn);
    const Sequence *sequence = &turn->script->sequence;
    switch (query) {
    case QUERY_X:
        return body.position.x;
    case QUERY_Y:
        return body.position.y;
    case QUERY_DIRECTION:
        return angle_to_degrees(body.direction);
    case QUERY_SPEED:
        return written_speed(turn, body.speed);
    case QUERY_SPEED_X:
        return written_speed(turn, owner_velocity(turn).x);
    case QUERY_SPEED_Y:
        return written_speed(turn, owner_velocity(turn).y);
    case QUERY_NEXT_ANGLE:
        return sequence->has_angle ? sequence->degrees + arguments[0]
                                   : angle_to_degrees(ships_bearing(turn->sim, body.position));
    case QUERY_NEXT_SPEED:
        return sequence->has_speed ? sequence->speed + arguments[0] : value_from_int(TICKS_PER_SECOND);
    case QUERY_RANK:
        return value_from_int(odds_difficulty(turn->sim) + 1) / content_count(turn->sim->content, KIND_DIFFICULTY);
    case QUERY_AIM:
        return angle_to_degrees(owner_aim(turn, body.position));
    case QUERY_VISIBLE:
        return value_from_int(on_field(body.position, 0));
    case QUERY_PLAYER_X:
        return player_place(turn, body.position).x;
    case QUERY_PLAYER_Y:
        return player_place(turn, body.position).y;
    case QUERY_POWER:
        return value_from_int(world->ships[turn->script->index].power);
    case QUERY_MISSILES:
        return value_from_int(world->ships[turn->script->index].missiles);
    case QUERY_FOCUS:
        return value_from_int((world->ships[turn->script->index].buttons & BUTTON_FOCUS) != 0);
    case QUERY_DIFFICULTY:
        return value_from_int(odds_difficulty(turn->sim));
    case QUERY_DISTANCE:
        return world->progress.distance;
    case QUERY_ENEMIES:
    case QUERY_BOSSES:
        budget_spend(turn->sim, (Work)pool_count(world->enemies.pool) * WORK_GLANCE);
        return value_from_int(count_enemies(turn->sim, query == QUERY_BOSSES));
    case QUERY_QUIET:
        return value_from_int(world->progress.quiet_ticks);
    case QUERY_VERDICT:
        return value_from_int(world->progress.board.verdict);
    case QUERY_NOUGHTS:
        return value_from_int(world->progress.board.position.own);
    case QUERY_CROSSES:
        return value_from_int(world->progress.board.position.other);
    case QUERY_GAUGE:
        return value_from_int(int_max(world->ships[0].wake.gauge, world->ships[1].wake.gauge));
    case QUERY_POD_X:
        return world->ships[turn->script->index].pod.x;
    case QUERY_POD_Y:
        return world->ships[turn->script->index].pod.y;
    case QUERY_RANDOM:
        return random_value(turn, arguments[0], arguments[1]);
    default:
        return query >= QUERY_CLOCK && query <= QUERY_TALLIED ? query_mode(turn, query, arguments)
                                                              : ask_enemy(turn, query);
    }
}

static void owner_place(const ScriptTurn *turn, Vec2 from, Vec2 to)
{
    Enemy *enemy = turn->enemy;
    if (enemy) {
        const Vec2 step = vec2_sub(to, from);
        enemy->position = to;
        enemy->placed = vec2_add(enemy->placed, step);
        enemy->offset = enemy->parent ? vec2_add(enemy->offset, step) : enemy->offset;
    } else if (turn->shot) {
        turn->shot->position = to;
    } else if (turn->bullet != NOT_FOUND) {
        turn->sim->world->bullets.x[turn->bullet] = to.x;
        turn->sim->world->bullets.y[turn->bullet] = to.y;
    }
}

void query_set(ScriptTurn *turn, QueryId query, Value value)
{
    const Body body = owner_body(turn);
    const Clause *range = &IONWAKE_DIALECT.clauses[query == QUERY_SPEED ? CLAUSE_SPEED : CLAUSE_AT];
    if (query == QUERY_DIRECTION) {
        owner_steer(turn, angle_from_degrees(value % value_from_int(360)), body.speed);
    } else if (value < value_from_int(range->low) || value > value_from_int(range->high)) {
        turn_refuse_number(turn, IONWAKE_DIALECT.queries[query].word, range->high, value);
    } else if (query == QUERY_SPEED) {
        owner_steer(turn, body.direction, per_tick(owner_true_speed(turn, value)));
    } else {
        owner_place(turn, body.position,
                    query == QUERY_X ? (Vec2){(Fixed)value, body.position.y} : (Vec2){body.position.x, (Fixed)value});
    }
}
