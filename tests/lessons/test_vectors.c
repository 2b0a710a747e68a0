/* Lesson 13: the arrows' numbers, and the walk that is too fast on a diagonal. */
#include "probe_after.h"

TEST(the_first_arrows_give_the_numbers_of_the_page)
{
    assert_near(probe_after("vectors", NULL, "dot", 0), 120 * 30 + 50 * 40, 0);
    assert_near(probe_after("vectors", NULL, "cross", 0), 120 * 40 - 50 * 30, 0);
    assert_near(probe_after("vectors", NULL, "length_a", 0), 130, 0);
    const char *right_angle = program_named("vectors")->lesson->presets[0].settings;
    assert_near(probe_after("vectors", right_angle, "dot", 0), 0, 0);
}

/* The vector that a scene's first sum ends with, whose x is that sum's number `index`. */
static kado_vec2 result_of(const char *arrows, const char *scene, int index)
{
    Run run = run_of("vectors", text_print("%s scene=%s", arrows, scene).text);
    run_step(&run);
    const double *numbers = run.now.report.calculations[0].numbers.values;
    kado_vec2 result = {numbers[index], numbers[index + 1]};
    run_close(&run);
    return result;
}

TEST(what_the_lesson_writes_out_is_what_the_core_does)
{
    kado_random random = {13};
    for (int round = 0; round < 200; round++) {
        kado_vec2 a = random_point(&random, -150, 150), b = random_point(&random, -150, 150);
        Phrase arrows = text_print("ax=%.17g ay=%.17g bx=%.17g by=%.17g", a.x, a.y, b.x, b.y);
        assert_near(probe_after("vectors", arrows.text, "dot", 0), kado_dot(a, b), 0);
        assert_near(probe_after("vectors", arrows.text, "cross", 0), kado_cross(a, b), 0);
        assert_near(probe_after("vectors", arrows.text, "length_a", 0), kado_length(a), 0);

        kado_vec2 into = kado_scale(kado_normalize(b), kado_dot(a, b) > 0 ? -1 : 1);
        kado_vec2 sum = result_of(arrows.text, "sum", 4),
                  unit = result_of(arrows.text, "length", 3);
        kado_vec2 mirrored = result_of(arrows.text, "reflect", 5);
        assert_vec2(kado_add(a, b), sum.x, sum.y, 0);
        assert_vec2(kado_normalize(a), unit.x, unit.y, 0);
        assert_vec2(kado_reflect(a, into, 1), mirrored.x, mirrored.y, 1e-12);
    }
}

TEST(raw_keys_walk_a_diagonal_root_two_times_as_fast_and_normalized_ones_do_not)
{
    for (int raw = 0; raw < 2; raw++)
        for (int x = -1; x <= 1; x++)
            for (int y = -1; y <= 1; y++) {
                Run run = run_of("vectors", raw ? "scene=walk method=raw" : "scene=walk");
                kado_vec2 from = {probe(&run, "x"), probe(&run, "y")};
                double speed = raw ? 120 * hypot(x, y) : x || y ? 120 : 0;
                step_with(&run, (kado_input){.arrows = {x, y}}, 60);
                assert_near(probe(&run, "speed"), speed, 1e-12);
                assert_near(hypot(probe(&run, "x") - from.x, probe(&run, "y") - from.y), speed,
                            1e-9);
                run_close(&run);
            }
}

TEST(a_drag_takes_the_nearer_tip_and_keeps_it_until_it_is_let_go)
{
    Run run = run_of("vectors", NULL);
    kado_vec2 origin = kado_scale(run.setup.lesson->field, 0.5);
    kado_input input = pointing_at(origin.x + 32, origin.y + 41);
    step_with(&run, input, 1);
    assert_near(probe(&run, "dot"), 120 * 30 + 50 * 40, 0);
    input.held = input.pressed = true;
    step_with(&run, input, 1);
    input.pressed = false;
    input.pointer = kado_add(origin, (kado_vec2){119.8, 49.1}); /* on top of a */
    step_with(&run, input, 1);
    assert_near(probe(&run, "dot"), 120 * 120 + 50 * 49, 0);
    assert_near(probe(&run, "length_a"), 130, 0);
    run_close(&run);
}

TEST(the_built_in_player_walks_straight_and_then_diagonally)
{
    const char *opening = program_named("vectors")->lesson->opens_with;
    Run run = run_of("vectors", text_print("%s method=raw", opening).text);
    start_autoplay(&run);
    run_seek(&run, 30);
    assert_near(probe(&run, "speed"), 120, 0);
    run_seek(&run, 150);
    assert_near(probe(&run, "speed"), 120 * sqrt(2), 1e-12);
    run_close(&run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_arrows_give_the_numbers_of_the_page),
        cmocka_unit_test(what_the_lesson_writes_out_is_what_the_core_does),
        cmocka_unit_test(
            raw_keys_walk_a_diagonal_root_two_times_as_fast_and_normalized_ones_do_not),
        cmocka_unit_test(a_drag_takes_the_nearer_tip_and_keeps_it_until_it_is_let_go),
        cmocka_unit_test(the_built_in_player_walks_straight_and_then_diagonally),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
