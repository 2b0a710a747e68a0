/* Ties an exercise, its scene and a student's function or a known mistake into a lesson. */
#include "viewer.h"

#include "scene.h"
#include "verdict.h"

#include <math.h>
#include <stdlib.h>

#define LARGEST_ERROR 1000.0 /* to plot; NaN and infinity count as this */
#define CAPTION_LINE 42.0
#define CLEAR_GAP 150.0 /* field units, between a ball and its ghost, that a room sees at once */

enum { OPENING_CASE = CASE_COUNT / 4 }; /* the first one tried when nothing has failed */

static const SceneKind *const SCENES[] = {
    [KADO_SCENE_PLAIN] = &PLAIN_SCENE,        [KADO_SCENE_DISTANCE] = &DISTANCE_SCENE,
    [KADO_SCENE_SHAPES] = &SHAPES_SCENE,      [KADO_SCENE_SWEEP] = &SWEEP_SCENE,
    [KADO_SCENE_STEP] = &STEP_SCENE,          [KADO_SCENE_WALL] = &WALL_SCENE,
    [KADO_SCENE_REFLECT] = &REFLECT_SCENE,    [KADO_SCENE_CORNER] = &CORNER_SCENE,
    [KADO_SCENE_SHADOW] = &SHADOW_SCENE,      [KADO_SCENE_AXIS] = &AXIS_SCENE,
    [KADO_SCENE_SPRING] = &SPRING_SCENE,      [KADO_SCENE_SLIDE] = &SLIDE_SCENE,
    [KADO_SCENE_COLLISION] = &COLLISION_SCENE};

/* These are set before the lesson starts. */
static Subject subject;
static const Key *key;
static int shown_mistake;
static kado_formula call;

/* A value's text, with a gap for each of its numbers. */
static const char *const GAPS[] = {[KADO_IS_BOOL] = "{?}",
                                   [KADO_IS_NUMBER] = "{}",
                                   [KADO_IS_VECTOR] = "({}, {})",
                                   [KADO_IS_CIRCLE] = "center ({}, {}), radius {}",
                                   [KADO_IS_BOX] = "min ({}, {}), max ({}, {})",
                                   [KADO_IS_BALL] = "({}, {}), v = ({}, {})",
                                   [KADO_IS_POLYGON] = "{.0} vertices",
                                   [KADO_IS_INT] = "{.0}",
                                   [KADO_IS_CIRCLE_LIST] = "count {.0}",
                                   [KADO_IS_NUMBER_LIST] = "count {.0}"};
static const char WHOLE_BALL[] = "position ({}, {})\nvelocity ({}, {})\nradius {}";

static bool is_same_case(kado_question a, kado_question b)
{
    for (int i = 0; i < exercise_input_count(&key->exercise); i++)
        if (value_gap(key->exercise.inputs[i].type, a.in[i], b.in[i]) != 0)
            return false;
    return true;
}

/* Without its solution, an exercise has a plain scene, which asks only the key's own cases. */
static kado_value answer_with(kado_question question, int mistake)
{
    if (key->exercise.solve)
        return key->exercise.solve(question, mistake);
    int index = 0;
    while (index < CASE_COUNT - 1 && !is_same_case(key->cases[index], question))
        index++;
    return key->answers[mistake][index];
}

static kado_value right_answer(kado_question question)
{
    return answer_with(question, RIGHT);
}

static kado_value mistaken_answer(kado_question question)
{
    return answer_with(question, shown_mistake);
}

static bool is_plain(void)
{
    return subject.scene == &PLAIN_SCENE;
}

static bool is_moving(void)
{
    return subject.scene->move != NULL;
}

static bool is_sketch(void)
{
    return subject.scene->frame != NULL;
}

static bool can_drag(void)
{
    return is_sketch() ? subject.scene->drags : !is_moving() && !is_plain();
}

static int shown_count(kado_value_type type)
{
    return VALUE_TYPES[type].item_size > 0 ? 1 : VALUE_TYPES[type].count;
}

/* Returns the new count. */
static int add_numbers(kado_numbers *numbers, int count, kado_value_type type, kado_value value)
{
    Row row = value_to_row(type, value);
    for (int i = 0; i < shown_count(type) && count < KADO_MAX_NUMBERS; i++)
        numbers->values[count++] = row.numbers[i];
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
    s->question = key->cases[s->case_number - 1];
    ask(s, NULL);
    (is_plain()    ? plain_start
     : is_sketch() ? sketch_start
     : is_moving() ? moving_start
                   : still_start)(s, subject);
}

/* A slide waits at its first step, so the ball is shown where it ends up. */
static void start_finished(kado_state *s, kado_random random)
{
    start(s, random);
    moving_finish(s, subject);
}

static void step(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    s->time += dt;
    if (is_moving())
        moving_step(s, subject);
    else if (can_drag())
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

static void draw_caption(kado_canvas *canvas, int line, kado_ink ink, kado_text whose,
                         kado_text remark, kado_text word, kado_value value)
{
    kado_value_type type = subject.exercise->output;
    kado_numbers numbers = KADO_NO_NUMBERS;
    add_numbers(&numbers, 0, type, value);
    /* A bool is what the function returns, so it stays in C's words in either language. */
    Phrase shown = type == KADO_IS_BOOL ? value_write(type, value) : text_print("%s", GAPS[type]);
    bool is_long = shown_count(type) > 2; /* then the line has room for one word besides */
    Phrase en = is_long ? text_print("%s: %s", word.en, shown.text)
                        : text_print("%s: %s (%s)", whose.en, shown.text, remark.en);
    Phrase ja = is_long ? text_print("%s: %s", word.ja, shown.text)
                        : text_print("%s: %s (%s)", whose.ja, shown.text, remark.ja);
    kado_draw_label(canvas, caption_place(line), ink, (kado_text){en.text, ja.text}, numbers);
}

static void draw(const kado_state *s, kado_canvas *canvas)
{
    bool agrees = values_agree(subject.exercise->output, s->answer, s->expected);
    kado_pen pen = kado_stroke(agrees ? KADO_BLUE : KADO_ORANGE, 3.5);
    Paper paper = {canvas, s->camera};
    if (!subject.scene->hides_grid)
        paper_grid(paper);
    (is_plain()    ? plain_draw
     : is_sketch() ? sketch_draw
     : is_moving() ? moving_draw
                   : still_draw)(s, subject, paper, pen);

    kado_vec2 corner = {FIELD_WIDTH, CAPTION_HEIGHT};
    kado_draw_box(canvas, (kado_aabb){{0, 0}, corner}, kado_fill(KADO_PAPER));
    kado_draw_line(canvas, (kado_vec2){0, corner.y}, corner, kado_stroke(KADO_FAINT, 2));
    draw_caption(canvas, 0, pen.ink,
                 shown_mistake == RIGHT ? (kado_text){"Your answer", "あなたの答え"}
                                        : (kado_text){"With this mistake", "この誤答"},
                 agrees ? (kado_text){"right", "正解"} : (kado_text){"wrong", "不正解"},
                 agrees ? (kado_text){"Yours", "あなた"} : (kado_text){"Wrong", "誤答"}, s->answer);
    draw_caption(canvas, 1, KADO_GRAY, (kado_text){"Right answer", "正しい答え"},
                 (kado_text){"grey", "灰色"}, (kado_text){"Right", "正解"}, s->expected);
}

/* A case worth watching: one in which something hits, or happens to the ball. */
static int lively_case(void)
{
    const kado_exercise *exercise = subject.exercise;
    for (int i = OPENING_CASE; i < CASE_COUNT; i++) {
        kado_value answer = key->answers[RIGHT][i];
        if (is_moving() || exercise->output == KADO_IS_CIRCLE_LIST
                ? !values_agree(exercise->output, answer, verdict_echo(exercise, key->cases[i]))
                : answer.number > 0)
            return i;
    }
    return OPENING_CASE;
}

static Phrase call_text(const kado_exercise *exercise)
{
    Phrase text = text_print("%s()", exercise->function);
    for (int i = 0, count = 0; i < exercise_input_count(exercise); i++) {
        kado_value_type type = exercise->inputs[i].type;
        count += shown_count(type);
        const char *gaps = type == KADO_IS_BALL ? WHOLE_BALL : GAPS[type];
        text_append(text.text, PHRASE_SIZE, "\n%s: %s", exercise->inputs[i].name,
                    count <= KADO_MAX_NUMBERS ? gaps : "...");
    }
    return text;
}

static const SceneKind *scene_of(const kado_exercise *exercise)
{
    if (exercise->solve && sketch_for(exercise->name))
        return sketch_for(exercise->name);
    if (exercise->scene == KADO_SCENE_STEP && exercise->inputs[1].type != KADO_IS_VECTOR)
        return &COAST_SCENE;
    bool sweeps_box =
        exercise->scene == KADO_SCENE_SWEEP && exercise->inputs[0].type == KADO_IS_BOX;
    return sweeps_box ? &BOX_SWEEP_SCENE : SCENES[exercise->scene];
}

static void take_subject(const Key *shown, int mistake, Solver student)
{
    static Phrase text;
    const kado_exercise *exercise = &shown->exercise;
    key = shown;
    shown_mistake = mistake;
    subject =
        (Subject){exercise, scene_of(exercise), student ? student : mistaken_answer, right_answer};
    text = call_text(exercise);
    call = (kado_formula){KADO_SYMBOLS(text.text), exercise->function};
}

static kado_lesson lesson_of_subject(void)
{
    const kado_exercise *exercise = subject.exercise;
    kado_text question = {"Does your function agree with the ghost?",
                          "あなたの関数は正解と同じ動きをする?"};
    if (shown_mistake != RIGHT)
        question = (kado_text){"What has gone wrong here?", "この答えは、どこが間違っている?"};

    // clang-format off
    return (kado_lesson){
        .name = exercise->name, .title = exercise->title,
        .question = question,
        .controls = shown_mistake == RIGHT ? subject.scene->legend : exercise->mistakes[shown_mistake],
        .field = {FIELD_WIDTH, FIELD_HEIGHT},
        .uses_pointer = can_drag(), .uses_arrows = can_drag(),
        .params = {{.key = "case", .label = {"Case, simplest first", "ケース (簡単な順)"},
                    .at = KADO_AT(case_number), .min = 1, .max = CASE_COUNT,
                    .initial = lively_case() + 1, .timing = KADO_RESTARTS, .featured = true}},
        .probes = {{.key = "error", .label = {"Error", "正解との差"}, .read = read_error}},
        .opens_explained = true,
        .size = sizeof(kado_state), .start = start, .refresh = ask, .step = step, .draw = draw,
        .autoplay = autoplay,
    };
    // clang-format on
}

/* The simplest case in which the ball ends far from its ghost, or else the one where it is
 * farthest. */
static int clearest_case(int first_wrong)
{
    int best = first_wrong;
    double widest = 0;
    for (int i = first_wrong; i < CASE_COUNT && widest < CLEAR_GAP; i++) {
        kado_state s = {.case_number = i + 1};
        start(&s, (kado_random){0});
        double gap = moving_finish(&s, subject);
        if (gap > widest && !values_agree(subject.exercise->output, s.answer, s.expected)) {
            widest = gap;
            best = i;
        }
    }
    return best;
}

void viewer_turn_to(const kado_program *program)
{
    const ShownMistake *shown = (const ShownMistake *)program;
    take_subject(shown->key, shown->mistake, NULL);
}

void viewer_open_mistake(ShownMistake *shown, const Key *of, int mistake)
{
    take_subject(of, mistake, NULL);
    *shown = (ShownMistake){{&shown->lesson, ""}, lesson_of_subject(), of, mistake};
    int first_wrong = verdict_on(of, of->answers[mistake]).first_wrong;
    shown->lesson.params[0].initial = 1 + (is_moving() ? clearest_case(first_wrong) : first_wrong);
    shown->lesson.start = is_moving() ? start_finished : start;
}

kado_lesson viewer_lesson(const Key *of, int mistake, Solver student)
{
    take_subject(of, mistake, student);
    return lesson_of_subject();
}
