#include "collector/collector.h"
#include "play.h"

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
/* The character stands at x = 50, and a foe comes at it. */
static Run facing_a_foe(const char *test, double y)
{
    Run run = run_of("collector", text_print("challenge=rising test=%s", test).text);
    run.state->foe_count = 1;
    run.state->foes[0] = (Foe){{150, y}, .vx = -120};
    return run;
}

TEST(what_passes_through_the_empty_margin_hurts_only_under_the_whole_picture)
{
    /* It goes by 50 px up. The pictures overlap by 6 px, and the shrunk boxes are 12 px apart. */
    for (int whole = 0; whole < 2; whole++) {
        Run run = facing_a_foe(whole ? "sprite" : "shrunk", GROUND - 50);
        run_seek(&run, 90);
        assert_near(probe(&run, "lives"), 3 - whole, 0);
        assert_near(probe(&run, "shaves"), !whole, 0);
        assert_near(probe(&run, "score"), whole ? 0 : 200, 0);
        run_close(&run);
    }
}

TEST(a_hit_costs_one_life_is_heard_and_is_no_close_shave)
{
    Run run = facing_a_foe("shrunk", GROUND);
    run_seek(&run, 35); /* from 100 px away to 30, at 2 px a step */
    assert_true(run.now.report.events & EVENT_BIT(KADO_EVENT_LOSE));
    run_seek(&run, 100);
    assert_near(probe(&run, "lives"), 2, 0);
    assert_near(probe(&run, "shaves"), 0, 0);
    run_close(&run);
}

TEST(a_foe_gives_one_close_shave_on_each_crossing)
{
    Run run = facing_a_foe("shrunk", GROUND - 50);
    run.state->foes[0].vx = -1;
    for (int pass = 0; pass < 4; pass++)
        step_with(&run, (kado_input){.arrows = {pass % 2 ? -1 : 1, 0}}, 50);
    assert_near(probe(&run, "shaves"), 1, 0);
    run_close(&run);
}

TEST(standing_still_loses_the_game_and_the_next_keeps_the_best_score)
{
    Run run = run_of("collector", "challenge=rising");
    run_seek(&run, 1800);
    assert_near(probe(&run, "lives"), 0, 0);
    assert_near(probe(&run, "score"), 500, 0); /* the mushroom */
    step_with(&run, (kado_input){.pressed = true}, 1);
    assert_near(probe(&run, "lives"), 3, 0);
    assert_near(probe(&run, "score"), 0, 0);
    assert_int_equal(run.state->score.best, 500);
    run_close(&run);
}

TEST(each_round_brings_back_the_items_with_one_more_foe)
{
    Run run = run_of("collector", "challenge=rising test=shrunk");
    start_autoplay(&run);
    for (int round = 1; round <= 4; round++) {
        while (run.state->round < round && run.now.time < 120)
            run_step(&run);
        assert_int_equal(run.state->foe_count, round + 1);
        assert_true(run.state->left >= 10);
        assert_true(probe(&run, "score") >= 3000 * (round - 1));
    }
    run_close(&run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_jump_is_180_and_one_more_for_each_step_held_up_to_100),
        cmocka_unit_test(the_character_stays_on_screen_and_ignores_a_slight_tilt),
        cmocka_unit_test(neighbours_touched_in_one_step_are_all_picked_in_that_step),
        cmocka_unit_test(the_whole_picture_picks_up_from_further_off_than_the_shrunk_box),
        cmocka_unit_test(autoplay_collects_all_3000_points_under_every_test),
        cmocka_unit_test(what_passes_through_the_empty_margin_hurts_only_under_the_whole_picture),
        cmocka_unit_test(a_hit_costs_one_life_is_heard_and_is_no_close_shave),
        cmocka_unit_test(a_foe_gives_one_close_shave_on_each_crossing),
        cmocka_unit_test(standing_still_loses_the_game_and_the_next_keeps_the_best_score),
        cmocka_unit_test(each_round_brings_back_the_items_with_one_more_foe),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
