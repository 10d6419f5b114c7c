#include "ionwake/engine/core/base.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool error_set(Error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(error->text, sizeof error->text, format, arguments);
    va_end(arguments);
    return false;
}

static void *or_die(void *block)
{
    if (!block) {
        (void)fputs("ionwake: out of memory\n", stderr);
        abort();
    }
    return block;
}

// Both ask for at least a byte, so that null always means failure.

void *memory_alloc(size_t count, size_t size)
{
    return or_die(calloc(count ? count : 1, size));
}

void *memory_resize(void *block, size_t count, size_t size)
{
    return or_die(count > SIZE_MAX / size ? NULL : realloc(block, count ? count * size : 1));
}

char *text_copy(const char *text)
{
    const size_t size = strlen(text) + 1;
    return memcpy(memory_alloc(size, 1), text, size);
}
