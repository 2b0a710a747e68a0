/* kernel.h with AVX2. Only these functions use it, so the program still runs without. */
#include "swept.h"

/* On Windows, GCC does not align the stack for these registers. */
#if defined(__x86_64__) && defined(__GNUC__) && !defined(_WIN32)

#include <immintrin.h>

#define WIDTH 8
#define KERNEL static __attribute__((target("avx2")))
#define INLINE KERNEL inline __attribute__((always_inline))

typedef __m256 lanes;

typedef struct {
    lanes at[4];
} lane_four;

INLINE lanes all(float value)
{
    return _mm256_set1_ps(value);
}

INLINE lanes least(lanes a, lanes b)
{
    return _mm256_min_ps(a, b);
}

INLINE lanes most(lanes a, lanes b)
{
    return _mm256_max_ps(a, b);
}

INLINE lanes if_less(lanes a, lanes b, lanes then, lanes otherwise)
{
    return _mm256_blendv_ps(otherwise, then, _mm256_cmp_ps(a, b, _CMP_LT_OQ));
}

INLINE lanes load_two(const char *low, const char *high)
{
    return _mm256_insertf128_ps(_mm256_castps128_ps256(_mm_loadu_ps((const float *)low)),
                                _mm_loadu_ps((const float *)high), 1);
}

INLINE void store_two(velocity *low, velocity *high, lanes both)
{
    _mm_storeu_ps(&low->x, _mm256_castps256_ps128(both));
    _mm_storeu_ps(&high->x, _mm256_extractf128_ps(both, 1));
}

INLINE lane_four gather_four(const char *base, ptrdiff_t pitch, const int at[])
{
    lanes p = load_two(base + at[0] * pitch, base + at[4] * pitch);
    lanes q = load_two(base + at[1] * pitch, base + at[5] * pitch);
    lanes r = load_two(base + at[2] * pitch, base + at[6] * pitch);
    lanes s = load_two(base + at[3] * pitch, base + at[7] * pitch);
    lanes pq_low = _mm256_unpacklo_ps(p, q), rs_low = _mm256_unpacklo_ps(r, s);
    lanes pq_high = _mm256_unpackhi_ps(p, q), rs_high = _mm256_unpackhi_ps(r, s);
    return (lane_four){
        {_mm256_shuffle_ps(pq_low, rs_low, 0x44), _mm256_shuffle_ps(pq_low, rs_low, 0xEE),
         _mm256_shuffle_ps(pq_high, rs_high, 0x44), _mm256_shuffle_ps(pq_high, rs_high, 0xEE)}};
}

INLINE void scatter_velocities(velocity v[], const int at[], lanes x, lanes y, lanes spin)
{
    lanes low = _mm256_unpacklo_ps(x, y), high = _mm256_unpackhi_ps(x, y);
    store_two(v + at[0], v + at[4], _mm256_shuffle_ps(low, spin, 0x04));
    store_two(v + at[1], v + at[5], _mm256_shuffle_ps(low, spin, 0x5E));
    store_two(v + at[2], v + at[6], _mm256_shuffle_ps(high, spin, 0xA4));
    store_two(v + at[3], v + at[7], _mm256_shuffle_ps(high, spin, 0xFE));
}

#include "kernel.h"

bool kado_lanes_wide(lane_functions *functions)
{
    if (!__builtin_cpu_supports("avx2"))
        return false;
    *functions = KERNEL_FUNCTIONS;
    return true;
}

#else

bool kado_lanes_wide(lane_functions *functions)
{
    (void)functions;
    return false;
}

#endif
