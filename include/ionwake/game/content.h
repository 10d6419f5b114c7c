// Content: everything that a designer decides, compiled from .wake source. It never changes during play.
//
// Each kind of declaration becomes an array of definitions, in the order of the source, and definitions refer to each
// other by index, with NOT_FOUND for none. Speeds are pixels a tick and times are ticks, whatever the source's units.
// docs/language.md says what each property means.
#pragma once

#include "ionwake/engine/geometry/blast.h"
#include "ionwake/engine/graphics/model.h"
#include "ionwake/engine/script/program.h"
#include "ionwake/engine/search/paths.h"
#include "ionwake/engine/terrain/terrain.h"
#include "ionwake/game/looks.h"
#include "ionwake/game/mode_def.h"

enum {
    FIELD_WIDTH = 480,
    FIELD_HEIGHT = 640,
    MAX_POWER = 8,
    MAX_PARTS = 12,
    MAX_FITTINGS = 16,
    MAX_STAGES = 99,
    MAX_UPGRADES = 32,
    MAX_OFFERS = 8,
    MAX_EPILOGUE_LINES = 6,
    MAX_RIBBON_TICKS = 96,
    MAX_SCENES = 8,
};

typedef enum ContentKind {
    KIND_MODEL = KIND_ROUTINE + 1,
    KIND_SOUND,
    KIND_MUSIC,
    KIND_RULES,
    KIND_DIFFICULTY,
    KIND_SHIP,
    KIND_WEAPON,
    KIND_SHOT,
    KIND_BULLET,
    KIND_PICKUP,
    KIND_ENEMY,
    KIND_FORM,
    KIND_ON,
    KIND_STAGE,
    KIND_CHECKPOINT,
    KIND_MAZE,
    KIND_UPGRADE,
    KIND_WAKE,
    KIND_SKY,
    KIND_BACKDROP,
    KIND_EFFECT,
    KIND_MODE,
    KIND_MISSION,
    KIND_COUNT,
} ContentKind;

typedef struct ModelDef {
    const char *image;
    SheetLayout layout;
    bool needs_masks; // then whoever loads the content must fill them in
    MaskSet masks;
} ModelDef;

typedef struct SoundDef {
    const char *file;
    int32_t priority;
} SoundDef;

typedef struct MusicDef {
    const char *file;
    bool once;
} MusicDef;

// The lines that end a campaign.
typedef struct Epilogue {
    int32_t count;
    const char *lines[MAX_EPILOGUE_LINES];
} Epilogue;

typedef struct RulesDef {
    int32_t reserve;               // spare ships at the start
    int32_t extra_ships[2];        // scores; 0 for none
    int32_t chain_ticks;           // the longest gap between the kills of a chain
    int32_t chain_step, chain_cap; // kills for each step of the multiplier, and its highest value
    int32_t mercy_ticks;           // after a hit, in which no other lands
    int32_t grace_ticks;           // after a fatal hit, in which a bomb undoes it
    int32_t safe_ticks;            // for which a new ship cannot be harmed
    Fixed power_kept;              // the share of its power that survives the loss of a ship
    int32_t hull_bonus, bomb_bonus, unhit_bonus;
    Epilogue epilogue;
    int32_t edition;     // scores made under another are kept in other tables
    int32_t wake;        // of every ship that names none; NOT_FOUND in a game without the Wake
    bool chain_holds;    // while nothing can be hurt; and when it lapses it falls by one step, not to nothing
    int32_t time_bonus;  // for each second that is left on a form's clock
    int32_t clean_bonus; // for such a form, if the ship was not hit in it
    int32_t scattered_power, scattered_missiles; // the pick-ups in which a lost ship leaves the levels that it loses
    bool continue_restores;                      // a ship that continues has at least the stage's own power
    bool free_bullets;  // a pack's bullets fire from anywhere, and hand on their speed: see rules/scripts/turn.h
    bool keeps_weapons; // the game's pick-ups never take a ship's own weapon that they could not give back
} RulesDef;

typedef struct DifficultyDef {
    const char *title;
    Fixed damage, bullet_speed; // factors
} DifficultyDef;

typedef enum FittingKind { FITTING_ENGINE, FITTING_LAMP } FittingKind;
typedef enum LampColour { LAMP_ORANGE, LAMP_PINK, LAMP_GREEN, LAMP_BLUE } LampColour;

// A flame or a light on a craft. It is only drawn.
typedef struct Fitting {
    FittingKind kind;
    Vec2 offset;
    Fixed size;
    LampColour colour;
} Fitting;

typedef struct Fittings {
    int32_t count;
    Fitting items[MAX_FITTINGS];
} Fittings;

// The ribbon that a ship trails, and the lightning that it charges. rules/wake/wake.h has the rules.
typedef struct WakeDef {
    int32_t ribbon_ticks; // for which a point of the ribbon lasts
    int32_t linger_ticks; // for which the ribbon stops fading when the ship stands still
    Fixed width;
    int32_t fresh_ticks;            // for which a point is fresh
    int32_t fresh_gain, stale_gain; // jumps for a bullet that crosses a fresh point, or an older one
    int32_t gauge;                  // the most jumps that it holds
    int32_t jump;                   // the longest, in pixels
    int32_t leaps;                  // the fewest jumps that a discharge makes in a tick
    int32_t score;                  // the nth bullet of an arc pays n times this
    int32_t strike, strike_a_jump;  // the damage to an enemy, and more for each jump that the gauge held
} WakeDef;

// A pair of drones that fly beside a ship and trail ribbons of their own. The offsets are the right one's.
typedef struct PodsDef {
    int32_t model; // NOT_FOUND if the ship has none
    Vec2 spread, focused;
} PodsDef;

typedef enum WeaponRole { ROLE_GUN, ROLE_MISSILES, ROLE_CHARGE, ROLE_BOMB, ROLE_COUNT } WeaponRole;

typedef struct ShipDef {
    const char *title, *briefing;
    int32_t model;
    int32_t hull, bombs;
    Fixed speed, focus_speed;
    Fixed radius, body_radius; // against bullets; against enemies and terrain
    int32_t weapons[ROLE_COUNT];
    Fittings fittings;
    int32_t wake; // or NOT_FOUND
    PodsDef pods;
    int32_t unlocks_at; // the stage that a campaign must have reached before the hangar offers it; 0 for none
} ShipDef;

typedef struct WeaponDef {
    const char *title;
    WeaponRole role;
    int32_t reload; // for a charge shot, how long it charges
    int32_t sound, icon;
} WeaponDef;

typedef struct ShotDef {
    int32_t model;
    int32_t damage;
    Fixed radius, speed, launch_speed;
    Angle homing; // how far it can turn in a tick
    bool pierces, smokes, locks, follows;
    Fixed size;
    Blast burst;                     // none if its radius is 0
    Fixed close_damage, close_range; // "point_blank": a factor, and for how many pixels of its flight
    bool stream;                     // shots that follow each other are drawn as one unbroken line
    Colour colour;                   // that its picture is dyed; 0 for its own
} ShotDef;

typedef struct BulletDef {
    int32_t model, sound; // with no model, it is drawn as a ball of its colour
    int32_t frame;        // that it starts with
    Colour colour;        // that its picture is dyed; 0 for its own
    int32_t strength;
    Fixed radius;
    bool turns; // drawn pointing the way that it flies
    bool inert; // it is not ionised, and lightning does not jump to it
} BulletDef;

// What a pick-up gives. Like each enum here that content chooses from, it is in the order of vocabulary.c's words.
typedef enum Gift { GIFT_SCORE, GIFT_POWER, GIFT_MISSILES, GIFT_BOMB, GIFT_REPAIR, GIFT_SHIP } Gift;

typedef struct PickupDef {
    int32_t model, sound;
    Gift gift;
    int32_t amount, score;
    Fixed speed;
    int32_t cycle_ticks, offer_count;
    int32_t offers[MAX_OFFERS]; // weapons
} PickupDef;

// What an upgrade improves.
typedef enum Boost {
    BOOST_HULL,
    BOOST_DAMAGE,
    BOOST_RELOAD,
    BOOST_CHARGE,
    BOOST_BOMBS,
    BOOST_MAGNET,
    BOOST_CHAIN,
    BOOST_MENDING,
    BOOST_JUMP,
    BOOST_EARTHING, // a hit sets the gauge off instead of emptying it
    BOOST_SIPHON,   // hull points for each hundred bullets that arcs strike
    BOOST_PIERCING, // a shot that destroys an enemy flies on
    BOOST_COUNT,
} Boost;

typedef struct UpgradeDef {
    const char *title, *briefing;
    int32_t model;
    Boost boost;
    int32_t amount;
    int32_t weapon; // that goes off beside the ship's own of its role; or NOT_FOUND
} UpgradeDef;

typedef enum Layer { LAYER_AIR, LAYER_GROUND, LAYER_SEA } Layer;

typedef struct PartDef {
    int32_t enemy;
    Vec2 offset;
    bool joined; // it hangs on the tip of the limb that is declared before it
} PartDef;

typedef struct EnemyDef {
    const char *title;
    int32_t model, turret_model, overlay_model, schematic_model, bubble_model;
    int32_t frame_ticks; // 0: not animated
    Layer layer;
    int32_t hull; // 0: cannot be hit, unless it has forms
    int32_t score, ram, wounds, impact;
    Fixed weight; // 0: blasts do not move it
    int32_t collapse_ticks;
    int32_t size; // of its explosion; 100 is a fighter's
    int32_t hum;  // the sound that loops while it lives
    bool anchored, large, boss, beneath, gate;
    bool masked, round; // its shape: its sprite's mask, else a circle, else a box
    Vec2 half;          // half the size of that box or circle
    Angle turret_speed;
    int32_t first_form, form_count;
    int32_t on_death;   // its "on death", by index among the declarations of KIND_ON
    int32_t on_timeout; // the same, for when the clock of any of its forms runs out
    int32_t part_count;
    PartDef parts[MAX_PARTS];
    Fittings fittings;
    int32_t structure; // the length in pixels of something to stand on, such as a ship's deck; 0 for any other enemy
    bool relentless;   // it and its parts fire however close a ship is
    Fixed limb;        // from its hinge to its tip, the way that it faces; 0 unless it is a limb
    int32_t shards;    // into which its picture breaks when it is destroyed
} EnemyDef;

typedef struct FormDef {
    const char *title;
    int32_t hull, score;
    int32_t clock;                 // ticks after which it ends and pays nothing; 0 for none
    int32_t on_timeout, on_broken; // among the declarations of KIND_ON
    Background background;
} FormDef;

// An enemy that waits on the map until the scroll reaches it.
typedef struct Placement {
    int32_t enemy;
    int32_t x, row;
    int32_t wake_row; // it comes to life as this row nears the field
    Angle direction;
    Fixed speed;
} Placement;

typedef struct MazeDef {
    Grid grid;
    int32_t x, row; // of its top left corner, on the map
    int32_t cell;   // pixels a side
    int32_t model;
} MazeDef;

// From this row of the map on, the ground has another scenery.
typedef struct SceneChange {
    int32_t row;
    const char *scenery;
} SceneChange;

typedef struct StageDef {
    const char *title, *briefing, *debriefing;
    int32_t number;          // 0 if it is not in the campaign: it is a mode's, or a pack has stages in its place
    bool in_use;             // a mode plays it, or another stage borrows its map
    int32_t power, missiles; // of a game that starts here
    const char *scenery;     // the name of the style in which the view paints it; the rules never ask
    Terrain terrain;
    Terrain solids; // only what a ship can hit, which is quicker to ask
    int32_t first_maze, maze_count;
    ARRAY(Placement) placements; // by wake_row
    int32_t first_checkpoint, checkpoint_count;
    bool has_on_kill;
    int32_t on_kill;   // its "on kill", by index among the declarations of KIND_ON
    Fixed margin;      // beyond the field, past which bullets are gone
    Fixed sanctuary;   // nothing fires from this close to a ship
    Fixed ceasefire;   // ground enemies hold their fire below this
    bool exact_speeds; // the difficulty does not scale the speed of bullets
    int32_t scene_count;
    SceneChange scenes[MAX_SCENES]; // by row
    int32_t par;                    // the score in it that earns the highest grade; 0 if it gives no grades
    int32_t earned_on; // the easiest difficulty on which a campaign with no continue comes here; NOT_FOUND if all do
    Epilogue epilogue; // in place of the rules' own, for a campaign that ends here
    Background background;
} StageDef;

typedef struct CheckpointDef {
    const char *title;     // empty: not shown on the stage's chart
    int32_t distance;      // the map's row at the bottom of the field, in a game that starts here
    int32_t music;         // NOT_FOUND leaves it as it was
    Fixed scroll;          // the map's speed; negative leaves it as it was
    int32_t sky;           // NOT_FOUND: as it was
    Background background; // for the rest of the stage, unless a later one has another
} CheckpointDef;

typedef struct Content {
    Source *sources; // our own copies, for replays
    char *source_text;
    int32_t source_count;
    int32_t sharers; // its owners besides the first
    Program program;
    RulesDef rules;
    bool has_pack; // its last sources are an overlay
    int32_t default_difficulty;
    int32_t default_ship; // the first, unless another is marked
    Fixed largest_bullet; // radius
    ModelDef *models;
    SoundDef *sounds;
    MusicDef *music;
    DifficultyDef *difficulties;
    ShipDef *ships;
    WeaponDef *weapons;
    ShotDef *shots;
    BulletDef *bullets;
    PickupDef *pickups;
    EnemyDef *enemies;
    FormDef *forms;
    StageDef *stages;
    CheckpointDef *checkpoints;
    MazeDef *mazes;
    UpgradeDef *upgrades;
    WakeDef *wakes;
    SkyDef *skies;
    BackdropDef *backdrops;
    EffectDef *effects;
    ModeDef *modes; // the modes that are on offer, and then the missions; not indexed as their declarations are
    int32_t mode_count;
} Content;

// For source that someone is writing, such as a pack's. Never null: its program lists every fault. With any, the
// content is fit only for finding more, and for freeing.
Content *content_draft(const Source *sources, int32_t count);
// For finished source, such as a replay's. Null, with the first fault, if there is one. Unlike content_draft it lets
// the slips pass that program_draft names, because replays of version 0.2.0 can hold them.
Content *content_compile(const Source *sources, int32_t count, Error *error);
// Gives it one more owner, who must be on the same thread. Each owner frees it.
Content *content_share(Content *content);
void content_free(Content *content);

static inline int32_t content_count(const Content *content, ContentKind kind)
{
    return content->program.declarations[kind].count;
}

static inline const Declaration *content_declaration(const Content *content, ContentKind kind, int32_t index)
{
    return &content->program.declarations[kind].items[index];
}

static inline const char *content_name(const Content *content, ContentKind kind, int32_t index)
{
    return content_declaration(content, kind, index)->name.text;
}

// Whether any of its scripts has a "print".
bool content_prints(const Content *content);
// The index of the stage with this number, or NOT_FOUND.
int32_t content_stage(const Content *content, int32_t number);
// How many stages the campaign has.
int32_t content_stage_count(const Content *content);
// The index in `modes` of the mode or mission of this name, or NOT_FOUND.
int32_t content_mode(const Content *content, const char *name);
