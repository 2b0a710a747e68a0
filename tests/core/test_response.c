#include "scenes.h"

enum { TRIALS = 10000 };

TEST(reflection_scales_the_normal_part_and_keeps_the_rest)
{
    kado_vec2 up = {0, -1};
    assert_vec2(kado_reflect((kado_vec2){3, 4}, up, 1), 3, -4, 0);
    assert_vec2(kado_reflect((kado_vec2){3, 4}, up, 0.5), 3, -2, 0);
    assert_vec2(kado_reflect((kado_vec2){3, 4}, up, 0), 3, 0, 0);
    assert_vec2(kado_reflect((kado_vec2){3, -4}, up, 0.5), 3, -4, 0);
}

TEST(reflection_keeps_speed_and_never_points_into_the_surface)
{
    kado_random random = {1};
    for (int i = 0; i < TRIALS; i++) {
        kado_vec2 v = random_point(&random, -1000, 1000), normal = kado_random_direction(&random);
        kado_vec2 after = kado_reflect(v, normal, 1);
        assert_near(hypot(after.x, after.y), hypot(v.x, v.y), TINY);
        assert_near(kado_dot(after, normal), fabs(kado_dot(v, normal)), TINY);
    }
}

TEST(balls_that_overlap_but_are_parting_do_not_cling)
{
    kado_velocity_pair after =
        kado_exchange_impulse((kado_velocity_pair){{-30, 0}, {30, 0}}, 1, 1, (kado_vec2){-1, 0}, 1);
    assert_vec2(after.a, -30, 0, 0);
    assert_vec2(after.b, 30, 0, 0);
}

TEST(an_impulse_keeps_momentum_and_returns_a_share_of_the_approach)
{
    kado_random random = {2};
    for (int i = 0; i < TRIALS; i++) {
        kado_vec2 a = random_point(&random, -100, 100), b = random_point(&random, -100, 100);
        kado_vec2 normal = kado_random_direction(&random), masses = random_point(&random, 0.1, 50);
        double e = kado_random_range(&random, 0, 1), along = kado_dot(kado_sub(a, b), normal);
        kado_velocity_pair after =
            kado_exchange_impulse((kado_velocity_pair){a, b}, masses.x, masses.y, normal, e);
        assert_same_vec2(kado_scale(kado_sub(after.a, a), masses.x),
                         kado_scale(kado_sub(b, after.b), masses.y), TINY);
        assert_near(kado_dot(kado_sub(after.a, after.b), normal), fmax(along, -e * along), TINY);
        assert_near(kado_cross(after.a, normal), kado_cross(a, normal), TINY);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reflection_scales_the_normal_part_and_keeps_the_rest),
        cmocka_unit_test(reflection_keeps_speed_and_never_points_into_the_surface),
        cmocka_unit_test(balls_that_overlap_but_are_parting_do_not_cling),
        cmocka_unit_test(an_impulse_keeps_momentum_and_returns_a_share_of_the_approach),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
