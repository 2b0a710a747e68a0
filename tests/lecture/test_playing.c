/* A lecture in a window of the fake host's. */
#include "fake_window.h"
#include "lecture_file.h"
#include "view/bindings.h"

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
        command((Command){DO_STEP, 1});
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

TEST(no_key_of_a_clicker_ends_the_lecture_or_moves_its_slide)
{
    open_lecture(SAMPLE, (Look){0});
    hit(KEY_DOWN);
    hit(KEY_DOWN);
    for (const Key *key = (Key[]){KEY_ESCAPE, KEY_F5, KEY_ESCAPE, KEY_F5, KEY_ESCAPE, '.', '.',
                                  KEY_ESCAPE, 'b', KEY_ESCAPE, KEY_ESCAPE, KEY_F5, KEY_NONE};
         *key; key++) {
        hit(*key);
        assert_false(app_has_ended(app));
        assert_true(view->slide.number == 2 && step_now() == 362);
    }
    assert_true(view->look.shows[SHOW_FULLSCREEN]);
    hit('b');
    for (int i = 0; i < fake.shown.width * fake.shown.height; i++)
        assert_int_equal(fake.shown.data[i] & 0xFFFFFF, 0);
    hit(KEY_UP);
    assert_at("gravity", 0, "Which of the two will reach the ceiling?");
    close_lecture();
}

TEST(only_two_escapes_in_a_row_end_it)
{
    open_lecture(SAMPLE, (Look){0});
    hit(KEY_ESCAPE);
    assert_contains(view->notice.words.en, "Press Esc again");
    for (int i = 0; i < 10; i++)
        window_frame(&window, NOTICE_TICK);
    hit(KEY_ESCAPE);
    assert_false(app_has_ended(app));
    hit(KEY_ESCAPE);
    assert_true(app_has_ended(app));
    close_lecture();
}

TEST(a_typed_number_and_enter_go_to_that_stop)
{
    open_lecture(SAMPLE, (Look){0});
    for (const Key *key = (Key[]){'2', KEY_ESCAPE, '4', KEY_ENTER, KEY_NONE}; *key; key++)
        hit(*key);
    assert_at("bouncing-ball", 101, "Half of it is in the wall.");
    for (const Key *key = (Key[]){'1', '2', KEY_ENTER, KEY_NONE}; *key; key++)
        hit(*key);
    assert_string_equal(view->notice.words.en,
                        "there is no stop '12'; this lecture has stops 1 to 5");
    assert_int_equal(view->slide.number, 4);
    assert_false(app_room(app).shows[SHOW_DARK]); /* that is this slide's own */
    close_lecture();
}

TEST(going_on_puts_the_view_back_too_but_not_the_room)
{
    open_lecture(SAMPLE, (Look){0});
    Look written = view->look;
    for (const char *key = "ikzl"; *key; key++)
        hit((Key)*key);
    hit(KEY_PAGE_DOWN);
    written.shows[SHOW_LARGE] = true;
    assert_memory_equal(view->look.shows, written.shows, sizeof written.shows);
    assert_true(view->look.zoom == written.zoom && view->look.language == JAPANESE);
    close_lecture();
}

TEST(a_replay_that_is_dropped_on_a_slide_does_not_lose_the_lecture)
{
    write_text("aside.replay", "kadobounce replay 1\nlesson gravity\nset gravity=5\nend 9\n");
    open_lecture(SAMPLE, (Look){0});
    command((Command){DO_OPEN_FILE, .path = "aside.replay"});
    assert_false(app_is_as_written(app));
    hit(KEY_PAGE_DOWN);
    hit(KEY_PAGE_DOWN);
    assert_at("gravity", 362, "Where did the energy come from?");
    assert_true(app_is_as_written(app));
    close_lecture();
}

TEST(each_key_in_a_lectures_help_does_what_its_line_says)
{
    Bindings help = bindings_for(true);
    for (const Binding *line = help.lines; line < help.lines + help.count; line++)
        for (int k = 0; k < COUNT_OF(line->keys) && line->keys[k] != KEY_NONE; k++) {
            Command done = command_for_lecture_key(line->keys[k]);
            assert_true(done.action == line->command.action && done.index == line->command.index);
        }
    open_lecture(SAMPLE, (Look){0});
    fake_send((HostEvent){HOST_KEY, KEY_RIGHT, .down = true, .shift = true});
    window_frame(&window, 0);
    assert_true(step_now() == 1 && view->slide.number == 1);
    close_lecture();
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
        cmocka_unit_test(no_key_of_a_clicker_ends_the_lecture_or_moves_its_slide),
        cmocka_unit_test(only_two_escapes_in_a_row_end_it),
        cmocka_unit_test(a_typed_number_and_enter_go_to_that_stop),
        cmocka_unit_test(going_on_puts_the_view_back_too_but_not_the_room),
        cmocka_unit_test(a_replay_that_is_dropped_on_a_slide_does_not_lose_the_lecture),
        cmocka_unit_test(each_key_in_a_lectures_help_does_what_its_line_says),
        cmocka_unit_test(a_slide_that_one_key_added_shows_what_was_on_the_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
