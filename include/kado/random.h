/* Seeded random numbers (the SplitMix64 algorithm), the same on every machine.
 *
 * Never call these twice in one expression: C does not say which call comes first. */
#ifndef KADO_RANDOM_H
#define KADO_RANDOM_H

#include <kado/vec2.h>
#include <stdint.h>

/* Any value is a good seed: kado_random random = {42}; */
typedef struct {
    uint64_t state;
} kado_random;

uint64_t kado_random_bits(kado_random *random);

/* Evenly spread from low to high. */
double kado_random_range(kado_random *random, double low, double high);

/* One of 0 to count − 1. */
int kado_random_below(kado_random *random, int count);

/* A unit vector, evenly spread over the circle. */
kado_vec2 kado_random_direction(kado_random *random);

#endif
