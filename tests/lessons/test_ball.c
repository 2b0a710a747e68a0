/* Lessons 1 to 4 and 10: each method is right, or wrong, in just the way that it claims. */
#include "number.h"
#include "probe_after.h"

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
    assert_near(probe_after("bouncing-ball", "method=edge x=5", "x", 60), 185, 1e-9);
}

TEST(euler_gains_half_g_squared_dt_squared_a_step)
{
    double start = (180.0 * 180 + 120 * 120) / 2 + 1800 * 290, gain = 1800.0 * 1800 * DT * DT / 2;
    assert_near(probe_after("gravity", NULL, "energy", 0), start, 1e-9);
    assert_near(probe_after("gravity", NULL, "energy", 600), start + 600 * gain, 1e-6);
    assert_near(600 * gain / start, 0.495, 5e-4);
    assert_true(range_of("gravity", NULL, "y", 361).x >= 10);
    assert_true(probe_after("gravity", NULL, "y", 362) < 10);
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
    assert_true(probe_after("tunneling", NULL, "passed", 120) >= 1);
    assert_near(probe_after("tunneling", "method=substeps", "passed", 3600), 0, 0);
    assert_true(probe_after("tunneling", "method=substeps vx=59000", "passed", 120) >= 1);
    assert_near(probe_after("tunneling", "method=exact vx=60000", "passed", 3600), 0, 0);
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

TEST(a_ball_put_inside_the_thin_wall_has_not_got_through_it)
{
    assert_near(probe_after("tunneling", "method=exact x=260", "passed", 600), 0, 0);
    assert_near(probe_after("tunneling", "x=260 vx=-1500", "passed", 1), 0, 0);
    assert_near(probe_after("tunneling", "x=257 vx=1500", "passed", 1), 0, 0);
    /* 235 + 25 lands on the middle, and bounces back. */
    assert_near(probe_after("tunneling", "x=235 vx=1500", "passed", 2), 0, 0);
    assert_near(probe_after("tunneling", "x=236 vx=1500", "passed", 2), 1, 0);
}

static Phrase last_sum(const Run *run)
{
    const Calculation *sum = &run->now.report.calculations[run->now.report.calculation_count - 1];
    return number_fill(sum->formula->text.en, &sum->numbers, ENGLISH);
}

TEST(lesson_1_shows_its_wall_test_when_it_holds_and_when_it_fails)
{
    Run edge = run_of("bouncing-ball", "method=edge");
    Run center = run_of("bouncing-ball", "method=center");
    run_seek(&edge, 97); /* x = 100 + 97·3 */
    run_seek(&center, 97);
    assert_string_equal(last_sum(&edge).text, "391 + 10 > 400 and 180 > 0 is true,\nso vx = −180");
    assert_string_equal(last_sum(&center).text, "391 > 400 and 180 > 0 is false,\nso vx = 180");
    run_close(&edge);
    run_close(&center);
}

TEST(no_normal_is_drawn_or_named_before_lesson_4)
{
    for (int i = 0; i < 3; i++)
        for (const kado_choice *method = COURSE[i]->lesson->params[0].choices; method->key;
             method++) {
            Run run = run_of(COURSE[i]->lesson->name, text_print("method=%s", method->key).text);
            while (run.now.step < 900) {
                run_step(&run);
                assert_null(strstr(last_sum(&run).text, "·n"));
            }
            assert_true(probe(&run, "bounces") > 0);
            assert_false(run.now.report.has_bounce);
            run_close(&run);
        }
}

TEST(four_sides_shows_both_reflections_at_a_corner_from_where_the_ball_was_tested)
{
    Run run = run_of("corner-bounce", "method=four-sides");
    run_seek(&run, 52);
    assert_string_equal(last_sum(&run).text, "A second side: n = (0.00, −1.00), push = 280.0\n"
                                             "v' = (−100.0, 140.0) + push·n = (−100.0, −140.0)");
    assert_vec2(run.now.report.bounce.center, 52 + 100 * 52 * DT, 100 + 140 * 52 * DT, 1e-9);
    run_close(&run);
}

/* One step as the core's functions take it. */
typedef kado_ball Integrator(kado_ball ball, kado_vec2 acceleration, double dt);
typedef struct {
    const char *lesson, *method;
    Integrator *integrate;
    bool has_rectangle;
} Taught;

static kado_ball step_by_the_core(Taught taught, kado_ball ball, double gravity, double e)
{
    const kado_aabb room = {{0, 0}, {400, 400}}, rectangle = {{150, 250}, {300, 270}};
    ball = taught.integrate(ball, (kado_vec2){0, gravity}, DT);
    kado_circle circle = kado_ball_circle(ball);
    for (kado_region side = KADO_LEFT; side <= KADO_BOTTOM; side++) {
        kado_contact wall = kado_collide_circle_wall(circle, kado_aabb_wall(room, side));
        if (wall.depth <= 0 || kado_dot(ball.velocity, wall.normal) >= 0)
            continue;
        ball.velocity = kado_reflect(ball.velocity, wall.normal, e);
        if (e < 1 || taught.integrate == kado_step_semi_implicit)
            ball.position = kado_add_scaled(ball.position, wall.normal, wall.depth);
    }
    kado_contact box = kado_collide_circle_aabb(circle, rectangle);
    if (taught.has_rectangle && box.hit && kado_dot(ball.velocity, box.normal) < 0) {
        ball.velocity = kado_reflect(ball.velocity, box.normal, e);
        if (e < 1 && kado_point_in_aabb(ball.position, rectangle))
            ball.position = kado_add_scaled(ball.position, box.normal, box.depth);
    }
    return ball;
}

TEST(what_a_lesson_writes_out_is_what_the_core_does_to_the_last_bit)
{
    const Taught taught[] = {
        {"bouncing-ball", "edge", kado_step_constant_acceleration},
        {"gravity", "euler", kado_step_euler},
        {"gravity", "constant-acceleration", kado_step_constant_acceleration},
        {"gravity", "semi-implicit", kado_step_semi_implicit},
        {"paddle", "eight-regions", kado_step_constant_acceleration, true},
        {"corner-bounce", "eight-regions", kado_step_constant_acceleration, true},
    };
    kado_random random = {3};
    for (int round = 0; round < 100 * COUNT_OF(taught); round++) {
        Taught which = taught[round % COUNT_OF(taught)];
        kado_ball ball = {.position = random_point(&random, 0, 400)};
        ball.velocity = random_point(&random, -1500, 1500);
        ball.radius = kado_random_range(&random, 1, 45);
        double gravity = 900 * kado_random_below(&random, 3);
        double e = fmin(1, kado_random_range(&random, 0.5, 1.5));
        Run run = run_of(which.lesson,
                         text_print("method=%s x=%.17g y=%.17g vx=%.17g vy=%.17g radius=%.17g "
                                    "gravity=%g restitution=%.17g",
                                    which.method, ball.position.x, ball.position.y, ball.velocity.x,
                                    ball.velocity.y, ball.radius, gravity, e)
                             .text);
        while (run.now.step < 200) {
            run_step(&run);
            ball = step_by_the_core(which, ball, gravity, e);
            assert_vec2(ball.position, probe(&run, "x"), probe(&run, "y"), 0);
            assert_vec2(ball.velocity, probe(&run, "vx"), probe(&run, "vy"), 0);
        }
        run_close(&run);
    }
}

/* Lesson 3 writes the square's test out, and lesson 4 calls kado_aabbs_overlap for it. */
TEST(four_sides_is_the_same_in_lessons_3_and_4)
{
    kado_random random = {4};
    for (int round = 0; round < 100; round++) {
        kado_vec2 v = random_point(&random, -900, 900);
        Phrase settings =
            text_print("method=four-sides x=100 y=100 vx=%g vy=%g radius=%g gravity=900 "
                       "restitution=%g",
                       v.x, v.y, 1 + round * 0.37, round % 2 ? 1 : 0.9);
        assert_near(probe_after("paddle", settings.text, "energy", 600),
                    probe_after("corner-bounce", settings.text, "energy", 600), 0);
        assert_near(probe_after("paddle", settings.text, "x", 600),
                    probe_after("corner-bounce", settings.text, "x", 600), 0);
    }
}

static Phrase opening(const char *lesson, const char *method)
{
    return text_print("%s method=%s", program_named(lesson)->lesson->opens_with, method);
}

TEST(a_window_left_alone_shows_the_wrong_method_failing_within_ten_seconds)
{
    assert_true(range_of("bouncing-ball", opening("bouncing-ball", "center").text, "x", 600).y >
                400);

    /* At step 138 the centre is over the top, yet four-sides turns vx as well. */
    assert_near(probe_after("paddle", opening("paddle", "eight-regions").text, "vx", 138), -120, 0);
    assert_near(probe_after("paddle", opening("paddle", "four-sides").text, "vx", 137), -120, 0);
    assert_near(probe_after("paddle", opening("paddle", "four-sides").text, "vx", 138), 120, 0);

    Run run = run_of("corner-bounce", opening("corner-bounce", "four-sides").text);
    run_seek(&run, 55); /* the first with x + 30 ≥ 150 */
    assert_true(kado_distance(run.now.report.bounce.center, (kado_vec2){150, 250}) > 30 + 5);
    assert_near(probe(&run, "vx"), -100, 0);
    assert_true(probe_after("corner-bounce", opening("corner-bounce", "eight-regions").text, "vx",
                            75) < -150);
    run_close(&run);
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
        cmocka_unit_test(a_ball_put_inside_the_thin_wall_has_not_got_through_it),
        cmocka_unit_test(lesson_1_shows_its_wall_test_when_it_holds_and_when_it_fails),
        cmocka_unit_test(no_normal_is_drawn_or_named_before_lesson_4),
        cmocka_unit_test(
            four_sides_shows_both_reflections_at_a_corner_from_where_the_ball_was_tested),
        cmocka_unit_test(what_a_lesson_writes_out_is_what_the_core_does_to_the_last_bit),
        cmocka_unit_test(four_sides_is_the_same_in_lessons_3_and_4),
        cmocka_unit_test(a_window_left_alone_shows_the_wrong_method_failing_within_ten_seconds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
