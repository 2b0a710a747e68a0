/* Reading a lecture. */
#include "lecture_file.h"
#include "play.h"

#define HEAD "kadobounce lecture 1\n"
#define SLIDE HEAD "slide A\nrun gravity\n"

static bool read_text(const char *text, LectureFile *file, Problem *problem)
{
    write_text("my.txt", text);
    return lecture_file_read(file, "my.txt", problem);
}

TEST(a_mistake_is_named_by_its_line)
{
    const char *cases[][2] = {
        {"", "my.txt:1: not a lecture"},
        {"# mine\nkadobounce lecture 3\n", "my.txt:2: version 3 is newer"},
        {HEAD, "no slide"},
        {HEAD "\nslide A\n\nslide B\nrun gas\n", ":3: this slide has no 'run'"},
        {HEAD "run gravity\n", ":2: each 'run' needs a 'slide'"},
        {SLIDE "run gas\n", ":4: each 'run' needs"},
        {HEAD "slide A\nstop 3\n", ":3: a 'stop' needs"},
        {SLIDE "stop 9\nstop 8\n", ":5: step 8 is before"},
        {SLIDE "stop Why?\n", ":4: 'stop' needs a step from 0 to 36000"},
        {SLIDE "ja あ\n", ":4: 'ja' must come right after"},
        {SLIDE "stpo 3\n", ":4: a line cannot begin with 'stpo'"},
        {SLIDE "slide B\nrun gravty\n", ":5: there is no lesson 'gravty'; did you mean 'gravity'?"},
        {SLIDE "slide B\nrun gravity --set g=1\n", ":5: unknown parameter 'g'"},
        {SLIDE "slide B\nrun gravity --zoom 0\n", ":5: --zoom cannot be"},
        {SLIDE "slide B\nrun gravity --set \"x=1\n", ":5: a quotation mark"},
        {SLIDE "slide B\nrun gravity --csv out.csv\n", ":5: --csv writes a file"},
        {SLIDE "slide B\nrun gravity --record=out.csv\n", ":5: --record writes a file"},
        {SLIDE "slide B\nrun gravity --headless\n", ":5: --headless has no meaning"},
        {SLIDE "slide B\nrun gravity; touch out.csv\n", ":5: there is no lesson 'gravity;'"},
        {SLIDE "slide B\nrun block-breaker --set level=none.txt\n", ":5: cannot read 'none.txt'"},
        {SLIDE "slide B\nrun mouse-bounce --set image=none.png\n", ":5: cannot read 'none.png'"},
        {SLIDE "slide B\nrun gas --set method=all-pairs --set count=9000\n", "at most 5000"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        LectureFile file;
        Problem problem;
        assert_false(read_text(cases[i][0], &file, &problem));
        assert_contains(problem.en, cases[i][1]);
        assert_int_equal(problem.status, EXIT_BAD_INPUT);
        lecture_file_close(&file);
    }
    assert_int_equal(platform_path_kind("out.csv"), PATH_MISSING);
}

TEST(it_reads_as_a_japanese_keyboard_and_a_word_processor_type_it)
{
    LectureFile file;
    Problem problem;
    assert_true(
        read_text("\xEF\xBB\xBFKadobounce　Lecture　１\r\n　＃ memo\r\nＳＬＩＤＥ　重力　\r\n"
                  "run\tＧｒａｖｉｔｙ　－－ｓｅｔ　“gravity = ９００”\r\nStop　１２　なぜ?\r\n",
                  &file, &problem));
    assert_string_equal(file.lecture.slides[0].title.ja, "重力");
    assert_string_equal(file.lecture.slides[0].opening.settings[0], "gravity = ９００");
    assert_int_equal(file.lecture.stops[0].step, 12);
    assert_string_equal(file.lecture.stops[0].words.en, "なぜ?");
    lecture_file_close(&file);
}

TEST(a_damaged_lecture_is_read_or_refused_and_never_more)
{
    kado_random random = {4};
    int refused = 0;
    for (int round = 0; round < 400; round++) {
        char text[512] =
            SLIDE "stop 0 Why?\nja なぜ\nslide B\nrun 1 --set \"x=5\" --zoom 2\nstop 5\n";
        mutate((uint8_t *)text, strlen(text), sizeof text, &random);
        LectureFile file;
        Problem problem;
        if (read_text(text, &file, &problem))
            assert_true(file.lecture.stop_count >= file.lecture.slide_count);
        else if (++refused)
            assert_contains(problem.en, "my.txt");
        lecture_file_close(&file);
    }
    assert_in_range(refused, 100, 399);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mistake_is_named_by_its_line),
        cmocka_unit_test(it_reads_as_a_japanese_keyboard_and_a_word_processor_type_it),
        cmocka_unit_test(a_damaged_lecture_is_read_or_refused_and_never_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
