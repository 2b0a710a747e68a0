/* A gas: thousands of equal, elastic discs in a square, moved in one of three ways.
 *
 * All pairs  Move every disc by dt, then test every pair. Those that touch and are approaching
 *            bounce. Nothing is pushed apart, so discs overlap a little, but energy is kept.
 * Grid       The same, testing only neighbours in a grid (grid.h). It meets the same contacts in
 *            the same order, so the run is the same to the last bit.
 * Exact      Work out when neighbours in the grid will meet, and queue those events. Take the
 *            earliest, bounce its two discs, and look ahead again for those two alone. Sort the
 *            grid afresh before any disc can have left its neighbours. Discs never overlap, and
 *            the run does not depend on dt.
 *
 * A gas is one block of kado_gas_size bytes: a kado_gas, and after it the discs and the solver's
 * memory. It holds no pointers, so memcpy saves and restores it. Give it zeroed memory, from
 * calloc or as the last member of a larger block: struct { ...; kado_gas gas[]; }. */
#ifndef KADO_GAS_H
#define KADO_GAS_H

#include <kado/grid.h>
#include <kado/motion.h>
#include <stddef.h>
#include <stdint.h>

/* A limit on the work of an exact step: its events and sorts, for each disc. A step that reaches
 * the limit stops short of dt. */
enum { KADO_GAS_MAX_WORK = 10000 };

typedef enum { KADO_GAS_EXACT, KADO_GAS_GRID, KADO_GAS_ALL_PAIRS } kado_gas_method;

typedef struct {
    kado_gas_method method;
    int count; /* 1 to 10 million */
    double radius;
    double side;  /* the square is from (0, 0) to (side, side) */
    double speed; /* of every disc, at the start */
    uint64_t seed;
} kado_gas_setup;

/* Read any member; write only the tracer. */
typedef struct {
    kado_gas_setup setup;
    double time;
    int64_t collisions; /* between discs, since the start */
    int64_t pair_tests; /* in the last step */
    int tracer;         /* one disc's index; a step that reorders the discs updates it */
    int current;        /* which of two arrays holds the discs */
    double sorted_at;   /* the time of the last sort */
    kado_grid grid;
} kado_gas;

/* The bytes in a gas of so many discs, whatever its method. */
size_t kado_gas_size(int count);

/* The side of the square in which the discs cover a share `fill` of the area. */
double kado_gas_side(int count, double radius, double fill);

/* Scatters the discs, none touching, and sends them off in random directions. Each starts in its
 * own square of a lattice; if those would be too small, gas->setup.side is made larger. Up to a
 * fill of 0.7, that happens only with fewer than 500 discs. The tracer starts near the middle. */
void kado_gas_start(kado_gas *gas, kado_gas_setup setup);

/* dt may differ from step to step. */
void kado_gas_step(kado_gas *gas, double dt);

/* Disc 0 to count − 1, as it is now. A step may reorder them. */
kado_ball kado_gas_disc(const kado_gas *gas, int index);

/* The sum of ½v², for discs of unit mass. */
double kado_gas_energy(const kado_gas *gas);

#endif
