/* Moving through time: playing, stepping, and looking for collisions. */
#include "state.h"

#define LONGEST_FRAME 0.1   /* s: time lost while a window is dragged is not made up */
#define STEPPING_TIME 0.012 /* s of each frame; past that the simulation slows instead */
#define SEARCH_AHEAD 60.0   /* simulated seconds */
#define SEARCH_TIME 1.0     /* real seconds */
#define SMOOTHING 0.05      /* of the step's timing */
#define SAME_COLLISION 0.25 /* s within which compared runs have the same one */
enum { MOST_STEPS = 10000 };

static Events take_step(App *app, kado_input *input)
{
    if (app->view.is_demo && input && (input->pressed || kado_length(kado_steering(input)) > 0))
        parameter_take_up_demo(app);
    int64_t next = view_run(&app->view)->now.step + 1;
    Events events = 0;
    for (int side = 0; side < app->view.comparison.count; side++) {
        double start = host_seconds();
        events |= comparison_step_side(&app->view.comparison, side, next, input);
        double *average = &app->view.step_seconds[side];
        *average += (host_seconds() - start - *average) * (*average > 0 ? SMOOTHING : 1);
    }
    if (input) {
        input->pressed = false;
        input->keys_pressed = 0;
    }
    earning_after_step(app, events);
    lecture_after_step(app);
    return events;
}

/* Takes back a step that had a collision, once, so that a class can say what will happen. */
static bool pause_to_predict(App *app, Events events)
{
    int64_t step = view_run(&app->view)->now.step;
    double since = (double)(step - app->predicted) * run_dt(view_run(&app->view));
    bool asked = app->predicted != NEVER && since >= 0 &&
                 since <= (app->view.comparison.count > 1 ? SAME_COLLISION : 0);
    if (!app->view.look.shows[SHOW_PREDICT] || !(events & COLLISIONS) || asked)
        return false;
    app->predicted = step;
    app->view.paused = true;
    comparison_seek(&app->view.comparison, step - 1);
    notice_say(&app->view, "It is about to collide. What will happen?",
               "次のステップで衝突します。どうなるでしょう?");
    return true;
}

Events playback_advance(App *app, double elapsed, kado_input *input)
{
    if (app->view.paused)
        return 0;
    double simulated = ldexp(fmin(elapsed, LONGEST_FRAME), app->view.speed);
    int due = kado_clock_advance(&app->clock, simulated, run_dt(view_run(&app->view)), MOST_STEPS),
        done = 0;
    double start = host_seconds();
    Events all = 0;
    while (done < due && !app->view.paused && view_run(&app->view)->now.step < app->last_step &&
           (done == 0 || host_seconds() - start < STEPPING_TIME)) {
        Events events = take_step(app, input);
        done++;
        if (!pause_to_predict(app, events))
            all |= events;
        if (view_run(&app->view)->now.step == app->pause_at &&
            view_run(&app->view)->inputs.length == app->pause_at) {
            app->view.paused = true;
            notice_say(&app->view, "The replay ends here.", "リプレイはここまでです。");
        }
    }
    return all;
}

static bool find_earlier_collision(App *app)
{
    const Run *run = view_run(&app->view);
    for (int64_t step = run->now.step - 1, first = comparison_first(&app->view.comparison);
         step >= first; step--)
        if (comparison_events_at(&app->view.comparison, step) & COLLISIONS) {
            comparison_seek(&app->view.comparison, step);
            return true;
        }
    return false;
}

static bool find_later_collision(App *app)
{
    const Run *run = view_run(&app->view);
    int64_t from = run->now.step, length = run->inputs.length;
    double until = run->now.time + SEARCH_AHEAD;
    double start = host_seconds();
    while ((run->now.time < until || run->now.step < length) &&
           host_seconds() - start < SEARCH_TIME)
        if (take_step(app, NULL) & COLLISIONS)
            return true;
    /* Nothing came of it, so the search does not become part of the run. */
    comparison_seek(&app->view.comparison, from);
    for (int i = 0; i < app->view.comparison.count; i++)
        run_cut(&app->view.comparison.runs[i],
                comparison_step_of(&app->view.comparison, i, length));
    return false;
}

static void go_to_collision(App *app, int direction)
{
    if (direction < 0 && !find_earlier_collision(app))
        notice_say(&app->view, "No earlier collision.", "これより前に衝突はありません。");
    if (direction > 0 && !find_later_collision(app))
        notice_say(&app->view, "No collision is coming.", "この先しばらく衝突はありません。");
}

Events playback_travel(App *app, Command command, kado_input *input)
{
    Comparison *comparison = &app->view.comparison;
    const Run *run = comparison_lead(comparison);
    int64_t first = comparison_first(comparison), last = run->inputs.length;
    app->view.paused = true;
    if (command.action == DO_STEP && command.index > 0)
        return take_step(app, input);
    if (command.action == DO_STEP) {
        comparison_seek(comparison, run->now.step - 1);
    } else if (command.action == DO_COLLISION) {
        go_to_collision(app, command.index);
    } else if (command.action == DO_END) {
        comparison_seek(comparison, command.index < 0 ? first : last);
    } else {
        double along = round(command.value * (double)(view_timeline_end(&app->view) - first));
        comparison_seek(comparison, first + (int64_t)fmin(along, (double)(last - first)));
    }
    return 0;
}

void app_pause_before_crash(App *app, int64_t step)
{
    app->view.paused = true;
    comparison_seek(&app->view.comparison, step);
    notice_say(&app->view, "Paused before the crash. PgUp goes back a step, and PgDn goes on.",
               "異常終了する前で止めています。PgUp で 1 ステップ戻り、PgDn で進みます。");
}

void playback_toggle_pause(App *app)
{
    View *view = &app->view;
    const Run *run = view_run(view);
    view->paused = !view->paused;
    bool played =
        view->lesson->uses_pointer || view->lesson->uses_button || view->lesson->uses_keys;
    if (!view->paused && played && !run->now.autoplay && run->now.step + 1 < run->inputs.length)
        notice_say(view, "Playing back. Click the field or steer to take over.",
                   "記録を再生中です。画面をクリックするか操作すると、そこから遊べます。");
}
