#include "ionwake/engine/graphics/camera.h"

#include <math.h>

void camera_step(Camera *camera, float lean, Random *random)
{
    camera->pan += (fmaxf(-1, fminf(lean, 1)) * CAMERA_MAX_PAN - camera->pan) * 0.12f;
    const float shake = camera->unrest * camera->unrest * CAMERA_MAX_SHAKE; // squared, so that small blows stay small
    camera->x = camera->pan + random_float(random, -shake, shake);
    camera->y = random_float(random, -shake, shake);
    camera->unrest = fmaxf(0, camera->unrest - 0.025f);
    camera->flash = fmaxf(0, camera->flash - 0.04f);
    camera->flash_wait = int_max(0, camera->flash_wait - 1);
}

void camera_shake(Camera *camera, float strength)
{
    camera->unrest = fminf(1, hypotf(camera->unrest, strength));
}

void camera_flash(Camera *camera, float strength)
{
    if (camera->flash_wait == 0) {
        camera->flash = fmaxf(camera->flash, fminf(strength, 1));
        camera->flash_wait = CAMERA_FLASH_GAP;
    }
}
