/* The lectures that come with the course. */
#include "all_lessons.h"
#include "apps.h"
#include "lecture_file.h"

enum { WEEKS = 6 };
#define LONGEST_WAIT 8.0 /* s of play from one stop to the next */

static LectureFile weeks[WEEKS];

static int read_weeks(void **unused)
{
    (void)unused;
    Problem problem;
    for (int i = 0; i < WEEKS; i++)
        if (!lecture_file_read(&weeks[i], lecture_of_week(SIX_WEEKS, i + 1).text, &problem)) {
            print_error("%s\n", problem.en);
            return 1;
        }
    return 0;
}

static int close_weeks(void **unused)
{
    (void)unused;
    for (int i = 0; i < WEEKS; i++)
        lecture_file_close(&weeks[i]);
    return 0;
}

static bool has_japanese(const char *words)
{
    while (words && *words)
        if (text_next(&words) >= 0x3000)
            return true;
    return false;
}

static void assert_in_both_languages(kado_text words)
{
    if (!words.en || has_japanese(words.en) || !has_japanese(words.ja))
        fail_msg("'%s' is not in both languages", text_in(words, ENGLISH));
}

TEST(every_title_and_stop_has_english_and_japanese)
{
    assert_int_equal(lecture_week_count(SIX_WEEKS), WEEKS);
    for (int week = 0; week < WEEKS; week++) {
        const Lecture *lecture = &weeks[week].lecture;
        assert_in_both_languages(lecture->title);
        for (int i = 0; i < lecture->slide_count; i++)
            assert_in_both_languages(lecture->slides[i].title);
        for (int i = 0; i < lecture->stop_count; i++)
            assert_in_both_languages(lecture->stops[i].words);
    }
}

static bool asks_about(const Lecture *lecture, const kado_program *program)
{
    for (const Stop *stop = lecture->stops; stop < lecture->stops + lecture->stop_count; stop++)
        if (lecture->slides[stop->slide].opening.program == program &&
            strchr(text_in(stop->words, ENGLISH), '?'))
            return true;
    return false;
}

TEST(some_week_asks_a_question_about_each_lesson)
{
    for (int i = 0; i < COURSE_LENGTH; i++) {
        bool asked = false;
        for (int week = 0; week < WEEKS; week++)
            asked |= asks_about(&weeks[week].lecture, COURSE[i]);
        if (!asked)
            fail_msg("no lecture asks about %s", COURSE[i]->lesson->name);
    }
}

/* The start of the words is enough: it is on their first line. */
static bool is_on_the_screen(const char *words)
{
    for (const Item *item = painter.list.items; item < painter.list.items + painter.list.count;
         item++)
        if (item->kind == ITEM_TEXT &&
            strncmp(painter.list.letters + item->text.start, words, 9) == 0)
            return true;
    return false;
}

static int count_flaws(int week, int width, int height, bool large)
{
    int flaws = 0;
    view->look.shows[SHOW_LARGE] = large;
    for (Language language = ENGLISH; language <= JAPANESE; language++) {
        view->look.language = language;
        draw(width, height);
        const char *flaw = is_on_the_screen(text_in(view->slide.words, language))
                               ? painter.flaw.text
                               : "its words are not shown";
        if (flaw[0])
            print_error("week %d, stop %d, %dx%d: %s\n", week, view->slide.number, width, height,
                        flaw);
        flaws += flaw[0] != '\0';
    }
    return flaws;
}

TEST(each_stop_comes_soon_and_shows_its_words_with_no_text_cut_or_overlapping)
{
    int flaws = 0;
    for (int week = 1; week <= WEEKS; week++) {
        const Lecture *lecture = &weeks[week - 1].lecture;
        Problem problem;
        app = app_open_lecture(lecture, (Look){0}, &painter, &problem);
        assert_non_null(app);
        view = &app->view;
        for (int stop = 1; stop <= lecture->stop_count; stop++) {
            assert_int_equal(view->slide.number, stop);
            flaws += count_flaws(week, 1024, 768, true) + count_flaws(week, 1280, 720, false);
            int64_t from = step_now();
            command((Command){DO_TURN, 1});
            if (!view->paused) {
                command((Command){DO_TURN, 1});
                assert_true((double)(step_now() - from) / 60 <= LONGEST_WAIT);
            }
        }
        close_app();
    }
    assert_int_equal(flaws, 0);
}

int main(void)
{
    need_the_font();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_title_and_stop_has_english_and_japanese),
        cmocka_unit_test(some_week_asks_a_question_about_each_lesson),
        cmocka_unit_test(each_stop_comes_soon_and_shows_its_words_with_no_text_cut_or_overlapping),
    };
    return cmocka_run_group_tests(tests, read_weeks, close_weeks);
}
