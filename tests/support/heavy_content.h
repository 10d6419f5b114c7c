// Seeded games that are within every limit, and yet as heavy as content can be.
//
// A load is one way of making work: shots on large masks, say, or walkers in mazes. A game has two loads at once, so
// that each also meets the other's enemies and bullets. How much there is of each is random on a logarithmic scale, so
// games fall on both sides of the tick's budget. Everything is in place by HEAVY_FROM, and then the work begins.
#pragma once

#include "ionwake/engine/core/bytes.h"
#include "ionwake/game/world.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    HEAVY_FROM = 45,              // the tick; by then enemies can be hurt and homed on
    HEAVY_TICKS = HEAVY_FROM + 7, // that a game is worth playing for
    HEAVY_MODELS = 4,             // with masks
    HEAVY_CROWD = 126,            // enemies of one load, so that two fit
};

// The source of a game, as it is being written.
typedef struct HeavyDraft {
    Random random;
    ByteWriter declarations;
    ByteWriter map, script, ship, gun; // the insides of the stage, its checkpoint, the ship and its gun
} HeavyDraft;

static inline void heavy_write(ByteWriter *part, const char *format, ...) PRINTF_LIKE(2, 3);

static inline void heavy_write(ByteWriter *part, const char *format, ...)
{
    char line[512];
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    write_bytes(part, line, (size_t)int_clamp(length, 0, (int32_t)sizeof line - 1));
}

// From 1 to `most`. A third are the most, and the rest halve it up to six times.
static inline int32_t heavy_amount(HeavyDraft *draft, int32_t most)
{
    const int32_t top = int_max(1, most >> int_max(0, random_between(&draft->random, -3, 5)));
    return top == most ? most : random_between(&draft->random, (top + 1) / 2, top);
}

#define HEAVY_PICK(draft, choices) (choices)[random_between(&(draft)->random, 0, COUNT_OF(choices) - 1)]

// Opens the declaration of an enemy with a random shape, and a hull that lasts.
static inline void heavy_open_enemy(HeavyDraft *draft, const char *name)
{
    const int32_t shape = random_between(&draft->random, 0, HEAVY_MODELS + 1);
    const int32_t size = heavy_amount(draft, 500);
    heavy_write(&draft->declarations, "enemy %s { hull 1000000 ", name);
    if (shape < HEAVY_MODELS) {
        heavy_write(&draft->declarations, "sprite m%d mask\n", shape);
    } else if (shape == HEAVY_MODELS) {
        heavy_write(&draft->declarations, "circle %d\n", size);
    } else {
        heavy_write(&draft->declarations, "box %d, %d\n", 2 * size, 2 * size);
    }
}

// Up to `most` of an enemy, in a heap or scattered.
static inline void heavy_spawn(HeavyDraft *draft, const char *name, int32_t most)
{
    const int32_t count = heavy_amount(draft, most);
    const int32_t scatter = random_between(&draft->random, 0, 1) * 150;
    heavy_write(&draft->script, "repeat %d { spawn %s, at 240 + random(-1, 1) * %d, 300 + random(-1, 1) * %d }\n",
                count, name, scatter, scatter);
}

// Statements that run `what` up to `most` times in each tick, in as many scripts as it takes.
static inline void heavy_busy(HeavyDraft *draft, ByteWriter *part, int32_t most, const char *what)
{
    const int32_t times = heavy_amount(draft, most);
    heavy_write(part, "repeat %d { meanwhile { var n = 1; wait %d; loop { repeat %d {\n%s\n}; wait 1 } } }\n",
                (times + 999) / 1000, HEAVY_FROM, int_min(times, 1000), what);
}

// One enemy that is busy in that way.
static inline void heavy_worker(HeavyDraft *draft, const char *name, int32_t most, const char *what)
{
    heavy_write(&draft->declarations, "enemy %s {\n", name);
    heavy_busy(draft, &draft->declarations, most, what);
    heavy_write(&draft->declarations, "}\n");
    heavy_write(&draft->script, "spawn %s, at 240, 310\n", name);
}

static inline void heavy_crowd(HeavyDraft *draft, const char *name, const char *properties, int32_t most)
{
    heavy_open_enemy(draft, name);
    heavy_write(&draft->declarations, "%s }\n", properties);
    heavy_spawn(draft, name, most);
}

// A volley in each tick, from the middle of the field.
static inline void heavy_shoot(HeavyDraft *draft, const char *name, const char *properties)
{
    const int32_t radius = heavy_amount(draft, 64);
    const int32_t speed = 10 * heavy_amount(draft, 600);
    heavy_write(&draft->declarations, "shot %s { sprite m0 damage 1 radius %d speed %d %s }\n", name,
                random_between(&draft->random, 0, 1) ? radius : 1, speed, properties);
    heavy_write(&draft->gun, "shoot %s, from 240 - x, 300 - y, ring, count %d, reach 20\n", name,
                heavy_amount(draft, MAX_SHOTS / MAX_PLAYERS));
}

static inline void load_shots(HeavyDraft *draft)
{
    static const char *const WAYS[] = {"", "pierces", "homing 3600", "homing 3600 locks pierces"};
    heavy_crowd(draft, "target", "", HEAVY_CROWD);
    heavy_shoot(draft, "bolt", HEAVY_PICK(draft, WAYS));
}

static inline void load_bursts(HeavyDraft *draft)
{
    static const char *const WAYS[] = {"bursts 4000, damage 2, push 1", "pierces bursts 4000, damage 2",
                                       "pierces bursts 1, damage 0"};
    heavy_crowd(draft, "buoy", "weight 1000", HEAVY_CROWD);
    heavy_shoot(draft, "shell", HEAVY_PICK(draft, WAYS));
}

static inline void load_parts(HeavyDraft *draft)
{
    heavy_open_enemy(draft, "limb");
    heavy_write(&draft->declarations, "wounds 1 }\n");
    heavy_open_enemy(draft, "trunk");
    heavy_write(&draft->declarations, "repeat %d { spawn limb, from random(-90, 90), -90, attached } }\n",
                heavy_amount(draft, 30));
    heavy_spawn(draft, "trunk", 30);
    heavy_shoot(draft, "needle", "");
}

static inline void load_impacts(HeavyDraft *draft)
{
    heavy_crowd(draft, "rock", "weight 1 impact 1 layer ground", HEAVY_CROWD / 2);
    heavy_crowd(draft, "post", "layer ground", HEAVY_CROWD / 2);
    heavy_worker(draft, "thrower", 1, "blast radius 900, damage 0, push 90");
}

static inline void load_blasts(HeavyDraft *draft)
{
    static const char *const BLASTS[] = {"blast radius 4000, damage 2, push 1", "blast radius 4000, damage 0",
                                         "blast at -900, -900, radius 1, damage 1"};
    heavy_crowd(draft, "float", "weight 1000", HEAVY_CROWD - 1);
    heavy_worker(draft, "bomber", 16000, HEAVY_PICK(draft, BLASTS));
}

static inline void load_beams(HeavyDraft *draft)
{
    heavy_write(&draft->declarations,
                "enemy lamp { repeat %d { meanwhile { loop { beam width 4000, strength 0, turn 9, over 9 } } } }\n",
                heavy_amount(draft, 128));
    heavy_spawn(draft, "lamp", HEAVY_CROWD);
}

static inline void load_rams(HeavyDraft *draft)
{
    heavy_crowd(draft, "wall", "ram 1", HEAVY_CROWD);
}

static inline void load_mazes(HeavyDraft *draft)
{
    static const char *const WALKS[] = {"hunt", "explore"};
    for (int32_t i = heavy_amount(draft, PROGRAM_MAX_DECLARATIONS) - 1; i > 0; i--) {
        heavy_write(&draft->map, "maze far%d { corner 0, 9000 cell 8 sprite m0 row \"0\" }\n", i);
    }
    heavy_write(&draft->map, "maze near { corner 0, 600 cell 30 sprite m0");
    for (int32_t row = 0; row < GRID_MAX_SIDE; row++) {
        heavy_write(&draft->map, " row \"0000000000000000\"");
    }
    heavy_write(&draft->map, " }\n");
    const char *walk = HEAVY_PICK(draft, WALKS);
    heavy_write(&draft->declarations,
                "enemy walker { gate; wait %d; repeat %d { meanwhile { loop { %s speed 6000 } } } }\n", HEAVY_FROM,
                heavy_amount(draft, 128), walk);
    heavy_spawn(draft, "walker", HEAVY_CROWD);
}

static inline void heavy_roamers(HeavyDraft *draft, const char *name, int32_t most_scripts)
{
    const int32_t radius = heavy_amount(draft, 20);
    heavy_write(&draft->declarations,
                "enemy %s { hull 1000000 circle %d; wait %d; repeat %d { meanwhile { roam speed 60, over 9s } } }\n",
                name, radius, HEAVY_FROM, heavy_amount(draft, most_scripts));
    heavy_spawn(draft, name, HEAVY_CROWD);
}

static inline void load_roaming(HeavyDraft *draft)
{
    heavy_roamers(draft, "rover", 128);
}

// The peaks are far away, or so near that each outline must be worked out although nothing is inside it.
static inline void load_terrain(HeavyDraft *draft)
{
    const int32_t row = random_between(&draft->random, 0, 1) ? 4300 : 90000;
    for (int32_t i = heavy_amount(draft, TERRAIN_MAX_FEATURES); i > 0; i--) {
        heavy_write(&draft->map, "peak %d, %d radius 4000\n", 4300 + i, row);
    }
    heavy_roamers(draft, "hiker", 16);
}

static inline void load_queries(HeavyDraft *draft)
{
    static const char *const QUERIES[] = {"n = scripts", "n = enemies + bosses", "n = parts", "n = aim + next_angle(1)",
                                          "n = speed_x + random(0, player_x)"};
    heavy_write(&draft->declarations, "enemy idler { repeat %d { meanwhile { wait 9s } } }\n",
                heavy_amount(draft, 128));
    heavy_spawn(draft, "idler", HEAVY_CROWD - 1);
    heavy_worker(draft, "asker", 150000, HEAVY_PICK(draft, QUERIES));
}

static inline void load_steps(HeavyDraft *draft)
{
    static const char *const STEPS[] = {"n = sin(cos(sin(cos(n))))",
                                        "n = (n + 99999) mod 777 mod 97 / 3 / 7",
                                        "move angle n, speed 0; turn 1",
                                        "chase turn 9, over 0",
                                        "ease angle 9, speed 0, speed_x 0, speed_y 0, over 9",
                                        "glide to 240, 310, over 0",
                                        "challenge warden, depth 9; shed; warn 0",
                                        "meanwhile { }"};
    heavy_worker(draft, "thinker", 150000, HEAVY_PICK(draft, STEPS));
}

static inline void load_bullet_scripts(HeavyDraft *draft)
{
    static const char *const SCRIPTS[] = {"n = sin(x + y)", "ease speed_x 1, speed_y 2, over 9; n = direction",
                                          "chase turn 9, over 0", "sweep radius 0"};
    const char *script = HEAVY_PICK(draft, SCRIPTS);
    heavy_write(
        &draft->declarations,
        "bullet mote { sprite m0 radius 1 strength 0; var n = 0; wait %d; loop { repeat %d {\n%s\n}; wait 1 } }\n",
        HEAVY_FROM, heavy_amount(draft, 16), script);
    heavy_write(&draft->declarations, "enemy sower { repeat %d { fire mote, ring, count 128, speed 0, reach 60 } }\n",
                heavy_amount(draft, MAX_BULLETS / 128));
    heavy_write(&draft->script, "spawn sower, at 240, 100\n");
}

// Small, fast bullets that just miss the first ship, each of which must be followed all the way past it.
static inline void load_near_misses(HeavyDraft *draft)
{
    heavy_write(&draft->declarations, "bullet dart { sprite m0 radius 1 strength 0 }\n");
    heavy_worker(draft, "sniper", 64,
                 "fire dart, from player_x - x + 3, player_y - y + 3, angle 45, speed 6000, count 256");
}

static inline void load_spawning(HeavyDraft *draft)
{
    static const char *const SPAWNS[] = {"fire spark, ring, count 1000, speed 0",
                                         "fire spark, ring, count 1000, speed 0; sweep", "spawn hydra"};
    heavy_write(&draft->declarations, "bullet spark { sprite m0 radius 1 strength 0; wait 1 }\nenemy head { vanish }\n"
                                      "enemy hydra {");
    for (int32_t i = 0; i < MAX_PARTS; i++) {
        heavy_write(&draft->declarations, " part head at 0, %d", i);
    }
    heavy_write(&draft->declarations, "; vanish }\n");
    const char *spawn = HEAVY_PICK(draft, SPAWNS);
    heavy_worker(draft, "mother", spawn == SPAWNS[2] ? 150000 : 2000, spawn);
}

static inline void load_volleys(HeavyDraft *draft)
{
    heavy_write(&draft->declarations, "shot pellet { sprite m0 damage 0 radius 1 speed 6000 }\n");
    heavy_write(&draft->gun, "repeat %d { shoot pellet, ring, count 1000 }\n", heavy_amount(draft, 1000));
}

static inline void load_pickups(HeavyDraft *draft)
{
    heavy_write(&draft->declarations, "pickup gem { sprite m0 offers gun offers idle cycle 1 }\n");
    heavy_worker(draft, "miner", 32000, "drop gem, count 1000");
}

// Each death sweeps the bullets and sets off a blast, which brings the next.
static inline void load_deaths(HeavyDraft *draft)
{
    heavy_write(&draft->declarations,
                "enemy keg { boss circle 9 collapse 9; on death { blast radius 4000, damage 9 }\n");
    for (int32_t i = heavy_amount(draft, 2000); i > 0; i--) {
        heavy_write(&draft->declarations, "form f%d { hull 1; blast radius 4000, damage 9 }\n", i);
    }
    heavy_write(&draft->declarations, "wait %d; fight }\n", HEAVY_FROM);
    heavy_spawn(draft, "keg", HEAVY_CROWD);
}

// Long ribbons on a field of resting bullets, and lightning that jumps to all of them and to a crowd of enemies.
static inline void load_arcs(HeavyDraft *draft)
{
    heavy_write(&draft->declarations,
                "wake w { ribbon %d, width %d gain 10000, 10000 gauge %d jump %d leaps %d strike 1, 0 }\n"
                "bullet lead { sprite m0 radius 1 strength 0 }\n",
                heavy_amount(draft, MAX_RIBBON_TICKS), heavy_amount(draft, 900), heavy_amount(draft, 10000),
                heavy_amount(draft, 900), heavy_amount(draft, 250));
    heavy_write(&draft->ship, "wake w pods m0, from 90, -300, to 0, 0\n");
    heavy_write(&draft->gun, "repeat %d { ionise radius 4000 }\n", heavy_amount(draft, 1000));
    heavy_crowd(draft, "rod", "", HEAVY_CROWD - 1);
    heavy_worker(draft, "smith", MAX_BULLETS / 128, "fire lead, ring, count 128, speed 0, reach random(0, 230)");
}

typedef struct HeavyLoad {
    const char *name;
    void (*write)(HeavyDraft *draft);
} HeavyLoad;

static const HeavyLoad HEAVY_LOADS[] = {
    {"shots", load_shots},
    {"bursts", load_bursts},
    {"parts", load_parts},
    {"impacts", load_impacts},
    {"blasts", load_blasts},
    {"beams", load_beams},
    {"rams", load_rams},
    {"mazes", load_mazes},
    {"roaming", load_roaming},
    {"terrain", load_terrain},
    {"queries", load_queries},
    {"steps", load_steps},
    {"bullet scripts", load_bullet_scripts},
    {"near misses", load_near_misses},
    {"spawning", load_spawning},
    {"volleys", load_volleys},
    {"pick-ups", load_pickups},
    {"deaths", load_deaths},
    {"arcs", load_arcs},
};

typedef enum HeavyPattern {
    PATTERN_SOLID,
    PATTERN_EVEN_STRIPES, // these two can lie on each other without sharing a pixel
    PATTERN_ODD_STRIPES,
    PATTERN_LAST_ROW, // so that a test reads all the rest first
    PATTERN_COUNT,
} HeavyPattern;

static inline void heavy_give_mask(ModelDef *model, int32_t side, HeavyPattern pattern)
{
    model->masks = (MaskSet){memory_alloc(1, sizeof(Mask)), 1};
    Mask *mask = model->masks.frames;
    *mask = mask_create(side, side);
    mask->pivot_x = mask->pivot_y = side / 2;
    const int32_t stride = pattern == PATTERN_EVEN_STRIPES || pattern == PATTERN_ODD_STRIPES ? 32 : 1;
    for (int32_t y = pattern == PATTERN_LAST_ROW ? side - 1 : 0; y < side; y++) {
        for (int32_t x = pattern == PATTERN_ODD_STRIPES ? stride / 2 : 0; x < side; x += stride) {
            mask_set(mask, x, y);
        }
    }
}

// All but the loads. The ships cannot die and have no mercy time, so they are tested for collisions in every tick.
static inline void heavy_finish(HeavyDraft *draft)
{
    ByteWriter *all = &draft->declarations;
    for (int32_t i = 0; i < HEAVY_MODELS; i++) {
        heavy_write(all, "model m%d { image \"m.png\" }\n", i);
    }
    heavy_write(all,
                "rules r { reserve 9 extra_ships 0, 0 chain_time 9 chain_step 1 chain_cap 1 mercy_time 0 grace_time 0\n"
                "safe_time 0 power_kept 1 hull_bonus 0 bomb_bonus 0 unhit_bonus 0 }\n"
                "difficulty d { default bullet_speed 4 }\n"
                "weapon idle { role missiles reload 9 } weapon big { role charge reload 9 }\n"
                "weapon nova { role bomb reload 9 }\n");
    heavy_write(all,
                "ship k { sprite m0 hull 1000000 bombs 0 speed 300 focus_speed 90 radius 1 body %d\n"
                "carries gun carries idle carries big carries nova\n",
                heavy_amount(draft, 64));
    write_bytes(all, draft->ship.bytes, draft->ship.size);
    heavy_write(all, "}\nweapon gun { role gun reload 1\n");
    write_bytes(all, draft->gun.bytes, draft->gun.size);
    heavy_write(all, "}\nstage s { number 1 sanctuary 0 margin 1000\n");
    write_bytes(all, draft->map.bytes, draft->map.size);
    heavy_write(all, "checkpoint c {\n");
    write_bytes(all, draft->script.bytes, draft->script.size);
    heavy_write(all, "wait 9s } }\n");
}

// A game of two of the HEAVY_LOADS, or of one if they are the same, started in `world`. Its one file is "heavy.wake".
// Null on failure.
static inline Content *heavy_start(World *world, int32_t first, int32_t second, uint64_t seed, Error *error)
{
    HeavyDraft draft = {.random = {hash_add(hash_add(seed, first), second)}};
    heavy_write(&draft.gun, "\n"); // so that no part is empty
    heavy_write(&draft.map, "\n");
    heavy_write(&draft.ship, "\n");
    heavy_write(&draft.script, "\n");
    HEAVY_LOADS[first].write(&draft);
    if (second != first) {
        HEAVY_LOADS[second].write(&draft);
    }
    heavy_finish(&draft);
    const Source source = {"heavy.wake", (const char *)draft.declarations.bytes, .size = draft.declarations.size};
    Content *content = content_compile(&source, 1, error);
    free(draft.declarations.bytes);
    free(draft.map.bytes);
    free(draft.script.bytes);
    free(draft.ship.bytes);
    free(draft.gun.bytes);
    for (int32_t i = 0; content && i < HEAVY_MODELS; i++) {
        const int32_t side = heavy_amount(&draft, MASK_MAX_SIDE);
        const HeavyPattern pattern = (HeavyPattern)random_between(&draft.random, 0, PATTERN_COUNT - 1);
        if (content->models[i].needs_masks) {
            heavy_give_mask(&content->models[i], side, pattern);
        }
    }
    if (content && !world_start(world, content, &(Start){.seed = seed, .stage = 1, .players = MAX_PLAYERS}, error)) {
        content_free(content);
        return NULL;
    }
    return content;
}

// Both players tremble on the spot, which lays a ribbon. They fire from HEAVY_FROM on, and discharge when they can.
static inline TickInput heavy_input(const World *world)
{
    const bool odd = world->progress.tick % 2;
    const PlayerInput input = {.move_x = (int8_t)(odd ? 1 : -1),
                               .buttons = (uint8_t)((world->progress.tick >= HEAVY_FROM ? BUTTON_FIRE : 0) |
                                                    (odd && world->ships[0].wake.gauge > 0 ? BUTTON_CHARGE : 0))};
    return (TickInput){{input, input}};
}
