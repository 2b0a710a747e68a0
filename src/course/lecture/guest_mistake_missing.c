/* Stands in for guest_mistake.c in the page, which does not carry the exercises' answers. */
#include "guests.h"

Guest guest_mistake(const char *course, const char *exercise, int mistake, Problem *problem)
{
    (void)course, (void)exercise, (void)mistake;
    problem_refuse(problem,
                   "a page cannot show an exercise's mistakes; give this lecture with kado",
                   "ページでは演習の誤答を表示できません。この講義は kado で開いてください");
    return (Guest){NULL};
}
