/* The mass on its spring, and its path in the plane. Both shrink to keep a growing swing in view.
 */
#include "spring.h"

#include <math.h>

#define SWING_ROOM 185.0 /* either side of the point of rest, px */
#define PLANE_ROOM 105.0 /* likewise in the x-v plane */
#define MASS_RADIUS 18.0
enum { COIL_TURNS = 18 };

static const kado_vec2 WALL = {14, 62}, REST = {265, 62};
static const kado_vec2 PLANE_CENTER = {120, 285}, ORBIT_CENTER = {130, 210};
static const kado_aabb PLOT = {{305, 180}, {468, 365}};

/* Drawn px for each real one, where there is `room` for the widest swing. */
static double scale_for(const kado_state *s, double room)
{
    return room / fmax(s->widest, 1.6 * AMPLITUDE);
}

static kado_vec2 on_track(const kado_state *s, double x)
{
    return (kado_vec2){REST.x + x * scale_for(s, SWING_ROOM), REST.y};
}

static kado_vec2 in_plane(const kado_state *s, kado_vec2 point)
{
    bool orbit = s->force.kind == ORBIT;
    return kado_add_scaled(orbit ? ORBIT_CENTER : PLANE_CENTER, point,
                           scale_for(s, orbit ? 1.12 * PLANE_ROOM : PLANE_ROOM));
}

kado_circle spring_focus(const kado_state *s)
{
    return s->force.kind == ORBIT ? (kado_circle){in_plane(s, s->body.x), 6}
                                  : (kado_circle){on_track(s, s->body.x.x), MASS_RADIUS};
}

static void draw_coil(kado_vec2 end, kado_canvas *canvas)
{
    kado_vec2 last = WALL;
    for (int i = 1; i <= COIL_TURNS; i++) {
        double off = i == 1 || i >= COIL_TURNS - 1 ? 0 : i % 2 ? 11 : -11;
        kado_vec2 next = {WALL.x + (end.x - WALL.x) * i / COIL_TURNS, WALL.y + off};
        kado_draw_line(canvas, last, next, kado_stroke(KADO_GRAY, 2.5));
        last = next;
    }
}

static void draw_spring(const kado_state *s, kado_canvas *canvas)
{
    kado_circle mass = spring_focus(s), ghost = {on_track(s, s->truth.x.x), MASS_RADIUS};
    kado_vec2 left = on_track(s, -AMPLITUDE), right = on_track(s, AMPLITUDE);
    kado_draw_box(canvas, (kado_aabb){{left.x, REST.y - 30}, {right.x, REST.y + 30}},
                  kado_tint(KADO_YELLOW, 0.22));
    kado_draw_label(canvas, (kado_vec2){REST.x, REST.y + 44}, KADO_GRAY,
                    (kado_text){"the first swing, ±100 px", "初めの振幅 ±100 px"}, KADO_NO_NUMBERS);
    kado_draw_box(canvas, (kado_aabb){{0, WALL.y - 40}, {WALL.x, WALL.y + 40}},
                  kado_fill(KADO_GRAY));
    draw_coil((kado_vec2){mass.center.x - MASS_RADIUS, REST.y}, canvas);
    kado_draw_circle(canvas, mass, kado_fill(KADO_ACCENT));
    kado_draw_circle(canvas, ghost, kado_stroke(KADO_BLACK, 2));
    kado_draw_label(canvas, (kado_vec2){ghost.center.x, REST.y - 42}, KADO_BLACK,
                    (kado_text){"true motion", "正しい動き"}, KADO_NO_NUMBERS);
    double first = spring_energy(spring_first_body(s->force), s->force);
    if (!s->flown_off)
        kado_draw_label(canvas, (kado_vec2){PLANE_CENTER.x, 136}, KADO_ACCENT,
                        (kado_text){"energy {.1} %", "エネルギー {.1} %"},
                        KADO_NUMBERS(100 * spring_energy(s->body, s->force) / first));
}

static void draw_axes(kado_canvas *canvas)
{
    kado_vec2 across = {PLANE_ROOM + 6, 0}, up = {0, -PLANE_ROOM - 6};
    kado_pen pen = kado_stroke(KADO_GRAY, 1.5);
    kado_draw_arrow(canvas, kado_sub(PLANE_CENTER, across), kado_add(PLANE_CENTER, across), pen);
    kado_draw_arrow(canvas, kado_sub(PLANE_CENTER, up), kado_add(PLANE_CENTER, up), pen);
    kado_draw_label(canvas, (kado_vec2){PLANE_CENTER.x + across.x - 4, PLANE_CENTER.y + 14},
                    KADO_GRAY, (kado_text)KADO_SYMBOLS("x"), KADO_NO_NUMBERS);
    kado_draw_label(canvas, (kado_vec2){PLANE_CENTER.x, PLANE_CENTER.y + up.y - 14}, KADO_GRAY,
                    (kado_text)KADO_SYMBOLS("v"), KADO_NO_NUMBERS);
}

static void draw_path(const kado_state *s, kado_canvas *canvas)
{
    kado_vec2 center = in_plane(s, (kado_vec2){0, 0});
    double radius = in_plane(s, (kado_vec2){AMPLITUDE, 0}).x - center.x;
    kado_draw_circle(canvas, (kado_circle){center, radius}, kado_tint(KADO_YELLOW, 0.22));
    for (int age = TRAIL_LENGTH - 1; age > 0; age--) {
        int64_t i = s->trail_count - age;
        kado_pen pen = {.ink = KADO_ACCENT, .width = 2, .fade = 0.85 * age / TRAIL_LENGTH};
        if (i > 0)
            kado_draw_line(canvas, in_plane(s, s->trail[(i - 1) % TRAIL_LENGTH]),
                           in_plane(s, s->trail[i % TRAIL_LENGTH]), pen);
    }
    kado_draw_circle(canvas, (kado_circle){in_plane(s, spring_plane_point(s->body, s->force)), 6},
                     kado_fill(KADO_ACCENT));
    kado_draw_circle(canvas, (kado_circle){in_plane(s, spring_plane_point(s->truth, s->force)), 6},
                     kado_stroke(KADO_BLACK, 2));
}

void spring_draw(const kado_state *s, kado_canvas *canvas)
{
    if (s->flown_off)
        kado_draw_label(canvas, (kado_vec2){FIELD_WIDTH / 2, 130}, KADO_ACCENT,
                        (kado_text){"It has blown up, and is stopped here.",
                                    "発散したので、計算を止めました。"},
                        KADO_NO_NUMBERS);
    if (s->force.kind == ORBIT) {
        kado_draw_circle(canvas, (kado_circle){ORBIT_CENTER, 5}, kado_fill(KADO_BLACK));
        kado_draw_label(canvas, (kado_vec2){FIELD_WIDTH / 2, 40}, KADO_GRAY,
                        (kado_text){"The true orbit is the circle's edge.",
                                    "正しい軌道は、色のついた円のふちです。"},
                        KADO_NO_NUMBERS);
    } else {
        draw_spring(s, canvas);
        draw_axes(canvas);
    }
    draw_path(s, canvas);
    spring_draw_error_plot(s, PLOT, canvas);
}
