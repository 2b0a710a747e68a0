/* What every test file needs: cmocka, and asserts for doubles, which it lacks. */
#ifndef TESTS_CHECK_H
#define TESTS_CHECK_H

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <kado/kado.h>

#define TEST(name) static void name(void **unused __attribute__((unused)))

#define assert_near(actual, expected, tolerance)                                                   \
    check_near(actual, expected, tolerance, #actual, __FILE__, __LINE__)

/* cmocka 2 deprecates its own, and cmocka 1 lacks what replaces it. */
#undef assert_in_range
#define assert_in_range(actual, least, most)                                                       \
    assert_near((double)(actual), ((double)(least) + (double)(most)) / 2,                          \
                ((double)(most) - (double)(least)) / 2)

#define assert_vec2(actual, expected_x, expected_y, tolerance)                                     \
    (assert_near((actual).x, expected_x, tolerance), assert_near((actual).y, expected_y, tolerance))

static inline void check_near(double actual, double expected, double tolerance, const char *what,
                              const char *file, int line)
{
    if (!(fabs(actual - expected) <= tolerance)) {
        print_error("%s is %.17g, not %.17g within %g\n", what, actual, expected, tolerance);
        _fail(file, line);
    }
}

static inline kado_vec2 random_point(kado_random *random, double low, double high)
{
    double x = kado_random_range(random, low, high);
    return (kado_vec2){x, kado_random_range(random, low, high)};
}

#endif
