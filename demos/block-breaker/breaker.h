/* Block breaker: walls, a paddle, boxes and circles, all swept. */
#ifndef BREAKER_H
#define BREAKER_H

#include <kado/lesson.h>

#define SIDE 500.0 /* px, as are the next four */
#define RADIUS 5.0
#define PADDLE_WIDTH 100.0
#define PADDLE_TOP 480.0
#define PADDLE_HEIGHT 10.0
#define STEER 1.7 /* sideways for each unit upward, off the very end of the paddle: 60° */
#define PAUSE 0.5 /* s for which a banner ignores presses */
enum { MAX_COLUMNS = 40, MAX_ROWS = 30, CIRCLES = 10, LIVES = 3, SPARKS = 8 };

/* A cell is a character of the level's file. A digit counts down as its brick is hit. */
enum { EMPTY = '.', UNBREAKABLE = '#', ROUND = 'o' };

typedef struct {
    char cells[MAX_ROWS][MAX_COLUMNS];
    int rows, columns;
    bool scattered; /* one row of round blocks, which lie at random instead of on the grid */
} Level;

typedef enum { EXACT, REVERSE } Method;
typedef enum { TITLE, SERVE, PLAY, LEVEL_CLEAR, WIN, GAME_OVER } Phase;

/* A burst where a block broke. */
typedef struct {
    kado_vec2 at;
    double time; /* s */
    char cell;
} Spark;

struct kado_state {
    Method method;
    double speed; /* of a serve, px/s on each axis */
    int best;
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
    int score, lives, blocks, cleared;
    int combo;        /* blocks hit since the paddle */
    int returns;      /* by the paddle */
    double useful_at; /* when the ball last hit the paddle or a breakable block */
    kado_bounce last_bounce;
    Spark sparks[SPARKS];
};

/* level.c */
kado_mistake breaker_load(kado_state *s, const char *text);
/* Sets up the level that `level_number` names. */
void breaker_build(kado_state *s);
kado_obstacle breaker_block(const kado_state *s, int row, int column);
kado_aabb breaker_bounds(kado_obstacle block);

/* ball.c */
kado_aabb breaker_paddle(const kado_state *s);
void breaker_move_ball(kado_state *s, double dt, kado_report *report);

/* rules.c */
void breaker_start(kado_state *s, kado_random random);
void breaker_step(kado_state *s, const kado_input *input, double dt, kado_report *report);

/* draw.c */
void breaker_draw(const kado_state *s, kado_canvas *canvas);

#endif
