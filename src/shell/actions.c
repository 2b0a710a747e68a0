/* What each command does. */
#include "app.h"

#include "export/save.h"
#include "slider.h"

enum { SLOWEST = -6, FASTEST = 3 };

static void toggle_pause(App *app)
{
    const Run *run = app_run(app);
    app->paused = !app->paused;
    bool played = app->lesson->uses_pointer || app->lesson->uses_button;
    if (!app->paused && played && !run->now.autoplay && run->now.step + 1 < run->inputs.length)
        app_say(app, (kado_text){
                         "Playing back. Click the field or steer to take over.",
                         "記録を再生中です。画面をクリックするか操作すると、そこから遊べます。"});
}

static void toggle(App *app, Show show)
{
    static const kado_text said[SHOW_COUNT][2] = {
        [SHOW_PREDICT] = {{"No longer pausing before collisions.", "衝突の直前で止めません。"},
                          {"Pausing just before each collision.", "衝突の直前で止めます。"}},
        [SHOW_SOUND] = {{"Sound is off.", "効果音を消しました。"},
                        {"Sound is on.", "効果音を鳴らします。"}}};
    View *view = &app->view;
    view->shows[show] = !view->shows[show];
    if (said[show][0].en)
        app_say(app, said[show][view->shows[show]]);
    if (show == SHOW_CODE && view->shows[show])
        view->shows[SHOW_EXPLAIN] = true;
    if (show == SHOW_EXPLAIN)
        view->shows[SHOW_CODE] = false;
    if (show == SHOW_PANEL)
        view->focus = NOT_FOUND;
}

static void toggle_autoplay(App *app)
{
    bool on = !app_run(app)->now.autoplay;
    if (!app->lesson->autoplay) {
        app_say(app, (kado_text){"This lesson needs no player.",
                                 "このレッスンに自動プレイはありません。"});
        return;
    }
    comparison_change(&app->comparison, (Change){.kind = CHANGE_AUTOPLAY, .value = {on, 0}});
    app_say(app, on ? (kado_text){"Autoplay is on.", "自動プレイを始めます。"}
                    : (kado_text){"Autoplay is off.", "自動プレイをやめました。"});
}

/* After the last read-out comes no plot, and then the first again. */
static void plot(App *app, int probe)
{
    int *first = &app->view.plots[0];
    if (probe == NOT_FOUND)
        *first = *first + 1 < probe_count(app->lesson) ? *first + 1 : NOT_FOUND;
    else
        *first = *first == probe ? NOT_FOUND : probe;
}

static void move_focus(App *app, int direction)
{
    int rows[PARAM_SLOTS], count = tuning_rows(app->lesson, rows), at = direction > 0 ? -1 : count;
    for (int i = 0; i < count; i++)
        at = rows[i] == app->view.focus ? i : at;
    app->view.focus = rows[(at + direction + count) % count];
    app->view.shows[SHOW_PANEL] = true;
}

static void go_back(App *app)
{
    View *view = &app->view;
    if (view->shows[SHOW_HELP])
        view->shows[SHOW_HELP] = false;
    else if (view->focus != NOT_FOUND)
        view->focus = NOT_FOUND;
    else if (view->shows[SHOW_FULLSCREEN])
        view->shows[SHOW_FULLSCREEN] = false;
    else
        app->quit = true;
}

static Events travel(App *app, Command command, kado_input *input)
{
    const Run *run = app_run(app);
    int64_t first = comparison_first(&app->comparison), last = run->inputs.length;
    app->paused = true;
    if (command.action == DO_STEP && command.index > 0)
        return playback_step(app, input);
    if (command.action == DO_STEP)
        comparison_seek(&app->comparison, run->now.step - 1);
    else if (command.action == DO_COLLISION)
        playback_to_collision(app, command.index);
    else if (command.action == DO_END)
        comparison_seek(&app->comparison, command.index < 0 ? first : last);
    else {
        double span = (double)(playback_timeline_end(app) - first);
        comparison_seek(&app->comparison,
                        SDL_min(first + (int64_t)round(command.value * span), last));
    }
    return 0;
}

Events app_do(App *app, Command command, kado_input *input)
{
    const kado_lesson *lesson = app->lesson;
    View *view = &app->view;
    int index = command.index;
    switch (command.action) {
    case DO_STEP:
    case DO_COLLISION:
    case DO_END:
    case DO_SCRUB:
        return travel(app, command, input);
    case DO_PAUSE:
        toggle_pause(app);
        break;
    case DO_SPEED:
        app->speed = SDL_clamp(app->speed + index, SLOWEST, FASTEST);
        break;
    case DO_RESTART:
        tuning_restart(app, NULL);
        break;
    case DO_PRESET:
        if (lesson->presets[index].settings)
            tuning_restart(app, lesson->presets[index].settings);
        break;
    case DO_METHOD:
        if (tuning_method(lesson) != NOT_FOUND)
            tuning_nudge(app, tuning_method(lesson), 1);
        break;
    case DO_NUDGE:
        if (view->focus != NOT_FOUND)
            tuning_nudge(app, view->focus, index);
        break;
    case DO_SET:
        tuning_set(app, index, command.value);
        break;
    case DO_SLIDE:
        tuning_set(app, index, slider_value(param_at(lesson, index), command.value));
        break;
    case DO_COMPARE:
        tuning_toggle_compare(app);
        break;
    case DO_AUTOPLAY:
        toggle_autoplay(app);
        break;
    case DO_TOGGLE:
        toggle(app, (Show)index);
        break;
    case DO_LANGUAGE:
        app_set_language(app, view->language == ENGLISH ? JAPANESE : ENGLISH);
        break;
    case DO_PLOT:
        plot(app, index);
        break;
    case DO_FOCUS:
        move_focus(app, index);
        break;
    case DO_SCROLL:
        view->focus = NOT_FOUND;
        view->first_row = SDL_max(0, view->first_row + index);
        break;
    case DO_SCREENSHOT:
        app->wants_screenshot = true;
        break;
    case DO_SAVE_REPLAY:
        save_replay(app);
        break;
    case DO_SAVE_CSV:
        save_csv_begin(app);
        break;
    case DO_BACK:
        go_back(app);
        break;
    case DO_NOTHING:
    case DO_FIELD:
        break;
    }
    return 0;
}
