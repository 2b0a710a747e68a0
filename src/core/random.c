#include <kado/random.h>

uint64_t kado_random_bits(kado_random *random)
{
    random->state += 0x9E3779B97F4A7C15U;
    uint64_t bits = random->state;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31);
}

double kado_random_range(kado_random *random, double low, double high)
{
    double share = (double)(kado_random_bits(random) >> 11) * 0x1p-53; /* a double holds 53 bits */
    return low + (high - low) * share;
}

int kado_random_below(kado_random *random, int count)
{
    return count > 0 ? (int)(kado_random_bits(random) % (uint64_t)count) : 0;
}

kado_vec2 kado_random_direction(kado_random *random)
{
    /* Throw darts at a square until one lands in the circle: sin and cos differ between C
     * libraries. Each has a 79 % chance. */
    for (int dart = 0; dart < 64; dart++) {
        double x = kado_random_range(random, -1, 1);
        double y = kado_random_range(random, -1, 1);
        if (x * x + y * y <= 1)
            return kado_direction((kado_vec2){0, 0}, (kado_vec2){x, y});
    }
    return (kado_vec2){1, 0};
}
