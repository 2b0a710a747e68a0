/* Scenes in which the student's function is called again and again to move a ball. The first call
 * is the case itself, and it stays on view. */
#include "scene.h"

#include <math.h>

#define WAIT_SECONDS 1.0 /* before the ball sets off, and again once it has stopped */
#define RUN_SECONDS 2.0
#define GLIDE_TIME 2.0 /* how far a bouncing ball goes, as a multiple of its velocity */
#define REFLECTED_RADIUS 0.5
#define WALL_LENGTH 100.0
#define WALL_THICKNESS 12.0
#define WIDEST_ARROW 6.0
#define TOUCH 1e-9

// clang-format off
#define LEGEND {"The thin ball and arrow are what your function was given.", \
                "細い線のボールと矢印 (速度) が、関数への入力です。"}
// clang-format on

enum { GLIDE_MOVES = 120, STEP_MOVES = 4 };

static Track track_from(Subject subject, Question question)
{
    kado_ball ball = subject.scene->begin(question);
    return (Track){.ball = ball, .marks = {ball.position}, .mark_count = 1};
}

static void restart(kado_state *s, Subject subject)
{
    s->yours = s->ghost = track_from(subject, s->question);
    s->moves_made = 0;
    s->time = 0;
}

void moving_start(kado_state *s, Subject subject)
{
    restart(s, subject);
    kado_ball ball = s->ghost.ball;
    kado_aabb bounds = {kado_sub(ball.position, ball.velocity),
                        kado_sub(ball.position, ball.velocity)};
    for (int i = 0; i <= subject.scene->moves; i++) {
        bounds = bounds_with(bounds, kado_ball_circle(ball));
        ball = subject.scene->move(ball, s->question, subject.right);
    }
    s->camera = camera_on(bounds);
}

static void advance(Track *track, const kado_state *s, const SceneKind *scene, Solver solver)
{
    int moves_a_mark = (scene->moves - 1) / (MOST_MARKS - 1) + 1;
    track->ball = scene->move(track->ball, s->question, solver);
    if (s->moves_made % moves_a_mark == 0)
        track->marks[track->mark_count++] = track->ball.position;
}

void moving_step(kado_state *s, Subject subject)
{
    const SceneKind *scene = subject.scene;
    if (s->time > RUN_SECONDS + 2 * WAIT_SECONDS)
        restart(s, subject);
    while (s->moves_made < scene->moves &&
           s->time >= WAIT_SECONDS + RUN_SECONDS * s->moves_made / scene->moves) {
        s->moves_made++;
        advance(&s->yours, s, scene, subject.student);
        advance(&s->ghost, s, scene, subject.right);
    }
}

static void draw_track(Paper paper, const Track *track, kado_pen pen)
{
    kado_pen dots = {.ink = pen.ink, .fade = pen.fade};
    for (int i = 1; i < track->mark_count; i++) {
        paper_line(paper, track->marks[i - 1], track->marks[i], kado_dashes(pen.ink));
        paper_circle(
            paper, (kado_circle){track->marks[i], (2 + pen.width / 2) / paper.camera.scale}, dots);
    }
    paper_circle(paper, kado_ball_circle(track->ball), kado_tint(pen.ink, 0.1));
    paper_circle(paper, kado_ball_circle(track->ball), pen);
}

/* The velocity that an answer gives, from the place where it leaves the ball. */
static void draw_answer(Paper paper, Type type, kado_ball given, Value answer, kado_pen pen)
{
    if (type == AS_BALL)
        given = answer.ball;
    else
        given.velocity = answer.vector;
    paper_circle(paper, (kado_circle){given.position, 0}, pen);
    pen.width = fmin(pen.width, WIDEST_ARROW);
    paper_arrow(paper, given.position, given.velocity, pen);
}

void moving_draw(const kado_state *s, Subject subject, Paper paper, kado_pen pen)
{
    kado_ball given = subject.scene->begin(s->question);
    subject.scene->draw_surroundings(paper, s->question);
    draw_track(paper, &s->ghost, GHOST_PEN);
    draw_answer(paper, subject.exercise->output, given, s->expected, GHOST_PEN);

    kado_vec2 tail = kado_sub(given.position, given.velocity);
    paper_circle(paper, kado_ball_circle(given), kado_stroke(KADO_BLACK, 1));
    paper_arrow(paper, tail, given.velocity, kado_stroke(KADO_BLACK, 2));

    draw_track(paper, &s->yours, pen);
    draw_answer(paper, subject.exercise->output, given, s->answer, pen);
}

static kado_ball first_input(Question q)
{
    return q.in[0].ball;
}

static kado_ball call_on_ball(kado_ball ball, Question q, Solver solver)
{
    q.in[0].ball = ball;
    return solver(q).ball;
}

static kado_ball glide(kado_ball ball)
{
    return kado_step_euler(ball, (kado_vec2){0, 0}, GLIDE_TIME / GLIDE_MOVES);
}

static void draw_surface(Paper paper, kado_wall wall)
{
    double thickness = WALL_THICKNESS / paper.camera.scale;
    kado_vec2 along = kado_scale(kado_perpendicular(wall.normal), WALL_LENGTH);
    kado_vec2 behind = kado_add_scaled(wall.point, wall.normal, -thickness / 2);
    paper_line(paper, kado_sub(behind, along), kado_add(behind, along),
               kado_stroke(KADO_FAINT, WALL_THICKNESS));
    paper_line(paper, kado_sub(wall.point, along), kado_add(wall.point, along),
               kado_stroke(KADO_BLACK, 3));
}

static void draw_named_arrow(Paper paper, kado_vec2 from, kado_vec2 along, const char *name)
{
    paper_arrow(paper, from, along, kado_stroke(KADO_PURPLE, 3));
    if (kado_length(along) > 0)
        paper_name(paper, kado_add(from, along), name);
}

static void draw_acceleration(Paper paper, Question q)
{
    draw_named_arrow(paper, q.in[0].ball.position, q.in[1].vector, "acceleration");
}

const SceneKind STEP_SCENE = {.legend = LEGEND,
                              .begin = first_input,
                              .move = call_on_ball,
                              .draw_surroundings = draw_acceleration,
                              .moves = STEP_MOVES};

static kado_ball move_by_wall(kado_ball ball, Question q, Solver solver)
{
    return glide(call_on_ball(ball, q, solver));
}

static void draw_wall(Paper paper, Question q)
{
    draw_surface(paper, (kado_wall){{q.in[1].number, 0}, {-1, 0}});
}

const SceneKind WALL_SCENE = {.legend = LEGEND,
                              .begin = first_input,
                              .move = move_by_wall,
                              .draw_surroundings = draw_wall,
                              .moves = GLIDE_MOVES};

/* A reflection has no ball of its own, so one is set against a surface through the origin. */
static kado_ball touch_surface(Question q)
{
    return (kado_ball){kado_scale(q.in[1].vector, REFLECTED_RADIUS), q.in[0].vector,
                       REFLECTED_RADIUS};
}

static kado_ball move_by_surface(kado_ball ball, Question q, Solver solver)
{
    q.in[0].vector = ball.velocity;
    if (kado_dot(ball.position, q.in[1].vector) <= ball.radius + TOUCH)
        ball.velocity = solver(q).vector;
    return glide(ball);
}

static void draw_normal(Paper paper, Question q)
{
    kado_wall wall = {{0, 0}, q.in[1].vector};
    draw_surface(paper, wall);
    /* To one side, where the ball and its arrows do not hide it. */
    draw_named_arrow(paper, kado_perpendicular(wall.normal), wall.normal, "normal");
}

const SceneKind REFLECT_SCENE = {.legend = LEGEND,
                                 .begin = touch_surface,
                                 .move = move_by_surface,
                                 .draw_surroundings = draw_normal,
                                 .moves = GLIDE_MOVES};

static kado_ball move_by_corner(kado_ball ball, Question q, Solver solver)
{
    q.in[0].ball = ball;
    ball.velocity = solver(q).vector;
    return glide(ball);
}

/* The box is only scenery: it lies on the far side of its corner from the ball. */
static void draw_corner(Paper paper, Question q)
{
    kado_vec2 corner = q.in[1].vector, center = q.in[0].ball.position;
    kado_vec2 far = {center.x < corner.x ? WALL_LENGTH : -WALL_LENGTH,
                     center.y < corner.y ? WALL_LENGTH : -WALL_LENGTH};
    kado_aabb box = bounds_with((kado_aabb){corner, corner}, (kado_circle){far, 0});
    paper_box(paper, box, kado_tint(KADO_GRAY, 0.15));
    paper_line(paper, corner, center, kado_dashes(KADO_PURPLE));
    paper_circle(paper, (kado_circle){corner, 0}, kado_fill(KADO_BLACK));
    paper_name(paper, corner, "corner");
}

const SceneKind CORNER_SCENE = {.legend = LEGEND,
                                .begin = first_input,
                                .move = move_by_corner,
                                .draw_surroundings = draw_corner,
                                .moves = GLIDE_MOVES};
