/* The scenes in which the function moves a ball. */
#include "scene.h"

#define GLIDE_TIME 2.0      /* how far a bouncing ball goes, as a multiple of its velocity */
#define STAND_IN_RADIUS 0.5 /* of the ball in an exercise that has only a velocity */
#define WALL_LENGTH 100.0
#define TOUCH 1e-9

// clang-format off
#define LEGEND {"The thin ball and arrow are what the function was given.", \
                "細い線のボールと矢印 (速度) が、関数への入力です。"}
// clang-format on

enum { GLIDE_MOVES = 120, STEP_MOVES = 4, SPRING_MOVES = 10 };

static kado_ball first_input(kado_question q)
{
    return q.in[0].ball;
}

static kado_ball call_on_ball(kado_ball ball, kado_question q, Solver solver)
{
    q.in[0].ball = ball;
    return solver(q).ball;
}

static kado_ball glide(kado_ball ball)
{
    return kado_step_euler(ball, (kado_vec2){0, 0}, GLIDE_TIME / GLIDE_MOVES);
}

static void draw_acceleration(Paper paper, kado_question q)
{
    paper_named_arrow(paper, q.in[0].ball.position, q.in[1].vector, "acceleration");
}

const SceneKind COAST_SCENE = {
    .legend = LEGEND, .begin = first_input, .move = call_on_ball, .moves = STEP_MOVES};

const SceneKind STEP_SCENE = {.legend = LEGEND,
                              .begin = first_input,
                              .move = call_on_ball,
                              .draw_surroundings = draw_acceleration,
                              .moves = STEP_MOVES};

/* Once turned, it goes where it was sent: a second wrong turn would hide the first. */
static kado_ball move_by_wall(kado_ball ball, kado_question q, Solver solver)
{
    bool is_turned = ball.velocity.x != q.in[0].ball.velocity.x;
    return glide(is_turned ? ball : call_on_ball(ball, q, solver));
}

static void draw_wall(Paper paper, kado_question q)
{
    paper_surface(paper, (kado_wall){{q.in[1].number, 0}, {-1, 0}});
}

const SceneKind WALL_SCENE = {.legend = LEGEND,
                              .begin = first_input,
                              .move = move_by_wall,
                              .draw_surroundings = draw_wall,
                              .moves = GLIDE_MOVES};

/* A reflection has no ball of its own, so one is set against a surface through the origin. */
static kado_ball touch_surface(kado_question q)
{
    return (kado_ball){kado_scale(q.in[1].vector, STAND_IN_RADIUS), q.in[0].vector,
                       STAND_IN_RADIUS};
}

static kado_ball move_by_surface(kado_ball ball, kado_question q, Solver solver)
{
    q.in[0].vector = ball.velocity;
    if (kado_dot(ball.position, q.in[1].vector) <= ball.radius + TOUCH)
        ball.velocity = solver(q).vector;
    return glide(ball);
}

static void draw_normal(Paper paper, kado_question q)
{
    kado_wall wall = {{0, 0}, q.in[1].vector};
    paper_surface(paper, wall);
    /* To one side, where the ball and its arrows do not hide it. */
    paper_named_arrow(paper, kado_perpendicular(wall.normal), wall.normal, "normal");
}

const SceneKind REFLECT_SCENE = {.legend = LEGEND,
                                 .begin = touch_surface,
                                 .move = move_by_surface,
                                 .draw_surroundings = draw_normal,
                                 .moves = GLIDE_MOVES};

static kado_ball move_by_corner(kado_ball ball, kado_question q, Solver solver)
{
    q.in[0].ball = ball;
    ball.velocity = solver(q).vector;
    return glide(ball);
}

/* The box is only scenery: it lies on the far side of its corner from the ball. */
static void draw_corner(Paper paper, kado_question q)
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

static void draw_spring(Paper paper, kado_question q)
{
    paper_line(paper, (kado_vec2){0, 0}, q.in[0].ball.position, kado_dashes(KADO_PURPLE));
    paper_circle(paper, (kado_circle){{0, 0}, 0}, kado_fill(KADO_PURPLE));
}

const SceneKind SPRING_SCENE = {.legend = LEGEND,
                                .begin = first_input,
                                .move = call_on_ball,
                                .draw_surroundings = draw_spring,
                                .moves = SPRING_MOVES};

static kado_ball leave_origin(kado_question q)
{
    return (kado_ball){{0, 0}, q.in[0].vector, STAND_IN_RADIUS};
}

static kado_ball slide(kado_ball ball, kado_question q, Solver solver)
{
    q.in[0].vector = ball.velocity;
    ball.velocity = solver(q).vector;
    return kado_step_euler(ball, (kado_vec2){0, 0}, q.in[3].number);
}

const SceneKind SLIDE_SCENE = {
    .legend = LEGEND, .begin = leave_origin, .move = slide, .moves = STEP_MOVES};

/* They touch only where the first ball starts. */
static kado_ball collide_once(kado_ball ball, kado_question q, Solver solver)
{
    if (kado_distance(ball.position, q.in[0].ball.position) == 0)
        ball.velocity = solver(q).vector;
    return glide(ball);
}

static void draw_other_ball(Paper paper, kado_question q)
{
    kado_ball b = q.in[2].ball;
    paper_circle(paper, kado_ball_circle(b), kado_tint(KADO_PURPLE, 0.1));
    paper_circle(paper, kado_ball_circle(b), kado_stroke(KADO_PURPLE, 2));
    paper_arrow(paper, kado_sub(b.position, b.velocity), b.velocity, kado_stroke(KADO_PURPLE, 2));
    paper_line(paper, b.position, q.in[0].ball.position, kado_dashes(KADO_PURPLE));
    paper_name(paper, b.position, "b");
}

static kado_circle reach_of_other_ball(kado_question q, kado_value right)
{
    (void)right;
    return kado_ball_circle(q.in[2].ball);
}

const SceneKind COLLISION_SCENE = {.legend = LEGEND,
                                   .reach = reach_of_other_ball,
                                   .begin = first_input,
                                   .move = collide_once,
                                   .draw_surroundings = draw_other_ball,
                                   .moves = GLIDE_MOVES};
