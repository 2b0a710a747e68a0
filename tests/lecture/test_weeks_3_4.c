/* What the slides of weeks 3 and 4, and week 1's on Flappy, say of their runs. Each test opens the
 * stop that says some words, so it fails if the words or the run change alone. */
#include "apps.h"
#include "lecture_file.h"

static LectureFile file;

static int close_week(void **unused)
{
    (void)unused;
    if (app) {
        close_app();
        lecture_file_close(&file);
    }
    app = NULL;
    return 0;
}

static Run *side(int index)
{
    return &view->comparison.runs[index];
}

/* Returns the first side's run. */
static Run *at_stop(int week, const char *words)
{
    Problem problem;
    close_week(NULL);
    assert_true(lecture_file_read(&file, lecture_of_week(SIX_WEEKS, week).text, &problem));
    app = app_open_lecture(&file.lecture, (Look){0}, &painter, &problem);
    assert_non_null(app);
    view = &app->view;
    while (!view->paused || !strstr(text_in(view->slide.words, ENGLISH), words)) {
        if (view->paused && view->slide.number == file.lecture.stop_count)
            fail_msg("no stop of week %d says '%s'", week, words);
        command((Command){DO_TURN, 1});
    }
    return side(0);
}

static kado_vec2 pair(const Run *run, const char *x, const char *y)
{
    return (kado_vec2){probe(run, x), probe(run, y)};
}

static kado_bounce bounce_just_now(const Run *run)
{
    assert_true(run->now.report.has_bounce && run->now.report.bounce_age == 0);
    return run->now.report.bounce;
}

TEST(a_flap_rises_as_week_1_says)
{
    Run *run = at_stop(1, "How far will it rise?");
    double y = probe(run, "y");
    run_step(run);
    assert_near(probe(run, "vy"), -250 + 1000 * DT, 1e-9);
    run = at_stop(1, "= 31.25 px");
    assert_near(y - probe(run, "y"), 250.0 * 250 / 2000, 1e-9);
    assert_near(probe(run, "vy"), 0, 1e-9);
}

TEST(the_square_turns_back_12_px_early_and_the_circle_goes_left)
{
    const kado_vec2 corner = {150, 250};
    Run *run = at_stop(3, "it comes straight back");
    assert_vec2(pair(run, "vx", "vy"), -60, -180, 1e-9);
    run = at_stop(3, "still 12 px from the corner");
    assert_near(kado_distance(bounce_just_now(run).center, corner) - 30, 12, 0.5);
    run = at_stop(3, "Wait until the corner");
    assert_true(kado_distance(pair(run, "x", "y"), corner) > 30);
    run = at_stop(3, "from the corner to the centre");
    assert_vec2(bounce_just_now(run).normal, -5 / sqrt(34), -3 / sqrt(34), 1e-9); /* (−25, −15) */
    run = at_stop(3, "turned to the left");
    assert_true(probe(run, "vx") < -5 * fabs(probe(run, "vy")));
}

TEST(the_ball_sticks_to_the_moving_point)
{
    Run *run = at_stop(3, "The point is inside");
    double touches = probe(run, "touches"), vx = probe(run, "vx");
    bounce_just_now(run);
    run = at_stop(3, "so it turns again");
    assert_near(probe(run, "vx"), -vx, 0);
    int64_t first = run->now.step - 1;
    run = at_stop(3, "sticks to it");
    assert_near(probe(run, "touches") - touches, (double)(run->now.step - first), 0);
    bounce_just_now(at_stop(3, "a still corner"));
}

TEST(the_round_block_is_not_met_along_its_normal)
{
    kado_bounce reversed = at_stop(3, "This ball did not")->now.report.bounce;
    assert_true(fabs(kado_cross(kado_normalize(reversed.before), reversed.normal)) > 0.3);
    reversed = at_stop(3, "goes back the way it came")->now.report.bounce;
    kado_bounce reflected = side(1)->now.report.bounce;
    assert_vec2(reversed.after, -reversed.before.x, -reversed.before.y, 0);
    assert_vec2(reflected.before, reversed.before.x, reversed.before.y, 1e-9);
    assert_true(kado_distance(reflected.after, reversed.after) > 100);
}

TEST(the_ball_tunnels_as_week_4_says)
{
    assert_near(probe(at_stop(4, "went straight through"), "passed"), 1, 0);
    assert_near(probe(at_stop(4, "At x = 247"), "x"), 47 + 8 * 25, 1e-9);
    assert_near(probe(at_stop(4, "At x = 272"), "x"), 47 + 9 * 25, 1e-9);
    assert_near(probe(at_stop(4, "At four times the speed"), "passed"), 0, 0);
    assert_near(fabs(probe(side(1), "vx")), 4 * fabs(probe(side(0), "vx")), 0);
    assert_true(probe(side(1), "passed") > 0);
    assert_near(probe(at_stop(4, "use the rest of the step"), "x"), 250 - (25 - 3), 1e-9);
}

TEST(swapping_triples_both_totals_and_impulses_keep_them)
{
    Run *run = at_stop(4, "tripled both");
    assert_vec2(pair(run, "px", "energy"), 3 * 180, 3 * 16200, 1e-9);
    run = at_stop(4, "Momentum 180, and energy 16200");
    assert_vec2(pair(run, "px", "energy"), 180, 16200, 1e-9);
    assert_vec2(bounce_just_now(at_stop(4, "equal in size")).after, -90, 0, 1e-9);
    run = at_stop(4, "both totals are kept");
    assert_vec2(pair(run, "px", "energy"), 180, 16200, 1e-9);
    assert_near(probe(at_stop(4, "There are 31."), "collisions"), 31, 0);
}

TEST(the_gas_makes_as_many_tests_as_week_4_says)
{
    Run *run = at_stop(4, "499,500, to find about 100");
    assert_near(probe(run, "pair_tests"), 1000.0 * 999 / 2, 0);
    assert_near(probe(run, "collisions") / (double)run->now.step, 100, 10);
    run = at_stop(4, "from 910 tests");
    assert_near(probe(side(1), "collisions"), probe(run, "collisions"), 0);
    assert_near(probe(side(1), "pair_tests"), 910, 0);
    assert_near(probe(at_stop(4, "the tests: 9069"), "pair_tests"), 9069, 0);
}

static bool shows(const char *words)
{
    draw(1280, 720);
    for (int i = 0; i < painter.list.count; i++) {
        const Item *item = &painter.list.items[i];
        if (item->kind == ITEM_TEXT &&
            strncmp(painter.list.letters + item->text.start, words, strlen(words)) == 0)
            return true;
    }
    return false;
}

TEST(a_mark_goes_when_the_method_that_made_it_does)
{
    at_stop(4, "went straight through");
    assert_true(shows("through in one step"));
    command((Command){DO_METHOD});
    assert_false(shows("through in one"));
    at_stop(3, "it comes straight back");
    assert_true(shows("Still 12.4 px"));
    command((Command){DO_METHOD});
    assert_false(shows("Still 12.4 px"));
}

int main(void)
{
    need_the_font();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flap_rises_as_week_1_says),
        cmocka_unit_test(the_square_turns_back_12_px_early_and_the_circle_goes_left),
        cmocka_unit_test(the_ball_sticks_to_the_moving_point),
        cmocka_unit_test(the_round_block_is_not_met_along_its_normal),
        cmocka_unit_test(the_ball_tunnels_as_week_4_says),
        cmocka_unit_test(swapping_triples_both_totals_and_impulses_keep_them),
        cmocka_unit_test(the_gas_makes_as_many_tests_as_week_4_says),
        cmocka_unit_test(a_mark_goes_when_the_method_that_made_it_does),
    };
    return cmocka_run_group_tests(tests, NULL, close_week);
}
