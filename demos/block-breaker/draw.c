#include "breaker.h"

#define SPARK_TIME 0.5 /* s */

static kado_ink ink_of(char cell)
{
    return cell == '1'     ? KADO_BLUE
           : cell == '2'   ? KADO_GREEN
           : cell == '3'   ? KADO_ORANGE
           : cell == ROUND ? KADO_PURPLE
                           : KADO_GRAY;
}

/* A point of the box, from (0, 0) at its top left to (1, 1) at its bottom right. */
static kado_vec2 within(kado_aabb box, double u, double v)
{
    kado_vec2 size = kado_aabb_size(box);
    return (kado_vec2){box.min.x + u * size.x, box.min.y + v * size.y};
}

/* A dot for each hit that it can still take, and a crack for each that it has taken. */
static void draw_brick(kado_aabb box, char now, char fresh, kado_canvas *canvas)
{
    static const kado_vec2 cracks[2][4] = {{{0.2, 0}, {0.12, 0.4}, {0.24, 0.6}, {0.15, 1}},
                                           {{0.76, 0}, {0.86, 0.35}, {0.74, 0.65}, {0.84, 1}}};
    double height = kado_aabb_size(box).y;
    box = kado_aabb_grown(box, -height / 24);
    kado_draw_box(canvas, box,
                  (kado_pen){ink_of(fresh), .fade = 0.16 * (fresh - now), .round = height / 8});
    kado_draw_line(canvas, within(box, 0.1, 0.16), within(box, 0.9, 0.16),
                   (kado_pen){KADO_PAPER, .width = 2, .fade = 0.7});
    if (now == UNBREAKABLE) {
        kado_draw_box(canvas, kado_aabb_grown(box, -height / 4),
                      (kado_pen){KADO_PAPER, .width = 1.5, .fade = 0.4});
        return;
    }
    for (int i = 0, hits = now - '0'; fresh > '1' && i < hits; i++)
        kado_draw_circle(
            canvas,
            (kado_circle){within(box, 0.5 + 0.18 * (i - (hits - 1) / 2.0), 0.55), height / 9},
            kado_fill(KADO_PAPER));
    for (int i = 0; i < fresh - now; i++)
        for (int k = 0; k < 3; k++)
            kado_draw_line(canvas, within(box, cracks[i][k].x, cracks[i][k].y),
                           within(box, cracks[i][k + 1].x, cracks[i][k + 1].y),
                           kado_stroke(KADO_PAPER, 2));
}

static void draw_block(const kado_state *s, int row, int column, kado_canvas *canvas)
{
    kado_obstacle block = breaker_block(s, row, column);
    kado_pen outline = kado_stroke(KADO_BLACK, 1.5);
    if (block.kind == KADO_OBSTACLE_BOX) {
        draw_brick(block.box, s->level.cells[row][column],
                   s->levels[s->level_number].cells[row][column], canvas);
        if (kado_shows_shapes(canvas))
            kado_draw_box(canvas, block.box, outline);
        return;
    }
    kado_draw_circle(canvas, block.circle, kado_fill(ink_of(ROUND)));
    kado_draw_circle(
        canvas, (kado_circle){within(breaker_bounds(block), 0.35, 0.32), block.circle.radius / 4},
        kado_tint(KADO_PAPER, 0.5));
    if (kado_shows_shapes(canvas))
        kado_draw_circle(canvas, block.circle, outline);
}

/* A ring for any hit, the points that it scored, and the bits of a block that broke. */
static void draw_spark(Spark spark, double age, kado_canvas *canvas)
{
    double done = age / SPARK_TIME;
    if (spark.time == 0 || done >= 1)
        return;
    kado_ink ink = spark.broken ? ink_of(spark.broken) : KADO_GRAY;
    draw_ripple(canvas, (kado_circle){spark.at, RADIUS}, ink, done);
    kado_random random = {(uint64_t)(spark.time * 1000)};
    for (int i = 0; spark.broken && i < 10; i++) {
        kado_vec2 way = kado_random_direction(&random);
        kado_ball bit = {spark.at, kado_scale(way, kado_random_range(&random, 50, 150)), 3};
        bit = kado_step_constant_acceleration(bit, (kado_vec2){0, 500}, age);
        kado_draw_circle(canvas, kado_ball_circle(bit), kado_tint(ink, 1 - done));
    }
    if (spark.points > 0)
        draw_points(canvas, spark.at, spark.points, done);
}

static void draw_paddle(const kado_state *s, kado_canvas *canvas)
{
    kado_aabb paddle = breaker_paddle(s);
    double wide_for = s->wide_until - s->time;
    kado_draw_box(canvas, paddle, (kado_pen){KADO_ACCENT, .round = 2});
    kado_draw_box(canvas, kado_aabb_around(kado_aabb_center(paddle), (kado_vec2){14, 3}),
                  kado_tint(KADO_PAPER, 0.7));
    if (wide_for > 0) /* a fuse that burns down */
        kado_draw_box(canvas,
                      kado_aabb_around((kado_vec2){s->paddle_x, paddle.max.y + 4},
                                       (kado_vec2){10 * wide_for, 4}),
                      kado_fill(KADO_YELLOW));
    if (s->lost_at > 0 && s->time - s->lost_at < SPARK_TIME)
        kado_draw_box(canvas, (kado_aabb){{0, PADDLE_TOP - 20}, {SIDE, SIDE}},
                      kado_tint(KADO_ORANGE, 0.6 * (1 - (s->time - s->lost_at) / SPARK_TIME)));
}

static void draw_words(const kado_state *s, kado_canvas *canvas)
{
    static const kado_text banners[] = {
        [TITLE] = {"Block breaker\nMove with the mouse\nClick or Space to start",
                   "ブロックくずし\nマウスで動かします\nクリックかスペースでスタート"},
        [LEVEL_CLEAR] = {"Level clear!\nScore {.0}\nClick or Space for the next",
                         "クリア!\nスコア {.0}\nクリックかスペースで次の面へ"},
        [WIN] = {"You win!\nScore {.0}, best {.0}\nClick or Space to play again",
                 "全面クリア!\nスコア {.0}、ベスト {.0}\nクリックかスペースでもう一度"}};
    kado_draw_label(canvas, (kado_vec2){0, 20}, KADO_BLACK,
                    s->combo > 1 ? (kado_text){"Score {.0}  ×{.0}", "スコア {.0}  ×{.0}"}
                                 : (kado_text){"Score {.0}", "スコア {.0}"},
                    KADO_NUMBERS(s->score.points, s->combo));
    kado_draw_label(canvas, (kado_vec2){SIDE * 0.55, 20}, KADO_GRAY,
                    (kado_text){"Level {.0}/{.0}   Best {.0}", "{.0}/{.0} 面   ベスト {.0}"},
                    KADO_NUMBERS(s->level_number + 1, s->level_count, s->score.best));
    draw_lives(canvas, (kado_vec2){SIDE - 20, 20}, s->lives);
    if (s->phase == SERVE)
        kado_draw_label(canvas, (kado_vec2){SIDE / 2, 425}, KADO_BLACK,
                        (kado_text){"Click or Space to serve", "クリックかスペースで発射"},
                        KADO_NO_NUMBERS);
    else if (s->phase == GAME_OVER)
        draw_game_over(canvas, 260, s->score);
    else if (s->phase != PLAY)
        kado_draw_banner(canvas, s->phase == TITLE ? 350 : 260, banners[s->phase],
                         KADO_NUMBERS(s->score.points, s->score.best));
}

void breaker_draw(const kado_state *s, kado_canvas *canvas)
{
    kado_draw_box(canvas, (kado_aabb){{0, 0}, {SIDE, SIDE}}, kado_tint(KADO_SKY, 0.6));
    for (int row = 0; row < s->level.rows; row++)
        for (int column = 0; column < s->level.columns; column++)
            if (s->level.cells[row][column] != EMPTY)
                draw_block(s, row, column, canvas);
    if (s->star.falling)
        kado_draw_sprite(canvas, "star",
                         kado_circle_bounds((kado_circle){s->star.at, STAR_RADIUS}));
    for (int i = 0; i < SPARKS; i++)
        draw_spark(s->sparks[i], s->time - s->sparks[i].time, canvas);
    draw_words(s, canvas);

    draw_paddle(s, canvas);
    if (kado_shows_shapes(canvas)) {
        kado_draw_box(canvas, breaker_paddle(s), kado_stroke(KADO_BLACK, 1.5));
        if (s->phase == PLAY) {
            kado_draw_trail(canvas);
            kado_draw_bounce(canvas, s->last_bounce);
        }
    }
    kado_draw_sweep(canvas, (kado_circle){s->ball.position, RADIUS - 1},
                    kado_scale(s->ball.velocity, -0.03), kado_tint(KADO_BLACK, 0.15));
    kado_draw_circle(canvas, kado_ball_circle(s->ball), kado_fill(KADO_BLACK));
    kado_draw_velocity(canvas, s->ball);
}
