/* How far back a run reaches, and at what cost. */
#include "play.h"

static size_t bytes_kept(const Run *run)
{
    return (size_t)run->history.count * (sizeof(Page) + run->size) +
           (size_t)run->inputs.capacity * sizeof(Change);
}

static double seconds_kept(const Run *run)
{
    return run->now.time - history_sample(&run->history, run_first(run))->time;
}

TEST(ten_minutes_are_kept_and_then_it_stops_growing)
{
    Setup setup = setup_of("block-breaker", NULL);
    Run run = run_from(&setup, HISTORY_BUDGET);
    start_autoplay(&run);
    run_seek(&run, INT64_C(11) * 3600);
    size_t early = bytes_kept(&run);
    run_seek(&run, INT64_C(120) * 3600);
    assert_int_equal(bytes_kept(&run), early);
    assert_true(seconds_kept(&run) >= 600);
    run_close(&run);
}

TEST(ten_minutes_are_kept_at_a_thousand_steps_a_second_in_the_largest_game)
{
    Setup setup = setup_of("block-breaker", "dt=1/1000");
    Run run = run_from(&setup, HISTORY_BUDGET);
    run_seek(&run, 620000);
    assert_true(seconds_kept(&run) >= 600);
    assert_true(bytes_kept(&run) <= 256 * MIB);
    run_close(&run);
}

TEST(a_large_state_keeps_less_and_stays_within_its_budget)
{
    Setup setup = setup_of("gas", "method=grid count=2000");
    Run run = run_from(&setup, 1 * MIB);
    run_seek(&run, 700);
    uint64_t at_700 = hash_probes(HASH_START, &run);
    assert_true(bytes_kept(&run) <= 1 * MIB);
    assert_in_range(run_first(&run), 1, 700);
    run_seek(&run, 0);
    assert_int_equal(run.now.step, run_first(&run));
    run_seek(&run, 700);
    assert_int_equal(hash_probes(HASH_START, &run), at_700);
    run_close(&run);
}

TEST(a_huge_state_is_never_many_steps_from_a_snapshot)
{
    Setup setup = setup_of("gas", "method=grid count=100000");
    Run run = run_from(&setup, HISTORY_BUDGET);
    run_seek(&run, 59);
    uint64_t at_59 = hash_probes(HASH_START, &run);
    run_seek(&run, 60);
    assert_in_range(history_page(&run.history, 59)->moment.step, 30, 59);
    run_seek(&run, 59);
    assert_int_equal(hash_probes(HASH_START, &run), at_59);
    run_close(&run);
}

TEST(the_whole_budget_is_under_256_mib)
{
    assert_true(HISTORY_BUDGET + MAX_SIDES * sizeof(Change) * (size_t)(INPUT_LOG_LIMIT * 1.05) <
                256 * MIB);
}

TEST(a_mouse_that_never_rests_fills_the_script_and_rewinding_still_works)
{
    Setup setup = setup_of("hit-test", NULL);
    Plan plan = plan_single(&setup);
    Comparison comparison;
    Problem problem;
    assert_true(comparison_open(&comparison, &plan, NULL, HISTORY_BUDGET, &problem));
    const Run *run = &comparison.runs[0];
    for (int step = 0; step < INPUT_LOG_LIMIT + 5000; step++) {
        kado_input input = pointing_at(30 + step % 100, 30);
        comparison_step(&comparison, &input);
    }
    assert_true(run->inputs.count < INPUT_LOG_LIMIT / 10);
    comparison_seek(&comparison, INPUT_LOG_LIMIT - 20000 + 43);
    assert_near(probe(run, "distance"), 42, 0); /* B is at (30, 30) */
    assert_false(comparison_is_whole(&comparison, &problem));
    assert_contains(problem.en, "too many to save");
    comparison_close(&comparison);
}

TEST(time_adds_up_across_a_change_of_dt)
{
    Run run = run_of("gravity", NULL);
    run_seek(&run, 600);
    assert_near(run.now.time, 10, 0);
    run_change(
        &run,
        (Change){.kind = CHANGE_SET, .param = param_dt(run.setup.lesson), .value = {0.125, 0}});
    run_seek(&run, 608);
    assert_near(run.now.time, 11, 0);
    run_close(&run);
}

static Comparison compared(Setup setup, const char *compare, size_t budget)
{
    Plan plan;
    Comparison comparison;
    Problem problem;
    assert_true(plan_read(&plan, &setup, compare, &problem));
    assert_true(comparison_open(&comparison, &plan, NULL, budget, &problem));
    return comparison;
}

TEST(runs_with_different_steps_share_one_clock)
{
    Comparison comparison =
        compared(setup_of("gravity", "method=exact"), "dt=1/10,1/60", HISTORY_BUDGET);
    for (int i = 0; i < 300; i++)
        comparison_step(&comparison, NULL);
    assert_int_equal(comparison.runs[0].now.step, 50);
    comparison_seek(&comparison, 120);
    assert_int_equal(comparison.runs[0].now.step, 20);
    assert_near(probe(&comparison.runs[0], "y"), probe(&comparison.runs[1], "y"), 1e-6);
    comparison_close(&comparison);
}

TEST(runs_that_keep_different_amounts_go_back_only_as_far_as_all_can)
{
    Comparison comparison = compared(setup_of("gas", "method=grid"), "count=10,2000", 2 * MIB);
    comparison_seek(&comparison, 700);
    comparison_seek(&comparison, 0);
    assert_in_range(comparison.runs[0].now.step, 1, 600);
    assert_int_equal(comparison.runs[0].now.step, comparison.runs[1].now.step);
    comparison_close(&comparison);
}

TEST(in_the_past_pointing_does_not_take_over_but_a_press_does)
{
    Setup setup = setup_of("paddle", NULL);
    Run run = run_from(&setup, HISTORY_BUDGET);
    step_with(&run, pointing_at(100, 0), 100);
    run_seek(&run, 10);
    kado_input input = pointing_at(300, 0);
    step_with(&run, input, 5);
    assert_near(probe(&run, "paddle_x"), 100, 0);
    input.pressed = true;
    step_with(&run, input, 1);
    assert_near(probe(&run, "paddle_x"), 300, 0);
    assert_int_equal(run.inputs.length, 16);
    run_close(&run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ten_minutes_are_kept_and_then_it_stops_growing),
        cmocka_unit_test(ten_minutes_are_kept_at_a_thousand_steps_a_second_in_the_largest_game),
        cmocka_unit_test(a_large_state_keeps_less_and_stays_within_its_budget),
        cmocka_unit_test(a_huge_state_is_never_many_steps_from_a_snapshot),
        cmocka_unit_test(the_whole_budget_is_under_256_mib),
        cmocka_unit_test(a_mouse_that_never_rests_fills_the_script_and_rewinding_still_works),
        cmocka_unit_test(time_adds_up_across_a_change_of_dt),
        cmocka_unit_test(runs_with_different_steps_share_one_clock),
        cmocka_unit_test(runs_that_keep_different_amounts_go_back_only_as_far_as_all_can),
        cmocka_unit_test(in_the_past_pointing_does_not_take_over_but_a_press_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
