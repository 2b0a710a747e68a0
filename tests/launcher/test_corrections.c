/* Marking week by week: points, and the instructor's own corrections. */
#include "harness.h"

#include "tree.h"

#include <string.h>

#define MARK(...)                                                                                  \
    KADO("mark", "class", "--no-sandbox", "--course", path_print("%s/course-2", SAMPLES).text,     \
         "--out", "out", __VA_ARGS__)
#define SAMPLE SAMPLES "/../samples/corrections-1.csv"
#define ANN "class/Test Ann_21_assignsubmission_file"
#define BOB "class/Test Bob_22_assignsubmission_file"

TEST(one_week_is_marked_alone_with_the_courses_points)
{
    enter_scratch("corrections");
    write_changed_answer(ANN, "dot", "", "");
    write_changed_answer(ANN, "euler", "", "");
    write_changed_answer(BOB, "wall", "", "");
    assert_int_equal(MARK("--only-week", "2"), 0);
    assert_string_equal(read_text("out/marks.csv") + 3,
                        "student,wall,euler,total,flags,id\r\n"
                        "Test Ann,0,1,1,,21\r\nTest Bob,3,0,3,,22\r\n");
    assert_contains(read_text("out/feedback/Test Bob.txt"), "Marks: 3 of 4");
    assert_contains(read_text("out/corrections.csv"), "\r\nTest Bob,22,,,\r\n");
    assert_int_equal(MARK("--only-week", "3"), EXIT_BAD_INPUT);
    assert_printed("week 3 has no exercise");
}

TEST(corrections_count_reach_the_student_and_are_never_rewritten)
{
    Problem problem;
    assert_true(tree_copy_file(SAMPLE, "out/corrections.csv", MIB, &problem));
    assert_int_equal(MARK("--only-week", "2"), 0); /* 1 + 1 + 7.5 - 1 */
    assert_printed("corrections.csv:10: no hand-in has the name 'Test Zed'");
    assert_printed("corrections.csv:6: 'dot' is not among the exercises that are being marked");
    assert_printed("lack a score for some criterion, which counts as 0: 1.");
    assert_string_equal(read_text("out/marks.csv") + 3,
                        "student,wall,euler,total,flags,id,Gameplay\r\n"
                        "Test Ann,1,1,8.5,,21,7.5\r\nTest Bob,3,0,3,,22,\r\n");
    const char *feedback = read_text("out/feedback/Test Ann.txt");
    assert_contains(feedback, "Marks: 8.5 of 14");
    assert_contains(feedback, "writes: -1 for lateness.\nSee me.");
    assert_contains(feedback, "Nearly, but see line 3");
    assert_contains(feedback, "Gameplay: 7.5 / 10");
    assert_contains(read_text("out/feedback/Test Bob.txt"), "よくできました");
    assert_int_equal(RUN("cmp", SAMPLE, "out/corrections.csv"), 0);
}

TEST(a_slip_in_them_is_named_with_its_line_and_changes_no_result)
{
    const char *slips[][3] = {{"Gameplay,7.5", "Gamepaly,7.5", ":4: 'Gamepaly' is neither"},
                              {"7.5", "75", ":4: 'Gameplay' takes from 0 to 10 points"},
                              {"7.5", "7/10", ":4: the points should be a number"},
                              {"dot,0,", "wall,0,", ":6: line 5 has the same student and item"},
                              {"dot,0,", "dot,0,one, two", ":6: ' two' is under no header"},
                              {"Zed", "Zed,\"", ":10: a quotation mark is never closed"},
                              {"corrections 1", "corrections 2", "install a newer kado"},
                              {"item,", "", "needs the header"}};
    for (int i = 0; i < COUNT_OF(slips); i++) {
        write_changed("out/corrections.csv", SAMPLE, slips[i][0], slips[i][1]);
        assert_int_equal(MARK("--only-week", "2"), EXIT_BAD_INPUT);
        assert_printed(slips[i][2]);
    }
    assert_contains(read_text("out/marks.csv"), "Test Ann,1,1,8.5,");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_week_is_marked_alone_with_the_courses_points),
        cmocka_unit_test(corrections_count_reach_the_student_and_are_never_rewritten),
        cmocka_unit_test(a_slip_in_them_is_named_with_its_line_and_changes_no_result),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
