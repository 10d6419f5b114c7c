// cmocka, with the headers that it needs before it.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif
#include <cmocka.h>
#ifdef __cplusplus
}
#endif

// Defines a test that has no use for cmocka's state.
#define TEST(name)                                                                                                     \
    static void name##_body(void);                                                                                     \
    static void name(void **state)                                                                                     \
    {                                                                                                                  \
        (void)state;                                                                                                   \
        name##_body();                                                                                                 \
    }                                                                                                                  \
    static void name##_body(void)

// cmocka 2 warns of this name, and cmocka 1 has no other.
#ifdef assert_int_in_range
#undef assert_in_range
#define assert_in_range assert_int_in_range
#endif

// cmocka's own range check is unsigned.
#define assert_between(value, low, high) assert_in_range((int64_t)(value) - (low), 0, (int64_t)(high) - (low))
#define assert_near(value, expected, tolerance)                                                                        \
    assert_between(value, (int64_t)(expected) - (tolerance), (int64_t)(expected) + (tolerance))

#define assert_contains(text, part)                                                                                    \
    do {                                                                                                               \
        if (!strstr(text, part)) {                                                                                     \
            fail_msg("\"%s\" is not in \"%s\"", part, text);                                                           \
        }                                                                                                              \
    } while (0)
