/* Lessons 7, 8 and 9. */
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

static double jump_height(int steps_held)
{
    Run run = run_of("collector", NULL);
    double ground = probe(&run, "y"), top = ground;
    step_with(&run, (kado_input){.pressed = true, .held = true}, steps_held);
    for (int i = 0; i < 70; i++) {
        step_with(&run, (kado_input){.held = false}, 1);
        top = fmin(top, probe(&run, "y"));
    }
    assert_near(probe(&run, "y"), ground, 0);
    run_close(&run);
    return ground - top;
}

TEST(a_jump_is_180_and_one_more_for_each_step_held_up_to_100)
{
    assert_near(jump_height(1), 181, 1e-9);
    assert_near(jump_height(45), 225, 1e-9);
    assert_near(jump_height(300), 280, 1e-9);
}

TEST(the_character_stays_on_screen_and_ignores_a_slight_tilt)
{
    Run run = run_of("collector", NULL);
    step_with(&run, (kado_input){.stick = {0.04, 0}}, 60);
    assert_near(probe(&run, "x"), 50, 0);
    step_with(&run, (kado_input){.stick = {0.5, 0}}, 60);
    assert_near(probe(&run, "x"), 170, 1e-9);
    step_with(&run, (kado_input){.arrows = {-1, 0}}, 300);
    assert_near(probe(&run, "x"), 28, 0);
    run_close(&run);
}

TEST(neighbours_touched_in_one_step_are_all_picked_in_that_step)
{
    /* From (50, 0) a reach of 200 takes in three columns of both rows. */
    Run run = run_of("collector", "reach=200");
    run_step(&run);
    assert_near(probe(&run, "score"), 600, 0);
    assert_near(probe(&run, "items"), 6, 0);
    run_close(&run);
}

TEST(the_whole_picture_picks_up_from_further_off_than_the_shrunk_box)
{
    /* The mushroom walks a pixel a step from x = 480 toward the character at 50. */
    const char *tests[] = {"test=sprite", "test=shrunk", "test=near"};
    const int distance[] = {28 + 20, 28 + 20 - 2 * 9, 29};
    for (int i = 0; i < 3; i++) {
        Run run = run_of("collector", tests[i]);
        while (probe(&run, "score") == 0)
            run_step(&run);
        assert_int_equal(run.now.step, 430 - distance[i]);
        assert_near(probe(&run, "score"), 500, 0);
        run_close(&run);
    }
}

TEST(autoplay_collects_all_3000_points_under_every_test)
{
    const char *tests[] = {"test=sprite", "test=shrunk", "test=near"};
    for (int i = 0; i < 3; i++) {
        Run run = run_of("collector", tests[i]);
        start_autoplay(&run);
        run_seek(&run, 1200);
        assert_near(probe(&run, "score"), 3000, 0);
        run_close(&run);
    }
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
        cmocka_unit_test(a_jump_is_180_and_one_more_for_each_step_held_up_to_100),
        cmocka_unit_test(the_character_stays_on_screen_and_ignores_a_slight_tilt),
        cmocka_unit_test(neighbours_touched_in_one_step_are_all_picked_in_that_step),
        cmocka_unit_test(the_whole_picture_picks_up_from_further_off_than_the_shrunk_box),
        cmocka_unit_test(autoplay_collects_all_3000_points_under_every_test),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
