/* The scene that suits any exercise: each input as what it is, and the two answers over them. */
#include "scene.h"

static bool has_place(kado_value_type type)
{
    return VALUE_TYPES[type].count > 1 && type != KADO_IS_NUMBER_LIST;
}

static kado_aabb bounds_with_value(kado_aabb bounds, kado_value_type type, kado_value value)
{
    if (type == KADO_IS_BALL)
        bounds = bounds_with(bounds,
                             (kado_circle){kado_add(value.ball.position, value.ball.velocity), 0});
    return has_place(type) ? bounds_with(bounds, shape_extent(type, value)) : bounds;
}

void plain_start(kado_state *s, Subject subject)
{
    const kado_exercise *exercise = subject.exercise;
    kado_aabb bounds =
        bounds_with_value((kado_aabb){{-1, -1}, {1, 1}}, exercise->output, s->expected);
    for (int i = 0; i < exercise_input_count(exercise); i++)
        bounds = bounds_with_value(bounds, exercise->inputs[i].type, s->question.in[i]);
    s->camera = camera_on(bounds);
}

/* A vector may be a point or a direction, so it is drawn as both. */
static void draw_value(Paper paper, kado_value_type type, kado_value value, kado_pen pen)
{
    if (type == KADO_IS_VECTOR)
        paper_line(paper, (kado_vec2){0, 0}, value.vector, kado_dashes(pen.ink));
    if (type == KADO_IS_BALL)
        paper_arrow(paper, value.ball.position, value.ball.velocity, pen);
    if (has_place(type))
        paper_shape(paper, type, value, pen);
}

void plain_draw(const kado_state *s, Subject subject, Paper paper, kado_pen pen)
{
    const kado_exercise *exercise = subject.exercise;
    draw_value(paper, exercise->output, s->expected, GHOST_PEN);
    for (int i = 0; i < exercise_input_count(exercise); i++) {
        kado_value_type type = exercise->inputs[i].type;
        draw_value(paper, type, s->question.in[i], kado_stroke(KADO_BLACK, 2));
        if (has_place(type))
            paper_name(paper, shape_extent(type, s->question.in[i]).center,
                       exercise->inputs[i].name);
    }
    draw_value(paper, exercise->output, s->answer, pen);
}

// clang-format off
const SceneKind PLAIN_SCENE = {
    .legend = {"The inputs are in black. The slider picks another case.",
               "黒が関数への入力です。スライダーで、ほかのケースを選べます。"}};
// clang-format on
