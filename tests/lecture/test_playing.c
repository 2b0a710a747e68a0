/* A lecture in a window of the fake host's. */
#include "fake_window.h"
#include "lecture_file.h"

static LectureFile file;

static void open_lecture(const char *path, Look room)
{
    Problem problem;
    if (!lecture_file_read(&file, path, &problem))
        fail_msg("%s", problem.en);
    app = app_open_lecture(&file.lecture, room, &painter, &problem);
    assert_non_null(app);
    view = &app->view;
    host_open_window("", (WindowSize){640, 400}, "", NULL);
    window_open(&window, app, &painter);
    window_frame(&window, 0);
}

static void close_lecture(void)
{
    close_window();
    lecture_file_close(&file);
}

static void hit(Key key)
{
    fake_tap(key);
    window_frame(&window, 0);
}

/* Returns the seconds that it took. */
static double play_to_the_stop(void)
{
    int frames = 0;
    for (; !view->paused; frames++)
        window_frame(&window, DT);
    return frames * DT;
}

static void assert_at(const char *lesson, int64_t step, const char *words)
{
    assert_string_equal(view->lesson->name, lesson);
    assert_int_equal(step_now(), step);
    assert_true(view->paused);
    assert_string_equal(text_in(view->slide.words, view->look.language), words);
    assert_shows_a_fresh_picture();
}

#define SAMPLE TEST_SOURCE "/tests/samples/lecture-1.txt"

TEST(page_down_plays_to_each_stop_and_page_up_goes_back)
{
    open_lecture(SAMPLE, (Look){.shows[SHOW_FULLSCREEN] = true, .language = JAPANESE});
    hit(KEY_PAGE_UP);
    assert_at("gravity", 0, "Which of the two will reach the ceiling?");
    hit(KEY_PAGE_DOWN);
    assert_null(view->slide.words.en);
    assert_near(play_to_the_stop(), 362 * DT, 2 * DT);
    assert_at("gravity", 362, "エネルギーはどこから来た?");
    hit(KEY_PAGE_DOWN);
    assert_at("bouncing-ball", 97, "");
    assert_true(view->look.shows[SHOW_DARK] && view->look.zoom == 9);
    hit(KEY_RIGHT);
    assert_true(play_to_the_stop() >= 1); /* four steps, slowly */
    assert_at("bouncing-ball", 101, "Half of it is in the wall.");
    assert_near(probe(view_run(view), "x"), 403, 1e-9);
    hit(KEY_PAGE_DOWN);
    hit(KEY_PAGE_DOWN);
    assert_at("block-breaker", 0, "");
    assert_true(!view->look.shows[SHOW_DARK] && view->look.shows[SHOW_FULLSCREEN]);
    assert_false(app_has_ended(app));
    for (int i = 0; i < 3; i++)
        hit(KEY_PAGE_UP);
    assert_at("gravity", 362, "エネルギーはどこから来た?");
    close_lecture();
}

TEST(a_slide_is_live_and_going_on_puts_it_back_as_written)
{
    for (int restarting = 0; restarting < 2; restarting++) {
        open_lecture(SAMPLE, (Look){0});
        int param = param_find(view->lesson, restarting ? "y" : "gravity");
        command((Command){DO_SET, param, 300});
        hit('.');
        assert_near(view_run(view)->now.values[param], 300, 0);
        hit(KEY_PAGE_DOWN);
        hit(KEY_PAGE_DOWN); /* does not wait */
        assert_at("gravity", 362, "Where did the energy come from?");
        Run plain = run_of("gravity", NULL);
        run_seek(&plain, 362);
        assert_int_equal(hash_probes(0, view_run(view)), hash_probes(0, &plain));
        run_close(&plain);
        close_lecture();
    }
}

TEST(a_slide_that_one_key_added_shows_what_was_on_the_screen)
{
    const char *openings[][2] = {
        {"gravity",
         "--compare method=euler,exact --set gravity=900 --zoom 3 --hide explain --plot y"},
        {"flappy", "--seed 7"},
        {"paddle", "--dt 1/50 --show code"}};
    uint64_t hashes[COUNT_OF(openings)];
    Look looks[COUNT_OF(openings)];
    platform_remove("kado-lecture.txt");
    for (int i = 0; i < COUNT_OF(openings); i++) {
        open_app(openings[i][0], openings[i][1]);
        for (int step = 0; step < 200; step++) { /* only the paddle is touched */
            kado_input input = pointing_at(step, 0);
            app_do(app, (Command){DO_STEP, 1}, i == 2 ? &input : NULL);
        }
        press(KEY_F2);
        hashes[i] = hash_probes(0, &view->comparison.runs[view->comparison.count - 1]);
        looks[i] = view->look;
        close_app();
    }
    open_lecture("kado-lecture.txt", (Look){0});
    for (int i = 0; i < COUNT_OF(openings); i++, hit(KEY_PAGE_DOWN)) {
        assert_at(openings[i][0], 200, "");
        assert_int_equal(hash_probes(0, &view->comparison.runs[view->comparison.count - 1]),
                         hashes[i]);
        assert_memory_equal(view->look.shows, looks[i].shows, sizeof looks[i].shows);
        assert_true(view->look.zoom == looks[i].zoom && view->look.plots[0] == looks[i].plots[0]);
    }
    close_lecture();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(page_down_plays_to_each_stop_and_page_up_goes_back),
        cmocka_unit_test(a_slide_is_live_and_going_on_puts_it_back_as_written),
        cmocka_unit_test(a_slide_that_one_key_added_shows_what_was_on_the_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
