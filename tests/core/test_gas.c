#include "scenes.h"

#include <string.h>

#define RADIUS 2.0
#define SPEED 60.0

static const kado_gas_method METHODS[] = {KADO_GAS_EXACT, KADO_GAS_GRID, KADO_GAS_ALL_PAIRS};

/* cmocka's allocator reports a write past the end of the block. */
static kado_gas *new_gas(kado_gas_method method, int count, double fill)
{
    kado_gas *gas = test_calloc(1, kado_gas_size(count));
    double side = kado_gas_side(count, RADIUS, fill);
    kado_gas_start(gas, (kado_gas_setup){method, count, RADIUS, side, SPEED, .seed = 1});
    return gas;
}

static void run(kado_gas *gas, double dt, int steps)
{
    for (int i = 0; i < steps; i++)
        kado_gas_step(gas, dt);
}

/* From 0.1 ms to 1 s. */
static double random_dt(kado_random *random)
{
    return pow(10, kado_random_range(random, -4, 0));
}

static void check_inside(const kado_gas *gas)
{
    kado_aabb square = {{0, 0}, {gas->setup.side, gas->setup.side}};
    for (int i = 0; i < gas->setup.count; i++)
        assert_true(gap_to_walls(kado_gas_disc(gas, i), square) > -TINY);
}

static void check_no_overlaps(const kado_gas *gas)
{
    double closest = INFINITY;
    for (int a = 0; a < gas->setup.count; a++) {
        kado_vec2 position = kado_gas_disc(gas, a).position;
        for (int b = 0; b < a; b++)
            closest = fmin(closest, kado_distance(position, kado_gas_disc(gas, b).position));
    }
    assert_true(closest > 2 * RADIUS - TINY);
}

static void check_same_discs(const kado_gas *a, const kado_gas *b)
{
    assert_int_equal(a->collisions, b->collisions);
    for (int i = 0; i < a->setup.count; i++) {
        kado_ball of_a = kado_gas_disc(a, i), of_b = kado_gas_disc(b, i);
        assert_memory_equal(&of_a, &of_b, sizeof of_a);
    }
}

TEST(a_gas_starts_apart_inside_and_at_one_speed)
{
    for (int count = 1; count < 700; count += 1 + count / 8) {
        kado_gas *gas = new_gas(METHODS[count % 3], count, 0.7);
        check_inside(gas);
        check_no_overlaps(gas);
        for (int i = 0; i < count; i++)
            assert_near(kado_length(kado_gas_disc(gas, i).velocity), SPEED, TINY);
        if (count >= 500)
            assert_near(count * KADO_PI * RADIUS * RADIUS / pow(gas->setup.side, 2), 0.7, 1e-12);
        test_free(gas);
    }
}

TEST(a_gas_with_no_speed_stays_where_it_is)
{
    for (int i = 0; i < 3; i++) {
        kado_gas *gas = test_calloc(1, kado_gas_size(9));
        kado_gas_start(gas, (kado_gas_setup){METHODS[i], 9, RADIUS, 30, .speed = 0});
        kado_vec2 before = kado_gas_disc(gas, gas->tracer).position;
        run(gas, 1, 2);
        assert_same_vec2(kado_gas_disc(gas, gas->tracer).position, before, 0);
        test_free(gas);
    }
}

TEST(a_disc_costs_under_300_bytes)
{
    for (int count = 2; count <= 200000; count *= 10)
        assert_true(kado_gas_size(count) < 300 * (size_t)count);
}

TEST(every_method_keeps_its_energy_and_its_discs_at_any_step)
{
    const int counts[] = {2, 3, 17, 150};
    const double fills[] = {0.001, 0.2, 0.7};
    kado_random random = {1};
    for (int i = 0; i < 3 * 4 * 3; i++) {
        int count = counts[i / 3 % 4];
        kado_gas *gas = new_gas(METHODS[i % 3], count, fills[i / 12]);
        for (int step = 0; step < 40; step++) {
            double dt = random_dt(&random), end = gas->time + dt;
            kado_gas_step(gas, dt);
            assert_near(gas->time, end, 0);
            assert_near(kado_gas_energy(gas) / (count * SPEED * SPEED / 2), 1, 1e-9);
            check_inside(gas);
            if (gas->setup.method == KADO_GAS_EXACT)
                check_no_overlaps(gas);
        }
        test_free(gas);
    }
}

TEST(the_exact_gas_has_no_overlaps_over_an_hour)
{
    kado_gas *gas = new_gas(KADO_GAS_EXACT, 12, 0.2);
    for (int step = 0; step < 216000; step++) {
        kado_gas_step(gas, DT);
        check_no_overlaps(gas);
    }
    assert_near(kado_gas_energy(gas) / (12 * SPEED * SPEED / 2), 1, 1e-9);
    test_free(gas);
}

TEST(the_exact_gas_agrees_with_the_solver_that_asks_every_pair)
{
    enum { COUNT = 60 };
    kado_gas *gas = new_gas(KADO_GAS_EXACT, COUNT, 0.2);
    kado_aabb square = {{0, 0}, {gas->setup.side, gas->setup.side}};
    /* Chaos magnifies rounding, so the two are compared over short stretches. */
    for (int stretch = 0; stretch < 100; stretch++) {
        kado_disc discs[COUNT];
        for (int i = 0; i < COUNT; i++)
            discs[i] = (kado_disc){kado_gas_disc(gas, i), 1};
        kado_move_discs(discs, COUNT, square, 1, 0.1);
        kado_gas_step(gas, 0.1);
        for (int i = 0; i < COUNT; i++) {
            double nearest = INFINITY; /* the gas has reordered its discs */
            for (int j = 0; j < COUNT; j++)
                nearest = fmin(
                    nearest, kado_distance(discs[i].ball.position, kado_gas_disc(gas, j).position));
            assert_near(nearest, 0, 1e-6);
        }
    }
    test_free(gas);
}

TEST(the_exact_gas_does_not_depend_on_the_step)
{
    kado_gas *coarse = new_gas(KADO_GAS_EXACT, 500, 0.2), *fine = new_gas(KADO_GAS_EXACT, 500, 0.2);
    run(coarse, 1, 2);
    run(fine, 1.0 / 1024, 2048);
    check_same_discs(coarse, fine);
    test_free(coarse);
    test_free(fine);
}

TEST(grid_and_all_pairs_are_the_same_to_the_last_bit)
{
    const int counts[] = {2, 9, 700};
    const double fills[] = {0.02, 0.2, 0.7};
    kado_random random = {2};
    for (int i = 0; i < 3 * 3; i++) {
        int count = counts[i / 3];
        kado_gas *grid = new_gas(KADO_GAS_GRID, count, fills[i % 3]);
        kado_gas *all = new_gas(KADO_GAS_ALL_PAIRS, count, fills[i % 3]);
        for (int step = 0; step < 60; step++) {
            double dt = random_dt(&random);
            kado_gas_step(grid, dt);
            kado_gas_step(all, dt);
            check_same_discs(grid, all);
            assert_int_equal(all->pair_tests, count * (count - 1) / 2);
            assert_true(grid->pair_tests < 10 * (int64_t)count);
        }
        test_free(grid);
        test_free(all);
    }
}

TEST(a_copy_of_the_block_runs_on_bit_for_bit)
{
    for (int i = 0; i < 3; i++) {
        size_t size = kado_gas_size(200);
        kado_gas *gas = new_gas(METHODS[i], 200, 0.2), *twin = new_gas(METHODS[i], 200, 0.2);
        kado_gas *copy = test_malloc(size);
        run(gas, DT, 31);
        memcpy(copy, gas, size);
        test_free(gas);
        run(copy, DT, 30);
        run(twin, DT, 61);
        assert_memory_equal(copy, twin, size);
        test_free(copy);
        test_free(twin);
    }
}

TEST(the_tracer_stays_on_one_disc)
{
    for (int i = 0; i < 3; i++) {
        kado_gas *gas = new_gas(METHODS[i], 300, 0.2);
        for (int step = 0; step < 300; step++) {
            kado_vec2 before = kado_gas_disc(gas, gas->tracer).position;
            kado_gas_step(gas, 0.002); /* no disc has the speed to go a radius in this time */
            assert_true(kado_distance(kado_gas_disc(gas, gas->tracer).position, before) < RADIUS);
        }
        test_free(gas);
    }
}

TEST(speeds_settle_onto_the_maxwell_boltzmann_curve)
{
    enum { COUNT = 4000 };
    for (int i = 0; i < 2; i++) {
        kado_gas *gas = new_gas(METHODS[i], COUNT, 0.2);
        run(gas, DT, 120);
        for (int limit = 20; limit <= 140; limit += 20) {
            double slower = 0;
            for (int disc = 0; disc < COUNT; disc++)
                slower += kado_length(kado_gas_disc(gas, disc).velocity) < limit;
            assert_near(slower / COUNT, 1 - exp(-pow(limit / SPEED, 2)), 0.03); /* 4 sigma */
        }
        test_free(gas);
    }
}

TEST(the_exact_gas_collides_as_often_as_kinetic_theory_says)
{
    /* Enskog's rate for one disc: density × 2 diameters × mean relative speed × crowding. */
    const double fill = 0.2, crowding = (1 - 7 * fill / 16) / pow(1 - fill, 2);
    double density = fill / (KADO_PI * RADIUS * RADIUS);
    double rate = density * 4 * RADIUS * SPEED * sqrt(KADO_PI / 2) * crowding;
    kado_gas *gas = new_gas(KADO_GAS_EXACT, 10000, fill);
    run(gas, 1, 2);
    assert_near((double)gas->collisions / (10000 * rate), 1, 0.02);
    test_free(gas);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gas_starts_apart_inside_and_at_one_speed),
        cmocka_unit_test(a_gas_with_no_speed_stays_where_it_is),
        cmocka_unit_test(a_disc_costs_under_300_bytes),
        cmocka_unit_test(every_method_keeps_its_energy_and_its_discs_at_any_step),
        cmocka_unit_test(the_exact_gas_has_no_overlaps_over_an_hour),
        cmocka_unit_test(the_exact_gas_agrees_with_the_solver_that_asks_every_pair),
        cmocka_unit_test(the_exact_gas_does_not_depend_on_the_step),
        cmocka_unit_test(grid_and_all_pairs_are_the_same_to_the_last_bit),
        cmocka_unit_test(a_copy_of_the_block_runs_on_bit_for_bit),
        cmocka_unit_test(the_tracer_stays_on_one_disc),
        cmocka_unit_test(speeds_settle_onto_the_maxwell_boltzmann_curve),
        cmocka_unit_test(the_exact_gas_collides_as_often_as_kinetic_theory_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
