/* Whose score it is. A game in which a replay or the built-in player has had a hand earns nothing,
 * and the next game that the person plays earns again. */
#include "state.h"

#define SAVING_INTERVAL 5.0 /* s, since a phone may end a page without warning */

/* The games tell of no new game, but each has a .best_score or a read-out of its score. */
static bool has_no_points_yet(const Comparison *comparison)
{
    const kado_lesson *lesson = comparison_lead(comparison)->setup.lesson;
    const kado_probe *score = &(kado_probe){.at = lesson->best_score};
    if (!has_best_score(lesson)) {
        int found = probe_find(lesson, "score");
        if (found == NOT_FOUND)
            return false;
        score = &lesson->probes[found];
    }
    for (int side = 0; side < comparison->count; side++)
        if (probe_read(score, comparison->runs[side].state) != 0)
            return false;
    return true;
}

/* Brings the span up to date after a step, and returns whether that step is in it. */
static bool is_helped(App *app)
{
    const Run *run = view_run(&app->view);
    Span *helped = &app->helped;
    int64_t step = run->now.step;
    bool is_new = step == run->inputs.length; /* and is not being played back */
    if (is_new && step < helped->first)
        *helped = NO_STEPS;
    if (run->now.autoplay) {
        *helped = (Span){step < helped->first ? step : helped->first, STEP_LIMIT};
        return true;
    }
    if (step < helped->first || step > helped->last)
        return false;
    if ((is_new || app_is_own(app)) && has_no_points_yet(&app->view.comparison)) {
        helped->last = step;
        if (is_new)
            scores_give_now(&app->scores, &app->view.comparison);
    } else if (is_new) {
        helped->last = STEP_LIMIT;
    }
    return true;
}

void earning_after_step(App *app, Events events)
{
    if (!is_helped(app))
        scores_take(&app->scores, &app->view.comparison);
    if (events & (EVENT_BIT(KADO_EVENT_LOSE) | EVENT_BIT(KADO_EVENT_WIN)))
        scores_share(&app->scores, app->view.lesson);
}

void earning_after_command(App *app)
{
    if (app->scores.is_unsaved &&
        (app->view.paused || host_seconds() - app->scores_saved > SAVING_INTERVAL)) {
        scores_share(&app->scores, app->view.lesson);
        app->scores_saved = host_seconds();
    }
}
