/* What the gas's files share: the layout of its block, and the work that all methods do. */
#ifndef KADO_GAS_PARTS_H
#define KADO_GAS_PARTS_H

#include <kado/gas.h>

typedef struct {
    kado_vec2 position; /* at the time gas->sorted_at, had it always had this velocity */
    kado_vec2 velocity;
} particle;

/* The arrays that follow the kado_gas, in order. The exact method's memory comes after them. */
typedef struct {
    particle *discs, *spare;      /* these two swap at every sort */
    int *homes;                   /* the cell that each disc was sorted into */
    int *cells, *places, *starts; /* as kado_grid_sort describes them */
} arrays;

/* At a fill of 0.2, this is enough for cells one diameter wide. */
enum { CELLS_PER_DISC = 4 };

static inline int max_cells(int count)
{
    return CELLS_PER_DISC * count + KADO_GRID_MIN_CELLS;
}

/* The bytes in the kado_gas and its arrays, rounded up to whole doubles. */
static inline size_t common_size(int count)
{
    size_t ints = 3 * (size_t)count + (size_t)max_cells(count) + 1;
    return sizeof(kado_gas) + 2 * (size_t)count * sizeof(particle) +
           (ints + ints % 2) * sizeof(int);
}

static inline arrays arrays_of(kado_gas *gas)
{
    ptrdiff_t n = gas->setup.count;
    particle *both = (particle *)(gas + 1);
    int *ints = (int *)(both + 2 * n);
    return (arrays){both + gas->current * n,
                    both + !gas->current * n,
                    ints,
                    ints + n,
                    ints + 2 * n,
                    ints + 3 * n};
}

/* One disc as seen from another. */
static inline particle relative(particle a, particle b)
{
    return (particle){kado_sub(a.position, b.position), kado_sub(a.velocity, b.velocity)};
}

/* Could the two touch within a time? A quick test that rules out most pairs, since their squared
 * distance never falls faster than it does now. With no time, it is whether they touch. */
static inline bool may_touch(particle seen, double diameter, double time)
{
    kado_vec2 ahead = kado_add_scaled(seen.position, seen.velocity, 2 * time);
    return kado_dot(seen.position, ahead) <= diameter * diameter;
}

/* Equal elastic discs trade the parts of their velocities that lie along the line between them: the
 * one seen loses this, and the other gains it. It is kado_exchange_impulse with no square root. */
static inline kado_vec2 traded_velocity(particle seen)
{
    double along = kado_dot(seen.velocity, seen.position);
    return kado_scale(seen.position, along / kado_length_squared(seen.position));
}

typedef void pair_handler(kado_gas *gas, int a, int b);

/* sort.c: moves every disc in a straight line, within the walls, and sorts them by cell. */
void kado_gas_move_and_sort(kado_gas *gas, double dt);

/* pairs.c: hands over each pair of neighbours that may touch within a time, in order of a and
 * then b, with a < b. */
void kado_gas_find_pairs(kado_gas *gas, double time, pair_handler *handle);

/* stepped.c */
void kado_gas_start_stepped(kado_gas *gas);
void kado_gas_step_stepped(kado_gas *gas, double dt);

/* exact.c */
size_t kado_gas_exact_size(int count);
void kado_gas_start_exact(kado_gas *gas);
void kado_gas_step_exact(kado_gas *gas, double dt);

#endif
