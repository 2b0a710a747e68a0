#include "worlds.h"

TEST(a_rotation_is_the_cosine_and_sine_and_is_exact_at_quarter_turns)
{
    for (int tenths = -7200; tenths <= 7200; tenths++) {
        double degrees = tenths / 10.0, radians = remainder(degrees, 360) * KADO_PI / 180;
        assert_vec2(kado_rotation(degrees), cos(radians), sin(radians), 1e-15);
    }
    assert_vec2(kado_rotation(90), 0, 1, 0);
    assert_vec2(kado_rotation(-180), -1, 0, 0);
    assert_vec2(kado_rotation(360e9 + 270), 0, -1, 0);
    assert_true(isnan(kado_rotation(INFINITY).x));
}

TEST(a_polygon_is_turned_and_then_moved)
{
    kado_polygon stick = {2, {{0, 0}, {5, 10}}};
    kado_vec2 rotation = {0.6, 0.8};
    assert_vec2(kado_polygon_placed(&stick, (kado_vec2){100, 200}, rotation).vertices[1], 95, 210,
                1e-12);
    assert_vec2(kado_rotate_back((kado_vec2){-5, 10}, rotation), 5, 10, 1e-12);
}

TEST(mass_centre_and_inertia_are_the_textbook_ones_in_either_winding)
{
    kado_body box = box_at(7, 9, 6, 8), ball = kado_body_ball((kado_vec2){0, 0}, 2);
    assert_near(box.mass, 48, 0);
    assert_near(box.gyration, (36 + 64) / 12.0, 1e-12);
    assert_near(box.radius, 5, 0);
    assert_near(ball.mass, 4 * KADO_PI, 0);
    assert_near(ball.gyration, 2, 0);

    const kado_polygon windings[] = {{3, {{10, 20}, {13, 20}, {10, 26}}},
                                     {3, {{10, 20}, {10, 26}, {13, 20}}}};
    for (int i = 0; i < 2; i++) {
        kado_body wedge = kado_body_polygon(&windings[i]);
        assert_near(wedge.mass, 9, 1e-12);
        assert_vec2(wedge.position, 11, 22, 1e-12);
        assert_near(wedge.gyration, (9 + 36) / 18.0, 1e-12);
        assert_vec2(kado_body_outline(&wedge).vertices[0], 10, 20, 1e-12);
    }
}

TEST(the_top_of_a_rolling_wheel_goes_twice_as_fast_as_its_centre)
{
    kado_body wheel = kado_body_ball((kado_vec2){0, -5}, 5);
    wheel.velocity.x = 10;
    wheel.spin = 2;
    assert_vec2(kado_body_velocity_at(&wheel, (kado_vec2){0, -10}), 20, 0, 0);
    assert_vec2(kado_body_velocity_at(&wheel, (kado_vec2){0, 0}), 0, 0, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rotation_is_the_cosine_and_sine_and_is_exact_at_quarter_turns),
        cmocka_unit_test(a_polygon_is_turned_and_then_moved),
        cmocka_unit_test(mass_centre_and_inertia_are_the_textbook_ones_in_either_winding),
        cmocka_unit_test(the_top_of_a_rolling_wheel_goes_twice_as_fast_as_its_centre),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
