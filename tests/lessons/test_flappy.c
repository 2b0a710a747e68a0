#include "flappy/flappy.h"
#include "play.h"

static const kado_input PRESS = {.pressed = true, .held = true}, NOTHING = {.held = false};

static void assert_autoplay_passes(const char *settings, int seeds, int pipes)
{
    for (int seed = 1; seed <= seeds; seed++) {
        Setup setup = setup_of("flappy", settings);
        setup.seed = (uint64_t)seed;
        Run run = run_from(&setup, 0);
        start_autoplay(&run);
        while (run.state->score.points < pipes && run.state->phase != GAME_OVER &&
               run.now.step < 20000)
            run_step(&run);
        if (run.state->score.points != pipes)
            fail_msg("%s, seed %d: only %d pipes", settings, seed, run.state->score.points);
        run_close(&run);
    }
}

TEST(autoplay_passes_30_pipes_on_100_seeds_in_both_controls)
{
    assert_autoplay_passes("control=hold", 100, 30);
    assert_autoplay_passes("control=flap", 100, 30);
}

TEST(courses_can_be_flown_at_the_top_speed_too)
{
    assert_autoplay_passes("control=hold speed=400", 100, 30);
    assert_autoplay_passes("control=flap speed=400", 100, 30);
}

TEST(pipes_keep_their_spacing_and_gaps_their_range)
{
    Run run = run_of("flappy", NULL);
    assert_near(run.state->pipes[0].x, 450, 0);
    start_autoplay(&run);
    for (; run.now.step < 20000; run_step(&run))
        for (int i = 0; i < PIPES; i++) {
            Pipe pipe = run.state->pipes[i];
            double apart = run.state->pipes[(i + 1) % PIPES].x - pipe.x;
            assert_near(apart, apart > 0 ? 200 : -800, 1e-6);
            assert_true(pipe.gap_top >= 30 && pipe.gap_top <= 310 && pipe.x >= -50);
        }
    run_close(&run);
}

TEST(holding_rises_two_pixels_a_step_until_the_ceiling_ends_the_game)
{
    Run run = run_of("flappy", NULL);
    step_with(&run, NOTHING, 100);
    assert_near(probe(&run, "y"), 200, 0); /* ready, and waiting */
    step_with(&run, PRESS, 30);
    assert_near(probe(&run, "y"), 140, 1e-9);
    step_with(&run, (kado_input){.held = true}, 100);
    assert_near(probe(&run, "game_over"), 1, 0);
    assert_near(probe(&run, "y"), 10, 1e-9);
    assert_vec2(run.state->crash.point, 100, 0, 1e-9);
    step_with(&run, PRESS, 1);
    assert_near(probe(&run, "game_over"), 0, 0);
    assert_near(probe(&run, "y"), 198, 1e-9);
    run_close(&run);
}

TEST(a_pipe_is_hit_by_its_true_corner)
{
    /* A step ends with the corner 8 px away on each axis: within the ball's square, but 11.3 px
     * from its centre. With 6 px on each axis it is within the ball. */
    for (int away = 6; away <= 8; away += 2) {
        Run run = run_of("flappy", NULL);
        run.state->pipes[0] = (Pipe){.x = 100.5 + away, .gap_top = 198.0 - away, .gap = 80};
        run.state->ball.position.y = 200;
        step_with(&run, PRESS, 1);
        assert_near(probe(&run, "game_over"), away == 6, 0);
        run_close(&run);
    }
}

TEST(the_best_score_outlasts_a_crash_and_a_restart)
{
    Run run = run_of("flappy", "control=flap");
    start_autoplay(&run);
    while (run.state->score.points < 3)
        run_step(&run);
    step_with(&run, PRESS, 300);
    assert_near(probe(&run, "game_over"), 1, 0);
    Setup again = run_present_setup(&run);
    run_close(&run);
    run = run_from(&again, 0);
    assert_near(probe(&run, "best"), 3, 0);
    assert_near(probe(&run, "score"), 0, 0);
    run_close(&run);
}

TEST(a_rising_challenge_can_be_flown_past_its_hardest)
{
    assert_autoplay_passes("control=flap challenge=rising", 50, HARDEST + 20);
    assert_autoplay_passes("control=hold challenge=rising speed=90", 20, HARDEST + 20);
    assert_autoplay_passes("control=flap challenge=rising speed=400", 20, HARDEST + 20);
}

TEST(a_rising_challenge_doubles_the_speed_and_narrows_the_gap_from_116_to_70)
{
    Run run = run_of("flappy", "control=flap challenge=rising");
    assert_near(run.state->pipes[0].gap, 116, 0);
    assert_near(run.state->pipes[4].gap, 108, 0);
    start_autoplay(&run);
    for (int score = 0; score <= 60; score += 20) {
        while (run.state->score.points < score)
            run_step(&run);
        double before = run.state->distance;
        run_step(&run);
        assert_near((run.state->distance - before) / DT, 110 + 110 * fmin(score, 40) / 40, 1e-6);
    }
    assert_near(run.state->pipes[0].gap, 70, 0);
    run_close(&run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(autoplay_passes_30_pipes_on_100_seeds_in_both_controls),
        cmocka_unit_test(courses_can_be_flown_at_the_top_speed_too),
        cmocka_unit_test(pipes_keep_their_spacing_and_gaps_their_range),
        cmocka_unit_test(holding_rises_two_pixels_a_step_until_the_ceiling_ends_the_game),
        cmocka_unit_test(a_pipe_is_hit_by_its_true_corner),
        cmocka_unit_test(the_best_score_outlasts_a_crash_and_a_restart),
        cmocka_unit_test(a_rising_challenge_can_be_flown_past_its_hardest),
        cmocka_unit_test(a_rising_challenge_doubles_the_speed_and_narrows_the_gap_from_116_to_70),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
