/* What lessons 4, 5, 8, 10 and 11 say about their bounces, away from their first settings. */
#include "number.h"
#include "probe_after.h"

static Phrase said_last(const Run *run)
{
    const Calculation *sum = &run->now.report.calculations[run->now.report.calculation_count - 1];
    return number_fill(sum->formula->text.en, &sum->numbers, ENGLISH);
}

TEST(a_square_is_sent_back_only_if_it_moves_toward_both_sides_of_the_corner)
{
    /* Both land on the top at x = 140, with the square over the left side. */
    const char *rightward = "method=four-sides x=130 y=190 vx=60 vy=180";
    const char *leftward = "method=four-sides x=150 y=190 vx=-60 vy=180";
    assert_near(probe_after("corner-bounce", rightward, "vx", 15), -60, 0);
    assert_near(probe_after("corner-bounce", rightward, "vy", 15), -180, 0);
    assert_near(probe_after("corner-bounce", leftward, "vx", 15), -60, 0);
    assert_near(probe_after("corner-bounce", leftward, "vy", 15), -180, 0);
}

TEST(flappy_says_what_was_hit_and_why)
{
    Run run = run_of("flappy", "control=flap");
    step_with(&run, (kado_input){.pressed = true}, 1);
    step_with(&run, (kado_input){0}, 100);
    /* y = 200 − 250t + 500t² is 380 after 54 steps, and 390.972 after 55. The floor is met at 390.
     */
    assert_contains(said_last(&run).text, "the floor");
    assert_contains(said_last(&run).text, "10.00 / 10.97");
    run_close(&run);
    run = run_of("flappy", NULL);
    step_with(&run, (kado_input){.pressed = true, .held = true}, 1);
    step_with(&run, (kado_input){.held = true}, 100);
    assert_contains(said_last(&run).text, "the ceiling");
    run_close(&run);
}

TEST(one_step_back_frees_a_reversed_ball_from_a_still_pointer)
{
    for (int offset = -65; offset <= 65; offset += 13) {
        Run run = run_of("mouse-bounce", "method=reverse");
        step_with(&run, pointing_at(300.5 + offset, 200), 30);
        assert_near(probe(&run, "touches"), 1, 0);
        assert_near(probe(&run, "vx"), -300, 0);
        run_close(&run);
    }
}

TEST(a_swipe_of_the_pointer_never_changes_the_speed)
{
    Run run = run_of("mouse-bounce", NULL);
    start_autoplay(&run);
    run_seek(&run, 1200);
    assert_true(probe(&run, "touches") > 3);
    assert_near(hypot(probe(&run, "vx"), probe(&run, "vy")), 300 * sqrt(2), 1e-9);
    run_close(&run);
}

TEST(the_curve_of_tunneling_fits_its_shots_and_is_never_negative)
{
    const char *settings[] = {"radius=20 thickness=40", "method=substeps substeps=20 vx=59000",
                              "method=substeps substeps=10", "method=exact radius=0.1 thickness=1"};
    for (int i = 0; i < COUNT_OF(settings); i++) {
        Run run = run_of("tunneling", settings[i]);
        kado_chart chart = run.setup.lesson->chart(run.state, DT);
        assert_near(chart.theory[0], 0, 0);
        for (int k = 0; k < KADO_CHART_POINTS; k++)
            assert_near(chart.bars[k], chart.theory[k], 100.0 / 40); /* one shot */
        run_close(&run);
    }
}

TEST(stepped_billiards_counts_3_and_31_but_not_314)
{
    const char *pi = "scene=pi method=stepped mass_ratio=";
    for (int digits = 0; digits < 3; digits++) {
        Phrase settings = text_print("%s1e%d", pi, 2 * digits);
        double count = probe_after("billiards", settings.text, "collisions", 3600);
        assert_int_equal(count == floor(KADO_PI * pow(10, digits)), digits < 2);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_square_is_sent_back_only_if_it_moves_toward_both_sides_of_the_corner),
        cmocka_unit_test(flappy_says_what_was_hit_and_why),
        cmocka_unit_test(one_step_back_frees_a_reversed_ball_from_a_still_pointer),
        cmocka_unit_test(a_swipe_of_the_pointer_never_changes_the_speed),
        cmocka_unit_test(the_curve_of_tunneling_fits_its_shots_and_is_never_negative),
        cmocka_unit_test(stepped_billiards_counts_3_and_31_but_not_314),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
