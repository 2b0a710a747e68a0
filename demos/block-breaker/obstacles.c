/* What the ball can hit, and what a hit does to it. */
#include "breaker.h"

#define WIDE_PADDLE 1.5  /* times, after catching a star */
#define NARROWING 6.0    /* px a level, in a rising challenge */
#define STAR_SPEED 150.0 /* px/s */
#define STAR_TIME 10.0   /* s for which the paddle stays wide */
enum { POINTS = 10, BEST_COMBO = 5, BLOCKS_TO_A_STAR = 7 };

double breaker_paddle_width(const kado_state *s)
{
    double width = PADDLE_WIDTH - (s->challenge == RISING ? NARROWING * s->level_number : 0);
    return s->time < s->wide_until ? WIDE_PADDLE * width : width;
}

kado_aabb breaker_paddle(const kado_state *s)
{
    double width = breaker_paddle_width(s);
    return kado_aabb_at((kado_vec2){s->paddle_x - width / 2, PADDLE_TOP},
                        (kado_vec2){width, PADDLE_HEIGHT});
}

void breaker_gather(const kado_state *s, double dt, Nearby *near)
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

static Spark *add_spark(kado_state *s, kado_vec2 at)
{
    Spark *spark = &s->sparks[s->hits++ % SPARKS];
    *spark = (Spark){.at = at, .time = s->time};
    return spark;
}

static void add_points(kado_state *s, Spark *spark, int points)
{
    spark->points = points;
    score_add(&s->score, points);
}

void breaker_hit_paddle(kado_state *s, kado_vec2 point)
{
    add_spark(s, point);
    s->combo = 0;
    s->returns++;
    s->useful_at = s->time;
}

void breaker_hit(kado_state *s, const Nearby *near, int index, kado_vec2 point, kado_report *report)
{
    Spark *spark = add_spark(s, point);
    if (index < FIRST_BLOCK)
        return;
    int row = near->cells[index] / MAX_COLUMNS, column = near->cells[index] % MAX_COLUMNS;
    char *cell = &s->level.cells[row][column];
    if (*cell == UNBREAKABLE || *cell == EMPTY)
        return;
    s->useful_at = s->time;
    s->combo += s->combo < BEST_COMBO;
    add_points(s, spark, POINTS * s->combo);
    if (*cell == '2' || *cell == '3') {
        (*cell)--;
        return;
    }
    *cell = EMPTY;
    s->blocks--;
    spark->at = kado_aabb_center(breaker_bounds(near->shapes[index]));
    spark->broken = s->levels[s->level_number].cells[row][column];
    if (s->challenge == RISING && s->blocks % BLOCKS_TO_A_STAR == 0 && !s->star.falling)
        s->star = (Star){true, spark->at};
    kado_report_event(report, KADO_EVENT_BREAK);
}

void breaker_drop_star(kado_state *s, double dt, kado_report *report)
{
    if (!s->star.falling)
        return;
    kado_circle star = {s->star.at, STAR_RADIUS};
    kado_vec2 fall = {0, STAR_SPEED * dt};
    bool caught = kado_collide_circle_aabb(star, breaker_paddle(s)).hit ||
                  kado_sweep_circle_aabb(star, fall, breaker_paddle(s)).hit;
    s->star.at = kado_add(s->star.at, fall);
    s->star.falling = !caught && s->star.at.y < SIDE + STAR_RADIUS;
    if (caught) {
        s->wide_until = s->time + STAR_TIME;
        add_points(s, add_spark(s, star.center), STAR_POINTS);
        kado_report_event(report, KADO_EVENT_PICKUP);
    }
}
