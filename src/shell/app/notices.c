#include "notices.h"

#define NOTICE_SECONDS 3.0
#define WARNING_SECONDS 8.0

void notice_say(View *view, kado_text text)
{
    view->notice = (Notice){.seconds_left = NOTICE_SECONDS};
    problem_add_text(&view->notice.words, text);
}

void notice_warn(View *view, const Problem *problem)
{
    view->notice = (Notice){*problem, true, WARNING_SECONDS};
    fprintf(stderr, "kado-%s: %s\n", view->lesson->name, problem_in(problem, view->look.language));
}

bool notice_complaints(View *view, Complaints *complaints)
{
    bool any = false;
    for (const Problem *problem; (problem = complaints_next(complaints)); any = true)
        notice_warn(view, problem);
    return any;
}
