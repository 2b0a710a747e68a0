/* The parts of the block breaker, one for each exercise, and whose function runs each. */
#ifndef KADO_PARTS_H
#define KADO_PARTS_H

#include "quiz.h"

// clang-format off
typedef enum {
    MOVE, WALL, EULER, PARABOLA, ENERGY, DISTANCE, DOT, NORMALIZE, AIM, CIRCLES, BOXES, JUMP_SPEED,
    FIRST_TOUCH, CLAMP, CIRCLE_BOX, PADDLE, RISE, SPAWN, REMOVE, PHASE, REFLECT, CORNER, MOVING_WALL,
    WALL_TIME, SWEEP, EARLIEST, TIME_LEFT, IMPULSE, CELL, FRICTION, VERLET, TILE, BOX_SWEEP,
    EDGE_NORMAL, AXIS, PART_COUNT
} Part;
// clang-format on

typedef enum {
    SUPPLIED, /* it is not in the course, so the model answer runs it */
    ASLEEP,   /* the student has no answer that runs */
    FAULTY,
    WORKING
} Health;

typedef struct {
    const char *exercise;
    kado_text job; /* what it does in the game, to follow "which" */
} PartText;

extern const PartText PARTS[PART_COUNT];

/* Call it before the game starts, once the answers have called kado_enrol(). Nothing changes after
 * that. Each is a list of exercises' names, with spaces between. */
void parts_set_course(const char *set, const char *wrong);

/* The course's parts, in its order. */
int parts_in_course(void);
Part part_at(int index);

Health part_health(Part part);
bool is_awake(Part part);

/* Calls a part that is awake. Whatever it answers, each number that comes back is finite and
 * small enough to draw, and a list's count is within its array. */
kado_value part_ask(Part part, kado_question question);
#define ASK(part, ...) part_ask(part, (kado_question){{__VA_ARGS__}})

#endif
