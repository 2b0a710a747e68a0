#include <kado/gas.h>

#include "parts.h"
#include <kado/random.h>
#include <math.h>

/* A lattice square is at least this many diameters wide, so that a full row has room to move. */
#define TIGHTEST_LATTICE 1.01

size_t kado_gas_size(int count)
{
    return common_size(count) + kado_gas_exact_size(count);
}

double kado_gas_side(int count, double radius, double fill)
{
    return radius * sqrt(count * KADO_PI / fill);
}

/* Somewhere in one square of the lattice, clear of its edges. */
static particle scatter(kado_gas_setup setup, int square, int columns, kado_random *random)
{
    int row = square / columns, column = square % columns;
    double width = setup.side / columns;
    double x = kado_random_range(random, setup.radius, width - setup.radius);
    double y = kado_random_range(random, setup.radius, width - setup.radius);
    return (particle){{column * width + x, row * width + y},
                      kado_scale(kado_random_direction(random), setup.speed)};
}

void kado_gas_start(kado_gas *gas, kado_gas_setup setup)
{
    int columns = (int)ceil(sqrt(setup.count)), middle = columns / 2 * (columns + 1);
    setup.side = fmax(setup.side, columns * 2 * setup.radius * TIGHTEST_LATTICE);
    *gas = (kado_gas){.setup = setup};

    kado_random random = {setup.seed};
    for (int i = 0; i < setup.count; i++) {
        int square = (int)((int64_t)i * columns * columns / setup.count); /* spreads the spares */
        arrays_of(gas).discs[i] = scatter(setup, square, columns, &random);
        if (square <= middle)
            gas->tracer = i;
    }
    if (setup.method == KADO_GAS_EXACT)
        kado_gas_start_exact(gas);
    else
        kado_gas_start_stepped(gas);
}

void kado_gas_step(kado_gas *gas, double dt)
{
    gas->pair_tests = 0;
    if (!(dt > 0))
        return;
    if (gas->setup.method == KADO_GAS_EXACT)
        kado_gas_step_exact(gas, dt);
    else
        kado_gas_step_stepped(gas, dt);
}

kado_ball kado_gas_disc(const kado_gas *gas, int index)
{
    particle disc = ((const particle *)(gas + 1))[gas->current * gas->setup.count + index];
    kado_vec2 position = kado_add_scaled(disc.position, disc.velocity, gas->time - gas->sorted_at);
    return (kado_ball){position, disc.velocity, gas->setup.radius};
}

double kado_gas_energy(const kado_gas *gas)
{
    double energy = 0;
    for (int i = 0; i < gas->setup.count; i++)
        energy += kado_length_squared(kado_gas_disc(gas, i).velocity) / 2;
    return energy;
}
