/* What gas.c asks of its two solvers. Each lays out its own arrays after the kado_gas. */
#ifndef KADO_GAS_SOLVERS_H
#define KADO_GAS_SOLVERS_H

#include <kado/gas.h>

typedef struct {
    kado_vec2 position, velocity;
} particle;

size_t kado_gas_stepped_size(int count);
void kado_gas_stepped_begin(kado_gas *gas);
void kado_gas_stepped_add(kado_gas *gas, int index, particle disc);
void kado_gas_stepped_step(kado_gas *gas, double dt);
particle kado_gas_stepped_disc(const kado_gas *gas, int index);

size_t kado_gas_exact_size(int count);
void kado_gas_exact_begin(kado_gas *gas);
void kado_gas_exact_add(kado_gas *gas, int index, particle disc);
void kado_gas_exact_step(kado_gas *gas, double dt);
particle kado_gas_exact_disc(const kado_gas *gas, int index);

/* A grid over the places where a centre can be, so its outer edges are where discs meet walls. */
static inline kado_grid grid_of_centers(kado_gas_setup setup, int max_cells)
{
    double diameter = 2 * setup.radius;
    return kado_grid_over((kado_vec2){setup.radius, setup.radius}, setup.side - diameter, diameter,
                          max_cells);
}

/* Equal elastic discs trade the parts of their velocities that lie along the line between them.
 * This is kado_exchange_impulse less the square root for a unit normal. Returns whether they were
 * approaching. */
static inline bool trade_velocities(particle *a, particle *b)
{
    kado_vec2 offset = kado_sub(a->position, b->position);
    double along = kado_dot(kado_sub(a->velocity, b->velocity), offset);
    if (!(along < 0))
        return false;
    kado_vec2 change = kado_scale(offset, along / kado_length_squared(offset));
    a->velocity = kado_sub(a->velocity, change);
    b->velocity = kado_add(b->velocity, change);
    return true;
}

#endif
