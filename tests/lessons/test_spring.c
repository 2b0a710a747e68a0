/* Lesson 14: each method's order, and what becomes of its energy. */
#include "probe_after.h"

#define K 40.0
#define FIRST_ENERGY (K * 100 * 100 / 2)

static const char *const METHODS[] = {"euler", "semi-implicit", "verlet", "rk4"};
static const int ORDERS[] = {1, 1, 2, 4};

/* The greatest error in the first second, against the textbook's damped cosine. */
static double worst_error(const char *method, double damping, int steps)
{
    Run run =
        run_of("spring", text_print("method=%s damping=%g dt=1/%d", method, damping, steps).text);
    double decay = damping / 2, omega = sqrt(K - decay * decay), worst = 0;
    while (run.now.step < steps) {
        run_step(&run);
        double t = run.now.time, envelope = 100 * exp(-decay * t);
        double x = envelope * (cos(omega * t) + decay / omega * sin(omega * t));
        double v = -envelope * K / omega * sin(omega * t);
        double error = hypot(probe(&run, "x") - x, (probe(&run, "v") - v) / sqrt(K));
        assert_near(probe(&run, "error"), error, 1e-10); /* so the ghost is the true motion */
        worst = fmax(worst, error);
    }
    run_close(&run);
    return worst;
}

TEST(the_errors_fall_with_dt_at_orders_1_1_2_and_4_damped_or_not)
{
    for (int m = 0; m < COUNT_OF(METHODS); m++)
        for (int damping = 0; damping <= 3; damping += 3)
            assert_near(
                log2(worst_error(METHODS[m], damping, 480) / worst_error(METHODS[m], damping, 960)),
                ORDERS[m], 0.03);
}

TEST(so_do_they_on_the_orbit)
{
    for (int m = 0; m < COUNT_OF(METHODS); m++) {
        double errors[2];
        for (int i = 0; i < 2; i++) {
            int rate = 600 << i;
            Phrase settings = text_print("scene=orbit method=%s dt=1/%d", METHODS[m], rate);
            errors[i] = probe_after("spring", settings.text, "error", rate / 3);
        }
        assert_near(log2(errors[0] / errors[1]), ORDERS[m], 0.1);
    }
}

TEST(eulers_energy_grows_by_1_plus_k_dt_squared_each_step)
{
    assert_near(probe_after("spring", NULL, "energy", 0), FIRST_ENERGY, 0);
    for (int steps = 1; steps <= 3600; steps *= 60)
        assert_near(probe_after("spring", NULL, "energy", steps) / FIRST_ENERGY /
                        pow(1 + K * DT * DT, steps),
                    1, 1e-11);
}

static double greatest(const char *settings, const char *key, int steps)
{
    Run run = run_of("spring", settings);
    double most = -INFINITY;
    for (; run.now.step <= steps; run_step(&run))
        most = fmax(most, probe(&run, key));
    run_close(&run);
    return most;
}

TEST(semi_implicit_is_bounded_until_dt_passes_2_over_root_k)
{
    /* It keeps v² + k·x² − k·dt·x·v, so x stays within 100/√(1 − k·dt²/4). 2/√40 is 0.3162. */
    assert_true(greatest("method=semi-implicit dt=0.316", "x", 20000) <=
                100 / sqrt(1 - K * 0.316 * 0.316 / 4) + 1e-6);
    assert_true(greatest("method=semi-implicit dt=0.317", "x", 200) > 1e9);
    assert_true(greatest(program_named("spring")->lesson->presets[0].settings, "x", 30) > 1e5);
}

TEST(the_first_two_methods_are_the_cores)
{
    for (int m = 0; m < 2; m++) {
        kado_ball ball = {.position = {100, 0}};
        for (int step = 0; step < 300; step++)
            ball = (m ? kado_step_semi_implicit
                      : kado_step_euler)(ball, kado_scale(ball.position, -K), DT);
        assert_near(probe_after("spring", text_print("method=%s", METHODS[m]).text, "x", 300),
                    ball.position.x, 0);
    }
}

TEST(euler_spirals_out_of_the_orbit_and_verlet_stays_on_it)
{
    assert_near(probe_after("spring", "scene=orbit", "energy", 0), -FIRST_ENERGY, 1e-6);
    assert_true(greatest("scene=orbit", "x", 600) > 200);
    assert_near(greatest("scene=orbit method=verlet", "x", 36000), 100, 1);
}

TEST(a_spring_that_blows_up_stops_before_its_numbers_overflow)
{
    assert_true(greatest("dt=1 k=400", "energy", 2000) < 3e38);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_errors_fall_with_dt_at_orders_1_1_2_and_4_damped_or_not),
        cmocka_unit_test(so_do_they_on_the_orbit),
        cmocka_unit_test(eulers_energy_grows_by_1_plus_k_dt_squared_each_step),
        cmocka_unit_test(semi_implicit_is_bounded_until_dt_passes_2_over_root_k),
        cmocka_unit_test(the_first_two_methods_are_the_cores),
        cmocka_unit_test(euler_spirals_out_of_the_orbit_and_verlet_stays_on_it),
        cmocka_unit_test(a_spring_that_blows_up_stops_before_its_numbers_overflow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
