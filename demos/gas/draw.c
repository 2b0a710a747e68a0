/* The discs, the part of the square that the tracer must search, and the chart of speeds. */
#include "gas.h"

#include <math.h>

#define FASTEST 192       /* px/s, at the chart's right edge */
#define FINEST_RULING 4.0 /* px of the view: a finer grid would be a blur */

kado_ball gas_in_view(const kado_state *s, int index)
{
    kado_ball disc = kado_gas_disc(s->gas, index);
    double scale = VIEW / s->gas->setup.side;
    return (kado_ball){kado_scale(disc.position, scale), disc.velocity, disc.radius * scale};
}

/* All start at one speed. Collisions spread them to f(v) = (2v/V²)·exp(−v²/V²), for V the root of
 * the mean square speed: the Maxwell-Boltzmann distribution in two dimensions. */
kado_chart gas_chart(const kado_state *s, double dt)
{
    (void)dt;
    kado_chart result = {{"Speeds (% of discs)", "速さの分布 (%)"},
                         {"speed (px/s)", "速さ (px/s)"},
                         .x_max = FASTEST,
                         .y_max = 12};
    double width = (double)FASTEST / KADO_CHART_POINTS;
    for (int i = 0; i < s->count; i++) {
        double bar = kado_length(kado_gas_disc(s->gas, i).velocity) / width + 1e-9;
        if (bar < KADO_CHART_POINTS)
            result.bars[(int)bar] += 100.0 / s->count;
    }
    for (int i = 0; i < KADO_CHART_POINTS; i++) {
        double u = (i + 0.5) * width / SPEED;
        result.theory[i] = 100 * (width / SPEED) * 2 * u * exp(-u * u);
    }
    return result;
}

static void draw_ruling(double cell, kado_canvas *canvas)
{
    kado_pen rule = {KADO_FAINT, .width = 1, .fade = 0.4};
    for (int i = 1; cell >= FINEST_RULING && i * cell < VIEW; i++) {
        kado_draw_line(canvas, (kado_vec2){i * cell, 0}, (kado_vec2){i * cell, VIEW}, rule);
        kado_draw_line(canvas, (kado_vec2){0, i * cell}, (kado_vec2){VIEW, i * cell}, rule);
    }
}

/* Where the tracer looks for others: everywhere, or in its own cell and the eight around it. */
static void draw_search(const kado_state *s, kado_canvas *canvas)
{
    if (s->method == KADO_GAS_ALL_PAIRS) {
        kado_draw_box(canvas, (kado_aabb){{0, 0}, {VIEW, VIEW}}, kado_tint(KADO_YELLOW, 0.25));
        return;
    }
    double cell = s->gas->grid.cell_size * VIEW / s->gas->setup.side;
    kado_vec2 at = gas_in_view(s, s->gas->tracer).position;
    kado_aabb nine =
        kado_aabb_at((kado_vec2){(floor(at.x / cell) - 1) * cell, (floor(at.y / cell) - 1) * cell},
                     (kado_vec2){3 * cell, 3 * cell});
    if (kado_shows_shapes(canvas))
        draw_ruling(cell, canvas);
    kado_draw_box(canvas, nine, kado_tint(KADO_YELLOW, 0.5));
    kado_draw_box(canvas, nine, kado_stroke(KADO_BLACK, 1.5));
}

void gas_draw(const kado_state *s, kado_canvas *canvas)
{
    draw_search(s, canvas);
    for (int i = 0; i < s->count; i++) {
        kado_ball disc = gas_in_view(s, i);
        bool fast = kado_length_squared(disc.velocity) > 1.5 * 1.5 * SPEED * SPEED;
        kado_draw_circle(canvas, kado_ball_circle(disc),
                         fast ? kado_fill(KADO_ORANGE) : kado_tint(KADO_GRAY, 0.55));
    }
    kado_ball tracer = gas_in_view(s, s->gas->tracer);
    tracer.radius = fmax(tracer.radius, 4);
    kado_draw_trail(canvas);
    kado_draw_circle(canvas, kado_ball_circle(tracer), kado_fill(KADO_ACCENT));
    kado_draw_velocity(canvas, tracer);
}
