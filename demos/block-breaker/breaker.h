/* Block breaker: walls, a paddle, boxes and circles, all swept. Read rules.c first: it holds the
 * physics. */
#ifndef BREAKER_H
#define BREAKER_H

#include "common/game.h"

#define SIDE 500.0 /* px, as are the next five */
#define RADIUS 5.0
#define STAR_RADIUS 12.0
#define PADDLE_WIDTH 100.0
#define PADDLE_TOP 480.0
#define PADDLE_HEIGHT 10.0
#define STEER 1.7 /* sideways for each unit upward, off the very end of the paddle: 60° */
#define PAUSE 0.5 /* s for which a banner ignores presses */
enum { MAX_COLUMNS = 40, MAX_ROWS = 30, CIRCLES = 10, LIVES = 3, SPARKS = 12, STAR_POINTS = 100 };

/* A cell is a character of the level's file. A digit counts down as its brick is hit. */
enum { EMPTY = '.', UNBREAKABLE = '#', ROUND = 'o' };

typedef struct {
    char cells[MAX_ROWS][MAX_COLUMNS];
    int rows, columns;
    bool scattered; /* one row of round blocks, which lie at random instead of on the grid */
} Level;

typedef enum { EXACT, REVERSE } Method;
typedef enum { STEADY, RISING } Challenge;
typedef enum { TITLE, SERVE, PLAY, LEVEL_CLEAR, WIN, GAME_OVER } Phase;

/* The walls and the paddle, and then the blocks within the ball's reach. */
enum { PADDLE = 3, FIRST_BLOCK, MOST_OBSTACLES = FIRST_BLOCK + MAX_ROWS * MAX_COLUMNS };
typedef struct {
    kado_obstacle shapes[MOST_OBSTACLES];
    int cells[MOST_OBSTACLES]; /* row · MAX_COLUMNS + column */
    int count;
} Nearby;

/* The ring, points and fragments that a hit leaves on the screen. */
typedef struct {
    kado_vec2 at;
    double time; /* s */
    int points;
    char broken; /* the cell that broke, or 0 */
} Spark;

/* Falls from a broken block. Caught, it widens the paddle. */
typedef struct {
    bool falling;
    kado_vec2 at;
} Star;

struct kado_state {
    Method method;
    Challenge challenge;
    double speed; /* of a serve, px/s on each axis */
    Level levels[KADO_MAX_CHOICES];
    int level_count;

    Phase phase;
    double time, phase_start; /* s */
    kado_random random;
    int level_number; /* from 0 */
    Level level;      /* as it now stands */
    kado_vec2 scattered[CIRCLES];
    kado_ball ball;
    double paddle_x;
    Score score;
    int lives, blocks, cleared;
    int combo;        /* blocks hit since the paddle */
    int returns;      /* by the paddle */
    double useful_at; /* when the ball last hit the paddle or a breakable block */
    Star star;
    double wide_until; /* s */
    double lost_at;    /* s; 0 until a ball is lost */
    kado_bounce last_bounce;
    Spark sparks[SPARKS];
    int hits; /* of anything, since the start */
};

/* level.c */
kado_mistake breaker_load(kado_state *s, const char *text);
/* Sets up the level that `level_number` names. */
void breaker_build(kado_state *s);
kado_obstacle breaker_block(const kado_state *s, int row, int column);
kado_aabb breaker_bounds(kado_obstacle block);

/* rules.c */
void breaker_move_ball(kado_state *s, double dt, kado_report *report);

/* obstacles.c */
double breaker_paddle_width(const kado_state *s);
kado_aabb breaker_paddle(const kado_state *s);
void breaker_gather(const kado_state *s, double dt, Nearby *near);
void breaker_hit_paddle(kado_state *s, kado_vec2 point);
/* The ball has hit a wall or a block, `index` in `near`. */
void breaker_hit(kado_state *s, const Nearby *near, int index, kado_vec2 point,
                 kado_report *report);
void breaker_drop_star(kado_state *s, double dt, kado_report *report);

/* explain.c: each also sets `last_bounce`. */
void breaker_explain_reflection(kado_state *s, kado_bounce bounce, kado_report *report);
void breaker_explain_steering(kado_state *s, kado_bounce bounce, double off_center,
                              kado_report *report);
void breaker_explain_overlap(kado_state *s, kado_contact overlap, kado_report *report);
void breaker_explain_wobble(kado_state *s, kado_vec2 v, kado_report *report);
void breaker_explain_tilt(kado_state *s, kado_vec2 v, kado_report *report);
/* Play has ended, perhaps in the very step of a bounce. */
void breaker_explain_stop(kado_state *s, bool bounced, kado_report *report);

/* play.c */
/* The speed at which the ball leaves the paddle, px/s. */
double breaker_return_speed(const kado_state *s);
void breaker_start(kado_state *s, kado_random random);
void breaker_step(kado_state *s, const kado_input *input, double dt, kado_report *report);

/* draw.c */
void breaker_draw(const kado_state *s, kado_canvas *canvas);

#endif
