#include "question.h"

#include "number.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_ROLLS = 5000, MOST_DECIMALS = 3 };

static bool has_decimals(double number, int decimals)
{
    double scaled = number * pow(10, decimals);
    return fabs(scaled - round(scaled)) < 1e-6;
}

bool question_is_easy(double answer)
{
    return has_decimals(answer, 2);
}

Phrase question_number(double number)
{
    int decimals = 0;
    while (decimals < MOST_DECIMALS && !has_decimals(number, decimals))
        decimals++;
    return number_shown(number, decimals);
}

bool question_can_be_guessed(double answer, const char *words)
{
    bool can = fabs(answer) <= ANSWER_TOLERANCE;
    for (char *end; !can && (words = strpbrk(words, "0123456789")); words = end)
        can = fabs(strtod(words, &end) - fabs(answer)) <= ANSWER_TOLERANCE;
    return can;
}

bool question_can_tell(const Question *q, double wrong)
{
    /* Twice the tolerance would part them. The rest allows for a student's rounding. */
    const double apart = 4 * ANSWER_TOLERANCE;
    bool can = isfinite(wrong) && fabs(wrong - q->answer) > apart;
    for (int i = 0; i < q->slip_count; i++)
        can = can && fabs(wrong - q->slips[i].answer) > apart;
    return can;
}

bool question_pose(Question *q, const Kind *kind)
{
    text_append(q->name, sizeof q->name, "%s", kind->name);
    for (int i = 0; i < MOST_ROLLS; i++) {
        q->unsuitable = false;
        q->given_count = q->step_count = q->slip_count = q->mark_count = 0;
        kind->pose(q);
        insist(q, q->is_a_choice || !question_can_be_guessed(q->answer, q->in_english.text));
        if (!q->unsuitable)
            return true;
    }
    return false;
}

double roll(Question *q, double low, double high, double step)
{
    return low + step * kado_random_below(&q->random, (int)round((high - low) / step) + 1);
}

kado_vec2 roll_legs(Question *q)
{
    static const kado_vec2 LEGS[] = {{3, 4},  {4, 3},  {6, 8},   {8, 6},  {9, 12},
                                     {12, 9}, {12, 5}, {12, 16}, {15, 8}, {16, 12}};
    return LEGS[kado_random_below(&q->random, COUNT_OF(LEGS))];
}

kado_vec2 roll_unit(Question *q, double sign_x, double sign_y)
{
    double across = roll(q, 3, 4, 1);
    return (kado_vec2){sign_x * across / 5, sign_y * (7 - across) / 5};
}

void insist(Question *q, bool condition)
{
    q->unsuitable |= !condition;
}

void give(Question *q, Given given)
{
    insist(q, has_decimals(given.value.x, MOST_DECIMALS) &&
                  has_decimals(given.value.y, MOST_DECIMALS) && q->given_count < MOST_GIVENS);
    if (!q->unsuitable)
        q->givens[q->given_count++] = given;
}

/* What a gap shows, or the gap itself if it names nothing. */
static Phrase gap_filled(const Question *q, const char *gap, size_t length)
{
    size_t name_length = strcspn(gap + 1, ".}");
    const char *part = gap + 1 + name_length;
    for (const Given *given = q->givens; given < q->givens + q->given_count; given++) {
        if (strlen(given->name) != name_length || strncmp(given->name, gap + 1, name_length) != 0)
            continue;
        if (given->is_vector && *part == '}')
            return text_print("(%s, %s)", question_number(given->value.x).text,
                              question_number(given->value.y).text);
        return question_number(strncmp(part, ".y", 2) == 0 ? given->value.y : given->value.x);
    }
    return text_print("%.*s", (int)length, gap);
}

/* −3² is not (−3)², and 5 − −3 is hard to read. */
static bool needs_brackets(const char *before, const char *after)
{
    static const char *const SIGNS[] = {"+ ", "− ", "× ", "/ ", "−"};
    size_t length = strlen(before);
    for (int i = 0; i < COUNT_OF(SIGNS); i++)
        if (length >= strlen(SIGNS[i]) &&
            text_starts_with(before + length - strlen(SIGNS[i]), SIGNS[i]))
            return true;
    return text_starts_with(after, "²");
}

static Phrase filled(const Question *q, const char *en, const char *ja)
{
    Phrase phrase = {""};
    const char *text = q->unsuitable ? "" : text_in((kado_text){en, ja}, q->language);
    for (const char *gap; (gap = strchr(text, '{')) && strchr(gap, '}');) {
        text_append(phrase.text, PHRASE_SIZE, "%.*s", (int)(gap - text), text);
        text = strchr(gap, '}') + 1;
        Phrase shown = gap_filled(q, gap, (size_t)(text - gap));
        bool bracketed = text_starts_with(shown.text, "−") && needs_brackets(phrase.text, text);
        text_append(phrase.text, PHRASE_SIZE, bracketed ? "(%s)" : "%s", shown.text);
    }
    text_append(phrase.text, PHRASE_SIZE, "%s", text);
    return phrase;
}

void ask(Question *q, const char *en, const char *ja)
{
    q->asked = filled(q, en, ja);
    q->in_english = filled(q, en, en);
}

void answer(Question *q, double value, const char *unit)
{
    q->answer = value;
    q->unit = unit;
    insist(q, question_is_easy(value));
    give(q, (Given){"answer", {value, 0}, false});
}

void work(Question *q, const char *en, const char *ja, const char *formula)
{
    insist(q, q->step_count < MOST_STEPS);
    if (!q->unsuitable)
        q->steps[q->step_count++] = (WorkedStep){filled(q, en, ja), filled(q, formula, NULL)};
}

void slip(Question *q, double wrong, const char *en, const char *ja)
{
    insist(q, question_can_tell(q, wrong) && q->slip_count < KADO_MAX_MISTAKES);
    if (!q->unsuitable)
        q->slips[q->slip_count++] = (Slip){wrong, filled(q, en, ja)};
}

void draw_marks(Question *q, const FigureMark marks[], int count)
{
    for (int i = 0; i < count && q->mark_count < MOST_MARKS; i++) {
        FigureMark *mark = &q->marks[q->mark_count++];
        *mark = marks[i];
        mark->label[0] = '\0';
        text_append(mark->label, LABEL_SIZE, "%s", filled(q, marks[i].label, NULL).text);
    }
}

void draw_outline(Question *q, const kado_vec2 corners[], int count)
{
    for (int i = 0; i < count; i++) {
        kado_vec2 from = corners[i], to = corners[(i + 1) % count];
        DRAW({LINE, "", from.x, from.y, to.x, to.y});
    }
}

void draw_cells(Question *q, int columns, int rows, double side)
{
    for (int i = 0; i <= columns; i++)
        DRAW({GUIDE, "", i * side, 0, i * side, rows * side});
    for (int i = 0; i <= rows; i++)
        DRAW({GUIDE, "", 0, i * side, columns * side, i * side});
}
