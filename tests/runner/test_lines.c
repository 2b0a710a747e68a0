/* The reader of lines and words. tests/formats tries it through every format. */
#include "lines.h"
#include "option_word.h"
#include "play.h"

/* Each line as "number:word|word|", with its comment cut off. */
static Phrase words_of(const char *typed)
{
    Phrase text = text_print("%s", typed), found = {""};
    for (Lines lines = lines_of(text.text, "f", NULL); lines_next(&lines);) {
        lines_cut_comment(&lines);
        text_append(found.text, PHRASE_SIZE, "%d:", lines.number);
        for (Phrase word = lines_word(&lines); word.text[0]; word = lines_word(&lines))
            text_append(found.text, PHRASE_SIZE, "%s|", word.text);
    }
    return found;
}

TEST(comments_spaces_case_and_width_make_no_difference)
{
    assert_string_equal(words_of("# a\n ; b\n＃ c\n\n　ＡＴ\t１  x ; d\nend # e").text,
                        "5:at|1|x|6:end|");
    assert_string_equal(words_of("set color=#ff8000 # orange").text, "1:set|color=#ff8000|");
}

TEST(a_spreadsheets_cells_are_words)
{
    assert_string_equal(words_of("at;1;x;; ; b\n;;;\n\"# c, d\",,\n,at,2,,\n;at;3").text,
                        "1:at|1|x|4:at|2|");
    assert_string_equal(words_of(";kadobounce;course;1\n;week;2").text,
                        "1:kadobounce|course|1|2:week|2|");
}

TEST(a_comma_in_a_typed_line_does_not_split_a_number)
{
    assert_string_equal(words_of("stop 1,000").text, "1:stop|1,000|");
}

TEST(free_text_is_kept_as_it_was_typed)
{
    char text[] = "Stop 3 #1; Ａ, b  \nstop,4,\"Say \"\"no\"\", then\",,";
    Lines lines = lines_of(text, "f", NULL);
    assert_true(lines_next(&lines) && lines_take(&lines, "stop") && lines_take(&lines, "3"));
    assert_string_equal(lines_rest(&lines), "#1; Ａ, b");
    assert_true(lines_next(&lines) && lines_take(&lines, "stop") && lines_take(&lines, "4"));
    assert_string_equal(lines_rest(&lines), "Say \"no\", then");
}

TEST(a_word_processors_dash_starts_an_option)
{
    const char *value = NULL;
    assert_int_equal(option_value("–set", "x=1", "--set", &value), 2);
    assert_int_equal(option_value("—set=x=2", NULL, "--set", &value), 1);
    assert_string_equal(value, "x=2");
    assert_int_equal(option_value("--settle", "x", "--set", &value), 0);
    assert_true(option_is_flag("-–bare", "--bare"));
    assert_false(option_is_flag("--bare=1", "--bare"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(comments_spaces_case_and_width_make_no_difference),
        cmocka_unit_test(a_spreadsheets_cells_are_words),
        cmocka_unit_test(a_comma_in_a_typed_line_does_not_split_a_number),
        cmocka_unit_test(free_text_is_kept_as_it_was_typed),
        cmocka_unit_test(a_word_processors_dash_starts_an_option),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
