// What happened in a tick. The rules only report; pictures and sounds are made from this by the view.
#pragma once

#include "ionwake/engine/core/entity.h"
#include "ionwake/engine/geometry/fixed.h"
#include "ionwake/game/printout.h"

enum { MAX_EVENTS = 1024 };

// The comment says what an event's `subject` is the index of.
typedef enum EventKind {
    EVENT_WEAPON_FIRED, // weapon
    EVENT_CHARGE_BEGUN,
    EVENT_CHARGE_READY,
    EVENT_BLAST,        // of a weapon's script; strength is its radius
    EVENT_BURST,        // the blast of a shot or an enemy; strength is its radius
    EVENT_BULLET_FIRED, // bullet; once a volley
    EVENT_BULLET_SWEPT,
    EVENT_BEAM_FIRED,
    EVENT_WARNING,     // an enemy is about to strike; strength is how many ticks are left
    EVENT_SPOT_MARKED, // something is about to come from the position; strength is how many ticks are left
    EVENT_ENEMY_HIT,   // enemy
    EVENT_ENEMY_DEFLECTED,
    EVENT_ENEMY_DESTROYED, // enemy; `owner` is which, here and in the next two
    EVENT_ENEMY_COLLAPSED, // enemy; after it was destroyed, if it is one that collapses
    EVENT_FORM_BROKEN,     // enemy
    EVENT_SHIP_HIT,
    EVENT_SHIP_CRASHED,
    EVENT_SHIP_DESTROYED,
    EVENT_PICKED_UP, // pickup
    EVENT_EXTRA_SHIP,
    EVENT_MULTIPLIER_RAISED,
    EVENT_UPGRADED,      // upgrade
    EVENT_CELL_CLAIMED,  // the cell; `player` is NOT_FOUND for the enemy
    EVENT_VERDICT,       // the Verdict
    EVENT_SOUND,         // sound
    EVENT_SAY,           // string of the program
    EVENT_ALARM,         // string of the program
    EVENT_MUZZLE_FLASH,  // on the enemy `owner`, at the offset `normal`; strength is for how many ticks
    EVENT_EFFECT,        // effect; from the enemy `owner` or else from `player`, if either; `normal` is its heading
    EVENT_ATTACK_PAID,   // form; strength is the ticks left on its clock, and damage the hits that `player` took in it
    EVENT_ATTACK_LAPSED, // form; its clock ran out
    EVENT_IONISED,       // bullet; strength is the gauge after it, and damage the jumps that it gave
    EVENT_GAUGE_FULL,
    EVENT_GAUGE_LOST, // to a hit; strength is the jumps that it held, here and in the next
    EVENT_DISCHARGED,
    EVENT_ARC_JUMPED, // bullet, from `origin`; strength is the arc's length with it, here and in the next two
    EVENT_ARC_STRUCK, // enemy, from `origin`
    EVENT_ARC_ENDED,  // score is all that it paid
    EVENT_ARC_JOINED, // from `origin` to the other ship's ribbon
    EVENT_AWARDED,    // by a script
} EventKind;

enum { EVENT_KINDS = EVENT_AWARDED + 1 };

typedef struct Event {
    EventKind kind;
    int32_t subject;
    int32_t player;
    Vec2 position;
    Vec2 normal;      // of a hit: away from what was hit
    int32_t strength; // of the attack
    int32_t damage;   // the hull points that it took
    Handle owner;
    int64_t score;
    Vec2 origin;
} Event;

// Events past the cap are dropped; nothing in the rules depends on them.
typedef struct EventList {
    int32_t count;
    Event items[MAX_EVENTS];
    Printout printout;
} EventList;
