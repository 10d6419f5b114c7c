#include "tactics.h"

enum {
    CLEARANCE = 110,  // an enemy must be this far above the ship to be worth aiming at
    HIGHEST_Y = 250,  // it lets pick-ups sink to here
    LEAD_TICKS = 14,  // about how long a shot takes
    TOUGH_HULL = 150, // worth focusing on
    SIDE_EDGE = 30,
    WING_GAP = 24, // between two ships with one target
    CHARGE_EVERY = 5 * TICKS_PER_SECOND,
    PROBE_STEP = 16,   // pixels between the points at which it looks for solid terrain
    PROBE_RANGE = 300, // up the field
    NARROWEST_WAY = 4, // probes
};

// In pixels of flying: the lower, the more it wants to go there.
typedef struct MoveChoice {
    Aim aim;
    int32_t cost;
} MoveChoice;

static int32_t gap(Fixed a, Fixed b)
{
    return fixed_floor(fixed_abs(a - b));
}

static void consider(MoveChoice *best, Aim aim, int32_t cost)
{
    if (cost < best->cost) {
        *best = (MoveChoice){aim, cost};
    }
}

static void consider_pickups(MoveChoice *best, const World *world, const Content *content, const Ship *ship)
{
    for (int32_t i = 0; i < pool_count(world->pickups.pool); i++) {
        const Pickup *pickup = &world->pickups.items[i];
        if (pickup->position.y > fixed_from_int(HIGHEST_Y)) {
            const int32_t worth = content->pickups[pickup->def].gift == GIFT_SCORE ? 60 : 600;
            const Vec2 goal = {pickup->position.x, pickup->position.y + fixed_from_int(40)};
            consider(best, (Aim){goal, ERRAND_ROAM},
                     gap(goal.x, ship->position.x) + gap(goal.y, ship->position.y) - worth);
        }
    }
}

static void consider_enemies(MoveChoice *best, const World *world, const Content *content, const Ship *ship)
{
    for (int32_t i = 0; i < pool_count(world->enemies.pool); i++) {
        const Enemy *enemy = &world->enemies.items[i];
        if (enemy_is_vulnerable(world, enemy) && enemy->position.y < fixed_from_int(TACTICS_STATION_Y - CLEARANCE)) {
            const Fixed x =
                enemy_middle(enemy, content).x + int_clamp(enemy->travel.x, -8 * FIXED_ONE, 8 * FIXED_ONE) * LEAD_TICKS;
            const Vec2 goal = {int_clamp(x, fixed_from_int(SIDE_EDGE), fixed_from_int(FIELD_WIDTH - SIDE_EDGE)),
                               fixed_from_int(TACTICS_STATION_Y)};
            const bool tough = enemy->hull.full >= TOUGH_HULL;
            const int32_t worth = fixed_floor(enemy->position.y) / 4 + (tough ? 60 : 0) + (enemy->parent ? 90 : 0);
            consider(best, (Aim){goal, tough ? ERRAND_POUND : ERRAND_ROAM}, gap(goal.x, ship->position.x) - worth);
        }
    }
}

// Columns of probes, both ends included.
typedef struct Way {
    int32_t left, right;
} Way;

static bool is_open(const World *world, const Content *content, int32_t column, Fixed y)
{
    return !world_is_solid(world, content, (Vec2){fixed_from_int(column * PROBE_STEP), y});
}

// The widest open part of a way in one row.
static Way narrowed(const World *world, const Content *content, Way way, Fixed y)
{
    Way widest = {0, -1};
    for (int32_t column = way.left, start = way.left; column <= way.right; column++) {
        if (!is_open(world, content, column, y)) {
            start = column + 1;
        } else if (column - start > widest.right - widest.left) {
            widest = (Way){start, column};
        }
    }
    return widest;
}

// Moves a goal sideways into the way that stays open furthest up the field, of those that the ship can reach.
static Fixed keep_clear(const World *world, const Content *content, Vec2 ship, Fixed x)
{
    enum { LAST = FIELD_WIDTH / PROBE_STEP };
    const int32_t own = (fixed_floor(ship.x) + PROBE_STEP / 2) / PROBE_STEP;
    Way way = {own, own};
    while (way.left > 0 && is_open(world, content, way.left - 1, ship.y)) {
        way.left--;
    }
    while (way.right < LAST && is_open(world, content, way.right + 1, ship.y)) {
        way.right++;
    }
    for (int32_t ahead = PROBE_STEP; ahead <= PROBE_RANGE; ahead += 2 * PROBE_STEP) {
        const Way next = narrowed(world, content, way, ship.y - fixed_from_int(ahead));
        if (next.right - next.left < NARROWEST_WAY) {
            break;
        }
        way = next;
    }
    const int32_t room = int_min(SIDE_EDGE, (way.right - way.left) * PROBE_STEP / 2);
    return int_clamp(x, fixed_from_int(way.left * PROBE_STEP + room), fixed_from_int(way.right * PROBE_STEP - room));
}

static bool is_near_solids(const World *world, const Content *content)
{
    const int32_t middle = value_to_int(world->progress.distance) + FIELD_HEIGHT / 2;
    return terrain_may_be_solid(&content->stages[world->progress.stage].solids, FIELD_WIDTH / 2, middle,
                                FIELD_HEIGHT / 2);
}

// While the enemy thinks, it waits in the middle of the board, from where every cell is near.
static Aim board_aim(const Board *board)
{
    if (!board->players_move) {
        return (Aim){board_cell_centre(BOARD_CELLS / 2), ERRAND_ROAM};
    }
    return (Aim){board_cell_centre(minimax_choose(board->position, BOARD_CELLS, NULL)), ERRAND_CLAIM};
}

Aim tactics_aim(const World *world, const Content *content, int32_t player)
{
    const Ship *ship = &world->ships[player];
    const bool wingman = player > 0 && ship_is_present(&world->ships[0]);
    const Board *board = &world->progress.board;
    if (board->challenger && board->verdict == VERDICT_NONE && !wingman) {
        return board_aim(board);
    }
    MoveChoice best = {{vec2_from_ints(FIELD_WIDTH / 2, TACTICS_STATION_Y), ERRAND_ROAM}, FIELD_WIDTH};
    consider_pickups(&best, world, content, ship);
    consider_enemies(&best, world, content, ship);
    if (wingman) {
        best.aim.goal = vec2_add(best.aim.goal, vec2_from_ints(WING_GAP, WING_GAP));
        best.aim.errand = board->challenger ? ERRAND_ROAM : best.aim.errand; // its focus would claim cells
    }
    if (is_near_solids(world, content)) {
        best.aim.goal.x = keep_clear(world, content, ship->position, best.aim.goal.x);
    }
    return best.aim;
}

uint8_t tactics_buttons(const World *world, const Content *content, int32_t player, Aim aim)
{
    const Ship *ship = &world->ships[player];
    if (ship_wake(ship, content)) { // the charge shot would discharge it
        return BUTTON_FIRE;
    }
    const bool charging = ship->charge > 0 ? ship->charge < ship_reload_ticks(ship, content, ROLE_CHARGE)
                                           : aim.errand == ERRAND_POUND && world->progress.tick % CHARGE_EVERY == 0;
    return BUTTON_FIRE | (charging ? BUTTON_CHARGE : 0);
}

static int8_t push_towards(Fixed distance, Fixed speed)
{
    return (int8_t)(fixed_abs(distance) < speed ? 0 : distance < 0 ? -MOVE_FULL : MOVE_FULL);
}

// It flies as with keys, all or nothing in each direction, which also keeps its replays small.
PlayerInput tactics_pursue(const World *world, const Content *content, int32_t player, Aim aim)
{
    const Ship *ship = &world->ships[player];
    const Vec2 way = vec2_sub(aim.goal, ship->position);
    const bool focus = aim.errand == ERRAND_CLAIM
                           ? board_cell_at(ship->position) == board_cell_at(aim.goal)
                           : aim.errand == ERRAND_POUND && fixed_abs(way.x) < fixed_from_int(SIDE_EDGE);
    const Fixed slack = 2 * content->ships[ship->def].speed;
    return (PlayerInput){push_towards(way.x, slack), push_towards(way.y, slack),
                         (uint8_t)(tactics_buttons(world, content, player, aim) | (focus ? BUTTON_FOCUS : 0)),
                         REQUEST_NONE};
}

PlayerInput tactics_push(int32_t direction, uint8_t buttons)
{
    static const int8_t COMPASS[DIRECTIONS][2] = {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}};
    return (PlayerInput){(int8_t)(COMPASS[direction][0] * MOVE_FULL), (int8_t)(COMPASS[direction][1] * MOVE_FULL),
                         buttons, REQUEST_NONE};
}

TickInput tactics_choose_upgrade(const World *world)
{
    const int32_t ticks = world->progress.phase_ticks;
    const PlayerInput tap = {.buttons = ticks > 2 * TICKS_PER_SECOND && ticks % 2 ? BUTTON_FIRE : 0};
    TickInput input = {{tap, tap}};
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        const Ship *ship = &world->ships[player];
        if (ship->choosing && ship->offers[ship_upgrade_choice(ship)] == NOT_FOUND) {
            input.players[player].move_x = -MOVE_FULL; // the last few are offered on the left
        }
    }
    return input;
}
