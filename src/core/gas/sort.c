/* Keeping a gas sorted by cell, which puts neighbours side by side in memory. */
#include "parts.h"

#include <math.h>

/* A disc that has gone past a wall is mirrored in it. */
static inline void keep_between(double *position, double *velocity, double low, double high)
{
    if (*position < low || *position > high) {
        *velocity = *position < low ? fabs(*velocity) : -fabs(*velocity);
        *position = kado_clamp(2 * kado_clamp(*position, low, high) - *position, low, high);
    }
}

void kado_gas_move_and_sort(kado_gas *gas, double dt)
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
    for (int i = 0; i < count; i++) {
        in.spare[in.places[i]] = in.discs[i];
        in.homes[in.places[i]] = in.cells[i];
    }
    gas->current = !gas->current;
    gas->tracer = in.places[gas->tracer];
    gas->sorted_at += dt;
}
