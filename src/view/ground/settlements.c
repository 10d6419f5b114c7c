#include "settlements.h"

#include "ionwake/engine/noise.h"
#include "scanline.h"

#define FIELD_DEPTH 32.0F
#define LOT 14.0F // square; a block is three by two
#define BLOCK_WIDTH (3 * LOT + STREET_WIDTH)
#define BLOCK_DEPTH (2 * LOT + STREET_WIDTH)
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

static Spot find_lot(uint32_t seed, Spot local, Parcel *parcel)
{
    const int32_t band = floor_of(local.y / BLOCK_DEPTH);
    const float stagger = dice(noise_hash(seed, band / 2, 0), 0);
    const int32_t block = floor_of(local.x / BLOCK_WIDTH + stagger);
    const Spot corner = {((float)block - stagger) * BLOCK_WIDTH + STREET_WIDTH / 2,
                         (float)band * BLOCK_DEPTH + STREET_WIDTH / 2};
    const int32_t column = int_clamp((int32_t)((local.x - corner.x) / LOT), 0, 2);
    const int32_t row = local.y - corner.y > LOT;
    parcel->bits = noise_hash(seed, 3 * block + column, 2 * band + row);
    parcel->half = (Spot){LOT / 2, LOT / 2};
    return (Spot){corner.x + ((float)column + 0.5F) * LOT, corner.y + ((float)row + 0.5F) * LOT};
}

Parcel parcel_at(uint32_t seed, const TerrainFeature *settlement, Spot offset)
{
    const float radius = (float)settlement->radius;
    if (outside_box(offset, (Spot){radius, radius}) > OVERHANG || radius == 0) {
        return (Parcel){.used = false};
    }
    seed = noise_hash(seed, settlement->x, settlement->y);
    Parcel parcel = {.axis = axes[seed % COUNT_OF(axes)]};
    const Spot local = spot_into(offset, parcel.axis);
    const Spot centre =
        settlement->kind == TERRAIN_FARM ? find_field(seed, local, &parcel) : find_lot(seed, local, &parcel);
    parcel.from_centre = (Spot){local.x - centre.x, local.y - centre.y};
    parcel.remoteness = spot_length(centre) / radius;
    parcel.used = parcel.remoteness < 0.8F + 0.2F * dice(parcel.bits, 3);
    return parcel;
}

static void paint_field(const Scanline *line, int32_t x, const Parcel *parcel, float cover)
{
    const float grain = line->surface->detail[DETAIL_GRAIN][x];
    const float across = parcel->bits & 0x100 ? parcel->from_centre.x : parcel->from_centre.y;
    const float furrow = (off_beat(across, 3.2F) - 0.8F) * ramp(0.6F, 1.2F, line->scale) * dice(parcel->bits, 2);
    const float tone = 0.95F + 0.17F * furrow + 0.1F * grain + 0.18F * line->surface->sites[x].field[FIELD_SWAY_X];
    const Rgb crop = rgb_scale(line->palette->crops[parcel->bits % PALETTE_CROPS], tone);
    const float edge =
        lesser(-outside_box(parcel->from_centre, parcel->half), settlement_room(&line->surface->sites[x]));
    const Rgb colour = rgb_mix(crop, line->palette->dark_leaves, scanline_cover(line, edge - 0.9F - grain));
    line->texels[x].colour = rgb_mix(line->texels[x].colour, colour, cover);
}

static void paint_lot(const Scanline *line, int32_t x, const Parcel *parcel, float cover)
{
    const Palette *palette = line->palette;
    const float outside = outside_box(parcel->from_centre, parcel->half);
    const float paved = ramp(0.9F, 0.1F, parcel->remoteness + 0.6F * dice(parcel->bits, 2) - 0.2F);
    const Rgb yard = rgb_mix(palette->grass, palette->gravel, 0.15F + 0.7F * paved);
    const Rgb street = rgb_mix(palette->gravel, palette->asphalt, scanline_cover(line, 0.9F - outside) * 0.8F);
    const Rgb colour = rgb_mix(yard, street, saturate(outside * line->scale));
    line->texels[x].colour =
        rgb_mix(line->texels[x].colour, rgb_scale(colour, 1 + 0.2F * line->surface->detail[DETAIL_GRAIN][x]), cover);
}

static void paint_kind(const Scanline *line, TerrainFeatureKind kind)
{
    for (int32_t i = 0; i < line->near->feature_count; i++) {
        const TerrainFeature *feature = &line->near->features[i];
        const float reach = (float)feature->radius + OVERHANG;
        if (feature->kind != kind || fabs(line->y - feature->y) > reach) {
            continue;
        }
        const Span span = scanline_span(line, (float)feature->x, reach);
        for (int32_t x = span.begin; x < span.end; x++) {
            const float cover = ramp(-1, 0, settlement_room(&line->surface->sites[x]));
            if (cover == 0) {
                continue;
            }
            const Parcel parcel =
                parcel_at(line->near->seed, feature, shape_offset(feature, scanline_x(line, x), line->y));
            if (parcel.used) {
                (kind == TERRAIN_FARM ? paint_field : paint_lot)(line, x, &parcel, cover);
            }
        }
    }
}

void settlements_paint(const Scanline *line)
{
    paint_kind(line, TERRAIN_FARM);
    paint_kind(line, TERRAIN_TOWN);
}
