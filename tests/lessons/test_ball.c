/* Lessons 1 to 4 and 10: each method is right, or wrong, in just the way that it claims. */
#include "play.h"

/* From a separate implementation. The round starts land exactly on walls, so these also check each
 * < against <=. */
static const struct {
    const char *lesson, *method;
    int step;
    kado_vec2 position, velocity;
} CHECKPOINTS[] = {
    {"bouncing-ball", "edge", 60, {280, 220}, {180, 120}},
    {"bouncing-ball", "edge", 600, {364, 252}, {180, -120}},
    {"bouncing-ball", "exact", 600, {380, 240}, {180, -120}},
    {"gravity", "euler", 60, {280, 90}, {180, -180}},
    {"gravity", "euler", 600, {364, 27}, {180, -540}},
    {"gravity", "euler", 3600, {148, 285}, {180, -1980}},
    {"gravity", "constant-acceleration", 60, {280, 105}, {180, -180}},
    {"gravity", "constant-acceleration", 600, {364, 265}, {180, -780}},
    {"gravity", "constant-acceleration", 3600, {148, 385}, {180, 1020}},
    {"gravity", "semi-implicit", 20, {160, 245}, {180, 720}},
    {"gravity", "exact", 60, {280, 101.25719047}, {180, -137.57138394}},
    {"gravity", "exact", 600, {380, 140.03261523}, {180, -398.14245544}},
    {"paddle", "four-sides", 30, {190, 145}, {180, -420}},
    {"paddle", "four-sides", 120, {322, 292}, {-180, 840}},
    {"paddle", "four-sides", 600, {364, 385}, {180, -1020}},
    {"paddle", "eight-regions", 30, {190, 145}, {180, -420}},
    {"paddle", "eight-regions", 120, {322, 105}, {-180, 180}},
    {"paddle", "eight-regions", 600, {331.69230769, 317.67692308}, {-368.30769231, -833.53846154}},
    {"paddle", "exact", 120, {123.74774031, 309.16052818}, {669.6769164, 592.71471138}},
    {"corner-bounce", "four-sides", 75, {81.66666667, 166.33333333}, {-100, -140}},
    {"corner-bounce",
     "eight-regions",
     75,
     {135.07926198, 160.80212746},
     {-14.32928551, -171.44874329}},
    {"corner-bounce", "exact", 75, {131.43113501, 157.38728441}, {-20.43027991, -170.82916514}},
};

TEST(the_ball_passes_every_checkpoint)
{
    for (int i = 0; i < COUNT_OF(CHECKPOINTS); i++) {
        Run run =
            run_of(CHECKPOINTS[i].lesson, text_print("method=%s", CHECKPOINTS[i].method).text);
        run_seek(&run, CHECKPOINTS[i].step);
        assert_vec2(CHECKPOINTS[i].position, probe(&run, "x"), probe(&run, "y"), 1e-6);
        assert_vec2(CHECKPOINTS[i].velocity, probe(&run, "vx"), probe(&run, "vy"), 1e-6);
        run_close(&run);
    }
}

/* The least and greatest value of a probe over a run. */
static kado_vec2 range_of(const char *lesson, const char *settings, const char *key, int steps)
{
    Run run = run_of(lesson, settings);
    kado_vec2 range = {INFINITY, -INFINITY};
    for (; run.now.step <= steps; run_step(&run))
        range = (kado_vec2){fmin(range.x, probe(&run, key)), fmax(range.y, probe(&run, key))};
    run_close(&run);
    return range;
}

static double after(const char *lesson, const char *settings, const char *key, int steps)
{
    Run run = run_of(lesson, settings);
    run_seek(&run, steps);
    double value = probe(&run, key);
    run_close(&run);
    return value;
}

TEST(testing_the_centre_lets_half_the_ball_sink_in)
{
    /* From 100 in threes, the first x past 390 is 391 and the first past 400 is 403. */
    assert_near(range_of("bouncing-ball", "method=edge", "x", 200).y, 391, 1e-9);
    assert_near(range_of("bouncing-ball", "method=center", "x", 200).y, 403, 1e-9);
}

TEST(always_flipping_traps_a_ball_that_starts_in_the_wall)
{
    kado_vec2 trapped = range_of(
        "bouncing-ball", program_named("bouncing-ball")->lesson->presets[0].settings, "x", 600);
    assert_vec2(trapped, 5, 8, 1e-9);
    assert_near(after("bouncing-ball", "method=edge x=5", "x", 60), 185, 1e-9);
}

TEST(euler_gains_half_g_squared_dt_squared_a_step)
{
    double start = (180.0 * 180 + 120 * 120) / 2 + 1800 * 290, gain = 1800.0 * 1800 * DT * DT / 2;
    assert_near(after("gravity", NULL, "energy", 0), start, 1e-9);
    assert_near(after("gravity", NULL, "energy", 600), start + 600 * gain, 1e-6);
    assert_near(600 * gain / start, 0.495, 5e-4);
    assert_true(range_of("gravity", NULL, "y", 361).x >= 10);
    assert_true(after("gravity", NULL, "y", 362) < 10);
}

TEST(constant_acceleration_keeps_its_energy_but_dips_into_the_floor)
{
    kado_vec2 energy = range_of("gravity", "method=constant-acceleration", "energy", 3600);
    assert_near(energy.y / energy.x, 1, 1e-12);
    assert_near(range_of("gravity", "method=constant-acceleration", "y", 600).y, 390 + 12.25, 1e-9);
}

TEST(a_stepped_ball_that_loses_speed_is_put_back_on_the_floor)
{
    assert_near(range_of("gravity", "method=euler restitution=0.5", "y", 3600).y, 390, 1e-9);
    assert_near(range_of("gravity", "method=semi-implicit", "y", 3600).y, 390, 1e-9);
}

TEST(exact_motion_keeps_its_energy_for_an_hour)
{
    for (int i = 0; i < 2; i++) {
        kado_vec2 energy = range_of(i ? "paddle" : "gravity", "method=exact", "energy", 216000);
        assert_near(energy.y / energy.x, 1, 1e-9);
    }
}

TEST(ignoring_the_ninth_case_lets_the_ball_fall_through_the_paddle)
{
    const char *preset = program_named("paddle")->lesson->presets[0].settings;
    assert_true(range_of("paddle", preset, "y", 20).y > 280);
    assert_true(range_of("paddle", text_print("%s inside=nearest-face", preset).text, "y", 20).y <
                260);
}

TEST(a_ball_that_loses_speed_does_not_sink_through_the_paddle)
{
    assert_true(range_of("paddle", "method=eight-regions x=225 vx=0 restitution=0.3", "y", 3600).y <
                260);
}

TEST(the_paddle_waits_for_the_player_and_then_follows)
{
    Run run = run_of("paddle", NULL);
    run_seek(&run, 10);
    assert_near(probe(&run, "paddle_x"), 225, 0);
    step_with(&run, pointing_at(80, 10), 1);
    assert_near(probe(&run, "paddle_x"), 80, 0);
    step_with(&run, (kado_input){.arrows = {1, 0}}, 15);
    assert_near(probe(&run, "paddle_x"), 180, 1e-9);
    run_close(&run);
}

TEST(an_exact_paddle_stops_short_of_crushing_the_ball)
{
    Run run = run_of("paddle", "method=exact gravity=0 x=30 y=260 vx=0 vy=0");
    step_with(&run, pointing_at(0, 260), 120);
    assert_near(probe(&run, "paddle_x"), 20 + 50, 1e-6);
    assert_near(probe(&run, "x"), 10, 1e-6);
    run_close(&run);
}

TEST(a_stepped_ball_tunnels_within_two_seconds_and_an_exact_one_never)
{
    assert_true(after("tunneling", NULL, "passed", 120) >= 1);
    assert_near(after("tunneling", "method=substeps", "passed", 3600), 0, 0);
    assert_true(after("tunneling", "method=substeps vx=59000", "passed", 120) >= 1);
    assert_near(after("tunneling", "method=exact vx=60000", "passed", 3600), 0, 0);
}

TEST(the_share_that_gets_through_is_what_the_geometry_says)
{
    /* A shot is stopped if it lands within a radius and half the wall, 10 px, of first touching. */
    const char *methods[] = {"method=stepped", "method=substeps", "method=exact"};
    for (int m = 0; m < 3; m++) {
        Run run = run_of("tunneling", methods[m]);
        kado_chart chart = run.setup.lesson->chart(run.state, DT);
        for (int i = 0; i < KADO_CHART_POINTS; i++) {
            double jump = chart.x_max * (i + 0.5) / KADO_CHART_POINTS * DT / (m == 1 ? 4 : 1);
            assert_near(chart.bars[i], m == 2 ? 0 : 100 * fmax(0, 1 - 10 / jump),
                        m == 2   ? 0
                        : m == 1 ? 10
                                 : 2.5);
        }
        run_close(&run);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ball_passes_every_checkpoint),
        cmocka_unit_test(testing_the_centre_lets_half_the_ball_sink_in),
        cmocka_unit_test(always_flipping_traps_a_ball_that_starts_in_the_wall),
        cmocka_unit_test(euler_gains_half_g_squared_dt_squared_a_step),
        cmocka_unit_test(constant_acceleration_keeps_its_energy_but_dips_into_the_floor),
        cmocka_unit_test(a_stepped_ball_that_loses_speed_is_put_back_on_the_floor),
        cmocka_unit_test(exact_motion_keeps_its_energy_for_an_hour),
        cmocka_unit_test(ignoring_the_ninth_case_lets_the_ball_fall_through_the_paddle),
        cmocka_unit_test(a_ball_that_loses_speed_does_not_sink_through_the_paddle),
        cmocka_unit_test(the_paddle_waits_for_the_player_and_then_follows),
        cmocka_unit_test(an_exact_paddle_stops_short_of_crushing_the_ball),
        cmocka_unit_test(a_stepped_ball_tunnels_within_two_seconds_and_an_exact_one_never),
        cmocka_unit_test(the_share_that_gets_through_is_what_the_geometry_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
