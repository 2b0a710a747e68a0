/* What beginners write in place of C, and what `kado check` tells them. */
#include "harness.h"

static const struct {
    const char *exercise, *from, *to, *advice;
} SLIPS[] = {
    {"distance", "dx * dx", "dx^2", "^ is not a power"},
    {"circles", "dx * dx", "dx**2", "C has no **"},
    {"boxes", "in_x && in_y", "in_x and in_y", "'and' as &&"},
    {"circle-box", "return", "if (dx == 0) return True; return", "small letters"},
    {"euler", "ball.velocity = velocity", "ball.velocity += velocity", "not work on a struct"},
    {"parabola", "ball.velocity = velocity;", "ball.velocity = velocity", "semicolon"},
    {"wall", "return ball;", "", "give its answer with return"},
    {"dot", "return a.x", "int abs(int); return abs(a.x)", "use fabs()"},
    {"friction", "hypot(velocity.x, velocity.y)", "abs(velocity.x)", "use fabs()"},
    {"sweep", "squared == 0 || discriminant < 0", "squared = 0", "To compare, write =="},
    {"verlet", "ball.velocity.x", "ball.vx", "velocity.y and radius"},
    {"reflect", "return", "printf(\"here\"); return", "#include <stdio.h>"},
};

TEST(each_gets_the_compilers_words_and_a_line_on_what_c_wants)
{
    enter_scratch("advice");
    assert_int_equal(KADO("new", "."), 0);
    for (int i = 0; i < COUNT_OF(SLIPS); i++)
        write_changed_answer(".", SLIPS[i].exercise, SLIPS[i].from, SLIPS[i].to);
    assert_int_equal(KADO("check"), EXIT_FAILED);
    for (int i = 0; i < COUNT_OF(SLIPS); i++) {
        assert_reported(SLIPS[i].exercise, "  exercises/");
        assert_reported(SLIPS[i].exercise, SLIPS[i].advice);
    }
}

TEST(a_stray_semicolon_is_started_and_wrong_with_its_warning_every_time)
{
    write_changed_answer(".", "circles", "return dx * dx + dy * dy <= reach * reach;",
                         "if (dx * dx + dy * dy > reach * reach); return false; return true;");
    for (int run = 0; run < 2; run++) {
        assert_int_equal(KADO("check", "circles"), EXIT_FAILED);
        assert_reported("circles", "gives a wrong answer");
        assert_reported("circles", "-Wempty-body");
        assert_reported("circles", "ends the if");
    }
}

TEST(one_slip_gets_no_advice_for_another)
{
    write_changed_answer(".", "dot", "a.x", "a->x");
    assert_int_equal(KADO("check", "dot"), EXIT_FAILED);
    assert_reported("dot", "write a dot");
    assert_not_printed("not work on a struct");
    assert_not_printed("with return");
    write_changed_answer(".", "dot", "a.x", "ax");
    assert_int_equal(KADO("check", "dot"), EXIT_FAILED);
    assert_not_printed("with return");
}

TEST(a_main_of_the_students_own_does_no_harm)
{
    write_changed_answer(".", "dot", "double dot", "int main(void) { return 0; }\ndouble dot");
    assert_int_equal(KADO("check", "dot"), 0);
    assert_not_printed("warning");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_gets_the_compilers_words_and_a_line_on_what_c_wants),
        cmocka_unit_test(a_stray_semicolon_is_started_and_wrong_with_its_warning_every_time),
        cmocka_unit_test(one_slip_gets_no_advice_for_another),
        cmocka_unit_test(a_main_of_the_students_own_does_no_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
