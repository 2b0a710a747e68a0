/* An explanation tells the truth: its calculations add up, its results and arrows are the state's
 * own, and its line of C is in its function. The argument names a lesson; nothing here knows which.
 *
 * In a step's last calculation, "KEY = value" for a probe's key is that probe after the step, and
 * v' is the velocity that the drawn bounce leaves with. claims.h says what else is read. */
#include "claims.h"
#include "excerpt.h"
#include "number.h"
#include "play.h"
#include "view/slider.h"

#include <ctype.h>

enum { STEPS = 900, STEPS_OF_A_LARGE_STATE = 30, RANDOM_SETUPS = 40, MOST_FORMULAS = 256 };
enum { STEPS_PER_HAND_CHECK = 7 };

extern const unsigned char kado_core_source[];
static const kado_program *program;
static const kado_lesson *lesson;

static const kado_formula *met[MOST_FORMULAS];
static int met_count, claims_checked, hand_checks;

/* The ball, for a lesson with the probes of one. */
typedef struct {
    bool known;
    kado_vec2 position, velocity;
    double bounces; /* NAN if they are not counted */
} Seen;

static double probe_or_nan(const Run *run, const char *key)
{
    return probe_find(lesson, key) == NOT_FOUND ? NAN : probe(run, key);
}

static Seen look_at(const Run *run)
{
    Seen seen = {.position = {probe_or_nan(run, "x"), probe_or_nan(run, "y")},
                 .velocity = {probe_or_nan(run, "vx"), probe_or_nan(run, "vy")},
                 .bounces = probe_or_nan(run, "bounces")};
    seen.known = !isnan(seen.position.x + seen.position.y + seen.velocity.x + seen.velocity.y);
    return seen;
}

static void expect(bool holds, const Run *run, const char *what)
{
    if (holds)
        return;
    for (int i = 0; i < param_count(lesson); i++)
        print_error("--set %s=%s ", param_at(lesson, i)->key,
                    setup_write_value(&run->setup, i).text);
    for (int i = 0; i < run->now.report.calculation_count; i++) {
        const Calculation *calculation = &run->now.report.calculations[i];
        print_error(
            "\n%s",
            number_fill(calculation->formula->text.en, &calculation->numbers, ENGLISH).text);
    }
    fail_msg("\nstep %d: %s", (int)run->now.step, what);
}

/* C without its spaces and comments, to be freed. */
static char *squeezed(const char *code, size_t length)
{
    char *bare = calloc(length + 1, 1), *out = bare;
    assert_non_null(bare);
    for (const char *at = code; at < code + length; at++)
        if (at[0] == '/' && at[1] == '*')
            at = strstr(at, "*/") + 1;
        else if (!isspace((unsigned char)*at))
            *out++ = *at;
    return bare;
}

static Excerpt function_named(const char *name)
{
    Excerpt own = excerpt_find(program->source, name);
    return own.start ? own : excerpt_find((const char *)kado_core_source, name);
}

static bool stands_in_its_function(const kado_formula *formula)
{
    Excerpt function = function_named(formula->code);
    if (!function.start || !formula->line)
        return function.start != NULL;
    char *body = squeezed(function.start, function.length);
    char *line = squeezed(formula->line, strlen(formula->line));
    bool found = strstr(body, line) != NULL;
    free(body);
    free(line);
    return found;
}

/* The number of comments in a function that the Japanese screen would show in English alone. */
static int untranslated_comments(Excerpt function)
{
    char buffer[4096];
    Excerpt shown = excerpt_in_language(function, JAPANESE, buffer, sizeof buffer);
    assert_ptr_equal(shown.start, buffer);
    int count = 0;
    for (const char *at = buffer; (at = strchr(at, '/')); at++) {
        if (at[1] != '*' && at[1] != '/')
            continue;
        const char *start = at, *end = at[1] == '*' ? strstr(at, "*/") + 1 : strchr(at, '\n');
        bool japanese = false, words = false;
        while (at < end) {
            words |= strspn(at, "abcdefghijklmnopqrstuvwxyz") >= 3;
            japanese |= text_next(&at) >= 0x3040;
        }
        if (words && !japanese && ++count)
            print_error("no \"ja:\" in %.*s\n", (int)(end + 1 - start), start);
    }
    return count;
}

static void check_line_once(const kado_formula *formula)
{
    for (int i = 0; i < met_count; i++)
        if (met[i] == formula)
            return;
    assert_true(met_count < MOST_FORMULAS);
    met[met_count++] = formula;
    if (!stands_in_its_function(formula))
        fail_msg("no '%s' in %s", formula->line ? formula->line : "code", formula->code);
}

static bool bounced(const kado_report *report)
{
    return report->has_bounce && report->bounce_age == 0;
}

static Claims read_exactly(const char *text, const kado_numbers *numbers)
{
    return claims_check(number_fill_exactly(text, numbers, ENGLISH).text);
}

static void check_results(const Run *run, const Claims *claims)
{
    for (int i = 0; i < probe_count(lesson); i++) {
        const char *key = lesson->probes[i].key;
        Amount said = claims_value_of(claims, key);
        if (said.kind == AMOUNT_NUMBER && ++claims_checked)
            expect(claims_agree(said.x, probe(run, key)), run,
                   text_print("%s is really %g", key, probe(run, key)).text);
    }
    Amount out = claims_value_of(claims, "v'");
    kado_vec2 drawn = run->now.report.bounce.after;
    if (out.kind == AMOUNT_VECTOR && bounced(&run->now.report))
        expect(claims_agree(out.x, drawn.x) && claims_agree(out.y, drawn.y), run,
               "v' is not the arrow that is drawn");
}

/* With the digits that the screen shows, each = is exact, each ≈ is near, and each comparison comes
 * out as it says. */
static void check_by_hand(const Run *run, const Calculation *calculation, Language language)
{
    Phrase shown =
        number_fill(text_in(calculation->formula->text, language), &calculation->numbers, language);
    Claims claims = claims_check(shown.text);
    expect(claims.untrue == 0 && claims.inexact_count == 0 &&
               (claims.tied == 0 || strstr(shown.text, "(≈)")),
           run, text_print("by hand, this comes out otherwise: %s", shown.text).text);
}

static void check_calculations(const Run *run)
{
    const kado_report *report = &run->now.report;
    for (int i = 0; i < report->calculation_count; i++) {
        const Calculation *calculation = &report->calculations[i];
        check_line_once(calculation->formula);
        Claims claims = read_exactly(calculation->formula->text.en, &calculation->numbers);
        expect(claims.untrue == 0, run, "a calculation is wrong");
        if (run->now.step % STEPS_PER_HAND_CHECK == 0 || report->events)
            check_by_hand(run, calculation, hand_checks++ / 3 % 2 ? JAPANESE : ENGLISH);
        claims_checked += claims.checked;
        if (i == report->calculation_count - 1)
            check_results(run, &claims);
    }
}

/* Whether gravity, in no more than a step, could have made the one velocity into the other. */
static bool falls_to(const Run *run, kado_vec2 from, kado_vec2 to)
{
    int gravity = param_find(lesson, "gravity");
    double most = gravity == NOT_FOUND ? 0 : run->now.values[gravity] * run_dt(run);
    return claims_agree(from.x, to.x) &&
           claims_agree(to.y, kado_clamp(to.y, from.y, from.y + most));
}

static void check_arrows(const Run *run, Seen before)
{
    kado_bounce bounce = run->now.report.bounce;
    Seen now = look_at(run);
    expect(claims_agree(kado_length(bounce.normal), 1), run, "n is not of length 1");
    kado_vec2 out = kado_sub(bounce.center, bounce.point);
    expect(claims_agree(kado_cross(bounce.normal, out), 0), run, "n misses the ball's centre");
    if (!now.known)
        return;
    expect(falls_to(run, bounce.after, now.velocity), run, "the arrow v' is not the ball's");
    if (now.bounces == before.bounces + 1)
        expect(falls_to(run, before.velocity, bounce.before), run, "the arrow v is not the ball's");
}

static void check_run(const Setup *setup, bool autoplayed, kado_random *random)
{
    Run run;
    Problem problem;
    if (!run_open(&run, setup, NULL, NOT_FOUND, 0, &problem)) {
        assert_non_null(lesson->refuse);
        return;
    }
    kado_input input = {.pressed = true};
    if (autoplayed)
        start_autoplay(&run);
    check_calculations(&run);
    while (run.now.step < (lesson->extra_size ? STEPS_OF_A_LARGE_STATE : STEPS)) {
        Seen before = look_at(&run);
        if (!autoplayed)
            run_offer(&run, &input);
        run_step(&run);
        fidget(&input, lesson, random);
        check_calculations(&run);
        if (bounced(&run.now.report))
            check_arrows(&run, before);
    }
    run_close(&run);
}

TEST(every_choice_and_preset_is_explained_truly)
{
    kado_random random = {11};
    for (int i = 0; i < param_count(lesson); i++)
        for (int c = 0; c < 2 * choice_count(param_at(lesson, i)); c++) {
            const kado_param *param = param_at(lesson, i);
            Setup setup = setup_of(lesson->name,
                                   text_print("%s=%s", param->key, param->choices[c / 2].key).text);
            check_run(&setup, c % 2, &random);
        }
    for (int i = 0; i < KADO_MAX_PRESETS && lesson->presets[i].settings; i++) {
        Setup setup = setup_of(lesson->name, lesson->presets[i].settings);
        check_run(&setup, true, &random);
    }
    Setup opening = setup_of(lesson->name, lesson->opens_with);
    check_run(&opening, true, &random);
    assert_true(claims_checked > 0);
}

TEST(so_are_runs_with_the_sliders_anywhere)
{
    kado_random random = {12};
    for (int round = 0; round < RANDOM_SETUPS && !lesson->extra_size; round++) {
        Setup setup = setup_of(lesson->name, NULL);
        for (int i = 0; i < param_dt(lesson); i++) {
            const kado_param *param = param_at(lesson, i);
            if (choice_count(param) > 0)
                setup.values[i] = kado_random_below(&random, choice_count(param));
            else if (!param->file && kado_random_below(&random, 2))
                setup.values[i] = slider_value(param, kado_random_range(&random, 0.1, 0.9));
        }
        check_run(&setup, round % 2, &random);
    }
}

/* A formula names its function in a string, so every string that names one is tried. */
TEST(quoted_code_has_its_comments_in_japanese_too)
{
    int missing = 0;
    for (const char *at = program->source; (at = strchr(at, '"')); at++) {
        int length = (int)strspn(at + 1, "abcdefghijklmnopqrstuvwxyz0123456789_");
        Phrase name = text_print("%.*s", length, at + 1);
        bool first = strstr(program->source, text_print("\"%s\"", name.text).text) == at;
        if (first && strchr(name.text, '_') && function_named(name.text).start)
            missing += untranslated_comments(function_named(name.text));
    }
    for (int i = 0; i < met_count; i++) /* the runner's own formulas too */
        if (!strstr(program->source, text_print("\"%s\"", met[i]->code).text))
            missing += untranslated_comments(function_named(met[i]->code));
    assert_int_equal(missing, 0);
}

TEST(the_reader_tells_true_calculations_from_false_ones)
{
    static const struct {
        const char *text;
        kado_numbers right, wrong;
    } cases[] = {
        {"new y = y + vy·Δt\n= {} {+}/{g} = {}", {{100, -120, 60, 98}}, {{100, -120, 60, 102}}},
        {"400 − {g} − {g} < 0 and {g} > 0 is {?}", {{391, 10, -5, 0}}, {{391, 10, -5, 1}}},
        {"{} < 0 or {} > 9: {?}", {{1, 10, 1}}, {{1, 8, 1}}},
        {"left {g} ≤ x {g}: {?}", {{5, 3, 0}}, {{5, 3, 1}}},
        {"Corner: √({g}² + {g}²) ≤ {g}, so", {{3, 4, 6}}, {{3, 4, 4}}},
        {"|{} − {}| ≤ {}", {{1, 5, 5}}, {{1, 5, 3}}},
        {"v = ({}, {}), n = (0, −1)\nv' = v − 2(v·n)n = ({}, {})",
         {{3, 4, 3, -4}},
         {{3, 4, -3, 4}}},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Claims right = read_exactly(cases[i].text, &cases[i].right);
        assert_true(right.checked > 0 && right.untrue == 0);
        assert_true(read_exactly(cases[i].text, &cases[i].wrong).untrue > 0);
    }
    Claims result = read_exactly("so vx = {}·({}) = {}", &KADO_NUMBERS(0.5, -6, -3));
    assert_near(claims_value_of(&result, "vx").x, -3, 0);
}

TEST(a_line_that_is_not_in_its_function_is_noticed)
{
    kado_formula formula = {.code = "kado_step_euler", .line = "return  ball; /* moved */"};
    assert_true(stands_in_its_function(&formula));
    formula.line = "return velocity;";
    assert_false(stands_in_its_function(&formula));
}

int main(int argc, char **argv)
{
    program = program_named(argv[argc - 1]);
    lesson = program->lesson;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_choice_and_preset_is_explained_truly),
        cmocka_unit_test(so_are_runs_with_the_sliders_anywhere),
        cmocka_unit_test(quoted_code_has_its_comments_in_japanese_too),
        cmocka_unit_test(the_reader_tells_true_calculations_from_false_ones),
        cmocka_unit_test(a_line_that_is_not_in_its_function_is_noticed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
