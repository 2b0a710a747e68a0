/* Ties an exercise, its scene and the student's function into a lesson, and runs it. */
#include "scene.h"

#include "verdict.h"

#include <math.h>

#define LARGEST_ERROR 1000.0 /* to plot; NaN and infinity count as this */
#define CAPTION_LINE 42.0

enum { OPENING_CASE = CASE_COUNT / 4 }; /* the first one tried when nothing has failed */

/* harness/CMakeLists.txt builds these into the program. */
extern const unsigned char kado_student_source[], kado_student_assets[];

static const SceneKind *const SCENES[EXERCISE_COUNT] = {
    &DISTANCE_SCENE, &SHAPES_SCENE,  &SHAPES_SCENE, &WALL_SCENE,   &STEP_SCENE,
    &STEP_SCENE,     &REFLECT_SCENE, &SHAPES_SCENE, &CORNER_SCENE, &SWEEP_SCENE};

/* These are set once, before the lesson starts. */
static Subject subject;
static Question cases[CASE_COUNT];
static kado_formula call;

/* A value's text, with a gap for each of its numbers. */
static const char *const GAPS[] = {[AS_FLAG] = "{?}",
                                   [AS_NUMBER] = "{}",
                                   [AS_VECTOR] = "({}, {})",
                                   [AS_CIRCLE] = "center ({}, {}), radius {}",
                                   [AS_BOX] = "min ({}, {}), max ({}, {})",
                                   [AS_BALL] = "({}, {}), v = ({}, {})"};
static const char WHOLE_BALL[] = "position ({}, {})\nvelocity ({}, {})\nradius {}";

static Value right_answer(Question question)
{
    return subject.exercise->solve(question, RIGHT);
}

static bool is_moving(void)
{
    return subject.scene->move != NULL;
}

/* Returns the new count. */
static int add_numbers(kado_numbers *numbers, int count, Type type, Value value)
{
    for (int i = 0; i < value_count(type); i++)
        numbers->values[count++] = value.numbers[i];
    return count;
}

static void ask(kado_state *s, kado_report *report)
{
    s->answer = subject.student(s->question);
    s->expected = subject.right(s->question);
    kado_numbers numbers = KADO_NO_NUMBERS;
    for (int i = 0, count = 0; i < exercise_input_count(subject.exercise); i++)
        count = add_numbers(&numbers, count, subject.exercise->inputs[i].type, s->question.in[i]);
    kado_explain(report, &call, numbers);
}

static void start(kado_state *s, kado_random random)
{
    (void)random;
    s->question = cases[s->case_number - 1];
    ask(s, NULL);
    (is_moving() ? moving_start : still_start)(s, subject);
}

static void step(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    s->time += dt;
    if (is_moving())
        moving_step(s, subject);
    else
        still_step(s, subject, input, dt);
    ask(s, report);
}

/* Drags the first shape round the middle of the field. */
static kado_input autoplay(const kado_state *s, double dt)
{
    (void)dt;
    double reach = (FIELD_HEIGHT - CAPTION_HEIGHT) * (0.25 + 0.12 * sin(0.4 * s->time));
    kado_vec2 middle = camera_to_field(s->camera, s->camera.center);
    return (kado_input){.pointer =
                            kado_add_scaled(middle, (kado_vec2){cos(s->time), sin(s->time)}, reach),
                        .pointing = true,
                        .held = true};
}

static double read_error(const kado_state *s)
{
    return fmin(value_gap(subject.exercise->output, s->answer, s->expected), LARGEST_ERROR);
}

static kado_vec2 caption_place(int line)
{
    return (kado_vec2){FIELD_WIDTH / 2.0, CAPTION_HEIGHT / 2.0 + (line - 0.5) * CAPTION_LINE};
}

static void draw_caption(kado_canvas *canvas, int line, kado_ink ink, kado_text whose, Value value)
{
    Type type = subject.exercise->output;
    kado_numbers numbers = KADO_NO_NUMBERS;
    add_numbers(&numbers, 0, type, value);
    Phrase en = text_print("%s %s", whose.en, GAPS[type]);
    Phrase ja = text_print("%s %s", whose.ja, GAPS[type]);
    kado_draw_label(canvas, caption_place(line), ink, (kado_text){en.text, ja.text}, numbers);
}

static void draw(const kado_state *s, kado_canvas *canvas)
{
    bool agrees = values_agree(subject.exercise->output, s->answer, s->expected);
    kado_pen pen = kado_stroke(agrees ? KADO_BLUE : KADO_ORANGE, 3.5);
    Paper paper = {canvas, s->camera};
    paper_grid(paper);
    (is_moving() ? moving_draw : still_draw)(s, subject, paper, pen);

    kado_vec2 corner = {FIELD_WIDTH, CAPTION_HEIGHT};
    kado_draw_box(canvas, (kado_aabb){{0, 0}, corner}, kado_fill(KADO_PAPER));
    kado_draw_line(canvas, (kado_vec2){0, corner.y}, corner, kado_stroke(KADO_FAINT, 2));
    draw_caption(canvas, 0, pen.ink,
                 agrees ? (kado_text){"Yours agrees:", "あなた (一致):"}
                        : (kado_text){"Yours differs:", "あなた (不一致):"},
                 s->answer);
    draw_caption(canvas, 1, KADO_GRAY, (kado_text){"Right (in grey):", "正解 (灰色):"},
                 s->expected);
}

/* A case worth watching: one in which something hits, or happens to the ball. */
static int lively_case(void)
{
    const Exercise *exercise = subject.exercise;
    for (int i = OPENING_CASE; i < CASE_COUNT; i++) {
        Value answer = right_answer(cases[i]);
        if (is_moving() ? !values_agree(exercise->output, answer, verdict_echo(exercise, cases[i]))
                        : answer.number > 0)
            return i;
    }
    return OPENING_CASE;
}

static Phrase call_text(const Exercise *exercise)
{
    Phrase text = text_print("%s()", exercise->function);
    for (int i = 0; i < exercise_input_count(exercise); i++) {
        Input input = exercise->inputs[i];
        text_append(text.text, PHRASE_SIZE, "\n%s: %s", input.name,
                    input.type == AS_BALL ? WHOLE_BALL : GAPS[input.type]);
    }
    return text;
}

int kado_student_main(int exercise_number, Solver student, int argc, char **argv)
{
    const Exercise *exercise = EXERCISES[exercise_number - 1];
    subject = (Subject){exercise, SCENES[exercise_number - 1], student, right_answer};
    exercise_cases(exercise, cases);
    static Phrase text;
    text = call_text(exercise);
    call = (kado_formula){KADO_SYMBOLS(text.text), exercise->function};

    // clang-format off
    const kado_lesson lesson = {
        .name = exercise->name, .title = exercise->title,
        .question = {"Does your function agree with the ghost?", "あなたの関数は正解と同じ動きをする?"},
        .controls = subject.scene->legend,
        .field = {FIELD_WIDTH, FIELD_HEIGHT},
        .uses_pointer = !is_moving(), .uses_arrows = !is_moving(),
        .params = {{.key = "case", .label = {"Case, smallest first", "ケース (小さい順)"},
                    .at = KADO_AT(case_number), .min = 1, .max = CASE_COUNT,
                    .initial = lively_case() + 1, .timing = KADO_RESTARTS}},
        .probes = {{.key = "error", .label = {"Error", "正解との差"}, .read = read_error}},
        .opens_explained = true,
        .size = sizeof(kado_state), .start = start, .refresh = ask, .step = step, .draw = draw,
        .autoplay = autoplay,
    };
    // clang-format on
    return kado_main(&(kado_program){.lesson = &lesson,
                                     .source = (const char *)kado_student_source,
                                     .assets = (const char *)kado_student_assets},
                     argc, argv);
}
