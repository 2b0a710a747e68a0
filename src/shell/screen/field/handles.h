/* A ball's velocity arrow, and the handles by which a paused ball and its arrow are dragged, in
 * lessons whose x, y, vx and vy are KADO_PLACES. All is in field coordinates. */
#ifndef KADO_HANDLES_H
#define KADO_HANDLES_H

#include "view/command.h"
#include "view/view.h"

enum { BALL_KEY_COUNT = 4 };
extern const char *const BALL_KEYS[BALL_KEY_COUNT]; /* x, y, vx and vy */

bool handles_are_shown(const View *view);
kado_ball handles_ball(const Run *run);
/* DO_DRAG_BALL, DO_DRAG_ARROW or DO_NOTHING, by what is at this point of a side's field. */
Action handles_drag_at(const View *view, int side, kado_vec2 point);

/* Where a ball's arrow ends, and the velocity whose arrow would end at a point. Its length goes as
 * the square root of the speed, so that a crawl and a bullet both fit a view of this width. */
kado_vec2 arrow_tip(kado_ball ball, double width);
kado_vec2 arrow_velocity(kado_ball ball, double width, kado_vec2 tip);

#endif
