#include "gif.h"

Gif *gif_open(FILE *stream, int width, int height, Problem *problem)
{
    (void)stream, (void)width, (void)height;
    problem_fail(
        problem, "built without GIF support; install giflib (libgif-dev) and build again",
        "GIF 機能なしでビルドされています。giflib (libgif-dev) を入れてビルドし直してください");
    return NULL;
}

void gif_add(Gif *gif, Pixels frame, int hundredths_of_a_second)
{
    (void)gif, (void)frame, (void)hundredths_of_a_second;
}

void gif_close(Gif *gif)
{
    (void)gif;
}
