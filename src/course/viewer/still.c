/* Scenes of two shapes, of which the first can be dragged. A map behind them shows every place
 * where the student's function would be wrong. */
#include "scene.h"

#include <math.h>

#define SNAP 0.25        /* a dragged shape moves in these, so that it can touch exactly */
#define KEY_PERIOD 0.1   /* s between the moves of a held arrow key */
#define MAP_SPACING 17.0 /* field units, at least */
#define MARK_SIZE 3.5    /* field units */

static kado_question moved_to(Subject subject, kado_question question, kado_vec2 center)
{
    kado_value *first = &question.in[0];
    kado_value_type type = subject.exercise->inputs[0].type;
    kado_vec2 move = kado_sub(center, shape_extent(type, *first).center);
    if (type == KADO_IS_BOX)
        first->box = kado_aabb_moved(first->box, move);
    else if (type == KADO_IS_POLYGON)
        for (int i = 0; i < first->polygon.count; i++)
            first->polygon.vertices[i] = kado_add(first->polygon.vertices[i], move);
    else
        first->vector = center;
    return question;
}

static kado_circle extent_of_input(Subject subject, kado_question question, int index)
{
    return shape_extent(subject.exercise->inputs[index].type, question.in[index]);
}

void still_start(kado_state *s, Subject subject)
{
    int last = exercise_input_count(subject.exercise) - 1;
    kado_circle first = extent_of_input(subject, s->question, 0),
                second = extent_of_input(subject, s->question, last);
    kado_aabb bounds = bounds_with((kado_aabb){first.center, first.center}, first);
    if (subject.scene->reach)
        bounds = bounds_with(bounds, subject.scene->reach(s->question, s->expected));
    s->camera =
        camera_on(bounds_with(bounds, (kado_circle){second.center, first.radius + second.radius}));
}

void still_step(kado_state *s, Subject subject, const kado_input *input, double dt)
{
    kado_vec2 center = extent_of_input(subject, s->question, 0).center;
    if (input->pointing && input->held)
        center = camera_from_field(s->camera, input->pointer);
    else if (floor(s->time / KEY_PERIOD) != floor((s->time - dt) / KEY_PERIOD))
        center = kado_add_scaled(center, kado_steering(input), SNAP);
    center = kado_nearest_point(center, camera_view(s->camera));
    center = (kado_vec2){SNAP * round(center.x / SNAP), SNAP * round(center.y / SNAP)};
    kado_question moved = moved_to(subject, s->question, center);
    if (exercise_is_fair(subject.exercise, moved))
        s->question = moved;
}

static void draw_map_mark(Subject subject, kado_question question, Paper paper, kado_vec2 place)
{
    kado_question there = moved_to(subject, question, place);
    if (!exercise_is_fair(subject.exercise, there))
        return;
    kado_value answer = subject.student(there);
    double size = MARK_SIZE / paper.camera.scale;
    if (!values_agree(subject.exercise->output, answer, subject.right(there))) {
        kado_vec2 down = {size, size}, up = {size, -size};
        paper_line(paper, kado_sub(place, down), kado_add(place, down),
                   kado_stroke(KADO_ORANGE, 2));
        paper_line(paper, kado_sub(place, up), kado_add(place, up), kado_stroke(KADO_ORANGE, 2));
    } else if (answer.number > 0) {
        paper_circle(paper, (kado_circle){place, 0.7 * size}, kado_tint(KADO_BLUE, 0.6));
    }
}

static void draw_map(const kado_state *s, Subject subject, Paper paper)
{
    kado_aabb view = camera_view(paper.camera);
    double pitch = SNAP;
    while (pitch * paper.camera.scale < MAP_SPACING)
        pitch *= 2;
    for (int i = (int)ceil(view.min.x / pitch); i * pitch < view.max.x; i++)
        for (int j = (int)ceil(view.min.y / pitch); j * pitch < view.max.y; j++)
            draw_map_mark(subject, s->question, paper, (kado_vec2){i * pitch, j * pitch});
}

static void draw_input(const kado_state *s, Subject subject, Paper paper, int index, kado_ink ink)
{
    kado_value_type type = subject.exercise->inputs[index].type;
    kado_value shape = s->question.in[index];
    bool hit = subject.exercise->output == KADO_IS_BOOL && s->answer.number != 0;
    paper_shape(paper, type, shape, kado_tint(ink, hit ? 0.35 : 0.05));
    paper_shape(paper, type, shape, kado_stroke(ink, 3));
    kado_vec2 center = shape_extent(type, shape).center;
    paper_circle(paper, (kado_circle){center, 0}, kado_fill(ink));
    paper_name(paper, center, subject.exercise->inputs[index].name);
}

void still_draw(const kado_state *s, Subject subject, Paper paper, kado_pen pen)
{
    if (subject.scene->has_map)
        draw_map(s, subject, paper);
    if (subject.scene->draw_surroundings)
        subject.scene->draw_surroundings(paper, s->question);
    if (subject.scene->draw_answer) {
        subject.scene->draw_answer(paper, s->question, s->expected, GHOST_PEN);
        subject.scene->draw_answer(paper, s->question, s->answer, pen);
    } else if (s->expected.number != 0) { /* a hit is a filled shape, and its ghost is a halo */
        paper_shape(paper, subject.exercise->inputs[0].type, s->question.in[0], GHOST_PEN);
    }
    draw_input(s, subject, paper, exercise_input_count(subject.exercise) - 1, KADO_BLACK);
    draw_input(s, subject, paper, 0, subject.scene->draw_answer ? KADO_BLACK : pen.ink);
}
