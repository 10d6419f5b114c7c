#include "ionwake/engine/geometry/swarm.h"

#if CPU_BUILDS_AVX2

#include <immintrin.h>

enum { LANES = 8 };

WITH_AVX2 static inline __m256i load(const Fixed *values)
{
    return _mm256_loadu_si256((const __m256i *)values);
}

WITH_AVX2 static inline uint32_t signs(__m256i values)
{
    return (uint32_t)_mm256_movemask_ps(_mm256_castsi256_ps(values));
}

// Negative where the position is outside.
WITH_AVX2 static inline __m256i inset(__m256i position, Fixed low, Fixed size)
{
    return _mm256_or_si256(_mm256_sub_epi32(position, _mm256_set1_epi32(low)),
                           _mm256_sub_epi32(_mm256_set1_epi32(low + size - 1), position));
}

static inline uint16_t *list_bits(uint16_t *list, int32_t first, uint32_t bits)
{
    for (; bits; bits &= bits - 1) {
        *list++ = (uint16_t)(first + __builtin_ctz(bits));
    }
    return list;
}

WITH_AVX2 int32_t swarm_move_avx2(const Swarm *swarm, Vec2 corner, Vec2 size, uint16_t *outside)
{
    const Swarm s = *swarm;
    uint16_t *end = outside;
    int32_t i = 0;
    for (; i + LANES <= s.count; i += LANES) {
        const __m256i x = _mm256_add_epi32(load(s.x + i), load(s.vx + i));
        const __m256i y = _mm256_add_epi32(load(s.y + i), load(s.vy + i));
        _mm256_storeu_si256((__m256i *)(s.x + i), x);
        _mm256_storeu_si256((__m256i *)(s.y + i), y);
        end = list_bits(end, i, signs(_mm256_or_si256(inset(x, corner.x, size.x), inset(y, corner.y, size.y))));
    }
    for (; i < s.count; i++) {
        s.x[i] += s.vx[i];
        s.y[i] += s.vy[i];
        end = list_bits(end, i, (uint32_t)swarm_is_outside(s.x[i], s.y[i], corner, size));
    }
    return (int32_t)(end - outside);
}

// A bit for each of eight points that is near on one axis.
WITH_AVX2 static inline uint32_t close_on_axis(const Fixed *positions, const Fixed *steps, Fixed centre, Fixed reach)
{
    const __m256i distance = _mm256_abs_epi32(_mm256_sub_epi32(load(positions), _mm256_set1_epi32(centre)));
    return signs(
        _mm256_sub_epi32(distance, _mm256_add_epi32(_mm256_abs_epi32(load(steps)), _mm256_set1_epi32(reach + 1))));
}

WITH_AVX2 int32_t swarm_find_avx2(const Swarm *swarm, int32_t first, Vec2 centre, Fixed reach)
{
    const Swarm s = *swarm;
    for (; first + LANES <= s.count; first += LANES) {
        const uint32_t bits = close_on_axis(s.x + first, s.vx + first, centre.x, reach) &
                              close_on_axis(s.y + first, s.vy + first, centre.y, reach);
        if (bits) {
            return first + __builtin_ctz(bits);
        }
    }
    return swarm_find_plain(swarm, first, centre, reach);
}

#endif
