/* As much of cmocka as the SDL-free tests use, since Debian has no Windows build of it. The first
 * failure ends the program. */
#ifndef TESTS_WINDOWS_CMOCKA_H
#define TESTS_WINDOWS_CMOCKA_H

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct CMUnitTest {
    const char *name;
    void (*run)(void **state);
};

static inline void _fail(const char *file, int line)
{
    fprintf(stderr, "%s:%d: failed\n", file, line);
    exit(EXIT_FAILURE);
}

static inline int run_each(const struct CMUnitTest tests[], size_t count)
{
    for (size_t i = 0; i < count; i++) {
        fprintf(stderr, "%s\n", tests[i].name);
        tests[i].run(NULL);
    }
    return EXIT_SUCCESS;
}

static inline int is_in_range(uintmax_t value, uintmax_t low, uintmax_t high)
{
    return value >= low && value <= high;
}

// clang-format off
#define cmocka_unit_test(test) {#test, test}
#define cmocka_run_group_tests(tests, setup, teardown) run_each(tests, sizeof(tests) / sizeof(*(tests)))
#define test_malloc malloc
#define test_calloc calloc
#define test_free free
#define print_error(...) fprintf(stderr, __VA_ARGS__)
#define assert_true(condition) ((condition) ? (void)0 : _fail(__FILE__, __LINE__))
#define assert_false(condition) assert_true(!(condition))
#define assert_int_equal(a, b) assert_true((uintmax_t)(a) == (uintmax_t)(b))
#define assert_in_range(value, low, high) assert_true(is_in_range(value, low, high))
#define assert_string_equal(a, b) assert_true(strcmp(a, b) == 0)
#define assert_memory_equal(a, b, size) assert_true(memcmp(a, b, size) == 0)
// clang-format on

#endif
