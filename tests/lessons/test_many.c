/* Lessons 11 and 12. */
#include "billiards/billiards.h"
#include "play.h"

TEST(the_collisions_count_the_digits_of_pi_within_a_minute)
{
    for (int digits = 0; digits <= 5; digits++) {
        Run run = run_of("billiards", text_print("scene=pi mass_ratio=1e%d", 2 * digits).text);
        run_seek(&run, 3600);
        assert_near(probe(&run, "collisions"), floor(KADO_PI * pow(10, digits)), 0);
        run_close(&run);
    }
}

TEST(swapping_is_right_only_for_equal_masses_head_on)
{
    /* The first ball, of mass 1, comes in at 180 px/s. */
    const struct {
        const char *settings;
        double px, energy;
    } cases[] = {{"method=exact mass_ratio=3", 180, 16200},
                 {"method=exact mass_ratio=3 restitution=0", 180, 16200.0 / 4},
                 {"method=stepped mass_ratio=3", 180, 16200},
                 {"method=stepped mass_ratio=3 restitution=0", 180, 16200.0 / 4},
                 {"method=swap mass_ratio=1", 180, 16200},
                 {"method=swap mass_ratio=3", 540, 48600}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Run run = run_of("billiards", cases[i].settings);
        run_seek(&run, 90);
        assert_near(probe(&run, "collisions"), 1, 0);
        assert_near(probe(&run, "px"), cases[i].px, 1e-9);
        assert_near(probe(&run, "energy"), cases[i].energy, 1e-9);
        run_close(&run);
    }
    for (int swap = 0; swap < 2; swap++) { /* a glancing blow should send the first ball aside */
        Run run = run_of("billiards",
                         swap ? "mass_ratio=1 offset=20 method=swap" : "mass_ratio=1 offset=20");
        run_seek(&run, 90);
        assert_int_equal(probe(&run, "y") == 200, swap);
        run_close(&run);
    }
}

TEST(a_blow_passes_down_the_cradle_and_a_break_keeps_its_energy)
{
    Run run = run_of("billiards", "scene=cradle");
    run_seek(&run, 60);
    assert_near(probe(&run, "collisions"), 5, 0);
    assert_near(probe(&run, "x"), 192, 1e-9);
    run_close(&run);
    run = run_of("billiards", "scene=break");
    run_seek(&run, 3600);
    assert_near(probe(&run, "energy") / (600.0 * 600 / 2), 1, 1e-9);
    assert_true(probe(&run, "collisions") > 500);
    run_close(&run);
}

TEST(dragging_stops_time_and_letting_go_shoots)
{
    Run run = run_of("billiards", NULL);
    step_with(&run,
              (kado_input){.pointer = {80, 180}, .pointing = true, .pressed = true, .held = true},
              1);
    step_with(&run, (kado_input){.pointer = {80, 80}, .pointing = true, .held = true}, 30);
    assert_near(probe(&run, "x"), 80, 0);
    step_with(&run, pointing_at(80, 80), 1);
    assert_near(probe(&run, "px"), 0, 0);
    assert_near(probe(&run, "py"), -200, 1e-9);
    run_close(&run);
}

TEST(every_gas_keeps_its_energy_and_the_grid_finds_what_all_pairs_finds)
{
    Run runs[] = {run_of("gas", "count=300"), run_of("gas", "count=300 method=grid"),
                  run_of("gas", "count=300 method=all-pairs")};
    for (int i = 0; i < 3; i++) {
        run_seek(&runs[i], 300);
        assert_near(probe(&runs[i], "energy") / (300 * 60.0 * 60 / 2), 1, 1e-9);
    }
    assert_near(probe(&runs[1], "collisions"), probe(&runs[2], "collisions"), 0);
    assert_near(probe(&runs[2], "pair_tests"), 300.0 * 299 / 2, 0);
    assert_true(probe(&runs[1], "pair_tests") < 3000);
    for (int i = 0; i < 3; i++)
        run_close(&runs[i]);
}

TEST(the_speeds_settle_onto_the_maxwell_boltzmann_curve)
{
    Run run = run_of("gas", "count=10000");
    assert_near(run.setup.lesson->chart(run.state, DT).bars[10], 100, 1e-6);
    run_seek(&run, 120);
    kado_chart chart = run.setup.lesson->chart(run.state, DT);
    for (int i = 0; i < KADO_CHART_POINTS; i++) {
        double share = 100 * (exp(-pow(i / 10.0, 2)) - exp(-pow((i + 1) / 10.0, 2)));
        assert_near(chart.bars[i], share, 1.2); /* four standard deviations */
        assert_near(chart.theory[i], share, 0.02);
    }
    run_close(&run);
}

TEST(all_pairs_refuses_more_than_5000)
{
    Setup setup = setup_of("gas", "method=all-pairs count=5001");
    Run run;
    Problem problem;
    assert_false(run_open(&run, &setup, NULL, NOT_FOUND, 0, &problem));
    assert_int_equal(problem.status, EXIT_BAD_INPUT);
    assert_contains(problem.en, "at most 5000");
}

TEST(the_impulse_as_written_out_is_the_cores_to_the_last_bit)
{
    kado_random random = {11};
    for (int i = 0; i < 1000; i++) {
        kado_vec2 masses = random_point(&random, 0.1, 50), n = kado_random_direction(&random);
        kado_disc a = {.ball.velocity = random_point(&random, -500, 500), .mass = masses.x};
        kado_disc b = {.ball.velocity = random_point(&random, -500, 500), .mass = masses.y};
        kado_velocity_pair v = {a.ball.velocity, b.ball.velocity};
        double e = kado_random_range(&random, 0, 1);
        n = kado_dot(kado_sub(v.a, v.b), n) < 0 ? n : kado_scale(n, -1);
        v = kado_exchange_impulse(v, a.mass, b.mass, n, e);
        bounce_by_impulse(&a, &b, n, e);
        assert_vec2(a.ball.velocity, v.a.x, v.a.y, 0);
        assert_vec2(b.ball.velocity, v.b.x, v.b.y, 0);
    }
}

static double longest_dt_of(const char *settings)
{
    Run run = run_of("gas", settings);
    double longest = run.setup.lesson->longest_dt(run.state);
    run_close(&run);
    return longest;
}

TEST(only_a_large_exact_gas_limits_the_step)
{
    assert_true(longest_dt_of("count=200000 fill=0.7") < DT);
    assert_true(longest_dt_of("count=200000") > DT && longest_dt_of("count=200000") < 1);
    assert_true(longest_dt_of("count=10000") >= 1);
    assert_true(longest_dt_of("count=200000 fill=0.7 method=grid") >= 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_collisions_count_the_digits_of_pi_within_a_minute),
        cmocka_unit_test(swapping_is_right_only_for_equal_masses_head_on),
        cmocka_unit_test(a_blow_passes_down_the_cradle_and_a_break_keeps_its_energy),
        cmocka_unit_test(dragging_stops_time_and_letting_go_shoots),
        cmocka_unit_test(every_gas_keeps_its_energy_and_the_grid_finds_what_all_pairs_finds),
        cmocka_unit_test(the_speeds_settle_onto_the_maxwell_boltzmann_curve),
        cmocka_unit_test(all_pairs_refuses_more_than_5000),
        cmocka_unit_test(the_impulse_as_written_out_is_the_cores_to_the_last_bit),
        cmocka_unit_test(only_a_large_exact_gas_limits_the_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
