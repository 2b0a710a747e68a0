/* The `kado` command as a way into the lessons. */
#include "harness.h"

#include "all_lessons.h"

#include <string.h>

TEST(list_gives_every_lesson_in_order_with_its_question)
{
    for (Language language = ENGLISH; language <= JAPANESE; language++) {
        assert_int_equal(KADO("list", "--lang", language == ENGLISH ? "en" : "ja"), 0);
        const char *rest = printed;
        for (int i = 0; i < COURSE_LENGTH; i++) {
            Phrase line;
            rest = text_split(rest, '\n', &line);
            assert_non_null(strstr(line.text, COURSE[i]->lesson->name));
            assert_non_null(strstr(line.text, text_in(COURSE[i]->lesson->question, language)));
        }
    }
}

TEST(a_lesson_runs_by_name_or_number_however_it_is_typed)
{
    const char *words[] = {"gravity", "GRAVITY", "ｇｒａｖｉｔｙ", "2", "02", "２"};
    for (int i = 0; i < COUNT_OF(words); i++) {
        assert_int_equal(KADO(words[i], "--version"), 0);
        assert_printed("kado-gravity ");
    }
}

TEST(arguments_reach_the_lesson_untouched_by_any_shell)
{
    enter_scratch("command");
#ifdef _WIN32 /* where a file's name cannot hold " or * */
    const char *name = "a b;$HOME'%PATH%^&表.csv";
#else
    const char *name = "a b;$HOME'\"*表.csv";
#endif
    assert_int_equal(KADO("--lang=ja", "gravity", "--headless", "--steps", "0", "--csv", name), 0);
    assert_memory_equal(read_text(name), "step,t,", strlen("step,t,"));
}

TEST(a_lessons_exit_status_is_passed_on)
{
    assert_int_equal(KADO("gravity", "--no-such-option"), EXIT_BAD_INPUT);
    assert_printed("kado-gravity: ");
    assert_int_equal(KADO("gravity", "--headless", "--steps", "0", "--csv", "no/such/folder.csv"),
                     EXIT_FAILED);
}

TEST(a_near_miss_gets_a_suggestion)
{
    assert_int_equal(KADO("gravty"), EXIT_BAD_INPUT);
    assert_printed("did you mean 'gravity'?");
    assert_int_equal(KADO("chek", "--lang", "ja"), EXIT_BAD_INPUT);
    assert_printed("'check' のことですか?");
    assert_int_equal(KADO("99"), EXIT_BAD_INPUT);
    assert_printed("kado list");
}

TEST(a_wrong_option_is_named)
{
    assert_int_equal(KADO("list", "--all"), EXIT_BAD_INPUT);
    assert_printed("'--all'");
    assert_int_equal(KADO("--lang", "fr"), EXIT_BAD_INPUT);
    assert_printed("choose from en, ja");
    assert_int_equal(KADO("--theme"), EXIT_BAD_INPUT);
    assert_printed("choose from light, dark");
}

TEST(with_no_display_the_menu_says_what_to_do_instead)
{
    assert_int_equal(RUN("env", "SDL_VIDEODRIVER=none-at-all", KADO_PROGRAM), EXIT_FAILED);
    assert_printed("no display");
    assert_printed("kado list");
    assert_printed("--headless");
}

TEST(help_names_every_command_in_both_languages)
{
    const char *commands[] = {"kado list", "kado new",  "kado check", "kado hint",  "kado show",
                              "kado play", "kado pack", "kado mark",  "kado update"};
    assert_int_equal(KADO("--help"), 0);
    for (int i = 0; i < COUNT_OF(commands); i++)
        assert_printed(commands[i]);
    assert_int_equal(RUN("env", "LC_ALL=ja_JP.UTF-8", KADO_PROGRAM, "check", "--help"), 0);
    assert_printed("演習をチェックする");
    assert_int_equal(KADO("--version"), 0);
    assert_printed("kado (Kadobounce) 1.");
}

TEST(every_exercise_has_a_hint_in_both_languages)
{
    for (int i = 0; BUILT_IN_EXERCISES[i]; i++) {
        assert_int_equal(KADO("hint", BUILT_IN_EXERCISES[i]->name), 0);
        assert_printed(BUILT_IN_EXERCISES[i]->hint.en);
        assert_int_equal(
            KADO("hint", exercise_path(".", BUILT_IN_EXERCISES[i]->name).text, "--lang", "ja"), 0);
        assert_printed(BUILT_IN_EXERCISES[i]->hint.ja);
    }
    assert_int_equal(KADO("hint", "reflct"), EXIT_BAD_INPUT);
    assert_printed("did you mean 'reflect'?");
    assert_int_equal(KADO("hint"), EXIT_BAD_INPUT);
    assert_printed("move, wall");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(list_gives_every_lesson_in_order_with_its_question),
        cmocka_unit_test(a_lesson_runs_by_name_or_number_however_it_is_typed),
        cmocka_unit_test(arguments_reach_the_lesson_untouched_by_any_shell),
        cmocka_unit_test(a_lessons_exit_status_is_passed_on),
        cmocka_unit_test(a_near_miss_gets_a_suggestion),
        cmocka_unit_test(a_wrong_option_is_named),
        cmocka_unit_test(with_no_display_the_menu_says_what_to_do_instead),
        cmocka_unit_test(help_names_every_command_in_both_languages),
        cmocka_unit_test(every_exercise_has_a_hint_in_both_languages),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
