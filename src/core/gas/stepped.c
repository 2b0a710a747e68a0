/* The stepped gas: move, then bounce the pairs that touch.
 *
 * The all-pairs method has no need to sort, but does, so that both methods take the contacts in
 * the same order. */
#include "parts.h"

static void bounce(kado_gas *gas, int a, int b)
{
    particle *discs = arrays_of(gas).discs, seen = relative(discs[a], discs[b]);
    if (kado_dot(seen.position, seen.velocity) >= 0)
        return; /* already parting ja: すでに互いに遠ざかっている */
    kado_vec2 traded = traded_velocity(seen);
    discs[a].velocity = kado_sub(discs[a].velocity, traded);
    discs[b].velocity = kado_add(discs[b].velocity, traded);
    gas->collisions++;
}

static void test_all_pairs(kado_gas *gas)
{
    const particle *discs = arrays_of(gas).discs;
    int count = gas->setup.count;
    double diameter = 2 * gas->setup.radius;
    for (int a = 0; a < count; a++)
        for (int b = a + 1; b < count; b++)
            if (kado_length_squared(relative(discs[a], discs[b]).position) <= diameter * diameter)
                bounce(gas, a, b);
    gas->pair_tests = (int64_t)count * (count - 1) / 2;
}

void kado_gas_start_stepped(kado_gas *gas)
{
    kado_gas_setup setup = gas->setup;
    gas->grid =
        kado_grid_over((kado_vec2){0, 0}, setup.side, 2 * setup.radius, max_cells(setup.count));
}

void kado_gas_step_stepped(kado_gas *gas, double dt)
{
    kado_gas_move_and_sort(gas, dt);
    if (gas->setup.method == KADO_GAS_GRID)
        kado_gas_find_pairs(gas, 0, bounce);
    else
        test_all_pairs(gas);
    gas->time += dt;
}
