#include "view.h"

#include <math.h>

#define SHORTEST_TIMELINE 10.0 /* s */

const char *const SHOW_NAMES[NAMED_SHOWS] = {
    [SHOW_PANEL] = "panel",     [SHOW_EXPLAIN] = "explain", [SHOW_CODE] = "code",
    [SHOW_VECTORS] = "vectors", [SHOW_TRAILS] = "trails",   [SHOW_SHAPES] = "shapes",
    [SHOW_LARGE] = "large",     [SHOW_PREDICT] = "predict", [SHOW_SOUND] = "sound",
    [SHOW_HELP] = "help",       [SHOW_OVERLAY] = "overlay", [SHOW_BARE] = "bare",
    [SHOW_FIGURE] = "figure",   [SHOW_PLAY] = "play"};

Look look_default(const kado_lesson *lesson, Language language)
{
    Look look = {.shows = {[SHOW_EXPLAIN] = lesson->opens_explained,
                           [SHOW_VECTORS] = !lesson->game,
                           [SHOW_TRAILS] = true,
                           [SHOW_SOUND] = lesson->game},
                 .language = language,
                 .focus = NOT_FOUND,
                 .zoom = 1};
    for (int i = 0; i < KADO_MAX_PLOTS; i++)
        look.plots[i] = probe_find(lesson, lesson->plots[i]);
    return look;
}

bool view_has_scene(const View *view)
{
    return !view->slide.board || !view->slide.board->stands_alone;
}

bool view_is_bare(const View *view)
{
    const bool *shows = view->look.shows;
    return shows[SHOW_BARE] && !shows[SHOW_EXPLAIN] && !shows[SHOW_CODE] && !shows[SHOW_PANEL];
}

bool view_times_steps(const View *view)
{
    return view->lesson->timed;
}

bool view_is_all_game(const View *view)
{
    const bool *shows = view->look.shows;
    return shows[SHOW_PLAY] && !shows[SHOW_PANEL] && !shows[SHOW_EXPLAIN] && !shows[SHOW_HELP] &&
           !shows[SHOW_BARE] && view->comparison.count == 1 && view->slide.count == 0;
}

const Run *view_run(const View *view)
{
    return comparison_lead(&view->comparison);
}

int64_t view_timeline_end(const View *view)
{
    const Run *run = view_run(view);
    int64_t first = comparison_first(&view->comparison), length = run->inputs.length;
    if (first > 0)
        return length > first ? length : first + 1;
    /* It grows by doubling, so that the marks keep still. */
    int64_t span = (int64_t)round(SHORTEST_TIMELINE / run_dt(run));
    while (span < length)
        span *= 2;
    return span;
}
