#include "scene.h"

#include <math.h>

#define NUMBER_INSET 18.0 /* from a wall to a region's number, px */

double scene_energy(const kado_state *state)
{
    Ball b = ((const Scene *)state)->ball;
    double height = HEIGHT - b.r - b.y;
    return (b.vx * b.vx + b.vy * b.vy) / 2 + b.g * height;
}

void draw_ball(Ball ball, kado_canvas *canvas)
{
    kado_draw_trail(canvas);
    kado_draw_circle(canvas, core_circle(ball), kado_tint(KADO_ACCENT, 0.35));
    kado_draw_circle(canvas, core_circle(ball), kado_stroke(KADO_ACCENT, 3));
    kado_draw_circle(canvas, (kado_circle){{ball.x, ball.y}, fmin(ball.r / 5, 3)},
                     kado_fill(KADO_ACCENT));
    kado_draw_velocity(canvas, core_ball(ball));
}

void draw_push_warning(Ball ball, kado_canvas *canvas)
{
    if (ball.g > 0)
        kado_draw_label(canvas, (kado_vec2){WIDTH / 2, 0}, KADO_GRAY,
                        (kado_text){"Each push out of the floor adds a little energy.",
                                    "床から押し戻すたびに、エネルギーが少し増えます。"},
                        KADO_NO_NUMBERS);
}

void draw_regions(Ball ball, kado_aabb box, kado_canvas *canvas)
{
    static const kado_text numbers[] = {{NULL, NULL},      KADO_SYMBOLS("①"), KADO_SYMBOLS("②"),
                                        KADO_SYMBOLS("③"), KADO_SYMBOLS("④"), KADO_SYMBOLS("⑤"),
                                        KADO_SYMBOLS("⑥"), KADO_SYMBOLS("⑦"), KADO_SYMBOLS("⑧")};
    kado_region lit = kado_region_of(core_ball(ball).position, box);
    kado_vec2 middle = kado_aabb_center(box);
    double xs[] = {0, fmax(box.min.x, 0), fmin(box.max.x, WIDTH), WIDTH};
    double ys[] = {0, box.min.y, box.max.y, HEIGHT};
    double number_xs[] = {NUMBER_INSET, middle.x, WIDTH - NUMBER_INSET};
    double number_ys[] = {NUMBER_INSET, middle.y, HEIGHT - NUMBER_INSET};
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 3; column++) {
            kado_aabb cell = {{xs[column], ys[row]}, {xs[column + 1], ys[row + 1]}};
            kado_region region = kado_region_of(kado_aabb_center(cell), box);
            if (region == lit)
                kado_draw_box(canvas, cell, kado_tint(KADO_YELLOW, 0.22));
            kado_draw_box(canvas, cell, kado_stroke(KADO_FAINT, 1.5));
            if (region != KADO_INSIDE && kado_aabb_size(cell).x > 2 * NUMBER_INSET)
                kado_draw_headline(canvas, (kado_vec2){number_xs[column], number_ys[row]},
                                   region == lit ? KADO_BLACK : KADO_GRAY, numbers[region],
                                   KADO_NO_NUMBERS);
        }
}
