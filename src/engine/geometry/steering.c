#include "ionwake/engine/geometry/steering.h"

enum {
    DEGREE = (int32_t)(ANGLE_QUARTER / 90),
    MAX_CURL = 2 * DEGREE,
    MAX_TURN = 6 * DEGREE, // a tick
    WHIM_ODDS = 40,        // one tick in this many, it takes a new curl
    LOOK_TICKS = 20,       // how far it feels ahead, beyond its own rim
    FEELERS = 6,           // to each side, as far as straight back
    WORK_NEIGHBOUR = 1,
};

static bool is_crowded(const Roamer *roamer, const Surroundings *surroundings, Vec2 point)
{
    for (int32_t i = 0; i < surroundings->neighbour_count; i++) {
        const Neighbour *other = &surroundings->neighbours[i];
        if (vec2_within(point, other->position, roamer->radius + other->radius) &&
            vec2_length_squared(vec2_sub(point, other->position)) <
                vec2_length_squared(vec2_sub(roamer->position, other->position))) {
            *surroundings->work += i * WORK_NEIGHBOUR;
            return true;
        }
    }
    *surroundings->work += surroundings->neighbour_count * WORK_NEIGHBOUR;
    return false;
}

// Whether it could be `distance` further along: its centre, its nose and both its shoulders.
static bool has_room(const Roamer *roamer, const Surroundings *surroundings, Angle heading, Fixed distance)
{
    const Vec2 there = vec2_add(roamer->position, vec2_polar(heading, distance));
    if (is_crowded(roamer, surroundings, there) || surroundings->is_blocked(surroundings->context, there)) {
        return false;
    }
    for (Angle side = 0; side < 3; side++) {
        const Vec2 rim = vec2_add(there, vec2_polar(heading + (side - 1) * (ANGLE_QUARTER / 2), roamer->radius));
        if (surroundings->is_blocked(surroundings->context, rim)) {
            return false;
        }
    }
    return true;
}

static bool is_open(const Roamer *roamer, const Surroundings *surroundings, Angle heading)
{
    return has_room(roamer, surroundings, heading, roamer->speed * LOOK_TICKS) &&
           has_room(roamer, surroundings, heading, roamer->speed);
}

// The side to which it is already curling comes first, and the side that it takes becomes its curl, so it does not
// dither. With no way open, it turns on the spot.
static void avoid(Roamer *roamer, const Surroundings *surroundings)
{
    int32_t side = roamer->curl < 0 ? -1 : 1;
    for (Angle feeler = 1; feeler <= FEELERS && has_room(roamer, surroundings, roamer->heading, roamer->speed);
         feeler++) {
        const Angle turn = (Angle)side * feeler * (ANGLE_HALF / FEELERS);
        if (is_open(roamer, surroundings, roamer->heading + turn)) {
            break;
        }
        if (is_open(roamer, surroundings, roamer->heading - turn)) {
            side = -side;
            break;
        }
    }
    roamer->curl = side * (MAX_CURL / 4);
    roamer->heading += (Angle)(side * MAX_TURN);
}

Vec2 steering_roam(Roamer *roamer, const Surroundings *surroundings, Random *random)
{
    if (surroundings->is_blocked(surroundings->context, roamer->position)) {
        return vec2_polar(roamer->heading, roamer->speed);
    }
    if (!is_open(roamer, surroundings, roamer->heading + (Angle)roamer->curl)) {
        avoid(roamer, surroundings);
        const bool free = has_room(roamer, surroundings, roamer->heading, roamer->speed);
        return vec2_polar(roamer->heading, free ? roamer->speed : 0);
    }
    roamer->heading += (Angle)roamer->curl;
    if (random_between(random, 1, WHIM_ODDS) == 1) {
        roamer->curl = random_between(random, -MAX_CURL, MAX_CURL);
    }
    return vec2_polar(roamer->heading, roamer->speed);
}
