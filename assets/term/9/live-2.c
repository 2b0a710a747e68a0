/* Week 9: shots at a thin wall. ja: 第 9 週: 薄い壁を撃つ */
#include <stdbool.h>
#include <stdio.h>

#define FACE 255.0 /* the wall's near side ja: 壁の手前の面 */
#define THICKNESS 10.0
#define RADIUS 5.0
#define DT (1.0 / 60)

static bool gets_through(double x, double speed)
{
    double move = speed * DT;
    while (x < 400) {
        x += move;
        if (x + RADIUS >= FACE && x <= FACE + THICKNESS / 2)
            return false;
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
