/* What the keys and the mouse ask of the app, with no window. */
#include "apps.h"
#include "field/handles.h"
#include "view/slider.h"

/* Lesson 1's ball first passes a wall at steps 97 (x = 391) and 146 (y = 392). */
TEST(n_and_b_go_from_collision_to_collision)
{
    open_app("bouncing-ball", "--set method=edge");
    const struct {
        Key key;
        int step;
    } moves[] = {{'n', 97},           {'n', 146},    {'b', 97}, {'b', 97},     {KEY_PAGE_UP, 96},
                 {KEY_PAGE_DOWN, 97}, {KEY_HOME, 0}, {',', 0},  {KEY_END, 146}};
    for (int i = 0; i < COUNT_OF(moves); i++) {
        press(moves[i].key);
        assert_int_equal(step_now(), moves[i].step);
        assert_true(view->paused);
    }
    command((Command){DO_SCRUB, 0, 0.1}); /* of ten seconds */
    assert_int_equal(step_now(), 60);
    close_app();
}

TEST(a_search_that_finds_nothing_leaves_no_trace)
{
    open_app("bouncing-ball", "--set vx=0 --set vy=0");
    press('n');
    assert_int_equal(step_now(), 0);
    assert_int_equal(view_run(view)->inputs.length, 0);
    assert_contains(view->notice.words.en, "No collision");
    close_app();
}

TEST(predicting_pauses_a_step_before_each_collision)
{
    open_app("bouncing-ball", "--set method=edge --show predict");
    play_for(3);
    assert_int_equal(step_now(), 96);
    press('p');
    play_for(3);
    assert_int_equal(step_now(), 145);
    close_app();
}

TEST(slow_motion_changes_how_often_it_steps_and_not_dt)
{
    open_app("bouncing-ball", "--set method=edge");
    press('-');
    press('-');
    play_for(2);
    assert_int_equal(step_now(), 30);
    assert_near(probe(view_run(view), "x"), 190, 1e-9);
    app_do(app, (Command){DO_PASS_TIME, .value = 5}, NULL); /* a stall is not made up for */
    assert_in_range(step_now(), 31, 32);
    close_app();
}

TEST(a_window_opens_as_the_lesson_asks_unless_a_parameter_is_given)
{
    open_app("bouncing-ball", "");
    assert_int_equal(view->comparison.count, 2);
    assert_near(view_run(view)->now.values[param_find(view->lesson, "radius")], 40, 0);
    close_app();
    const char *given[] = {"--set method=exact", "--dt 1/60", "--steps 5", "--headless --steps 5"};
    for (int i = 0; i < COUNT_OF(given); i++) {
        open_app("bouncing-ball", given[i]);
        assert_int_equal(view->comparison.count, 1);
        assert_near(view_run(view)->now.values[param_find(view->lesson, "radius")], 10, 0);
        close_app();
    }
}

TEST(a_window_refuses_a_step_that_would_freeze_it)
{
    open_app("gas", "--set count=50000 --set fill=0.5 --dt 1/1000");
    command((Command){DO_SET, param_dt(view->lesson), 1});
    assert_contains(view->notice.words.en, "would freeze the window");
    assert_near(run_dt(view_run(view)), 0.001, 0);
    close_app();
}

TEST(a_preset_brings_its_method_into_a_comparison)
{
    const char *cases[][2] = {{"center,edge", "center"}, {"always-flip,edge", "always-flip"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        open_app("bouncing-ball", text_print("--compare method=%s", cases[i][0]).text);
        press('1');
        assert_string_equal(setup_write_value(&view->comparison.runs[0].setup, 0).text,
                            cases[i][1]);
        assert_string_equal(setup_write_value(&view->comparison.runs[1].setup, 0).text,
                            i == 0 ? "always-flip" : "edge");
        assert_near(probe(&view->comparison.runs[0], "x"), 5, 0);
        close_app();
    }
}

TEST(c_compares_at_the_same_moment_and_choices_join_and_leave)
{
    open_app("gravity", "--set method=exact");
    comparison_seek(&view->comparison, 60);
    press('c');
    assert_near(probe(&view->comparison.runs[0], "y"), 90, 1e-9);
    assert_near(probe(&view->comparison.runs[1], "y"), 105, 1e-9);
    command((Command){DO_SET, 0, 3});
    assert_near(probe(&view->comparison.runs[2], "y"), 101.25719047, 1e-6);
    command((Command){DO_SET, 0, 0});
    assert_int_equal(view->comparison.count, 2);
    assert_near(probe(&view->comparison.runs[0], "y"), 105, 1e-9);
    press('c');
    assert_int_equal(view->comparison.count, 1);
    close_app();
}

TEST(tab_and_c_compare_any_parameter)
{
    open_app("gravity", "--set method=exact");
    press(KEY_TAB);
    press(KEY_TAB);
    press('c');
    assert_string_equal(param_at(view->lesson, view->comparison.compared)->key, "gravity");
    assert_true(probe(&view->comparison.runs[1], "energy") >
                probe(&view->comparison.runs[0], "energy"));
    press(KEY_ESCAPE);
    assert_false(app_has_ended(app));
    press(KEY_ESCAPE);
    assert_true(app_has_ended(app));
    close_app();
}

TEST(when_the_telling_pair_is_refused_c_picks_another)
{
    open_app("gas", "--set count=6000");
    press('c');
    press('.');
    assert_int_equal(view->comparison.count, 2);
    assert_true(view->step_seconds[0] > 0 && view->step_seconds[1] > 0);
    close_app();
}

TEST(compared_runs_that_collide_a_step_apart_are_one_question)
{
    open_app("corner-bounce", "--compare method=eight-regions,four-sides --show predict");
    play_for(1);
    assert_int_equal(step_now(), 51);
    press('p');
    play_for(0.5);
    assert_int_equal(step_now(), 81);
    close_app();
}

TEST(a_refused_change_leaves_the_run_going)
{
    open_app("gas", "--set count=6000 --set method=grid");
    comparison_seek(&view->comparison, 3);
    press('m');
    assert_contains(view->notice.words.en, "at most 5000");
    assert_int_equal(step_now(), 3);
    close_app();
}

TEST(the_paused_ball_and_its_arrow_can_be_dragged_and_a_restart_begins_there)
{
    open_app("bouncing-ball", "--set method=edge");
    assert_int_equal(handles_drag_at(view, 0, (kado_vec2){100, 100}), DO_NOTHING);
    press('.');
    assert_int_equal(handles_drag_at(view, 0, (kado_vec2){103, 102}), DO_DRAG_BALL);
    command((Command){DO_DRAG_BALL, 0, .point = (kado_vec2){200, 300}});
    kado_vec2 tip = arrow_tip((kado_ball){{200, 300}, {180, 120}, 10}, view->lesson->field.x);
    assert_int_equal(handles_drag_at(view, 0, tip), DO_DRAG_ARROW);
    command((Command){
        DO_DRAG_ARROW, 0,
        .point = arrow_tip((kado_ball){{200, 300}, {0, -600}, 10}, view->lesson->field.x)});
    press('r');
    press('.');
    assert_near(probe(view_run(view), "x"), 200, 1e-9);
    assert_near(probe(view_run(view), "y"), 290, 1e-9);
    close_app();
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

static uint64_t picture_hash(void)
{
    return image_cache_get(&painter.images, view_run(view)->setup.picture.text)->hash;
}

TEST(dropped_files_are_told_apart_by_what_is_in_them)
{
    Bytes coin;
    Problem problem;
    assert_true(file_read(TEST_ASSETS "/sprites/coin.png", MIB, &coin, &problem));
    write_file("ねこ, 1.txt", coin.data, coin.size);
    free(coin.data);
    write_text("broken.png", "not a picture");
    write_text("run.png",
               "; mine\nkadobounce replay 1\nlesson mouse-bounce\nset radius=20\nend 5\n");
    open_app("mouse-bounce", "--set method=reflect");
    comparison_seek(&view->comparison, 9);
    command((Command){DO_OPEN_FILE, .path = "ねこ, 1.txt"});
    uint64_t picture = picture_hash();
    assert_int_not_equal(picture, 0);
    command((Command){DO_OPEN_FILE, .path = "broken.png"});
    assert_contains(view->notice.words.en, "'broken.png' is not a PNG or JPEG");
    assert_int_equal(picture_hash(), picture);
    assert_int_equal(step_now(), 9);
    command((Command){DO_OPEN_FILE, .path = "run.png"});
    play_for(1);
    assert_int_equal(step_now(), 5); /* paused at its end */
    assert_near(probe(view_run(view), "radius"), 20, 0);
    close_app();

    open_app("block-breaker", "");
    write_text("./level", "111\n");
    command((Command){DO_OPEN_FILE, .path = "./level"});
    assert_near(probe(view_run(view), "blocks"), 3, 0);
    command((Command){DO_OPEN_FILE, .path = "run.png"});
    assert_contains(view->notice.words.en, "run.png:3: this is a replay of 'mouse-bounce'");
    close_app();
}

TEST(random_commands_never_break_a_lesson_and_the_run_still_replays)
{
    kado_random random = {7};
    for (int i = 0; i < COURSE_LENGTH; i++) {
        open_app(COURSE[i]->lesson->name, "");
        kado_input input = {.pressed = true};
        for (int round = 0; round < (view->lesson->extra_size ? 25 : 200); round++) {
            draw(400, 300);
            Command asked =
                round % 2 ? BINDINGS[kado_random_below(&random, BINDING_COUNT)].command
                          : screen.targets[kado_random_below(&random, screen.target_count)].command;
            if (asked.action == DO_SLIDE || asked.action == DO_SCRUB)
                asked.value = kado_random_range(&random, 0, view->lesson->extra_size ? 0.5 : 1);
            if (asked.action != DO_SCREENSHOT && asked.action != DO_ADD_SLIDE &&
                asked.action != DO_SAVE_CSV && asked.action != DO_SAVE_REPLAY)
                app_do(app, asked, &input);
            fidget(&input, view->lesson, &random);
            app_do(app, (Command){DO_PASS_TIME, .value = 0.1}, &input);
        }
        Comparison again;
        Problem problem;
        assert_true(comparison_open_copy(&again, &view->comparison, 0, &problem));
        comparison_seek(&again, step_now());
        for (int side = 0; side < again.count; side++)
            assert_int_equal(hash_probes(0, &again.runs[side]),
                             hash_probes(0, &view->comparison.runs[side]));
        comparison_close(&again);
        close_app();
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(n_and_b_go_from_collision_to_collision),
        cmocka_unit_test(a_search_that_finds_nothing_leaves_no_trace),
        cmocka_unit_test(predicting_pauses_a_step_before_each_collision),
        cmocka_unit_test(slow_motion_changes_how_often_it_steps_and_not_dt),
        cmocka_unit_test(a_window_opens_as_the_lesson_asks_unless_a_parameter_is_given),
        cmocka_unit_test(a_window_refuses_a_step_that_would_freeze_it),
        cmocka_unit_test(a_preset_brings_its_method_into_a_comparison),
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
