// The camera: leans after the player, shakes with blows, and rations full-screen flashes.
#pragma once

#include "ionwake/engine/core/random.h"

enum {
    CAMERA_MAX_PAN = 12,   // pixels to either side
    CAMERA_MAX_SHAKE = 8,  // pixels on top of that, on both axes
    CAMERA_FLASH_GAP = 21, // ticks: under three flashes a second
};

// Starts zeroed.
typedef struct Camera {
    float x, y; // where the view's corner is, in pixels
    float pan;
    float unrest; // 0 to 1
    float flash;  // brightness, 0 to 1
    int32_t flash_wait;
} Camera;

// `lean` runs from -1, far left, to 1.
void camera_step(Camera *camera, float lean, Random *random);
// Strengths from 0 to 1. Shakes add up; a flash too soon after another is dropped.
void camera_shake(Camera *camera, float strength);
void camera_flash(Camera *camera, float strength);
