#include "view.h"

View view_default(const kado_lesson *lesson, Language language)
{
    View view = {.shows = {[SHOW_PANEL] = true,
                           [SHOW_EXPLAIN] = lesson->opens_explained,
                           [SHOW_VECTORS] = !lesson->game,
                           [SHOW_TRAILS] = true,
                           [SHOW_SOUND] = lesson->game},
                 .language = language,
                 .focus = NOT_FOUND};
    for (int i = 0; i < KADO_MAX_PLOTS; i++)
        view.plots[i] = probe_find(lesson, lesson->plots[i]);
    return view;
}
