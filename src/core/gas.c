#include <kado/gas.h>

#include "gas_solvers.h"
#include <kado/random.h>
#include <math.h>

/* A lattice square is at least this many diameters wide, so that a full row has room to move. */
#define TIGHTEST_LATTICE 1.01

static bool is_exact(const kado_gas *gas)
{
    return gas->setup.method == KADO_GAS_EXACT;
}

size_t kado_gas_size(int count)
{
    size_t exact = kado_gas_exact_size(count), stepped = kado_gas_stepped_size(count);
    return sizeof(kado_gas) + (exact > stepped ? exact : stepped);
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
    (is_exact(gas) ? kado_gas_exact_begin : kado_gas_stepped_begin)(gas);

    kado_random random = {setup.seed};
    for (int i = 0; i < setup.count; i++) {
        int square = (int)((int64_t)i * columns * columns / setup.count); /* spreads the spares */
        particle disc = scatter(setup, square, columns, &random);
        (is_exact(gas) ? kado_gas_exact_add : kado_gas_stepped_add)(gas, i, disc);
        if (square <= middle)
            gas->tracer = i;
    }
    gas->pair_tests = 0;
}

void kado_gas_step(kado_gas *gas, double dt)
{
    gas->pair_tests = 0;
    if (dt > 0)
        (is_exact(gas) ? kado_gas_exact_step : kado_gas_stepped_step)(gas, dt);
}

kado_ball kado_gas_disc(const kado_gas *gas, int index)
{
    particle disc = (is_exact(gas) ? kado_gas_exact_disc : kado_gas_stepped_disc)(gas, index);
    return (kado_ball){disc.position, disc.velocity, gas->setup.radius};
}

double kado_gas_energy(const kado_gas *gas)
{
    double energy = 0;
    for (int i = 0; i < gas->setup.count; i++)
        energy += kado_length_squared(kado_gas_disc(gas, i).velocity) / 2;
    return energy;
}
