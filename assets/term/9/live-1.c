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
        printf("%.0f ", x);
        if (x + RADIUS >= FACE && x <= FACE + THICKNESS / 2)
            return false;
    }
    return true;
}

int main(void)
{
    printf("%s\n", gets_through(47, 1500) ? "through" : "stopped");
    printf("%s\n", gets_through(52, 1500) ? "through" : "stopped");
    return 0;
}
