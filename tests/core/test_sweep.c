#include "scenes.h"

enum { TRIALS = 20000 };

static kado_impact sweep_paddle(double x, double y, kado_vec2 move)
{
    return kado_sweep_circle_aabb(circle_at(x, y), move, PADDLE);
}

TEST(a_fast_ball_meets_the_face_it_would_jump_over)
{
    kado_impact impact = sweep_paddle(150, 280, (kado_vec2){0, 50});
    assert_near(impact.t, 0.3, 1e-15);
    assert_vec2(impact.point, 150, 300, 0);
    assert_vec2(impact.normal, 0, -1, 0);
}

TEST(overlapping_on_each_axis_at_different_times_is_no_impact)
{
    assert_false(sweep_paddle(70, 310, (kado_vec2){40, -40}).hit);
}

TEST(a_corner_is_round_to_a_ball)
{
    kado_impact impact = sweep_paddle(97, 290, (kado_vec2){0, 10});
    assert_near(impact.t, 0.6, 1e-15);
    assert_vec2(impact.normal, -0.6, -0.8, 1e-15);
    assert_vec2(kado_reflect((kado_vec2){0, 600}, impact.normal, 1), -576, -168, TINY);
}

TEST(starting_in_overlap_is_an_impact_only_when_going_deeper)
{
    kado_impact deeper = sweep_paddle(150, 297, (kado_vec2){0, 10});
    assert_true(deeper.hit);
    assert_near(deeper.t, 0, 0);
    assert_false(sweep_paddle(150, 297, (kado_vec2){0, -10}).hit);
    assert_false(sweep_paddle(150, 297, ZERO).hit);
    assert_true(kado_sweep_circles(circle_at(0, 0), (kado_vec2){1, 0}, circle_at(8, 0)).hit);
    assert_false(kado_sweep_circles(circle_at(0, 0), (kado_vec2){-1, 0}, circle_at(8, 0)).hit);
}

TEST(sliding_along_a_face_is_no_impact)
{
    assert_false(sweep_paddle(50, 295, (kado_vec2){200, 0}).hit);
    assert_false(sweep_paddle(50, nextafter(295, 300), (kado_vec2){200, 0}).hit);
    assert_false(kado_sweep_circle_wall(circle_at(5, 0), (kado_vec2){0, 9}, LEFT_WALL).hit);
}

TEST(arriving_at_the_very_end_of_the_move_is_an_impact)
{
    assert_near(sweep_paddle(150, 280, (kado_vec2){0, 15}).t, 1, 0);
    assert_near(kado_sweep_circles(circle_at(0, 0), (kado_vec2){7, 0}, circle_at(17, 0)).t, 1, 0);
}

TEST(the_answer_does_not_depend_on_the_unit_of_length)
{
    for (int power = -990; power <= 990; power += 10) {
        double unit = ldexp(1, power);
        kado_circle circle = {{-3 * unit, -10 * unit}, 5 * unit};
        kado_aabb box = {{0, 0}, {100 * unit, 10 * unit}};
        kado_impact impact = kado_sweep_circle_aabb(circle, (kado_vec2){0, 10 * unit}, box);
        assert_near(impact.t, 0.6, 1e-15);
        assert_vec2(impact.normal, -0.6, -0.8, 1e-15);
    }
}

TEST(sweeps_agree_with_walking_the_path)
{
    kado_random random = {1};
    int hits = 0;
    for (int i = 0; i < TRIALS; i++) {
        kado_circle circle = random_circle(&random);
        kado_vec2 move = random_point(&random, -150, 150);
        kado_obstacle obstacle = random_obstacle(&random);
        if (gap_to(circle, obstacle) <= 0)
            continue;
        kado_impact impact = kado_sweep_obstacle(circle, move, obstacle);
        check_by_walking((kado_ball){circle.center, move, circle.radius}, ZERO, obstacle, impact);
        hits += impact.hit;
    }
    assert_in_range(hits, 0.1 * TRIALS, 0.9 * TRIALS);
}

TEST(mirroring_the_scene_mirrors_the_impact)
{
    kado_random random = {2};
    for (int i = 0; i < TRIALS; i++) {
        int m = i % MIRRORS;
        kado_circle a = random_circle(&random), b = random_circle(&random);
        kado_aabb box = random_box(&random);
        kado_vec2 move = random_point(&random, -150, 150), move_image = mirrored(move, m);
        kado_circle image = mirrored_circle(a, m);
        check_mirror_image(kado_sweep_circle_aabb(image, move_image, mirrored_box(box, m)),
                           kado_sweep_circle_aabb(a, move, box), m);
        check_mirror_image(kado_sweep_circles(image, move_image, mirrored_circle(b, m)),
                           kado_sweep_circles(a, move, b), m);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fast_ball_meets_the_face_it_would_jump_over),
        cmocka_unit_test(overlapping_on_each_axis_at_different_times_is_no_impact),
        cmocka_unit_test(a_corner_is_round_to_a_ball),
        cmocka_unit_test(starting_in_overlap_is_an_impact_only_when_going_deeper),
        cmocka_unit_test(sliding_along_a_face_is_no_impact),
        cmocka_unit_test(arriving_at_the_very_end_of_the_move_is_an_impact),
        cmocka_unit_test(the_answer_does_not_depend_on_the_unit_of_length),
        cmocka_unit_test(sweeps_agree_with_walking_the_path),
        cmocka_unit_test(mirroring_the_scene_mirrors_the_impact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
