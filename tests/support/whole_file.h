// Reads a file with stdio, for tests that are built without the platform layer.
#pragma once

#include "ionwake/engine/core/bytes.h"

#include <stdio.h>

// Empty if the file cannot be read. Free its `bytes`.
static inline ByteWriter whole_file(const char *path)
{
    ByteWriter all = {0};
    FILE *file = fopen(path, "rb");
    if (file) {
        uint8_t block[4096];
        for (size_t size = sizeof block; size == sizeof block;) {
            size = fread(block, 1, sizeof block, file);
            write_bytes(&all, block, size);
        }
        (void)fclose(file);
    }
    return all;
}
