/* Lesson 3. Read rules.c first: it holds the physics. */
#ifndef PADDLE_H
#define PADDLE_H

#include "common/scene.h"

/* The parts of the box that the ball bounced off in one step. */
typedef struct {
    bool left, right, top, bottom, corner;
} Hit;

static inline int hit_count(Hit hit)
{
    return hit.left + hit.right + hit.top + hit.bottom + hit.corner;
}

/* rules.c */
bool square_touches(const Ball *b, Box box);
Hit bounce_by_four_sides(Ball *b, Box box);
kado_region region_of_center(const Ball *b, Box box);
Hit bounce_by_eight_regions(Ball *b, Box box);
Hit bounce_from_inside(Ball *b, Box box);

/* explain.c */
void explain_four_sides(kado_report *report, Box box, Ball before, Ball after, Hit hit);
void explain_regions(kado_report *report, Box box, Ball before, Ball after, Hit hit);
void explain_ignored_center(kado_report *report, Box box, Ball ball);

#endif
