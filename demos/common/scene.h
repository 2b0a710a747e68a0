/* One ball in a 400 by 400 room: what lessons 1 to 4 and 10 share. The state of each begins with
 * a Scene called `scene`. */
#ifndef SCENE_H
#define SCENE_H

#include <kado/lesson.h>

#define SIDE 400.0 /* px */
static const kado_aabb ROOM = {{0, 0}, {SIDE, SIDE}};

typedef struct {
    kado_ball ball;
    double gravity; /* px/s², downward */
    double restitution;

    int bounces;
} Scene;

/* ½v² + g·h for unit mass, with h from where the ball would rest on the floor. */
double scene_energy(const kado_state *state);

/* One step of the constant-acceleration update, with no thought for walls. */
void scene_move(Scene *scene, double dt, kado_report *report);

/* The stepped wall rule: a ball whose centre is within `reach` of a wall, and is still heading out,
 * turns back. It stays where it is unless `put_back` is set or it loses speed; left in the wall,
 * such a ball would sink for ever. */
void scene_bounce_off_walls(Scene *scene, double reach, bool put_back, kado_report *report);

/* One exact step, with a box in the room or with none (NULL). */
kado_flight scene_fly(Scene *scene, const kado_aabb *box, kado_vec2 box_velocity, double dt,
                      kado_report *report);

/* The trail, the ball and its arrow. `pushed` warns that walls push this ball back. */
void scene_draw(const Scene *scene, bool pushed, kado_canvas *canvas);
void scene_draw_warning(const Scene *scene, bool pushed, kado_canvas *canvas);

/* Rows for a lesson's tables. */
// clang-format off
#define SCENE_PARAMS(x0, y0, vx0, vy0, radius0, gravity0, top_speed)                               \
    {"gravity", {"Gravity g", "重力加速度 g"}, "px/s²", KADO_AT(scene.gravity),                    \
     .min = 0, .max = 20000, .initial = (gravity0), .logarithmic = true},                          \
    {"restitution", {"Restitution e", "反発係数 e"}, .at = KADO_AT(scene.restitution),             \
     .min = 0, .max = 1, .initial = 1},                                                            \
    {"radius", {"Radius r", "半径 r"}, "px", KADO_AT(scene.ball.radius),                           \
     .min = 0.1, .max = 60, .initial = (radius0), .timing = KADO_PLACES},                          \
    {"x", {"Start x", "初めの位置 x"}, "px", KADO_AT(scene.ball.position.x),                       \
     .min = 0, .max = SIDE, .initial = (x0), .timing = KADO_PLACES},                               \
    {"y", {"Start y", "初めの位置 y"}, "px", KADO_AT(scene.ball.position.y),                       \
     .min = 0, .max = SIDE, .initial = (y0), .timing = KADO_PLACES},                               \
    {"vx", {"Start vx", "初速度 vx"}, "px/s", KADO_AT(scene.ball.velocity.x), .initial = (vx0),    \
     .min = -(top_speed), .max = (top_speed), .timing = KADO_PLACES, .logarithmic = true},         \
    {"vy", {"Start vy", "初速度 vy"}, "px/s", KADO_AT(scene.ball.velocity.y), .initial = (vy0),    \
     .min = -(top_speed), .max = (top_speed), .timing = KADO_PLACES, .logarithmic = true}

#define SCENE_PROBES                                                                               \
    {"x", KADO_SYMBOLS("x"), "px", .at = KADO_AT(scene.ball.position.x)},                          \
    {"y", KADO_SYMBOLS("y"), "px", .at = KADO_AT(scene.ball.position.y)},                          \
    {"vx", KADO_SYMBOLS("vx"), "px/s", .at = KADO_AT(scene.ball.velocity.x)},                      \
    {"vy", KADO_SYMBOLS("vy"), "px/s", .at = KADO_AT(scene.ball.velocity.y)},                      \
    {"energy", {"Energy", "エネルギー"}, "px²/s²", .read = scene_energy, .percent = true},         \
    {"bounces", {"Bounces", "はね返り"}, .at = KADO_AT(scene.bounces)}

#define SCENE_EXACT                                                                                \
    {"exact", {"Exact", "厳密解"},                                                                 \
     .note = {"Finds the moment of impact inside the step, and bounces there.",                    \
              "ステップの途中の衝突時刻を求め、その瞬間にはね返します。"}}

#define SCENE_CONTROLS                                                                             \
    {"While paused, drag the ball or the tip of its arrow.",                                       \
     "一時停止中は、ボールや矢印の先をドラッグできます。"}
// clang-format on

#endif
