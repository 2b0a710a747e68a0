/* A game with one fault for each value of its parameter, which shows in step 61. test_crash.c
 * finds each line by its comment. */
#include <assert.h>
#include <kado/lesson.h>
#include <stdio.h>

// clang-format off

enum { NONE, NO_POINTER, INDEX, POINTER, DIVISION, RECURSION, LOOP, ASSERTION, DRAWING, STARTING };

struct kado_state {
    int fault, steps, presses;
    int *nowhere;
    int bricks[4];
};

static void clear(kado_state *s, int index)
{
    s->bricks[index] = 0; /* index */
}

static int depth(int n) { return n > 0 ? depth(n + 1) + 1 : 0; } // NOLINT /* recursion */

static void start(kado_state *s, kado_random random)
{
    if (s->fault == STARTING)
        clear(s, -1);
}

static void step(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    s->presses += input->pressed;
    if (++s->steps < 61)
        return;
    printf("printed after %d presses\n", s->presses);
    fprintf(stderr, "a remark\n");
    int row[2] = {0, 0}, *cell = row;
    if (s->fault == NO_POINTER)
        *s->nowhere = 1; /* null */
    if (s->fault == INDEX)
        clear(s, s->steps - 57); /* caller */
    if (s->fault == POINTER)
        cell[s->steps - 59] = 1; /* pointer */
    if (s->fault == DIVISION)
        s->steps /= s->bricks[0]; /* division */
    if (s->fault == RECURSION)
        s->steps = depth(1);
    while (s->fault == LOOP) {} // NOLINT /* loop */
    assert(s->fault != ASSERTION); /* assertion */
}

static void draw(const kado_state *s, kado_canvas *canvas)
{
    if (s->fault == DRAWING && s->steps >= 61)
        *s->nowhere = 1; /* drawing */
}

const kado_lesson kado_this_lesson = {
    .name = "faulty", .title = {"Faulty"}, .field = {90, 90}, .uses_button = true,
    .params = {{.key = "fault", .label = {"Fault"}, .at = KADO_AT(fault), .max = STARTING}},
    .size = sizeof(kado_state), .start = start, .step = step, .draw = draw};
