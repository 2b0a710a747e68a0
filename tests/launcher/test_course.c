/* A course of an instructor's own, from their folder to a student's and back. */
#include "harness.h"

#include <string.h>

#define MIDPOINT "student/exercises/21-midpoint.c"
#define ANSWER(body)                                                                               \
    "#include <kado/kado.h>\nkado_vec2 midpoint(kado_vec2 a, kado_vec2 b) { return " body "; }\n"

static void copy_course(void)
{
    const char *sample = SAMPLES "/own-course";
    assert_int_equal(RUN("cmake", "-E", "copy_directory", sample, "mine"), 0);
}

TEST(students_get_its_exercises_and_weeks_but_not_its_solution)
{
    enter_scratch("course");
    copy_course();
    assert_int_equal(KADO("new", "student", "--course", "mine"), 0);
    assert_printed("with 4 exercises");
    assert_int_equal(RUN("grep", "-rl", "kado_add(a, b)", "student"), 1);
    assert_int_equal(KADO("check", "student", "--week", "1"), EXIT_FAILED);
    assert_printed("21 midpoint    not written yet");
    assert_printed(" 0 of 2 pass");
    assert_int_equal(KADO("hint", "midpoint", "student", "--lang", "ja"), 0);
    assert_printed("2 点の平均です。");
}

TEST(its_mistakes_are_named_and_shown)
{
    write_text(MIDPOINT, ANSWER("kado_add(a, b)"));
    assert_int_equal(KADO("check", "student", "midpoint"), EXIT_FAILED);
    assert_printed("That is the sum. Halve it.");
    /* The simplest case that tells them apart has a + b of length 1. */
    assert_int_equal(KADO("show", "midpoint", "student", "--headless", "--steps", "9", "--csv", "-",
                          "--screenshot", "a.png"),
                     0);
    assert_printed(",0.5\n");
    assert_int_equal(KADO("show", "midpoint", "--mistake", "1", "--course", "mine", "--headless",
                          "--steps", "0"),
                     0);
    assert_printed("error=0.5\n");
}

TEST(it_is_marked_from_the_instructors_copy_alone)
{
    write_text(MIDPOINT, ANSWER("(kado_vec2){(a.x + b.x) / 2, (a.y + b.y) / 2}"));
    assert_int_equal(
        KADO("mark", "student", "--out", "out", "--course", "mine", "--week", "1", "--no-sandbox"),
        0);
    assert_contains(read_text("out/marks.csv"),
                    "student,distance,midpoint,total,flags,id\r\nstudent,0,1,1,,\r\n");
    assert_int_equal(KADO("mark", "student", "--out", "out", "--week", "1", "--no-sandbox"), 0);
    assert_contains(read_text("out/marks.csv"), "not in the course: 21-midpoint.c");
    assert_int_equal(
        KADO("mark", "student", "--out", "out", "--course", "student/course", "--no-sandbox"),
        EXIT_BAD_INPUT);
    assert_printed("students' copy");
}

/* course-1/ stands for the courses that students already have. It must never be edited. */
TEST(a_students_course_of_format_1_opens_whole)
{
    const char *sample = SAMPLES "/course-1";
    assert_int_equal(RUN("cmake", "-E", "copy_directory", sample, "student/course"), 0);
    assert_int_equal(KADO("check", "student", "midpoint"), 0);
    write_text(MIDPOINT, ANSWER("kado_scale(kado_sub(b, a), 0.5)"));
    assert_int_equal(KADO("check", "student", "midpoint"), EXIT_FAILED);
    assert_printed("Add a to it.");
    write_text("student/course/midpoint/key.txt", "kadobounce key 1\nname midpoint\n");
    assert_int_equal(KADO("check", "student"), EXIT_BAD_INPUT);
    assert_printed("key.txt:3: this key is damaged");
}

TEST(update_brings_a_changed_course_to_a_folder)
{
    write_text(
        "mine/course.txt",
        "\xEF\xBB\xBFkadobounce course 1\r\nWeek 2: wall # later\r\nweek　１　midpoint, sweep\r\n");
    assert_int_equal(KADO("update", "student", "--course", "mine"), 0);
    assert_string_equal(read_text("student/course/course.txt"),
                        "kadobounce course 1\nweek 1 midpoint sweep\nweek 2 wall\n");
    assert_int_equal(platform_path_kind("student/exercises/10-sweep.c"), PATH_FILE);
    write_text("mine/course.txt", "kadobounce course 1\nweek 1 wall\n");
    assert_int_equal(KADO("update", "student", "--course", "mine"), 0);
    assert_printed("midpoint/exercise.c is left out");
    assert_int_equal(KADO("new", "one", "--course", "mine"), 0);
    assert_printed("with 1 exercise and");
}

TEST(a_mistake_in_a_course_is_named_before_anything_is_made)
{
    static const struct {
        const char *file, *from, *to, *named;
    } FAULTS[] = {
        {"course.txt", "course 1", "course 3", "course.txt:1: version 3 is newer"},
        {"course.txt", "distance", "distance = 1.5",
         "the points of 'distance' should be a whole number"},
        {"course.txt", "circles", "circels", "course.txt:4: 'circels' is not one of kado's"},
        {"course.txt", "boxes", "distance", "already listed, on line 3"},
        {"course.txt", "week 2", "weak 2", "course.txt:4: a line should be like"},
        {"midpoint/exercise.c", "= 21", "= 1", "both have the .number 1"},
        {"midpoint/exercise.c", "= 21", "= 0", ".number must be from 1"},
        {"midpoint/exercise.c", "0.5)};\n}", "0.5)}\n}", "exercise.c:12:"},
        {"midpoint/exercise.c", "== NOT_HALVED", "== 9", "mistake 1 gives the right answer"},
        {"midpoint/exercise.c", "b), 0.5", "b), 1 / a.x", "not a number"},
        {"midpoint/blank.c", "kado_vec2 b)", "double b)", "conflicting types"},
    };
    for (int i = 0; i < COUNT_OF(FAULTS); i++) {
        copy_course();
        Path path = path_print("mine/%s", FAULTS[i].file);
        write_changed(path.text, path.text, FAULTS[i].from, FAULTS[i].to);
        assert_int_equal(KADO("new", "never", "--course", "mine"), EXIT_BAD_INPUT);
        assert_printed(FAULTS[i].named);
        assert_int_equal(platform_path_kind("never"), PATH_MISSING);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(students_get_its_exercises_and_weeks_but_not_its_solution),
        cmocka_unit_test(its_mistakes_are_named_and_shown),
        cmocka_unit_test(it_is_marked_from_the_instructors_copy_alone),
        cmocka_unit_test(a_students_course_of_format_1_opens_whole),
        cmocka_unit_test(update_brings_a_changed_course_to_a_folder),
        cmocka_unit_test(a_mistake_in_a_course_is_named_before_anything_is_made),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
