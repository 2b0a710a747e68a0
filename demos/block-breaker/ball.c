/* One step of the ball: what it hits, and what that does. */
#include "breaker.h"

#include <math.h>

#define LEAST_SLOPE 0.27 /* |vy| as a share of the speed: a little over sin 15° */
#define IN_A_RUT 4.0     /* s without a useful hit, after which bounces wobble */
enum { MOST_HITS = 32, POINTS = 10, BEST_COMBO = 5 };

/* The walls and the paddle, and then the blocks within the ball's reach. */
enum { PADDLE = 3, FIRST_BLOCK, MOST_OBSTACLES = FIRST_BLOCK + MAX_ROWS * MAX_COLUMNS };
typedef struct {
    kado_obstacle shapes[MOST_OBSTACLES];
    int cells[MOST_OBSTACLES]; /* row · MAX_COLUMNS + column */
    int count;
} Nearby;

static const kado_formula GLIDE = {
    {"new y = y + vy·Δt\n= {} {+}\n= {}", "次の y = y + vy·Δt\n= {} {+}\n= {}"},
    "breaker_move_ball"};
static const kado_formula STEERED = {{"The paddle steers\noff centre: {}\nv' = ({}, {})",
                                      "パドルで向きを決める\n中心からのずれ: {}\nv' = ({}, {})"},
                                     "steer"};
static const kado_formula REVERSED = {
    {"It overlaps a block: v' = −v\nv' = ({}, {})", "ブロックに重なった: v' = −v\nv' = ({}, {})"},
    "reverse_on_overlap"};

kado_aabb breaker_paddle(const kado_state *s)
{
    return kado_aabb_at((kado_vec2){s->paddle_x - PADDLE_WIDTH / 2, PADDLE_TOP},
                        (kado_vec2){PADDLE_WIDTH, PADDLE_HEIGHT});
}

static void gather(const kado_state *s, double dt, Nearby *near)
{
    for (kado_region side = KADO_LEFT; side <= KADO_TOP; side++)
        near->shapes[side - KADO_LEFT] = (kado_obstacle){
            KADO_OBSTACLE_WALL, .wall = kado_aabb_wall((kado_aabb){{0, 0}, {SIDE, SIDE}}, side)};
    near->shapes[PADDLE] = (kado_obstacle){KADO_OBSTACLE_BOX, .box = breaker_paddle(s)};
    near->count = FIRST_BLOCK;

    double farthest = RADIUS + kado_length(s->ball.velocity) * dt + 1;
    kado_aabb reach = kado_circle_bounds((kado_circle){s->ball.position, farthest});
    for (int row = 0; row < s->level.rows; row++)
        for (int column = 0; column < s->level.columns; column++)
            if (s->level.cells[row][column] != EMPTY &&
                kado_aabbs_overlap(reach, breaker_bounds(breaker_block(s, row, column)))) {
                near->shapes[near->count] = breaker_block(s, row, column);
                near->cells[near->count++] = row * MAX_COLUMNS + column;
            }
}

static void damage(kado_state *s, const Nearby *near, int index, kado_report *report)
{
    int row = near->cells[index] / MAX_COLUMNS, column = near->cells[index] % MAX_COLUMNS;
    char *cell = &s->level.cells[row][column];
    if (*cell == UNBREAKABLE || *cell == EMPTY)
        return;
    s->useful_at = s->time;
    s->combo += s->combo < BEST_COMBO;
    s->score += POINTS * s->combo;
    s->best = s->score > s->best ? s->score : s->best;
    if (*cell == '2' || *cell == '3') {
        (*cell)--;
        return;
    }
    s->sparks[--s->blocks % SPARKS] =
        (Spark){kado_aabb_center(breaker_bounds(near->shapes[index])), s->time,
                s->levels[s->level_number].cells[row][column]};
    *cell = EMPTY;
    kado_report_event(report, KADO_EVENT_BREAK);
}

/* No law of physics: where the ball meets the paddle sets its way, so that the player can aim. */
static void steer(kado_state *s, double x, kado_report *report)
{
    double off_center = kado_clamp((x - s->paddle_x) / (PADDLE_WIDTH / 2), -1, 1);
    kado_vec2 way = kado_normalize((kado_vec2){off_center * STEER, -1});
    s->ball.velocity = kado_scale(way, kado_length(s->ball.velocity));
    s->combo = 0;
    s->returns++;
    s->useful_at = s->time;
    kado_report_event(report, KADO_EVENT_BOUNCE);
    kado_explain(report, &STEERED,
                 KADO_NUMBERS(off_center, s->ball.velocity.x, s->ball.velocity.y));
}

/* The tutorial's way: the ball goes back the way it came, whatever it hit. */
static void reverse_on_overlap(kado_state *s, const Nearby *near, kado_report *report)
{
    kado_circle ball = kado_ball_circle(s->ball);
    bool any = false;
    for (int i = FIRST_BLOCK; i < near->count; i++) {
        kado_obstacle block = near->shapes[i];
        if (block.kind == KADO_OBSTACLE_BOX ? kado_collide_circle_aabb(ball, block.box).hit
                                            : kado_collide_circles(ball, block.circle).hit) {
            damage(s, near, i, report);
            any = true;
        }
    }
    if (any) {
        s->ball.velocity = kado_scale(s->ball.velocity, -1);
        kado_report_event(report, KADO_EVENT_BOUNCE);
        kado_explain(report, &REVERSED, KADO_NUMBERS(s->ball.velocity.x, s->ball.velocity.y));
    }
}

/* A path that is nearly level, or that repeats among unbreakable bricks, would be no fun. */
static void keep_it_lively(kado_state *s)
{
    kado_vec2 *v = &s->ball.velocity;
    double speed = kado_length(*v);
    if (s->time - s->useful_at > IN_A_RUT) {
        kado_vec2 turned =
            kado_add_scaled(*v, kado_perpendicular(*v), kado_random_range(&s->random, -0.15, 0.15));
        *v = kado_scale(kado_normalize(turned), speed);
    }
    if (fabs(v->y) < LEAST_SLOPE * speed)
        *v = (kado_vec2){copysign(speed * sqrt(1 - LEAST_SLOPE * LEAST_SLOPE), v->x),
                         copysign(speed * LEAST_SLOPE, v->y)};
}

static void take_hit(kado_state *s, const Nearby *near, kado_hit hit, kado_report *report)
{
    kado_obstacle shape = near->shapes[hit.obstacle];
    s->last_bounce = hit.bounce;
    if (hit.obstacle == PADDLE)
        steer(s, hit.bounce.center.x, report);
    else if (shape.kind == KADO_OBSTACLE_BOX)
        kado_report_box_reflection(report, hit.bounce,
                                   kado_region_of(hit.bounce.center, shape.box));
    else
        kado_report_reflection(report, hit.bounce);
    if (hit.obstacle >= FIRST_BLOCK)
        damage(s, near, hit.obstacle, report);
}

void breaker_move_ball(kado_state *s, double dt, kado_report *report)
{
    Nearby near;
    kado_hit hits[MOST_HITS];
    gather(s, dt, &near);
    kado_ball old = s->ball;
    int swept = s->method == EXACT ? near.count : FIRST_BLOCK;
    kado_move move = kado_move_ball(old, near.shapes, swept, 1, dt, hits, MOST_HITS);
    s->ball = move.ball;
    if (move.hit_count == 0)
        kado_explain(report, &GLIDE,
                     KADO_NUMBERS(old.position.y, old.velocity.y * dt, s->ball.position.y));
    for (int i = 0; i < move.hit_count; i++)
        take_hit(s, &near, hits[i], report);
    if (s->method == REVERSE)
        reverse_on_overlap(s, &near, report);
    /* A mouse can put the paddle right on top of the ball. That counts as a save. */
    if (s->ball.velocity.y > 0 &&
        kado_collide_circle_aabb(kado_ball_circle(s->ball), breaker_paddle(s)).hit)
        steer(s, s->ball.position.x, report);
    if (s->ball.velocity.x != old.velocity.x || s->ball.velocity.y != old.velocity.y)
        keep_it_lively(s);
}
