/* Week 9: shots at a thin wall. ja: 第 9 週: 薄い壁を撃つ */
#include <stdio.h>

#define FACE 255.0 /* the wall's near side ja: 壁の手前の面 */
#define RADIUS 5.0

/* In seconds, or −1 if not within ten. ja: 単位は秒。10 秒以内に当たらなければ −1 */
static double time_of_impact(double x, double speed, double wall_speed, double dt)
{
    double face = FACE;
    for (int step = 0; step * dt < 10; step++) {
        double gap = face - x - RADIUS;
        double approach = (speed - wall_speed) * dt;
        if (approach > 0 && gap <= approach)
            return (step + gap / approach) * dt;
        x += speed * dt;
        face += wall_speed * dt;
    }
    return -1;
}

int main(void)
{
    const double wall_speeds[] = {0, -500, 500, 2000};
    for (int i = 0; i < 4; i++)
        printf("%5.0f px/s: %.4f s, %.4f s\n", wall_speeds[i],
               time_of_impact(47, 1500, wall_speeds[i], 1.0 / 60),
               time_of_impact(47, 1500, wall_speeds[i], 1.0 / 5));
    return 0;
}
