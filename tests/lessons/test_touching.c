/* Lessons 7 and 8. */
#include "hit-test/hit_test.h"
#include "play.h"

static bool hits(const char *settings)
{
    Run run = run_of("hit-test", settings);
    bool hit = probe(&run, "hit") != 0;
    run_close(&run);
    return hit;
}

TEST(three_across_and_four_down_is_five)
{
    Run run = run_of("hit-test", "ax=50 ay=50 bx=53 by=54");
    assert_near(probe(&run, "distance"), 5, 0);
    step_with(&run, (kado_input){.pointer = {107, 34}, .pointing = true, .arrows = {1, 0}}, 30);
    assert_near(probe(&run, "distance"), hypot(83 - 107, 54 - 34), 1e-9);
    run_close(&run);
}

TEST(a_click_pins_a_where_it_is)
{
    Run run = run_of("hit-test", NULL);
    step_with(&run, (kado_input){.pointer = {33, 34}, .pointing = true, .pressed = true}, 1);
    step_with(&run, pointing_at(160, 30), 1);
    assert_near(probe(&run, "distance"), 5, 0);
    run_close(&run);
}

TEST(corners_misses_the_cross_that_boxes_finds)
{
    const char *cross = program_named("hit-test")->lesson->presets[0].settings;
    assert_false(hits(cross));
    assert_true(hits(text_print("%s test=boxes", cross).text));
    assert_true(hits("test=corners ax=36 ay=36"));
}

TEST(touching_decides_the_boundary_in_every_test)
{
    /* B is at (30, 30). Each of these just touches it, and is clear one pixel to the left. */
    const struct {
        const char *test;
        int x, y;
    } cases[] = {{"circles", 18, 14},
                 {"point", 22, 26},
                 {"corners", 22, 32},
                 {"boxes", 22, 32},
                 {"circle-box", 22, 35}};
    for (int i = 0; i < COUNT_OF(cases); i++)
        for (int shift = -1; shift <= 1; shift++)
            for (int counts = 0; counts < 2; counts++)
                assert_int_equal(
                    hits(text_print("test=%s ax=%d ay=%d touching=%s", cases[i].test,
                                    cases[i].x + shift, cases[i].y, counts ? "hit" : "miss")
                             .text),
                    shift > 0 || (shift == 0 && counts));
}

TEST(a_circle_misses_the_corner_that_its_square_would_hit)
{
    assert_false(hits("test=circle-box ax=24 ay=24"));
    assert_true(hits("test=circle-box ax=25 ay=25"));
}

TEST(reverse_traps_the_ball_on_the_pointer_and_reflect_frees_it)
{
    for (int reverse = 0; reverse < 2; reverse++) {
        Run run = run_of("mouse-bounce", reverse ? "method=reverse" : NULL);
        step_with(&run, pointing_at(220, 110), 20);
        double moved = hypot(probe(&run, "x") - 200, probe(&run, "y") - 100);
        assert_true(reverse ? moved < 1e-9 : moved > 50);
        assert_near(probe(&run, "touches"), reverse ? 20 : 1, 0);
        run_close(&run);
    }
}

TEST(reflect_turns_about_the_line_to_the_pointer_and_shrinks)
{
    /* After a step the ball is at (205, 105), and the pointer is 40 px straight to its right. */
    Run run = run_of("mouse-bounce", "shrink=3");
    step_with(&run, pointing_at(245, 105), 1);
    assert_near(probe(&run, "vx"), -300, 1e-9);
    assert_near(probe(&run, "vy"), 300, 1e-9);
    assert_near(probe(&run, "x"), 195, 1e-9);
    assert_near(probe(&run, "radius"), 47, 0);
    run_close(&run);
}

/* Small whole numbers, so that many pairs just touch. */
static kado_vec2 whole_point(kado_random *random, double low, double high)
{
    kado_vec2 point = random_point(random, low, high);
    return (kado_vec2){round(point.x), round(point.y)};
}

TEST(the_tests_as_written_out_agree_with_the_core_and_with_their_other_forms)
{
    kado_random random = {7};
    int found[CIRCLE_BOX + 1] = {0};
    for (int i = 0; i < 20000; i++) {
        kado_state s = {.touching = TOUCH_HITS};
        s.a = whole_point(&random, 0, 30);
        s.b = whole_point(&random, 0, 30);
        s.size_a = whole_point(&random, 1, 15);
        s.size_b = whole_point(&random, 1, 15);
        kado_aabb a = kado_aabb_at(s.a, s.size_a), b = kado_aabb_at(s.b, s.size_b);
        kado_circle round_a = {s.a, 8}, round_b = {s.b, 12};
        const bool core[] = {[CIRCLES] = kado_collide_circles(round_a, round_b).hit,
                             [POINT] = kado_point_in_aabb(s.b, a),
                             [BOXES] = kado_aabbs_overlap(a, b),
                             [CIRCLE_BOX] = kado_collide_circle_aabb(round_a, b).hit};
        for (s.test = CIRCLES; s.test <= CIRCLE_BOX; s.test++) {
            found[s.test] += core[s.test];
            assert_true(s.test == CORNERS || hit_test_run(&s) == core[s.test]);
        }
        Box edges_a = box_at(s.a, s.size_a), edges_b = box_at(s.b, s.size_b);
        kado_vec2 d = kado_sub(s.a, s.b);
        for (Touching t = TOUCH_HITS; t <= TOUCH_MISSES; t++) {
            assert_true(boxes_touch(edges_a, edges_b, t) ==
                        boxes_touch_de_morgan(edges_a, edges_b, t));
            assert_true(circles_touch(d.x, d.y, 20, t) == circles_touch_squared(d.x, d.y, 20, t));
        }
    }
    assert_true(found[CIRCLES] > 500 && found[POINT] > 500 && found[BOXES] > 500 &&
                found[CIRCLE_BOX] > 500);
}

TEST(a_drift_ends_on_a_whole_pixel_when_the_player_moves_a_shape)
{
    Run run = run_of("hit-test", "drift=15");
    run_seek(&run, 60);
    assert_near(run.state->b.x, 45, 1e-9);
    step_with(&run, pointing_at(48, 34), 60);
    assert_near(probe(&run, "distance"), 5, 0);
    run_close(&run);
}

TEST(the_bounce_off_the_pointer_is_the_cores_contact_with_a_circle_of_radius_0)
{
    kado_random random = {8};
    int bounces = 0;
    for (int i = 0; i < 300; i++) { /* after a step the ball is at (205, 105) */
        kado_vec2 pointer = kado_add((kado_vec2){205, 105}, random_point(&random, -60, 60));
        kado_contact contact =
            kado_collide_circles((kado_circle){{205, 105}, 50}, (kado_circle){pointer, 0});
        kado_vec2 v = kado_reflect((kado_vec2){300, 300}, contact.normal, 1);
        Run run = run_of("mouse-bounce", NULL);
        step_with(&run, pointing_at(pointer.x, pointer.y), 1);
        assert_near(probe(&run, "x"), 205 + contact.depth * contact.normal.x, 1e-9);
        assert_near(probe(&run, "vx"), v.x, 1e-9);
        assert_near(probe(&run, "vy"), v.y, 1e-9);
        bounces += (int)probe(&run, "touches");
        run_close(&run);
    }
    assert_true(bounces > 50);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(three_across_and_four_down_is_five),
        cmocka_unit_test(a_click_pins_a_where_it_is),
        cmocka_unit_test(corners_misses_the_cross_that_boxes_finds),
        cmocka_unit_test(touching_decides_the_boundary_in_every_test),
        cmocka_unit_test(a_circle_misses_the_corner_that_its_square_would_hit),
        cmocka_unit_test(reverse_traps_the_ball_on_the_pointer_and_reflect_frees_it),
        cmocka_unit_test(reflect_turns_about_the_line_to_the_pointer_and_shrinks),
        cmocka_unit_test(the_tests_as_written_out_agree_with_the_core_and_with_their_other_forms),
        cmocka_unit_test(a_drift_ends_on_a_whole_pixel_when_the_player_moves_a_shape),
        cmocka_unit_test(the_bounce_off_the_pointer_is_the_cores_contact_with_a_circle_of_radius_0),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
