/* Block breaker: one step of the ball among walls, a paddle and blocks. */
#include "breaker.h"

#include <math.h>

#define LEAST_SLOPE 0.27 /* |vy| as a share of the speed: a little over sin 15° */
#define STUCK_AFTER 4.0  /* s with no hit on the paddle or a breakable block */
enum { MOST_HITS = 32 };

/* This is a rule of the game, not of physics. The place where the ball meets the paddle sets its
 * direction, so that the player can aim. */
static void steer(kado_state *s, kado_bounce bounce, kado_report *report)
{
    double half_width = breaker_paddle_width(s) / 2;
    double off_center = kado_clamp((bounce.center.x - s->paddle_x) / half_width, -1, 1);
    kado_vec2 aim = kado_normalize((kado_vec2){off_center * STEER, -1});
    s->ball.velocity = kado_scale(aim, breaker_return_speed(s));

    breaker_explain_steering(s, bounce, off_center, report);
    breaker_hit_paddle(s, bounce.point);
}

/* The core sweeps the ball against each of the first `count` shapes, goes to the earliest impact,
 * reflects it there, and repeats with the time that is left. Steering replaces the velocity, so
 * reflections after the paddle's are not explained. */
static void move_exactly(kado_state *s, const Nearby *near, int count, double dt,
                         kado_report *report)
{
    kado_hit hits[MOST_HITS];
    kado_move move = kado_move_ball(s->ball, near->shapes, count, 1, dt, hits, MOST_HITS);
    s->ball = move.ball;

    bool steered = false;
    for (int i = 0; i < move.hit_count; i++) {
        if (hits[i].obstacle == PADDLE) {
            steer(s, hits[i].bounce, report);
            steered = true;
            continue;
        }
        if (!steered)
            breaker_explain_reflection(s, hits[i].bounce, report);
        breaker_hit(s, near, hits[i].obstacle, hits[i].bounce.point, report);
    }
}

/* Wrong: as in many tutorials, the ball goes back the way it came, whatever it hit. */
static void reverse_on_overlap(kado_state *s, const Nearby *near, kado_report *report)
{
    kado_circle ball = kado_ball_circle(s->ball);
    kado_contact overlap = {.hit = false};
    for (int i = FIRST_BLOCK; i < near->count; i++) {
        kado_obstacle block = near->shapes[i];
        kado_contact contact = block.kind == KADO_OBSTACLE_BOX
                                   ? kado_collide_circle_aabb(ball, block.box)
                                   : kado_collide_circles(ball, block.circle);
        if (contact.hit) {
            overlap = contact;
            breaker_hit(s, near, i, contact.point, report);
        }
    }
    if (overlap.hit)
        s->ball.velocity = kado_scale(s->ball.velocity, -1);
    breaker_explain_overlap(s, overlap, report);
}

/* A mouse can put the paddle right on top of the ball. That counts as a save. */
static void save_if_covered(kado_state *s, kado_report *report)
{
    kado_contact contact = kado_collide_circle_aabb(kado_ball_circle(s->ball), breaker_paddle(s));
    if (contact.hit && s->ball.velocity.y > 0)
        steer(s, kado_bounce_off(s->ball, contact.point, contact.normal, 1), report);
}

/* Two more rules of the game. A ball that is stuck among unbreakable bricks is turned a little at
 * random, and one that flies almost horizontally is made steeper. */
static void keep_it_lively(kado_state *s, kado_report *report)
{
    kado_vec2 v = s->ball.velocity;
    double speed = kado_length(v);
    if (s->time - s->useful_at > STUCK_AFTER) {
        double turn = kado_random_range(&s->random, -0.15, 0.15);
        v = kado_scale(kado_normalize(kado_add_scaled(v, kado_perpendicular(v), turn)), speed);
        breaker_explain_wobble(s, v, report);
    }
    if (fabs(v.y) < LEAST_SLOPE * speed) {
        v.y = copysign(speed * LEAST_SLOPE, v.y);
        v.x = copysign(speed * sqrt(1 - LEAST_SLOPE * LEAST_SLOPE), v.x);
        breaker_explain_tilt(s, v, report);
    }
    s->ball.velocity = v;
}

void breaker_move_ball(kado_state *s, double dt, kado_report *report)
{
    kado_ball old = s->ball;
    Nearby near;
    breaker_gather(s, dt, &near);
    int earlier_hits = s->hits;

    if (s->method == EXACT) {
        move_exactly(s, &near, near.count, dt, report);
    } else {
        move_exactly(s, &near, FIRST_BLOCK, dt, report); /* the walls and the paddle */
        reverse_on_overlap(s, &near, report);
    }
    save_if_covered(s, report);
    if (s->ball.velocity.x != old.velocity.x || s->ball.velocity.y != old.velocity.y)
        keep_it_lively(s, report);
    if (s->hits == earlier_hits)
        kado_explain_move(report, old, s->ball, dt);
}
