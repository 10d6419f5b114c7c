// The blitter's inner loops. blit_plain.c defines what they do, and blit_vector.h gives the same bits several pixels at
// a time, on SSE2, AVX2 or NEON.
//
// All but `light` blend by one formula, on channels that run from 0 to 1 and saturate:
//
//     source *= tint;  target = source + target * (1 - source alpha)
#pragma once

#include "ionwake/engine/core/cpu.h"
#include "ionwake/engine/graphics/blitter.h"

// How a turned or scaled picture lies under a rectangle of the target. Places on the picture, u across and v down, are
// in 16.16 pixels from the centre of its border's corner. Off the picture there is nothing.
typedef struct Placing {
    PixelRect rect; // within the target
    int64_t u, v;   // under its top left pixel
    int32_t u_per_x, v_per_x, u_per_y, v_per_y;
} Placing;

// The source has the size of the target, and `pitch` pixels from row to row.
typedef void BlitRows(Canvas target, const Pixel *source, int32_t pitch, Pixel tint);

typedef struct BlitKernels {
    const char *name;
    BlitRows *blend;
    BlitRows *cover; // as `blend`, for a source and a tint that are both opaque
    BlitRows *light; // the source is a lamp; see picture_add_lamp
    // Blends the tint itself.
    void (*fill)(Canvas target, Pixel tint);
    // Blends a bilinear sample over each pixel of the placing's rectangle. It may write other pixels of the target back
    // unchanged.
    void (*filter)(Canvas target, const Placing *placing, const Picture *picture, Pixel tint);
} BlitKernels;

extern const BlitKernels BLIT_PLAIN;
#if CPU_BUILDS_SSE2
extern const BlitKernels BLIT_SSE2;
#endif
#if CPU_BUILDS_AVX2
extern const BlitKernels BLIT_AVX2;
#endif
#if CPU_BUILDS_NEON
extern const BlitKernels BLIT_NEON;
#endif

// The quickest that this processor can run.
static inline const BlitKernels *blit_kernels(void)
{
#if CPU_BUILDS_NEON
    return &BLIT_NEON;
#elif CPU_BUILDS_SSE2
    return IF_AVX2(&BLIT_AVX2, &BLIT_SSE2);
#else
    return &BLIT_PLAIN;
#endif
}

// Channels are multiplied by factors in 32768ths, and rounded, because that is one instruction on most processors.
// This is the factor for so many 255ths.
static inline uint32_t blit_factor(uint32_t channel)
{
    return channel * 257 >> 1;
}

// A source whose channels are all below this has no effect in this tint.
static inline uint32_t blit_faintest_seen(Pixel tint)
{
    const int32_t strongest =
        int_max(int_max(tint & 255, tint >> 8 & 255), int_max(tint >> 16 & 255, (int32_t)(tint >> 24)));
    return (uint32_t)(127 / int_max(strongest, 1) + 1);
}
