/* The stepped gas: move, sort by cell, and bounce the pairs that touch.
 *
 * Sorting puts neighbours side by side in memory. The all-pairs method has no need of it, but
 * sorts too, so that both methods take the contacts in the same order. */
#include "gas_solvers.h"

/* At a fill of 0.2, this makes cells one diameter wide. */
enum { CELLS_PER_DISC = 4 };

/* Pairs are tested in batches of about this many, which fit in the nearest cache. */
enum { BATCH = 512, SHORT_RUN = 4 };

typedef struct {
    particle *discs, *spare;
    int *cells, *places, *starts; /* as kado_grid_sort describes them */
} arrays;

typedef struct {
    int count;
    int a[BATCH + SHORT_RUN], b[BATCH + SHORT_RUN];
} batch;

static int max_cells(int count)
{
    return CELLS_PER_DISC * count + KADO_GRID_MIN_CELLS;
}

static arrays arrays_of(kado_gas *gas)
{
    ptrdiff_t count = gas->setup.count;
    particle *both = (particle *)(gas + 1);
    int *cells = (int *)(both + 2 * count);
    return (arrays){both + gas->current * count, both + !gas->current * count, cells, cells + count,
                    cells + 2 * count};
}

size_t kado_gas_stepped_size(int count)
{
    return (size_t)count * 2 * (sizeof(particle) + sizeof(int)) +
           (size_t)(max_cells(count) + 1) * sizeof(int);
}

void kado_gas_stepped_begin(kado_gas *gas)
{
    gas->grid = grid_of_centers(gas->setup, max_cells(gas->setup.count));
}

void kado_gas_stepped_add(kado_gas *gas, int index, particle disc)
{
    arrays_of(gas).discs[index] = disc;
}

particle kado_gas_stepped_disc(const kado_gas *gas, int index)
{
    return ((const particle *)(gas + 1))[gas->current * gas->setup.count + index];
}

/* A disc that has gone past a wall is mirrored in it. */
static inline void keep_between(double *position, double *velocity, double low, double high)
{
    if (*position < low || *position > high) {
        double wall = kado_clamp(*position, low, high);
        *position = kado_clamp(2 * wall - *position, low, high);
        *velocity = -*velocity;
    }
}

static void move_and_sort(kado_gas *gas, double dt)
{
    arrays in = arrays_of(gas);
    kado_grid grid = gas->grid;
    int count = gas->setup.count;
    double low = gas->setup.radius, high = gas->setup.side - low;
    for (int i = 0; i < count; i++) {
        particle *disc = &in.discs[i];
        disc->position = kado_add_scaled(disc->position, disc->velocity, dt);
        keep_between(&disc->position.x, &disc->velocity.x, low, high);
        keep_between(&disc->position.y, &disc->velocity.y, low, high);
        in.cells[i] = kado_grid_cell(&grid, disc->position);
    }
    kado_grid_sort(&grid, in.cells, count, in.places, in.starts);
    for (int i = 0; i < count; i++)
        in.spare[in.places[i]] = in.discs[i];
    gas->current = !gas->current;
    gas->tracer = in.places[gas->tracer];
}

static inline bool touching(const particle *a, const particle *b, double diameter)
{
    return kado_length_squared(kado_sub(a->position, b->position)) <= diameter * diameter;
}

static void collide_all_pairs(kado_gas *gas)
{
    particle *discs = arrays_of(gas).discs;
    int count = gas->setup.count;
    double diameter = 2 * gas->setup.radius;
    for (int a = 0; a < count; a++)
        for (int b = a + 1; b < count; b++)
            if (touching(&discs[a], &discs[b], diameter))
                gas->collisions += trade_velocities(&discs[a], &discs[b]);
    gas->pair_tests = (int64_t)count * (count - 1) / 2;
}

static void collide_batch(kado_gas *gas, batch *pairs)
{
    particle *discs = arrays_of(gas).discs;
    double diameter = 2 * gas->setup.radius;
    int contacts = 0;
    for (int i = 0; i < pairs->count; i++) {
        int a = pairs->a[i], b = pairs->b[i];
        pairs->a[contacts] = a;
        pairs->b[contacts] = b;
        contacts += touching(&discs[a], &discs[b], diameter);
    }
    for (int i = 0; i < contacts; i++)
        gas->collisions += trade_velocities(&discs[pairs->a[i]], &discs[pairs->b[i]]);
    gas->pair_tests += pairs->count;
    pairs->count = 0;
}

static inline void pair_with_run(kado_gas *gas, batch *pairs, int a, int from, int to)
{
    do {
        int count = pairs->count;
        for (int i = 0; i < SHORT_RUN; i++) {
            pairs->a[count + i] = a;
            pairs->b[count + i] = from + i;
        }
        pairs->count = count + (to - from < SHORT_RUN ? to - from : SHORT_RUN);
        if (pairs->count >= BATCH)
            collide_batch(gas, pairs);
        from += SHORT_RUN;
    } while (from < to);
}

static void collide_neighbors(kado_gas *gas)
{
    arrays in = arrays_of(gas);
    kado_grid grid = gas->grid;
    batch pairs = {0};
    for (int a = 0; a < gas->setup.count; a++) {
        int cell = kado_grid_cell(&grid, in.discs[a].position), below = cell + grid.stride;
        pair_with_run(gas, &pairs, a, a + 1, in.starts[cell + 2]);
        pair_with_run(gas, &pairs, a, in.starts[below - 1], in.starts[below + 2]);
    }
    collide_batch(gas, &pairs);
}

void kado_gas_stepped_step(kado_gas *gas, double dt)
{
    move_and_sort(gas, dt);
    if (gas->setup.method == KADO_GAS_GRID)
        collide_neighbors(gas);
    else
        collide_all_pairs(gas);
    gas->time += dt;
}
