// The blitter's inner loops. blit_plain.c defines what they do, and blit_vector*.h give the same bits several pixels at
// a time, on SSE2, AVX2 or NEON.
//
// Everything but a lamp is blended by one formula, on channels that run from 0 to 1 and saturate:
//
//     source *= tint;  target = source + target * (1 - source alpha)
#pragma once

#include "ionwake/engine/core/cpu.h"
#include "ionwake/engine/graphics/blitter.h"

// How a turned or scaled picture lies under a rectangle of the target. Places on the picture, u across and v down, are
// in 16.16 pixels from the centre of its border's corner. Off the picture there is nothing.
typedef struct Mapping {
    PixelRect rect; // within the target
    int64_t u, v;   // under its top left pixel
    int32_t u_per_x, v_per_x, u_per_y, v_per_y;
} Mapping;

typedef struct BlitKernels {
    const char *name;
    // Blends the picture pixel on pixel, or lights the target with it. Its visible pixel left, top goes on the target's
    // first, and it must reach to the target's last.
    void (*place)(Canvas target, const Picture *picture, int32_t left, int32_t top, Pixel tint);
    // Blends the tint itself.
    void (*fill)(Canvas target, Pixel tint);
    // Blends a bilinear sample over each pixel of the mapping's rectangle. It may write other pixels of the target back
    // unchanged.
    void (*filter)(Canvas target, const Mapping *mapping, const Picture *picture, Pixel tint);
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
