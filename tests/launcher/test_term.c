/* `--course term`, from a new folder to its marks. */
#include "harness.h"

#include <string.h>

TEST(the_term_has_two_or_more_exercises_in_each_of_weeks_2_to_14)
{
    enter_scratch("term");
    assert_int_equal(KADO("new", "class/test-student", "--course", "term"), 0);
    assert_printed("with 35 exercises");
    assert_int_equal(KADO("check", "class/test-student"), EXIT_FAILED);
    assert_printed(" 0 of 35 pass");
    assert_not_printed("Week 1\n");
    for (int week = 2; week <= 14; week++) {
        const char *line = strstr(printed, text_print("Week %d\n", week).text);
        assert_non_null(line);
        const char *second = strstr(strstr(line, "\n[") + 1, "\n["), *next = strstr(line, "\nWeek");
        assert_true(second && (!next || second < next));
    }
}

TEST(the_model_answers_earn_every_mark)
{
    for (int i = 0; ALL_EXERCISES[i]; i++)
        write_changed_answer("class/test-student", ALL_EXERCISES[i]->name, "", "");
    assert_int_equal(KADO("check", "class/test-student", "--week", "3"), 0);
    assert_printed(" 5 of 5 pass");
    assert_int_equal(KADO("mark", "class", "--out", "marks", "--course", "term", "--no-sandbox"),
                     0);
    const char *feedback = read_text("marks/feedback/test-student.txt");
    assert_non_null(strstr(feedback, "35 of 35"));
    assert_null(strstr(feedback, "copies differ")); /* plain/paddle.c is no answer to `paddle` */
}

TEST(a_list_is_printed_with_the_items_in_use)
{
    write_changed_answer("class/test-student", "spawn", "[list.count]", "[0]");
    assert_int_equal(KADO("check", "class/test-student", "spawn"), EXIT_FAILED);
    assert_printed("list: count 1, items {(");
    assert_printed("expected  count 2, items {(");
}

TEST(every_exercise_has_two_hints_and_a_chapter_that_its_blank_names)
{
    for (int i = 0; ALL_EXERCISES[i]; i++) {
        const kado_exercise *exercise = ALL_EXERCISES[i];
        Phrase command = text_print(" book %s\n", exercise->chapter);
        assert_int_equal(KADO("hint", exercise->name), 0);
        assert_printed(exercise->hint.en);
        assert_not_printed(exercise->second_hint.en);
        assert_printed(command.text);
        assert_int_equal(KADO("hint", exercise->name, "--more", "--course", "term", "--lang", "ja"),
                         0);
        assert_printed(exercise->second_hint.ja);
        Path blank = path_print(SAMPLES "/../../src/exercises/course/%s/blank.c", exercise->name);
        assert_non_null(strstr(read_text(blank.text), command.text));
        Path chapter = path_print(SAMPLES "/../../assets/book/en/%s.md", exercise->chapter);
        assert_non_null(strstr(read_text(chapter.text), text_print("`%s`", exercise->name).text));
    }
}

TEST(a_six_week_folder_changes_to_the_term_and_keeps_its_work)
{
    assert_int_equal(KADO("new", "short"), 0);
    assert_printed("with 16 exercises");
    write_changed_answer("short", "wall", "", "");
    assert_int_equal(KADO("check", "short", "move"), EXIT_BAD_INPUT);
    assert_printed("update --course term");
    assert_int_equal(KADO("update", "short", "--course", "term"), 0);
    assert_printed("Files added: 19.");
    assert_int_equal(KADO("check", "short", "--week", "2"), EXIT_FAILED);
    assert_printed(" 1 of 2 pass");
}

TEST(an_instructors_own_course_called_term_comes_first)
{
    write_new("term/course.txt", "kadobounce course 1\nweek 1 dot clamp\n");
    assert_int_equal(KADO("new", "own", "--course", "term"), 0);
    assert_printed("with 2 exercises");
}

TEST(a_key_keeps_lists_a_second_hint_and_a_chapter)
{
    Problem problem;
    Key *made = key_make(built_in_exercise("remove"), STUDENTS_SEED, &problem);
    assert_true(key_write(made, "key.txt", &problem));
    Key *read = key_read("key.txt", &problem);
    assert_non_null(read);
    assert_string_equal(read->exercise.chapter, "flappy");
    assert_string_equal(read->exercise.second_hint.ja, made->exercise.second_hint.ja);
    for (int j = 0; j < CASE_COUNT; j++) {
        kado_circle_list given = read->cases[j].in[0].circles,
                         left = read->answers[RIGHT][j].circles;
        assert_int_equal(left.count, given.count - 1);
        assert_true(
            values_agree(KADO_IS_CIRCLE_LIST, read->answers[RIGHT][j], made->answers[RIGHT][j]));
    }
    key_free(read);
    key_free(made);
}

TEST(a_key_of_format_2_opens)
{
    Problem problem;
    Key *key = key_read(SAMPLES "/../samples/key-2.txt", &problem);
    assert_non_null(key);
    assert_string_equal(key->exercise.chapter, "block-breaker");
    assert_non_null(strstr(key->exercise.second_hint.en, "Start with best"));
    for (int i = 0; i < CASE_COUNT; i++) {
        kado_number_list times = key->cases[i].in[0].numbers;
        int first = (int)key->answers[RIGHT][i].number;
        for (int j = 0; j < times.count; j++)
            assert_true(times.items[j] == -1 ||
                        (first >= 0 && times.items[first] <= times.items[j]));
    }
    assert_true(key->cases[CASE_COUNT - 1].in[0].numbers.count > 0);
    key_free(key);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_term_has_two_or_more_exercises_in_each_of_weeks_2_to_14),
        cmocka_unit_test(the_model_answers_earn_every_mark),
        cmocka_unit_test(a_list_is_printed_with_the_items_in_use),
        cmocka_unit_test(every_exercise_has_two_hints_and_a_chapter_that_its_blank_names),
        cmocka_unit_test(a_six_week_folder_changes_to_the_term_and_keeps_its_work),
        cmocka_unit_test(an_instructors_own_course_called_term_comes_first),
        cmocka_unit_test(a_key_keeps_lists_a_second_hint_and_a_chapter),
        cmocka_unit_test(a_key_of_format_2_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
