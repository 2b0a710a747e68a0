/* Reading what people type. */
#include "excerpt.h"
#include "number.h"
#include "play.h"

static double value_after(const char *lesson, const char *setting, const char *key)
{
    Setup setup = setup_of(lesson, NULL);
    Problem problem;
    if (!setup_read(&setup, setting, &problem))
        fail_msg("%s", problem.en);
    return setup.values[param_find(setup.lesson, key)];
}

static void assert_refused(const char *lesson, const char *setting, const char *because)
{
    Setup setup = setup_of(lesson, NULL), before = setup;
    Problem problem;
    assert_false(setup_read(&setup, setting, &problem));
    assert_int_equal(problem.status, EXIT_BAD_INPUT);
    assert_contains(problem.en, because);
    assert_memory_equal(setup.values, before.values, sizeof setup.values);
}

TEST(case_width_and_spaces_do_not_matter)
{
    assert_near(value_after("gravity", "GRAVITY = 900 ", "gravity"), 900, 0);
    assert_near(value_after("gravity", "ｇｒａｖｉｔｙ＝１２００", "gravity"), 1200, 0);
    assert_near(value_after("gravity", "vx=ー１。５", "vx"), -1.5, 0);
    assert_near(value_after("gravity", "method=Semi-Implicit", "method"), 2, 0);
    assert_near(value_after("gravity", "dt=１／５０", "dt"), 0.02, 0);
    assert_near(value_after("gas", "count=1e3", "count"), 1000, 0);
}

TEST(a_number_is_read_whole_or_refused)
{
    const char *bad[] = {"1.5x", "nan", "inf", "1,5",   "",    "0x10",
                         "1 2",  "1/0", "1/",  "1e999", "--1", "1/2/3"};
    for (int i = 0; i < COUNT_OF(bad); i++)
        assert_refused("gravity", text_print("gravity=%s", bad[i]).text, "is not a number");
    assert_refused("gravity", "restitution=1.01", "use 0 to 1");
    assert_refused("gravity", "dt=0", "out of range");
    assert_refused("gas", "count=2.5", "not a whole number");
}

TEST(a_slip_gets_a_suggestion_and_nonsense_gets_the_list)
{
    assert_refused("gravity", "gravty=1", "unknown parameter 'gravty'; did you mean 'gravity'?");
    assert_refused("gravity", "method=eular", "did you mean 'euler'?");
    assert_refused("gravity", "method=constant", "did you mean 'constant-acceleration'?");
    assert_refused("gravity", "method=qqqqq", "euler, constant-acceleration, semi-implicit, exact");
    assert_refused("gravity", "gravity", "KEY=VALUE");
    assert_refused("block-breaker", "level=piramid", "did you mean 'pyramid'?");
}

TEST(a_colour_is_three_numbers_or_six_digits)
{
    assert_near(value_after("mouse-bounce", "background=255, 128,0", "background"), 0xFF8000, 0);
    assert_near(value_after("mouse-bounce", "background=#FF8000", "background"), 0xFF8000, 0);
    const char *bad[] = {"1,2", "1,2,3,4", "256,0,0", "#ff800", "red", "-1,0,0"};
    for (int i = 0; i < COUNT_OF(bad); i++)
        assert_refused("mouse-bounce", text_print("background=%s", bad[i]).text, "not a colour");
}

TEST(counts_stop_at_their_limit)
{
    uint64_t count = 0;
    assert_true(number_read_count("18446744073709551615", UINT64_MAX, &count));
    assert_true(count == UINT64_MAX);
    assert_false(number_read_count("18446744073709551616", UINT64_MAX, &count));
    assert_false(number_read_count("7", 5, &count));
    assert_false(number_read_count("-1", 5, &count));
}

TEST(any_double_reads_back_exactly)
{
    kado_random random = {1};
    for (int i = 0; i < 20000; i++) {
        double scale = kado_random_range(&random, -60, 60);
        double number = kado_random_range(&random, -1, 1) * pow(10, scale), back = 0;
        assert_true(number_read(number_exact(number).text, &back));
        assert_near(back, number, 0);
    }
    assert_string_equal(number_exact(0.1).text, "0.1");
}

TEST(gaps_are_filled_in_order)
{
    kado_numbers numbers = KADO_NUMBERS(1.234, -2, 7.6, 1, -0.001);
    assert_string_equal(number_fill("{} {+} {.0} {?} {}", &numbers, ENGLISH).text,
                        "1.23 − 2.00 8 true 0.00");
    assert_string_equal(number_brief(-1234567).text, "−1.2M");
}

TEST(a_calculation_that_is_shown_can_be_checked_by_hand)
{
    static const struct {
        const char *text;
        kado_numbers numbers;
        const char *shown;
    } cases[] = {
        {"{g} {+.0}/{g} = {g}", {{100, -120, 60, 98}}, "100 − 120/60 = 98"},
        {"{g}/{g} = {}", {{1, 3, 1.0 / 3}}, "1/3 ≈ 0.33"},
        {"({g} {+.0}, {g} {+.0})\n= ({g}, {g})",
         {{120, 30.4, 50, 0.4, 150.4, 50.4}},
         "(120 + 30.4, 50 + 0.4)\n= (150.4, 50.4)"},
        {"{g}² + {g}² = {g}", {{12.75, 16, 418.5625}}, "12.75² + 16² ≈ 418.6"},
        {"{g}² − {g} = {g}", {{-3, -1, 10}}, "(−3)² − (−1) = 10"},
        {"{g} < {g} is {?}", {{9.996, 10, 1}}, "9.996 < 10 is true"},
        {"左端 {g} ≤ {g} かつ 1 < 2 は{?}", {{10.02, 10, 0}}, "左端 10.02 ≤ 10 かつ 1 < 2 はfalse"},
        {"{g} < {g}: {?}", {{10 - 1e-14, 10, 1}}, "10 < 10: true (≈)"},
        {"{.0}/{.0} = {.0} %", {{1, 3, 33.33}}, "1/3 = 33 %"}, /* rounding is not what differs */
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(number_fill(cases[i].text, &cases[i].numbers, ENGLISH).text,
                            cases[i].shown);
}

TEST(a_comment_is_quoted_in_the_readers_language)
{
    const char *code = "a; /* fast ja: 速い */ b; /* px */\n/* Slow.\n * ja: 遅い。 */";
    Excerpt whole = {code, strlen(code)};
    char buffer[80];
    assert_string_equal(excerpt_in_language(whole, ENGLISH, buffer, sizeof buffer).start,
                        "a; /* fast */ b; /* px */\n/* Slow. */");
    assert_string_equal(excerpt_in_language(whole, JAPANESE, buffer, sizeof buffer).start,
                        "a; /* 速い */ b; /* px */\n/* 遅い。 */");
    assert_ptr_equal(excerpt_in_language(whole, JAPANESE, buffer, 8).start, code);
}

TEST(an_excerpt_is_the_definition_and_not_a_mention)
{
    const char *source =
        "/* f(x) */\nint f(int x);\nint g(void)\n{\n    return f(1);\n}\n\nint f(int x)\n{\n    return x;\n}\n";
    Excerpt found = excerpt_find(source, "f");
    assert_string_equal(text_print("%.*s", (int)found.length, found.start).text,
                        "int f(int x)\n{\n    return x;\n}");
    assert_null(excerpt_find(source, "h").start);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(case_width_and_spaces_do_not_matter),
        cmocka_unit_test(a_number_is_read_whole_or_refused),
        cmocka_unit_test(a_slip_gets_a_suggestion_and_nonsense_gets_the_list),
        cmocka_unit_test(a_colour_is_three_numbers_or_six_digits),
        cmocka_unit_test(counts_stop_at_their_limit),
        cmocka_unit_test(any_double_reads_back_exactly),
        cmocka_unit_test(gaps_are_filled_in_order),
        cmocka_unit_test(a_calculation_that_is_shown_can_be_checked_by_hand),
        cmocka_unit_test(a_comment_is_quoted_in_the_readers_language),
        cmocka_unit_test(an_excerpt_is_the_definition_and_not_a_mention),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
