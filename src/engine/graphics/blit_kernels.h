// The blitter's inner loops, in plain C, SSE2 and AVX2. All three give the same bits.
//
// All of them blend by one formula, on channels that run from 0 to 1 and saturate:
//
//     source *= tint;  target = source + target * (1 - source alpha)
#pragma once

#include "ionwake/engine/core/cpu.h"
#include "ionwake/engine/graphics/blitter.h"

#if defined(__SSE2__) || defined(_M_X64) || (defined(_M_IX86_FP) && _M_IX86_FP >= 2)
#define BLIT_HAS_SSE2 1
#else
#define BLIT_HAS_SSE2 0
#endif

// A straight walk across a picture, in 16.16 pixels from the centre of its border's corner. It may stray off the
// picture, where it finds nothing.
typedef struct Walk {
    int32_t u, v, step_u, step_v;
} Walk;

// Blends a source of the target's size over it. May read three pixels past the end of each row of the source.
void blit_blend_plain(Canvas target, const Pixel *source, int32_t source_pitch, Pixel tint);
// Blends the tint itself.
void blit_fill_plain(Canvas target, Pixel tint);
// Blends a bilinear sample from each step of the walk over each of `count` pixels.
void blit_walk_plain(Pixel *target, int32_t count, const Picture *picture, const Walk *walk, Pixel tint);
// Brightens `count` pixels by a row of a lamp; see picture_add_lamp.
void blit_light_plain(Pixel *target, const Pixel *lamp, int32_t count, Pixel tint);
#define blit_light IF_AVX2(blit_light_avx2, blit_light_plain)

// What the tint lets the formula leave out. Always passed as a constant, so each one compiles to a loop of its own.
typedef enum Shortcut { UNTINTED, ADDED, TINT_ALONE, NO_SHORTCUT } Shortcut;

#if CPU_BUILDS_AVX2
void blit_blend_avx2(Canvas target, const Pixel *source, int32_t source_pitch, Pixel tint);
void blit_fill_avx2(Canvas target, Pixel tint);
void blit_walk_avx2(Pixel *target, int32_t count, const Picture *picture, const Walk *walk, Pixel tint);
void blit_light_avx2(Pixel *target, const Pixel *lamp, int32_t count, Pixel tint);
#endif

#if BLIT_HAS_SSE2
void blit_blend_sse2(Canvas target, const Pixel *source, int32_t source_pitch, Pixel tint);
void blit_fill_sse2(Canvas target, Pixel tint);
void blit_walk_sse2(Pixel *target, int32_t count, const Picture *picture, const Walk *walk, Pixel tint);
#define blit_blend IF_AVX2(blit_blend_avx2, blit_blend_sse2)
#define blit_fill IF_AVX2(blit_fill_avx2, blit_fill_sse2)
#define blit_walk IF_AVX2(blit_walk_avx2, blit_walk_sse2)
#else
#define blit_blend blit_blend_plain
#define blit_fill blit_fill_plain
#define blit_walk blit_walk_plain
#endif
