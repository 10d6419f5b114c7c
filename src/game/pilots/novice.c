#include "novice.h"

enum {
    GLANCE_EVERY = 8, // ticks; it acts on what it saw two glances ago
    HORIZON = 24,     // ticks
    LOOK_STEP = 3,    // ticks between the moments that it imagines
    OVERLOOKED = 10,  // one bullet in so many
    MISJUDGEMENT = 7, // pixels
    BERTH = 14,       // pixels that it would like to keep from a bullet
    WALL_BERTH = 24,
    FRIGHT = 300, // the cost of its best move at which it discharges
    SPARK = 10,   // the least gauge that it bothers to discharge
    FEAR = 40,    // of each pixel too close, against a pixel from its goal
};

// One ship's view of the field.
typedef struct Outlook {
    const World *seen, *now;
    const Content *content;
    const Ship *ship;
    Vec2 place; // where it takes its ship to be
} Outlook;

static int32_t closeness(Vec2 a, Vec2 b, Fixed berth)
{
    return vec2_within(a, b, berth) ? fixed_floor(berth - vec2_length(vec2_sub(a, b))) + 1 : 0;
}

static Vec2 carried_on(Vec2 position, Vec2 travel, int32_t ticks)
{
    const Fixed limit = fixed_from_int(16);
    return (Vec2){position.x + int_clamp(travel.x, -limit, limit) * ticks,
                  position.y + int_clamp(travel.y, -limit, limit) * ticks};
}

// `ticks` counts from when the field was seen.
static int32_t fear_of_bullets(const Outlook *outlook, Vec2 point, int32_t ticks)
{
    const Bullets *bullets = &outlook->seen->bullets;
    int32_t fear = 0;
    for (int32_t i = 0; i < pool_count(bullets->pool); i++) {
        if (hash_scramble(pool_handle(bullets->pool, i)) % OVERLOOKED == 0) {
            continue;
        }
        const Vec2 there =
            carried_on((Vec2){bullets->x[i], bullets->y[i]}, (Vec2){bullets->vx[i], bullets->vy[i]}, ticks);
        fear += closeness(point, there, outlook->content->bullets[bullets->def[i]].radius + fixed_from_int(BERTH));
    }
    return fear;
}

static int32_t fear_of_craft(const Outlook *outlook, Vec2 point, int32_t ticks)
{
    const Enemies *enemies = &outlook->seen->enemies;
    int32_t fear = 0;
    for (const Enemy *enemy = enemies->items; enemy < enemies->items + pool_count(enemies->pool); enemy++) {
        const EnemyDef *def = &outlook->content->enemies[enemy->def];
        if (enemy->shown_ticks > 0 && enemy->state == ENEMY_ALIVE && def->layer == LAYER_AIR &&
            (def->large || def->ram > 0)) {
            const Bounds bounds = enemy_bounds(enemy, outlook->content);
            const Vec2 relative = carried_on(point, enemy->travel, -ticks);
            const Vec2 nearest = bounds_nearest(bounds, relative);
            fear += closeness(relative, nearest, fixed_from_int(WALL_BERTH)) * (def->large ? 3 : 1);
        }
    }
    return fear;
}

static int32_t fear_of_beams(const Outlook *outlook, Vec2 point, int32_t ticks)
{
    const Beams *beams = &outlook->seen->beams;
    int32_t fear = 0;
    for (const Beam *beam = beams->items; beam < beams->items + pool_count(beams->pool); beam++) {
        const Angle direction = beam->direction + (beam->age > BEAM_WARNING_TICKS ? beam->turn * (Angle)ticks : 0);
        const Vec2 apart = vec2_sub(point, beam->position);
        fear += closeness(apart, ray_nearest(direction, apart), beam->width / 2 + fixed_from_int(WALL_BERTH));
    }
    return fear;
}

// The ground is slow, so it is seen as it is.
static int32_t fear_of_terrain(const Outlook *outlook, Vec2 point, int32_t ticks_ahead)
{
    point.y -= outlook->now->progress.scroll * ticks_ahead;
    int32_t fear = 0;
    for (Angle i = 0; i < 4; i++) {
        const Vec2 rim = vec2_add(point, vec2_polar(i * ANGLE_QUARTER, fixed_from_int(WALL_BERTH)));
        fear += world_is_solid(outlook->now, outlook->content, rim) ? 2 * WALL_BERTH : 0;
    }
    return fear;
}

static int32_t cost_of(const Outlook *outlook, PlayerInput input, Vec2 goal)
{
    const ShipDef *def = &outlook->content->ships[outlook->ship->def];
    const Fixed speed = input.buttons & BUTTON_FOCUS ? def->focus_speed : def->speed;
    const Vec2 step = input.move_x || input.move_y
                          ? vec2_polar(vec2_angle(vec2_from_ints(input.move_x, input.move_y)), speed)
                          : (Vec2){0};
    const int32_t lateness = outlook->now->progress.tick - outlook->seen->progress.tick;
    int32_t cost = fixed_floor(vec2_length(vec2_sub(goal, carried_on(outlook->place, step, GLANCE_EVERY))));
    for (int32_t ahead = LOOK_STEP; ahead <= HORIZON; ahead += LOOK_STEP) {
        Vec2 point = carried_on(outlook->place, step, int_min(ahead, GLANCE_EVERY));
        point = (Vec2){int_clamp(point.x, 0, fixed_from_int(FIELD_WIDTH)),
                       int_clamp(point.y, 0, fixed_from_int(FIELD_HEIGHT))};
        const int32_t ticks = lateness + ahead;
        const int32_t fear = fear_of_bullets(outlook, point, ticks) + fear_of_craft(outlook, point, ticks) +
                             fear_of_beams(outlook, point, ticks) + fear_of_terrain(outlook, point, ahead);
        cost += int_min(fear, VALUE_LIMIT / FEAR / HORIZON) * FEAR * (HORIZON + LOOK_STEP - ahead) / HORIZON;
    }
    return cost;
}

static PlayerInput decide(Novice *novice, const World *seen, const World *world, const Content *content, int32_t player)
{
    Outlook outlook = {seen, world, content, &world->ships[player], world->ships[player].position};
    outlook.place.x += fixed_from_int(random_between(&novice->random, -MISJUDGEMENT, MISJUDGEMENT));
    outlook.place.y += fixed_from_int(random_between(&novice->random, -MISJUDGEMENT, MISJUDGEMENT));
    const Aim aim = tactics_aim(seen, content, player);
    const uint8_t buttons = tactics_pursue(world, content, player, aim).buttons & (BUTTON_FIRE | BUTTON_FOCUS);
    PlayerInput best = {.buttons = buttons};
    int32_t least = cost_of(&outlook, best, aim.goal);
    for (int32_t direction = 0; direction < DIRECTIONS; direction++) {
        const PlayerInput input = tactics_push(direction, buttons);
        const int32_t cost = cost_of(&outlook, input, aim.goal);
        if (cost < least) {
            least = cost;
            best = input;
        }
    }
    best.buttons |= least > FRIGHT && outlook.ship->wake.gauge >= SPARK ? BUTTON_CHARGE : 0;
    return best;
}

TickInput novice_input(Novice *novice, const World *world, const Content *content)
{
    if (world->progress.tick % GLANCE_EVERY != 0) {
        for (int32_t player = 0; player < MAX_PLAYERS; player++) { // a discharge is only a tap
            novice->input.players[player].buttons &= (uint8_t)~BUTTON_CHARGE;
        }
        return novice->input;
    }
    if (novice->glances == 0) {
        novice->random.state = hash_scramble(world->progress.random.state);
    }
    world_copy(novice->seen[novice->glances % NOVICE_GLANCES], world);
    novice->glances++;
    const World *seen = novice->seen[novice->glances < NOVICE_GLANCES ? 0 : novice->glances % NOVICE_GLANCES];
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        novice->input.players[player] =
            ship_is_present(&world->ships[player]) ? decide(novice, seen, world, content, player) : (PlayerInput){0};
    }
    return novice->input;
}
