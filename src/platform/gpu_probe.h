// Whether this machine has a real GPU. Mesa can run OpenGL on the processor, far slower than the blitter.
#pragma once

#include <stdbool.h>

// A guess that does not load OpenGL, which would cost tens of milliseconds and of megabytes.
bool gpu_seems_present(void);
// Whether the renderer that has just been made is Mesa's emulation. A virtual machine can have a device and still get
// that.
bool gpu_is_emulated(void);
