/* Vectors, shapes, integrators, the clock and random numbers. */
#include "scenes.h"

TEST(vector_arithmetic_works_on_each_component)
{
    kado_vec2 a = {3, 4}, b = {-1, 2};
    assert_vec2(kado_add(a, b), 2, 6, 0);
    assert_vec2(kado_sub(a, b), 4, 2, 0);
    assert_vec2(kado_scale(a, -2), -6, -8, 0);
    assert_vec2(kado_add_scaled(a, b, 3), 0, 10, 0);
    assert_near(kado_dot(a, b), 5, 0);
    assert_near(kado_cross(a, b), 10, 0);
    assert_vec2(kado_perpendicular(a), -4, 3, 0);
}

TEST(a_3_4_5_triangle_measures_5_at_every_scale)
{
    assert_near(kado_distance((kado_vec2){50, 50}, (kado_vec2){53, 54}), 5, 0);
    for (int power = -1074; power <= 1020; power++) {
        kado_vec2 v = {ldexp(3, power), ldexp(-4, power)};
        assert_near(kado_length(v), ldexp(5, power), 0);
        assert_vec2(kado_normalize(v), 0.6, -0.8, 0);
    }
}

TEST(zero_normalizes_to_zero_and_no_direction_is_up)
{
    assert_vec2(kado_normalize(ZERO), 0, 0, 0);
    assert_vec2(kado_direction(PADDLE.min, PADDLE.min), 0, -1, 0);
    assert_vec2(kado_direction((kado_vec2){1, 1}, (kado_vec2){4, 5}), 0.6, 0.8, 0);
}

TEST(boxes_are_built_moved_and_grown)
{
    kado_vec2 size = kado_aabb_size(PADDLE), center = kado_aabb_center(PADDLE);
    assert_vec2(size, 100, 10, 0);
    assert_vec2(center, 150, 305, 0);
    kado_aabb at = kado_aabb_at(PADDLE.min, size), around = kado_aabb_around(center, size);
    assert_memory_equal(&at, &PADDLE, sizeof at);
    assert_memory_equal(&around, &PADDLE, sizeof around);
    kado_aabb changed = kado_aabb_grown(kado_aabb_moved(PADDLE, (kado_vec2){1, 2}), 3);
    assert_vec2(changed.min, 98, 299, 0);
    assert_vec2(changed.max, 204, 315, 0);
    kado_aabb bounds = kado_circle_bounds((kado_circle){{10, 20}, 3});
    assert_vec2(bounds.min, 7, 17, 0);
    assert_vec2(bounds.max, 13, 23, 0);
}

TEST(regions_are_numbered_as_the_header_draws_them)
{
    const int numbers[3][3] = {{5, 3, 6}, {1, 0, 2}, {7, 4, 8}};
    const double xs[] = {100, 150, 200}, ys[] = {300, 305, 310};
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) {
            kado_vec2 on = {xs[column], ys[row]}, out = {column - 1, row - 1};
            kado_region region = kado_region_of(kado_add(on, out), PADDLE);
            assert_int_equal(region, numbers[row][column]);
            assert_int_equal(kado_region_of(on, PADDLE), KADO_INSIDE);
            assert_same_vec2(kado_nearest_point(kado_add(on, out), PADDLE), on, 0);
            if (region >= KADO_TOP_LEFT) {
                assert_same_vec2(kado_aabb_corner(PADDLE, region), on, 0);
            } else if (region != KADO_INSIDE) {
                kado_vec2 point = kado_add(on, out);
                assert_near(kado_wall_distance(point, kado_aabb_face(PADDLE, region)), 1, 0);
                assert_near(kado_wall_distance(point, kado_aabb_wall(PADDLE, region)), -1, 0);
            }
        }
    }
}

TEST(touching_counts_and_the_next_double_does_not)
{
    kado_vec2 past = {nextafter(200, 300), 310};
    assert_true(kado_point_in_aabb(PADDLE.max, PADDLE));
    assert_false(kado_point_in_aabb(past, PADDLE));
    assert_true(kado_aabbs_overlap(PADDLE, (kado_aabb){PADDLE.max, {400, 400}}));
    assert_false(kado_aabbs_overlap(PADDLE, (kado_aabb){past, {400, 400}}));
    assert_true(kado_point_in_circle((kado_vec2){3, 4}, circle_at(0, 0)));
    assert_false(kado_point_in_circle((kado_vec2){nextafter(5, 6), 0}, circle_at(0, 0)));
}

TEST(boxes_that_form_a_cross_overlap)
{
    assert_true(kado_aabbs_overlap(PADDLE, (kado_aabb){{140, 200}, {160, 400}}));
}

TEST(integrators_differ_by_half_of_a_dt_squared)
{
    kado_ball ball = {{1, 2}, {10, 20}, 5};
    kado_vec2 a = {4, 8};
    kado_ball after[] = {kado_step_euler(ball, a, 0.5),
                         kado_step_constant_acceleration(ball, a, 0.5),
                         kado_step_semi_implicit(ball, a, 0.5)};
    for (int i = 0; i < 3; i++) {
        assert_vec2(after[i].position, 6 + 0.5 * i, 12 + i, 0);
        assert_vec2(after[i].velocity, 12, 24, 0);
        assert_near(after[i].radius, 5, 0);
    }
}

TEST(speed_does_not_follow_the_monitor)
{
    const int rates[] = {30, 60, 144};
    for (int i = 0; i < 3; i++) {
        kado_clock clock = {0};
        int steps = 0;
        for (int frame = 1; frame <= 600 * rates[i]; frame++) {
            steps += kado_clock_advance(&clock, 1.0 / rates[i], DT, 5);
            assert_int_equal(steps, frame * 60 / rates[i]);
        }
    }
}

TEST(a_clock_drops_the_time_it_cannot_catch_up)
{
    kado_clock clock = {0};
    assert_int_equal(kado_clock_advance(&clock, 1e300, DT, 5), 5);
    assert_int_equal(kado_clock_advance(&clock, DT / 2, DT, 5), 0);
    assert_int_equal(kado_clock_advance(&clock, -1, DT, 5), 0);
    assert_int_equal(kado_clock_advance(&clock, NAN, DT, 5), 0);
    assert_int_equal(kado_clock_advance(&clock, 1, 0, 5), 0);
    assert_int_equal(kado_clock_advance(&clock, DT / 2, DT, 5), 1);
}

TEST(random_bits_are_those_of_splitmix64)
{
    kado_random random = {0};
    assert_true(kado_random_bits(&random) == 0xE220A8397B1DCDAFU);
    assert_true(kado_random_bits(&random) == 0x6E789E6AA1B965F4U);
}

TEST(random_numbers_and_directions_are_evenly_spread)
{
    enum { BINS = 12, EACH = 10000, FIVE_SIGMA = 500 };
    int ranges[BINS] = {0}, integers[BINS] = {0}, angles[BINS] = {0};
    kado_random random = {1};
    for (int i = 0; i < BINS * EACH; i++) {
        ranges[(int)(kado_random_range(&random, -2, BINS - 2) + 2)]++;
        integers[kado_random_below(&random, BINS)]++;
        kado_vec2 v = kado_random_direction(&random);
        assert_unit(v);
        angles[(int)((atan2(v.y, v.x) / KADO_PI + 1) * BINS / 2)]++;
    }
    for (int bin = 0; bin < BINS; bin++) {
        assert_near(ranges[bin], EACH, FIVE_SIGMA);
        assert_near(integers[bin], EACH, FIVE_SIGMA);
        assert_near(angles[bin], EACH, FIVE_SIGMA);
    }
    assert_int_equal(kado_random_below(&random, 0), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(vector_arithmetic_works_on_each_component),
        cmocka_unit_test(a_3_4_5_triangle_measures_5_at_every_scale),
        cmocka_unit_test(zero_normalizes_to_zero_and_no_direction_is_up),
        cmocka_unit_test(boxes_are_built_moved_and_grown),
        cmocka_unit_test(regions_are_numbered_as_the_header_draws_them),
        cmocka_unit_test(touching_counts_and_the_next_double_does_not),
        cmocka_unit_test(boxes_that_form_a_cross_overlap),
        cmocka_unit_test(integrators_differ_by_half_of_a_dt_squared),
        cmocka_unit_test(speed_does_not_follow_the_monitor),
        cmocka_unit_test(a_clock_drops_the_time_it_cannot_catch_up),
        cmocka_unit_test(random_bits_are_those_of_splitmix64),
        cmocka_unit_test(random_numbers_and_directions_are_evenly_spread),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
