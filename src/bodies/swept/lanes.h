/* The solver's data, laid out so that vector instructions can work on eight contacts at once.
 *
 * It is in floats, of which twice as many fit in a register. Only changes of velocity come out of
 * it, so positions, and bodies that touch nothing, keep the precision of doubles. */
#ifndef KADO_LANES_H
#define KADO_LANES_H

#include <stdbool.h>

enum { LANES = 8 };

typedef struct {
    float x, y, spin, unused;
} velocity;

/* Each has one element for each slot. */
typedef struct {
    velocity *now;
    velocity *started;  /* as this round began */
    velocity *previous; /* as the round before it ended */
    velocity *inertia;  /* the mass, the mass again, and the moment of inertia */
    velocity *nudges;   /* moves that remove overlap: distances and an angle, not speeds */
} slot_arrays;

/* constraint_row of parts.h, for each lane. */
typedef struct {
    float arm_a[LANES], arm_b[LANES], effective_mass[LANES];
    float impulse[LANES], previous[LANES]; /* after this round, and the one before */
} lane_row;

/* Up to eight contacts, of which no two move the same body. A lane that is not in use is zero. */
typedef struct {
    int a[LANES], b[LANES]; /* slots */
    float inverse_mass_a[LANES], inverse_mass_b[LANES];
    float inverse_inertia_a[LANES], inverse_inertia_b[LANES];
    float normal_x[LANES], normal_y[LANES], friction[LANES];
    lane_row points[2], tangent;
    float target_speed[2][LANES];
    float k[3][LANES], inverse_k[3][LANES]; /* the points' 2 × 2 matrix: 11, 12 and 22 */
    int count, rolling_count;               /* of lanes in use, and of those that resist rolling */
    int unused[LANES - 2];

    float rolling_arm[LANES], rolling_mass[LANES], rolling_impulse[LANES], rolling_previous[LANES];
    float has_two_points[LANES]; /* 1 or 0 */
    float gap[2][LANES], time_left[LANES], size[LANES];
    int pair[LANES];
} batch;

/* Totals of m·v² + I·ω²: of the velocities, and of what the last round changed them by. */
typedef struct {
    double motion, change;
} energies;

/* The inner loops; kernel.h explains each. Ranges of slots begin and end at even numbers. */
typedef struct {
    void (*start)(batch batches[], int count, velocity now[]);
    void (*solve)(batch batches[], int count, velocity now[], float momentum);
    energies (*measure)(const slot_arrays *slots, int first, int end);
    void (*extrapolate)(const slot_arrays *slots, int first, int end, float momentum);
    bool (*separate)(const batch batches[], int count, const slot_arrays *slots);
} lane_functions;

/* Eight lanes to an instruction, by AVX2. False if the processor or the compiler lacks it. */
bool kado_lanes_wide(lane_functions *functions);
/* Four, by SSE2, NEON or WebAssembly; or one, if the compiler has no vectors. */
lane_functions kado_lanes_narrow(void);

#endif
