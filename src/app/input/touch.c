#include "touch.h"

#include "../session.h"
#include "ionwake/platform/clock.h"

#include <math.h>

enum {
    SLOP = 12,        // field pixels that a finger may move, and still have tapped
    MOUSE_NUDGE = 12, // pixels in a frame, up to which the mouse has only been knocked
};

static const int64_t TAP_TIME = NANOSECONDS_PER_SECOND / 4;

static FramePoint field_offset(const View *view, FramePoint from, FramePoint to)
{
    const FramePoint a = view_field_point(view, from);
    const FramePoint b = view_field_point(view, to);
    return (FramePoint){b.x - a.x, b.y - a.y};
}

static float length_of(FramePoint offset)
{
    return hypotf(offset.x, offset.y);
}

static bool is_beyond_slop(const View *view, const Finger *finger, FramePoint pixel)
{
    return length_of(field_offset(view, finger->origin, pixel)) > SLOP;
}

static Finger *with_role(Touch *touch, FingerRole role)
{
    for (Finger *finger = touch->fingers; finger < touch->fingers + MAX_FINGERS; finger++) {
        if (finger->role == role) {
            return finger;
        }
    }
    return NULL;
}

static Finger *with_id(Touch *touch, int64_t id)
{
    for (Finger *finger = touch->fingers; finger < touch->fingers + MAX_FINGERS; finger++) {
        if (finger->role != FINGER_LIFTED && finger->id == id) {
            return finger;
        }
    }
    return NULL;
}

// In a menu, only the latest finger counts.
static void land(Touch *touch, Finger *finger, const TouchContext *context, Intents *intents)
{
    Intent *player = &intents->players[0];
    if (!context->playing) {
        Finger *earlier = with_role(touch, FINGER_IN_MENU);
        if (earlier) {
            earlier->role = FINGER_LIFTED;
        }
        finger->role = FINGER_IN_MENU;
        intents->menu.finger = (Gesture){.landed = true, .origin = finger->origin};
        return;
    }
    finger->button = view_touch_button(context->view, finger->origin);
    player->pressed |= finger->button;
    if (!finger->button && touch->fingers[touch->steering].role != FINGER_STEERS) {
        touch->steering = (int32_t)(finger - touch->fingers);
        player->finger.landed = true;
        player->finger.origin = view_field_point(context->view, finger->origin);
    }
    finger->role = finger->button ? FINGER_ON_BUTTON : FINGER_STEERS;
}

static void move(Finger *finger, FramePoint pixel, const View *view)
{
    const FramePoint step = field_offset(view, finger->lost ? pixel : finger->at, pixel);
    finger->moved = (FramePoint){finger->moved.x + step.x, finger->moved.y + step.y};
    finger->strayed |= is_beyond_slop(view, finger, pixel);
    finger->at = pixel;
    finger->lost = false;
}

static void add_travel(Gesture *gesture, Finger *finger, float gain)
{
    gesture->travel.x += finger->moved.x * gain;
    gesture->travel.y += finger->moved.y * gain;
    finger->moved = (FramePoint){0};
}

static void report_in_menu(Finger *finger, Gesture *gesture)
{
    gesture->at = finger->at;
    gesture->strayed = finger->strayed;
    add_travel(gesture, finger, 1);
}

// Where a finger lifts moves nothing: a touch that the system cancels may be said to end anywhere.
static void lift(Touch *touch, Finger *finger, FramePoint pixel, const TouchContext *context, Intents *intents)
{
    const bool still = !finger->strayed && !is_beyond_slop(context->view, finger, pixel);
    const bool brief = context->now - finger->landed < TAP_TIME;
    Intent *player = &intents->players[0];
    if (finger->role == FINGER_IN_MENU) {
        report_in_menu(finger, &intents->menu.finger);
        intents->menu.finger.tapped = still;
        intents->menu.pressed |= still ? BIT(ACTION_CLICK) : 0;
    } else if (finger->button == BIT(ACTION_FOCUS)) {
        touch->focus_locked = brief && !touch->focus_locked;
    } else if (finger->role == FINGER_STEERS && context->playing) {
        add_travel(&player->finger, finger, finger == &touch->fingers[touch->steering] ? context->gain : 0);
        if (still && brief) {
            player->pressed |= BIT(ACTION_FIRE);
            player->finger.tapped = true;
            player->finger.at = view_field_point(context->view, finger->at);
        }
    }
    finger->role = FINGER_LIFTED;
}

static void take_event(Touch *touch, const DxTouch *event, const TouchContext *context, Intents *intents)
{
    const FramePoint pixel = {event->x, event->y};
    Finger *finger = with_id(touch, event->finger);
    if (event->phase == DX_TOUCH_DOWN) {
        touch->on = true;
        finger = finger ? finger : with_role(touch, FINGER_LIFTED);
        if (finger) {
            *finger = (Finger){.id = event->finger, .landed = context->now, .origin = pixel, .at = pixel};
            land(touch, finger, context, intents);
        }
    } else if (finger && event->phase == DX_TOUCH_MOVE) {
        move(finger, pixel, context->view);
    } else if (finger) {
        lift(touch, finger, pixel, context, intents);
    }
}

// A finger that moves takes over from one that has lifted or rests, so a thumb may lie anywhere on the glass.
static void steer(Touch *touch, float gain, Gesture *gesture)
{
    const Finger *current = &touch->fingers[touch->steering];
    const bool vacant = current->role != FINGER_STEERS;
    const bool busy = length_of(gesture->travel) > 0 || (!vacant && length_of(current->moved) > 1);
    for (int32_t i = 0; i < MAX_FINGERS; i++) {
        Finger *finger = &touch->fingers[i];
        finger->wander = busy || finger == current ? 0 : finger->wander + length_of(finger->moved);
        if (finger->role == FINGER_STEERS && finger->wander > (vacant ? 0 : SLOP)) {
            touch->steering = i;
        }
    }
    Finger *chosen = &touch->fingers[touch->steering];
    if (chosen->role == FINGER_STEERS) {
        add_travel(gesture, chosen, gain);
    }
}

// A second player's keys and pad leave the first player's controls where they are.
static bool has_turned_away(const Intents *intents, const TouchContext *context)
{
    const Intent *first = &intents->players[0];
    const bool anyones = intents->fresh || intents->menu.pressed;
    return first->pressed || first->stick_x != 0 || first->stick_y != 0 || first->mouse_travel > MOUSE_NUDGE ||
           (anyones && !(context->playing && context->run->world->ships[1].state != SHIP_ABSENT));
}

uint64_t touch_buttons_of(const Run *run)
{
    const ModeDef *mode = world_mode(run->world, run->content);
    const uint32_t without = mode ? mode->without : 0;
    const uint64_t flying = (~without & (BIT(WITHOUT_SHOTS) | BIT(WITHOUT_LIGHTNING)) ? BIT(ACTION_CHARGE) : 0) |
                            (without & BIT(WITHOUT_BOMBS) ? 0 : BIT(ACTION_BOMB)) |
                            (without & BIT(WITHOUT_FOCUS) ? 0 : BIT(ACTION_FOCUS)) |
                            (run->mode == MODE_PRACTICE || rewind_retries(run) ? BIT(ACTION_REWIND) : 0);
    return BIT(ACTION_PAUSE) | (run_is_flown_by_players(run) ? flying : 0);
}

void touch_read(Touch *touch, const DxMessages *messages, TouchContext context, Intents *intents)
{
    if (messages->touch_count == 0 && has_turned_away(intents, &context)) {
        *touch = (Touch){0};
    }
    for (Finger *finger = touch->fingers; finger < touch->fingers + MAX_FINGERS; finger++) {
        finger->role = messages->focus_lost ? FINGER_LIFTED : finger->role; // their lifting may never be heard of
        finger->lost |= messages->resized;
        finger->moved = (FramePoint){0};
    }
    for (int32_t i = 0; i < messages->touch_count; i++) {
        take_event(touch, &messages->touches[i], &context, intents);
    }
    if (!touch->on) {
        return;
    }
    Intent *player = &intents->players[0];
    steer(touch, context.gain, &player->finger);
    touch->has_steered |= length_of(player->finger.travel) > 0;
    touch->focus_locked &= (touch_buttons_of(context.run) & BIT(ACTION_FOCUS)) != 0;
    touch->held = touch->focus_locked ? BIT(ACTION_FOCUS) : 0;
    for (Finger *finger = touch->fingers; finger < touch->fingers + MAX_FINGERS; finger++) {
        touch->held |= finger->role == FINGER_ON_BUTTON ? finger->button : 0;
        if (finger->role == FINGER_IN_MENU) {
            report_in_menu(finger, &intents->menu.finger);
            intents->menu.held |= BIT(ACTION_CLICK);
        }
    }
    player->held |= touch->held;
    player->by_touch = intents->menu.by_touch = true;
    player->mouse_travel = intents->menu.mouse_travel = 0;
}
