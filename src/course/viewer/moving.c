/* Scenes in which the student's function is called again and again to move a ball. The first call
 * is the case itself, and it stays on view. */
#include "scene.h"

#include <math.h>

#define WAIT_SECONDS 1.0 /* before the ball sets off, and again once it has stopped */
#define RUN_SECONDS 2.0
#define WIDEST_ARROW 6.0

static Track track_from(Subject subject, kado_question question)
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
    if (subject.scene->reach)
        bounds = bounds_with(bounds, subject.scene->reach(s->question, s->expected));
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

double moving_finish(kado_state *s, Subject subject)
{
    s->time = RUN_SECONDS + 2 * WAIT_SECONDS;
    moving_step(s, subject);
    kado_vec2 end = s->yours.ball.position;
    bool is_seen = kado_distance(kado_nearest_point(end, camera_view(s->camera)), end) == 0;
    return is_seen ? s->camera.scale * kado_distance(end, s->ghost.ball.position) : 1;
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
static void draw_answer(Paper paper, kado_value_type type, kado_ball given, kado_value answer,
                        kado_pen pen)
{
    if (type == KADO_IS_BALL)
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
    if (subject.scene->draw_surroundings)
        subject.scene->draw_surroundings(paper, s->question);
    draw_track(paper, &s->ghost, GHOST_PEN);
    draw_answer(paper, subject.exercise->output, given, s->expected, GHOST_PEN);

    kado_vec2 tail = kado_sub(given.position, given.velocity);
    paper_circle(paper, kado_ball_circle(given), kado_stroke(KADO_BLACK, 1));
    paper_arrow(paper, tail, given.velocity, kado_stroke(KADO_BLACK, 2));

    draw_track(paper, &s->yours, pen);
    draw_answer(paper, subject.exercise->output, given, s->answer, pen);
}
