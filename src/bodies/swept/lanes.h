/* The solver's data, laid out so that vector instructions can work on eight contacts at once.
 *
 * It is in floats, of which twice as many fit in a register. Only changes of velocity come out of
 * it, so positions, and bodies that touch nothing, keep the precision of doubles. */
#ifndef KADO_LANES_H
#define KADO_LANES_H

#include <stdbool.h>

enum { LANES = 8, NO_BATCH = -1 };

typedef struct swept swept;

typedef struct {
    float x, y, spin;
    float unused; /* the kernel leaves a copy of the spin here, which saves it two shuffles */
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

/* Up to eight contacts, of which no two move the same body. */
typedef struct {
    /* batches.c fills in these. A lane that is not in use has the blank pair and the background. */
    int pair[LANES], body_a[LANES], body_b[LANES];
    int count;       /* of lanes in use */
    int next;        /* the batch to solve after this one, or NO_BATCH */
    int points_each; /* 1 or 2: a batch of balls can leave out the block solver */
    int unused[LANES - 3];
    int a[LANES], b[LANES]; /* slots */
    float target_speed[2][LANES];

    /* kernel.h works out the rest. */
    float inverse_mass_a[LANES], inverse_mass_b[LANES];
    float inverse_inertia_a[LANES], inverse_inertia_b[LANES];
    float normal_x[LANES], normal_y[LANES], friction[LANES];
    lane_row points[2], tangent;
    float k[3][LANES], inverse_k[3][LANES]; /* the points' 2 × 2 matrix: 11, 12 and 22 */
    float gap[2][LANES], time_left[LANES], size[LANES];
    float rolling_arm[LANES], rolling_mass[LANES], rolling_impulse[LANES], rolling_previous[LANES];
} batch;

/* Totals of m·v² + I·ω²: of the velocities, and of what the last round changed them by. */
typedef struct {
    double motion, change;
} energies;

/* The inner loops; kernel.h explains each. Ranges of slots begin and end at even numbers. */
typedef struct {
    void (*start)(const swept *s);
    void (*solve)(const swept *s, float momentum);
    energies (*measure)(const slot_arrays *slots, int first, int end);
    void (*extrapolate)(const slot_arrays *slots, int first, int end, float momentum);
    bool (*separate)(const swept *s);
} lane_functions;

/* Eight lanes to an instruction, by AVX2. False if the processor or the compiler lacks it. */
bool kado_lanes_wide(lane_functions *functions);
/* Four, by SSE2, NEON or WebAssembly; or one, if the compiler has no vectors. */
lane_functions kado_lanes_narrow(void);

#endif
