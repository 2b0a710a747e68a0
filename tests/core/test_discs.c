#include "scenes.h"

static const kado_aabb TABLE = {{0, 0}, {400, 400}}, OPEN = {{-1e9, -1e9}, {1e9, 1e9}};

static kado_disc disc_at(double x, double vx)
{
    return (kado_disc){{{x, 200}, {vx, 0}, 5}, 1};
}

static double energy(const kado_disc discs[], int count)
{
    double sum = 0;
    for (int i = 0; i < count; i++)
        sum += discs[i].mass * kado_length_squared(discs[i].ball.velocity) / 2;
    return sum;
}

static kado_vec2 momentum(const kado_disc discs[], int count)
{
    kado_vec2 sum = ZERO;
    for (int i = 0; i < count; i++)
        sum = kado_add_scaled(sum, discs[i].ball.velocity, discs[i].mass);
    return sum;
}

/* Returns the collisions. Checks that every step ends with no overlaps, and not by giving up. */
static int run(kado_disc discs[], int count, kado_aabb walls, double restitution, int steps)
{
    int total = 0;
    for (int step = 0; step < steps; step++) {
        int collisions = kado_move_discs(discs, count, walls, restitution, DT).count;
        assert_true(collisions < KADO_DISCS_MAX_COLLISIONS);
        total += collisions;
        for (int a = 0; a < count; a++) {
            kado_ball ball = discs[a].ball;
            assert_true(gap_to_walls(ball, walls) > -TINY);
            for (int b = 0; b < a; b++)
                assert_true(kado_distance(ball.position, discs[b].ball.position) >
                            ball.radius + discs[b].ball.radius - TINY);
        }
    }
    return total;
}

enum { RACKED = 16 };

static void rack(kado_disc discs[RACKED])
{
    discs[0] = (kado_disc){{{100, 199}, {900, 0}, 5}, 1};
    for (int row = 0, i = 1; row < 5; row++)
        for (int place = 0; place <= row; place++)
            discs[i++] =
                (kado_disc){{{250 + row * 5 * sqrt(3), 200 + 10 * place - 5 * row}, ZERO, 5}, 1};
}

TEST(a_collision_is_reported_with_both_discs)
{
    kado_disc discs[] = {disc_at(100, 40), disc_at(130, -40)};
    discs[1].mass = 3;
    kado_collisions all = kado_move_discs(discs, 2, TABLE, 1, 1);
    kado_collision last = all.last;
    assert_int_equal(all.count, 1);
    assert_true(last.a == 0 && last.b == 1 && last.mass_a == 1 && last.mass_b == 3);
    assert_near(last.time, 0.25, 1e-15);
    assert_vec2(last.before.a, 40, 0, 0);
    assert_vec2(last.after.b, 0, 0, 0);
    assert_vec2(last.bounce.point, 115, 200, TINY);
    assert_vec2(last.bounce.normal, -1, 0, 0);
    assert_vec2(last.bounce.surface, -40, 0, 0);
    assert_vec2(last.bounce.after, -80, 0, 0);
    assert_vec2(discs[0].ball.position, 50, 200, TINY);
}

TEST(a_wall_has_the_same_restitution)
{
    kado_disc disc = disc_at(385, 20);
    assert_int_equal(kado_move_discs(&disc, 1, TABLE, 0.5, 1).last.b, KADO_DISCS_WALL);
    assert_vec2(disc.ball.position, 390, 200, TINY);
}

TEST(equal_discs_glance_off_at_a_right_angle)
{
    kado_disc discs[] = {disc_at(100, 100), {{{150, 206}, ZERO, 5}, 1}};
    assert_int_equal(run(discs, 2, TABLE, 1, 60), 1);
    assert_vec2(discs[0].ball.velocity, 36, -48, TINY);
    assert_vec2(discs[1].ball.velocity, 64, 48, TINY);
}

TEST(overlapping_discs_that_are_parting_are_left_alone)
{
    kado_disc discs[] = {disc_at(0, -30), disc_at(8, 30)};
    assert_int_equal(kado_move_discs(discs, 2, OPEN, 1, DT).count, 0);
    assert_vec2(discs[0].ball.velocity, -30, 0, 0);
    assert_vec2(discs[1].ball.position, 8.5, 200, TINY);
}

TEST(a_cradle_sends_out_as_many_as_came_in)
{
    for (int swung = 1; swung < 5; swung++) {
        kado_disc discs[5];
        for (int i = 0; i < 5; i++)
            discs[i] = i < swung ? disc_at(70 + 10 * i, 100) : disc_at(100 + 10 * i, 0);
        assert_int_equal(run(discs, 5, TABLE, 1, 60), swung * (5 - swung));
        for (int i = 0; i < 5; i++)
            assert_vec2(discs[i].ball.velocity, i < 5 - swung ? 0 : 100, 0, TINY);
    }
}

TEST(an_elastic_break_keeps_its_energy)
{
    kado_disc discs[RACKED];
    rack(discs);
    assert_true(run(discs, RACKED, TABLE, 1, 3600) > 100);
    assert_near(energy(discs, RACKED) / (900 * 900 / 2.0), 1, 1e-12);
}

TEST(an_inelastic_break_keeps_momentum_until_it_meets_the_walls)
{
    for (int tenths = 0; tenths < 10; tenths++) {
        kado_disc discs[RACKED];
        rack(discs);
        run(discs, RACKED, OPEN, tenths / 10.0, 15);
        assert_vec2(momentum(discs, RACKED), 900, 0, TINY);
        double before = energy(discs, RACKED);
        run(discs, RACKED, TABLE, tenths / 10.0, 600);
        assert_true(energy(discs, RACKED) < before);
    }
}

TEST(inelastic_collapse_ends_with_momentum_kept)
{
    for (int count = 3; count <= 20; count++) {
        kado_disc discs[20];
        for (int i = 0; i < count; i++)
            discs[i] = disc_at(10.5 * i, i == 0 ? 300 : i == count - 1 ? -200 : 0);
        run(discs, count, OPEN, 0.05, 120);
        assert_vec2(momentum(discs, count), 100, 0, TINY);
        for (int i = 0; i < count; i++)
            assert_near(discs[i].ball.velocity.x, 100.0 / count, 1e-6);
    }
}

TEST(a_row_wedged_between_walls_stops_across_them)
{
    kado_disc discs[] = {disc_at(5, 100), disc_at(15, 0), disc_at(25, 0)};
    run(discs, 3, (kado_aabb){{0, 0}, {30, 400}}, 1, 2);
    assert_near(energy(discs, 3), 0, 0);
}

static int run_pi(kado_disc discs[2], double ratio, double restitution)
{
    discs[0] = disc_at(100, 0);
    discs[1] = (kado_disc){{{250, 200}, {-50, 0}, 30}, ratio};
    return run(discs, 2, (kado_aabb){{0, 0}, OPEN.max}, restitution, 3600);
}

TEST(a_wall_and_two_discs_count_out_the_digits_of_pi)
{
    const int digits[] = {3, 31, 314, 3141, 31415, 314159};
    for (int i = 0; i < 6; i++) {
        kado_disc discs[2];
        double ratio = pow(100, i);
        assert_int_equal(run_pi(discs, ratio, 1), digits[i]);
        assert_near(energy(discs, 2) / (ratio * 50 * 50 / 2), 1, 1e-9);
    }
}

TEST(a_heavy_disc_that_pins_a_soft_one_to_the_wall_stops)
{
    const double restitutions[] = {0, 0.5, 0.9, 0.99};
    for (int i = 0; i < 4; i++) {
        kado_disc discs[2];
        run_pi(discs, 1e10, restitutions[i]);
        assert_vec2(discs[1].ball.position, 40, 200, 1e-6);
        assert_vec2(discs[1].ball.velocity, 0, 0, TINY);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_collision_is_reported_with_both_discs),
        cmocka_unit_test(a_wall_has_the_same_restitution),
        cmocka_unit_test(equal_discs_glance_off_at_a_right_angle),
        cmocka_unit_test(overlapping_discs_that_are_parting_are_left_alone),
        cmocka_unit_test(a_cradle_sends_out_as_many_as_came_in),
        cmocka_unit_test(an_elastic_break_keeps_its_energy),
        cmocka_unit_test(an_inelastic_break_keeps_momentum_until_it_meets_the_walls),
        cmocka_unit_test(inelastic_collapse_ends_with_momentum_kept),
        cmocka_unit_test(a_row_wedged_between_walls_stops_across_them),
        cmocka_unit_test(a_wall_and_two_discs_count_out_the_digits_of_pi),
        cmocka_unit_test(a_heavy_disc_that_pins_a_soft_one_to_the_wall_stops),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
