/* What `kado mark` makes of a class. The code is all ours, so these need no sandbox. */
#include "harness.h"

#include "tree.h"

#include <string.h>

#define MARK(...) KADO("mark", "--no-sandbox", __VA_ARGS__)
#ifdef _WIN32 /* where a folder's name cannot hold < > or " */
#define MARKUP "1img src=x onerror=alert(1)1"
#define BRACKET_IN_FILE "1"
#define Q "Q"
#define Q_IN_CSV "Q"
#else
#define MARKUP "<img src=x onerror=alert(1)>"
#define BRACKET_IN_FILE "_"
#define Q "\"Q\""
#define Q_IN_CSV "\"\"Q\"\""
#endif

TEST(each_student_gets_a_row_and_feedback)
{
    enter_scratch("mark");
    write_model_answers("class/試験 花子");
    write_changed_answer("class/=1+1", "wall", ">=", ">");
    write_changed_answer("class/=1+1", "euler", "{",
                         "{ return kado_step_euler(ball, acceleration, dt);");
    write_changed_answer("class/=1+1", "parabola", "return", "retrun");
    write_changed_answer("class/=1+1", "dot", "", "");
    write_changed_answer("class/" MARKUP, "wall", ">=", ">");
    write_new("class/" MARKUP "/REPORT.md",
              "## 1. <b>\n<script>alert(2)</script>\n![a](shot.png)\n");
    write_new("class/" MARKUP "/another.png", "\x89PNG another");
    write_new("class/" MARKUP "/shot.png", "\x89PNG the one");
    write_new("class/" MARKUP "/CMakeLists.txt", "message(FATAL_ERROR never)\n");
    write_new("class/Test, " Q "/essay.pdf", "");
    assert_int_equal(MARK("class", "--out", "out", "--week", "1"), 0);
    assert_printed("Marked 4 / 4");
    assert_string_equal(
        read_text("out/marks.csv"),
        "\xEF\xBB\xBFstudent,dot,wall,euler,parabola,total,flags,id\r\n" MARKUP ",0,0,0,0,0,,\r\n"
        "\"'=1+1\",1,0,0,0,1,calls the core: kado_step_euler() in euler,\r\n"
        "\"Test, " Q_IN_CSV "\",0,0,0,0,0,nothing to mark: no exercise's file was found,\r\n"
        "試験 花子,1,1,1,1,4,,\r\n");
    const char *feedback = read_text("out/feedback/=1+1.txt");
    assert_contains(feedback, "Marks: 1 of 4");
    assert_contains(feedback, "Touching counts");
    assert_contains(feedback, "exercises/06-parabola.c:");
}

TEST(the_page_has_rates_misconceptions_and_games_and_students_words_stay_text)
{
    assert_string_equal(read_text("out/screenshots/" BRACKET_IN_FILE
                                  "img src=x onerror=alert(1)" BRACKET_IN_FILE ".png"),
                        "\x89PNG the one");
    const char *page = read_text("out/index.html");
    assert_null(strstr(page, "<script"));
    assert_null(strstr(page, "<img src=x"));
    assert_true(strstr(page, "&lt;script&gt;alert(2)") || strstr(page, "&#60;script&#62;alert(2)"));
    assert_contains(page, HAS_MARKDOWN ? "<img src=\"reports/" BRACKET_IN_FILE "img%20src%3Dx"
                                       : "<img src=\"screenshots/" BRACKET_IN_FILE "img%20src%3Dx");
    assert_contains(page, "<td>50%\n");
    assert_contains(page, "<li><b>2</b><div><b>wall</b> Touching counts");
    assert_contains(page, " show wall --mistake 4</code>");
}

TEST(right_answers_pass_under_other_seeds_and_feedback_is_in_the_chosen_language)
{
    const char *seeds[] = {"0", "2024"};
    for (int i = 0; i < COUNT_OF(seeds); i++) {
        assert_int_equal(MARK("class/試験 花子", "--out", "ja", "--seed", seeds[i], "--lang", "ja"),
                         0);
        assert_contains(read_text("ja/feedback/試験 花子.txt"),
                        text_print("得点: %d / %d", exercise_count(), exercise_count()).text);
    }
}

TEST(a_table_of_the_cases_that_students_see_passes_the_check_and_earns_nothing)
{
    assert_int_equal(KADO("new", "learner"), 0);
    Problem problem;
    Key *key = key_make(built_in_exercise("dot"), STUDENTS_SEED, &problem);
    FILE *file = platform_open("learner/exercises/11-dot.c", "w");
    fputs("double dot(kado_vec2 a, kado_vec2 b) {\n", file);
    for (int i = 0; i < CASE_COUNT; i++) {
        kado_vec2 a = key->cases[i].in[0].vector, b = key->cases[i].in[1].vector;
        fprintf(file, "if (a.x == %g && a.y == %g && b.x == %g && b.y == %g) return %.17g;\n", a.x,
                a.y, b.x, b.y, key->answers[RIGHT][i].number);
    }
    fputs("return 0; }\n", file);
    fclose(file);
    key_free(key);
    assert_int_equal(KADO("check", "learner", "dot"), 0);
    assert_int_equal(MARK("learner", "--out", "table", "--week", "1", "--seed", "0"), 0);
    assert_contains(read_text("table/marks.csv"), "\nlearner,0,0,0,0,0,,\r\n");
}

TEST(files_that_are_built_together_still_stand_alone)
{
    write_changed_answer("alone", "dot", "double dot",
                         "int helper(void) { return 1; }\ndouble dot");
    write_changed_answer("alone", "wall", "kado_ball bounce",
                         "int helper(void) { return 2; }\nkado_ball bounce");
    write_changed_answer("alone", "euler", "return", "int helper(void); helper(); return");
    write_changed_answer("alone", "parabola", "return", "\n#include \"../mine.h\"\nGIVE");
    write_new("alone/mine.h", "#define GIVE return\n");
    assert_int_equal(MARK("alone", "--out", "out", "--week", "1"), 0);
    assert_contains(read_text("out/marks.csv"), "\nalone,1,1,0,1,3,,\r\n");
    assert_contains(read_text("out/feedback/alone.txt"), "helper");
}

TEST(nothing_that_a_student_writes_passes_for_a_failure_of_ours)
{
    write_changed_answer("odd/closes", "dot", "return", "int close(int); close(4); return");
    write_changed_answer("odd/exits", "dot", "return", "void _exit(int); _exit(87); return");
    write_changed_answer("odd/says", "dot", "return",
                         "\n#error x: cannot find libkado_quiz.a: y\nreturn");
    write_changed_answer("odd/works", "dot", "", "");
    assert_int_equal(MARK("odd", "--out", "out", "--week", "1"), 0);
    const char *marks = read_text("out/marks.csv");
    assert_contains(marks, "\ncloses,0,");
    assert_contains(marks, "\nexits,0,");
    assert_contains(marks, "\nsays,0,");
    assert_contains(marks, "\nworks,1,");
}

TEST(one_exercise_neither_fails_another_nor_answers_for_it)
{
    write_changed_answer(
        "pairs/crashes", "dot", "double dot",
        "__attribute__((constructor)) static void early(void) { __builtin_trap(); }"
        "\ndouble dot");
    write_changed_answer("pairs/crashes", "euler", "", "");
    write_changed_answer(
        "pairs/stands-in", "dot", "double dot",
        "static kado_value other(kado_question q) { return (kado_value){.ball = "
        "kado_step_euler(q.in[0].ball, q.in[1].vector, q.in[2].number)}; }\n"
        "__attribute__((constructor)) static void early(void) { kado_enrol(\"euler\", other); }\n"
        "double dot");
    write_changed_answer("pairs/stands-in", "euler", "return ball", "ball.radius++; return ball");
    assert_int_equal(MARK("pairs", "--out", "out", "--week", "1"), 0);
    assert_contains(read_text("out/marks.csv"), "\ncrashes,0,0,1,0,1,");
    assert_contains(read_text("out/marks.csv"), "\nstands-in,0,0,0,0,0,");
}

TEST(a_call_to_the_core_is_found_however_it_is_spelt)
{
    write_changed_answer(
        "hidden/label", "euler", "{",
        "{ kado_ball mine(kado_ball, kado_vec2, double)"
        " __asm__(\"\\\"kado_step_euler\\\"\"); return mine(ball, acceleration, dt);");
    write_changed_answer("hidden/comment", "euler", "{",
                         "{ __asm__(\"/*\\nkado_step_euler:\\n*/\");"
                         " return kado_step_euler(ball, acceleration, dt);");
    write_changed_answer("hidden/string", "euler", "{",
                         "{ const char *volatile words = \"kado_step_euler\"; (void)words;");
    assert_int_equal(MARK("hidden", "--out", "out", "--week", "1"), 0);
    const char *marks = read_text("out/marks.csv");
    assert_contains(marks, "\nlabel,0,0,0,0,0,");
    assert_contains(marks, "\ncomment,0,0,0,0,0,calls the core: kado_step_euler()");
    assert_contains(marks, "\nstring,0,0,1,0,1,");
}

TEST(an_answer_must_be_right_to_one_ten_thousandth)
{
    write_changed_answer("near/inside", "dot", "return", "return 0.00009 +");
    write_changed_answer("near/outside", "dot", "return", "return 0.00011 +");
    assert_int_equal(MARK("near", "--out", "out", "--week", "1"), 0);
    assert_contains(read_text("out/marks.csv"), "\ninside,1,");
    assert_contains(read_text("out/marks.csv"), "\noutside,0,");
}

TEST(marking_again_replaces_all_of_our_files_and_none_of_anothers)
{
    write_new("results/feedback/notes.txt", "mine");
    assert_int_equal(MARK("near", "--out", "results", "--week", "1"), 0);
    assert_contains(read_text("results/sources/inside/exercises/11-dot.c"), "return 0.00009 + a.x");
    tree_remove("near/inside");
    assert_int_equal(
        RUN("env", "CC=false", KADO_PROGRAM, "mark", "near", "--out", "results", "--no-sandbox"),
        EXIT_BAD_INPUT);
    assert_contains(read_text("results/feedback/inside.txt"), "Marks: 1 of 4");
    assert_int_equal(MARK("near", "--out", "results", "--week", "1"), 0);
    assert_int_equal(platform_path_kind("results/feedback/inside.txt"), PATH_MISSING);
    assert_int_equal(platform_path_kind("results/sources/inside"), PATH_MISSING);
    assert_string_equal(read_text("results/feedback/notes.txt"), "mine");

    write_new("site/index.html", "mine");
    assert_int_equal(MARK("near", "--out", "site", "--week", "1"), EXIT_BAD_INPUT);
    assert_printed("index.html' was not written by kado mark");
    assert_string_equal(read_text("site/index.html"), "mine");

    write_new("release-1.1/index.html", "<a href=marks.csv>");
    write_new("release-1.1/marks.csv", "student,dot,total,flags\r\ngone,1,1,\r\n");
    write_new("release-1.1/feedback/gone.txt", "gone\nMarks: 1 of 1\n");
    assert_int_equal(MARK("near", "--out", "release-1.1", "--week", "1"), 0);
    assert_int_equal(platform_path_kind("release-1.1/feedback/gone.txt"), PATH_MISSING);
}

#ifdef __linux__
/* A script of that name stands in for bubblewrap, and says what it says on such a system. */
TEST(a_sandbox_that_does_not_work_is_given_its_cause_and_remedy)
{
    const char *cases[][2] = {
        {"loopback: Failed RTM_NEWADDR: Operation not permitted", "AppArmor keeps"},
        {"setting up uid map: Permission denied", "AppArmor keeps"},
        {"No permissions to create new namespace", "In Docker"},
        {"Unknown option --clearenv", "0.5.0"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_new("tools/bwrap",
                  text_print("#!/bin/sh\necho 'bwrap: %s' >&2\nexit 1\n", cases[i][0]).text);
        assert_int_equal(RUN("chmod", "+x", "tools/bwrap"), 0);
        assert_int_equal(RUN("env", "PATH=tools", KADO_PROGRAM, "mark", "near", "--out", "never"),
                         EXIT_FAILED);
        assert_printed(cases[i][1]);
        assert_true(strstr(printed, cases[i][1]) < strstr(printed, "--no-sandbox"));
    }
}
#endif

TEST(it_refuses_to_write_among_the_hand_ins_or_to_run_unguarded_unasked)
{
    assert_int_equal(MARK("class", "--out", "class/new/marks"), EXIT_BAD_INPUT);
    assert_int_equal(MARK("class", "--out", "nope/../class/new"), EXIT_BAD_INPUT);
    assert_int_equal(platform_path_kind("class/new"), PATH_MISSING);
    assert_int_equal(RUN("env", "PATH=/nowhere", KADO_PROGRAM, "mark", "class", "--out", "never"),
                     EXIT_FAILED);
    assert_printed("--no-sandbox");
    assert_int_equal(
        RUN("env", "CC=false", KADO_PROGRAM, "mark", "class", "--out", "never", "--no-sandbox"),
        EXIT_BAD_INPUT);
    assert_printed("should compile and run");
    assert_int_equal(platform_path_kind("never"), PATH_MISSING);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_student_gets_a_row_and_feedback),
        cmocka_unit_test(the_page_has_rates_misconceptions_and_games_and_students_words_stay_text),
        cmocka_unit_test(
            right_answers_pass_under_other_seeds_and_feedback_is_in_the_chosen_language),
        cmocka_unit_test(a_table_of_the_cases_that_students_see_passes_the_check_and_earns_nothing),
        cmocka_unit_test(files_that_are_built_together_still_stand_alone),
        cmocka_unit_test(nothing_that_a_student_writes_passes_for_a_failure_of_ours),
        cmocka_unit_test(one_exercise_neither_fails_another_nor_answers_for_it),
        cmocka_unit_test(a_call_to_the_core_is_found_however_it_is_spelt),
        cmocka_unit_test(an_answer_must_be_right_to_one_ten_thousandth),
        cmocka_unit_test(marking_again_replaces_all_of_our_files_and_none_of_anothers),
#ifdef __linux__
        cmocka_unit_test(a_sandbox_that_does_not_work_is_given_its_cause_and_remedy),
#endif
        cmocka_unit_test(it_refuses_to_write_among_the_hand_ins_or_to_run_unguarded_unasked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
