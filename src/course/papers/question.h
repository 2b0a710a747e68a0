/* A question to work by hand, and what a kind of question uses to pose one.
 *
 * A kind is a function that rolls its numbers, and then says what is asked, how it is worked out,
 * which wrong answers are common, and what the figure shows. It is called again and again until the
 * numbers are easy on paper, a guess does not get the answer, and each wrong answer can be told
 * from all the others. */
#ifndef KADO_QUESTION_H
#define KADO_QUESTION_H

#include "task_words.h"

#include <kado/exercise.h>
#include <math.h>

enum { MOST_GIVENS = 24, MOST_STEPS = 4, MOST_MARKS = 64, LABEL_SIZE = 64 };

/* An answer this near counts as the same, so two decimals are always enough. */
#define ANSWER_TOLERANCE 0.01

typedef enum {
    BALL,  /* at (x, y), with the radius x2 */
    GHOST, /* the same, in outline: where it was, or will be */
    POINT, /* at (x, y) */
    WORDS, /* only the label */
    BLOCK, /* from the corner (x, y) to the corner (x2, y2) */
    WALL,  /* the same, in gray */
    LINE,  /* from (x, y) to (x2, y2), as are the rest */
    GUIDE, /* dashed */
    ARROW,
    SPAN /* a length, with a tick at each end */
} MarkShape;

/* A part of a figure, in any unit: the whole is scaled to fit, and labels find their own places. */
typedef struct {
    MarkShape shape;
    char label[LABEL_SIZE];
    double x, y, x2, y2;
} FigureMark;

typedef struct {
    const char *name;
    kado_vec2 value; /* a number is its x */
    bool is_vector;
} Given;

typedef struct {
    Phrase words, formula;
} WorkedStep;

typedef struct {
    double answer;
    Phrase meaning;
} Slip;

typedef struct {
    char name[LABEL_SIZE]; /* of its kind, or its exercise */
    int week;
    Language language;
    kado_random random;
    bool unsuitable;  /* these numbers will not do */
    bool is_a_choice; /* its point is which of the numbers in its words is the answer */

    char task[TASK_SIZE]; /* that its exercise sets, if it is made of one */
    Phrase asked;
    Phrase in_english; /* which decides what can be guessed, so both languages roll alike */
    double answer;
    const char *unit;
    int given_count, step_count, slip_count, mark_count;
    Given givens[MOST_GIVENS];
    WorkedStep steps[MOST_STEPS];
    Slip slips[KADO_MAX_MISTAKES];
    FigureMark marks[MOST_MARKS];
} Question;

typedef struct {
    const char *name;
    void (*pose)(Question *q);
    /* In any course but the term, it is asked in the week that sets one of these exercises. */
    const char *exercises[2];
} Kind;

/* Starts from the question's week, language and dice. False if no roll suited the kind. */
bool question_pose(Question *q, const Kind *kind);
/* As a paper shows it: with a true minus sign, and no more decimals than it needs, up to three. */
Phrase question_number(double number);
bool question_is_easy(double answer);
/* Whether the answer is 0, or is a number in these words, with either sign. */
bool question_can_be_guessed(double answer, const char *words);
/* Whether a wrong answer is far from the right one, and from those that are listed so far. */
bool question_can_tell(const Question *q, double wrong);

/* For the kinds. Never roll twice in one expression: C does not say which comes first. */

/* One of low, low + step, and so on up to high. */
double roll(Question *q, double low, double high, double step);
/* The short sides of a right triangle whose three sides are whole numbers. */
kado_vec2 roll_legs(Question *q);
/* (0.6, 0.8) or (0.8, 0.6), with these signs. */
kado_vec2 roll_unit(Question *q, double sign_x, double sign_y);
void insist(Question *q, bool condition);

/* These declare a constant, and let all the words after them show it: {r}, or {v} and {v.x}. */
#define LET(name, value)                                                                           \
    const double name = (value);                                                                   \
    give(q, (Given){#name, {name, 0}, false})
#define LET_VECTOR(name, ...)                                                                      \
    const kado_vec2 name = __VA_ARGS__;                                                            \
    give(q, (Given){#name, name, true})
void give(Question *q, Given given);

void ask(Question *q, const char *en, const char *ja);
/* The words after it show it as {answer}. */
void answer(Question *q, double value, const char *unit);
void work(Question *q, const char *en, const char *ja, const char *formula);
void slip(Question *q, double wrong, const char *en, const char *ja);

#define DRAW(...)                                                                                  \
    draw_marks(q, (FigureMark[]){__VA_ARGS__}, COUNT_OF(((FigureMark[]){__VA_ARGS__})))
void draw_marks(Question *q, const FigureMark marks[], int count);
void draw_outline(Question *q, const kado_vec2 corners[], int count);
/* So many square cells, from the origin. */
void draw_cells(Question *q, int columns, int rows, double side);

#endif
