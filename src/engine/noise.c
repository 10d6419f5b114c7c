#include "ionwake/engine/noise.h"

typedef struct Place {
    int32_t cell;
    int32_t part; // 0 to NOISE_ONE
} Place;

static Place place_of(int32_t position, int32_t size)
{
    const int32_t rest = position % size;
    const int32_t borrow = rest < 0;
    return (Place){position / size - borrow, (rest + borrow * size) * NOISE_ONE / size};
}

// The height, at (dx, dy) from a lattice point, of the randomly tilted plane through that point.
static int32_t plane(uint32_t bits, int32_t dx, int32_t dy)
{
    return (((int32_t)(bits & 255) - 128) * dx + ((int32_t)(bits >> 24) - 128) * dy) / 128;
}

static int32_t ease(int32_t from, int32_t to, int32_t part)
{
    const int32_t weight = part * part / NOISE_ONE * (3 * NOISE_ONE - 2 * part) / NOISE_ONE;
    return from + (to - from) * weight / NOISE_ONE;
}

static int32_t along_row(uint32_t seed, Place x, int32_t row, int32_t dy)
{
    return ease(plane(noise_hash(seed, x.cell, row), x.part, dy),
                plane(noise_hash(seed, x.cell + 1, row), x.part - NOISE_ONE, dy), x.part);
}

int32_t noise_smooth(uint32_t seed, int32_t x, int32_t y, int32_t size)
{
    const Place across = place_of(x, size);
    const Place up = place_of(y, size);
    return ease(along_row(seed, across, up.cell, up.part), along_row(seed, across, up.cell + 1, up.part - NOISE_ONE),
                up.part);
}
