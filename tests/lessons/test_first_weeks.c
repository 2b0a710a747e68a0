/* What the lectures of weeks 1 and 2, and the notes of their lessons, say will happen. */
#include "probe_after.h"

static double autoplayed(const char *lesson, const char *settings, const char *key, int steps)
{
    Run run = run_of(lesson, settings);
    start_autoplay(&run);
    run_seek(&run, steps);
    double value = probe(&run, key);
    run_close(&run);
    return value;
}

/* The first step after which a probe is not what it was at the start. */
static int first_change(const char *lesson, const char *settings, const char *key)
{
    Run run = run_of(lesson, settings);
    double first = probe(&run, key);
    while (probe(&run, key) == first && run.now.step < 3600)
        run_step(&run);
    int step = (int)run.now.step;
    run_close(&run);
    return step;
}

TEST(a_ball_of_radius_40_turns_at_361_by_its_edge_and_at_403_by_its_centre)
{
    assert_int_equal(first_change("bouncing-ball", "radius=40", "vx"), (361 - 100) / 3);
    assert_int_equal(first_change("bouncing-ball", "radius=40 method=center", "vx"),
                     (403 - 100) / 3);
}

TEST(a_soft_bounce_keeps_e_of_the_speed_and_ends_on_the_wall)
{
    assert_near(probe_after("bouncing-ball", "restitution=0.5", "x", 97), 390, 1e-9);
    assert_near(probe_after("bouncing-ball", "restitution=0.5", "vx", 97), -90, 1e-9);
    assert_near(probe_after("bouncing-ball", "restitution=0.5 method=center", "x", 101), 400, 1e-9);
    assert_near(probe_after("bouncing-ball", "restitution=0", "bounces", 97), 1, 0);
}

/* From 392 it goes back 1.5 px, is turned again, and so on: 392 − 1.5 / (1 + 0.5). */
TEST(always_flipping_a_ball_that_loses_speed_stops_it_in_the_wall)
{
    const char *settings = "method=always-flip restitution=0.5 x=389 vy=0";
    assert_near(probe_after("bouncing-ball", settings, "x", 100), 391, 1e-9);
}

TEST(the_first_step_falls_2_px_by_euler_and_a_quarter_more_in_truth)
{
    assert_near(probe_after("gravity", "method=euler", "y", 1), 102, 1e-12);
    assert_near(probe_after("gravity", "method=constant-acceleration", "y", 1), 102.25, 1e-12);
    assert_near(probe_after("gravity", "method=exact", "y", 1), 102.25, 1e-12);
    assert_near(probe_after("gravity", "method=semi-implicit", "y", 1), 102.5, 1e-12);
}

TEST(euler_has_gained_30_percent_at_the_ceiling_and_gains_nothing_without_gravity)
{
    assert_near(probe_after("gravity", NULL, "energy", 362) / 545400, 1.30, 0.005);
    assert_near(probe_after("gravity", "gravity=0", "energy", 600), (180 * 180 + 120 * 120) / 2.0,
                0);
}

/* It is put back on the floor at every step, where vy = −e·(vy + g·Δt). */
TEST(a_semi_implicit_ball_lies_still_too_but_only_the_exact_one_has_no_speed_left)
{
    const char *stepped = "method=semi-implicit restitution=0.7";
    for (int step = 900; step < 905; step++) {
        assert_near(probe_after("gravity", stepped, "y", step), 390, 1e-9);
        assert_near(probe_after("gravity", stepped, "vy", step), -0.7 * 30 / 1.7, 1e-6);
        assert_near(probe_after("gravity", "method=exact restitution=0.7", "vy", step), 0, 0);
    }
}

/* It is in the air for one step, and lands 5.5 px deep. */
TEST(a_push_out_of_the_floor_adds_g_times_the_depth)
{
    const char *settings = "method=semi-implicit y=385 vy=600";
    double lost_in_the_air = 1800.0 * 1800 * DT * DT / 2;
    assert_near(probe_after("gravity", settings, "energy", 1) -
                    probe_after("gravity", settings, "energy", 0),
                1800 * 5.5 - lost_in_the_air, 1e-6);
}

TEST(the_dot_product_is_negative_once_b_has_turned_past_a_right_angle)
{
    assert_true(autoplayed("vectors", "scene=dot", "dot", 160) < 0);
    assert_near(autoplayed("vectors", "scene=walk method=raw", "speed", 175), 170, 0.5);
    assert_near(autoplayed("vectors", "scene=walk", "speed", 175), 120, 1e-9);
}

TEST(a_flap_rises_by_v_squared_over_2g)
{
    assert_near(autoplayed("flappy", "control=flap", "y", 69) -
                    autoplayed("flappy", "control=flap", "y", 84),
                250.0 * 250 / (2 * 1000), 1e-9);
}

TEST(the_drifting_circle_first_touches_20_px_away_and_the_cross_fools_only_the_corners)
{
    const char *circles = "ax=82 ay=66 bx=40 by=50 drift=15";
    assert_int_equal(first_change("hit-test", circles, "hit"), 120);
    assert_near(probe_after("hit-test", circles, "distance", 120), 20, 0);
    const char *cross = "ax=40 ay=50 aw=80 ah=16 bx=12 by=22 bw=16 bh=72 drift=15";
    assert_near(probe_after("hit-test", text_print("%s test=corners", cross).text, "hit", 240), 0,
                0);
    assert_near(probe_after("hit-test", text_print("%s test=boxes", cross).text, "hit", 240), 1, 0);
}

TEST(the_burr_hurts_9_steps_later_with_shrunk_boxes)
{
    assert_int_equal(first_change("collector", "challenge=rising test=sprite", "lives"), 252);
    assert_int_equal(first_change("collector", "challenge=rising test=shrunk", "lives"), 261);
}

/* At step 68 the centre is at (304, 240), which is √(4² + 10²) = 10.8 px from the corner. */
TEST(the_square_bounces_off_the_end_of_the_paddle_where_the_ball_does_not_touch)
{
    assert_near(probe_after("paddle", "method=eight-regions", "x", 68), 304, 1e-9);
    assert_near(probe_after("paddle", "method=eight-regions", "y", 68), 240, 1e-9);
    assert_near(probe_after("paddle", "method=eight-regions", "vy", 68), 720, 1e-9);
    assert_near(probe_after("paddle", "method=four-sides", "vy", 68), -720, 1e-9);
}

/* The key moves the paddle at u = 400 px/s, into a ball at rest. */
TEST(only_the_exact_paddle_bats_a_ball_and_it_leaves_at_one_plus_e_times_u)
{
    const struct {
        const char *settings;
        double vx;
    } cases[] = {{"method=exact", 800},
                 {"method=exact restitution=0.5", 600},
                 {"method=eight-regions", 0},
                 {"method=four-sides", 0}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Run run = run_of("paddle",
                         text_print("gravity=0 x=300 y=260 vx=0 vy=0 %s", cases[i].settings).text);
        step_with(&run, (kado_input){.arrows = {1, 0}}, 4);
        assert_near(probe(&run, "vx"), cases[i].vx, 1e-6);
        run_close(&run);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ball_of_radius_40_turns_at_361_by_its_edge_and_at_403_by_its_centre),
        cmocka_unit_test(a_soft_bounce_keeps_e_of_the_speed_and_ends_on_the_wall),
        cmocka_unit_test(always_flipping_a_ball_that_loses_speed_stops_it_in_the_wall),
        cmocka_unit_test(the_first_step_falls_2_px_by_euler_and_a_quarter_more_in_truth),
        cmocka_unit_test(
            euler_has_gained_30_percent_at_the_ceiling_and_gains_nothing_without_gravity),
        cmocka_unit_test(
            a_semi_implicit_ball_lies_still_too_but_only_the_exact_one_has_no_speed_left),
        cmocka_unit_test(a_push_out_of_the_floor_adds_g_times_the_depth),
        cmocka_unit_test(the_dot_product_is_negative_once_b_has_turned_past_a_right_angle),
        cmocka_unit_test(a_flap_rises_by_v_squared_over_2g),
        cmocka_unit_test(
            the_drifting_circle_first_touches_20_px_away_and_the_cross_fools_only_the_corners),
        cmocka_unit_test(the_burr_hurts_9_steps_later_with_shrunk_boxes),
        cmocka_unit_test(
            the_square_bounces_off_the_end_of_the_paddle_where_the_ball_does_not_touch),
        cmocka_unit_test(only_the_exact_paddle_bats_a_ball_and_it_leaves_at_one_plus_e_times_u),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
