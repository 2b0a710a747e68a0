/* A block breaker whose physics is the student's own answers. A part that is asleep is missing from
 * the game, and one that is wrong is used just as it is. Units are pixels and seconds. */
#ifndef KADO_BREAKER_H
#define KADO_BREAKER_H

#include "parts.h"

#include <kado/lesson.h>

enum { WIDTH = 640, HEIGHT = 540, BOARD_WIDTH = 340, FOOT_HEIGHT = 80 };
enum { COLUMNS = 8, ROWS = 4, BLOCKS = COLUMNS * ROWS, CELL_SIZE = WIDTH / COLUMNS };
enum { BUMPERS = 2, SPARKS = 24, WALLS = 3 /* the floor is a fourth */, LIVES = 3 };
enum { BALL_RADIUS = 9, BALL_SPEED = 340, GRAVITY = 420 };
enum { HEART_START_Y = HEIGHT - 20, HEART_HEIGHT = 300 };

/* As in the exercise phase. */
typedef enum { READY, PLAYING, GAME_OVER } Phase;

typedef struct {
    kado_ball spring; /* from its home */
    double flash;     /* s left */
} Bumper;

typedef struct {
    kado_ball ball;
    double life; /* s left */
} Spark;

struct kado_state {
    kado_random random;
    double time;
    Phase phase;
    int score, lives;

    kado_ball ball;
    double serve_in; /* s; the ball rides on the paddle until then */
    kado_aabb paddle;
    double swing, wide_for; /* s left */
    bool broken[BLOCKS];

    Bumper bumpers[BUMPERS];
    kado_ball puck;

    Spark sparks[SPARKS];
    int next_spark;
    kado_ball heart; /* of no radius while there is none */
    double heart_in, heart_speed;
    kado_circle_list coins;
    double coin_in;
};

extern const kado_lesson BREAKER;

/* game.c: where things are. */
extern const kado_aabb ROOM;
extern const kado_region SIDES[WALLS + 1];
kado_aabb block_box(int block);
kado_circle bumper_circle(const kado_state *s, int bumper);
kado_aabb bar_box(double time);
kado_polygon triangle_at(double time);
kado_circle face_circle(const kado_state *s);
kado_aabb heart_box(const kado_state *s);
/* The exercises' wall is on the right. This turns a vector so that any wall is, and back again. */
kado_vec2 turn_to_wall(kado_vec2 v, kado_wall wall);
kado_vec2 turn_from_wall(kado_vec2 v, kado_wall wall);

/* ball.c. The paddle's speed is upward. */
void ball_step(kado_state *s, double paddle_speed, double dt, kado_report *report);
void obstacles_step(kado_state *s, double dt);
/* Row by row, or -1 while that part is asleep. */
int cell_of_ball(const kado_state *s);

/* prizes.c */
void sparks_add(kado_state *s, kado_vec2 at);
void coin_drop(kado_state *s, kado_vec2 at);
void prizes_step(kado_state *s, double dt, kado_report *report);

void draw_game(const kado_state *s, kado_canvas *canvas);
/* guide.c: what is about to happen. */
void draw_guides(const kado_state *s, kado_canvas *canvas);
/* board.c: how each exercise stands. */
void draw_board(kado_canvas *canvas);

#endif
