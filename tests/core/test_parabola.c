#include "scenes.h"

enum { TRIALS = 20000 };

static const kado_vec2 GRAVITY = {0, 1000};

static kado_impact predict(kado_ball ball, kado_vec2 acceleration, kado_obstacle obstacle)
{
    if (obstacle.kind == KADO_OBSTACLE_BOX)
        return kado_predict_aabb(ball, acceleration, obstacle.box, ZERO, 1);
    if (obstacle.kind == KADO_OBSTACLE_WALL)
        return kado_predict_wall(ball, acceleration, obstacle.wall, 1);
    return kado_predict_circle(ball, acceleration, obstacle.circle, 1);
}

static kado_ball random_ball(kado_random *random)
{
    kado_circle circle = random_circle(random);
    return (kado_ball){circle.center, random_point(random, -200, 200), circle.radius};
}

TEST(a_drop_of_h_takes_the_root_of_2h_over_g)
{
    kado_impact face = predict((kado_ball){{150, 215}, ZERO, 5}, GRAVITY, box_obstacle(PADDLE));
    assert_near(face.t, 0.4, 1e-15);
    kado_impact corner = predict((kado_ball){{97, 216}, ZERO, 5}, GRAVITY, box_obstacle(PADDLE));
    assert_near(corner.t, 0.4, 1e-14);
    assert_vec2(corner.normal, -0.6, -0.8, 1e-12);
}

TEST(a_ball_that_leaves_a_face_comes_back_after_2v_over_g)
{
    kado_ball ball = {{150, 295}, {0, -100}, 5};
    assert_near(predict(ball, GRAVITY, box_obstacle(PADDLE)).t, 0.2, 1e-15);
    assert_false(kado_predict_aabb(ball, GRAVITY, PADDLE, ZERO, 0.19).hit);
}

TEST(the_briefest_touch_is_not_stepped_over)
{
    /* The ball rises 80, and its top reaches y = −85 at t = 0.4. */
    kado_ball ball = {ZERO, {0, -400}, 5};
    assert_true(kado_predict_circle(ball, GRAVITY, circle_at(0, -90 + 1e-8), 1).hit);
    assert_false(kado_predict_circle(ball, GRAVITY, circle_at(0, -90 - 1e-8), 1).hit);
}

TEST(a_moving_box_is_met_where_it_will_be)
{
    kado_ball ball = {{55, 305}, ZERO, 5};
    kado_impact impact = kado_predict_aabb(ball, ZERO, PADDLE, (kado_vec2){-80, 0}, 1);
    assert_near(impact.t, 0.5, 0);
    assert_vec2(impact.point, 60, 305, 0);
    assert_vec2(impact.normal, -1, 0, 0);
}

TEST(there_is_no_crack_between_a_corner_and_its_face)
{
    for (int digits = 1; digits <= 14; digits++) {
        kado_ball skimming = {{100 - pow(10, -digits), 295}, {500, 0}, 5};
        kado_impact impact = predict(skimming, GRAVITY, box_obstacle(PADDLE));
        assert_true(impact.hit);
        assert_true(gap_to_box(circle_after(skimming, GRAVITY, impact.t), PADDLE) > -TINY);
    }
}

TEST(predictions_agree_with_walking_the_parabola)
{
    kado_random random = {1};
    int hits = 0;
    for (int i = 0; i < TRIALS; i++) {
        kado_ball ball = random_ball(&random);
        kado_vec2 acceleration = i % 10 ? random_point(&random, -600, 600) : ZERO;
        kado_obstacle obstacle = random_obstacle(&random);
        if (gap_to(kado_ball_circle(ball), obstacle) > 0) {
            kado_impact impact = predict(ball, acceleration, obstacle);
            check_by_walking(ball, acceleration, obstacle, impact);
            hits += impact.hit;
        }
    }
    assert_in_range(hits, 0.1 * TRIALS, 0.9 * TRIALS);
}

TEST(mirroring_the_scene_mirrors_the_prediction)
{
    kado_random random = {2};
    for (int i = 0; i < TRIALS; i++) {
        int m = i % MIRRORS;
        kado_ball ball = random_ball(&random);
        kado_ball image = {mirrored(ball.position, m), mirrored(ball.velocity, m), ball.radius};
        kado_aabb box = random_box(&random);
        if (gap_to_box(kado_ball_circle(ball), box) > 0)
            check_mirror_image(
                predict(image, mirrored(GRAVITY, m), box_obstacle(mirrored_box(box, m))),
                predict(ball, GRAVITY, box_obstacle(box)), m);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_drop_of_h_takes_the_root_of_2h_over_g),
        cmocka_unit_test(a_ball_that_leaves_a_face_comes_back_after_2v_over_g),
        cmocka_unit_test(the_briefest_touch_is_not_stepped_over),
        cmocka_unit_test(a_moving_box_is_met_where_it_will_be),
        cmocka_unit_test(there_is_no_crack_between_a_corner_and_its_face),
        cmocka_unit_test(predictions_agree_with_walking_the_parabola),
        cmocka_unit_test(mirroring_the_scene_mirrors_the_prediction),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
