// Stages: their maps, what stands on them, and their checkpoints.
#include "reader.h"

#include <stdlib.h>
#include <string.h>

_Static_assert(PROPERTY_WALL - PROPERTY_CHANNEL == TERRAIN_WALL - TERRAIN_CHANNEL, "the two lists must agree");

static int32_t pair_int(const Arguments *arguments, int32_t clause, int32_t axis)
{
    return argument_given(arguments, clause) ? value_to_int(arguments->values[clause][axis]) : 0;
}

static void add_feature(Reader *reader, Terrain *terrain, const Property *property)
{
    const Arguments *arguments = ARGUMENTS_OF(property);
    const TerrainFeature feature = {
        .kind = (TerrainFeatureKind)(property->verb - PROPERTY_CHANNEL),
        .x = pair_int(arguments, CLAUSE_SUBJECT, 0),
        .y = pair_int(arguments, CLAUSE_SUBJECT, 1),
        .end_x = pair_int(arguments, CLAUSE_END, 0),
        .end_y = pair_int(arguments, CLAUSE_END, 1),
        .radius = argument_int(arguments, CLAUSE_RADIUS, 0),
        .width = argument_int(arguments, CLAUSE_WIDTH, 0),
        .length = argument_int(arguments, CLAUSE_LENGTH, 0),
    };
    const int32_t count = terrain->feature_count;
    if (count == TERRAIN_MAX_FEATURES) {
        reader_fail(reader, property->place, "has too many features; the limit is %d", TERRAIN_MAX_FEATURES);
    } else if ((feature.kind == TERRAIN_CHANNEL || feature.kind == TERRAIN_GORGE) && count > 0 &&
               terrain->features[count - 1].kind == feature.kind && feature.y <= terrain->features[count - 1].y) {
        reader_fail(reader, property->place, "must list its channels and gorges from south to north");
    } else {
        terrain->features[terrain->feature_count++] = feature;
    }
}

// A total order, so that every qsort gives the same result.
static int compare_placements(const void *first, const void *second)
{
    const Placement *a = first;
    const Placement *b = second;
    const int64_t differences[] = {(int64_t)a->wake_row - b->wake_row,
                                   (int64_t)a->row - b->row,
                                   (int64_t)a->x - b->x,
                                   (int64_t)a->enemy - b->enemy,
                                   (int64_t)a->direction - b->direction,
                                   (int64_t)a->speed - b->speed};
    for (int32_t i = 0; i < COUNT_OF(differences); i++) {
        if (differences[i] != 0) {
            return differences[i] < 0 ? -1 : 1;
        }
    }
    return 0;
}

static void read_placements(Reader *reader, StageDef *stage)
{
    for (const Property *place = reader_first(reader, PROPERTY_PLACE); place; place = reader_next(reader, place)) {
        const Arguments *arguments = ARGUMENTS_OF(place);
        const int32_t enemy = argument_int(arguments, CLAUSE_SUBJECT, 0);
        const Placement placement = {
            .enemy = enemy,
            .x = pair_int(arguments, CLAUSE_SPOT, 0),
            .row = pair_int(arguments, CLAUSE_SPOT, 1),
            .wake_row = pair_int(arguments, CLAUSE_SPOT, 1) - reader->content->enemies[enemy].structure / 2,
            .direction = angle_from_degrees(argument_value(arguments, CLAUSE_ANGLE, value_from_int(180))),
            .speed = per_tick(argument_value(arguments, CLAUSE_SPEED, 0)),
        };
        if (abs(placement.x) > IONWAKE_DIALECT.clauses[CLAUSE_AT].high) {
            reader_fail(reader, place->place, "places this too far to the side of the field");
        }
        ARRAY_PUSH(stage->placements, placement);
    }
    if (stage->placements.count > 0) {
        qsort(stage->placements.items, (size_t)stage->placements.count, sizeof(Placement), compare_placements);
    }
}

static void read_walls(Reader *reader, Grid *grid)
{
    reader_text(reader, PROPERTY_ROW, NULL);
    for (const Property *row = reader_first(reader, PROPERTY_ROW); row; row = reader_next(reader, row)) {
        const char *text = reader_text_of(reader, row);
        const int32_t width = (int32_t)strlen(text);
        if (width == 0 || width > GRID_MAX_SIDE || grid->height == GRID_MAX_SIDE) {
            reader_fail(reader, row->place, "must have 1 to %d rows of 1 to %d cells", GRID_MAX_SIDE, GRID_MAX_SIDE);
            return;
        }
        if (text[strspn(text, "01")] != '\0' || (grid->height > 0 && width != grid->width)) {
            reader_fail(reader, row->place, "needs rows of equal length that hold only 0 and 1");
        }
        for (int32_t column = 0; column < width; column++) {
            if (text[column] == '1') {
                cell_set_add(&grid->walls, (Cell){column, grid->height});
            }
        }
        grid->width = width;
        grid->height++;
    }
}

// Read before their stages, to which they add what is posted in them. A stage's mazes are one run of the array.
void read_maze(Reader *reader)
{
    MazeDef *maze = &reader->content->mazes[reader->index];
    StageDef *stage = &reader->content->stages[reader_declaration(reader)->parent];
    const Property *corner = reader_first(reader, PROPERTY_CORNER);
    stage->first_maze = reader->index - stage->maze_count++;
    maze->x = reader_int(reader, PROPERTY_CORNER, REQUIRED);
    maze->row = corner ? pair_int(ARGUMENTS_OF(corner), CLAUSE_SUBJECT, 1) : 0;
    maze->cell = reader_int(reader, PROPERTY_CELL, REQUIRED);
    maze->model = reader_int(reader, PROPERTY_SPRITE, REQUIRED);
    read_walls(reader, &maze->grid);
    if (corner && abs(maze->x) > FIELD_WIDTH) {
        reader_fail(reader, corner->place, "lies too far to the side of the field");
    }
    for (const Property *post = reader_first(reader, PROPERTY_POST); post; post = reader_next(reader, post)) {
        const Cell cell = {pair_int(ARGUMENTS_OF(post), CLAUSE_AT, 0), pair_int(ARGUMENTS_OF(post), CLAUSE_AT, 1)};
        if (!grid_contains(&maze->grid, cell) || grid_is_wall(&maze->grid, cell)) {
            reader_fail(reader, post->place, "has no open cell at column %d, row %d", cell.column, cell.row);
        }
        const Placement placement = {
            .enemy = argument_int(ARGUMENTS_OF(post), CLAUSE_SUBJECT, 0),
            .x = maze->x + cell.column * maze->cell + maze->cell / 2,
            .row = maze->row - cell.row * maze->cell - maze->cell / 2,
            .wake_row = maze->row - maze->grid.height * maze->cell,
            .direction = ANGLE_HALF,
        };
        ARRAY_PUSH(stage->placements, placement);
    }
}

// Read before their stages. A stage's checkpoints are one run of the array.
void read_checkpoint(Reader *reader)
{
    reader->content->checkpoints[reader->index] = (CheckpointDef){
        .title = reader_text(reader, PROPERTY_TITLE, ""),
        .distance = reader_int(reader, PROPERTY_DISTANCE, 0),
        .music = reader_int(reader, PROPERTY_THEME, NOT_FOUND),
        .scroll = reader_speed(reader, PROPERTY_PACE, NOT_FOUND),
        .sky = reader_int(reader, PROPERTY_UNDER, NOT_FOUND),
        .background = reader_background(reader),
    };
    StageDef *stage = &reader->content->stages[reader_declaration(reader)->parent];
    stage->first_checkpoint = reader->index - stage->checkpoint_count++;
}

static void read_scenes(Reader *reader, StageDef *stage)
{
    const char *const *sceneries = IONWAKE_DIALECT.properties[PROPERTY_SCENERY].subject.choices;
    stage->scenery = sceneries[reader_int(reader, PROPERTY_SCENERY, 0)];
    stage->background = reader_background(reader);
    if (stage->background.model != NOT_FOUND && !reader_flag(reader, PROPERTY_SCENERY)) {
        stage->scenery = "belt"; // which has no water to splash, and no ground for shadows
    }
    for (const Property *each = reader_first(reader, PROPERTY_BECOMES); each; each = reader_next(reader, each)) {
        const int32_t row = argument_int(ARGUMENTS_OF(each), CLAUSE_BEYOND, 0);
        if (stage->scene_count == MAX_SCENES) {
            reader_fail(reader, each->place, "changes its scenery too often; the limit is %d times", MAX_SCENES);
            return;
        }
        if (stage->scene_count > 0 && row <= stage->scenes[stage->scene_count - 1].row) {
            reader_fail(reader, each->place, "must change its scenery in the order of the rows");
        }
        stage->scenes[stage->scene_count++] =
            (SceneChange){row, sceneries[argument_int(ARGUMENTS_OF(each), CLAUSE_SUBJECT, 0)]};
    }
}

static void read_ground(Reader *reader, StageDef *stage)
{
    read_scenes(reader, stage);
    stage->terrain.seed = (uint32_t)reader_int(reader, PROPERTY_SEED, 0);
    for (int32_t id = PROPERTY_CHANNEL; id <= PROPERTY_WALL; id++) {
        for (const Property *each = reader_first(reader, (PropertyId)id); each; each = reader_next(reader, each)) {
            add_feature(reader, &stage->terrain, each);
        }
    }
    stage->solids.seed = stage->terrain.seed;
    for (int32_t i = 0; i < stage->terrain.feature_count; i++) {
        if (terrain_feature_is_solid(stage->terrain.features[i].kind)) {
            stage->solids.features[stage->solids.feature_count++] = stage->terrain.features[i];
        }
    }
}

static const Property *first_of_ground(const Reader *reader)
{
    static const PropertyId OTHERS[] = {PROPERTY_SCENERY, PROPERTY_SEED, PROPERTY_BECOMES, PROPERTY_BACKGROUND};
    const Property *found = NULL;
    for (int32_t i = 0; i < COUNT_OF(OTHERS) && !found; i++) {
        found = reader_first(reader, OTHERS[i]);
    }
    for (int32_t id = PROPERTY_CHANNEL; id <= PROPERTY_WALL && !found; id++) {
        found = reader_first(reader, (PropertyId)id);
    }
    return found;
}

// Its own ground, or that of the stage that "map" names.
static void read_map(Reader *reader, StageDef *stage)
{
    const Property *map = reader_first(reader, PROPERTY_MAP);
    Reader lender = *reader;
    if (map) {
        lender.index = argument_int(ARGUMENTS_OF(map), CLAUSE_SUBJECT, 0);
        reader->content->stages[lender.index].in_use = true;
        if (reader_flag(&lender, PROPERTY_MAP)) {
            reader_fail(reader, map->place, "must name a stage that has a map of its own");
        }
        if (first_of_ground(reader)) {
            reader_fail(reader, first_of_ground(reader)->place,
                        "takes its ground from \"map\", so it cannot change it");
        }
    }
    read_ground(&lender, stage);
}

bool pack_has_campaign(Content *content)
{
    Reader reader = {content, KIND_STAGE, .index = 0};
    for (; reader.index < content_count(content, KIND_STAGE); reader.index++) {
        if (reader_declaration(&reader)->overlay && reader_flag(&reader, PROPERTY_NUMBER)) {
            return true;
        }
    }
    return false;
}

static void check_backgrounds(Reader *reader, const StageDef *stage)
{
    const Property *background = reader_first(reader, PROPERTY_BACKGROUND);
    for (int32_t i = 0; i < stage->checkpoint_count && !background; i++) {
        Reader checkpoint = *reader;
        checkpoint.kind = KIND_CHECKPOINT;
        checkpoint.index = stage->first_checkpoint + i;
        background = reader_first(&checkpoint, PROPERTY_BACKGROUND);
    }
    if (background && stage->solids.feature_count > 0) {
        reader_fail(reader, background->place,
                    "has peaks, gorges or walls, which a background would hide from the ship that hits them");
    }
}

void read_stage(Reader *reader)
{
    StageDef *stage = &reader->content->stages[reader->index];
    const SourcePlace place = reader_declaration(reader)->place;
    const bool stands = reader_declaration(reader)->overlay || !reader->pack_has_campaign;
    const int32_t number = stands ? reader_int(reader, PROPERTY_NUMBER, 0) : 0;
    const int32_t other = content_stage(reader->content, number);
    if (other != NOT_FOUND) {
        reader_fail(reader, place, "has the same number as \"%s\"", content_name(reader->content, KIND_STAGE, other));
    }
    if (stage->checkpoint_count == 0) {
        reader_fail(reader, place, "needs a \"checkpoint\"");
    }
    stage->number = number;
    stage->title = reader_title(reader);
    stage->briefing = reader_text(reader, PROPERTY_BRIEFING, "");
    stage->debriefing = reader_text(reader, PROPERTY_DEBRIEFING, "");
    const Property *power = reader_first(reader, PROPERTY_POWER);
    stage->power = int_max(1, reader_int(reader, PROPERTY_POWER, 1));
    stage->missiles = power ? pair_int(ARGUMENTS_OF(power), CLAUSE_SUBJECT, 1) : 0;
    stage->margin = reader_fixed(reader, PROPERTY_MARGIN, 32);
    stage->sanctuary = reader_fixed(reader, PROPERTY_SANCTUARY, FIELD_WIDTH * 15 / 100);
    stage->ceasefire = reader_fixed(reader, PROPERTY_CEASEFIRE, FIELD_HEIGHT * 4 / 5);
    stage->exact_speeds = reader_flag(reader, PROPERTY_EXACT_SPEEDS);
    stage->par = reader_int(reader, PROPERTY_PAR, 0);
    stage->earned_on = reader_int(reader, PROPERTY_EARNED, NOT_FOUND);
    stage->epilogue = reader_epilogue(reader);
    read_map(reader, stage);
    check_backgrounds(reader, stage);
    read_placements(reader, stage);
}

// Some game must come to each stage. A pack may leave one of the game's own unused, by replacing its mode.
void check_stage_numbers(Reader *reader)
{
    reader->kind = KIND_STAGE;
    for (reader->index = 0; reader->index < content_count(reader->content, KIND_STAGE); reader->index++) {
        const int32_t number = reader->content->stages[reader->index].number;
        if (!reader_flag(reader, PROPERTY_NUMBER) && !reader->content->stages[reader->index].in_use &&
            reader_declaration(reader)->overlay == reader->content->has_pack) {
            reader_fail(reader, reader_declaration(reader)->place,
                        "needs \"number\", or a mode or mission that plays it");
        }
        if (reader_declaration(reader)->overlay && number > 1 &&
            content_stage(reader->content, number - 1) == NOT_FOUND) {
            reader_fail(reader, reader_first(reader, PROPERTY_NUMBER)->place,
                        "is number %d, but there is no number %d; a pack's stages count from 1", number, number - 1);
        }
    }
}
