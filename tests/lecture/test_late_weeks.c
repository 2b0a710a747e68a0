/* Weeks 5 and 6: what a stop says is what its run shows, and so are the words on those fields. */
#include "apps.h"
#include "lecture_file.h"

/* Turns to the stop whose English holds these words. */
static void turn_to(LectureFile *file, int week, const char *words)
{
    Problem problem;
    assert_true(lecture_file_read(file, lecture_of_week(SIX_WEEKS, week).text, &problem));
    app = app_open_lecture(&file->lecture, (Look){0}, &painter, &problem);
    view = &app->view;
    while (!strstr(text_in(view->slide.words, ENGLISH), words)) {
        assert_true(view->slide.number < file->lecture.stop_count);
        command((Command){DO_TURN, 1});
        if (!view->paused)
            command((Command){DO_TURN, 1});
    }
}

static double probe_on(int side, const char *key)
{
    return probe(&view->comparison.runs[side], key);
}

static char *without_spaces(char *text)
{
    char *out = text;
    for (const char *at = text; *at;) {
        uint32_t character = text_next(&at);
        if (text_fold_character(character) != ' ')
            out = text_put(out, character);
    }
    *out = '\0';
    return text;
}

/* Wherever its lines break, and however they are indented. */
static bool shows(const char *words)
{
    char all[8192] = "";
    draw(1280, 720);
    for (int i = 0; i < painter.list.count; i++) {
        const Item *item = &painter.list.items[i];
        if (item->kind == ITEM_TEXT)
            text_append(all, sizeof all, "%s ", painter.list.letters + item->text.start);
    }
    Phrase wanted = text_print("%s", words);
    return strstr(without_spaces(all), without_spaces(wanted.text)) != NULL;
}

TEST(each_number_in_a_stop_is_its_runs_in_both_languages)
{
    static const struct {
        const char *words, *key;
        int week, side, decimals;
        double scale;
    } claims[] = {
        {"and growing", "x", 5, 0, -1, 1},
        {"After 63 steps", "energy", 5, 0, 1, 100 / (40 * 100 * 100 / 2.0)},
        {"Euler's error", "error", 5, 0, 0, 1},
        {"Euler's error", "error", 5, 1, 1, 1},
        {"It has slid", "s", 5, 0, 0, 1},
        {"has caught on", "catches", 5, 0, 0, 1},
        {"has caught on", "catches", 5, 1, 0, 1},
        {"No gap on any", "axes", 6, 0, 0, 1},
        {"In one second", "sink", 6, 0, 1, 1},
        {"They sink by", "sink", 6, 0, 1, 1},
        {"They sink by", "sink", 6, 1, 2, 1},
        {"They sink by", "sink", 6, 2, 2, 1},
        {"better than 100 rounds", "sink", 6, 1, 2, 1},
    };
    for (int i = 0; i < COUNT_OF(claims); i++) {
        LectureFile file;
        turn_to(&file, claims[i].week, claims[i].words);
        double value = probe_on(claims[i].side, claims[i].key) * claims[i].scale;
        Phrase number = claims[i].decimals < 0 ? text_print("%.0f0 ", value / 10)
                                               : text_print("%.*f", claims[i].decimals, value);
        assert_contains(view->slide.words.en, number.text);
        assert_contains(view->slide.words.ja, number.text);
        close_app();
        lecture_file_close(&file);
    }
}

TEST(what_a_stop_speaks_of_is_on_its_screen)
{
    static const struct {
        int week;
        const char *words, *shown;
    } claims[] = {
        {5, "After 63 steps", "energy 200.6 %"},
        {5, "times the normal force", "normal force N"},
        {5, "It began at 16.7°", "began to slide at 16.7°"},
        {5, "On level ground", "at rest"},
        {5, "It is stuck", "Caught on a seam!"},
        {5, "only 0.44 px", "0.44 < 0.50 is true"},
        {6, "Too soon", "HIT, but apart!"},
        {6, "All six corners", "no hit: missed!"},
        {6, "One gap proves", "so they are apart"},
        {6, "No gap on any", "All 6 axes overlap"},
    };
    for (int i = 0; i < COUNT_OF(claims); i++) {
        LectureFile file;
        turn_to(&file, claims[i].week, claims[i].words);
        if (!shows(claims[i].shown))
            fail_msg("'%s' is not shown", claims[i].shown);
        close_app();
        lecture_file_close(&file);
    }
}

static bool shows_after(const char *lesson, const char *options, double seconds, const char *words)
{
    open_app(lesson, options);
    play_for(seconds);
    bool shown = shows(words);
    close_app();
    return shown;
}

TEST(the_slope_says_only_what_holds_now)
{
    assert_true(shows_after("slope", "--set angle=60", 0.1, "tan θ = 1.732 > 0.30 = μ"));
    assert_false(shows_after("slope", "--set angle=60 --set gravity=0", 0.1, "tan θ = "));
    assert_false(shows_after("slope", "--set angle=60", 2, "tan θ = "));
    assert_false(shows_after("slope", "--set angle=31 --set tilt_rate=4", 0.5, "began to slide"));
}

TEST(the_slopes_angle_slider_stops_the_tilting)
{
    open_app("slope", "");
    command((Command){DO_SET, param_find(view->lesson, "angle"), .value = 10});
    play_for(1);
    assert_true(step_now() > 0);
    assert_near(probe_on(0, "angle"), 10, 0);
    assert_near(probe_on(1, "angle"), 10, 0);
    close_app();
}

static void run_right(int steps, double tilt)
{
    kado_input input = {.arrows = {tilt, 0}};
    for (int i = 0; i < steps; i++)
        app_do(app, (Command){DO_PASS_TIME, .value = DT}, &input);
}

TEST(a_catch_stays_on_show_when_the_key_is_let_go_but_not_under_another_method)
{
    open_app("platformer", "--set method=push-out --show explain");
    run_right(100, 1);
    assert_near(probe_on(0, "catches"), 1, 0);
    run_right(60, 0);
    assert_true(shows("Caught on a seam!"));
    assert_true(shows("the seam stopped it"));
    command((Command){DO_SET, param_find(view->lesson, "method"), .value = 0});
    assert_false(shows("Caught on a seam!"));
    run_right(120, -1);
    assert_true(shows("the wall stops its x"));
    close_app();
}

int main(void)
{
    need_the_font();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_number_in_a_stop_is_its_runs_in_both_languages),
        cmocka_unit_test(what_a_stop_speaks_of_is_on_its_screen),
        cmocka_unit_test(the_slope_says_only_what_holds_now),
        cmocka_unit_test(the_slopes_angle_slider_stops_the_tilting),
        cmocka_unit_test(a_catch_stays_on_show_when_the_key_is_let_go_but_not_under_another_method),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
