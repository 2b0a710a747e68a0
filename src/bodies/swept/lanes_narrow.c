/* kernel.h for every processor: in the compiler's own vectors of four, or else in plain C. */
#include "lanes.h"

#include <string.h>

#define KERNEL static

#if (defined(__clang__) || (defined(__GNUC__) && __GNUC__ >= 12)) && !defined(KADO_NO_VECTORS)

#define WIDTH 4
#define INLINE static inline __attribute__((always_inline))

typedef float lanes __attribute__((vector_size(16)));
typedef int lane_mask __attribute__((vector_size(16)));

typedef struct {
    lanes x, y, spin;
} lane_velocity;

INLINE lanes all(float value)
{
    return (lanes){value, value, value, value};
}

INLINE lanes if_less(lanes a, lanes b, lanes then, lanes otherwise)
{
    lane_mask is_less = a < b;
    return (lanes)((is_less & (lane_mask)then) | (~is_less & (lane_mask)otherwise));
}

INLINE lanes load_one(const velocity *from)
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

INLINE lane_velocity gather(const velocity v[], const int at[])
{
    lanes p = load_one(v + at[0]), q = load_one(v + at[1]);
    lanes r = load_one(v + at[2]), s = load_one(v + at[3]);
    lanes pq = SHUFFLE(p, q, 0, 4, 1, 5), rs = SHUFFLE(r, s, 0, 4, 1, 5);
    return (lane_velocity){
        SHUFFLE(pq, rs, 0, 1, 4, 5), SHUFFLE(pq, rs, 2, 3, 6, 7),
        SHUFFLE(SHUFFLE(p, q, 2, 6, 3, 7), SHUFFLE(r, s, 2, 6, 3, 7), 0, 1, 4, 5)};
}

INLINE void scatter(velocity v[], const int at[], lane_velocity from)
{
    lanes low = SHUFFLE(from.x, from.y, 0, 4, 1, 5), high = SHUFFLE(from.x, from.y, 2, 6, 3, 7);
    store_one(v + at[0], SHUFFLE(low, from.spin, 0, 1, 4, 4));
    store_one(v + at[1], SHUFFLE(low, from.spin, 2, 3, 5, 5));
    store_one(v + at[2], SHUFFLE(high, from.spin, 0, 1, 6, 6));
    store_one(v + at[3], SHUFFLE(high, from.spin, 2, 3, 7, 7));
}

#else

#define WIDTH 1
#define INLINE static inline

typedef float lanes;

typedef struct {
    lanes x, y, spin;
} lane_velocity;

INLINE lanes all(float value)
{
    return value;
}

INLINE lanes if_less(lanes a, lanes b, lanes then, lanes otherwise)
{
    return a < b ? then : otherwise;
}

INLINE lane_velocity gather(const velocity v[], const int at[])
{
    return (lane_velocity){v[*at].x, v[*at].y, v[*at].spin};
}

INLINE void scatter(velocity v[], const int at[], lane_velocity from)
{
    v[*at] = (velocity){from.x, from.y, from.spin, from.spin};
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
