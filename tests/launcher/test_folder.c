/* Making a student's folder, and opening one that an earlier release has made. */
#include "harness.h"

#include "parallel.h"
#include "tree.h"

#include <stdatomic.h>
#include <string.h>

TEST(a_new_folder_has_the_game_the_report_and_each_task_in_both_languages)
{
    enter_scratch("folder");
    assert_int_equal(KADO("new", "授業/week 1/"), 0);
    for (int i = 0; BUILT_IN_EXERCISES[i]; i++) {
        const char *text =
            read_text(exercise_path("授業/week 1", BUILT_IN_EXERCISES[i]->name).text);
        assert_non_null(strstr(text, BUILT_IN_EXERCISES[i]->title.en));
        assert_non_null(strstr(text, BUILT_IN_EXERCISES[i]->title.ja));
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
    assert_int_equal(KADO("new", "a${X}b"), EXIT_BAD_INPUT);
    assert_printed("because of the $");
    assert_int_equal(platform_path_kind("a${X}b"), PATH_MISSING);
    assert_int_equal(platform_path_kind("missing"), PATH_MISSING);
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
    assert_int_equal(RUN("env", "PATH=/nowhere", "CC=cc", KADO_PROGRAM, "check", "授業/week 1"),
                     EXIT_FAILED);
    assert_printed("it takes a C compiler");
    assert_int_equal(RUN("env", "PATH=/nowhere", KADO_PROGRAM, "play", "授業/week 1"), EXIT_FAILED);
    assert_printed("cannot start 'cmake'");
}

/* format-1/ stands for the folders that students already have. It must never be edited. */
TEST(a_folder_of_format_1_opens_whole)
{
    const char *sample = SAMPLES "/format-1";
    assert_int_equal(RUN("cmake", "-E", "copy_directory", sample, "old"), 0);
    assert_int_equal(KADO("check", "old"), EXIT_FAILED);
    assert_reported("distance", "passes");
    assert_reported("circles", "Touching counts");
    for (int i = 0; BUILT_IN_EXERCISES[i]; i++)
        if (BUILT_IN_EXERCISES[i]->number >= 3 && BUILT_IN_EXERCISES[i]->number <= 10)
            assert_reported(BUILT_IN_EXERCISES[i]->name, "not written yet");
    assert_printed(" 1 of 10 pass");
    assert_int_equal(KADO("play", "old", "--headless", "--steps", "1"), 0);
    assert_printed("score=0");
}

TEST(it_is_complete_with_its_ten_exercises)
{
    for (int i = 0; BUILT_IN_EXERCISES[i]; i++)
        if (BUILT_IN_EXERCISES[i]->number <= 10)
            write_changed_answer("old", BUILT_IN_EXERCISES[i]->name, "", "");
    assert_int_equal(KADO("check", "old"), 0);
    assert_printed(" 10 of 10 pass\nAll done.");
}

TEST(update_adds_what_is_new_and_touches_nothing)
{
    write_text("old/README.md", "mine");
    assert_int_equal(KADO("update", "old"), 0);
    assert_printed("exercises/11-dot.c\n");
    assert_printed("plain/ball.c\n");
    assert_string_equal(read_text("old/README.md"), "mine");
    assert_int_equal(RUN("cmp", "old/pong.c", SAMPLES "/format-1/pong.c"), 0);
    assert_int_equal(KADO("check", "old"), EXIT_FAILED);
    assert_printed(tally(10).text);
    assert_int_equal(KADO("update", "old"), 0);
    assert_printed("Files added: 0.");
}

TEST(cmake_failing_for_its_own_reason_does_not_blame_the_compiler)
{
    write_text("授業/week 1/CMakeLists.txt",
               "cmake_minimum_required(VERSION 3.16)\nno_such_command()\n");
    assert_int_equal(KADO("play", "授業/week 1"), EXIT_FAILED);
    assert_printed("no_such_command");
    assert_not_printed("it takes");
}

/* A limit on the size of a file stands for the full disk: the blanks fit, and the game does not. */
TEST(a_disk_that_fills_leaves_no_half_folder)
{
    const char *script = "ulimit -f 6; exec \"$0\" new \"$1\"";
    assert_int_equal(RUN("sh", "-c", script, KADO_PROGRAM, "term/mine"), EXIT_FAILED);
    assert_printed("cannot write");
    assert_int_equal(platform_path_kind("term"), PATH_MISSING);
    assert_true(platform_make_folder("empty"));
    assert_int_equal(RUN("sh", "-c", script, KADO_PROGRAM, "empty"), EXIT_FAILED);
    assert_true(folder_is_empty("empty"));
}

static void make_many_folders(void *failures)
{
    for (int i = 0; i < 1000; i++)
        *(atomic_int *)failures += !tree_make(path_print("shared/%d/inner", i).text, IGNORED);
}

TEST(several_threads_may_make_one_folder_at_once)
{
    atomic_int failures = 0;
    platform_on_every_core(make_many_folders, &failures);
    tree_remove("shared");
    assert_int_equal(failures, 0);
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
        cmocka_unit_test(it_is_complete_with_its_ten_exercises),
        cmocka_unit_test(update_adds_what_is_new_and_touches_nothing),
        cmocka_unit_test(cmake_failing_for_its_own_reason_does_not_blame_the_compiler),
        cmocka_unit_test(a_disk_that_fills_leaves_no_half_folder),
        cmocka_unit_test(several_threads_may_make_one_folder_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
