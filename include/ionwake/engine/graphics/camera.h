// The camera: pans a little after the player, shakes at explosions, and limits how often the screen may flash.
#pragma once

#include "ionwake/engine/core/random.h"

enum {
    CAMERA_MAX_PAN = 12,   // pixels to either side
    CAMERA_MAX_SHAKE = 8,  // pixels on top of that, on both axes
    CAMERA_FLASH_GAP = 21, // ticks: under three flashes a second
};

// Starts zeroed.
typedef struct Camera {
    float x, y;         // where the view's corner is, in pixels: the pan plus this tick's shake
    float pan;          // pixels to the right
    float unrest;       // how hard it is shaking, 0 to 1; it dies away by itself
    float flash;        // brightness, 0 to 1
    int32_t flash_wait; // ticks until another flash is allowed
} Camera;

// Call once a tick. `lean` is where to pan to: from -1, far left, to 1, far right.
void camera_step(Camera *camera, float lean, Random *random);
// Strengths from 0 to 1. Shakes add up; a flash too soon after another is dropped.
void camera_shake(Camera *camera, float strength);
void camera_flash(Camera *camera, float strength);
