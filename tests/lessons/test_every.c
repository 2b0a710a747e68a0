/* What must hold for any lesson. The argument names one; nothing here knows which. */
#include "excerpt.h"
#include "number.h"
#include "play.h"
#include "view/slider.h"

enum { STEPS = 400 };

extern const unsigned char kado_core_source[];
static const kado_program *program;
static const kado_lesson *lesson;

/* The probes at each step of a run, hashed. */
typedef struct {
    uint64_t at[STEPS + 1];
} Trace;

static Comparison comparison_of(const Plan *plan, const InputLog *inputs)
{
    Comparison comparison;
    Problem problem;
    if (!comparison_open(&comparison, plan, inputs, HISTORY_BUDGET, &problem))
        fail_msg("%s", problem.en);
    return comparison;
}

static Plan plain_plan(void)
{
    Setup setup = setup_of(lesson->name, NULL);
    setup.seed = 77;
    return plan_single(&setup);
}

static double any_value(const kado_param *param, kado_random *random)
{
    return choice_count(param) > 0 ? kado_random_below(random, choice_count(param))
                                   : slider_value(param, kado_random_range(random, 0, 1));
}

/* Plays on to the end with restless input, changing any live parameter but `fixed` now and then. */
static void play_on(Comparison *comparison, uint64_t seed, int fixed, Trace traces[])
{
    kado_random random = {seed};
    kado_input input = {.pressed = true};
    for (int64_t step = comparison_lead(comparison)->now.step;; step++) {
        int index = kado_random_below(&random, 12 * param_count(lesson));
        const kado_param *param = param_at(lesson, index);
        if (index < param_count(lesson) && index != fixed && param->timing == KADO_LIVE &&
            !param->file)
            comparison_change(comparison, (Change){.kind = CHANGE_SET,
                                                   .param = index,
                                                   .value = {any_value(param, &random), 0}});
        for (int side = 0; side < comparison->count; side++)
            traces[side].at[step] = hash_probes(HASH_START, &comparison->runs[side]);
        if (step == STEPS)
            return;
        comparison_step(comparison, &input);
        fidget(&input, lesson, &random);
    }
}

static void assert_follows(Comparison *comparison, const Trace *trace, int from)
{
    for (int step = from; step <= STEPS; step++, comparison_step(comparison, NULL))
        assert_int_equal(hash_probes(HASH_START, &comparison->runs[0]), trace->at[step]);
}

static void assert_replay_gives(const Comparison *comparison, const Trace *trace)
{
    Phrase path = text_print("%s.replay", lesson->name);
    Output output;
    Problem problem;
    Replay replay = {.inputs = {0}};
    Setup defaults = setup_of(lesson->name, NULL);
    if (!output_open(&output, path.text, &problem) ||
        !replay_write(output.stream, comparison, 0, &problem) ||
        !output_finish(&output, &problem) || !replay_read(&replay, path.text, &defaults, &problem))
        fail_msg("%s", problem.en);
    assert_int_equal(replay.inputs.length, STEPS);
    Plan plan = plan_single(&replay.setup);
    Comparison again = comparison_of(&plan, &replay.inputs);
    assert_follows(&again, trace, 0);
    input_log_free(&replay.inputs);
    comparison_close(&again);
}

TEST(a_replay_and_a_rewind_equal_the_plain_run)
{
    Plan plan = plain_plan();
    Comparison comparison = comparison_of(&plan, NULL);
    Trace trace;
    play_on(&comparison, 1, NOT_FOUND, &trace);
    assert_int_not_equal(trace.at[0], trace.at[STEPS]);
    assert_replay_gives(&comparison, &trace);

    const int stops[] = {399, 241, 240, 239, 0, 1, 360, 119, 400, 120, 7};
    for (int i = 0; i < COUNT_OF(stops); i++) {
        comparison_seek(&comparison, stops[i]);
        assert_int_equal(hash_probes(HASH_START, &comparison.runs[0]), trace.at[stops[i]]);
    }
    assert_follows(&comparison, &trace, 7);
    comparison_close(&comparison);
}

TEST(a_run_that_was_rewound_and_changed_replays_as_it_ended_up)
{
    Plan plan = plain_plan();
    Comparison comparison = comparison_of(&plan, NULL);
    Trace trace;
    play_on(&comparison, 2, NOT_FOUND, &trace);
    for (int from = 240; from > 0; from -= 101) {
        uint64_t old_ending = trace.at[STEPS];
        comparison_seek(&comparison, from);
        comparison_change(
            &comparison,
            (Change){.kind = CHANGE_SET, .param = param_dt(lesson), .value = {1.0 / from, 0}});
        play_on(&comparison, (uint64_t)from, NOT_FOUND, &trace);
        assert_int_not_equal(trace.at[STEPS], old_ending);
    }
    assert_replay_gives(&comparison, &trace);
    comparison_close(&comparison);
}

TEST(each_side_of_a_comparison_equals_its_plain_run)
{
    Plan plan = plain_plan();
    Problem problem;
    assert_true(plan_read(&plan, &plan.sides[0], lesson->compare, &problem));
    Comparison together = comparison_of(&plan, NULL);
    Trace traces[MAX_SIDES], trace;
    play_on(&together, 3, plan.compared, traces);
    for (int side = 0; side < plan.count; side++) {
        Plan single = plan_single(&plan.sides[side]);
        Comparison alone = comparison_of(&single, NULL);
        play_on(&alone, 3, plan.compared, &trace);
        assert_memory_equal(&trace, &traces[side], sizeof trace);
        comparison_close(&alone);
    }
    comparison_close(&together);
}

/* Searching the source is slow, and the same few names come up at every step. */
static bool is_new_name(const char *name)
{
    static char seen[8192] = " ";
    if (strstr(seen, text_print(" %s ", name).text))
        return false;
    text_append(seen, sizeof seen, "%s ", name);
    return true;
}

static void assert_calculations_quote_real_code(const Run *run)
{
    for (int i = 0; i < run->now.report.calculation_count; i++) {
        const kado_formula *formula = run->now.report.calculations[i].formula;
        assert_non_null(formula->text.ja);
        if (is_new_name(formula->code) && !excerpt_find(program->source, formula->code).start &&
            !excerpt_find((const char *)kado_core_source, formula->code).start)
            fail_msg("no function '%s'", formula->code);
    }
}

/* Larger states get fewer steps, to keep this quick. */
static void assert_stays_finite(const Setup *setup, kado_random *random)
{
    Run run;
    Problem problem;
    if (!run_open(&run, setup, NULL, NOT_FOUND, 0, &problem)) {
        assert_non_null(lesson->refuse);
        return;
    }
    kado_input input = {.pressed = true};
    double cost = (double)run.size * fmax(run_dt(&run), DT);
    for (int step = 0; step < 300 && step * cost < 2e4; step++) {
        if (run.size < MIB || run_dt(&run) <= DT)
            step_with(&run, input, 1);
        fidget(&input, lesson, random);
        assert_calculations_quote_real_code(&run);
        for (int i = 0; i < probe_count(lesson); i++)
            if (!isfinite(probe_read(&lesson->probes[i], run.state)))
                fail_msg("%s is not finite at step %d", lesson->probes[i].key, step);
    }
    run_close(&run);
}

static double extreme(const kado_param *param, int which)
{
    return choice_count(param) > 0 ? which % choice_count(param)
           : which % 2             ? param->max
                                   : param->min;
}

TEST(probes_stay_finite_with_parameters_at_their_extremes)
{
    kado_random random = {5};
    for (int index = 0; index < param_count(lesson); index++)
        for (int which = 0; which < int_max(2, choice_count(param_at(lesson, index))); which++) {
            Setup setup = plain_plan().sides[0];
            setup.values[index] = extreme(param_at(lesson, index), which);
            assert_stays_finite(&setup, &random);
        }
    for (int round = 0; round < (lesson->extra_size ? 10 : 60); round++) { /* and all at once */
        Setup setup = plain_plan().sides[0];
        for (int index = 0; index < param_count(lesson); index++)
            setup.values[index] = extreme(param_at(lesson, index), kado_random_below(&random, 840));
        assert_stays_finite(&setup, &random);
    }
}

static void assert_translated(kado_text text)
{
    if (text.en && (!text.ja || !text.ja[0]))
        fail_msg("no Japanese for '%s'", text.en);
}

TEST(the_tables_are_whole)
{
    assert_true(lesson->title.ja && lesson->question.ja);
    assert_translated(lesson->controls);
    for (int i = 0; i < param_count(lesson); i++) {
        const kado_param *param = param_at(lesson, i);
        assert_true(param->label.en && param->label.ja);
        assert_int_equal(param_find(lesson, text_folded(param->key).text), i);
        assert_translated(param->zero);
        for (int c = 0; c < choice_count(param); c++) {
            assert_true(param->choices[c].label.en && param->choices[c].label.ja);
            assert_translated(param->choices[c].note);
        }
        Setup setup = setup_of(lesson->name, NULL);
        Problem problem;
        assert_true(setup_read_value(&setup, i, setup_write_value(&setup, i).text, &problem));
        assert_near(setup.values[i], param->initial, 0);
    }
    for (int i = 0; i < probe_count(lesson); i++)
        assert_true(lesson->probes[i].label.ja &&
                    (lesson->probes[i].read || lesson->probes[i].at.type));
    for (int i = 0; i < KADO_MAX_PLOTS && lesson->plots[i]; i++)
        assert_int_not_equal(probe_find(lesson, lesson->plots[i]), NOT_FOUND);
    for (int i = 0; i < KADO_MAX_PRESETS && lesson->presets[i].settings; i++) {
        assert_translated(lesson->presets[i].label);
        setup_of(lesson->name, lesson->presets[i].settings);
    }
}

int main(int argc, char **argv)
{
    program = program_named(argv[argc - 1]);
    lesson = program->lesson;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replay_and_a_rewind_equal_the_plain_run),
        cmocka_unit_test(a_run_that_was_rewound_and_changed_replays_as_it_ended_up),
        cmocka_unit_test(each_side_of_a_comparison_equals_its_plain_run),
        cmocka_unit_test(probes_stay_finite_with_parameters_at_their_extremes),
        cmocka_unit_test(the_tables_are_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
