#include "scenes.h"

enum { CAPACITY = 64 };

typedef struct {
    kado_ball ball;
    int count;
    kado_hit hits[CAPACITY];
} outcome;

static outcome move(kado_ball ball, const kado_obstacle obstacles[], int count, double restitution)
{
    outcome out;
    kado_move moved = kado_move_ball(ball, obstacles, count, restitution, DT, out.hits, CAPACITY);
    out.ball = moved.ball;
    out.count = moved.hit_count;
    return out;
}

TEST(a_ball_inside_the_paddle_bounces_once_and_leaves)
{
    kado_obstacle paddle = box_obstacle(PADDLE);
    kado_ball ball = {{150, 299}, {0, 60}, 5};
    for (int step = 0; step < 10; step++) {
        outcome out = move(ball, &paddle, 1, 1);
        assert_int_equal(out.count, step == 0);
        ball = out.ball;
    }
    assert_vec2(ball.position, 150, 289, TINY);
}

TEST(a_fast_ball_spends_the_rest_of_the_step_going_back)
{
    kado_obstacle paddle = box_obstacle(PADDLE);
    outcome out = move((kado_ball){{150, 280}, {0, 3000}, 5}, &paddle, 1, 1);
    assert_vec2(out.ball.position, 150, 260, TINY);
    assert_int_equal(out.count, 1);
    kado_bounce bounce = out.hits[0].bounce;
    assert_vec2(bounce.center, 150, 295, TINY);
    assert_vec2(bounce.point, 150, 300, TINY);
    assert_vec2(bounce.before, 0, 3000, 0);
    assert_vec2(bounce.after, 0, -3000, 0);
}

TEST(two_impacts_in_a_step_are_taken_in_order)
{
    kado_obstacle both[] = {box_obstacle((kado_aabb){{0, 300}, {60, 310}}),
                            {KADO_OBSTACLE_WALL, .wall = LEFT_WALL}};
    outcome out = move((kado_ball){{15, 275}, {-2400, 2400}, 5}, both, 2, 1);
    assert_int_equal(out.count, 2);
    assert_int_equal(out.hits[0].obstacle, 1);
    assert_near(out.hits[0].t, 0.25, TINY);
    assert_near(out.hits[1].t, 0.5, TINY);
    assert_vec2(out.ball.position, 35, 275, TINY);
    assert_vec2(out.ball.velocity, 2400, -2400, 0);
}

TEST(two_bricks_at_once_are_both_hit_but_reflect_once)
{
    kado_obstacle bricks[] = {box_obstacle((kado_aabb){{0, 0}, {40, 20}}),
                              box_obstacle((kado_aabb){{40, 0}, {80, 20}})};
    outcome out = move((kado_ball){{40, 28}, {0, -300}, 5}, bricks, 2, 1);
    assert_int_equal(out.count, 2);
    assert_vec2(out.ball.position, 40, 27, TINY);
    assert_vec2(out.ball.velocity, 0, 300, 0);
}

TEST(a_seam_is_not_a_corner_in_either_order)
{
    kado_obstacle left = box_obstacle((kado_aabb){{0, 100}, {40, 120}});
    kado_obstacle bricks[] = {left, box_obstacle((kado_aabb){{40, 100}, {80, 120}}), left};
    for (int first = 0; first < 2; first++) {
        outcome out = move((kado_ball){{37, 92}, {0, 300}, 5}, bricks + first, 2, 1);
        assert_int_equal(out.count, 1);
        assert_vec2(out.ball.position, 37, 93, TINY);
        assert_vec2(out.ball.velocity, 0, -300, 0);
    }
}

TEST(a_ball_waits_at_its_next_impact_when_the_list_is_full)
{
    kado_obstacle sides[] = {{KADO_OBSTACLE_WALL, .wall = LEFT_WALL},
                             {KADO_OBSTACLE_WALL, .wall = {{11, 0}, {-1, 0}}}};
    outcome out = move((kado_ball){{5.5, 0}, {60000, 0}, 5}, sides, 2, 1);
    assert_int_equal(out.count, CAPACITY);
    assert_vec2(out.ball.position, 6, 0, TINY);
}

TEST(with_no_restitution_a_ball_hits_once_and_slides_on)
{
    kado_random random = {1};
    int hits = 0;
    for (int i = 0; i < 20000; i++) {
        kado_circle start = random_circle(&random);
        kado_obstacle obstacle = random_obstacle(&random);
        kado_ball ball = {start.center, random_point(&random, -9000, 9000), start.radius};
        int count = move(ball, &obstacle, 1, 0).count;
        assert_in_range(count, 0, 1);
        hits += count;
    }
    assert_true(hits > 2000);
}

TEST(a_ball_among_obstacles_keeps_its_speed_and_enters_none)
{
    enum { COUNT = 10 };
    kado_random random = {2};
    for (int scene = 0; scene < 200; scene++) {
        kado_ball ball = {ZERO, kado_scale(kado_random_direction(&random), 900), 3};
        kado_obstacle obstacles[COUNT];
        for (int i = 0; i < COUNT; i++)
            do
                obstacles[i] = random_obstacle(&random);
            while (gap_to(kado_ball_circle(ball), obstacles[i]) <= 0);
        for (int step = 0; step < 100; step++) {
            ball = move(ball, obstacles, COUNT, 1).ball;
            assert_near(kado_length(ball.velocity), 900, TINY);
            for (int i = 0; i < COUNT; i++)
                assert_true(gap_to(kado_ball_circle(ball), obstacles[i]) > -TINY);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ball_inside_the_paddle_bounces_once_and_leaves),
        cmocka_unit_test(a_fast_ball_spends_the_rest_of_the_step_going_back),
        cmocka_unit_test(two_impacts_in_a_step_are_taken_in_order),
        cmocka_unit_test(two_bricks_at_once_are_both_hit_but_reflect_once),
        cmocka_unit_test(a_seam_is_not_a_corner_in_either_order),
        cmocka_unit_test(a_ball_waits_at_its_next_impact_when_the_list_is_full),
        cmocka_unit_test(with_no_restitution_a_ball_hits_once_and_slides_on),
        cmocka_unit_test(a_ball_among_obstacles_keeps_its_speed_and_enters_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
