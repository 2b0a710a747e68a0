/* Lesson 15: the block against the closed form, and the damping that cannot hold it. */
#include "probe_after.h"

#define G 1800.0
#define LENGTH 300.0

static double radians(double degrees)
{
    return degrees * KADO_PI / 180;
}

/* The distance and the speed at time t: down the slope, and then along the ground until it stops.
 */
static kado_vec2 closed_form(double degrees, double mu, double t)
{
    double a = G * (sin(radians(degrees)) - mu * cos(radians(degrees)));
    if (a <= 0)
        return (kado_vec2){0, 0};
    double at_foot = sqrt(2 * LENGTH / a), v = a * at_foot;
    if (t <= at_foot)
        return (kado_vec2){a * t * t / 2, a * t};
    double u = fmin(t - at_foot, v / (mu * G));
    return (kado_vec2){LENGTH + v * u - mu * G * u * u / 2, v - mu * G * u};
}

TEST(the_block_matches_the_closed_form_for_any_dt_and_comes_to_a_true_stop)
{
    const double dts[] = {1.0 / 1000, DT, 0.07, 1};
    kado_random random = {15};
    for (int round = 0; round < 120; round++) {
        double angle = round < 4 ? 30 : kado_random_range(&random, 10, 60);
        double mu = round < 4 ? 0.3 : kado_random_range(&random, 0.3, 0.9) * tan(radians(angle));
        Run run = run_of(
            "slope",
            text_print("angle=%.17g friction=%.17g dt=%.17g", angle, mu, dts[round % 4]).text);
        while (run.now.time < 10) {
            run_step(&run);
            assert_vec2(closed_form(angle, mu, run.now.time), probe(&run, "s"),
                        probe(&run, "speed"), 1e-9);
        }
        assert_near(probe(&run, "speed"), 0, 0);
        run_close(&run);
    }
}

TEST(it_moves_not_at_all_while_tan_theta_is_at_most_mu_and_does_just_beyond)
{
    for (int angle = 0; angle <= 60; angle++) {
        double mu = tan(radians(angle));
        assert_near(
            probe_after("slope", text_print("angle=%d friction=%.17g", angle, mu).text, "s", 600),
            0, 0);
        Phrase less = text_print("angle=%d friction=%.17g", angle, mu * (1 - 1e-9));
        assert_true(angle == 0 || probe_after("slope", less.text, "s", 1) > 0);
    }
    assert_near(probe_after("slope", "angle=45 friction=1", "s", 3600), 0, 0);
}

TEST(more_friction_stops_it_on_the_slope_and_never_sends_it_back)
{
    Run run = run_of("slope", NULL);
    run_seek(&run, 30);
    kado_vec2 then = closed_form(30, 0.3, 0.5);
    run_change(&run, (Change){.kind = CHANGE_SET,
                              .param = param_find(run.setup.lesson, "friction"),
                              .value = {1, 0}});
    run_seek(&run, 600);
    assert_near(probe(&run, "s"), then.x + then.y * then.y / (2 * G * (cos(radians(30)) - 0.5)),
                1e-9);
    assert_near(probe(&run, "speed"), 0, 0);
    run_close(&run);
}

TEST(damping_creeps_down_a_gentle_slope_at_a_speed_that_depends_on_dt)
{
    /* v = (v + a·dt)·0.98 sums to 49·a·dt·(1 − 0.98ⁿ). */
    for (int rate = 60; rate <= 240; rate *= 2)
        assert_near(probe_after("slope", text_print("method=damping angle=1 dt=1/%d", rate).text,
                                "speed", 500),
                    49 * G * sin(radians(1)) / rate * (1 - pow(0.98, 500)), 1e-9);
    assert_true(probe_after("slope", "method=damping", "speed", 3600) > 0);
}

TEST(a_window_left_alone_tilts_it_until_it_slips_at_arctan_mu_and_then_stops)
{
    const char *opening = program_named("slope")->lesson->opens_with;
    int last_held = (int)(atan(0.3) / radians(4) / DT);
    assert_near(probe_after("slope", opening, "s", last_held), 0, 0);
    assert_true(probe_after("slope", opening, "s", last_held + 1) > 0);
    assert_true(probe_after("slope", opening, "s", 600) > LENGTH);
    assert_near(probe_after("slope", opening, "speed", 600), 0, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_block_matches_the_closed_form_for_any_dt_and_comes_to_a_true_stop),
        cmocka_unit_test(it_moves_not_at_all_while_tan_theta_is_at_most_mu_and_does_just_beyond),
        cmocka_unit_test(more_friction_stops_it_on_the_slope_and_never_sends_it_back),
        cmocka_unit_test(damping_creeps_down_a_gentle_slope_at_a_speed_that_depends_on_dt),
        cmocka_unit_test(a_window_left_alone_tilts_it_until_it_slips_at_arctan_mu_and_then_stops),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
