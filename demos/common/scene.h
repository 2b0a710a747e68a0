/* The words, drawing and table rows that lessons 1 to 4 and 10 share. The state of each begins
 * with a Scene called `scene`. */
#ifndef COMMON_SCENE_H
#define COMMON_SCENE_H

#include "room.h"

#include <kado/lesson.h>

typedef struct {
    Ball ball;
    int bounces;
} Scene;

/* ½v² + g·h for unit mass, with h from where the ball would rest on the floor. */
double scene_energy(const kado_state *state);

/* Before lesson 4, a bounce is explained by its components: "vx turns from 180 to −180". */
void explain_walls_by_components(kado_report *report, WallHits hits);
void explain_flight_by_components(kado_report *report, Ball before, kado_flight flight, double dt);
/* From lesson 4 on, it is explained and drawn as a reflection about the normal. */
void explain_walls_by_normals(kado_report *report, WallHits hits);
void explain_flight_by_normals(kado_report *report, Ball before, kado_flight flight, double dt);

/* The trail, the ball and its arrow. */
void draw_ball(Ball ball, kado_canvas *canvas);
/* For a method whose walls push the ball back. */
void draw_push_warning(Ball ball, kado_canvas *canvas);
/* The nine regions that a box's sides cut the room into, numbered, with the ball's one lit. */
void draw_regions(Ball ball, kado_aabb box, kado_canvas *canvas);

/* Rows for a lesson's tables. The lesson adds the first value: {START_X, .initial = 100}. */
// clang-format off
#define GRAVITY "gravity", {"Gravity g", "重力加速度 g"}, "px/s²", KADO_AT(scene.ball.g),          \
    .min = 0, .max = 20000, .logarithmic = true
#define RESTITUTION "restitution", {"Restitution e", "反発係数 e"}, .at = KADO_AT(scene.ball.e),   \
    .min = 0, .max = 1
#define RADIUS "radius", {"Radius r", "半径 r"}, "px", KADO_AT(scene.ball.r),                      \
    .min = 0.1, .max = 60, .timing = KADO_PLACES
#define START_X "x", {"Start x", "初期位置 x"}, "px", KADO_AT(scene.ball.x),                       \
    .min = 0, .max = WIDTH, .timing = KADO_PLACES
#define START_Y "y", {"Start y", "初期位置 y"}, "px", KADO_AT(scene.ball.y),                       \
    .min = 0, .max = HEIGHT, .timing = KADO_PLACES
#define START_VX "vx", {"Start vx", "初速度 vx"}, "px/s", KADO_AT(scene.ball.vx),                  \
    .timing = KADO_PLACES, .logarithmic = true
#define START_VY "vy", {"Start vy", "初速度 vy"}, "px/s", KADO_AT(scene.ball.vy),                  \
    .timing = KADO_PLACES, .logarithmic = true

#define SCENE_PROBES                                                                               \
    {"x", KADO_SYMBOLS("x"), "px", .at = KADO_AT(scene.ball.x)},                                   \
    {"y", KADO_SYMBOLS("y"), "px", .at = KADO_AT(scene.ball.y)},                                   \
    {"vx", KADO_SYMBOLS("vx"), "px/s", .at = KADO_AT(scene.ball.vx)},                              \
    {"vy", KADO_SYMBOLS("vy"), "px/s", .at = KADO_AT(scene.ball.vy)},                              \
    {"energy", {"Energy", "エネルギー"}, "px²/s²", .read = scene_energy, .percent = true},         \
    {"bounces", {"Bounces", "衝突回数"}, .at = KADO_AT(scene.bounces)}

#define EXACT_CHOICE                                                                               \
    {"exact", {"Exact", "衝突時刻を求める方法"},                                                   \
     .note = {"Finds the moment of impact inside the step, and bounces there.",                    \
              "ステップの途中の衝突時刻を求め、その瞬間にはね返します。"}}

#define FOUR_SIDES_CHOICE                                                                          \
    {"four-sides", {"Four sides", "4 辺で判定"},                                                   \
     {"Takes the ball for a square, and tests each side in turn.",                                 \
      "ボールを正方形とみなして、4 つの辺を順に調べます。"}, .wrong = true}

#define EIGHT_REGIONS_CHOICE                                                                       \
    {"eight-regions", {"Eight regions", "8 領域で判定"},                                           \
     .note = {"Bounces off the side or corner that is nearest to the centre.",                     \
              "中心に最も近い辺か角ではね返します。"}}

#define SCENE_CONTROLS                                                                             \
    {"While paused, drag the ball or the tip of its arrow.",                                       \
     "一時停止中は、ボールや矢印の先をドラッグできます。"}
// clang-format on

#endif
