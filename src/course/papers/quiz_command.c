#include "quiz_command.h"

#include "file.h"
#include "papers.h"

#include <limits.h>

static bool read_weeks(const char *typed, QuizOrder *order, Problem *problem)
{
    Phrase before, folded = text_folded(typed);
    const char *after = text_split(folded.text, '-', &before);
    uint64_t first = 0, last = 0;
    if (!number_read_count(before.text, INT_MAX, &first) ||
        !number_read_count(after ? after : before.text, INT_MAX, &last) || first > last)
        return problem_refuse(
            problem, "--week cannot be '%s'; give one week, such as 3, or several, such as 2-14",
            "--week に '%s' は使えません。3 のように 1 つの週か、2-14 のように範囲を指定してください",
            typed);
    order->first_week = (int)first;
    order->last_week = (int)last;
    return true;
}

bool quiz_command(Request *request, Problem *problem)
{
    QuizOrder order = {.language = request->language};
    const char *weeks = NULL, *out = NULL;
    int seed = QUIZ_USUAL_SEED;
    if (!request_take_value(request, "--course", &order.course, problem) ||
        !request_take_value(request, "--week", &weeks, problem) ||
        !request_take_value(request, "--out", &out, problem) ||
        !request_take_count(request, "--seed", 0, &seed, problem) ||
        !request_finish(request, problem))
        return false;
    if (!weeks || !out)
        return problem_refuse(problem, "name the week and a folder, as in: --week 3 --out quiz3",
                              "週とフォルダーを指定してください。例: --week 3 --out quiz3");
    order.seed = (uint64_t)seed;
    Path paper = path_print("%s/paper.html", out), key = path_print("%s/key.html", out),
         moodle = path_print("%s/moodle.xml", out);
    if (!read_weeks(weeks, &order, problem) ||
        !papers_write(order, (QuizPaths){paper.text, key.text, moodle.text}, problem))
        return false;
    request_say(request, "To print:   %s\nThe key:    %s\nFor Moodle: %s\n",
                "問題用紙:   %s\n解答と解説: %s\nMoodle 用:  %s\n", paper.text, key.text,
                moodle.text);
    return true;
}
