/* `kado check`, on one folder as it goes through a student's hands. The tests run in order. */
#include "harness.h"

#include <string.h>
#include <unistd.h>

#define FOLDER "私の 課題 (1)"

TEST(every_untouched_exercise_fails)
{
    enter_scratch("check");
    assert_int_equal(KADO("new", FOLDER), 0);
    assert_int_equal(KADO("check", FOLDER), EXIT_FAILED);
    for (int i = 0; i < EXERCISE_COUNT; i++)
        assert_reported(EXERCISES[i], "not written yet");
    assert_reported(&DISTANCE, "expected  1\n        got       0");
    assert_printed(" 0 of 10 pass\nNext: exercises/01-distance.c");
}

TEST(every_model_answer_passes)
{
    write_model_answers(FOLDER);
    assert_int_equal(KADO("check", FOLDER), 0);
    assert_printed(" 10 of 10 pass");
    assert_int_equal(KADO("check", FOLDER, "--lang", "ja"), 0);
    assert_printed("全問合格です");
}

TEST(each_kind_of_trouble_is_reported_while_the_others_are_checked)
{
    write_changed_answer(FOLDER, &DISTANCE, "a.y;", "a.y");
    write_changed_answer(FOLDER, &CIRCLES, "return",
                         "if (a.radius == 3) *(volatile int *)8 = 0; return");
    write_changed_answer(FOLDER, &BOXES, "return",
                         "int puts(const char *); while (in_x) puts(\"again\"); return");
    write_changed_answer(FOLDER, &WALL, "return", "void exit(int); exit(0); return");
    write_changed_answer(FOLDER, &EULER, "return",
                         "int puts(const char *); puts(\"I am here\"); return");
    write_changed_answer(FOLDER, &PARABOLA, "double dt", "int dt");
    write_changed_answer(FOLDER, &REFLECT, "return velocity;", "return　velocity；");
    write_changed_answer(FOLDER, &CIRCLE_BOX, "circle_hits_box", "hits");
    assert_int_equal(unlink(exercise_path(FOLDER, &CORNER).text), 0);

    assert_int_equal(KADO("check", FOLDER), EXIT_FAILED);
    assert_reported(&DISTANCE, "does not compile");
    assert_reported(&DISTANCE, "  exercises/01-distance.c:");
    assert_reported(&CIRCLES, "crashes");
    assert_reported(&CIRCLES, "radius 3");
    assert_reported(&BOXES, "never returns");
    assert_reported(&WALL, "calls exit()");
    assert_reported(&EULER, "passes");
    assert_reported(&EULER, "It also prints");
    assert_reported(&EULER, "I am here");
    assert_reported(&PARABOLA, "conflicting types");
    assert_reported(&REFLECT, "Line 8 has a full-width space");
    assert_reported(&CIRCLE_BOX, "Keep the name circle_hits_box()");
    assert_reported(&CORNER, "A fresh copy is at");
    assert_reported(&SWEEP, "passes");
    assert_printed(" 2 of 10 pass");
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
    write_changed_answer(FOLDER, &DISTANCE, "#include <kado/kado.h>\n",
                         "\xEF\xBB\xBF#include <kado/kado.h>\r\n");
    /* In Shift-JIS 表 ends in a backslash, which would make the next line part of the comment. */
    write_changed_answer(FOLDER, &CIRCLES, "    return", "    // \x95\x5C\r\n    return");
    write_changed_answer(FOLDER, &BOXES, "    return", "    /* 両方 */\r\n    return");
    save_as_utf16(exercise_path(FOLDER, &BOXES).text);
    save_as_utf16(FOLDER "/kado-folder.txt");
    assert_int_equal(KADO("check", FOLDER), 0);
}

TEST(an_exercise_may_include_the_students_own_header)
{
    write_text(FOLDER "/exercises/value.h", "#define ROOT sqrt\n");
    write_changed_answer(FOLDER, &DISTANCE, "return sqrt", "\n#include \"value.h\"\nreturn ROOT");
    assert_int_equal(KADO("check", FOLDER), 0);
}

TEST(a_folder_still_works_after_it_is_moved_and_from_inside)
{
    assert_int_equal(rename(FOLDER, "handed in"), 0);
    assert_int_equal(chdir("handed in/exercises"), 0);
    assert_int_equal(KADO("check"), 0);
    assert_int_equal(chdir(".."), 0);
}

TEST(watching_checks_again_after_a_save)
{
    write_changed_answer(".", &DISTANCE, "sqrt", "");
    assert_int_equal(RUN("sh", SAMPLES "/watch.sh", KADO_PROGRAM, SAMPLES "/answers/01-distance.c"),
                     0);
    const char *first = strstr(printed, " 9 of 10 pass");
    assert_true(first && strstr(first, " 10 of 10 pass"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_untouched_exercise_fails),
        cmocka_unit_test(every_model_answer_passes),
        cmocka_unit_test(each_kind_of_trouble_is_reported_while_the_others_are_checked),
        cmocka_unit_test(files_from_windows_editors_pass),
        cmocka_unit_test(an_exercise_may_include_the_students_own_header),
        cmocka_unit_test(a_folder_still_works_after_it_is_moved_and_from_inside),
        cmocka_unit_test(watching_checks_again_after_a_save),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
