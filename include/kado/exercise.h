/* An exercise: what it asks, its model answer, and the ways in which people get it wrong.
 *
 * Kadobounce's own exercises and an instructor's are written alike: a folder with blank.c, which
 * the student gets, and exercise.c, which defines `kado_this_exercise` and is not handed out. */
#ifndef KADO_EXERCISE_H
#define KADO_EXERCISE_H

#include <kado/report.h>

enum { KADO_MAX_INPUTS = 6, KADO_MAX_MISTAKES = 11, KADO_MAX_ITEMS = 5 };

/* An array and how much of it is in use, in a struct so that a function can take and return it. */
typedef struct {
    int count;
    kado_circle items[KADO_MAX_ITEMS];
} kado_circle_list;

typedef struct {
    int count;
    double items[KADO_MAX_ITEMS];
} kado_number_list;

/* What a student's function may take and return: bool, double, kado_vec2, and so on. */
typedef enum {
    KADO_IS_BOOL,
    KADO_IS_NUMBER,
    KADO_IS_VECTOR,
    KADO_IS_CIRCLE,
    KADO_IS_BOX,
    KADO_IS_BALL,
    KADO_IS_POLYGON,
    KADO_IS_INT,
    KADO_IS_CIRCLE_LIST,
    KADO_IS_NUMBER_LIST
} kado_value_type;

typedef union {
    double number; /* an int too; a bool is 0 or 1 */
    kado_vec2 vector;
    kado_circle circle;
    kado_aabb box;
    kado_ball ball;
    kado_polygon polygon;
    kado_circle_list circles;
    kado_number_list numbers;
} kado_value;

/* One case: the function's inputs, in order. */
typedef struct {
    kado_value in[KADO_MAX_INPUTS];
} kado_question;

/* The dice that make up a case. Most cases are small whole numbers, which a student can work out
 * by hand; the rest use quarters, so that touching is still exact. */
typedef struct {
    kado_random random;
    int reach; /* numbers go from −reach to reach */
    int parts; /* of a unit */
} kado_dice;

double kado_roll_number(kado_dice *dice);
double kado_roll_length(kado_dice *dice); /* above zero */
kado_vec2 kado_roll_vector(kado_dice *dice);
kado_vec2 kado_roll_normal(kado_dice *dice); /* of length 1 */
double kado_roll_dt(kado_dice *dice);        /* ¼, ½, 1 or 2 */
kado_circle kado_roll_circle(kado_dice *dice);
kado_aabb kado_roll_box(kado_dice *dice);
kado_ball kado_roll_ball(kado_dice *dice);
kado_polygon kado_roll_polygon(kado_dice *dice);                   /* convex, of 3 to 6 vertices */
kado_circle_list kado_roll_circle_list(kado_dice *dice, int most); /* of 0 to `most` circles */

/* How `kado show` draws a case. All but the first call solve() as they go, so an exercise that is
 * handed out without its solution is always drawn plain. */
typedef enum {
    KADO_SCENE_PLAIN,    /* any inputs and answer, each as what it is */
    KADO_SCENE_DISTANCE, /* two points, and a length */
    KADO_SCENE_SHAPES,   /* two shapes, and whether they hit */
    KADO_SCENE_SWEEP,    /* a shape, its move and another shape, and the time of impact */
    KADO_SCENE_STEP,     /* a ball, which the function moves on, step after step */
    KADO_SCENE_WALL,     /* a ball and the x of a wall, and the ball after it */
    KADO_SCENE_REFLECT,  /* a velocity and a normal, and the velocity after */
    KADO_SCENE_CORNER,   /* a ball and a corner, and the velocity after */
    KADO_SCENE_SHADOW,   /* two vectors, and their dot product */
    KADO_SCENE_AXIS,     /* a polygon, an axis and another polygon, and whether it parts them */
    KADO_SCENE_SPRING,   /* as a step, on a spring from the origin */
    KADO_SCENE_SLIDE,    /* a velocity first and dt fourth, and the velocity after that step */
    KADO_SCENE_COLLISION /* a ball first and another third, and the first one's velocity after */
} kado_scene;

typedef struct {
    const char *name; /* with the number, its file: exercises/02-circles.c */
    int number;
    kado_text title, hint;

    const char *function;
    struct {
        const char *name; /* as in blank.c */
        kado_value_type type;
    } inputs[KADO_MAX_INPUTS];
    kado_value_type output;

    /* The model answer if `mistake` is 0, and otherwise the answer of someone who makes it. */
    kado_value (*solve)(kado_question question, int mistake);
    kado_text mistakes[KADO_MAX_MISTAKES + 1]; /* what to tell them, from 1 */

    /* The rest may be left out. */

    /* Makes up a case. Without it, each input is rolled by its type. */
    kado_question (*pose)(kado_dice *dice);
    /* Whether the task gives this case one right answer. If not, the case is not used. */
    bool (*is_fair)(kado_question question);
    /* An answer may call the helpers of vec2.h and shapes.h, and nothing else in the core. These
     * name the exceptions, with spaces between them. */
    const char *barred, *allowed;
    kado_scene scene;
    kado_text second_hint; /* for `kado hint --more` */
    const char *chapter;   /* of the book, as `kado book` names it */
} kado_exercise;

extern const kado_exercise kado_this_exercise;

#endif
