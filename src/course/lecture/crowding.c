#include "crowding.h"

#include "lines.h"
#include "screen.h"

/* The line of the file at which the slide of this stop is too full, or 0. */
static int crowded_line(const Lecture *lecture, int stop, Painter *painter, Language language)
{
    enum { WIDTH = 1024, HEIGHT = 768 };
    Opening opening = lecture->slides[lecture->stops[stop].slide].opening;
    opening.audience = FOR_PICTURES;
    opening.look.language = language;
    View view;
    Screen screen;
    if (!opening_make_view(&view, painter, &opening, IGNORED))
        return 0;
    view.slide = lecture_view_at(lecture, stop);
    screen_draw(&screen, painter, &view, (Viewport){WIDTH, HEIGHT});
    comparison_close(&view.comparison);
    return screen.crowded_line;
}

bool crowding_find_next(const Lecture *lecture, const char *path, Painter *painter, int *stop,
                        Problem *problem)
{
    while (*stop < lecture->stop_count) {
        int at = lecture_last_of_slide(lecture, *stop);
        *stop = at + 1;
        if (lecture->slides[lecture->stops[at].slide].board.count == 0)
            continue;
        int english = crowded_line(lecture, at, painter, ENGLISH);
        Lines place = {path, problem,
                       english ? english : crowded_line(lecture, at, painter, JAPANESE)};
        if (place.number == 0)
            continue;
        problem_refuse(
            problem, "this line (%s) does not fit in type that a room can read; begin a new slide",
            "この行 (%s) は、教室で読める大きさでは入りきりません。スライドを分けてください",
            english ? "en" : "ja");
        lines_blame(&place);
        return true;
    }
    return false;
}
