/* What flies and falls besides the ball: sparks, the heart and the coins. */
#include "breaker.h"

enum { SPARKS_A_BOUNCE = 6, SPARK_SPEED = 130, HEART_RADIUS = 13, LOW_THROW = 300 };
enum { COIN_RADIUS = 10, COIN_SPEED = 130, COIN_SCORE = 5 };
#define SPARK_TIME 0.7
#define HEART_WAIT 2.0
#define WIDE_TIME 8.0
#define COIN_WAIT 2.0

static const kado_vec2 FALL = {0, GRAVITY};

void sparks_add(kado_state *s, kado_vec2 at)
{
    for (int i = 0; i < SPARKS_A_BOUNCE && is_awake(EULER); i++) {
        kado_vec2 velocity = kado_scale(kado_random_direction(&s->random), SPARK_SPEED);
        s->sparks[s->next_spark] = (Spark){{at, velocity, 3}, SPARK_TIME};
        s->next_spark = (s->next_spark + 1) % SPARKS;
    }
}

static void sparks_step(kado_state *s, double dt)
{
    for (Spark *spark = s->sparks; spark < s->sparks + SPARKS; spark++)
        if (spark->life > 0) {
            spark->life -= dt;
            spark->ball = ASK(EULER, {.ball = spark->ball}, {.vector = FALL}, {.number = dt}).ball;
        }
}

static void throw_heart(kado_state *s)
{
    s->heart_speed = is_awake(JUMP_SPEED)
                         ? ASK(JUMP_SPEED, {.number = HEART_HEIGHT}, {.number = GRAVITY}).number
                         : LOW_THROW;
    kado_vec2 velocity = {kado_random_range(&s->random, 110, 230), -s->heart_speed};
    s->heart = (kado_ball){{-HEART_RADIUS, HEART_START_Y}, velocity, HEART_RADIUS};
    s->heart_in = HEART_WAIT;
}

static void heart_step(kado_state *s, double dt, kado_report *report)
{
    if (s->heart.radius == 0) {
        s->heart_in -= dt;
        if (s->heart_in <= 0)
            throw_heart(s);
        return;
    }
    s->heart = ASK(PARABOLA, {.ball = s->heart}, {.vector = FALL}, {.number = dt}).ball;
    s->heart.radius = HEART_RADIUS;
    bool is_caught = is_awake(BOXES) && s->heart.velocity.y > 0 &&
                     ASK(BOXES, {.box = heart_box(s)}, {.box = s->paddle}).number != 0;
    if (is_caught) {
        kado_report_event(report, KADO_EVENT_PICKUP);
        s->wide_for = WIDE_TIME;
    }
    if (is_caught ||
        !kado_point_in_aabb(s->heart.position, kado_aabb_grown(ROOM, 3 * HEART_RADIUS)))
        s->heart.radius = 0;
}

/* Without the exercise spawn, there is one coin at a time. */
void coin_drop(kado_state *s, kado_vec2 at)
{
    kado_circle coin = {at, COIN_RADIUS};
    if (is_awake(SPAWN))
        s->coins = ASK(SPAWN, {.circles = s->coins}, {.circle = coin}).circles;
    else if (s->coins.count == 0)
        s->coins = (kado_circle_list){1, {coin}};
}

/* Without the exercise remove, they all go together. */
static void take_coin(kado_state *s, int index)
{
    s->coins = is_awake(REMOVE) ? ASK(REMOVE, {.circles = s->coins}, {.number = index}).circles
                                : (kado_circle_list){0};
}

static void coins_step(kado_state *s, double dt, kado_report *report)
{
    s->coin_in -= dt;
    if (s->coin_in <= 0 && is_awake(FIRST_TOUCH)) {
        s->coin_in = COIN_WAIT;
        coin_drop(s, (kado_vec2){kado_random_range(&s->random, 60, WIDTH - 60), 0});
    }
    int fallen = -1;
    for (int i = 0; i < s->coins.count; i++) {
        s->coins.items[i].center.y += COIN_SPEED * dt;
        fallen = s->coins.items[i].center.y > HEIGHT + COIN_RADIUS ? i : fallen;
    }
    double touched =
        is_awake(FIRST_TOUCH)
            ? ASK(FIRST_TOUCH, {.circle = face_circle(s)}, {.circles = s->coins}).number
            : -1;
    if (touched >= 0 && touched < s->coins.count) {
        kado_report_event(report, KADO_EVENT_PICKUP);
        s->score += COIN_SCORE;
        take_coin(s, (int)touched);
    } else if (fallen >= 0) {
        take_coin(s, fallen);
    }
}

void prizes_step(kado_state *s, double dt, kado_report *report)
{
    sparks_step(s, dt);
    if (is_awake(PARABOLA))
        heart_step(s, dt, report);
    coins_step(s, dt, report);
}
