// What every module needs: the fixed-width types, errors that name their cause, and allocation.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) ((int32_t)(sizeof(array) / sizeof((array)[0])))

// The set of numbers from 0 to 63 that holds only `index`. Sets are joined with | and tested with &.
#define BIT(index) ((uint64_t)1 << (index))

// The one compiler extension that we use everywhere: have the compiler check printf formats.
#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(gnu_printf, format_at, first_at)))
#elif defined(__GNUC__)
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define PRINTF_LIKE(format_at, first_at)
#endif

// One line for the player, such as "coast.wake:41:11: no enemy named ...".
typedef struct Error {
    char text[1024];
} Error;

// Always returns false, so that a function can fail with `return error_set(...)`.
bool error_set(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

// Where a job that does not stop at its first fault, such as loading a pack, sends each one that it finds.
typedef struct Reporter {
    void (*report)(void *context, const Error *fault);
    void *context;
} Reporter;

// Zeroed memory, freed with free(). Never null: every size that comes from a file is checked against a limit first, so
// running out of memory is not the file's fault, and ends the program.
void *memory_alloc(size_t count, size_t size);
// As realloc; the added part is not zeroed.
void *memory_resize(void *block, size_t count, size_t size);
// As strdup, but never null.
char *text_copy(const char *text);

static inline int32_t int_min(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t int_max(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static inline int32_t int_clamp(int32_t value, int32_t low, int32_t high)
{
    return int_min(int_max(value, low), high);
}
