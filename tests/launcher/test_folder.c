/* Making a student's folder, and opening one that an earlier release has made. */
#include "harness.h"

#include <string.h>

TEST(a_new_folder_has_the_game_the_report_and_each_task_in_both_languages)
{
    enter_scratch("folder");
    assert_int_equal(KADO("new", "授業/week 1/"), 0);
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        const char *text = read_text(exercise_path("授業/week 1", EXERCISES[i]).text);
        assert_non_null(strstr(text, EXERCISES[i]->title.en));
        assert_non_null(strstr(text, EXERCISES[i]->title.ja));
    }
    assert_non_null(strstr(read_text("授業/week 1/pong.c"), "kado_this_lesson"));
    assert_non_null(
        strstr(read_text("授業/week 1/REPORT.md"), "## 4. Screenshot / スクリーンショット"));
    assert_non_null(strstr(read_text("授業/week 1/CMakeLists.txt"), "find_package(kado"));
}

TEST(new_never_overwrites)
{
    write_text("授業/week 1/pong.c", "mine");
    const char *names[] = {"授業/week 1", "授業/week 1/pong.c", "missing/../授業/week 1", "."};
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_int_equal(KADO("new", names[i]), EXIT_BAD_INPUT);
        assert_printed("already exists");
        assert_string_equal(read_text("授業/week 1/pong.c"), "mine");
    }
}

TEST(new_says_why_it_cannot)
{
    assert_int_equal(KADO("new"), EXIT_BAD_INPUT);
    assert_int_equal(KADO("new", "two", "words"), EXIT_BAD_INPUT);
    assert_int_equal(KADO("new", "a;b"), EXIT_BAD_INPUT);
    assert_printed("because of the ;");
    assert_int_equal(KADO("new", "C#/week [1"), EXIT_BAD_INPUT);
    assert_printed("because of the [");
    assert_int_equal(platform_path_kind("two"), PATH_MISSING);
    assert_int_equal(platform_path_kind("a;b"), PATH_MISSING);
    assert_int_equal(KADO("new", "授業/week 1/pong.c/inside"), EXIT_FAILED);
    assert_printed("cannot make the folder");
}

TEST(a_folder_that_cannot_be_opened_is_told_apart)
{
    assert_int_equal(KADO("check", "授業"), EXIT_BAD_INPUT);
    assert_printed("kado new DIR");
    write_text("授業/kado-folder.txt", "format 2\n");
    assert_int_equal(KADO("check", "授業"), EXIT_BAD_INPUT);
    assert_printed("install a newer kado");
    write_text("授業/kado-folder.txt", "format one\n");
    assert_int_equal(KADO("check", "授業"), EXIT_BAD_INPUT);
    assert_printed("should have the line 'format 1'");
}

TEST(missing_tools_are_named)
{
    assert_int_equal(RUN("env", "PATH=/nowhere", KADO_PROGRAM, "check", "授業/week 1"),
                     EXIT_FAILED);
    assert_printed("cannot start cmake");
}

/* format-1/ stands for the folders that students already have. It must never be edited. */
TEST(a_folder_of_format_1_opens_whole)
{
    const char *sample = SAMPLES "/format-1";
    assert_int_equal(RUN("cmake", "-E", "copy_directory", sample, "old"), 0);
    assert_int_equal(KADO("check", "old"), EXIT_FAILED);
    assert_reported(&DISTANCE, "passes");
    assert_reported(&CIRCLES, "Touching counts");
    for (int i = 2; i < EXERCISE_COUNT; i++)
        assert_reported(EXERCISES[i], "not written yet");
    assert_int_equal(KADO("play", "old", "--headless", "--steps", "1"), 0);
    assert_printed("score=0");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_folder_has_the_game_the_report_and_each_task_in_both_languages),
        cmocka_unit_test(new_never_overwrites),
        cmocka_unit_test(new_says_why_it_cannot),
        cmocka_unit_test(a_folder_that_cannot_be_opened_is_told_apart),
        cmocka_unit_test(missing_tools_are_named),
        cmocka_unit_test(a_folder_of_format_1_opens_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
