/* Stands in for guest_mistake.c in the page of a student's game, which has no exercises. */
#include "guests.h"

Guest guest_mistake(const char *course, const char *exercise, int mistake, Problem *problem)
{
    (void)course, (void)exercise, (void)mistake;
    problem_refuse(problem, "a game's page cannot show an exercise's mistakes",
                   "ゲームのページでは、演習の誤答を表示できません");
    return (Guest){NULL};
}
