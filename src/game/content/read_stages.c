// Stages: their maps, what stands on them, and their checkpoints.
#include "reader.h"

#include <stdlib.h>

_Static_assert(PROPERTY_WALL - PROPERTY_CHANNEL == TERRAIN_WALL - TERRAIN_CHANNEL, "the two lists must agree");

static int32_t pair_int(const Arguments *arguments, int32_t clause, int32_t axis)
{
    return argument_given(arguments, clause) ? value_to_int(arguments->values[clause][axis]) : 0;
}

static void add_feature(Reader *reader, Terrain *terrain, const Property *property)
{
    const Arguments *arguments = &property->arguments;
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
    const int64_t differences[] = {(int64_t)a->row - b->row, (int64_t)a->x - b->x, (int64_t)a->enemy - b->enemy,
                                   (int64_t)a->direction - b->direction, (int64_t)a->speed - b->speed};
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
        const Arguments *arguments = &place->arguments;
        const Placement placement = {
            .enemy = argument_int(arguments, CLAUSE_SUBJECT, 0),
            .x = pair_int(arguments, CLAUSE_SPOT, 0),
            .row = pair_int(arguments, CLAUSE_SPOT, 1),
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

// Read before their stages. A stage's checkpoints are one run of the array.
void read_checkpoint(Reader *reader)
{
    reader->content->checkpoints[reader->index] = (CheckpointDef){
        .title = reader_text(reader, PROPERTY_TITLE, ""),
        .distance = reader_int(reader, PROPERTY_DISTANCE, 0),
        .music = reader_int(reader, PROPERTY_THEME, NOT_FOUND),
        .scroll = reader_speed(reader, PROPERTY_PACE, NOT_FOUND),
    };
    StageDef *stage = &reader->content->stages[reader_declaration(reader)->parent];
    stage->first_checkpoint = reader->index - stage->checkpoint_count++;
}

void read_stage(Reader *reader)
{
    StageDef *stage = &reader->content->stages[reader->index];
    const Place place = reader_declaration(reader)->place;
    const int32_t number = reader_int(reader, PROPERTY_NUMBER, REQUIRED);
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
    stage->margin = reader_fixed(reader, PROPERTY_MARGIN, 32);
    stage->sanctuary = reader_fixed(reader, PROPERTY_SANCTUARY, FIELD_WIDTH * 15 / 100);
    stage->ceasefire = reader_fixed(reader, PROPERTY_CEASEFIRE, FIELD_HEIGHT * 4 / 5);
    stage->terrain.scenery = (Scenery)reader_int(reader, PROPERTY_SCENERY, SCENERY_COAST);
    stage->terrain.seed = (uint32_t)reader_int(reader, PROPERTY_SEED, 0);
    for (int32_t id = PROPERTY_CHANNEL; id <= PROPERTY_WALL; id++) {
        for (const Property *each = reader_first(reader, (PropertyId)id); each; each = reader_next(reader, each)) {
            add_feature(reader, &stage->terrain, each);
        }
    }
    read_placements(reader, stage);
}
