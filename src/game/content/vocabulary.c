// The spelling of each word, where it may stand and what it takes.
//
// To add a word, give it an id in vocabulary.h and a line here. A pack that already has a name of that spelling goes on
// meaning its own (see dialect.h). The campaign_vocabulary test tries that for each word, and refuses one that another
// word, or a name in assets/content, would get in the way of.
#include "../vocabulary.h"

#include "ionwake/engine/graphics/model.h"

// clang-format off
#define NUMBER(least, most) .type = TAKES_NUMBER, .low = (least), .high = (most)
#define PAIR(least, most)   .type = TAKES_PAIR, .low = (least), .high = (most)
#define NAME(of_kind)       .type = TAKES_NAME, .kind = (of_kind)
#define CHOICE(...)         .type = TAKES_CHOICE, .choices = (const char *const[]){__VA_ARGS__, NULL}
#define TEXT                .type = TAKES_TEXT
#define NOTHING             .type = TAKES_NOTHING

#define POINT     PAIR(-2000, 2000)
#define MAP_POINT PAIR(-TERRAIN_MAX_COORDINATE, TERRAIN_MAX_COORDINATE)
#define DEGREES   NUMBER(-1000000, 1000000)
#define SPEED     NUMBER(-6000, 6000)
#define WIDE      NUMBER(-1000000, 1000000)
#define TIME      NUMBER(0, 36000)
#define EXTENT    NUMBER(0, TERRAIN_MAX_SIZE)
#define POINTS    NUMBER(0, 1000000)
#define SCORE     NUMBER(0, 100000000)
#define FACTOR    NUMBER(0, 4)

// The first is the default. view/ground/sceneries.c has an entry for each.
#define SCENERY CHOICE("coast", "canyon", "foundry", "belt", "station", "core", "ossuary")

#define IN(kind)     BIT(KIND_##kind)
#define WITH(clause) BIT(CLAUSE_##clause)

#define IN_ENEMIES (IN(ENEMY) | IN(FORM) | IN(ON))
#define IN_MOVERS  (IN_ENEMIES | IN(BULLET))
#define IN_HOSTILE (IN_ENEMIES | IN(CHECKPOINT))
#define ANYWHERE   (IN_MOVERS | IN(WEAPON) | IN(CHECKPOINT))
#define WITH_FAN   (WITH(FROM) | WITH(ANGLE) | WITH(COUNT) | WITH(SPREAD) | WITH(RING) | WITH(REACH))
#define IN_LOOKS   (IN(BACKDROP) | IN(EFFECT))
#define WITH_SIDES (WITH(WIDTH) | WITH(LENGTH))

static const Kind KINDS[KIND_COUNT] = {
    [KIND_ROUTINE]    = {.word = "routine", .scripted = true, .parameters = true},
    [KIND_MODEL]      = {.word = "model"},
    [KIND_SOUND]      = {.word = "sound"},
    [KIND_MUSIC]      = {.word = "music"},
    [KIND_RULES]      = {.word = "rules"},
    [KIND_DIFFICULTY] = {.word = "difficulty", .replaces = true},
    [KIND_SHIP]       = {.word = "ship", .replaces = true},
    [KIND_WEAPON]     = {.word = "weapon", .scripted = true},
    [KIND_SHOT]       = {.word = "shot"},
    [KIND_BULLET]     = {.word = "bullet", .scripted = true, .parameters = true},
    [KIND_PICKUP]     = {.word = "pickup"},
    [KIND_ENEMY]      = {.word = "enemy", .scripted = true, .parameters = true},
    [KIND_FORM]       = {.word = "form", .parents = IN(ENEMY), .scripted = true},
    [KIND_ON]         = {.word = "on", .parents = IN(ENEMY) | IN(STAGE), .scripted = true},
    [KIND_STAGE]      = {.word = "stage"},
    [KIND_CHECKPOINT] = {.word = "checkpoint", .parents = IN(STAGE), .scripted = true},
    [KIND_MAZE]       = {.word = "maze", .parents = IN(STAGE)},
    [KIND_UPGRADE]    = {.word = "upgrade", .replaces = true},
    [KIND_WAKE]       = {.word = "wake"},
    [KIND_SKY]        = {.word = "sky"},
    [KIND_BACKDROP]   = {.word = "backdrop", .parents = IN(SKY)},
    [KIND_EFFECT]     = {.word = "effect"},
};

static const Clause CLAUSES[CLAUSE_TOTAL] = {
    [CLAUSE_AT]       = {"at", POINT},
    [CLAUSE_FROM]     = {"from", POINT},
    [CLAUSE_TO]       = {"to", POINT},
    [CLAUSE_SPOT]     = {"at", MAP_POINT},
    [CLAUSE_END]      = {"to", MAP_POINT},
    [CLAUSE_ANGLE]    = {"angle", DEGREES},
    [CLAUSE_SPEED]    = {"speed", SPEED},
    [CLAUSE_OVER]     = {"over", TIME},
    [CLAUSE_COUNT]    = {"count", NUMBER(0, 1000)},
    [CLAUSE_SPREAD]   = {"spread", NUMBER(-3600, 3600)},
    [CLAUSE_RING]     = {"ring", NOTHING},
    [CLAUSE_REACH]    = {"reach", NUMBER(0, 1000)},
    [CLAUSE_TURN]     = {"turn", NUMBER(-3600, 3600)},
    [CLAUSE_RADIUS]   = {"radius", EXTENT},
    [CLAUSE_WIDTH]    = {"width", EXTENT},
    [CLAUSE_LENGTH]   = {"length", EXTENT},
    [CLAUSE_WITHIN]   = {"within", EXTENT},
    [CLAUSE_STRENGTH] = {"strength", POINTS},
    [CLAUSE_DAMAGE]   = {"damage", POINTS},
    [CLAUSE_SIZE]     = {"size", NUMBER(0, 10)},
    [CLAUSE_COLOUR]   = {"colour", CHOICE("orange", "pink", "green", "blue")},
    [CLAUSE_AMOUNT]   = {"amount", POINTS},
    [CLAUSE_PUSH]     = {"push", SPEED},
    [CLAUSE_ATTACHED] = {"attached", NOTHING},
    [CLAUSE_DEPTH]    = {"depth", NUMBER(1, 9)},
    [CLAUSE_SOON]     = {"soon", NOTHING},
    [CLAUSE_INHERIT]  = {"inherit", FACTOR},
    [CLAUSE_JOINED]   = {"joined", NOTHING},
    [CLAUSE_BEYOND]   = {"beyond", NUMBER(0, TERRAIN_MAX_COORDINATE)},

    [CLAUSE_EASED_SPEED] = {"speed", WIDE},
    [CLAUSE_SPEED_X]     = {"speed_x", WIDE},
    [CLAUSE_SPEED_Y]     = {"speed_y", WIDE},
    [CLAUSE_EACH_SECOND] = {"each_second", NOTHING},
    [CLAUSE_EASED_OVER]  = {"over", NUMBER(-VALUE_LIMIT, VALUE_LIMIT)},
};

static const Verb PROPERTIES[PROPERTY_TOTAL] = {
    [PROPERTY_TITLE]  = {"title", IN(DIFFICULTY) | IN(SHIP) | IN(WEAPON) | IN(ENEMY) | IN(FORM) | IN(STAGE) |
                         IN(CHECKPOINT) | IN(UPGRADE), .subject = {TEXT}},
    [PROPERTY_SPRITE] = {"sprite", IN(SHIP) | IN(WEAPON) | IN(SHOT) | IN(BULLET) | IN(PICKUP) | IN(ENEMY) |
                         IN(MAZE) | IN(UPGRADE) | IN_LOOKS, .subject = {NAME(KIND_MODEL)}},
    [PROPERTY_SOUND]  = {"sound", IN(WEAPON) | IN(BULLET) | IN(PICKUP), .subject = {NAME(KIND_SOUND)}},
    [PROPERTY_HULL]   = {"hull", IN(SHIP) | IN(ENEMY) | IN(FORM), .subject = {NUMBER(1, 1000000)}},
    [PROPERTY_SCORE]  = {"score", IN(PICKUP) | IN(ENEMY) | IN(FORM) | IN(WAKE), .subject = {SCORE}},
    [PROPERTY_SPEED]  = {"speed", IN(SHIP) | IN(SHOT) | IN(PICKUP), .subject = {NUMBER(10, 6000)}},
    [PROPERTY_RADIUS] = {"radius", IN(SHIP) | IN(SHOT) | IN(BULLET), .subject = {NUMBER(1, 64)}},
    [PROPERTY_ENGINE] = {"engine", IN(SHIP) | IN(ENEMY), .subject = {POINT}, WITH(SIZE), .repeats = true},
    [PROPERTY_LAMP]   = {"lamp", IN(SHIP) | IN(ENEMY), .subject = {POINT}, WITH(SIZE) | WITH(COLOUR), .repeats = true},

    [PROPERTY_IMAGE]    = {"image", IN(MODEL), .subject = {TEXT}},
    [PROPERTY_FRAMES]   = {"frames", IN(MODEL), .subject = {NUMBER(1, MODEL_MAX_FRAMES)}},
    [PROPERTY_COLUMNS]  = {"columns", IN(MODEL), .subject = {NUMBER(1, MODEL_MAX_FRAMES)}},
    [PROPERTY_PIVOT]    = {"pivot", IN(MODEL), .subject = {POINT}},
    [PROPERTY_HEADINGS] = {"headings", IN(MODEL), .subject = {NOTHING}},
    [PROPERTY_FILE]     = {"file", IN(SOUND) | IN(MUSIC), .subject = {TEXT}},
    [PROPERTY_PRIORITY] = {"priority", IN(SOUND), .subject = {NUMBER(0, 9)}},
    [PROPERTY_ONCE]     = {"once", IN(MUSIC), .subject = {NOTHING}},

    [PROPERTY_RESERVE]     = {"reserve", IN(RULES), .subject = {NUMBER(0, 9)}},
    [PROPERTY_EXTRA_SHIPS] = {"extra_ships", IN(RULES), .subject = {PAIR(0, VALUE_LIMIT)}},
    [PROPERTY_CHAIN_TIME]  = {"chain_time", IN(RULES), .subject = {NUMBER(1, 36000)}},
    [PROPERTY_CHAIN_STEP]  = {"chain_step", IN(RULES), .subject = {NUMBER(1, 1000)}},
    [PROPERTY_CHAIN_CAP]   = {"chain_cap", IN(RULES), .subject = {NUMBER(1, 16)}},
    [PROPERTY_MERCY_TIME]  = {"mercy_time", IN(RULES), .subject = {TIME}},
    [PROPERTY_GRACE_TIME]  = {"grace_time", IN(RULES), .subject = {TIME}},
    [PROPERTY_SAFE_TIME]   = {"safe_time", IN(RULES), .subject = {TIME}},
    [PROPERTY_POWER_KEPT]  = {"power_kept", IN(RULES), .subject = {NUMBER(0, 1)}},
    [PROPERTY_HULL_BONUS]  = {"hull_bonus", IN(RULES), .subject = {SCORE}},
    [PROPERTY_BOMB_BONUS]  = {"bomb_bonus", IN(RULES), .subject = {SCORE}},
    [PROPERTY_UNHIT_BONUS] = {"unhit_bonus", IN(RULES), .subject = {SCORE}},
    [PROPERTY_EPILOGUE]    = {"epilogue", IN(RULES) | IN(STAGE), .subject = {TEXT}, .repeats = true},
    [PROPERTY_EDITION]     = {"edition", IN(RULES), .subject = {NUMBER(0, 63)}},
    [PROPERTY_WAKE]        = {"wake", IN(RULES) | IN(SHIP), .subject = {NAME(KIND_WAKE)}},
    [PROPERTY_CHAIN_HOLDS] = {"chain_holds", IN(RULES), .subject = {NOTHING}},
    [PROPERTY_TIME_BONUS]  = {"time_bonus", IN(RULES), .subject = {POINTS}},
    [PROPERTY_CLEAN_BONUS] = {"clean_bonus", IN(RULES), .subject = {SCORE}},
    [PROPERTY_SCATTERS]    = {"scatters", IN(RULES), .subject = {NAME(KIND_PICKUP)}, .repeats = true},
    [PROPERTY_CONTINUE_RESTORES] = {"continue_restores", IN(RULES), .subject = {NOTHING}},

    [PROPERTY_HARM]         = {"harm", IN(DIFFICULTY), .subject = {FACTOR}},
    [PROPERTY_BULLET_SPEED] = {"bullet_speed", IN(DIFFICULTY), .subject = {FACTOR}},
    [PROPERTY_DEFAULT]      = {"default", IN(DIFFICULTY), .subject = {NOTHING}},

    [PROPERTY_FOCUS_SPEED] = {"focus_speed", IN(SHIP), .subject = {NUMBER(10, 6000)}},
    [PROPERTY_BODY]        = {"body", IN(SHIP), .subject = {NUMBER(1, 64)}},
    [PROPERTY_BOMBS]       = {"bombs", IN(SHIP), .subject = {NUMBER(0, 9)}},
    [PROPERTY_CARRIES]     = {"carries", IN(SHIP), .subject = {NAME(KIND_WEAPON)}, .repeats = true},
    [PROPERTY_PODS]        = {"pods", IN(SHIP), .subject = {NAME(KIND_MODEL)}, WITH(FROM) | WITH(TO), WITH(FROM)},
    [PROPERTY_UNLOCKS_AT]  = {"unlocks_at", IN(SHIP), .subject = {NUMBER(1, MAX_STAGES)}},

    [PROPERTY_RIBBON] = {"ribbon", IN(WAKE), .subject = {NUMBER(1, MAX_RIBBON_TICKS)}, WITH(WIDTH), WITH(WIDTH)},
    [PROPERTY_LINGER] = {"linger", IN(WAKE), .subject = {TIME}},
    [PROPERTY_FRESH]  = {"fresh", IN(WAKE), .subject = {NUMBER(0, MAX_RIBBON_TICKS)}},
    [PROPERTY_GAIN]   = {"gain", IN(WAKE), .subject = {PAIR(0, 10000)}},
    [PROPERTY_GAUGE]  = {"gauge", IN(WAKE), .subject = {NUMBER(0, 10000)}},
    [PROPERTY_JUMP]   = {"jump", IN(WAKE), .subject = {NUMBER(1, 1000)}},
    [PROPERTY_LEAPS]  = {"leaps", IN(WAKE), .subject = {NUMBER(1, 250)}},
    [PROPERTY_STRIKE] = {"strike", IN(WAKE), .subject = {PAIR(0, 100000)}},

    [PROPERTY_ROLE]         = {"role", IN(WEAPON), .subject = {CHOICE("gun", "missiles", "charge", "bomb")}},
    [PROPERTY_RELOAD]       = {"reload", IN(WEAPON), .subject = {NUMBER(1, 36000)}},
    [PROPERTY_DAMAGE]       = {"damage", IN(SHOT), .subject = {POINTS}},
    [PROPERTY_LAUNCH_SPEED] = {"launch_speed", IN(SHOT), .subject = {NUMBER(10, 6000)}},
    [PROPERTY_HOMING]       = {"homing", IN(SHOT), .subject = {NUMBER(0, 3600)}},
    [PROPERTY_PIERCES]      = {"pierces", IN(SHOT), .subject = {NOTHING}},
    [PROPERTY_SMOKES]       = {"smokes", IN(SHOT), .subject = {NOTHING}},
    [PROPERTY_POINT_BLANK]  = {"point_blank", IN(SHOT), .subject = {FACTOR}, WITH(WITHIN), WITH(WITHIN)},
    [PROPERTY_STRENGTH]     = {"strength", IN(BULLET), .subject = {POINTS}},
    [PROPERTY_TURNS]        = {"turns", IN(BULLET), .subject = {NOTHING}},
    [PROPERTY_LOCKS]        = {"locks", IN(SHOT), .subject = {NOTHING}},
    [PROPERTY_FOLLOWS]      = {"follows", IN(SHOT) | IN(EFFECT), .subject = {NOTHING}},
    [PROPERTY_BURSTS]       = {"bursts", IN(SHOT), .subject = {EXTENT}, WITH(DAMAGE) | WITH(PUSH), WITH(DAMAGE)},
    [PROPERTY_SIZE]         = {"size", IN(SHOT), .subject = {FACTOR}},
    [PROPERTY_OFFERS]       = {"offers", IN(PICKUP), .subject = {NAME(KIND_WEAPON)}, .repeats = true},
    [PROPERTY_CYCLE]        = {"cycle", IN(PICKUP), .subject = {NUMBER(1, 36000)}},
    [PROPERTY_IMPROVES]     = {"improves", IN(UPGRADE), .subject = {CHOICE("hull", "damage", "reload", "charge", "bombs",
                               "magnet", "chain", "mending", "jump", "earthing", "siphon", "piercing")},
                               WITH(AMOUNT), WITH(AMOUNT)},
    [PROPERTY_ADDS]         = {"adds", IN(UPGRADE), .subject = {NAME(KIND_WEAPON)}},
    [PROPERTY_STREAM]       = {"stream", IN(SHOT), .subject = {NOTHING}},
    [PROPERTY_INERT]        = {"inert", IN(BULLET), .subject = {NOTHING}},
    [PROPERTY_GIVES]        = {"gives", IN(PICKUP),
                               .subject = {CHOICE("score", "power", "missiles", "bomb", "repair", "ship")}, WITH(AMOUNT)},

    [PROPERTY_LAYER]     = {"layer", IN(ENEMY), .subject = {CHOICE("air", "ground", "sea")}},
    [PROPERTY_CIRCLE]    = {"circle", IN(ENEMY), .subject = {NUMBER(1, 500)}},
    [PROPERTY_BOX]       = {"box", IN(ENEMY), .subject = {PAIR(1, 1000)}},
    [PROPERTY_MASK]      = {"mask", IN(ENEMY), .subject = {NOTHING}},
    [PROPERTY_TURRET]    = {"turret", IN(ENEMY), .subject = {NAME(KIND_MODEL)}, WITH(TURN), WITH(TURN)},
    [PROPERTY_OVERLAY]   = {"overlay", IN(ENEMY), .subject = {NAME(KIND_MODEL)}},
    [PROPERTY_SCHEMATIC] = {"schematic", IN(ENEMY), .subject = {NAME(KIND_MODEL)}},
    [PROPERTY_ANIMATE]   = {"animate", IN(ENEMY) | IN_LOOKS, .subject = {TIME}},
    [PROPERTY_HUM]       = {"hum", IN(ENEMY), .subject = {NAME(KIND_SOUND)}},
    [PROPERTY_RAM]       = {"ram", IN(ENEMY), .subject = {POINTS}},
    [PROPERTY_LARGE]     = {"large", IN(ENEMY), .subject = {NOTHING}},
    [PROPERTY_BOSS]      = {"boss", IN(ENEMY), .subject = {NOTHING}},
    [PROPERTY_PART]      = {"part", IN(ENEMY), .subject = {NAME(KIND_ENEMY)}, WITH(AT) | WITH(JOINED), WITH(AT), true},
    [PROPERTY_WOUNDS]    = {"wounds", IN(ENEMY), .subject = {POINTS}},
    [PROPERTY_BENEATH]   = {"beneath", IN(ENEMY), .subject = {NOTHING}},
    [PROPERTY_BUBBLE]    = {"bubble", IN(ENEMY), .subject = {NAME(KIND_MODEL)}},
    [PROPERTY_WEIGHT]    = {"weight", IN(ENEMY), .subject = {NUMBER(0, 1000)}},
    [PROPERTY_IMPACT]    = {"impact", IN(ENEMY), .subject = {POINTS}},
    [PROPERTY_GATE]      = {"gate", IN(ENEMY), .subject = {NOTHING}},
    [PROPERTY_EXPLOSION] = {"explosion", IN(ENEMY), .subject = {NUMBER(0, 100)}},
    [PROPERTY_COLLAPSE]  = {"collapse", IN(ENEMY), .subject = {TIME}},
    [PROPERTY_ANCHORED]  = {"anchored", IN(ENEMY), .subject = {NOTHING}},
    [PROPERTY_STRUCTURE] = {"structure", IN(ENEMY), .subject = {NUMBER(1, 3000)}},
    [PROPERTY_RELENTLESS] = {"relentless", IN(ENEMY), .subject = {NOTHING}},
    [PROPERTY_LIMB]      = {"limb", IN(ENEMY), .subject = {NUMBER(1, 500)}},
    [PROPERTY_SHATTERS]  = {"shatters", IN(ENEMY), .subject = {NUMBER(2, 32)}},
    [PROPERTY_CLOCK]     = {"clock", IN(FORM), .subject = {NUMBER(1, 36000)}},

    [PROPERTY_NUMBER]    = {"number", IN(STAGE), .subject = {NUMBER(1, MAX_STAGES)}},
    [PROPERTY_BRIEFING]  = {"briefing", IN(STAGE) | IN(SHIP) | IN(UPGRADE), .subject = {TEXT}},
    [PROPERTY_DEBRIEFING] = {"debriefing", IN(STAGE), .subject = {TEXT}},
    [PROPERTY_POWER]     = {"power", IN(STAGE), .subject = {PAIR(0, MAX_POWER)}},
    [PROPERTY_SCENERY]   = {"scenery", IN(STAGE), .subject = {SCENERY}},
    [PROPERTY_SEED]      = {"seed", IN(STAGE), .subject = {NUMBER(0, VALUE_LIMIT)}},
    [PROPERTY_MARGIN]    = {"margin", IN(STAGE), .subject = {NUMBER(0, 1000)}},
    [PROPERTY_SANCTUARY] = {"sanctuary", IN(STAGE), .subject = {NUMBER(0, 1000)}},
    [PROPERTY_CEASEFIRE] = {"ceasefire", IN(STAGE), .subject = {NUMBER(0, 1000)}},
    [PROPERTY_EXACT_SPEEDS] = {"exact_speeds", IN(STAGE), .subject = {NOTHING}},
    [PROPERTY_BECOMES]   = {"becomes", IN(STAGE), .subject = {SCENERY}, WITH(BEYOND), WITH(BEYOND), true},
    [PROPERTY_PAR]       = {"par", IN(STAGE), .subject = {NUMBER(1, VALUE_LIMIT)}},
    [PROPERTY_EARNED]    = {"earned", IN(STAGE), .subject = {NAME(KIND_DIFFICULTY)}},
    [PROPERTY_PLACE]     = {"place", IN(STAGE), .subject = {NAME(KIND_ENEMY)}, WITH(SPOT) | WITH(ANGLE) | WITH(SPEED),
                            WITH(SPOT), true},
    [PROPERTY_CHANNEL]   = {"channel", IN(STAGE), .subject = {MAP_POINT}, WITH(WIDTH), WITH(WIDTH), true},
    [PROPERTY_ISLAND]    = {"island", IN(STAGE), .subject = {MAP_POINT}, WITH(RADIUS), WITH(RADIUS), true},
    [PROPERTY_PEAK]      = {"peak", IN(STAGE), .subject = {MAP_POINT}, WITH(RADIUS), WITH(RADIUS), true},
    [PROPERTY_BASE]      = {"base", IN(STAGE), .subject = {MAP_POINT}, WITH_SIDES, WITH_SIDES, true},
    [PROPERTY_RUNWAY]    = {"runway", IN(STAGE), .subject = {MAP_POINT}, WITH_SIDES, WITH_SIDES, true},
    [PROPERTY_ROAD]      = {"road", IN(STAGE), .subject = {MAP_POINT}, WITH(END) | WITH(WIDTH), WITH(END) | WITH(WIDTH),
                            true},
    [PROPERTY_TOWN]      = {"town", IN(STAGE), .subject = {MAP_POINT}, WITH(RADIUS), WITH(RADIUS), true},
    [PROPERTY_FARM]      = {"farm", IN(STAGE), .subject = {MAP_POINT}, WITH(RADIUS), WITH(RADIUS), true},
    [PROPERTY_GORGE]     = {"gorge", IN(STAGE), .subject = {MAP_POINT}, WITH(WIDTH), WITH(WIDTH), true},
    [PROPERTY_WALL]      = {"wall", IN(STAGE), .subject = {MAP_POINT}, WITH_SIDES, WITH_SIDES, true},

    [PROPERTY_DISTANCE] = {"distance", IN(CHECKPOINT), .subject = {NUMBER(0, TERRAIN_MAX_COORDINATE)}},
    [PROPERTY_THEME]    = {"theme", IN(CHECKPOINT), .subject = {NAME(KIND_MUSIC)}},
    [PROPERTY_PACE]     = {"pace", IN(CHECKPOINT), .subject = {NUMBER(0, 300)}},
    [PROPERTY_UNDER]    = {"under", IN(CHECKPOINT), .subject = {NAME(KIND_SKY)}},

    [PROPERTY_CORNER] = {"corner", IN(MAZE), .subject = {MAP_POINT}},
    [PROPERTY_CELL]   = {"cell", IN(MAZE), .subject = {NUMBER(8, 100)}},
    [PROPERTY_ROW]    = {"row", IN(MAZE), .subject = {TEXT}, .repeats = true},
    [PROPERTY_POST]   = {"post", IN(MAZE), .subject = {NAME(KIND_ENEMY)}, WITH(AT), WITH(AT), true},

    [PROPERTY_LIGHT]    = {"light", IN(SKY), .subject = {TEXT}},
    [PROPERTY_HAZE]     = {"haze", IN(SKY), .subject = {TEXT}},
    [PROPERTY_PLANE]    = {"plane", IN_LOOKS, .subject = {CHOICE("ground", "low", "high")}},
    [PROPERTY_TINT]     = {"tint", IN_LOOKS, .subject = {TEXT}},
    [PROPERTY_GLOWS]    = {"glows", IN_LOOKS, .subject = {NOTHING}},
    [PROPERTY_DRIFT]    = {"drift", IN_LOOKS, .subject = {POINT}},
    [PROPERTY_SPIN]     = {"spin", IN_LOOKS, .subject = {NUMBER(-3600, 3600)}},
    [PROPERTY_PARALLAX] = {"parallax", IN(BACKDROP), .subject = {NUMBER(0, 16)}},
    [PROPERTY_SCALE]    = {"scale", IN(BACKDROP), .subject = {NUMBER(0, 16)}},
    [PROPERTY_SPACING]  = {"spacing", IN(BACKDROP), .subject = {PAIR(24, 10000)}},
    [PROPERTY_JITTER]   = {"jitter", IN(BACKDROP), .subject = {NUMBER(0, 1)}},
    [PROPERTY_ACROSS]   = {"across", IN(BACKDROP), .subject = {POINT}},
    [PROPERTY_LASTS]    = {"lasts", IN(EFFECT), .subject = {NUMBER(1, 3600)}},
    [PROPERTY_FADES]    = {"fades", IN(EFFECT), .subject = {TIME}},
    [PROPERTY_GROWS]    = {"grows", IN(EFFECT), .subject = {PAIR(0, 16)}},
    [PROPERTY_SHAKE]    = {"shake", IN(EFFECT), .subject = {NUMBER(0, 1)}},
    [PROPERTY_GLARE]    = {"glare", IN(EFFECT), .subject = {TEXT}},
};

static const Verb COMMANDS[COMMAND_TOTAL] = {
    [COMMAND_MOVE]   = {"move", IN_MOVERS, .subject = {NOTHING}, WITH(ANGLE) | WITH(SPEED) | WITH(OVER)},
    [COMMAND_TURN]   = {"turn", IN_MOVERS, .subject = {DEGREES}, WITH(OVER)},
    [COMMAND_CHASE]  = {"chase", IN_MOVERS, .subject = {NOTHING}, WITH(TURN) | WITH(OVER), WITH(TURN) | WITH(OVER)},
    [COMMAND_EASE]   = {"ease", IN_MOVERS, .subject = {NOTHING},
                        WITH(ANGLE) | WITH(EASED_SPEED) | WITH(SPEED_X) | WITH(SPEED_Y) | WITH(EACH_SECOND) |
                        WITH(EASED_OVER), WITH(EASED_OVER)},
    [COMMAND_SLIP]   = {"slip", IN(BULLET), .subject = {NOTHING}},
    [COMMAND_GLIDE]  = {"glide", IN_ENEMIES, .subject = {NOTHING}, WITH(TO) | WITH(OVER), WITH(TO) | WITH(OVER)},
    [COMMAND_ROAM]   = {"roam", IN_ENEMIES, .subject = {NOTHING}, WITH(SPEED) | WITH(OVER), WITH(SPEED) | WITH(OVER)},
    [COMMAND_HUNT]   = {"hunt", IN_ENEMIES, .subject = {NOTHING}, WITH(SPEED), WITH(SPEED)},
    [COMMAND_EXPLORE] = {"explore", IN_ENEMIES, .subject = {NOTHING}, WITH(SPEED), WITH(SPEED)},
    [COMMAND_FACE]   = {"face", IN_ENEMIES, .subject = {CHOICE("ahead", "player")}},
    [COMMAND_VANISH] = {"vanish", IN_MOVERS, .subject = {NOTHING}, WITH(SOON)},
    [COMMAND_FIRE]   = {"fire", IN_MOVERS, .subject = {NAME(KIND_BULLET)}, WITH_FAN | WITH(SPEED) | WITH(INHERIT),
                        WITH(SPEED)},
    [COMMAND_BEAM]   = {"beam", IN_ENEMIES, .subject = {NOTHING},
                        WITH(FROM) | WITH(ANGLE) | WITH(TURN) | WITH(WIDTH) | WITH(STRENGTH) | WITH(OVER),
                        WITH(WIDTH) | WITH(STRENGTH) | WITH(OVER)},
    [COMMAND_WARN]   = {"warn", IN_HOSTILE, .subject = {TIME}, WITH(AT)},
    [COMMAND_SPAWN]  = {"spawn", IN_HOSTILE, .subject = {NAME(KIND_ENEMY)},
                        WITH(AT) | WITH(FROM) | WITH(ANGLE) | WITH(SPEED) | WITH(ATTACHED)},
    [COMMAND_DROP]   = {"drop", IN_HOSTILE, .subject = {NAME(KIND_PICKUP)}, WITH(AT) | WITH(FROM) | WITH(COUNT)},
    [COMMAND_SHOW]   = {"show", IN_ENEMIES, .subject = {NUMBER(0, MODEL_MAX_FRAMES - 1)}},
    [COMMAND_ARMOUR] = {"armour", IN_ENEMIES, .subject = {CHOICE("off", "on", "cracked")}},
    [COMMAND_FIGHT]  = {"fight", IN(ENEMY), .subject = {NOTHING}},
    [COMMAND_SHED]   = {"shed", IN_ENEMIES, .subject = {NOTHING}},
    [COMMAND_CHALLENGE] = {"challenge", IN_ENEMIES, .subject = {CHOICE("player", "warden")}, WITH(DEPTH)},
    [COMMAND_SHOOT]  = {"shoot", IN(WEAPON), .subject = {NAME(KIND_SHOT)}, WITH_FAN},
    [COMMAND_BLAST]  = {"blast", IN(WEAPON) | IN_ENEMIES, .subject = {NOTHING},
                        WITH(AT) | WITH(FROM) | WITH(RADIUS) | WITH(DAMAGE) | WITH(PUSH), WITH(RADIUS) | WITH(DAMAGE)},
    [COMMAND_SWEEP]  = {"sweep", ANYWHERE, .subject = {NOTHING}, WITH(AT) | WITH(FROM) | WITH(RADIUS)},
    [COMMAND_SHIELD] = {"shield", IN(WEAPON), .subject = {TIME}},
    [COMMAND_SCROLL] = {"scroll", IN_HOSTILE, .subject = {NUMBER(0, 300)}, WITH(OVER)},
    [COMMAND_ESCALATE]  = {"escalate", IN(CHECKPOINT), .subject = {NUMBER(-100, 100)}},
    [COMMAND_HASTEN]    = {"hasten", IN(CHECKPOINT), .subject = {FACTOR}},
    [COMMAND_SHARPEN]   = {"sharpen", IN(CHECKPOINT), .subject = {FACTOR}},
    [COMMAND_TOUGHEN]   = {"toughen", IN(CHECKPOINT), .subject = {FACTOR}},
    [COMMAND_CROSSWIND] = {"crosswind", IN(CHECKPOINT), .subject = {NUMBER(-120, 120)}},
    [COMMAND_GRANT]     = {"grant", IN(CHECKPOINT), .subject = {NAME(KIND_UPGRADE)}},
    [COMMAND_MUSIC]  = {"music", IN_HOSTILE, .subject = {NAME(KIND_MUSIC)}},
    [COMMAND_PLAY]   = {"play", ANYWHERE, .subject = {NAME(KIND_SOUND)}},
    [COMMAND_SAY]    = {"say", IN_HOSTILE, .subject = {TEXT}},
    [COMMAND_ALARM]  = {"alarm", IN_HOSTILE, .subject = {TEXT}},
    [COMMAND_FLASH]  = {"flash", IN_ENEMIES, .subject = {TIME}, WITH(FROM)},
    [COMMAND_BECOME] = {"become", IN(BULLET), .subject = {NAME(KIND_BULLET)}},
    [COMMAND_IONISE] = {"ionise", IN(WEAPON), .subject = {NOTHING}, WITH(AT) | WITH(FROM) | WITH(RADIUS), WITH(RADIUS)},
    [COMMAND_SKY]    = {"sky", IN_HOSTILE, .subject = {NAME(KIND_SKY)}, WITH(OVER)},
    [COMMAND_EFFECT] = {"effect", ANYWHERE, .subject = {NAME(KIND_EFFECT)}, WITH(AT) | WITH(FROM) | WITH(ANGLE)},
};

static const Query QUERIES[QUERY_TOTAL] = {
    [QUERY_X]          = {"x", IN_MOVERS | IN(WEAPON), 0},
    [QUERY_Y]          = {"y", IN_MOVERS | IN(WEAPON), 0},
    [QUERY_DIRECTION]  = {"direction", IN_MOVERS, 0},
    [QUERY_SPEED]      = {"speed", IN_MOVERS, 0},
    [QUERY_SPEED_X]    = {"speed_x", IN_MOVERS, 0},
    [QUERY_SPEED_Y]    = {"speed_y", IN_MOVERS, 0},
    [QUERY_NEXT_ANGLE] = {"next_angle", IN_MOVERS, 1},
    [QUERY_NEXT_SPEED] = {"next_speed", IN_MOVERS, 1},
    [QUERY_AIM]        = {"aim", IN_MOVERS, 0},
    [QUERY_TURRET]     = {"turret", IN_ENEMIES, 0},
    [QUERY_SIDE]       = {"side", IN_ENEMIES, 0},
    [QUERY_FORM]       = {"form", IN_ENEMIES, 0},
    [QUERY_HULL]       = {"hull", IN_ENEMIES, 0},
    [QUERY_PARTS]      = {"parts", IN_ENEMIES, 0},
    [QUERY_SCRIPTS]    = {"scripts", IN_ENEMIES, 0},
    [QUERY_VISIBLE]    = {"visible", IN_MOVERS, 0},
    [QUERY_PLAYER_X]   = {"player_x", IN_MOVERS | IN(CHECKPOINT), 0},
    [QUERY_PLAYER_Y]   = {"player_y", IN_MOVERS | IN(CHECKPOINT), 0},
    [QUERY_POWER]      = {"power", IN(WEAPON), 0},
    [QUERY_MISSILES]   = {"missiles", IN(WEAPON), 0},
    [QUERY_FOCUS]      = {"focus", IN(WEAPON), 0},
    [QUERY_DIFFICULTY] = {"difficulty", ANYWHERE, 0},
    [QUERY_RANK]       = {"rank", ANYWHERE, 0},
    [QUERY_DISTANCE]   = {"distance", ANYWHERE, 0},
    [QUERY_ENEMIES]    = {"enemies", ANYWHERE, 0},
    [QUERY_BOSSES]     = {"bosses", ANYWHERE, 0},
    [QUERY_QUIET]      = {"quiet", ANYWHERE, 0},
    [QUERY_VERDICT]    = {"verdict", ANYWHERE, 0},
    [QUERY_RANDOM]     = {"random", ANYWHERE, 2},
    [QUERY_GAUGE]      = {"gauge", ANYWHERE, 0},
    [QUERY_ARCS]       = {"arcs", ANYWHERE, 0},
    [QUERY_POD_X]      = {"pod_x", IN(WEAPON), 0},
    [QUERY_POD_Y]      = {"pod_y", IN(WEAPON), 0},
    [QUERY_NOUGHTS]    = {"noughts", ANYWHERE, 0},
    [QUERY_CROSSES]    = {"crosses", ANYWHERE, 0},
};

// The words that a routine or variable of the same name does not hide, because they came first in version 0.2.0 and
// stored replays carry content that was read so. This list is closed: a word added to it would break packs.
static const char *const RESERVED[] = {
    "weapon title", "weapon sprite", "weapon sound", "weapon role", "weapon reload",
    "bullet sprite", "bullet sound", "bullet radius", "bullet strength", "bullet turns",
    "enemy form", "enemy on", "enemy title", "enemy sprite", "enemy hull", "enemy score",
    "enemy engine", "enemy engine size", "enemy lamp", "enemy lamp size", "enemy lamp colour",
    "enemy layer", "enemy circle", "enemy box", "enemy mask", "enemy turret", "enemy turret turn",
    "enemy overlay", "enemy schematic", "enemy animate", "enemy hum", "enemy ram", "enemy large", "enemy boss",
    "enemy part", "enemy part at", "enemy wounds", "enemy beneath", "enemy bubble", "enemy weight", "enemy impact",
    "enemy gate", "enemy explosion", "enemy collapse", "enemy anchored",
    "form title", "form hull", "form score",
    "checkpoint title", "checkpoint distance", "checkpoint theme", "checkpoint pace",
    NULL,
};
// clang-format on

const Dialect IONWAKE_DIALECT = {
    .kinds = KINDS,
    .clauses = CLAUSES,
    .properties = PROPERTIES,
    .commands = COMMANDS,
    .queries = QUERIES,
    .kind_count = KIND_COUNT,
    .clause_count = CLAUSE_TOTAL,
    .property_count = PROPERTY_TOTAL,
    .command_count = COMMAND_TOTAL,
    .query_count = QUERY_TOTAL,
    .reserved = RESERVED,
};
