// The 3D model: how loud a source is in each ear, and how its pitch shifts. See docs/platform-sound.md.
#pragma once

#include "ionwake/platform/dx/dsound.h"

typedef struct Cone {
    DX_DWORD inside, outside; // full widths in degrees
} Cone;

typedef struct SoundSource {
    DX_D3DVECTOR position, velocity, cone_axis;
    Cone cone;
    DX_LONG outside_volume; // 1/100 dB
    float min_distance, max_distance;
    DX_DWORD mode; // a DS3DMODE_
} SoundSource;

typedef struct Orientation {
    DX_D3DVECTOR front, top;
} Orientation;

typedef struct Listener {
    DX_D3DVECTOR position, velocity;
    Orientation orientation;
    float rolloff_factor, doppler_factor, distance_factor;
} Listener;

typedef struct Heard {
    float left, right; // gains
    double pitch;      // a ratio of frequencies
} Heard;

extern const SoundSource spatial_default_source;
extern const Listener spatial_default_listener;

// Whether the two vectors span a plane, and so say where the right ear is.
bool spatial_orientation_is_valid(const Orientation *orientation);
Heard spatial_hear(const Listener *listener, const SoundSource *source);
