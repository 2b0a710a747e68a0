/* Dragging a paused ball or its arrow, in lessons whose x, y, vx and vy are KADO_PLACES. */
#ifndef KADO_DRAGGING_H
#define KADO_DRAGGING_H

#include "app.h"

typedef enum { GRIP_NONE, GRIP_BALL, GRIP_ARROW } Grip;

bool dragging_is_possible(const kado_lesson *lesson);
/* What is at this point of a side's field. */
Grip dragging_grip(const App *app, int side, kado_vec2 point);
void dragging_move(App *app, int side, Grip grip, kado_vec2 point);

#endif
