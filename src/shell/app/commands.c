/* What each command does. The longer ones have files of their own. */
#include "state.h"

#include "view/slider.h"

enum { SLOWEST = -6, FASTEST = 3 };

static void toggle(View *view, Show show)
{
    bool *shows = view->look.shows;
    shows[show] = show == SHOW_PLAY ? !view_is_all_game(view) : !shows[show];
    if (show == SHOW_PLAY && shows[show]) {
        shows[SHOW_PANEL] = shows[SHOW_EXPLAIN] = shows[SHOW_CODE] = shows[SHOW_HELP] = false;
        view->look.focus = NOT_FOUND;
        view->look.zoom = 1;
    }
    if (show == SHOW_PREDICT && shows[show])
        notice_say(view, "Pausing just before each collision.", "衝突の直前で止めます。");
    else if (show == SHOW_PREDICT)
        notice_say(view, "No longer pausing before collisions.", "衝突の直前で止めません。");
    if (show == SHOW_SOUND)
        notice_say(view, shows[show] ? "Sound is on." : "Sound is off.",
                   shows[show] ? "音を鳴らします。" : "音を消しました。");
    if (show == SHOW_CODE && shows[show])
        shows[SHOW_EXPLAIN] = true;
    if (show == SHOW_EXPLAIN)
        shows[SHOW_CODE] = false;
    if (show == SHOW_CODE)
        view->look.code_shift = 0;
    if (show == SHOW_PANEL)
        shows[SHOW_CODE] = false; /* it has the panel's place */
    if (show == SHOW_PANEL || show == SHOW_CODE || show == SHOW_HELP)
        view->look.focus = NOT_FOUND; /* the arrows never change a control that is out of sight */
}

/* It takes the other's place, or closes if it has that place already. */
static void open_tab(Look *look, Show tab)
{
    bool was_open = look->shows[tab] && !look->shows[SHOW_CODE];
    look->shows[SHOW_EXPLAIN] = look->shows[SHOW_PANEL] = look->shows[SHOW_CODE] = false;
    look->shows[tab] = !was_open;
    look->first_row = 0;
}

static void toggle_autoplay(View *view)
{
    bool on = !view_run(view)->now.autoplay;
    if (!view->lesson->autoplay) {
        notice_say(view, "This lesson needs no player.", "このレッスンに自動プレイはありません。");
        return;
    }
    view->is_demo = false;
    comparison_change(&view->comparison, (Change){.kind = CHANGE_AUTOPLAY, .value = {on, 0}});
    notice_say(view, on ? "Autoplay is on." : "Autoplay is off.",
               on ? "自動プレイを始めます。" : "自動プレイをやめました。");
}

/* After the last read-out comes no plot, and then the first again. */
static void plot(View *view, int probe)
{
    int *first = &view->look.plots[0];
    bool unseen = !view->look.plots_asked && *first != NOT_FOUND && probe == NOT_FOUND;
    view->look.plots_asked = true;
    if (unseen && view->comparison.count > 1) /* there may have been no room for it */
        return;
    if (probe == NOT_FOUND)
        *first = *first + 1 < probe_count(view->lesson) ? *first + 1 : NOT_FOUND;
    else
        *first = *first == probe ? NOT_FOUND : probe;
}

/* The wheel goes by small steps, and the key by large ones and then back. */
static double next_zoom(double zoom, int direction)
{
    static const double stops[] = {1, 1.5, 2, 3, 4, 6, 9, 12, 16, 24, 32, MOST_ZOOM};
    if (direction == 0)
        return zoom < 3 ? 3 : zoom < 9 ? 9 : 1;
    int at = direction > 0 ? 0 : COUNT_OF(stops) - 1, last = COUNT_OF(stops) - 1 - at;
    while (at != last && (stops[at] - zoom) * direction <= 0)
        at += direction;
    return stops[at];
}

static void move_focus(View *view, int direction)
{
    int rows[PARAM_SLOTS], count = param_rows(view->lesson, rows), at = direction > 0 ? -1 : count;
    for (int i = 0; i < count; i++)
        at = rows[i] == view->look.focus ? i : at;
    view->look.focus = direction == 0 ? NOT_FOUND : rows[(at + direction + count) % count];
    if (direction != 0) { /* nothing may hide the control in focus */
        view->look.shows[SHOW_PANEL] = true;
        view->look.shows[SHOW_CODE] = view->look.shows[SHOW_HELP] = false;
    }
}

static void go_back(App *app)
{
    Look *look = &app->view.look;
    if (look->shows[SHOW_HELP])
        look->shows[SHOW_HELP] = false;
    else if (app->view.slide.overview.is_open)
        lecture_show_overview(app, NOT_FOUND);
    else if (look->focus != NOT_FOUND)
        look->focus = NOT_FOUND;
    else if (look->shows[SHOW_FULLSCREEN])
        look->shows[SHOW_FULLSCREEN] = false;
    else if (app->lecture.playing)
        lecture_ask_to_end(app);
    else if (view_is_all_game(&app->view) && (!app->view.paused || app->view.stays))
        playback_toggle_pause(app);
    else if (app->view.stays)
        app->view.paused = true;
    else
        app->quit = true;
}

static Events pass_time(App *app, double seconds, kado_input *input)
{
    app->view.notice.seconds_left -= fmin(seconds, NOTICE_TICK);
    save_csv_continue(app);
    bool covered = app->view.look.shows[SHOW_HELP] || app->view.slide.is_blank ||
                   app->view.slide.overview.is_open;
    return covered ? 0 : playback_advance(app, seconds, input);
}

static Events carry_out(App *app, Command command, kado_input *input)
{
    View *view = &app->view;
    const kado_lesson *lesson = view->lesson;
    int index = command.index;
    switch (command.action) {
    case DO_PASS_TIME:
        return pass_time(app, command.value, input);
    case DO_STEP:
    case DO_COLLISION:
    case DO_END:
    case DO_SCRUB:
        return playback_travel(app, command, input);
    case DO_PAUSE:
        playback_toggle_pause(app);
        break;
    case DO_SPEED:
        view->speed = int_clamp(view->speed + index, SLOWEST, FASTEST);
        break;

    case DO_TURN:
        lecture_turn(app, index);
        break;
    case DO_TYPE_STOP:
        lecture_type(app, index);
        break;
    case DO_OVERVIEW:
        lecture_show_overview(app, index);
        break;
    case DO_GO_TO_SLIDE:
        lecture_go_to_slide(app, index);
        break;
    case DO_BLANK:
        view->slide.is_blank ^= view->slide.count > 0;
        break;
    case DO_PRESENT:
        view->look.shows[SHOW_FULLSCREEN] = true;
        break;
    case DO_ADD_SLIDE:
        lecture_add_slide(app);
        break;

    case DO_RESTART:
        parameter_restart(app, NULL);
        view->paused &= !view_is_all_game(view);
        break;
    case DO_PRESET:
        if (lesson->presets[index].settings)
            parameter_restart(app, lesson->presets[index].settings);
        break;
    case DO_METHOD:
        parameter_nudge(app, param_method(lesson), 1, 0);
        break;
    case DO_NEXT_VALUE:
        parameter_nudge(
            app, view->comparison.count > 1 ? view->comparison.compared : param_method(lesson), 1,
            view->comparison.count - 1 - index);
        break;
    case DO_COMPARE:
        parameter_toggle_compare(app);
        break;
    case DO_NUDGE:
        parameter_nudge(app, view->look.focus, index, 0);
        break;
    case DO_SET:
        parameter_set(app, index, command.value);
        break;
    case DO_SLIDE:
        parameter_set(app, index, slider_value(param_at(lesson, index), command.value));
        break;
    case DO_DRAG_BALL:
    case DO_DRAG_ARROW:
        parameter_drag(app, command);
        break;
    case DO_AUTOPLAY:
        toggle_autoplay(view);
        break;
    case DO_FIELD: /* A lesson that wants the button, and is no game, needs steps to hear of it. */
        view->paused &= !lesson->uses_button || lesson->game;
        break;

    case DO_TOGGLE:
        toggle(view, (Show)index);
        if (index == SHOW_PLAY && view->look.shows[SHOW_PLAY] && view->comparison.count > 1)
            parameter_toggle_compare(app);
        if (index == SHOW_OVERLAY && view->comparison.count == 1) {
            view->look.shows[SHOW_OVERLAY] = true;
            parameter_toggle_compare(app);
        }
        break;
    case DO_OPEN_TAB:
        open_tab(&view->look, (Show)index);
        break;
    case DO_SHOW_SIDE:
        view->look.side = index;
        view->look.shows[SHOW_OVERLAY] = false;
        break;
    case DO_LANGUAGE:
        opening_set_language(view, &app->painter->fonts,
                             view->look.language == ENGLISH ? JAPANESE : ENGLISH);
        break;
    case DO_PLOT:
        plot(view, index);
        break;
    case DO_FOCUS:
        move_focus(view, index);
        break;
    case DO_SCROLL:
        view->look.first_row = int_max(0, index);
        break;
    case DO_SHIFT_CODE:
        view->look.code_shift = index;
        break;
    case DO_ZOOM:
        view->look.zoom = next_zoom(view->look.zoom, index);
        break;

    case DO_SCREENSHOT:
        save_screenshot(app, command.point);
        break;
    case DO_SAVE_REPLAY:
        save_replay(app);
        break;
    case DO_SAVE_CSV:
        save_csv_begin(app);
        break;
    case DO_OPEN_FILE:
        file_open(app, command.path);
        break;

    case DO_BACK:
        go_back(app);
        break;
    case DO_QUIT:
        app->quit = true;
        break;
    case DO_NOTHING:
        break;
    }
    return 0;
}

/* Anything that the person does ends a blank screen, a question and a plain notice. A warning stays
 * until Esc. Returns true if the command was an Esc, and has had enough to do here. */
static bool clear_away(App *app, Action action)
{
    Notice *notice = &app->view.notice;
    bool by_person = action != DO_PASS_TIME && action != DO_SCROLL && action != DO_SHIFT_CODE;
    bool shown = notice->seconds_left > 0;
    bool in_the_way =
        app->view.slide.is_blank || (shown && (notice->warning || app->awaited == DO_TYPE_STOP));
    if (!shown || (by_person && action != app->awaited))
        app->awaited = DO_NOTHING;
    if (by_person && (!notice->warning || action == DO_BACK || action == DO_OPEN_FILE))
        notice->seconds_left = 0;
    if (by_person && action != DO_BLANK)
        app->view.slide.is_blank = false;
    return action == DO_BACK && in_the_way;
}

Events app_do(App *app, Command command, kado_input *input)
{
    if (clear_away(app, command.action))
        return 0;
    scores_cover(&app->scores, &app->view.comparison, false);
    Events events = carry_out(app, command, input);
    earning_after_command(app);
    scores_cover(&app->scores, &app->view.comparison, true);
    return events;
}
