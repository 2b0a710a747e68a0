/* Stack: why does the pile sink?
 *
 * Each step, gravity gives every box a little speed, and each contact must take it away with an
 * impulse. But stopping one pair makes the next pair approach. So the contacts are visited in
 * rounds, and whatever speed is left after the last round carries the boxes into each other.
 *
 * Here is the whole method for one column of boxes of mass 1, which the chart plots. The field is
 * run by src/bodies/solver.c, which adds masses, turning and friction to the same method. */
#include "stack.h"

#include <assert.h>
#include <math.h>

#define LONGEST_STEP (1.0 / 30) /* s */
#define MOMENTUM 0.75

enum { TALLEST = 40 };

/* Box 0 is on the floor, and contact i is under box i. Speeds are downward. */
typedef struct {
    int boxes;
    double speed[TALLEST];
    double impulse[TALLEST]; /* each contact's total in this step */
} Column;

/* Equal and opposite: up on box i, and down on the one below. The floor does not move. */
static void push_apart(Column *c, int i, double impulse)
{
    c->speed[i] -= impulse;
    if (i > 0)
        c->speed[i - 1] += impulse;
}

/* Adds the impulse that stops this pair approaching. With no bounce (e = 0) and both masses 1, that
 * is half of their approach speed. The floor cannot move, so there it is the whole speed. */
static void visit(Column *c, int i)
{
    double needed = i == 0 ? c->speed[0] : (c->speed[i] - c->speed[i - 1]) / 2;
    double total = fmax(c->impulse[i] + needed, 0); /* never pulls ja: 引っぱらない */
    push_apart(c, i, total - c->impulse[i]);
    c->impulse[i] = total;
}

/* `fall` is g·Δt. */
static void step_column(Column *c, kado_world_method method, int iterations, double fall)
{
    for (int i = 0; i < c->boxes; i++) {
        c->speed[i] += fall;
        if (method == KADO_WORLD_WARM_START)
            push_apart(c, i, c->impulse[i]); /* as a step ago ja: 前のステップと同じ力積 */
        else
            c->impulse[i] = 0; /* wrong: forgets it ja: 誤った例: 忘れる */
    }
    int rounds = method == KADO_WORLD_ONE_PASS ? 1 : iterations;
    for (int round = 0; round < rounds; round++)
        for (int i = 0; i < c->boxes; i++)
            visit(c, i);
}

/* The swept method's rounds have momentum. Before each one, every total is carried on in the
 * direction in which the last round moved it. */
static void step_column_swept(Column *c, int iterations, double fall)
{
    double previous[TALLEST];
    for (int i = 0; i < c->boxes; i++) {
        c->speed[i] += fall;
        push_apart(c, i, c->impulse[i]);
        previous[i] = c->impulse[i];
    }
    for (int round = 0; round < iterations; round++) {
        for (int i = 0; i < c->boxes; i++) {
            double extra = MOMENTUM * (c->impulse[i] - previous[i]);
            previous[i] = c->impulse[i];
            push_apart(c, i, extra);
            c->impulse[i] += extra;
        }
        for (int i = 0; i < c->boxes; i++)
            visit(c, i);
    }
}

/* How fast the top box is still going down, some steps after the column was let go. */
double column_speed_left(kado_world_method method, int iterations, int boxes, double fall,
                         int steps)
{
    assert(boxes >= 1 && boxes <= TALLEST);
    Column column = {.boxes = boxes};
    for (int step = 0; step < steps; step++) {
        if (method == KADO_WORLD_SWEPT)
            step_column_swept(&column, iterations, fall);
        else
            step_column(&column, method, iterations, fall);
    }
    return column.speed[boxes - 1];
}

/* The same measure in a world: the fastest that any two bodies in touch are still approaching. */
double stack_closing_speed(const kado_world *world)
{
    double fastest = 0;
    for (int i = 0; i < world->contact_count; i++) {
        const kado_body_contact *c = &kado_world_contacts(world)[i];
        for (int j = 0; j < c->count; j++) {
            kado_vec2 a = kado_body_velocity_at(&world->bodies[c->a], c->touches[j].point);
            kado_vec2 b = kado_body_velocity_at(&world->bodies[c->b], c->touches[j].point);
            if (c->touches[j].depth >= 0)
                fastest = fmax(fastest, kado_dot(kado_sub(b, a), c->normal));
        }
    }
    return fastest;
}

/* Contacts are found from where the bodies are now, and are out of date by the end of a long step.
 * So a long step is taken in this many equal parts. */
int stack_parts_of(double dt)
{
    return (int)fmax(ceil(dt / LONGEST_STEP), 1);
}
