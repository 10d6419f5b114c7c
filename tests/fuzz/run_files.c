// Stands in for libFuzzer: runs a target once on each file.
#include "fuzz.h"

#include "support/whole_file.h"

#include <stdlib.h>

int main(int argc, char **argv)
{
    for (int i = 1; i < argc; i++) {
        const ByteWriter file = whole_file(argv[i]);
        if (!file.bytes) {
            (void)fprintf(stderr, "%s: cannot be read, or is empty\n", argv[i]);
            return EXIT_FAILURE;
        }
        LLVMFuzzerTestOneInput(file.bytes, file.size);
        free(file.bytes);
    }
    return EXIT_SUCCESS;
}
