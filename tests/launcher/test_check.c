/* `kado check`, on one folder as it goes through a student's hands. The tests run in order. */
#include "harness.h"

#include <string.h>
#include <unistd.h>

#ifdef _WIN32
#define PATH_SEPARATOR ";"
#define QUOTE "\""
#else
#define PATH_SEPARATOR ":"
#define QUOTE "'"
#endif

#define FOLDER "私の 課題 (1)"

TEST(every_untouched_exercise_fails)
{
    enter_scratch("check");
    assert_int_equal(KADO("new", FOLDER), 0);
    assert_int_equal(KADO("check", FOLDER), EXIT_FAILED);
    for (int i = 0; BUILT_IN_EXERCISES[i]; i++)
        assert_reported(BUILT_IN_EXERCISES[i]->name, "not written yet");
    assert_reported("dot", "expected  1\n        got       0");
    assert_printed(tally(0).text);
    assert_printed("Next: exercises/11-dot.c");
}

TEST(every_model_answer_passes)
{
    write_model_answers(FOLDER);
    assert_int_equal(KADO("check", FOLDER), 0);
    assert_printed(tally(exercise_count()).text);
    assert_int_equal(KADO("check", FOLDER, "--lang", "ja"), 0);
    assert_printed("全問合格です");
}

TEST(each_kind_of_trouble_is_reported_while_the_others_are_checked)
{
    write_changed_answer(FOLDER, "distance", "a.y;", "a.y");
    write_changed_answer(FOLDER, "circles", "return",
                         "if (a.radius == 3) *(volatile int *)8 = 0; return");
    write_changed_answer(FOLDER, "boxes", "return",
                         "int puts(const char *); while (in_x) puts(\"again\"); return");
    write_changed_answer(FOLDER, "wall", "return", "void exit(int); exit(0); return");
    write_changed_answer(FOLDER, "euler", "return",
                         "int puts(const char *); puts(\"I am here\"); return");
    write_changed_answer(FOLDER, "parabola", "double dt", "int dt");
    write_changed_answer(FOLDER, "reflect", "return velocity;", "return　velocity；");
    write_changed_answer(FOLDER, "circle-box", "circle_hits_box", "hits");
    assert_true(platform_remove(exercise_path(FOLDER, "corner").text));

    assert_int_equal(KADO("check", FOLDER), EXIT_FAILED);
    assert_reported("distance", "does not compile");
    assert_reported("distance", "  exercises/01-distance.c:");
    assert_reported("circles", "crashes");
    assert_reported("circles", "radius 3");
    assert_reported("boxes", "never returns");
    assert_reported("wall", "calls exit()");
    assert_reported("euler", "passes");
    assert_reported("euler", "It also prints");
    assert_reported("euler", "I am here");
    assert_reported("parabola", "conflicting types");
    assert_reported("reflect", "Line 8 has a full-width space");
    assert_reported("circle-box", "Keep the name circle_hits_box()");
    assert_reported("corner", "For a fresh copy: ");
    assert_reported("sweep", "passes");
    assert_printed(tally(exercise_count() - 8).text);
}

static void save_as_utf16(const char *path)
{
    char bytes[PRINTED_SIZE] = "\xFF\xFE";
    size_t size = 2;
    for (const char *next = read_text(path); *next;) {
        uint32_t character = text_next(&next);
        bytes[size++] = (char)(character & 0xFF);
        bytes[size++] = (char)(character >> 8);
    }
    write_file(path, bytes, size);
}

TEST(files_from_windows_editors_pass)
{
    write_model_answers(FOLDER);
    write_changed_answer(FOLDER, "distance", "#include <kado/kado.h>\n",
                         "\xEF\xBB\xBF#include <kado/kado.h>\r\n");
    /* In Shift-JIS 表 ends in a backslash, which would make the next line part of the comment. */
    write_changed_answer(FOLDER, "circles", "    return", "    // \x95\x5C\r\n    return");
    write_changed_answer(FOLDER, "boxes", "    return", "    /* 両方 */\r\n    return");
    save_as_utf16(exercise_path(FOLDER, "boxes").text);
    save_as_utf16(FOLDER "/kado-folder.txt");
    assert_int_equal(KADO("check", FOLDER), 0);
}

TEST(an_exercise_may_include_the_students_own_header)
{
    write_text(FOLDER "/exercises/value.h", "#define ROOT sqrt\n");
    write_changed_answer(FOLDER, "distance", "return sqrt", "\n#include \"value.h\"\nreturn ROOT");
    assert_int_equal(KADO("check", FOLDER), 0);
}

TEST(a_change_to_that_header_alone_is_noticed)
{
    write_text(FOLDER "/exercises/value.h", "#define ROOT fabs\n");
    assert_int_equal(KADO("check", FOLDER, "distance"), EXIT_FAILED);
    assert_reported("distance", "square of the distance");
    write_model_answers(FOLDER);
}

TEST(one_exercise_or_those_due_by_a_week_can_be_checked_and_next_follows_the_weeks)
{
    write_changed_answer(FOLDER, "distance", "sqrt", "");
    assert_int_equal(KADO("check", FOLDER, "--week", "1"), 0);
    assert_printed(" 4 of 4 pass");
    assert_int_equal(KADO("check", "--week=2", FOLDER), EXIT_FAILED);
    assert_printed(" 7 of 8 pass");
    assert_int_equal(KADO("check", "circles", FOLDER), 0);
    assert_printed(" 1 of 1 pass");
    assert_int_equal(KADO("check", FOLDER, "circels"), EXIT_BAD_INPUT);
    assert_printed("did you mean 'circles'?");
    assert_int_equal(KADO("check", FOLDER, "--week", "one"), EXIT_BAD_INPUT);
    write_changed_answer(FOLDER, "euler", "dt);", "1);");
    assert_int_equal(KADO("check", FOLDER), EXIT_FAILED);
    assert_printed("Next: exercises/05-euler.c");
}

TEST(the_commands_that_it_prints_work_as_printed)
{
    assert_int_equal(KADO("check", FOLDER), EXIT_FAILED);
    Phrase command;
    text_split(strstr(printed, "one of these:\n") + strlen("one of these:\n"), '\n', &command);
    assert_int_equal(RUN("sh", "-c", command.text), 0);
    assert_printed("The Euler step");
    Path on_path = path_print("PATH=%.*s" PATH_SEPARATOR "%s",
                              (int)(path_base_name(KADO_PROGRAM) - KADO_PROGRAM), KADO_PROGRAM,
                              getenv("PATH"));
    assert_int_equal(RUN("env", on_path.text, "kado", "check", FOLDER), EXIT_FAILED);
    assert_printed("\n  kado hint euler " QUOTE FOLDER QUOTE "\n");
    write_model_answers(FOLDER);
}

TEST(calling_the_cores_solution_is_told_but_leaves_the_exit_status_alone)
{
    write_changed_answer(FOLDER, "euler", "{", "{ return kado_step_euler(ball, acceleration, dt);");
    write_changed_answer(FOLDER, "dot", "a.x * b.x + a.y * b.y", "kado_dot(a, b)");
    write_changed_answer(
        FOLDER, "distance", "return",
        "\n#define JOIN(a, b) a##b\nif (dx) return JOIN(kado_dis, tance)(a, b); return");
    write_changed_answer(FOLDER, "circles", "dx * dx + dy * dy <= reach * reach",
                         "kado_distance(a.center, b.center) <= reach + 0 * (dx + dy)");
    write_changed_answer(FOLDER, "boxes", "return",
                         "int puts(const char *); puts(\"kado_aabbs_overlap\"); return");
    assert_int_equal(KADO("check", FOLDER), 0);
    assert_reported("euler", "It calls kado_step_euler()");
    assert_reported("dot", "It calls kado_dot()");
    assert_reported("distance", "It calls kado_distance()");
    assert_printed("Of those, 3 would get 0");
}

TEST(json_is_what_gradescope_reads)
{
    write_changed_answer(FOLDER, "wall", "return",
                         "int puts(const char *); puts(\"\\\"\\\\\\xFF\\033\"); return");
    assert_int_equal(KADO("check", FOLDER, "wall", "--json"), 0);
    assert_printed(
        "{\"tests\": [\n  {\"name\": \"wall\", \"score\": 1, \"max_score\": 1, \"output\": \"passes\\n");
    assert_printed("  \\\"\\\\\xEF\xBF\xBD \\n\"}\n]}\n");
    assert_int_equal(KADO("check", FOLDER, "--week", "1", "--json"), 0);
    assert_printed("},\n  {\"name\": \"euler\", \"score\": 0, ");
    write_model_answers(FOLDER);
}

TEST(a_file_that_is_not_in_the_course_is_named)
{
    write_text(FOLDER "/exercises/17-mine.c", "int mine;\n");
    assert_int_equal(KADO("check", FOLDER), 0);
    assert_printed("exercises/17-mine.c is not in this folder's course");
}

TEST(a_folder_still_works_after_it_is_moved_and_from_inside)
{
    assert_true(platform_replace(FOLDER, "work#2 ${X}"));
    assert_int_equal(chdir("work#2 ${X}/exercises"), 0);
    assert_int_equal(KADO("check"), 0);
    assert_int_equal(chdir(".."), 0);
}

TEST(watching_checks_again_after_a_save)
{
    write_changed_answer(".", "distance", "sqrt", "");
    assert_int_equal(RUN("sh", SAMPLES "/watch.sh", "^Watching", SAMPLES "/answers/01-distance.c",
                         "exercises", KADO_PROGRAM, "check"),
                     0);
    const char *first = strstr(printed, tally(exercise_count() - 1).text);
    assert_true(first && strstr(first, tally(exercise_count()).text));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_untouched_exercise_fails),
        cmocka_unit_test(every_model_answer_passes),
        cmocka_unit_test(each_kind_of_trouble_is_reported_while_the_others_are_checked),
        cmocka_unit_test(files_from_windows_editors_pass),
        cmocka_unit_test(an_exercise_may_include_the_students_own_header),
        cmocka_unit_test(a_change_to_that_header_alone_is_noticed),
        cmocka_unit_test(
            one_exercise_or_those_due_by_a_week_can_be_checked_and_next_follows_the_weeks),
        cmocka_unit_test(the_commands_that_it_prints_work_as_printed),
        cmocka_unit_test(calling_the_cores_solution_is_told_but_leaves_the_exit_status_alone),
        cmocka_unit_test(json_is_what_gradescope_reads),
        cmocka_unit_test(a_file_that_is_not_in_the_course_is_named),
        cmocka_unit_test(a_folder_still_works_after_it_is_moved_and_from_inside),
        cmocka_unit_test(watching_checks_again_after_a_save),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
