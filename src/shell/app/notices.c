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

void notice_say(View *view, const char *en, const char *ja, ...)
{
    Notice *notice = &view->notice;
    *notice = (Notice){.warning = false};
    va_list arguments;
    va_start(arguments, ja);
    text_append_list(notice->words.en, PROBLEM_SIZE, en, arguments);
    va_end(arguments);
    va_start(arguments, ja);
    text_append_list(notice->words.ja, PROBLEM_SIZE, ja, arguments);
    va_end(arguments);
    notice->seconds_left = time_to_read(notice->words.en, NOTICE_SECONDS);
}

void notice_doubt_saving(View *view, const char *name)
{
    if (host_may_drop_files())
        notice_say(
            view,
            "Asked the browser to download %s. If nothing arrives, this site forbids "
            "downloads from its frame: open the page in a tab of its own.",
            "%s のダウンロードをブラウザーに依頼しました。始まらない場合は、このサイトが"
            "フレーム内からのダウンロードを禁止しています。ページを別のタブで開いてください。",
            name);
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
