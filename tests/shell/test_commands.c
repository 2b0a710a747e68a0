/* What the keys and the mouse ask of the app, with no window. */
#include "apps.h"
#include "dragging.h"
#include "paint/field.h"
#include "slider.h"

#include <SDL_image.h>

static App app;

static int64_t step_now(void)
{
    return app_run(&app)->now.step;
}

static void play_for(double seconds)
{
    for (int frame = 0; frame < 60 * seconds; frame++)
        playback_advance(&app, DT, STEP_LIMIT, NULL);
}

/* Lesson 1's ball first passes a wall at steps 97 (x = 391) and 146 (y = 392). */
TEST(n_and_b_go_from_collision_to_collision)
{
    open_app(&app, "bouncing-ball", "");
    const struct {
        SDL_Keycode key;
        int step;
    } moves[] = {{SDLK_n, 97},   {SDLK_n, 146},     {SDLK_b, 97},
                 {SDLK_b, 97},   {SDLK_PAGEUP, 96}, {SDLK_PAGEDOWN, 97},
                 {SDLK_HOME, 0}, {SDLK_COMMA, 0},   {SDLK_END, 146}};
    for (int i = 0; i < COUNT_OF(moves); i++) {
        press(&app, moves[i].key);
        assert_int_equal(step_now(), moves[i].step);
        assert_true(app.paused);
    }
    app_do(&app, (Command){DO_SCRUB, 0, 0.1}, NULL); /* of ten seconds */
    assert_int_equal(step_now(), 60);
    app_close(&app);
}

TEST(a_search_that_finds_nothing_leaves_no_trace)
{
    open_app(&app, "bouncing-ball", "--set vx=0 --set vy=0");
    press(&app, SDLK_n);
    assert_int_equal(step_now(), 0);
    assert_int_equal(app_run(&app)->inputs.length, 0);
    assert_contains(app.notice.words.en, "No collision");
    app_close(&app);
}

TEST(predicting_pauses_a_step_before_each_collision)
{
    open_app(&app, "bouncing-ball", "--show predict");
    play_for(3);
    assert_int_equal(step_now(), 96);
    press(&app, SDLK_p);
    play_for(3);
    assert_int_equal(step_now(), 145);
    app_close(&app);
}

TEST(slow_motion_changes_how_often_it_steps_and_not_dt)
{
    open_app(&app, "bouncing-ball", "");
    press(&app, SDLK_MINUS);
    press(&app, SDLK_MINUS);
    play_for(2);
    assert_int_equal(step_now(), 30);
    assert_near(probe(app_run(&app), "x"), 190, 1e-9);
    playback_advance(&app, 5, STEP_LIMIT, NULL); /* a stall is not made up for */
    assert_in_range(step_now(), 31, 32);
    app_close(&app);
}

TEST(two_lessons_open_compared_unless_a_parameter_is_given)
{
    for (int i = 0; i < 2; i++) {
        open_app(&app, i ? "gravity" : "corner-bounce", "");
        assert_int_equal(app.comparison.count, 2);
        app_close(&app);
    }
    open_app(&app, "gravity", "--set method=exact");
    assert_int_equal(app.comparison.count, 1);
    app_close(&app);
}

TEST(c_compares_at_the_same_moment_and_choices_join_and_leave)
{
    open_app(&app, "gravity", "--set method=exact");
    comparison_seek(&app.comparison, 60);
    press(&app, SDLK_c);
    assert_near(probe(&app.comparison.runs[0], "y"), 90, 1e-9);
    assert_near(probe(&app.comparison.runs[1], "y"), 105, 1e-9);
    app_do(&app, (Command){DO_SET, 0, 3}, NULL);
    assert_near(probe(&app.comparison.runs[2], "y"), 101.25719047, 1e-6);
    app_do(&app, (Command){DO_SET, 0, 0}, NULL);
    assert_int_equal(app.comparison.count, 2);
    assert_near(probe(&app.comparison.runs[0], "y"), 105, 1e-9);
    press(&app, SDLK_c);
    assert_int_equal(app.comparison.count, 1);
    app_close(&app);
}

TEST(tab_and_c_compare_any_parameter)
{
    open_app(&app, "gravity", "--set method=exact");
    press(&app, SDLK_TAB);
    press(&app, SDLK_TAB);
    press(&app, SDLK_c);
    assert_string_equal(param_at(app.lesson, app.comparison.compared)->key, "gravity");
    assert_true(probe(&app.comparison.runs[1], "energy") >
                probe(&app.comparison.runs[0], "energy"));
    press(&app, SDLK_ESCAPE);
    assert_false(app.quit);
    press(&app, SDLK_ESCAPE);
    assert_true(app.quit);
    app_close(&app);
}

TEST(when_the_telling_pair_is_refused_c_picks_another)
{
    open_app(&app, "gas", "--set count=6000");
    press(&app, SDLK_c);
    press(&app, SDLK_PERIOD);
    assert_int_equal(app.comparison.count, 2);
    assert_true(app.step_seconds[0] > 0 && app.step_seconds[1] > 0);
    app_close(&app);
}

TEST(compared_runs_that_collide_a_step_apart_are_one_question)
{
    open_app(&app, "corner-bounce", "--show predict");
    play_for(1);
    assert_int_equal(step_now(), 51);
    press(&app, SDLK_p);
    play_for(0.5);
    assert_int_equal(step_now(), 81);
    app_close(&app);
}

TEST(a_refused_change_leaves_the_run_going)
{
    open_app(&app, "gas", "--set count=6000 --set method=grid");
    comparison_seek(&app.comparison, 3);
    press(&app, SDLK_m);
    assert_contains(app.notice.words.en, "at most 5000");
    assert_int_equal(step_now(), 3);
    app_close(&app);
}

TEST(the_paused_ball_and_its_arrow_can_be_dragged_and_a_restart_begins_there)
{
    open_app(&app, "bouncing-ball", "");
    assert_int_equal(dragging_grip(&app, 0, (kado_vec2){100, 100}), GRIP_NONE);
    press(&app, SDLK_PERIOD);
    assert_int_equal(dragging_grip(&app, 0, (kado_vec2){103, 102}), GRIP_BALL);
    dragging_move(&app, 0, GRIP_BALL, (kado_vec2){200, 300});
    kado_vec2 tip = field_arrow_tip((kado_ball){{200, 300}, {180, 120}, 10}, app.lesson->field);
    assert_int_equal(dragging_grip(&app, 0, tip), GRIP_ARROW);
    dragging_move(&app, 0, GRIP_ARROW,
                  field_arrow_tip((kado_ball){{200, 300}, {0, -600}, 10}, app.lesson->field));
    press(&app, SDLK_r);
    press(&app, SDLK_PERIOD);
    assert_near(probe(app_run(&app), "x"), 200, 1e-9);
    assert_near(probe(app_run(&app), "y"), 290, 1e-9);
    app_close(&app);
}

TEST(the_arrow_keys_reach_both_ends_of_every_slider)
{
    for (int i = 0; i < COURSE_LENGTH; i++)
        for (const kado_param *param = COURSE[i]->lesson->params; param->key; param++) {
            double value = param->initial;
            for (int way = -1; way <= 1 && param->max > param->min; way += 2) {
                for (int presses = 0; presses < 55; presses++)
                    value = slider_nudge(param, value, way);
                assert_near(value, way < 0 ? param->min : param->max, 0);
            }
        }
}

TEST(dropped_files_are_told_apart_by_what_is_in_them)
{
    SDL_Surface *image = raster_new(8, 4);
    assert_int_equal(IMG_SavePNG(image, "ねこ, 1.txt"), 0);
    SDL_FreeSurface(image);
    write_text("broken.png", "not a picture");
    write_text("run.png",
               "; mine\nkadobounce replay 1\nlesson mouse-bounce\nset radius=20\nend 5\n");
    open_app(&app, "mouse-bounce", "");
    comparison_seek(&app.comparison, 9);
    app_open_file(&app, "ねこ, 1.txt");
    uint64_t picture = app_picture_hash(&app);
    assert_int_not_equal(picture, 0);
    app_open_file(&app, "broken.png");
    assert_contains(app.notice.words.en, "'broken.png' is not a PNG or JPEG");
    assert_int_equal(app_picture_hash(&app), picture);
    assert_int_equal(step_now(), 9);
    app_open_file(&app, "run.png");
    play_for(1);
    assert_int_equal(step_now(), 5); /* paused at its end */
    assert_near(probe(app_run(&app), "radius"), 20, 0);
    app_close(&app);

    open_app(&app, "block-breaker", "");
    write_text("./level", "111\n");
    app_open_file(&app, "./level");
    assert_near(probe(app_run(&app), "blocks"), 3, 0);
    app_open_file(&app, "run.png");
    assert_contains(app.notice.words.en, "run.png:3: this is a replay of 'mouse-bounce'");
    app_close(&app);
}

TEST(random_commands_never_break_a_lesson_and_the_run_still_replays)
{
    kado_random random = {7};
    SDL_Surface *frame = raster_new(400, 300);
    static Screen screen;
    for (int i = 0; i < COURSE_LENGTH; i++) {
        open_app(&app, COURSE[i]->lesson->name, "");
        kado_input input = {.pressed = true};
        for (int round = 0; round < (app.lesson->extra_size ? 25 : 200); round++) {
            screen_draw(&screen, &app, frame, NO_POINTER);
            Command command =
                round % 2 ? BINDINGS[kado_random_below(&random, BINDING_COUNT)].command
                          : screen.targets[kado_random_below(&random, screen.target_count)].command;
            if (command.action == DO_SLIDE || command.action == DO_SCRUB)
                command.value = kado_random_range(&random, 0, app.lesson->extra_size ? 0.5 : 1);
            if (command.action != DO_SAVE_CSV && command.action != DO_SAVE_REPLAY)
                app_do(&app, command, &input);
            fidget(&input, app.lesson, &random);
            playback_advance(&app, 0.1, STEP_LIMIT, &input);
        }
        Comparison again;
        Problem problem;
        assert_true(comparison_open_copy(&again, &app.comparison, 0, &problem));
        comparison_seek(&again, step_now());
        for (int side = 0; side < again.count; side++)
            assert_int_equal(hash_probes(0, &again.runs[side]),
                             hash_probes(0, &app.comparison.runs[side]));
        comparison_close(&again);
        app_close(&app);
    }
    SDL_FreeSurface(frame);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(n_and_b_go_from_collision_to_collision),
        cmocka_unit_test(a_search_that_finds_nothing_leaves_no_trace),
        cmocka_unit_test(predicting_pauses_a_step_before_each_collision),
        cmocka_unit_test(slow_motion_changes_how_often_it_steps_and_not_dt),
        cmocka_unit_test(two_lessons_open_compared_unless_a_parameter_is_given),
        cmocka_unit_test(c_compares_at_the_same_moment_and_choices_join_and_leave),
        cmocka_unit_test(tab_and_c_compare_any_parameter),
        cmocka_unit_test(when_the_telling_pair_is_refused_c_picks_another),
        cmocka_unit_test(compared_runs_that_collide_a_step_apart_are_one_question),
        cmocka_unit_test(a_refused_change_leaves_the_run_going),
        cmocka_unit_test(the_paused_ball_and_its_arrow_can_be_dragged_and_a_restart_begins_there),
        cmocka_unit_test(the_arrow_keys_reach_both_ends_of_every_slider),
        cmocka_unit_test(dropped_files_are_told_apart_by_what_is_in_them),
        cmocka_unit_test(random_commands_never_break_a_lesson_and_the_run_still_replays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
