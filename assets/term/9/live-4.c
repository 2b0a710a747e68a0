/* Week 9: shots at a thin wall. ja: 第 9 週: 薄い壁を撃つ */
#include <stdbool.h>
#include <stdio.h>

#define FACE 255.0 /* the wall's near side ja: 壁の手前の面 */
#define RADIUS 5.0
#define DT (1.0 / 60)

static bool gets_through(double x, double speed)
{
    double move = speed * DT;
    while (x < 400) {
        double gap = FACE - x - RADIUS;
        if (gap <= move) /* t = gap / move is at most 1 ja: t = gap / move が 1 以下 */
            return false;
        x += move;
    }
    return true;
}

int main(void)
{
    const double speeds[] = {600, 1500, 2400, 6000, 60000};
    for (int i = 0; i < 5; i++) {
        int through = 0;
        for (int shot = 0; shot < 1000; shot++) /* from many starts ja: 出発点を変えて撃つ */
            through += gets_through(-(shot + 0.5), speeds[i]);
        printf("%5.0f px/s: %4.1f %%\n", speeds[i], through / 10.0);
    }
    return 0;
}
