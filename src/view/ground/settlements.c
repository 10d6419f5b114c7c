#include "settlements.h"

#include "landscape.h"

#define FIELD_DEPTH 32.0F
#define OVERHANG 36.0F // the most that a parcel sticks out beyond the radius

static const Spot axes[] = {{0.96F, 0.28F}, {0.936F, -0.352F}, {0.9756F, -0.2195F}, {0.8824F, 0.4706F}};

// Fields lie in bands, each with its own width of field. Returns the centre of the one at `local`.
static Spot find_field(uint32_t seed, Spot local, Parcel *parcel)
{
    const int32_t band = floor_of(local.y / FIELD_DEPTH);
    const uint32_t bits = noise_hash(seed, band, 0);
    const float width = 26 + 30 * dice(bits, 0);
    const int32_t column = floor_of(local.x / width + dice(bits, 1));
    parcel->bits = noise_hash(bits, column, 0);
    parcel->half = (Spot){width / 2, FIELD_DEPTH / 2};
    return (Spot){((float)column + 0.5F - dice(bits, 1)) * width, ((float)band + 0.5F) * FIELD_DEPTH};
}

// A block is three lots by two.
static Spot find_lot(uint32_t seed, float lot, Spot local, Parcel *parcel)
{
    const Spot pitch = {3 * lot + STREET_WIDTH, 2 * lot + STREET_WIDTH};
    const int32_t band = floor_of(local.y / pitch.y);
    const float stagger = dice(noise_hash(seed, band / 2, 0), 0);
    const int32_t block = floor_of(local.x / pitch.x + stagger);
    const Spot corner = {((float)block - stagger) * pitch.x + STREET_WIDTH / 2,
                         (float)band * pitch.y + STREET_WIDTH / 2};
    const int32_t column = (int32_t)lesser(greater((local.x - corner.x) / lot, 0), 2);
    const int32_t row = local.y - corner.y > lot;
    parcel->bits = noise_hash(seed, 3 * block + column, 2 * band + row);
    parcel->half = (Spot){lot / 2, lot / 2};
    return (Spot){corner.x + ((float)column + 0.5F) * lot, corner.y + ((float)row + 0.5F) * lot};
}

// How one farm or town is laid out.
typedef struct Settlement {
    uint32_t seed;
    Spot axis;
    float radius, lot;
} Settlement;

static Settlement settlement_of(const TownPlan *plan, uint32_t seed, const TerrainFeature *feature)
{
    seed = noise_hash(seed, feature->x, feature->y);
    return (Settlement){seed, plan->square ? (Spot){1, 0} : axes[seed % COUNT_OF(axes)], (float)feature->radius,
                        plan->lot};
}

static Parcel find_parcel(Settlement settlement, TerrainFeatureKind kind, Spot offset)
{
    Parcel parcel = {.axis = settlement.axis};
    const Spot local = spot_into(offset, parcel.axis);
    const Spot centre = kind == TERRAIN_FARM ? find_field(settlement.seed, local, &parcel)
                                             : find_lot(settlement.seed, settlement.lot, local, &parcel);
    parcel.from_centre = (Spot){local.x - centre.x, local.y - centre.y};
    parcel.remoteness = spot_length(centre) / settlement.radius;
    parcel.used = parcel.remoteness < 0.8F + 0.2F * dice(parcel.bits, 3);
    return parcel;
}

Parcel parcel_at(const TownPlan *plan, uint32_t seed, const TerrainFeature *settlement, Spot offset)
{
    const float radius = (float)settlement->radius;
    if (outside_box(offset, (Spot){radius, radius}) > OVERHANG || radius == 0) {
        return (Parcel){.used = false};
    }
    return find_parcel(settlement_of(plan, seed, settlement), settlement->kind, offset);
}

static void paint_kind(const Scanline *line, TerrainFeatureKind kind, PartPainter *painter)
{
    const Terrain *near = line->near;
    for (const TerrainFeature *feature = near->features; feature < near->features + near->feature_count; feature++) {
        const float reach = (float)feature->radius + OVERHANG;
        if (feature->kind != kind || feature->radius == 0 || fabs(line->y - feature->y) > reach) {
            continue;
        }
        const Settlement settlement = settlement_of(&line->landscape->plan, near->seed, feature);
        const Spot origin = shape_offset(feature, 0, line->y);
        const Span span = scanline_span(line, (float)feature->x, reach);
        for (Patch *patch = span.begin; patch < span.end; patch++) {
            Parts parts;
            FOR_LANES (i) {
                const GroundSample at = patch_sample(line, patch, i);
                const Parcel parcel = find_parcel(settlement, kind, (Spot){origin.x + at.place.x, origin.y});
                const Part part = {parcel.from_centre, parcel.half, parcel.axis,
                                   outside_box(parcel.from_centre, parcel.half), parcel.bits};
                parts_put(&parts, i, part, only_if(parcel.used) * ramp(-1, 0, settlement_room(at.field)));
            }
            patch_paint_parts(line, patch, painter, &parts);
        }
    }
}

VECTORISED(settlements_paint, (const Scanline *line), (line))
{
    paint_kind(line, TERRAIN_FARM, line->landscape->field);
    paint_kind(line, TERRAIN_TOWN, line->landscape->yard);
}
