/* What the games share: the score, the best score, and the drawing of rewards and of the end. */
#ifndef GAME_H
#define GAME_H

#include <kado/lesson.h>

typedef struct {
    int points;
    int best;      /* a KADO_CARRIED parameter */
    bool new_best; /* in this game */
} Score;

void score_add(Score *score, int points);
/* For a new game: the best stays. */
void score_reset(Score *score);

/* A banner around a height y. */
void draw_game_over(kado_canvas *canvas, double y, Score score);
/* A ring that spreads from a circle and fades, as `done` goes from 0 to 1. */
void draw_ripple(kado_canvas *canvas, kado_circle from, kado_ink ink, double done);
/* A number of points that floats up from a place, as `done` goes from 0 to 1. */
void draw_points(kado_canvas *canvas, kado_vec2 at, int points, double done);
/* A row of hearts, with the rightmost one at `at`. */
void draw_lives(kado_canvas *canvas, kado_vec2 at, int lives);

#endif
