// As blit_sse2.c, eight pixels at a time. A row that does not divide by eight ends with eight that overlap the ones
// before: they are worked out first, from the untouched target, and stored last.
#include "blit_kernels.h"

#if CPU_BUILDS_AVX2

#include <immintrin.h>

#define INLINE WITH_AVX2 static inline __attribute__((always_inline))

enum { LANES = 8, LONG_ROW = 128, WIDEST_LEVEL = 1024 };

typedef struct WideAvx2 {
    __m256i red_blue, alpha_green;
} WideAvx2;

INLINE WideAvx2 widen(__m256i pixels)
{
    return (WideAvx2){_mm256_and_si256(pixels, _mm256_set1_epi16(255)), _mm256_srli_epi16(pixels, 8)};
}

INLINE __m256i narrow(WideAvx2 wide)
{
    return _mm256_or_si256(wide.red_blue, _mm256_slli_epi16(wide.alpha_green, 8));
}

INLINE __m256i multiply(__m256i a, __m256i b)
{
    return _mm256_mulhi_epu16(_mm256_add_epi16(_mm256_mullo_epi16(a, b), _mm256_set1_epi16(128)),
                              _mm256_set1_epi16(257));
}

INLINE WideAvx2 tinted(WideAvx2 source, WideAvx2 tint)
{
    return (WideAvx2){multiply(source.red_blue, tint.red_blue), multiply(source.alpha_green, tint.alpha_green)};
}

// Of each 32 bits, one byte, as both of their halves.
INLINE __m256i spread_byte(__m256i values, char byte)
{
    const __m128i first = _mm_setr_epi8(0, -128, 0, -128, 4, -128, 4, -128, 8, -128, 8, -128, 12, -128, 12, -128);
    return _mm256_shuffle_epi8(values, _mm256_add_epi8(_mm256_broadcastsi128_si256(first), _mm256_set1_epi8(byte)));
}

INLINE __m256i load(const Pixel *pixels)
{
    return _mm256_loadu_si256((const __m256i *)pixels);
}

INLINE void store(Pixel *pixels, __m256i value)
{
    _mm256_storeu_si256((__m256i *)pixels, value);
}

// A wide picture is drawn a row at a time, and is seldom in the cache. So each row sends for the next.
INLINE void fetch_early(const Pixel *pixels)
{
    _mm_prefetch((const char *)pixels, _MM_HINT_T0);
}

INLINE __m256i blend(__m256i target, __m256i source, bool added)
{
    const __m256i kept = _mm256_xor_si256(spread_byte(source, 3), _mm256_set1_epi16(255));
    return _mm256_adds_epu8(source, added ? target : narrow(tinted(widen(target), (WideAvx2){kept, kept})));
}

INLINE __m256i blend_eight(const Pixel *target, const Pixel *source, WideAvx2 tint, Shortcut shortcut)
{
    const __m256i over = shortcut == TINT_ALONE ? narrow(tint)
                         : shortcut == UNTINTED ? load(source)
                                                : narrow(tinted(widen(load(source)), tint));
    return blend(load(target), over, shortcut == ADDED);
}

INLINE void blend_block(Canvas target, const Pixel *source, int32_t source_pitch, Pixel tint, Shortcut shortcut)
{
    const WideAvx2 wide_tint = widen(_mm256_set1_epi32((int)tint));
    const int32_t last = target.width - LANES;
    for (int32_t y = 0; y < target.height; y++) {
        Pixel *row = target.pixels + (ptrdiff_t)y * target.pitch;
        const Pixel *from = source + (ptrdiff_t)y * source_pitch;
        const __m256i ending = blend_eight(row + last, from + last, wide_tint, shortcut);
        for (int32_t x = 0; x < last; x += LANES) {
            if (target.height == 1) {
                fetch_early(from + source_pitch + x);
            }
            store(row + x, blend_eight(row + x, from + x, wide_tint, shortcut));
        }
        store(row + last, ending);
    }
}

// A long row of weather is mostly clear, and one of ground or of a hull mostly opaque. Both take less work.
INLINE void blend_long_row(Pixel *row, const Pixel *from, int32_t pitch, int32_t width, Pixel tint)
{
    const WideAvx2 wide_tint = widen(_mm256_set1_epi32((int)tint));
    const __m256i alphas = _mm256_set1_epi32((int)COLOUR_BLACK);
    const bool hides = tint >> 24 == 255;
    const int32_t last = width - LANES;
    const __m256i ending = blend_eight(row + last, from + last, wide_tint, NO_SHORTCUT);
    for (int32_t x = 0; x < last; x += LANES) {
        const __m256i source = load(from + x);
        fetch_early(from + pitch + x);
        if (!_mm256_testz_si256(source, source)) {
            const __m256i over = narrow(tinted(widen(source), wide_tint));
            store(row + x,
                  hides && _mm256_testc_si256(source, alphas) ? over : blend(load(row + x), over, tint >> 24 == 0));
        }
    }
    store(row + last, ending);
}

WITH_AVX2 void blit_blend_avx2(Canvas target, const Pixel *source, int32_t source_pitch, Pixel tint)
{
    if (target.width < LANES) {
        blit_blend_sse2(target, source, source_pitch, tint);
    } else if (tint == COLOUR_WHITE) {
        blend_block(target, source, source_pitch, tint, UNTINTED);
    } else if (target.height == 1 && target.width >= LONG_ROW) {
        blend_long_row(target.pixels, source, source_pitch, target.width, tint);
    } else if (tint >> 24 == 0) {
        blend_block(target, source, source_pitch, tint, ADDED);
    } else {
        blend_block(target, source, source_pitch, tint, NO_SHORTCUT);
    }
}

WITH_AVX2 void blit_fill_avx2(Canvas target, Pixel tint)
{
    if (target.width < LANES) {
        blit_fill_sse2(target, tint);
    } else {
        blend_block(target, target.pixels, 0, tint, TINT_ALONE); // the source is never read
    }
}

INLINE __m256i light_channels(__m256i target, __m256i lamp, __m256i tint)
{
    const __m256i up = _mm256_set1_epi16(255);
    const __m256i gain = _mm256_srli_epi16(_mm256_add_epi16(_mm256_mullo_epi16(lamp, tint), up), 8);
    return _mm256_srli_epi16(_mm256_add_epi16(_mm256_mullo_epi16(target, gain), up), 8);
}

INLINE __m256i light_eight(const Pixel *target, const Pixel *lamp, WideAvx2 tint)
{
    const WideAvx2 under = widen(load(target)), light = widen(load(lamp));
    return _mm256_adds_epu8(load(target),
                            narrow((WideAvx2){light_channels(under.red_blue, light.red_blue, tint.red_blue),
                                              light_channels(under.alpha_green, light.alpha_green, tint.alpha_green)}));
}

WITH_AVX2 void blit_light_avx2(Pixel *target, const Pixel *lamp, int32_t count, Pixel tint)
{
    if (count < LANES) {
        blit_light_plain(target, lamp, count, tint);
        return;
    }
    const WideAvx2 wide_tint = widen(_mm256_set1_epi32((int)tint));
    const int32_t last = count - LANES;
    const __m256i ending = light_eight(target + last, lamp + last, wide_tint);
    for (int32_t x = 0; x < last; x += LANES) {
        store(target + x, light_eight(target + x, lamp + x, wide_tint));
    }
    store(target + last, ending);
}

INLINE __m256i mix_channels(__m256i a, __m256i b, __m256i share)
{
    const __m256i start = _mm256_or_si256(_mm256_slli_epi16(a, 8), _mm256_set1_epi16(128));
    return _mm256_srli_epi16(_mm256_add_epi16(start, _mm256_mullo_epi16(_mm256_sub_epi16(b, a), share)), 8);
}

INLINE WideAvx2 mix(WideAvx2 a, WideAvx2 b, __m256i share)
{
    return (WideAvx2){mix_channels(a.red_blue, b.red_blue, share), mix_channels(a.alpha_green, b.alpha_green, share)};
}

// Eight pixels, and the neighbour to the right of each.
typedef struct Pairs {
    __m256i left, right;
} Pairs;

INLINE __m128i load_two_pairs(const Pixel *pixels, const int32_t *offsets)
{
    return _mm_unpacklo_epi32(_mm_loadl_epi64((const __m128i *)(pixels + offsets[0])),
                              _mm_loadl_epi64((const __m128i *)(pixels + offsets[1])));
}

INLINE Pairs pairs_anywhere(const Pixel *pixels, const int32_t offsets[LANES])
{
    const __m256i a = _mm256_setr_m128i(load_two_pairs(pixels, offsets), load_two_pairs(pixels, offsets + 4));
    const __m256i b = _mm256_setr_m128i(load_two_pairs(pixels, offsets + 2), load_two_pairs(pixels, offsets + 6));
    return (Pairs){_mm256_unpacklo_epi64(a, b), _mm256_unpackhi_epi64(a, b)};
}

INLINE Pairs pairs_nearby(const Pixel *pixels, __m256i offsets, __m256i outside)
{
    return (Pairs){_mm256_andnot_si256(outside, _mm256_permutevar8x32_epi32(load(pixels), offsets)),
                   _mm256_andnot_si256(outside, _mm256_permutevar8x32_epi32(load(pixels + 1), offsets))};
}

typedef struct SamplerAvx2 {
    const Pixel *corner; // of the picture's border; for a level walk, of the one row that it sees
    int32_t pitch, last_column;
    Pixel tint;
    Walk walk;
    __m256i last_u, last_v;   // the greatest positions that touch the picture
    __m256i lanes_u, lanes_v; // from the first of eight positions to each
} SamplerAvx2;

INLINE __m256i blend_sample(const SamplerAvx2 *sampler, const Pixel *target, WideAvx2 found)
{
    const WideAvx2 source =
        sampler->tint == COLOUR_WHITE ? found : tinted(found, widen(_mm256_set1_epi32((int)sampler->tint)));
    return blend(load(target), narrow(source), sampler->tint >> 24 == 0);
}

// `level`: the walk stays in one row of the picture, and eight steps of it within eight pixels.
INLINE __m256i walk_eight(const SamplerAvx2 *sampler, const Pixel *target, int32_t x, bool level)
{
    const int32_t first_u = sampler->walk.u + x * sampler->walk.step_u;
    const __m256i u = _mm256_add_epi32(_mm256_set1_epi32(first_u), sampler->lanes_u);
    const __m256i margins_u = _mm256_or_si256(u, _mm256_sub_epi32(sampler->last_u, u));
    const __m256i across = spread_byte(u, 1);
    if (level) {
        const int32_t column = int_clamp(first_u >> 16, 0, sampler->last_column);
        const __m256i offsets = _mm256_sub_epi32(_mm256_srai_epi32(u, 16), _mm256_set1_epi32(column));
        const Pairs pairs = pairs_nearby(sampler->corner + column, offsets, _mm256_srai_epi32(margins_u, 31));
        const __m256i any = _mm256_or_si256(pairs.left, pairs.right);
        if (_mm256_testz_si256(any, any)) { // as inside a shock wave
            return load(target + x);
        }
        return blend_sample(sampler, target + x, mix(widen(pairs.left), widen(pairs.right), across));
    }
    const __m256i v = _mm256_add_epi32(_mm256_set1_epi32(sampler->walk.v + x * sampler->walk.step_v), sampler->lanes_v);
    const __m256i margins_v = _mm256_or_si256(v, _mm256_sub_epi32(sampler->last_v, v));
    const __m256i outside = _mm256_srai_epi32(_mm256_or_si256(margins_u, margins_v), 31);
    // A position off the picture becomes the top left of the border, whose upper row is clear.
    const __m256i column_and_row = _mm256_andnot_si256(outside, _mm256_blend_epi16(_mm256_srli_epi32(u, 16), v, 0xAA));
    const __m256i down = spread_byte(_mm256_andnot_si256(outside, v), 1);
    int32_t offsets[LANES];
    _mm256_storeu_si256((__m256i *)offsets,
                        _mm256_madd_epi16(column_and_row, _mm256_set1_epi32(sampler->pitch << 16 | 1)));
    const Pairs above = pairs_anywhere(sampler->corner, offsets);
    const Pairs below = pairs_anywhere(sampler->corner + sampler->pitch, offsets);
    return blend_sample(sampler, target + x,
                        mix(mix(widen(above.left), widen(below.left), down),
                            mix(widen(above.right), widen(below.right), down), across));
}

// A level walk mixes the same two rows all the way, so that is done first, for the columns that it will read.
INLINE void mix_rows(Pixel *row, const Picture *picture, const Walk *walk, int32_t count)
{
    const Pixel *above = picture_border_corner(picture) + (walk->v >> 16) * picture->pitch;
    const __m256i down = _mm256_set1_epi16((int16_t)(walk->v >> 8 & 255));
    const int32_t last = int_clamp((walk->u + (count - 1) * walk->step_u) >> 16, 0, picture->visible.width) + 1;
    int32_t x = int_clamp(walk->u >> 16, 0, picture->visible.width);
    for (; x <= last; x += LANES) {
        store(row + x, narrow(mix(widen(load(above + x)), widen(load(above + picture->pitch + x)), down)));
    }
    store(row + x, _mm256_setzero_si256());
}

INLINE void walk_row(const SamplerAvx2 *sampler, Pixel *target, int32_t count, bool level)
{
    const __m256i ending = walk_eight(sampler, target, count - LANES, level);
    for (int32_t x = 0; x < count - LANES; x += LANES) {
        store(target + x, walk_eight(sampler, target, x, level));
    }
    store(target + count - LANES, ending);
}

WITH_AVX2 void blit_walk_avx2(Pixel *target, int32_t count, const Picture *picture, const Walk *walk, Pixel tint)
{
    if (count < LANES) {
        blit_walk_sse2(target, count, picture, walk, tint);
        return;
    }
    const __m256i lanes = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
    SamplerAvx2 sampler = {
        picture_border_corner(picture),
        picture->pitch,
        picture->visible.width,
        tint,
        *walk,
        _mm256_set1_epi32(picture->visible.width << 16 | 0xFFFF),
        _mm256_set1_epi32(picture->visible.height << 16 | 0xFFFF),
        _mm256_mullo_epi32(lanes, _mm256_set1_epi32(walk->step_u)),
        _mm256_mullo_epi32(lanes, _mm256_set1_epi32(walk->step_v)),
    };
    if (walk->step_v == 0 && walk->step_u >= 0 && walk->step_u <= 1 << 16 && walk->v >= 0 &&
        walk->v >> 16 <= picture->visible.height && picture->visible.width <= WIDEST_LEVEL) {
        Pixel row[WIDEST_LEVEL + 3 * LANES];
        mix_rows(row, picture, walk, count);
        sampler.corner = row;
        walk_row(&sampler, target, count, true);
    } else {
        walk_row(&sampler, target, count, false);
    }
}

#endif
