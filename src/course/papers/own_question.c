#include "own_question.h"

/* The cases are in order of size. The very first are too plain to show a mistake. */
enum { FIRST_CASE = 40, LAST_CASE = 200, DRAWS = 40 };

typedef struct {
    int index, part; /* which case, and which number of its result */
} Choice;

/* As C names it, such as "velocity.x" or "items[2].radius". Empty if the result is one number. */
static Phrase part_name(kado_value_type type, int part)
{
    static const char *const NAMES[VALUE_TYPE_COUNT][5] = {
        [KADO_IS_VECTOR] = {"x", "y"},
        [KADO_IS_CIRCLE] = {"center.x", "center.y", "radius"},
        [KADO_IS_BOX] = {"min.x", "min.y", "max.x", "max.y"},
        [KADO_IS_BALL] = {"position.x", "position.y", "velocity.x", "velocity.y", "radius"},
        [KADO_IS_POLYGON] = {".x", ".y"},
        [KADO_IS_CIRCLE_LIST] = {".center.x", ".center.y", ".radius"}};
    int size = VALUE_TYPES[type].item_size;
    if (size > 0 && part == 0)
        return (Phrase){"count"};
    const char *name = NAMES[type][size > 0 ? (part - 1) % size : part];
    if (size == 0)
        return text_print("%s", name ? name : "");
    return text_print("%s[%d]%s", type == KADO_IS_POLYGON ? "vertices" : "items", (part - 1) / size,
                      name ? name : "");
}

/* NaN for an item past the end of a list. */
static double result_of(const Key *key, int mistake, Choice choice)
{
    kado_value_type type = key->exercise.output;
    Row row = value_to_row(type, key->answers[mistake][choice.index]);
    int size = VALUE_TYPES[type].item_size;
    bool is_unused = size > 0 && choice.part > 0 && choice.part > size * row.numbers[0];
    return is_unused ? NAN : row.numbers[choice.part];
}

static bool can_be_guessed(const Key *key, Choice choice)
{
    const kado_exercise *exercise = &key->exercise;
    double answer = result_of(key, RIGHT, choice);
    bool can = false;
    for (int i = 0; i < exercise_input_count(exercise); i++) {
        kado_value input = key->cases[choice.index].in[i];
        can |= question_can_be_guessed(answer, value_write(exercise->inputs[i].type, input).text);
    }
    return can && exercise->output != KADO_IS_BOOL; /* or else the answer would always be true */
}

/* Sets the right answer and the wrong ones, and says how good a question they make. */
static int take_answers(Question *q, const Key *key, Choice choice)
{
    q->answer = result_of(key, RIGHT, choice);
    q->slip_count = 0;
    for (int mistake = 1; mistake <= exercise_mistake_count(&key->exercise); mistake++) {
        double wrong = result_of(key, mistake, choice);
        Phrase meaning = text_print("%s", text_in(key->exercise.mistakes[mistake], q->language));
        if (question_can_tell(q, wrong))
            q->slips[q->slip_count++] = (Slip){wrong, meaning};
    }
    int merit = 1 + 2 * q->slip_count + 3 * question_is_easy(q->answer);
    /* Some functions, such as a clamp, can only give back one of their inputs. */
    if (q->slip_count > 0 && !can_be_guessed(key, choice))
        merit += 2 * KADO_MAX_MISTAKES;
    return isfinite(q->answer) ? merit : 0;
}

static void draw_input(Question *q, const char *name, kado_value_type type, kado_value value)
{
    const Row row = value_to_row(type, value);
    const double *n = row.numbers;
    FigureMark mark = {WORDS, "", n[0], n[1]};
    if (type == KADO_IS_VECTOR) {
        mark = (FigureMark){ARROW, "", 0, 0, n[0], n[1]};
    } else if (type == KADO_IS_CIRCLE) {
        mark = (FigureMark){BALL, "", n[0], n[1], n[2]};
    } else if (type == KADO_IS_BOX) {
        mark = (FigureMark){BLOCK, "", n[0], n[1], n[2], n[3]};
    } else if (type == KADO_IS_BALL) {
        mark = (FigureMark){BALL, "", n[0], n[1], n[4]};
        DRAW({ARROW, "", n[0], n[1], n[0] + n[2], n[1] + n[3]});
    } else if (type == KADO_IS_POLYGON) {
        mark = (FigureMark){WORDS, "", n[1], n[2]};
        draw_outline(q, value.polygon.vertices, value.polygon.count);
    } else if (type == KADO_IS_CIRCLE_LIST) {
        for (int i = 0; i < value.circles.count && i < KADO_MAX_ITEMS; i++) {
            kado_circle item = value.circles.items[i];
            mark = (FigureMark){GHOST, "", item.center.x, item.center.y, item.radius};
            text_append(mark.label, LABEL_SIZE, "[%d]", i);
            DRAW(mark);
        }
        return;
    } else {
        return;
    }
    text_append(mark.label, LABEL_SIZE, "%s", name);
    draw_marks(q, &mark, 1);
}

/* With nothing that has a place, the figure is the function as a box, with its inputs going in. */
static void draw_function(Question *q, const kado_exercise *exercise)
{
    int count = exercise_input_count(exercise);
    FigureMark mark = {BLOCK, "", 90, 0, 230, 36.0 * count};
    text_append(mark.label, LABEL_SIZE, "%s", exercise->function);
    DRAW(mark, {ARROW, "?", 230, 18.0 * count, 280, 18.0 * count});
    for (int i = 0; i < count; i++) {
        mark = (FigureMark){ARROW, "", 0, 18 + 36.0 * i, 90, 18 + 36.0 * i};
        text_append(mark.label, LABEL_SIZE, "%s", exercise->inputs[i].name);
        DRAW(mark);
    }
}

static void word_it(Question *q, const kado_exercise *exercise, Choice choice, kado_question posed)
{
    bool japanese = q->language == JAPANESE;
    char *asked = q->asked.text;
    q->asked = text_print(japanese ? "演習「%s」の関数 %s を、次の値で呼び出します。"
                                   : "In the exercise “%s”, %s is called with these values.",
                          text_in(exercise->title, q->language), exercise->function);
    for (int i = 0; i < exercise_input_count(exercise); i++) {
        text_append(asked, PHRASE_SIZE, "\n%s: %s", exercise->inputs[i].name,
                    value_write(exercise->inputs[i].type, posed.in[i]).text);
        draw_input(q, exercise->inputs[i].name, exercise->inputs[i].type, posed.in[i]);
    }
    if (exercise->output == KADO_IS_BOOL)
        text_append(asked, PHRASE_SIZE,
                    japanese
                        ? "\n正しい戻り値は何ですか。true なら 1、false なら 0 と答えてください。"
                        : "\nWhat should it return? Answer 1 for true, or 0 for false.");
    else if (VALUE_TYPES[exercise->output].count == 1)
        text_append(asked, PHRASE_SIZE,
                    japanese ? "\n正しい戻り値を求めてください。" : "\nWhat should it return?");
    else
        text_append(asked, PHRASE_SIZE,
                    japanese ? "\n正しい戻り値の %s を求めてください。"
                             : "\nWhat should the %s of its result be?",
                    part_name(exercise->output, choice.part).text);
    if (q->mark_count == 0)
        draw_function(q, exercise);
    else
        DRAW({POINT, "(0, 0)", 0, 0});
}

bool own_question_pose(Question *q, const Key *key)
{
    const kado_exercise *exercise = &key->exercise;
    int parts = VALUE_TYPES[exercise->output].count;
    Choice best = {0};
    int most = 0;
    for (int i = 0; i < DRAWS * parts; i++) {
        Choice choice = {(int)roll(q, FIRST_CASE, LAST_CASE, 1), i % parts};
        int merit = take_answers(q, key, choice);
        if (merit > most) {
            most = merit;
            best = choice;
        }
    }
    take_answers(q, key, best);
    text_append(q->name, sizeof q->name, "%s", exercise->name);
    q->unit = "";
    word_it(q, exercise, best, key->cases[best.index]);
    q->steps[q->step_count++] = (WorkedStep){
        text_print("%s", text_in(exercise->hint, q->language)),
        text_print("%s(…) = %s", exercise->function,
                   value_write(exercise->output, key->answers[RIGHT][best.index]).text)};
    return most > 0;
}
