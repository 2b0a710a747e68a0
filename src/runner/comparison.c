#include "comparison.h"

#include <math.h>

bool comparison_open(Comparison *comparison, const Plan *plan, const InputLog *inputs,
                     size_t budget, Problem *problem)
{
    *comparison = (Comparison){.compared = plan->compared};
    for (int i = 0; i < plan->count; i++) {
        if (!run_open(&comparison->runs[i], &plan->sides[i], inputs, plan->compared,
                      budget / (size_t)plan->count, problem)) {
            comparison_close(comparison);
            return false;
        }
        comparison->count++;
        if (run_dt(&comparison->runs[i]) < run_dt(comparison_lead(comparison)))
            comparison->lead = i;
    }
    return true;
}

bool comparison_is_whole(const Comparison *comparison, Problem *problem)
{
    for (int i = 0; i < comparison->count; i++)
        if (comparison->runs[i].inputs.forgotten > 0)
            return problem_fail(
                problem, "the run has over %d inputs, too many to save; restart it",
                "入力が %d 個を超えたため保存できません。最初からやり直してください",
                INPUT_LOG_LIMIT);
    return true;
}

bool comparison_open_copy(Comparison *copy, const Comparison *comparison, size_t budget,
                          Problem *problem)
{
    *copy = (Comparison){.compared = comparison->compared, .lead = comparison->lead};
    if (!comparison_is_whole(comparison, problem))
        return false;
    for (; copy->count < comparison->count; copy->count++)
        if (!run_open_copy(&copy->runs[copy->count], &comparison->runs[copy->count],
                           budget / (size_t)comparison->count, problem)) {
            comparison_close(copy);
            return false;
        }
    return true;
}

void comparison_close(Comparison *comparison)
{
    while (comparison->count > 0)
        run_close(&comparison->runs[--comparison->count]);
}

const Run *comparison_lead(const Comparison *comparison)
{
    return &comparison->runs[comparison->lead];
}

Plan comparison_plan(const Comparison *comparison)
{
    Plan plan = {.count = comparison->count, .compared = comparison->compared};
    for (int i = 0; i < comparison->count; i++)
        plan.sides[i] = comparison->runs[i].setup;
    return plan;
}

Plan comparison_present_plan(const Comparison *comparison)
{
    Plan plan = comparison_plan(comparison);
    for (int i = 0; i < comparison->count; i++)
        plan.sides[i] = run_present_setup(&comparison->runs[i]);
    return plan;
}

int64_t comparison_step_of(const Comparison *comparison, int side, int64_t step)
{
    const Run *lead = comparison_lead(comparison);
    if (comparison->compared != param_dt(lead->setup.lesson))
        return step;
    return (int64_t)((double)step * run_dt(lead) / run_dt(&comparison->runs[side]) + 1e-6);
}

int64_t comparison_first(const Comparison *comparison)
{
    const Run *lead = comparison_lead(comparison);
    double first = 0;
    for (int i = 0; i < comparison->count; i++) {
        const Run *run = &comparison->runs[i];
        first = fmax(first, ceil((double)run_first(run) * (run_dt(run) / run_dt(lead))));
    }
    return (int64_t)fmin(first, (double)lead->now.step);
}

Events comparison_step_side(Comparison *comparison, int side, int64_t next, const kado_input *input)
{
    Run *run = &comparison->runs[side];
    if (input)
        run_offer(run, input);
    if (run->now.step >= comparison_step_of(comparison, side, next))
        return 0;
    run_step(run);
    return run->now.report.events;
}

Events comparison_step(Comparison *comparison, const kado_input *input)
{
    int64_t next = comparison_lead(comparison)->now.step + 1;
    Events events = 0;
    for (int side = 0; side < comparison->count; side++)
        events |= comparison_step_side(comparison, side, next, input);
    return events;
}

void comparison_seek(Comparison *comparison, int64_t step)
{
    if (step < comparison_first(comparison))
        step = comparison_first(comparison);
    for (int i = 0; i < comparison->count; i++)
        run_seek(&comparison->runs[i], comparison_step_of(comparison, i, step));
}

void comparison_change(Comparison *comparison, Change change)
{
    for (int i = 0; i < comparison->count; i++)
        run_change(&comparison->runs[i], change);
}

Events comparison_events_at(const Comparison *comparison, int64_t step)
{
    Events events = 0;
    for (int i = 0; i < comparison->count && step > 0; i++) {
        int64_t own = comparison_step_of(comparison, i, step);
        const Sample *sample = history_sample(&comparison->runs[i].history, own);
        if (sample && own > comparison_step_of(comparison, i, step - 1))
            events |= sample->events;
    }
    return events;
}
