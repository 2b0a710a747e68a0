/* `kado show`: the lesson that is built around a student's function. */
#include "harness.h"

TEST(every_scene_opens_at_a_failing_case_and_can_be_drawn)
{
    enter_scratch("show");
    for (int i = 0; ALL_EXERCISES[i]; i++) {
        Path picture = path_print("%s.png", ALL_EXERCISES[i]->name);
        assert_int_equal(KADO("show", ALL_EXERCISES[i]->name, "--mistake", "1", "--headless",
                              "--steps", "0", "--csv", "-", "--screenshot", picture.text),
                         0);
        assert_printed("step,t,error\n0,0,");
        assert_not_printed("0,0,0\n");
        assert_memory_equal(read_text(picture.text), "\x89PNG", 4);
    }
    assert_int_equal(KADO("show", "boxes", "--mistake", "4"), EXIT_BAD_INPUT);
    assert_printed("has 3 known mistakes");
}

TEST(the_students_function_drives_the_scene)
{
    enter_scratch("show");
    assert_int_equal(KADO("new", "."), 0);
    /* Whatever the two points, this is out by exactly 8. */
    write_changed_answer(".", "distance", "sqrt(dx * dx + dy * dy)", "kado_distance(a, b) + 8");
    assert_int_equal(KADO("show", "1", "--headless", "--steps", "0"), 0);
    assert_printed("error=8\n");
    write_changed_answer(".", "distance", "sqrt(dx * dx + dy * dy)", "kado_distance(a, b)");
    assert_int_equal(KADO("show", "1", ".", "--headless", "--steps", "300", "--autoplay"), 0);
    assert_printed("error=0\n");
}

TEST(wild_answers_are_drawn_without_harm)
{
    write_changed_answer(".", "distance", "return",
                         "return dx > 0 ? NAN : dy > 0 ? -1e300 : INFINITY *");
    write_changed_answer(".", "euler", "return",
                         "ball.position.x = NAN; ball.radius = 1e300; return");
    const char *names[] = {"distance", "euler"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_int_equal(KADO("show", names[i], "--headless", "--steps", "300", "--autoplay",
                              "--csv", "-", "--screenshot", "wild.png"),
                         0);
        assert_printed(",1000\n");
    }
}

TEST(a_function_that_cannot_answer_gets_a_message_and_no_window)
{
    write_changed_answer(".", "wall", "return", "retrun");
    assert_int_equal(KADO("show", "wall"), EXIT_FAILED);
    assert_printed("does not compile");
    assert_printed("retrun");
    write_changed_answer(".", "wall", "return", "void abort(void); abort(); return");
    assert_int_equal(KADO("show", "wall"), EXIT_FAILED);
    assert_printed("crashes");
    assert_printed("can be shown once it compiles and returns");
}

TEST(the_scene_can_start_at_any_case)
{
    assert_int_equal(KADO("show", "circles", "--headless", "--steps", "0", "--set", "case=400"), 0);
    assert_int_equal(KADO("show", "circles", "--headless", "--steps", "0", "--set", "case=401"),
                     EXIT_BAD_INPUT);
    assert_printed("400");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_scene_opens_at_a_failing_case_and_can_be_drawn),
        cmocka_unit_test(the_students_function_drives_the_scene),
        cmocka_unit_test(wild_answers_are_drawn_without_harm),
        cmocka_unit_test(a_function_that_cannot_answer_gets_a_message_and_no_window),
        cmocka_unit_test(the_scene_can_start_at_any_case),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
