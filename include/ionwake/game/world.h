// The World: the whole state of a game, and the step that takes it one tick on.
//
// It is flat, with no pointers, so that it can be copied; and it follows from its content, its start and the input
// alone, so that it can be replayed. Positions are field pixels, with y downward. The `def` of an entity is the index
// of its definition in the content.
#pragma once

#include "ionwake/engine/core/entity.h"
#include "ionwake/engine/core/random.h"
#include "ionwake/engine/geometry/collision.h"
#include "ionwake/engine/script/task.h"
#include "ionwake/engine/search/minimax.h"
#include "ionwake/game/content.h"
#include "ionwake/game/events.h"
#include "ionwake/game/input.h"
#include "ionwake/game/speech.h"
#include "ionwake/game/wake.h"

enum {
    MAX_ENEMIES = 256,
    MAX_BULLETS = 16384,
    MAX_SHOTS = 512,
    MAX_PICKUPS = 128,
    MAX_BEAMS = 16,
    MAX_SCRIPTS = MAX_BULLETS + 2048,
    MAX_STOCK = 9,           // of bombs, and of ships in reserve
    SHIP_HOME_Y = 560,       // where a new ship takes over
    BEAM_WARNING_TICKS = 42, // for which a beam is only a harmless line
    RESULTS_TICKS = 330,     // from the end of a stage's script to what comes next
    UPGRADE_CHOICES = 3,
    BOARD_X = 240, // the board's centre, and the side of a cell
    BOARD_Y = 490,
    BOARD_CELL = 76,
    CLAIM_TICKS = TICKS_PER_SECOND, // for which a ship must stay on a cell of the board to mark it
    TICK_WORK_LIMIT = 36000000,     // a tick that takes more Work than this ends in PHASE_FAULT
};

// Where and how a game begins. An empty name is the default.
typedef struct Start {
    uint64_t seed;
    int32_t stage; // its number
    bool campaign; // go on to the later stages
    Name checkpoint, difficulty;
    int32_t players;
    Name ships[MAX_PLAYERS];
    Name weapon;     // in place of the ships' own of that role
    int32_t power;   // 0: the stage's own
    Name boss, form; // play begins as this form of this enemy does; with both empty, at the checkpoint
    Name mode;       // or mission, in place of `stage` and `campaign`; see start_choose_mode in mode.h
    int32_t date;    // of a dated mode, as date.h has them
} Start;

typedef enum ShipState {
    SHIP_ABSENT,
    SHIP_FLYING,
    SHIP_DOOMED,  // fatally hit, but a bomb can still save it
    SHIP_WRECKED, // until the next one comes
    SHIP_OUT,     // with none in reserve
} ShipState;

// What a player has done in the whole game. `hits` and `damage` are those that the ship took.
typedef struct Tally {
    int32_t shots, kills, hits, damage, deaths, bombs, continues, best_chain;
    int32_t ionised;           // bullets
    int32_t arcs, longest_arc; // discharges that struck a bullet, and the most that one did
    int32_t struck, pickups;   // bullets, by all its arcs; pick-ups caught
} Tally;

// What points are paid for. The last three are paid as a stage ends.
typedef enum Earning {
    EARNED_KILLS,
    EARNED_PICKUPS,
    EARNED_WAKE,
    EARNED_ATTACKS, // the forms of bosses
    EARNED_HULL,
    EARNED_BOMBS,
    EARNED_UNHIT,
    EARNING_COUNT,
} Earning;

typedef enum Grade { GRADE_NONE, GRADE_D, GRADE_C, GRADE_B, GRADE_A, GRADE_S } Grade;

typedef struct Ship {
    ShipState state;
    int32_t def;
    int32_t timer;         // ticks left doomed or wrecked
    Vec2 position, travel; // in every entity, `travel` is how far it moved in the last tick
    Hull hull;
    int32_t reserve, bombs, power, missiles;
    int32_t safe_ticks;  // for which nothing can harm it
    int32_t mercy_ticks; // after a hit, for which only a crash can
    int32_t weapons[ROLE_COUNT], reload[ROLE_COUNT];
    int32_t charge;             // ticks for which the charge shot has been held
    uint8_t buttons;            // those held in the last tick
    int64_t score, bonus;       // bonus: for the stage just cleared
    int32_t chain, chain_ticks; // kills in quick succession, and the time left for the next
    int32_t extra_ships_won;
    int32_t hits_before_stage;
    Handle target;                   // the enemy that it last hit
    Handle lock;                     // the one that its gun has locked
    Handle quarry;                   // the one that its missiles last chose
    uint32_t upgrades;               // a bit for each that it has
    int32_t boosts[BOOST_COUNT];     // the sums of its upgrades' amounts
    int32_t offers[UPGRADE_CHOICES]; // upgrades, or NOT_FOUND
    bool choosing;                   // it has yet to take one of those
    int32_t claim_cell, claim_ticks; // the cell of the board that it is marking, and for how long it has been
    Tally tally;
    int64_t earned[EARNING_COUNT]; // in this stage
    int64_t wake_score;            // the part of `score` that arcs paid
    Vec2 pod;                      // where its right pod is, from the ship; the left one mirrors it
    Wake wake;
} Ship;

typedef enum EnemyState { ENEMY_ALIVE, ENEMY_COLLAPSING, ENEMY_GONE } EnemyState;

typedef enum Armour { ARMOUR_OFF, ARMOUR_ON, ARMOUR_CRACKED } Armour;

// The last few enemies that something has struck, so that it strikes each once.
typedef struct Struck {
    Handle handles[6];
    int32_t count;
} Struck;

typedef struct Enemy {
    EnemyState state;
    int32_t def;
    Vec2 position, travel;
    Angle direction;
    Fixed speed;
    Angle facing, turret;
    Hull hull;
    Handle parent; // of a part
    Vec2 offset;   // from the parent
    int32_t part;  // which of the parent's declared parts it is, or NOT_FOUND
    int32_t form;  // from 1, once the fight is on
    int32_t frame; // as "show" set it
    int32_t age, collapse_ticks, warning_ticks;
    int32_t shown_ticks; // since it first came on to the field
    int32_t last_hit;    // the tick in which it was last hurt, or -1
    int32_t attacker;    // the player who last hurt or pushed it
    Armour armour;
    Vec2 placed;       // how far its scripts have moved it in this tick by setting x and y
    Vec2 shove;        // what is left of blasts' pushes
    Struck struck;     // since a blast last threw it
    Explorer explorer; // its memory of a maze
    bool faces_player;
    bool expiring;                    // it vanishes at the end of this tick
    int32_t clock;                    // ticks left of its form, if that is timed
    int32_t hits_before[MAX_PLAYERS]; // that each ship had taken when that form began
    int32_t last_arc[MAX_PLAYERS];    // the number of each ship's latest discharge to have struck it
    Handle joint;                     // the limb on whose tip this part hangs, or 0
} Enemy;

typedef struct Enemies {
    PoolCell pool[POOL_CELLS(MAX_ENEMIES)];
    Enemy items[MAX_ENEMIES];
} Enemies;

#define UNKNOWN_SPEED INT32_MIN

enum { BULLET_HUES = 72 };

// What a script has chosen of a bullet's picture. No rule reads it.
typedef struct BulletLook {
    uint8_t frame;
    uint8_t hue; // 1 to BULLET_HUES, from red round through green and blue; 0 for its definition's colour
} BulletLook;

// An array for each field, so that the loop over all bullets vectorises.
typedef struct Bullets {
    PoolCell pool[POOL_CELLS(MAX_BULLETS)];
    Fixed x[MAX_BULLETS], y[MAX_BULLETS], vx[MAX_BULLETS], vy[MAX_BULLETS];
    Angle direction[MAX_BULLETS];
    Fixed speed[MAX_BULLETS];     // UNKNOWN_SPEED while it and the direction are still to be worked out from vx and vy
    uint32_t number[MAX_BULLETS]; // in the order of firing, from 1
    int32_t def[MAX_BULLETS];
    uint8_t ionised[MAX_BULLETS]; // a bit for each player whose gauge it has added to
    BulletLook look[MAX_BULLETS];
} Bullets;

// The players' bullets.
typedef struct Shot {
    int32_t def, player;
    Vec2 position, travel;
    Angle direction;
    Fixed speed, flown;
    Handle target;
    int32_t age;
    Struck struck;
    bool own_speed; // a script has set it, so it no longer comes up to its definition's
} Shot;

typedef struct Shots {
    PoolCell pool[POOL_CELLS(MAX_SHOTS)];
    Shot items[MAX_SHOTS];
} Shots;

typedef struct Pickup {
    int32_t def;
    Vec2 position, travel;
    int32_t age;
    int32_t first_offer; // the one of its definition's offers that it showed at age 0
} Pickup;

typedef struct Pickups {
    PoolCell pool[POOL_CELLS(MAX_PICKUPS)];
    Pickup items[MAX_PICKUPS];
} Pickups;

typedef struct Beam {
    Handle owner;
    int32_t form; // the owner's; the beam ends with it
    Vec2 offset, position;
    Angle direction, turn; // turn: a tick, once it burns
    Fixed width;
    int32_t strength;
    int32_t age, life; // both include the warning
} Beam;

typedef struct Beams {
    PoolCell pool[POOL_CELLS(MAX_BEAMS)];
    Beam items[MAX_BEAMS];
} Beams;

typedef enum MotionKind {
    MOTION_STEER,
    MOTION_CHASE,
    MOTION_GLIDE,
    MOTION_WALK,
    MOTION_ROAM,
    MOTION_SCROLL
} MotionKind;

// A command that takes time, and works a little in each tick of it.
typedef struct Motion {
    MotionKind kind;
    int32_t elapsed, ticks;
    Value turn;         // degrees: in all when steering, a tick when chasing
    Fixed speed_change; // in all
    Vec2 shift;         // of a glide or a walk, in all
    Fixed pace;         // of roaming
    int32_t curl;       // how a roamer is turning of its own accord
} Motion;

typedef enum Eased { EASED_X, EASED_Y, EASED_ANGLE, EASED_SPEED, EASED_COUNT } Eased;

// A value on its way somewhere at an even rate. It is an Angle or a Fixed, with 16 bits more of fraction.
typedef struct Ease {
    int64_t value, step;
    int32_t left; // ticks
} Ease;

// What a script last fired with or eased to, for the next to follow on from.
typedef struct Sequence {
    bool has_angle, has_speed;
    Fixed degrees;
    Value speed; // pixels a second
} Sequence;

// A running script. The task's kind says what sort of owner it has, and it ends with its owner.
typedef struct Script {
    Motion motion;
    Sequence sequence;
    Random stream; // of a checkpoint's script in a mode, in place of the World's
    int32_t index; // a form's script: which form it is, from 1; a weapon's or a shot's: the player
    bool leads;    // the stage goes on to its next checkpoint when this ends
    // What each tick reads stands together, from here to the task's first fields, so that it fills few cache lines.
    Ease eases[EASED_COUNT]; // only those that are going mean anything
    Handle owner;            // an enemy, a bullet or a shot; 0 for a weapon or a checkpoint
    uint8_t easing;          // a bit for each Eased value that is on its way
    bool moving;             // its motion has ticks left
    bool slipped;            // its wait is no real one: it has just been fired, or is in a "slip"
    bool ended;              // its task has, but its eases go on
    Task task;
} Script;

typedef struct Scripts {
    int32_t queued; // the pool's count, except while scripts run: then the queue also holds those that have just ended
    Handle queue[MAX_SCRIPTS]; // in the order in which they began, which is the order in which they run
    PoolCell pool[POOL_CELLS(MAX_SCRIPTS)];
    Script items[MAX_SCRIPTS];
} Scripts;

typedef enum Phase {
    PHASE_PLAYING,
    PHASE_RESULTS,  // the stage is cleared
    PHASE_CHOOSING, // upgrades, before the next
    PHASE_WON,
    PHASE_LOST,  // until a player continues
    PHASE_FAULT, // a script went wrong, or a tick had too much to do
} Phase;

typedef enum Verdict { VERDICT_NONE, VERDICT_WON, VERDICT_DRAWN, VERDICT_LOST } Verdict;

// A game of noughts and crosses against an enemy.
typedef struct Board {
    Handle challenger; // 0 while there is no board
    int32_t form;      // the challenger's; the board goes with it
    Position position; // the players' marks are its own
    int32_t plies;     // how many moves the enemy looks ahead
    bool players_move;
    int32_t ticks; // since the last move
    Verdict verdict;
} Board;

// One sky on its way to another. Either may be NOT_FOUND, which is the scenery's own weather.
typedef struct SkyChange {
    int32_t from, to;
    int32_t elapsed, ticks;
} SkyChange;

// What a stage's script has made harder or easier, on top of the difficulty. Each stage begins with none of it.
typedef struct Odds {
    int32_t levels;  // added to the difficulty that scripts see
    Fixed haste;     // a factor for the speed at which bullets are fired
    Fixed harm;      // one for the damage that ships take
    Fixed toughness; // and one for the hull with which an enemy or a form begins
    Fixed wind;      // pixels a tick by which every bullet drifts to the right
} Odds;

// How far a game of a mode or a mission has come. The campaign uses only `seed`, and what its scripts set.
typedef struct ModeCourse {
    bool on;      // this is such a game
    int32_t mode; // in the content's modes
    int32_t date; // 0 unless it is dated
    uint64_t seed;
    int32_t leg, cleared;      // how many legs came before this one, and how many have been cleared
    int32_t entry, next;       // in the mode's legs: this one and, once it is cleared, the next or NOT_FOUND
    uint32_t played;           // a bit for each of those that an endless game has had in this round
    int32_t time;              // the ticks that have counted, and penalties
    Value tally;               // what scripts have added up
    uint32_t dealt[MAX_DECKS]; // cards
    int64_t splits[MAX_LEGS];  // the figure as each of the first legs was cleared
    int64_t figure;            // the same for the latest
    bool finished;             // that was the last, so the figure and the scores are final
    bool failed;               // a script ended the game,
    int32_t reason;            // and gave this string of the program
} ModeCourse;

// How far the game has come.
typedef struct Progress {
    int32_t tick;
    Phase phase;
    int32_t phase_ticks;
    Random random;
    bool campaign;
    int32_t difficulty, stage, checkpoint, music;
    int32_t stage_ticks;
    Value distance;         // the map's row at the bottom of the field
    Fixed scroll;           // pixels a tick
    int32_t next_placement; // the first of the stage's placed enemies that has yet to wake
    int32_t peak_bullets;
    uint32_t bullets_fired;
    bool even_odds;      // every random number of a script is the middle of its range, for comparing patterns
    int32_t quiet_ticks; // for which the field has been empty
    Odds odds;
    Board board;
    SkyChange sky;
    Speech speech;
    bool has_wake; // the content has any, so that it is played and hashed
    ModeCourse course;
} Progress;

typedef struct World {
    Progress progress;
    Ship ships[MAX_PLAYERS];
    Work work; // of the latest tick
    // What stands above is copied whole. The pools below are large, so only their live parts are: see rules/pools.c.
    Enemies enemies;
    Shots shots;
    Pickups pickups;
    Beams beams;
    Bullets bullets;
    Scripts scripts;
    Error fault; // in PHASE_FAULT
} World;

// A World is too large for the stack. Free it with free().
World *world_create(void);
// Fails on a name or number that the content does not have, and on a form that the stage never comes to. To start at a
// form it plays the stage unseen, for up to a second.
bool world_start(World *world, const Content *content, const Start *start, Error *error);
// The bosses' forms at which a game of this stage can start, on any difficulty, in the order in which they come. Writes
// up to `capacity` indices of forms, and returns how many.
int32_t stage_list_forms(const Content *content, int32_t stage_number, int32_t *forms, int32_t capacity);
// Makes a start one at this form; and asks whether it is.
void start_choose_form(Start *start, const Content *content, int32_t form);
bool form_is_named(const Content *content, int32_t form, const Start *start);
// Replaces the events with this tick's; they may be null.
void world_step(World *world, const Content *content, TickInput input, EventList *events);

// Copies only the live parts of the pools, so it is quick when the field is not full.
void world_copy(World *to, const World *from);
// The live parts as a new block of `*size` bytes, for this process only. Free it with free().
void *world_pack(const World *world, size_t *size);
void world_unpack(World *world, const void *pack);
uint64_t world_hash(const World *world);
// Covers more than the hash does, with timers and the insides of scripts, so that two Worlds that will come to differ
// are told apart early. It may change with any version, so it is never stored.
uint64_t world_checksum(const World *world);
// How many entities and scripts have been left out in this game because their pool was full.
uint32_t world_refused_spawns(const World *world);

// How much the latest world_step had to do. It is the same on every machine, with or without events, so a caller that
// plays many ticks can slice the job by it. It is no part of the hash.
static inline Work world_tick_work(const World *world)
{
    return world->work;
}

static inline bool world_is_over(const World *world)
{
    return world->progress.phase >= PHASE_WON;
}

// Whether the point is within `margin` of the field. A negative margin shrinks the field.
static inline bool on_field(Vec2 point, Fixed margin)
{
    return point.x >= -margin && point.x < fixed_from_int(FIELD_WIDTH) + margin && point.y >= -margin &&
           point.y < fixed_from_int(FIELD_HEIGHT) + margin;
}

// Whether it is on the field.
static inline bool ship_is_present(const Ship *ship)
{
    return ship->state == SHIP_FLYING || ship->state == SHIP_DOOMED;
}

// Whether flying into an enemy of this kind hurts. Ships pass over the others.
static inline bool enemy_can_touch_ships(const EnemyDef *def)
{
    return def->layer == LAYER_AIR && (def->large || def->ram > 0);
}

// The form that it fights in, as an index of the content's forms, if it is a living boss; or else NOT_FOUND.
static inline int32_t enemy_boss_form(const Enemy *enemy, const Content *content)
{
    const EnemyDef *def = &content->enemies[enemy->def];
    return def->boss && enemy->state == ENEMY_ALIVE && enemy->form > 0 ? def->first_form + enemy->form - 1 : NOT_FOUND;
}

// The stage that follows this one, or NOT_FOUND if the game is won when it is cleared.
int32_t world_next_stage(const World *world, const Content *content);
// The lines that follow a win in this stage.
const Epilogue *world_epilogue(const World *world, const Content *content);
// For what the ship has earned in this stage, against the stage's par.
Grade ship_grade(const Ship *ship, const StageDef *stage);
// Null if it has none.
const WakeDef *ship_wake(const Ship *ship, const Content *content);
// What its chain multiplies scores by.
int32_t ship_multiplier(const Ship *ship, const Content *content);
// A number raised by the percentage that the ship's upgrades add to it.
int32_t ship_raised(const Ship *ship, Boost boost, int32_t number);
// A weapon's time between shots, or to charge, as the ship's upgrades have cut it.
int32_t ship_reload_ticks(const Ship *ship, const Content *content, WeaponRole role);
// Which of its offers it is over: each has a third of the field's width.
int32_t ship_upgrade_choice(const Ship *ship);
// Which of its definition's offers it shows; 0 if it has none.
int32_t pickup_offer(const Pickup *pickup, const Content *content);
Vec2 board_cell_centre(int32_t cell);
// NOT_FOUND off the board.
int32_t board_cell_at(Vec2 point);
// Whether a ship would crash into the terrain at this point of the field, with the scroll as it is.
bool world_is_solid(const World *world, const Content *content, Vec2 point);
// Null if it is gone.
const Enemy *world_enemy(const World *world, Handle handle);
// Its own armour or, for a part that has none, its body's.
Armour enemy_armour(const World *world, const Enemy *enemy);
// Whether a shot would take hull points from it now.
bool enemy_is_vulnerable(const World *world, const Enemy *enemy);
Shape enemy_shape(const Enemy *enemy, const Content *content);
// What to aim at: its position, or for a limb the middle of its length.
Vec2 enemy_middle(const Enemy *enemy, const Content *content);
Bounds enemy_bounds(const Enemy *enemy, const Content *content);
// The frame of its model that it shows, and that its mask comes from.
int32_t enemy_frame(const Enemy *enemy, const Content *content);
