/* Lesson 18: each method holds a pile up, or lets it sink, as it is said to. */
#include "play.h"

#include "stack/stack.h"

#define FALL (200 * DT)

static const kado_input IDLE = {.pointing = false};

static double after(const char *settings, int steps, const char *key)
{
    Run run = run_of("stack", settings);
    step_with(&run, IDLE, steps);
    double value = probe(&run, key);
    run_close(&run);
    return value;
}

static const kado_body *body_of(const Run *run, int nth)
{
    return &world_in(run->state)->bodies[WALLS + nth];
}

TEST(a_warm_pyramid_stands_a_cold_one_sinks_and_one_pass_sinks_more)
{
    double cold = after("scene=pyramid method=cold", 120, "sink");
    assert_true(after("scene=pyramid", 600, "sink") < 0.03);
    assert_true(after("scene=pyramid", 600, "overlap") < 0.0035);
    assert_true(cold > 1);
    assert_true(after("scene=pyramid method=one-pass", 120, "sink") > 2 * cold);
}

TEST(iterations_help_a_cold_start_and_one_pass_is_a_cold_start_with_one)
{
    double one = after("method=cold iterations=1", 60, "sink");
    assert_near(after("method=one-pass iterations=100", 60, "sink"), one, 0);
    assert_true(after("method=cold iterations=100", 60, "sink") < one / 10);
}

TEST(the_floor_gives_the_tower_its_weight_times_the_step)
{
    Run run = run_of("stack", NULL);
    assert_near(probe(&run, "energy"), 200 * (10 + 190) * 10 / 2.0, 1e-6); /* Σ g·h */
    step_with(&run, IDLE, 600);
    Load load = stack_heaviest_load(world_in(run.state));
    assert_true(load.a == WALLS && load.b == 0);
    assert_near(load.impulse, 10 * FALL, 1e-6);
    assert_near(stack_closing_speed(world_in(run.state)), 0, 1e-6);
    run_close(&run);
}

TEST(each_round_halves_the_speed_of_two_boxes_and_a_warm_start_leaves_none)
{
    for (int rounds = 1; rounds <= 10; rounds++)
        assert_near(column_speed_left(KADO_WORLD_COLD, rounds, 2, FALL, 1), FALL / (1 << rounds),
                    1e-12);
    assert_near(column_speed_left(KADO_WORLD_ONE_PASS, 10, 2, FALL, 1), FALL / 2, 1e-12);
    assert_near(column_speed_left(KADO_WORLD_WARM_START, 8, 10, FALL, 600), 0, 1e-9);
}

/* Only in the first step: after it, the library visits the contacts in another order. */
TEST(the_column_in_rules_gives_the_speeds_that_the_library_does)
{
    write_text("column.txt", "box at 200 390 size 20 20\nbox at 200 370 size 20 20\n"
                             "box at 200 350 size 20 20\nbox at 200 330 size 20 20\n");
    const char *methods[] = {"warm-start", "cold", "one-pass"};
    for (int method = 0; method < COUNT_OF(methods); method++) {
        Run run = run_of(
            "stack", text_print("scene=column.txt iterations=3 method=%s", methods[method]).text);
        step_with(&run, IDLE, 1);
        assert_near(body_of(&run, 3)->velocity.y,
                    column_speed_left((kado_world_method)method, 3, 4, FALL, 1), 1e-6);
        run_close(&run);
    }
}

TEST(every_domino_falls)
{
    Run run = run_of("stack", "scene=dominoes");
    step_with(&run, IDLE, 600);
    assert_int_equal(world_in(run.state)->count, WALLS + 9);
    for (int i = 2; i < 9; i++)
        assert_true(body_of(&run, i)->rotation.y > 0.5); /* sin 30° */
    run_close(&run);
}

TEST(the_seesaw_balances_until_the_ball_lands_and_then_throws_the_light_box)
{
    Run run = run_of("stack", "scene=seesaw");
    step_with(&run, IDLE, 120);
    assert_near(body_of(&run, 1)->rotation.y, 0, 0.002);
    step_with(&run, IDLE, 90);
    assert_true(body_of(&run, 2)->position.y < 242 - 100);
    run_close(&run);
}

TEST(the_swept_method_passes_three_scenes_that_the_warm_start_fails)
{
    assert_true(after("scene=tiles", 60, "sink") < -1);
    assert_near(after("scene=tiles method=swept", 60, "sink"), 0, 0.001);
    assert_true(after("scene=heavy", 40, "sink") > 0.5);
    assert_near(after("scene=heavy method=swept", 40, "sink"), 0, 0.001);
    for (int is_swept = 0; is_swept < 2; is_swept++) {
        Run run = run_of("stack", is_swept ? "scene=cradle method=swept" : "scene=cradle");
        step_with(&run, IDLE, 45);
        assert_int_equal(fabs(body_of(&run, 4)->velocity.x - 100) < 0.5, is_swept);
        run_close(&run);
    }
}

TEST(momentum_in_the_rounds_brings_a_column_to_rest_sooner)
{
    double warm = column_speed_left(KADO_WORLD_WARM_START, 8, 10, FALL, 1);
    assert_near(column_speed_left(KADO_WORLD_SWEPT, 1, 2, FALL, 1), FALL / 2, 1e-12);
    assert_true(column_speed_left(KADO_WORLD_SWEPT, 8, 10, FALL, 1) < 0.9 * warm);
}

static kado_input holding(double x, double y, bool pressed)
{
    return (kado_input){{x, y}, .pointing = true, .held = true, .pressed = pressed};
}

TEST(a_drag_from_a_box_carries_it_and_one_from_the_air_throws_a_ball)
{
    const double zoom = SIDE / 240;
    Run run = run_of("stack", NULL);
    step_with(&run, holding(120 * zoom, 50 * zoom, true), 1);
    step_with(&run, holding(200 * zoom, 20 * zoom, false), 120);
    assert_near(kado_distance(body_of(&run, 9)->position, (kado_vec2){200, 20}), 0, 0.5);
    step_with(&run, IDLE, 1);
    assert_int_equal(world_in(run.state)->count, WALLS + 10);

    for (int i = 0; i < 2 * BALLS; i++) {
        step_with(&run, holding(30 * zoom, (30 + 30 * i) * zoom, true), 1);
        step_with(&run, pointing_at(40 * zoom, (30 + 30 * i) * zoom), 1);
        assert_near(body_of(&run, 10 + i % BALLS)->velocity.x, 10 * THROW_SPEED, 1e-9);
    }
    assert_int_equal(world_in(run.state)->count, WALLS + 10 + BALLS);
    run_close(&run);
}

TEST(nothing_leaves_the_room_however_it_is_handled_and_however_long_the_step)
{
    const char *scenes[] = {"tower", "pyramid rows=5", "dominoes", "seesaw"};
    const char *rests[] = {"dt=1/60", "dt=1", "dt=1/30 gravity=2000", "dt=1/10 gravity=0"};
    kado_random random = {18};
    for (int i = 0; i < 16; i++) {
        Run run = run_of("stack", text_print("scene=%s %s", scenes[i % 4], rests[i / 4]).text);
        double room = run.state->scene.room;
        kado_aabb allowed = kado_aabb_grown((kado_aabb){{0, 0}, {room, room}}, BOX_SIDE);
        kado_input input = IDLE;
        for (int step = 0; step < (i / 4 == 1 ? 300 : 3000); step++) {
            fidget(&input, run.setup.lesson, &random);
            step_with(&run, input, 1);
            for (int nth = 0; nth < world_in(run.state)->count - WALLS; nth++)
                if (!kado_point_in_aabb(body_of(&run, nth)->position, allowed))
                    fail_msg("%s %s: body %d, step %d", scenes[i % 4], rests[i / 4], nth, step);
        }
        run_close(&run);
    }
}

TEST(a_pyramid_stands_at_a_step_of_one_second)
{
    assert_true(after("scene=pyramid rows=10 dt=1", 30, "sink") < 0.03);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_warm_pyramid_stands_a_cold_one_sinks_and_one_pass_sinks_more),
        cmocka_unit_test(iterations_help_a_cold_start_and_one_pass_is_a_cold_start_with_one),
        cmocka_unit_test(the_floor_gives_the_tower_its_weight_times_the_step),
        cmocka_unit_test(each_round_halves_the_speed_of_two_boxes_and_a_warm_start_leaves_none),
        cmocka_unit_test(the_column_in_rules_gives_the_speeds_that_the_library_does),
        cmocka_unit_test(every_domino_falls),
        cmocka_unit_test(the_seesaw_balances_until_the_ball_lands_and_then_throws_the_light_box),
        cmocka_unit_test(the_swept_method_passes_three_scenes_that_the_warm_start_fails),
        cmocka_unit_test(momentum_in_the_rounds_brings_a_column_to_rest_sooner),
        cmocka_unit_test(a_drag_from_a_box_carries_it_and_one_from_the_air_throws_a_ball),
        cmocka_unit_test(nothing_leaves_the_room_however_it_is_handled_and_however_long_the_step),
        cmocka_unit_test(a_pyramid_stands_at_a_step_of_one_second),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
