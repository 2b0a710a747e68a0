/* Scenes of two shapes, of which the first can be dragged. A map behind them shows every place
 * where the student's function would be wrong. */
#include "scene.h"

#include <math.h>

#define SNAP 0.25        /* a dragged shape moves in these, so that it can touch exactly */
#define KEY_PERIOD 0.1   /* s between the moves of a held arrow key */
#define MAP_SPACING 17.0 /* field units, at least */
#define MARK_SIZE 3.5    /* field units */

/* The smallest circle that holds it. */
static kado_circle extent_of(Type type, Value shape)
{
    if (type == AS_BOX)
        return (kado_circle){kado_aabb_center(shape.box),
                             kado_length(kado_aabb_size(shape.box)) / 2};
    return type == AS_CIRCLE ? shape.circle : (kado_circle){shape.vector, 0};
}

static Question moved_to(Subject subject, Question question, kado_vec2 center)
{
    Value *first = &question.in[0];
    if (subject.exercise->inputs[0].type == AS_BOX)
        first->box = kado_aabb_around(center, kado_aabb_size(first->box));
    else
        first->vector = center;
    return question;
}

static kado_circle extent_of_input(Subject subject, Question question, int index)
{
    return extent_of(subject.exercise->inputs[index].type, question.in[index]);
}

void still_start(kado_state *s, Subject subject)
{
    int last = exercise_input_count(subject.exercise) - 1;
    kado_circle first = extent_of_input(subject, s->question, 0),
                second = extent_of_input(subject, s->question, last);
    kado_aabb bounds = bounds_with((kado_aabb){first.center, first.center}, first);
    if (subject.scene == &DISTANCE_SCENE)
        bounds = bounds_with(bounds, (kado_circle){first.center, s->expected.number});
    if (subject.scene == &SWEEP_SCENE)
        bounds = bounds_with(
            bounds, (kado_circle){kado_add(first.center, s->question.in[1].vector), first.radius});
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
    Question moved = moved_to(subject, s->question, center);
    if (exercise_is_fair(subject.exercise, moved))
        s->question = moved;
}

static void draw_map_mark(Subject subject, Question question, Paper paper, kado_vec2 place)
{
    Question there = moved_to(subject, question, place);
    if (!exercise_is_fair(subject.exercise, there))
        return;
    Value answer = subject.student(there);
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

static void draw_shape(Paper paper, Type type, Value shape, kado_pen pen)
{
    if (type == AS_BOX)
        paper_box(paper, shape.box, pen);
    else
        paper_circle(paper, extent_of(type, shape), pen);
}

static void draw_input(const kado_state *s, Subject subject, Paper paper, int index, kado_ink ink)
{
    Input input = subject.exercise->inputs[index];
    Value shape = s->question.in[index];
    bool hit = subject.exercise->output == AS_FLAG && s->answer.number != 0;
    draw_shape(paper, input.type, shape, kado_tint(ink, hit ? 0.35 : 0.05));
    draw_shape(paper, input.type, shape, kado_stroke(ink, 3));
    kado_vec2 center = extent_of(input.type, shape).center;
    paper_circle(paper, (kado_circle){center, 0}, kado_fill(ink));
    paper_name(paper, center, input.name);
}

void still_draw(const kado_state *s, Subject subject, Paper paper, kado_pen pen)
{
    if (subject.scene->has_map)
        draw_map(s, subject, paper);
    if (subject.scene->draw_answer) {
        subject.scene->draw_answer(paper, s->question, s->expected, GHOST_PEN);
        subject.scene->draw_answer(paper, s->question, s->answer, pen);
    } else if (s->expected.number != 0) { /* a hit is a filled shape, and its ghost is a halo */
        draw_shape(paper, subject.exercise->inputs[0].type, s->question.in[0], GHOST_PEN);
    }
    draw_input(s, subject, paper, exercise_input_count(subject.exercise) - 1, KADO_BLACK);
    draw_input(s, subject, paper, 0, subject.scene->draw_answer ? KADO_BLACK : pen.ink);
}

/* A compass, set to the answer: the right one reaches from a to b. */
static void draw_distance(Paper paper, Question q, Value answer, kado_pen pen)
{
    kado_vec2 a = q.in[0].vector, way = kado_direction(a, q.in[1].vector);
    paper_circle(paper, (kado_circle){a, answer.number}, pen);
    paper_line(paper, a, kado_add_scaled(a, way, answer.number), pen);
}

/* The circle where the answer stops it: at the impact, or else at the end of its move. */
static void draw_sweep(Paper paper, Question q, Value answer, kado_pen pen)
{
    kado_circle a = q.in[0].circle;
    kado_vec2 move = q.in[1].vector;
    kado_vec2 stop = kado_add_scaled(a.center, move, answer.number == -1 ? 1 : answer.number);
    paper_circle(paper, (kado_circle){stop, a.radius}, pen);
    paper_circle(paper, (kado_circle){stop, 0}, (kado_pen){.ink = pen.ink, .fade = pen.fade});
    paper_arrow(paper, a.center, move, kado_stroke(KADO_BLACK, 2));
}

// clang-format off
#define MAP_LEGEND {"Drag the first shape. Centred on a dot it hits; on an ×, yours is wrong.", \
                    "図形をドラッグできます。中心が点の上なら当たり、× の上では答えが違います。"}

const SceneKind DISTANCE_SCENE = {
    .legend = {"Drag a. The circle's radius is your answer, so it should pass through b.",
               "a をドラッグできます。円の半径があなたの答えで、正しければ b を通ります。"},
    .draw_answer = draw_distance};
const SceneKind SWEEP_SCENE = {.legend = MAP_LEGEND, .draw_answer = draw_sweep, .has_map = true};
const SceneKind SHAPES_SCENE = {.legend = MAP_LEGEND, .has_map = true};
// clang-format on
