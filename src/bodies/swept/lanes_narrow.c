/* kernel.h for every processor: in the compiler's own vectors of four, or else in plain C. */
#include "swept.h"

#include <string.h>

#define KERNEL static

#if (defined(__clang__) || (defined(__GNUC__) && __GNUC__ >= 12)) && !defined(KADO_NO_VECTORS)

#define WIDTH 4
#define INLINE static inline __attribute__((always_inline))

typedef float lanes __attribute__((vector_size(16)));
typedef int lane_mask __attribute__((vector_size(16)));

typedef struct {
    lanes at[4];
} lane_four;

INLINE lanes all(float value)
{
    return (lanes){value, value, value, value};
}

INLINE lanes if_less(lanes a, lanes b, lanes then, lanes otherwise)
{
    lane_mask is_less = a < b;
    return (lanes)((is_less & (lane_mask)then) | (~is_less & (lane_mask)otherwise));
}

INLINE lanes load_one(const char *from)
{
    lanes four;
    memcpy(&four, from, sizeof four);
    return four;
}

INLINE void store_one(velocity *to, lanes four)
{
    memcpy(to, &four, sizeof four);
}

#define SHUFFLE __builtin_shufflevector

INLINE lane_four gather_four(const char *base, ptrdiff_t pitch, const int at[])
{
    lanes p = load_one(base + at[0] * pitch), q = load_one(base + at[1] * pitch);
    lanes r = load_one(base + at[2] * pitch), s = load_one(base + at[3] * pitch);
    lanes pq_low = SHUFFLE(p, q, 0, 4, 1, 5), rs_low = SHUFFLE(r, s, 0, 4, 1, 5);
    lanes pq_high = SHUFFLE(p, q, 2, 6, 3, 7), rs_high = SHUFFLE(r, s, 2, 6, 3, 7);
    return (lane_four){{SHUFFLE(pq_low, rs_low, 0, 1, 4, 5), SHUFFLE(pq_low, rs_low, 2, 3, 6, 7),
                        SHUFFLE(pq_high, rs_high, 0, 1, 4, 5),
                        SHUFFLE(pq_high, rs_high, 2, 3, 6, 7)}};
}

INLINE void scatter_velocities(velocity v[], const int at[], lanes x, lanes y, lanes spin)
{
    lanes low = SHUFFLE(x, y, 0, 4, 1, 5), high = SHUFFLE(x, y, 2, 6, 3, 7);
    store_one(v + at[0], SHUFFLE(low, spin, 0, 1, 4, 4));
    store_one(v + at[1], SHUFFLE(low, spin, 2, 3, 5, 5));
    store_one(v + at[2], SHUFFLE(high, spin, 0, 1, 6, 6));
    store_one(v + at[3], SHUFFLE(high, spin, 2, 3, 7, 7));
}

#else

#define WIDTH 1
#define INLINE static inline

typedef float lanes;

typedef struct {
    lanes at[4];
} lane_four;

INLINE lanes all(float value)
{
    return value;
}

INLINE lanes if_less(lanes a, lanes b, lanes then, lanes otherwise)
{
    return a < b ? then : otherwise;
}

INLINE lane_four gather_four(const char *base, ptrdiff_t pitch, const int at[])
{
    lane_four four;
    memcpy(&four, base + *at * pitch, sizeof four);
    return four;
}

INLINE void scatter_velocities(velocity v[], const int at[], lanes x, lanes y, lanes spin)
{
    v[*at] = (velocity){x, y, spin, spin};
}

#endif

INLINE lanes least(lanes a, lanes b)
{
    return if_less(a, b, a, b);
}

INLINE lanes most(lanes a, lanes b)
{
    return if_less(b, a, a, b);
}

#include "kernel.h"

lane_functions kado_lanes_narrow(void)
{
    return KERNEL_FUNCTIONS;
}
