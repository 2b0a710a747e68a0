#include "lineup.h"

#include <math.h>

bool lineup_open(Lineup *lineup, const Plan *plan, const Script *script, size_t budget,
                 Problem *problem)
{
    *lineup = (Lineup){.compared = plan->compared};
    for (int i = 0; i < plan->count; i++) {
        if (!run_open(&lineup->runs[i], &plan->sides[i], script, plan->compared,
                      budget / (size_t)plan->count, problem)) {
            lineup_close(lineup);
            return false;
        }
        lineup->count++;
        if (run_dt(&lineup->runs[i]) < run_dt(lineup_lead(lineup)))
            lineup->lead = i;
    }
    return true;
}

bool lineup_is_whole(const Lineup *lineup, Problem *problem)
{
    for (int i = 0; i < lineup->count; i++)
        if (lineup->runs[i].script.forgotten > 0)
            return problem_fail(
                problem, "the run has over %d inputs, too many to save; restart it",
                "入力が %d 個を超えたため保存できません。最初からやり直してください", SCRIPT_LIMIT);
    return true;
}

bool lineup_open_copy(Lineup *copy, const Lineup *lineup, size_t budget, Problem *problem)
{
    *copy = (Lineup){.compared = lineup->compared, .lead = lineup->lead};
    if (!lineup_is_whole(lineup, problem))
        return false;
    for (; copy->count < lineup->count; copy->count++)
        if (!run_open_copy(&copy->runs[copy->count], &lineup->runs[copy->count],
                           budget / (size_t)lineup->count, problem)) {
            lineup_close(copy);
            return false;
        }
    return true;
}

void lineup_close(Lineup *lineup)
{
    while (lineup->count > 0)
        run_close(&lineup->runs[--lineup->count]);
}

const Run *lineup_lead(const Lineup *lineup)
{
    return &lineup->runs[lineup->lead];
}

Plan lineup_plan(const Lineup *lineup)
{
    Plan plan = {.count = lineup->count, .compared = lineup->compared};
    for (int i = 0; i < lineup->count; i++)
        plan.sides[i] = lineup->runs[i].setup;
    return plan;
}

Plan lineup_present_plan(const Lineup *lineup)
{
    Plan plan = lineup_plan(lineup);
    for (int i = 0; i < lineup->count; i++)
        plan.sides[i] = run_present_setup(&lineup->runs[i]);
    return plan;
}

int64_t lineup_step_of(const Lineup *lineup, int side, int64_t step)
{
    const Run *lead = lineup_lead(lineup);
    if (lineup->compared != param_dt(lead->setup.lesson))
        return step;
    return (int64_t)((double)step * run_dt(lead) / run_dt(&lineup->runs[side]) + 1e-6);
}

int64_t lineup_first(const Lineup *lineup)
{
    const Run *lead = lineup_lead(lineup);
    double first = 0;
    for (int i = 0; i < lineup->count; i++) {
        const Run *run = &lineup->runs[i];
        first = fmax(first, ceil((double)run_first(run) * (run_dt(run) / run_dt(lead))));
    }
    return (int64_t)fmin(first, (double)lead->now.step);
}

Events lineup_step_side(Lineup *lineup, int side, int64_t next, const kado_input *input)
{
    Run *run = &lineup->runs[side];
    if (input)
        run_offer(run, input);
    if (run->now.step >= lineup_step_of(lineup, side, next))
        return 0;
    run_step(run);
    return run->now.report.events;
}

Events lineup_step(Lineup *lineup, const kado_input *input)
{
    int64_t next = lineup_lead(lineup)->now.step + 1;
    Events events = 0;
    for (int side = 0; side < lineup->count; side++)
        events |= lineup_step_side(lineup, side, next, input);
    return events;
}

void lineup_seek(Lineup *lineup, int64_t step)
{
    if (step < lineup_first(lineup))
        step = lineup_first(lineup);
    for (int i = 0; i < lineup->count; i++)
        run_seek(&lineup->runs[i], lineup_step_of(lineup, i, step));
}

void lineup_change(Lineup *lineup, Change change)
{
    for (int i = 0; i < lineup->count; i++)
        run_change(&lineup->runs[i], change);
}

Events lineup_events_at(const Lineup *lineup, int64_t step)
{
    Events events = 0;
    for (int i = 0; i < lineup->count && step > 0; i++) {
        int64_t own = lineup_step_of(lineup, i, step);
        const Sample *sample = history_sample(&lineup->runs[i].history, own);
        if (sample && own > lineup_step_of(lineup, i, step - 1))
            events |= sample->events;
    }
    return events;
}
