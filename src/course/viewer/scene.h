/* The lesson that `kado show` opens: one case of an exercise, on graph paper.
 *
 * Most scenes are still or moving. In a still one the first input can be dragged about, and the
 * function is asked again. In a moving one the function drives a ball, and the right answer drives
 * its ghost. A sketch is one drawing, made for one of our exercises. A plain scene, which suits any
 * exercise, only shows the case. Everything here is in the exercise's own units, not the field's.
 */
#ifndef KADO_SCENE_H
#define KADO_SCENE_H

#include "key.h"
#include "quiz.h"

#include <kado/lesson.h>

enum { FIELD_WIDTH = 760, FIELD_HEIGHT = 540, CAPTION_HEIGHT = 88, MOST_MARKS = 11 };

/* Which part of the plane the field shows. */
typedef struct {
    kado_vec2 center;
    double scale; /* field units in one of the exercise's */
    double pitch; /* between lines of the grid */
} Camera;

typedef struct {
    kado_canvas *canvas;
    Camera camera;
} Paper;

typedef struct {
    kado_ball ball;
    kado_vec2 marks[MOST_MARKS]; /* where it has been */
    int mark_count;
} Track;

typedef struct {
    kado_text legend;
    /* These two may be left out: what else there is to draw, and what else must be in view. */
    void (*draw_surroundings)(Paper paper, kado_question question);
    kado_circle (*reach)(kado_question question, kado_value right);

    /* Still: one answer, the student's or its ghost. */
    void (*draw_answer)(Paper paper, kado_question question, kado_value answer, kado_pen pen);
    bool has_map;

    /* Moving: where the ball starts, and one move of it. */
    kado_ball (*begin)(kado_question question);
    kado_ball (*move)(kado_ball ball, kado_question question, Solver solver);
    int moves; /* before it starts over */

    /* A sketch: all that must be in view. It has surroundings and an answer to draw, too. */
    kado_aabb (*frame)(kado_question question, kado_value right);
    bool drags, hides_grid;
} SceneKind;

typedef struct {
    const char *exercise;
    SceneKind scene;
} Sketch;

struct kado_state {
    int case_number; /* from 1 */
    kado_question question;
    kado_value answer, expected;
    Camera camera;
    double time; /* s */
    Track yours, ghost;
    int moves_made;
};

/* The exercise and the function that this program was built for. They never change. */
typedef struct {
    const kado_exercise *exercise;
    const SceneKind *scene;
    Solver student, right;
} Subject;

/* still_scenes.c */
extern const SceneKind DISTANCE_SCENE, SHAPES_SCENE, SWEEP_SCENE, BOX_SWEEP_SCENE, SHADOW_SCENE,
    AXIS_SCENE;
/* moving_scenes.c */
extern const SceneKind COAST_SCENE, STEP_SCENE, WALL_SCENE, REFLECT_SCENE, CORNER_SCENE,
    SPRING_SCENE, SLIDE_SCENE, COLLISION_SCENE;
/* motion_sketches.c and choice_sketches.c. Each ends with a sketch of no exercise. */
extern const Sketch MOTION_SKETCHES[], CHOICE_SKETCHES[];
/* plain.c */
extern const SceneKind PLAIN_SCENE;

void plain_start(kado_state *s, Subject subject);
void plain_draw(const kado_state *s, Subject subject, Paper paper, kado_pen pen);

/* NULL if there is none. */
const SceneKind *sketch_for(const char *exercise);
void sketch_start(kado_state *s, Subject subject);
void sketch_draw(const kado_state *s, Subject subject, Paper paper, kado_pen pen);

/* A circle, in[0], as far along its move, in[1], as the answer lets it go. */
void draw_sweep(Paper paper, kado_question q, kado_value answer, kado_pen pen);

void still_start(kado_state *s, Subject subject);
void still_step(kado_state *s, Subject subject, const kado_input *input, double dt);
void still_draw(const kado_state *s, Subject subject, Paper paper, kado_pen pen);

void moving_start(kado_state *s, Subject subject);
void moving_step(kado_state *s, Subject subject);
/* Runs it to its end at once. Returns how far apart the ball and its ghost can then be seen to be,
 * in field units. */
double moving_finish(kado_state *s, Subject subject);
void moving_draw(const kado_state *s, Subject subject, Paper paper, kado_pen pen);

/* paper.c */

/* A broad grey line, which stays visible beneath the student's when the two agree. */
extern const kado_pen GHOST_PEN;
extern const kado_pen INPUT_PEN;

kado_aabb bounds_with(kado_aabb bounds, kado_circle circle);
Camera camera_on(kado_aabb bounds);
kado_aabb camera_view(Camera camera);
kado_vec2 camera_to_field(Camera camera, kado_vec2 point);
kado_vec2 camera_from_field(Camera camera, kado_vec2 point);

void paper_grid(Paper paper);
/* A point is a circle of no radius, and is drawn as a dot. */
void paper_circle(Paper paper, kado_circle circle, kado_pen pen);
void paper_box(Paper paper, kado_aabb box, kado_pen pen);
void paper_line(Paper paper, kado_vec2 from, kado_vec2 to, kado_pen pen);
void paper_arrow(Paper paper, kado_vec2 from, kado_vec2 along, kado_pen pen);
void paper_named_arrow(Paper paper, kado_vec2 from, kado_vec2 along, const char *name);
void paper_surface(Paper paper, kado_wall wall);
/* A point, a circle or a list of them, a box, a ball or a polygon; and a circle that holds it. */
void paper_shape(Paper paper, kado_value_type type, kado_value shape, kado_pen pen);
kado_circle shape_extent(kado_value_type type, kado_value shape);
/* A name from the student's file, a little above the point. */
void paper_name(Paper paper, kado_vec2 at, const char *name);
void paper_words(Paper paper, kado_vec2 at, kado_ink ink, const char *words);

#endif
