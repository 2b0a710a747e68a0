/* Moving through time: playing, stepping, and looking for collisions. */
#include "app.h"

#define LONGEST_FRAME 0.1      /* s: time lost while a window is dragged is not made up */
#define STEPPING_TIME 0.012    /* s of each frame; past that the simulation slows instead */
#define SEARCH_AHEAD 60.0      /* simulated seconds */
#define SEARCH_TIME 1.0        /* real seconds */
#define SHORTEST_TIMELINE 10.0 /* s */
#define SMOOTHING 0.05         /* of the step's timing */
#define SAME_COLLISION 0.25    /* s within which compared runs have the same one */
enum { MOST_STEPS = 10000 };

static double seconds_since(uint64_t counter)
{
    return (double)(SDL_GetPerformanceCounter() - counter) / (double)SDL_GetPerformanceFrequency();
}

Events playback_step(App *app, kado_input *input)
{
    int64_t next = app_run(app)->now.step + 1;
    Events events = 0;
    for (int side = 0; side < app->comparison.count; side++) {
        uint64_t start = SDL_GetPerformanceCounter();
        events |= comparison_step_side(&app->comparison, side, next, input);
        double *average = &app->step_seconds[side];
        *average += (seconds_since(start) - *average) * (*average > 0 ? SMOOTHING : 1);
    }
    if (input)
        input->pressed = false;
    return events;
}

/* Takes back a step that had a collision, once, so that a class can say what will happen. */
static bool pause_to_predict(App *app, Events events)
{
    int64_t step = app_run(app)->now.step;
    double since = (double)(step - app->predicted) * run_dt(app_run(app));
    bool asked = app->predicted != NEVER && since >= 0 &&
                 since <= (app->comparison.count > 1 ? SAME_COLLISION : 0);
    if (!app->view.shows[SHOW_PREDICT] || !(events & COLLISIONS) || asked)
        return false;
    app->predicted = step;
    app->paused = true;
    comparison_seek(&app->comparison, step - 1);
    app_say(app, (kado_text){"It is about to collide. What will happen?",
                             "次のステップで衝突します。どうなるでしょう?"});
    return true;
}

Events playback_advance(App *app, double elapsed, int64_t last_step, kado_input *input)
{
    if (app->paused)
        return 0;
    double simulated = ldexp(fmin(elapsed, LONGEST_FRAME), app->speed);
    int due = kado_clock_advance(&app->clock, simulated, run_dt(app_run(app)), MOST_STEPS),
        done = 0;
    uint64_t start = SDL_GetPerformanceCounter();
    Events all = 0;
    while (done < due && !app->paused && app_run(app)->now.step < last_step &&
           (done == 0 || seconds_since(start) < STEPPING_TIME)) {
        Events events = playback_step(app, input);
        done++;
        if (!pause_to_predict(app, events))
            all |= events;
        if (app_run(app)->now.step == app->pause_at &&
            app_run(app)->inputs.length == app->pause_at) {
            app->paused = true;
            app_say(app, (kado_text){"The replay ends here.", "リプレイはここまでです。"});
        }
    }

    return all;
}

static bool find_earlier_collision(App *app)
{
    const Run *run = app_run(app);
    for (int64_t step = run->now.step - 1, first = comparison_first(&app->comparison);
         step >= first; step--)
        if (comparison_events_at(&app->comparison, step) & COLLISIONS) {
            comparison_seek(&app->comparison, step);
            return true;
        }
    return false;
}

static bool find_later_collision(App *app)
{
    const Run *run = app_run(app);
    int64_t from = run->now.step, length = run->inputs.length;
    double until = run->now.time + SEARCH_AHEAD;
    uint64_t start = SDL_GetPerformanceCounter();
    while ((run->now.time < until || run->now.step < length) && seconds_since(start) < SEARCH_TIME)
        if (playback_step(app, NULL) & COLLISIONS)
            return true;
    /* Nothing came of it, so the search does not become part of the run. */
    comparison_seek(&app->comparison, from);
    for (int i = 0; i < app->comparison.count; i++)
        run_cut(&app->comparison.runs[i], comparison_step_of(&app->comparison, i, length));
    return false;
}

void playback_to_collision(App *app, int direction)
{
    if (direction < 0 && !find_earlier_collision(app))
        app_say(app, (kado_text){"No earlier collision.", "これより前に衝突はありません。"});
    if (direction > 0 && !find_later_collision(app))
        app_say(app, (kado_text){"No collision is coming.", "この先しばらく衝突はありません。"});
}

int64_t playback_timeline_end(const App *app)
{
    /* It grows by doubling, so that the marks keep still. */
    const Run *run = app_run(app);
    int64_t first = comparison_first(&app->comparison),
            span = (int64_t)round(SHORTEST_TIMELINE / run_dt(run));
    while (first == 0 && span < run->inputs.length)
        span *= 2;
    return first == 0 ? span : SDL_max(run->inputs.length, first + 1);
}
