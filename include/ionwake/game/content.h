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
    int32_t epilogue_lines;
    const char *epilogue[MAX_EPILOGUE_LINES];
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

typedef enum WeaponRole { ROLE_GUN, ROLE_MISSILES, ROLE_CHARGE, ROLE_BOMB, ROLE_COUNT } WeaponRole;

typedef struct ShipDef {
    const char *title, *briefing;
    int32_t model;
    int32_t hull, bombs;
    Fixed speed, focus_speed;
    Fixed radius, body_radius; // against bullets; against enemies and terrain
    int32_t weapons[ROLE_COUNT];
    Fittings fittings;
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
} ShotDef;

typedef struct BulletDef {
    int32_t model, sound;
    int32_t strength;
    Fixed radius;
    bool turns; // drawn pointing the way that it flies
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
    BOOST_COUNT,
} Boost;

typedef struct UpgradeDef {
    const char *title, *briefing;
    int32_t model;
    Boost boost;
    int32_t amount;
} UpgradeDef;

typedef enum Layer { LAYER_AIR, LAYER_GROUND, LAYER_SEA } Layer;

typedef struct PartDef {
    int32_t enemy;
    Vec2 offset;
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
    int32_t on_death; // its "on death", by index among the declarations of KIND_ON
    int32_t part_count;
    PartDef parts[MAX_PARTS];
    Fittings fittings;
} EnemyDef;

typedef struct FormDef {
    const char *title;
    int32_t hull, score;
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

typedef struct StageDef {
    const char *title, *briefing, *debriefing;
    int32_t number;          // 0 for one of the game's own, where a pack has stages in their place
    int32_t power, missiles; // of a game that starts here
    const char *scenery;     // the name of the style in which the view paints it; the rules never ask
    Terrain terrain;
    Terrain solids; // only what a ship can hit, which is quicker to ask
    int32_t first_maze, maze_count;
    ARRAY(Placement) placements; // by wake_row
    int32_t first_checkpoint, checkpoint_count;
    Fixed margin;      // beyond the field, past which bullets are gone
    Fixed sanctuary;   // nothing fires from this close to a ship
    Fixed ceasefire;   // ground enemies hold their fire below this
    bool exact_speeds; // the difficulty does not scale the speed of bullets
} StageDef;

typedef struct CheckpointDef {
    const char *title; // empty: not shown on the stage's chart
    int32_t distance;  // the map's row at the bottom of the field, in a game that starts here
    int32_t music;     // NOT_FOUND leaves it as it was
    Fixed scroll;      // the map's speed; negative leaves it as it was
} CheckpointDef;

typedef struct Content {
    Source *sources; // our own copies, for replays
    char *source_text;
    int32_t source_count;
    Program program;
    RulesDef rules;
    bool has_pack; // its last sources are an overlay
    int32_t default_difficulty;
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
} Content;

// For source that someone is writing, such as a pack's. Never null: its program lists every fault. With any, the
// content is fit only for finding more, and for freeing.
Content *content_draft(const Source *sources, int32_t count);
// For finished source, such as a replay's. Null, with the first fault, if there is one. Unlike content_draft it lets
// text that is not UTF-8 pass, because replays of version 0.2.0 can hold some.
Content *content_compile(const Source *sources, int32_t count, Error *error);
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

// The index of the stage with this number, or NOT_FOUND.
int32_t content_stage(const Content *content, int32_t number);
