/* What beginners write in place of C, and what `kado check` tells them. */
#include "harness.h"

#include <stdlib.h>
#include <string.h>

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
    {"corner", "return", "return {0, 0}; return", "return (kado_vec2){x, y};"},
    {"impulse", "return", "return (1.0, 2.0); return", "(kado_vec2){x, y}"},
    {"axis", "return", "{ return", "A } is missing"},
    {"box-sweep", "return", "double twice = 2A; return", "2 * a, and not 2a"},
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
    write_changed_answer(".", "dot", "double dot", "int dot");
    assert_int_equal(KADO("check", "dot"), EXIT_FAILED);
    assert_reported("dot", "keep its first line");
    assert_not_printed("not declared");
}

static const char *const COMPILERS[] = {"gcc", "clang"};

/* Neither may pass what the other refuses, or keep quiet where the other warns. */
TEST(gcc_and_clang_say_the_same)
{
    static const struct {
        const char *to, *outcome, *advice;
    } CASES[] = {
        {"return　", "does not compile", "full-width space"},
        {"return; return", "does not compile", "give its answer with return"},
        {"int *p = 5; return", "does not compile", "int-conversion"},
        {"if (a.x > 0); return 0; return", "wrong answer", "ends the if"},
        {"double min; for (int i = 0; i < b.x; i++) if (i < min) min = i; return min - ", "[FAIL]",
         "until it is given a value"},
    };
#ifdef _WIN32
    skip(); /* Under wine, sh finds Linux's compilers, which kado cannot start. */
#endif
    for (int c = 0; c < COUNT_OF(COMPILERS); c++) {
        if (IS_SANITIZED || RUN("sh", "-c", "command -v $0", COMPILERS[c]) != 0)
            continue;
        for (int i = 0; i < COUNT_OF(CASES); i++) {
            write_changed_answer(".", "dot", "return", CASES[i].to);
            RUN("env", text_print("CC=%s", COMPILERS[c]).text, KADO_PROGRAM, "check", "dot");
            assert_printed(CASES[i].outcome);
            assert_reported("dot", CASES[i].advice);
        }
    }
}

TEST(slips_in_names_types_and_brackets_are_explained_under_either_compiler)
{
    static const struct {
        const char *exercise, *code, *advice;
        bool only_gcc; /* clang's words for it fit other slips too, or it has none */
    } CASES[] = {
        {"distance", "speed = 1;", "name is not declared"},
        {"circles", "struct { Enemy enemy; } s;", "type is not known"},
        {"boxes", "kado_aabb *p = &a; p.min.x = 0;", "write an arrow"},
        {"wall", "ball[0] = 1;", "list.items[i]"},
        {"euler", "const kado_ball *p = &ball; p->radius = 0;", "change it in step()"},
        {"parabola", "dt = dt % 2;", "fmod(a, b)"},
        {"reflect", "sqrt((1 + 2);", "A ) is missing"},
        {"circle-box", "kado_draw_trail(canvas);", "Only draw() is given canvas"},
        {"corner", "ball.radius = PI;", "KADO_PI"},
        {"sweep", "pow(2);", "number or type"},
        {"dot", "return 0; }", "a } is extra"},
        {"verlet", "k = k(dt + 1);", "not a(b + c)"},
        {"friction", "velocity = {1, 2};", "braces need their type", true},
        {"box-sweep", "struct { int lives = 3; } s;", "give it in start()", true},
        {"axis", "if (0 < axis.x < 1) return nothing;", "a < x && x < b", true},
        {"impulse", "int printf(const char *, ...); printf(\"%d\", mass_a); }", "%d an int"},
    };
#ifdef _WIN32
    skip();
#endif
    for (int i = 0; i < COUNT_OF(CASES); i++)
        write_changed_answer(".", CASES[i].exercise, "return",
                             text_print("{} %s return", CASES[i].code).text);
    for (int c = 0; c < COUNT_OF(COMPILERS); c++) {
        if (IS_SANITIZED || RUN("sh", "-c", "command -v $0", COMPILERS[c]) != 0)
            continue;
        RUN("env", text_print("CC=%s", COMPILERS[c]).text, KADO_PROGRAM, "check");
        for (int i = 0; i < COUNT_OF(CASES); i++)
            if (c == 0 || !CASES[i].only_gcc)
                assert_reported(CASES[i].exercise, CASES[i].advice);
        assert_not_printed(" from /");
    }
}

TEST(a_half_that_is_zero_is_named_once_and_a_true_half_is_not)
{
    write_changed_answer(".", "dot", "return", "return 1/2 *");
    assert_int_equal(KADO("check", "dot"), EXIT_FAILED);
    assert_reported("dot", "Write 0.5");
    write_changed_answer(".", "dot", "return", "return a.x * 1 / 2 + 0.1 / 2 + 1 / 2.0 + 1 / 20 +");
    assert_int_equal(KADO("check", "dot"), EXIT_FAILED);
    assert_not_printed("Write 0.5");
    write_changed_answer(".", "parabola", "0.5", "1 / 2");
    assert_int_equal(KADO("check", "parabola"), EXIT_FAILED);
    assert_not_printed("divides whole numbers");
}

TEST(what_is_printed_is_from_the_case_that_is_shown)
{
    write_changed_answer(".", "dot", "return",
                         "int printf(const char *, ...); printf(\"saw (%g, %g)\\n\", a.x, a.y);\n"
                         "if (a.x < -2) return 1e6; return");
    assert_int_equal(KADO("check", "dot"), EXIT_FAILED);
    const char *given = strstr(printed, "a: ("), *seen = strstr(printed, "saw (");
    if (!given || !seen) {
        fail_msg("the case, or what it printed, is missing from: %s", printed);
        return;
    }
    assert_null(strstr(seen + 1, "saw ("));
    assert_true(strtod(seen + strlen("saw ("), NULL) < -2);
    assert_memory_equal(given + strlen("a: "), seen + strlen("saw "), strcspn(given, "\n") - 3);
}

TEST(two_checks_at_once_both_tell_the_truth)
{
    write_model_answers(".");
    assert_int_equal(
        RUN("sh", "-c", "\"$0\" check --week 1 & \"$0\" check --week 1 && wait $!", KADO_PROGRAM),
        0);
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
        cmocka_unit_test(gcc_and_clang_say_the_same),
        cmocka_unit_test(slips_in_names_types_and_brackets_are_explained_under_either_compiler),
        cmocka_unit_test(a_half_that_is_zero_is_named_once_and_a_true_half_is_not),
        cmocka_unit_test(what_is_printed_is_from_the_case_that_is_shown),
        cmocka_unit_test(two_checks_at_once_both_tell_the_truth),
        cmocka_unit_test(a_main_of_the_students_own_does_no_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
