/* Stands in for linux_guest_lesson.c where C cannot be compiled and loaded. */
#include "guests.h"

Guest guest_lesson(const Path files[], int count, Problem *problem)
{
    (void)files, (void)count;
    problem_refuse(
        problem, "only kado on Linux can run a C file on a slide; show a picture here",
        "スライドで C のファイルを動かせるのは、Linux の kado だけです。ここでは画像を使ってください");
    return (Guest){NULL};
}
