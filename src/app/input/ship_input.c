#include "ship_input.h"

#include <math.h>

enum {
    // The mouse takes over once it has moved so many pixels of the window, and ended up so many of the field from where
    // it lay. So neither a knock on the desk nor a trembling hand moves the ship.
    MOUSE_TAKES_OVER = 40,
    MOUSE_LEAVES_REST = 8,
    TREMBLE = 3,    // field pixels
    TAP_TICKS = 9,  // the longest press that is a tap
    FINGERTIP = 40, // field pixels round its centre that a finger hides
    CLEARANCE = 80, // how far above a finger the ship is put, if it was hidden
    CARDS_TOP = 140,
    CARDS_BOTTOM = 420, // between which a tap is on an upgrade
};

static uint64_t later_directions(const ShipInput *steering, const Intent *intent)
{
    const uint64_t newly_held = intent->held & ~steering->intent.held & ~opposite_directions(intent->pressed);
    const uint64_t fresh = (intent->pressed | newly_held) & DIRECTIONS; // a D-pad's diagonals are held, never pressed
    return (steering->later & ~opposite_directions(fresh)) | fresh;
}

static void add_gesture(Gesture *sum, const Gesture *gesture)
{
    sum->travel = (FramePoint){sum->travel.x + gesture->travel.x, sum->travel.y + gesture->travel.y};
    sum->origin = gesture->landed ? gesture->origin : sum->origin;
    sum->at = gesture->tapped ? gesture->at : sum->at;
    sum->landed |= gesture->landed;
    sum->tapped |= gesture->tapped;
}

void ship_input_listen(ShipInput *steering, const Intent *intent, FramePoint pointer)
{
    steering->later = later_directions(steering, intent);
    steering->intent = *intent;
    steering->taps |= intent->pressed;
    steering->spent &= intent->held & ~intent->pressed;
    steering->crosshair =
        (FramePoint){fmaxf(0, fminf(pointer.x, FIELD_WIDTH)), fmaxf(0, fminf(pointer.y, FIELD_HEIGHT))};
    steering->mouse_travel = int_min(steering->mouse_travel + intent->mouse_travel, MOUSE_TAKES_OVER);
    const bool steered =
        ((intent->held | intent->pressed) & DIRECTIONS) || intent->stick_x != 0 || intent->stick_y != 0;
    add_gesture(&steering->course.waiting, &intent->finger);
    if (steered || intent->by_touch) {
        steering->mouse_travel = 0;
        steering->follows_mouse = false;
    }
    steering->mouse_rest = steering->mouse_travel == 0 ? pointer : steering->mouse_rest;
    const float astray = hypotf(pointer.x - steering->mouse_rest.x, pointer.y - steering->mouse_rest.y);
    steering->follows_mouse |=
        !steered && ((steering->mouse_travel == MOUSE_TAKES_OVER && astray > MOUSE_LEAVES_REST) ||
                     (intent->pressed & BIT(ACTION_CLICK)));
}

void ship_input_stand_by(ShipInput *steering, const Intent *intent)
{
    *steering = (ShipInput){
        .intent.held = intent->held & DIRECTIONS,
        .spent = intent->held & BIT(ACTION_BOMB),
        .later = later_directions(steering, intent),
    };
}

void ship_input_drop_course(ShipInput *steering)
{
    steering->course = (TouchCourse){0};
}

static int8_t push(uint64_t actions, Action negative, Action positive, int32_t stick)
{
    const int32_t keys = ((actions & BIT(positive)) != 0) - ((actions & BIT(negative)) != 0);
    return (int8_t)int_clamp(keys * MOVE_FULL + stick, -MOVE_FULL, MOVE_FULL);
}

// Flies towards a goal: at the ship's top speed, and in the last tick only as far as is left. A ship
// whose ribbon lingers while it stands still does not set off again for a tremble.
static void follow(PlayerInput *input, FramePoint goal, const Ship *ship, const Content *content)
{
    const ShipDef *def = &content->ships[ship->def];
    const WakeDef *wake = ship_wake(ship, content);
    const bool lingering = wake && ship->wake.still_ticks > 0 && ship->wake.still_ticks < wake->linger_ticks;
    const float speed = fixed_to_float(input->buttons & BUTTON_FOCUS ? def->focus_speed : def->speed);
    const float dx = goal.x - fixed_to_float(ship->position.x);
    const float dy = goal.y - fixed_to_float(ship->position.y);
    const float distance = hypotf(dx, dy);
    if (distance > (lingering ? TREMBLE : 0.5f)) {
        const float full = distance > speed ? (MOVE_FULL + 1) / distance : MOVE_FULL / speed;
        input->move_x = (int8_t)roundf(dx * full);
        input->move_y = (int8_t)roundf(dy * full);
    }
}

// A ship that was put somewhere, as by a rewind or a new stage, stays there. One that a finger has landed on climbs out
// from under it as the finger moves, and never by itself.
static void plot_course(TouchCourse *course, const Ship *ship)
{
    const Gesture finger = course->waiting;
    const FramePoint here = {fixed_to_float(ship->position.x), fixed_to_float(ship->position.y)};
    const Vec2 before = vec2_sub(ship->position, ship->travel);
    if (!course->set || ship->state != SHIP_FLYING || before.x != course->seen.x || before.y != course->seen.y) {
        *course = (TouchCourse){.set = true, .goal = here};
    }
    // What the field's edge refuses is forgotten, so that the ship turns back as soon as the finger does.
    course->goal.x = course->given.move_x != 0 && ship->travel.x == 0 ? here.x : course->goal.x;
    course->goal.y = course->given.move_y != 0 && ship->travel.y == 0 ? here.y : course->goal.y;
    course->seen = ship->position;
    course->waiting = (Gesture){0};
    if (finger.landed) {
        const bool hidden = hypotf(finger.origin.x - course->goal.x, finger.origin.y - course->goal.y) < FINGERTIP;
        course->lift = hidden ? course->goal.y - finger.origin.y + CLEARANCE : 0;
    }
    const float travel = hypotf(finger.travel.x, finger.travel.y);
    const float climb = fminf(course->lift, travel);
    course->lift -= climb;
    course->choosing &= ship->choosing && travel == 0;
    if (ship->choosing && finger.tapped && finger.at.y > CARDS_TOP && finger.at.y < CARDS_BOTTOM && finger.at.x >= 0 &&
        finger.at.x < FIELD_WIDTH) {
        const float card = (float)FIELD_WIDTH / UPGRADE_CHOICES;
        course->goal.x = (floorf(finger.at.x / card) + 0.5f) * card;
        course->choosing = true;
        return;
    }
    course->goal.x = fmaxf(0, fminf(course->goal.x + finger.travel.x, FIELD_WIDTH));
    course->goal.y = fmaxf(0, fminf(course->goal.y + finger.travel.y - climb, FIELD_HEIGHT));
}

// An upgrade that was tapped is taken once the ship is under it. The game is deaf at first, so it presses until heard.
static bool is_taking_upgrade(const TouchCourse *course, const Ship *ship)
{
    return course->choosing && fabsf(course->goal.x - fixed_to_float(ship->position.x)) < FINGERTIP &&
           !(ship->buttons & BUTTON_FIRE);
}

// Only a fresh press asks, since a continue costs the score.
static Request request_of(uint64_t taps, const Ship *ship)
{
    if (ship->state == SHIP_ABSENT && (taps & BIT(ACTION_JOIN))) {
        return REQUEST_JOIN;
    }
    return ship->state == SHIP_OUT && (taps & BIT(ACTION_FIRE)) ? REQUEST_CONTINUE : REQUEST_NONE;
}

// With auto-fire, a tap lets go for one tick, which frees the gun's lock. An upgrade always takes a real press.
static bool is_firing(uint64_t actions, uint64_t taps, const Ship *ship, bool auto_fire)
{
    if (ship->choosing) {
        return (actions & BIT(ACTION_FIRE)) || (taps & BIT(ACTION_ACCEPT));
    }
    return auto_fire ? !(taps & BIT(ACTION_FIRE)) : (actions & BIT(ACTION_FIRE)) != 0;
}

// The gun stops while Charge is held, and a finger's tap lasts several ticks. So if `patient`, a press is kept from the
// ship until it has ended, and then given for one tick; or until it has lasted too long to be a tap.
static bool is_charging(ShipInput *steering, uint64_t taps, const Ship *ship, bool patient)
{
    const bool held = steering->intent.held & BIT(ACTION_CHARGE);
    const bool tapped = taps & BIT(ACTION_CHARGE);
    if (ship->charge > 0) { // a new press means that the last was let go, however briefly
        steering->charge_waits = tapped;
        return held && !tapped;
    }
    const bool asked = held || tapped || steering->charge_waits > 0;
    const bool waits = patient && held && steering->charge_waits < TAP_TICKS;
    steering->charge_waits = waits ? steering->charge_waits + 1 : 0;
    return asked && !waits;
}

PlayerInput ship_input_take(ShipInput *steering, const Ship *ship, const Content *content, bool auto_fire)
{
    const uint64_t taps = steering->taps;
    steering->taps = 0;
    const bool by_touch = steering->intent.by_touch;
    if (by_touch) {
        plot_course(&steering->course, ship);
    } else {
        ship_input_drop_course(steering);
    }
    if (ship->state == SHIP_ABSENT || ship->state == SHIP_OUT) {
        return (PlayerInput){.request = (uint8_t)request_of(taps, ship)};
    }

    const uint64_t asked = (steering->intent.held | taps) & ~steering->spent;
    const uint64_t actions = asked & ~opposite_directions(asked & steering->later);
    const bool firing = by_touch && ship->choosing ? is_taking_upgrade(&steering->course, ship)
                                                   : is_firing(actions, taps, ship, auto_fire || by_touch);
    const bool charging = is_charging(steering, taps, ship, firing && ship_wake(ship, content));
    PlayerInput input = {
        .move_x = push(actions, ACTION_LEFT, ACTION_RIGHT, steering->intent.stick_x),
        .move_y = push(actions, ACTION_UP, ACTION_DOWN, steering->intent.stick_y),
        .buttons = (uint8_t)((firing ? BUTTON_FIRE : 0) | (actions & BIT(ACTION_BOMB) ? BUTTON_BOMB : 0) |
                             (actions & BIT(ACTION_FOCUS) ? BUTTON_FOCUS : 0) | (charging ? BUTTON_CHARGE : 0)),
    };
    if (by_touch || steering->follows_mouse) {
        follow(&input, by_touch ? steering->course.goal : steering->crosshair, ship, content);
    }
    steering->course.given = input;
    return input;
}
