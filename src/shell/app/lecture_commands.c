/* Going from stop to stop of a lecture. */
#include "state.h"

#include "number.h"

#define SHORTEST_PLAY 1.0 /* s: a few steps are played slowly, or nobody would see them */
enum { SLOWEST_PLAY = -4 };

/* How the room is set up. A slide may turn one on for itself, but none turns it off. */
static const Show OF_THE_ROOM[] = {SHOW_DARK, SHOW_LARGE, SHOW_FULLSCREEN};

static const Stop *present_stop(const App *app)
{
    return &app->lecture.playing->stops[app->lecture.stop];
}

Look app_room(const App *app)
{
    const LecturePlace *place = &app->lecture;
    Look room = app->view.look;
    for (int i = 0; place->playing && i < COUNT_OF(OF_THE_ROOM); i++)
        if (place->playing->slides[place->slide].opening.look.shows[OF_THE_ROOM[i]])
            room.shows[OF_THE_ROOM[i]] = place->room.shows[OF_THE_ROOM[i]];
    return room;
}

static Look look_of_slide(const LecturePlace *place, int index)
{
    Look look = place->playing->slides[index].opening.look;
    for (int i = 0; i < COUNT_OF(OF_THE_ROOM); i++)
        look.shows[OF_THE_ROOM[i]] |= place->room.shows[OF_THE_ROOM[i]];
    look.language = place->room.language;
    return look;
}

static bool open_slide(App *app, int index, Problem *problem)
{
    LecturePlace *place = &app->lecture;
    Opening opening = place->playing->slides[index].opening;
    opening.look = look_of_slide(place, index);
    if (!app_reopen(app, &opening, problem))
        return false;
    app->scores = scores_none(app->view.lesson);
    place->slide = index;
    place->planned_changes = view_run(&app->view)->inputs.count;
    place->restarted = false;
    return true;
}

static void show_place(App *app, bool arrived)
{
    app->view.slide = lecture_view_at(app->lecture.playing, app->lecture.stop);
    if (!arrived)
        app->view.slide.words = (kado_text){NULL, NULL};
    app->lecture.arrived = arrived;
    app->view.paused = arrived;
    app->view.speed = 0;
}

bool app_is_as_written(const App *app)
{
    return !app->lecture.restarted &&
           view_run(&app->view)->inputs.count == app->lecture.planned_changes;
}

/* Whatever was changed to answer a question is undone, so that the slide's words stay true. */
static bool jump_to(App *app, int stop, Problem *problem)
{
    LecturePlace *place = &app->lecture;
    const Stop *to = &place->playing->stops[stop];
    place->room = app_room(app);
    if (to->slide == place->slide && app_is_as_written(app) &&
        to->step >= comparison_first(&app->view.comparison))
        app->view.look = look_of_slide(place, to->slide);
    else if (!open_slide(app, to->slide, problem))
        return false;
    place->stop = stop;
    comparison_seek(&app->view.comparison, to->step);
    show_place(app, true);
    return true;
}

bool lecture_begin(App *app, const Lecture *lecture, Look room, Problem *problem)
{
    app->lecture = (LecturePlace){lecture, .room = room, .restarted = true};
    app->view.look = room;
    return jump_to(app, 0, problem);
}

bool app_go_to_stop(App *app, const char *number, Problem *problem)
{
    int count = app->lecture.playing->stop_count;
    uint64_t stop = 0;
    if (!number_read_count(number, (uint64_t)count, &stop) || stop == 0)
        return problem_refuse(problem, "there is no stop '%s'; this lecture has stops 1 to %d",
                              "停止点 '%s' はありません。この講義の停止点は 1 から %d までです",
                              number, count);
    return jump_to(app, (int)stop - 1, problem);
}

static void play_to_next(App *app)
{
    View *view = &app->view;
    app->lecture.stop++;
    int64_t steps = present_stop(app)->step - view_run(view)->now.step;
    show_place(app, steps == 0);
    while (steps > 0 && view->speed > SLOWEST_PLAY &&
           ldexp((double)steps * run_dt(view_run(view)), -view->speed) < SHORTEST_PLAY)
        view->speed--;
}

void lecture_show_overview(App *app, int lit)
{
    Overview *overview = &app->view.slide.overview;
    overview->is_open = lit >= 0 && lit < overview->count;
    overview->lit = lit;
}

/* Choosing the slide that is showing keeps its stop. */
void lecture_go_to_slide(App *app, int slide)
{
    Overview *overview = &app->view.slide.overview;
    Problem problem;
    overview->is_open = false;
    if (slide != overview->present && !jump_to(app, overview->entries[slide].first_stop, &problem))
        notice_warn(&app->view, &problem);
}

void lecture_turn(App *app, int direction)
{
    const LecturePlace *place = &app->lecture;
    if (!place->playing)
        return;
    const Overview *overview = &app->view.slide.overview;
    if (overview->is_open) {
        lecture_show_overview(app, int_clamp(overview->lit + direction, 0, overview->count - 1));
        return;
    }
    int next = int_max(0, place->stop + direction);
    if (direction > 0 && !place->arrived) /* a second click does not wait */
        next = place->stop;
    if (next == place->playing->stop_count) {
        notice_say(&app->view, "The lecture ends here.", "講義はここまでです。");
        return;
    }
    bool plays =
        next > place->stop && place->playing->stops[next].slide == present_stop(app)->slide;
    Problem problem;
    if (!jump_to(app, plays ? place->stop : next, &problem))
        notice_warn(&app->view, &problem);
    else if (plays)
        play_to_next(app);
}

void lecture_type(App *app, int digit)
{
    enum { LARGEST_TYPED = 9999 };
    LecturePlace *place = &app->lecture;
    if (!place->playing)
        return;
    const Overview *overview = &app->view.slide.overview;
    int typed = app->awaited == DO_TYPE_STOP ? place->typed : 0;
    Problem problem;
    app->awaited = DO_NOTHING;
    if (digit != NOT_FOUND) {
        place->typed = int_min(10 * typed + digit, LARGEST_TYPED);
        app->awaited = DO_TYPE_STOP;
        notice_say(&app->view, "Press Enter to go to stop %d.",
                   "Enter を押すと、停止点 %d へ移ります。", place->typed);
    } else if (typed == 0 && overview->is_open) {
        lecture_go_to_slide(app, overview->lit);
    } else if (typed == 0) {
        lecture_show_overview(app, overview->present);
    } else if (!app_go_to_stop(app, text_print("%d", typed).text, &problem)) {
        notice_warn(&app->view, &problem);
    }
}

/* One button of many clickers sends F5 and Esc by turns, so only two Escs in a row end it. */
void lecture_ask_to_end(App *app)
{
    app->quit = app->awaited == DO_BACK;
    app->awaited = DO_BACK;
    notice_say(&app->view, "Press Esc again to end the lecture.",
               "講義を終了するには、もう一度 Esc を押してください。");
}

void lecture_after_step(App *app)
{
    if (app->lecture.playing && !app->lecture.arrived &&
        view_run(&app->view)->now.step >= present_stop(app)->step)
        show_place(app, true);
}
