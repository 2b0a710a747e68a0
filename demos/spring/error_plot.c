/* Each method's error against Δt. On logarithmic axes, an error of C·Δt^p is a line of slope p. */
#include "spring.h"

#include <math.h>

/* The axes' ends, as powers of ten: of seconds, and of px. */
#define SHORTEST (-3.0)
#define LONGEST (-1.0)
#define LEAST (-9.0)
#define MOST 3.0

static kado_vec2 place(kado_aabb box, double dt, double error)
{
    kado_vec2 size = kado_aabb_size(box);
    double across = (log10(dt) - SHORTEST) / (LONGEST - SHORTEST);
    double up = (log10(fmax(error, 1e-300)) - LEAST) / (MOST - LEAST);
    return kado_nearest_point((kado_vec2){box.min.x + across * size.x, box.max.y - up * size.y},
                              box);
}

static void draw_grid(kado_aabb box, kado_canvas *canvas)
{
    static const struct {
        double error;
        kado_text name;
    } levels[] = {
        {1, KADO_SYMBOLS("1")}, {1e-3, KADO_SYMBOLS("1e−3")}, {1e-6, KADO_SYMBOLS("1e−6")}};
    kado_draw_label(canvas, (kado_vec2){kado_aabb_center(box).x - 20, box.min.y - 20}, KADO_GRAY,
                    (kado_text){"error in 1 s (px)", "1 秒間の誤差 (px)"}, KADO_NO_NUMBERS);
    for (int i = 0; i < 3; i++) {
        double y = place(box, 1, levels[i].error).y;
        kado_draw_line(canvas, (kado_vec2){box.min.x, y}, (kado_vec2){box.max.x, y},
                       kado_stroke(KADO_FAINT, 1.5));
        kado_draw_label(canvas, (kado_vec2){box.min.x - 30, y}, KADO_GRAY, levels[i].name,
                        KADO_NO_NUMBERS);
    }
    kado_draw_box(canvas, box, kado_stroke(KADO_GRAY, 1.5));
    kado_draw_label(canvas, (kado_vec2){box.min.x, box.max.y + 14}, KADO_GRAY,
                    (kado_text)KADO_SYMBOLS("0.001"), KADO_NO_NUMBERS);
    kado_draw_label(canvas, (kado_vec2){box.max.x - 8, box.max.y + 14}, KADO_GRAY,
                    (kado_text)KADO_SYMBOLS("0.1"), KADO_NO_NUMBERS);
    kado_draw_label(canvas, (kado_vec2){kado_aabb_center(box).x + 6, box.max.y + 42}, KADO_GRAY,
                    (kado_text)KADO_SYMBOLS("Δt (s)"), KADO_NO_NUMBERS);
}

static void draw_errors(const double errors[], kado_aabb box, kado_pen pen, kado_canvas *canvas)
{
    for (int i = 1; i < STEP_SIZES; i++)
        kado_draw_line(canvas, place(box, 1.0 / STEP_RATES[i - 1], errors[i - 1]),
                       place(box, 1.0 / STEP_RATES[i], errors[i]), pen);
}

void spring_draw_error_plot(const kado_state *s, kado_aabb box, kado_canvas *canvas)
{
    draw_grid(box, canvas);
    if (s->dt > 0 && log10(s->dt) >= SHORTEST && log10(s->dt) <= LONGEST) {
        double x = place(box, s->dt, 1).x;
        kado_draw_line(canvas, (kado_vec2){x, box.min.y}, (kado_vec2){x, box.max.y},
                       kado_dashes(KADO_GRAY));
    }
    for (Method method = EULER; method < METHOD_COUNT; method++)
        draw_errors(s->errors[method], box, kado_stroke(KADO_GRAY, 1.5), canvas);
    const double *errors = s->errors[s->method];
    draw_errors(errors, box, kado_stroke(KADO_ACCENT, 4), canvas);

    /* Measured between short steps, but not so short that rounding is all that is left. */
    const int longer = 4, shorter = 5;
    double slope = log(errors[longer] / errors[shorter]) /
                   log((double)STEP_RATES[shorter] / STEP_RATES[longer]);
    if (isfinite(slope))
        kado_draw_label(canvas, (kado_vec2){box.max.x - 44, box.max.y - 16}, KADO_ACCENT,
                        (kado_text){"slope {.1}", "傾き {.1}"}, KADO_NUMBERS(slope));
}
