/* Going from stop to stop of a lecture. */
#include "state.h"

#define SHORTEST_PLAY 1.0 /* s: a few steps are played slowly, or nobody would see them */
enum { SLOWEST_PLAY = -4 };

/* How the room is set up. A slide may turn one on for itself, but none turns it off. */
static const Show OF_THE_ROOM[] = {SHOW_DARK, SHOW_LARGE, SHOW_FULLSCREEN};

static const Stop *present_stop(const App *app)
{
    return &app->lecture.playing->stops[app->lecture.stop];
}

static bool open_slide(App *app, int index, Problem *problem)
{
    LecturePlace *place = &app->lecture;
    Opening opening = place->playing->slides[index].opening;
    const Look *present = &app->view.look,
               *asked = &place->playing->slides[place->slide].opening.look;
    for (int i = 0; i < COUNT_OF(OF_THE_ROOM); i++) {
        Show show = OF_THE_ROOM[i];
        if (!asked->shows[show])
            place->room.shows[show] = present->shows[show];
        opening.look.shows[show] |= place->room.shows[show];
    }
    opening.look.language = present->language;
    if (opening.look.shows[SHOW_BARE]) { /* until a key asks for one of these */
        bool *shows = opening.look.shows;
        shows[SHOW_EXPLAIN] = shows[SHOW_CODE] = shows[SHOW_PANEL] = false;
    }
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
    const Lecture *lecture = app->lecture.playing;
    app->view.slide = (SlideView){lecture->title, lecture->slides[app->lecture.slide].title,
                                  arrived ? present_stop(app)->words : (kado_text){NULL, NULL},
                                  app->lecture.stop + 1, lecture->stop_count};
    app->lecture.arrived = arrived;
    app->view.paused = arrived;
    app->view.speed = 0;
}

/* Whatever was changed to answer a question is undone, so that the slide's words stay true. */
static bool jump_to(App *app, int stop, Problem *problem)
{
    LecturePlace *place = &app->lecture;
    const Stop *to = &place->playing->stops[stop];
    bool as_written = to->slide == place->slide && !place->restarted &&
                      view_run(&app->view)->inputs.count == place->planned_changes &&
                      to->step >= comparison_first(&app->view.comparison);
    if (!as_written && !open_slide(app, to->slide, problem))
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

void lecture_turn(App *app, int direction)
{
    const LecturePlace *place = &app->lecture;
    if (!place->playing)
        return;
    int next = int_max(0, place->stop + direction);
    if (direction > 0 && !place->arrived) /* a second click does not wait */
        next = place->stop;
    if (next == place->playing->stop_count) {
        notice_say(&app->view, (kado_text){"The lecture ends here.", "講義はここまでです。"});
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

void lecture_after_step(App *app)
{
    if (app->lecture.playing && !app->lecture.arrived &&
        view_run(&app->view)->now.step >= present_stop(app)->step)
        show_place(app, true);
}
