#include "blit_kernels.h"

#if BLIT_HAS_SSE2

#include <emmintrin.h>

#ifdef _MSC_VER
#define ALWAYS_INLINE __forceinline
#else
#define ALWAYS_INLINE inline __attribute__((always_inline))
#endif

// Four pixels, with 16 bits for each channel.
typedef struct Wide {
    __m128i red_blue, alpha_green;
} Wide;

static inline Wide widen(__m128i pixels)
{
    return (Wide){_mm_and_si128(pixels, _mm_set1_epi16(255)), _mm_srli_epi16(pixels, 8)};
}

static inline __m128i narrow(Wide wide)
{
    return _mm_or_si128(wide.red_blue, _mm_slli_epi16(wide.alpha_green, 8));
}

// a * b / 255, rounded.
static inline __m128i multiply(__m128i a, __m128i b)
{
    return _mm_mulhi_epu16(_mm_add_epi16(_mm_mullo_epi16(a, b), _mm_set1_epi16(128)), _mm_set1_epi16(257));
}

static inline Wide tinted(Wide source, Wide tint)
{
    return (Wide){multiply(source.red_blue, tint.red_blue), multiply(source.alpha_green, tint.alpha_green)};
}

// Copies the high half of each 32 bits to its low half.
static inline __m128i spread_high(__m128i value)
{
    return _mm_shufflehi_epi16(_mm_shufflelo_epi16(value, _MM_SHUFFLE(3, 3, 1, 1)), _MM_SHUFFLE(3, 3, 1, 1));
}

static inline __m128i over(__m128i target, __m128i source)
{
    const __m128i kept = _mm_xor_si128(spread_high(_mm_srli_epi16(source, 8)), _mm_set1_epi16(255));
    return _mm_adds_epu8(source, narrow(tinted(widen(target), (Wide){kept, kept})));
}

static inline __m128i load(const Pixel *pixels)
{
    return _mm_loadu_si128((const __m128i *)pixels);
}

static inline __m128i load_two(const Pixel *pixels)
{
    return _mm_loadl_epi64((const __m128i *)pixels);
}

// The one to three pixels at the end of a row.
static inline __m128i load_rest(const Pixel *pixels, int32_t count)
{
    const __m128i last = _mm_cvtsi32_si128((int)pixels[count - 1]);
    return count == 1 ? last : _mm_unpacklo_epi64(load_two(pixels), last);
}

static inline void store_rest(Pixel *pixels, int32_t count, __m128i value)
{
    if (count == 1) {
        pixels[0] = (Pixel)_mm_cvtsi128_si32(value);
        return;
    }
    _mm_storel_epi64((__m128i *)pixels, value);
    if (count == 3) {
        pixels[2] = (Pixel)_mm_cvtsi128_si32(_mm_srli_si128(value, 8));
    }
}

static inline __m128i fetch(const Pixel *source, Wide tint, Shortcut shortcut)
{
    if (shortcut == TINT_ALONE) {
        return narrow(tint);
    }
    return shortcut == UNTINTED ? load(source) : narrow(tinted(widen(load(source)), tint));
}

static inline __m128i blend(__m128i target, __m128i source, bool added)
{
    return added ? _mm_adds_epu8(target, source) : over(target, source);
}

static ALWAYS_INLINE void blend_block(Canvas target, const Pixel *source, int32_t source_pitch, Pixel tint,
                                      Shortcut shortcut)
{
    const Wide wide_tint = widen(_mm_set1_epi32((int)tint));
    const bool added = shortcut == ADDED;
    const int32_t rest = target.width & 3;
    const int32_t whole = target.width - rest;
    for (int32_t y = 0; y < target.height; y++) {
        Pixel *row = target.pixels + (ptrdiff_t)y * target.pitch;
        const Pixel *from = source + (ptrdiff_t)y * source_pitch;
        for (int32_t x = 0; x < whole; x += 4) {
            _mm_storeu_si128((__m128i *)(row + x), blend(load(row + x), fetch(from + x, wide_tint, shortcut), added));
        }
        if (rest > 0) {
            const __m128i last = fetch(from + whole, wide_tint, shortcut);
            store_rest(row + whole, rest, blend(load_rest(row + whole, rest), last, added));
        }
    }
}

void blit_blend_sse2(Canvas target, const Pixel *source, int32_t source_pitch, Pixel tint)
{
    if (tint == COLOUR_WHITE) {
        blend_block(target, source, source_pitch, tint, UNTINTED);
    } else if (tint >> 24 == 0) {
        blend_block(target, source, source_pitch, tint, ADDED);
    } else {
        blend_block(target, source, source_pitch, tint, NO_SHORTCUT);
    }
}

void blit_fill_sse2(Canvas target, Pixel tint)
{
    blend_block(target, target.pixels, 0, tint, TINT_ALONE); // the source is never read
}

// b's share is in 256ths. The sum wraps on the way and comes out right.
static inline __m128i mix_channels(__m128i a, __m128i b, __m128i share)
{
    const __m128i start = _mm_or_si128(_mm_slli_epi16(a, 8), _mm_set1_epi16(128));
    return _mm_srli_epi16(_mm_add_epi16(start, _mm_mullo_epi16(_mm_sub_epi16(b, a), share)), 8);
}

static inline Wide mix(Wide a, Wide b, __m128i share)
{
    return (Wide){mix_channels(a.red_blue, b.red_blue, share), mix_channels(a.alpha_green, b.alpha_green, share)};
}

// Four pixels, and the neighbour to the right of each.
typedef struct WidePairs {
    Wide left, right;
} WidePairs;

static inline WidePairs pairs_at(const Pixel *pixels, const int32_t offsets[4])
{
    const __m128i first = _mm_unpacklo_epi32(load_two(pixels + offsets[0]), load_two(pixels + offsets[1]));
    const __m128i second = _mm_unpacklo_epi32(load_two(pixels + offsets[2]), load_two(pixels + offsets[3]));
    return (WidePairs){widen(_mm_unpacklo_epi64(first, second)), widen(_mm_unpackhi_epi64(first, second))};
}

static inline __m128i share_of(__m128i position)
{
    return _mm_and_si128(spread_high(_mm_slli_epi32(position, 8)), _mm_set1_epi16(255));
}

typedef struct Sampler {
    const Pixel *above, *below;
    __m128i last_u, last_v; // the greatest positions that touch the picture
    __m128i strides;        // 1 and the pitch, 16 bits each
} Sampler;

static inline Wide sample(const Sampler *sampler, __m128i u, __m128i v)
{
    // A position off the picture becomes 0, 0, which is clear.
    const __m128i margins = _mm_or_si128(_mm_sub_epi32(sampler->last_u, u), _mm_sub_epi32(sampler->last_v, v));
    const __m128i outside = _mm_srai_epi32(_mm_or_si128(_mm_or_si128(u, v), margins), 31);
    u = _mm_andnot_si128(outside, u);
    v = _mm_andnot_si128(outside, v);

    const __m128i column_and_row = _mm_or_si128(_mm_srli_epi32(u, 16), _mm_andnot_si128(_mm_set1_epi32(0xFFFF), v));
    int32_t offsets[4];
    _mm_storeu_si128((__m128i *)offsets, _mm_madd_epi16(column_and_row, sampler->strides));
    const WidePairs above = pairs_at(sampler->above, offsets), below = pairs_at(sampler->below, offsets);
    const __m128i down = share_of(v);
    return mix(mix(above.left, below.left, down), mix(above.right, below.right, down), share_of(u));
}

static inline __m128i four_steps(int32_t start, int32_t step)
{
    return _mm_setr_epi32(start, start + step, start + 2 * step, start + 3 * step);
}

void blit_walk_sse2(Pixel *target, int32_t count, const Picture *picture, const Walk *walk, Pixel tint)
{
    const Sampler sampler = {
        .above = picture_border_corner(picture),
        .below = picture_border_corner(picture) + picture->pitch,
        .last_u = _mm_set1_epi32(picture->visible.width << 16 | 0xFFFF),
        .last_v = _mm_set1_epi32(picture->visible.height << 16 | 0xFFFF),
        .strides = _mm_set1_epi32(picture->pitch << 16 | 1),
    };
    const Wide wide_tint = widen(_mm_set1_epi32((int)tint));
    const __m128i step_u = _mm_set1_epi32(4 * walk->step_u);
    const __m128i step_v = _mm_set1_epi32(4 * walk->step_v);
    __m128i u = four_steps(walk->u, walk->step_u);
    __m128i v = four_steps(walk->v, walk->step_v);
    for (; count > 0; count -= 4) {
        const Wide found = sample(&sampler, u, v);
        const __m128i source = narrow(tint == COLOUR_WHITE ? found : tinted(found, wide_tint));
        const __m128i old = count < 4 ? load_rest(target, count) : load(target);
        const __m128i result = blend(old, source, tint >> 24 == 0);
        if (count < 4) {
            store_rest(target, count, result);
            break;
        }
        _mm_storeu_si128((__m128i *)target, result);
        target += 4;
        u = _mm_add_epi32(u, step_u);
        v = _mm_add_epi32(v, step_v);
    }
}

#endif
