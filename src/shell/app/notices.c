#include "notices.h"

#include "host.h"

#include <math.h>
#include <string.h>

#define NOTICE_SECONDS 3.0
#define WARNING_SECONDS 8.0
#define READING_SPEED 12.0 /* letters a second, for whatever would take longer than those */

static double time_to_read(const char *english, double least)
{
    return fmax(least, (double)strlen(english) / READING_SPEED);
}

void notice_say(View *view, kado_text text)
{
    view->notice = (Notice){.seconds_left = time_to_read(text_in(text, ENGLISH), NOTICE_SECONDS)};
    problem_add_text(&view->notice.words, text);
}

void notice_saved(View *view, const char *name, kado_text text)
{
    if (host_may_drop_files())
        notice_say(
            view,
            (kado_text){
                text_print(
                    "Asked the browser to download %s. If nothing arrives, this site forbids "
                    "downloads from its frame: open the page in a tab of its own.",
                    name)
                    .text,
                text_print(
                    "%s のダウンロードをブラウザーに依頼しました。始まらない場合は、このサイトが"
                    "フレーム内からのダウンロードを禁止しています。ページを別のタブで開いてください。",
                    name)
                    .text});
    else
        notice_say(view, text);
}

void notice_warn(View *view, const Problem *problem)
{
    view->notice = (Notice){*problem, true, time_to_read(problem->en, WARNING_SECONDS)};
    fprintf(stderr, "kado-%s: %s\n", view->lesson->name, problem_in(problem, view->look.language));
}

bool notice_complaints(View *view, Complaints *complaints)
{
    bool any = false;
    for (const Problem *problem; (problem = complaints_next(complaints)); any = true)
        notice_warn(view, problem);
    return any;
}
