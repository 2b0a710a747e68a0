/* How far each method is from the answer that arithmetic gives. */
#include "bench.h"
#include "peer.h"

#include <math.h>
#include <stdio.h>

typedef enum { EULER, SEMI_IMPLICIT, CONSTANT_ACCELERATION, EXACT, CHIPMUNK, METHODS } method;

static const char *const NAMES[METHODS] = {"`euler`", "`semi-implicit`", "`constant-acceleration`",
                                           "`exact`", "Chipmunk2D"};

enum { HOUR = 216000, SHOTS = 2001 };
#define WALL_THICKNESS 100 /* px: nothing here gets halfway through that in a step */

static const kado_aabb FIELD = {{0, 0}, {400, 400}};

static kado_ball run_peer(kado_ball ball, kado_room room, int steps)
{
    cpSpace *space = peer_new(room.gravity);
    peer_add_walls(space, room.walls, WALL_THICKNESS);
    if (room.has_paddle)
        peer_add_box(space, room.paddle);
    cpBody *body = peer_add_ball(space, ball);
    for (int i = 0; i < steps; i++)
        cpSpaceStep(space, DT);
    cpVect position = cpBodyGetPosition(body), velocity = cpBodyGetVelocity(body);
    peer_free(space);
    return (kado_ball){{position.x, position.y}, {velocity.x, velocity.y}, ball.radius};
}

/* The lessons' stepped rule: move, then reflect off whatever the ball is in. Only the
 * semi-implicit ball, which would sink, is also put back on a wall. */
static kado_ball step_and_test(method m, kado_ball ball, kado_room room)
{
    ball = (m == EULER           ? kado_step_euler
            : m == SEMI_IMPLICIT ? kado_step_semi_implicit
                                 : kado_step_constant_acceleration)(ball, room.gravity, DT);
    for (kado_region side = KADO_LEFT; side <= KADO_BOTTOM; side++) {
        kado_contact wall =
            kado_collide_circle_wall(kado_ball_circle(ball), kado_aabb_wall(room.walls, side));
        if (wall.depth > 0)
            ball.velocity = kado_reflect(ball.velocity, wall.normal, 1);
        if (m == SEMI_IMPLICIT)
            ball.position = kado_add_scaled(ball.position, wall.normal, wall.depth);
    }
    kado_contact box = kado_collide_circle_aabb(kado_ball_circle(ball), room.paddle);
    if (room.has_paddle && box.hit)
        ball.velocity = kado_reflect(ball.velocity, box.normal, 1);
    return ball;
}

static kado_ball run(method m, kado_ball ball, kado_room room, int steps)
{
    if (m == CHIPMUNK)
        return run_peer(ball, room, steps);
    for (int i = 0; i < steps; i++)
        ball = m == EXACT ? kado_fly(ball, room, DT).ball : step_and_test(m, ball, room);
    return ball;
}

static double energy(kado_ball ball, kado_room room)
{
    double height = room.walls.max.y - ball.radius - ball.position.y;
    return kado_length_squared(ball.velocity) / 2 + room.gravity.y * height;
}

/* In percent, on the gravity lesson's scene. */
static double energy_change(method m)
{
    kado_room room = {FIELD, {0, 1800}, .restitution = 1};
    kado_ball start = {{100, 100}, {180, 120}, 10};
    return 100 * (energy(run(m, start, room, HOUR), room) / energy(start, room) - 1);
}

/* The median, in degrees. A ball that falls a distance b wide of a corner should leave at
 * 2·asin(b / r) from straight up. */
static double corner_error(method m, double pixels_a_step)
{
    kado_room room = {FIELD, .restitution = 1, .has_paddle = true,
                      .paddle = {{150, 250}, {300, 350}}};
    const double radius = 10;
    kado_random random = {1};
    double errors[SHOTS];
    for (int i = 0; i < SHOTS; i++) {
        double wide = kado_random_range(&random, 0, radius);
        double y = 250 - radius - kado_random_range(&random, 0, pixels_a_step);
        kado_ball ball = {{150 - wide, y}, {0, pixels_a_step / DT}, radius};
        kado_vec2 v = run(m, ball, room, 3 + (int)(radius / pixels_a_step)).velocity;
        double error = remainder(atan2(-v.x, -v.y) - 2 * asin(wide / radius), 2 * KADO_PI);
        errors[i] = fabs(error) * 180 / KADO_PI;
    }
    return median(errors, SHOTS);
}

/* The percentage of balls that end up beyond a wall 10 px thick. */
static double share_through(method m, double pixels_a_step)
{
    kado_room room = {kado_aabb_grown(FIELD, 10000), .restitution = 1, .has_paddle = true,
                      .paddle = {{200, 0}, {210, 400}}};
    kado_random random = {2};
    int through = 0;
    for (int i = 0; i < SHOTS; i++) {
        double x = 195 - kado_random_range(&random, 0, pixels_a_step);
        kado_ball ball = {{x, 200}, {pixels_a_step / DT, 0}, 5};
        through += run(m, ball, room, 8).position.x > 210;
    }
    return 100.0 * through / SHOTS;
}

/* Without gravity the three stepped methods are one, so the last stands for all. */
static void print_by_speed(const char *title, double (*measure)(method, double), const char *unit,
                           const double speeds[3])
{
    printf("\n| %s | %g px a step | %g | %g |\n|---|--:|--:|--:|\n", title, speeds[0], speeds[1],
           speeds[2]);
    for (method m = CONSTANT_ACCELERATION; m < METHODS; m++) {
        printf("| %s |", m == CONSTANT_ACCELERATION ? "stepped" : NAMES[m]);
        for (int i = 0; i < 3; i++)
            printf(" %.3g%s |", measure(m, speeds[i]), unit);
        printf("\n");
    }
}

void print_accuracy(void)
{
    printf("\n| energy | change after an hour |\n|---|--:|\n");
    for (method m = EULER; m < METHODS; m++)
        printf("| %s | %+.4g %% |\n", NAMES[m], energy_change(m));
    print_by_speed("error at a corner", corner_error, "°", (const double[]){2, 5, 10});
    print_by_speed("through a wall", share_through, " %", (const double[]){10, 20, 1000});
}
