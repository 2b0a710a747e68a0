/* Who the students are, from the names of the files alone. */
#include "check.h"

#include "intake/roll.h"

#include <string.h>

#define X "/exercises/11-dot.c"
#define ROLL(depth, ...) roll_of(depth, (const char *[]){__VA_ARGS__, NULL}).text
#define assert_roll(students, ...) assert_string_equal(ROLL(DEPTH_UNKNOWN, __VA_ARGS__), students)

/* Whose each file is, in the order given: "name#id", or "-" for nobody's. */
static Phrase roll_of(int depth, const char *const files[])
{
    Tree names = {NULL};
    Problem problem;
    for (int i = 0; files[i]; i++)
        assert_true(tree_add(&names, files[i], ENTRY_FILE, &problem));
    Roll roll;
    bool taken = roll_take(&roll, &names, depth, &problem);
    Phrase list = text_print("%s", !taken ? "unclear" : roll.is_one_student ? "one" : "");
    for (int i = 0; taken && !roll.is_one_student && files[i]; i++) {
        Sender sender = {.name = {"-"}};
        roll_find(&roll, files[i], &sender);
        text_append(list.text, PHRASE_SIZE, "%s%s%s%s", i > 0 ? " | " : "", sender.name.text,
                    sender.id.text[0] ? "#" : "", sender.id.text);
    }
    roll_free(&roll);
    tree_free(&names);
    return list;
}

TEST(folders_round_the_class_are_seen_through)
{
    assert_roll("aa | bb | cc", "work_2026_10_05/aa" X, "work_2026_10_05/bb" X,
                "work_2026_10_05/cc" X);
    assert_roll("aa | bb", "work_2026_10_15/aa" X, "work_2026_10_15/bb" X);
    assert_roll("aa | bb | -", "class/aa" X, "class/bb/04-wall.c", "roster.csv");
    assert_roll("aa | bb | -", "term/class/aa.zip", "term/class/bb.zip", "term/syllabus.pdf");
    assert_roll("aa", "aa/work" X);
}

TEST(sections_give_a_row_for_each_student)
{
    assert_roll("secA/aa | secA/bb | secB/aa | secB/cc", "secA/aa" X, "secA/bb" X, "secB/aa" X,
                "secB/cc" X);
    assert_roll("A/s1 | A/s2 | B/s3 | B/s4", "A/s1.zip", "A/s2.zip", "B/s3.zip", "B/s4.zip");
    assert_roll("aa | late/xx | late/yy", "aa" X, "late/xx" X, "late/yy" X);
    assert_roll("Aa#1 | Bb#2", "A/Aa_1_assignsubmission_file" X, "B/Bb_2_assignsubmission_file" X);
    assert_roll("aa | bb | exercises", "aa" X, "bb" X, "exercises/11-dot.c");
}

TEST(a_name_that_is_the_start_of_another_is_another_person)
{
    assert_roll("A/林 | A/林田 | B/cc | B/dd", "A/林" X, "A/林田" X, "B/cc" X, "B/dd" X);
    assert_roll("aab | aa", "class/aab" X, "class/aa" X);
    assert_roll("s1 | s10", "class/s1.zip", "class/s10.zip");
    assert_roll("aa | aa | aa | bb | bb", "aa/aa" X, "aa/aa2" X, "aa/aa2_latest" X, "bb/林" X,
                "bb/林 最新" X);
}

TEST(one_students_copies_and_parts_stay_together)
{
    assert_roll("aa | aa | bb | bb", "aa/week1" X, "aa/week2" X, "bb/work.zip",
                "bb/work_修正版.zip");
    assert_roll("aa | aa | bb", "aa/naiseki/11-dot.c", "aa/kabe/04-wall.c", "bb" X);
    assert_roll("aa | aa | Build | build", "aa.zip", "aa.pdf", "Build" X, "build" X);
    assert_roll("one", "kado-folder.txt", "exercises/11-dot.c", "duel/duel.c", "mine/mine.c",
                "work.zip");
    assert_roll("one", "11-dot.c", "11-dot - コピー.c", "04-wall.c");
    assert_roll("unclear", "11-dot_aa.c", "11-dot_bb.c");
}

TEST(the_instructor_can_settle_it)
{
    assert_string_equal(ROLL(1, "aa/first" X, "aa/second" X), "aa | aa");
    assert_string_equal(ROLL(2, "A/work1" X, "A/work2" X), "work1 | work2");
    assert_string_equal(ROLL(0, "aa" X, "bb" X), "one");
}

TEST(names_that_only_look_like_canvas_merge_nobody)
{
    assert_roll("kadai_1_2026001_aa | kadai_1_2026002_bb", "kadai_1_2026001_aa.zip",
                "kadai_1_2026002_bb.zip");
    assert_roll("k_1_2026001_work | k_1_2026002_work", "k_1_2026001_work.zip",
                "k_1_2026002_work.zip");
    assert_roll("k_1_21_aa | k_1_22_bb | cc", "k_1_21_aa.zip", "k_1_22_bb.zip", "cc.zip");
    assert_roll("aa_2026_10_15 | bb_2026_10_15", "aa_2026_10_15.zip", "bb_2026_10_15.zip");
    assert_roll("aa | bb", "aa/kadai_1_2026001_aa.zip", "bb/kadai_1_2026002_bb.zip");
    assert_roll("testann#11 | testann#11", "testann_11_901_work.zip", "testann_11_902_work2.zip");
}

TEST(canvas_has_anonymous_names_groups_and_files_that_begin_with_numbers)
{
    assert_roll("anon_Ab1cD#Ab1cD | anon_Ab1cD#Ab1cD | anon_9xyZ2#9xyZ2 | anon_q7777#q7777",
                "anon_Ab1cD_901_11-dot.c", "anon_Ab1cD_902_04-wall.c",
                "LATE_anon_9xyZ2_903_work.zip", "anon_q7777_text.html");
    assert_roll("group_1#55 | group_1#55 | group_2#56 | group_3#57", "group_1_55_901_11-dot.c",
                "group_1_55_902_04-wall.c", "group_2_LATE_56_903_work.zip", "group_3_57_link.html");
    assert_roll("group_12#55 | group_13#56", "group_12_55_901_work.zip",
                "group_13_56_902_work.zip");
    assert_roll("testann#11 | testbob#12 | red_40#13", "testann_11_901_2026001_work.zip",
                "testbob_12_902_work.zip", "red_40_13_903_work.zip");
}

TEST(moodle_has_a_default_group_and_a_flat_download)
{
    assert_roll("Default group | Group 1#7 | 参加者#8", "Default group_assignsubmission_file" X,
                "Group 1_7_assignsubmission_file_" X, "参加者_8_assignsubmission_file_11-dot.c");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(folders_round_the_class_are_seen_through),
        cmocka_unit_test(sections_give_a_row_for_each_student),
        cmocka_unit_test(a_name_that_is_the_start_of_another_is_another_person),
        cmocka_unit_test(one_students_copies_and_parts_stay_together),
        cmocka_unit_test(the_instructor_can_settle_it),
        cmocka_unit_test(names_that_only_look_like_canvas_merge_nobody),
        cmocka_unit_test(canvas_has_anonymous_names_groups_and_files_that_begin_with_numbers),
        cmocka_unit_test(moodle_has_a_default_group_and_a_flat_download),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
