#include "game.h"

#define SPREAD 22.0 /* px that a ripple grows, and that points rise */
#define HEART 24.0  /* px */

void score_add(Score *score, int points)
{
    score->points += points;
    if (score->points > score->best) {
        score->best = score->points;
        score->new_best = true;
    }
}

void score_reset(Score *score)
{
    *score = (Score){.best = score->best};
}

void draw_game_over(kado_canvas *canvas, double y, Score score)
{
    static const kado_text plain = {
        "Game over\nScore {.0}, best {.0}\nClick or Space to play again",
        "ゲームオーバー\nスコア {.0}、ベスト {.0}\nクリックかスペースでもう一度"};
    static const kado_text record = {
        "Game over\nScore {.0}: a new best!\nClick or Space to play again",
        "ゲームオーバー\nスコア {.0}、ベスト更新!\nクリックかスペースでもう一度"};
    /* A window shows the player's own best, which a demo's score does not change. */
    kado_draw_banner(canvas, y, score.new_best && score.points == score.best ? record : plain,
                     KADO_NUMBERS(score.points, score.best));
}

void draw_ripple(kado_canvas *canvas, kado_circle from, kado_ink ink, double done)
{
    if (done < 1)
        kado_draw_circle(canvas, (kado_circle){from.center, from.radius + SPREAD * done},
                         (kado_pen){ink, .width = 4, .fade = done});
}

void draw_points(kado_canvas *canvas, kado_vec2 at, int points, double done)
{
    if (done < 1)
        kado_draw_label(canvas, (kado_vec2){at.x, at.y - SPREAD * done}, KADO_GREEN,
                        (kado_text)KADO_SYMBOLS("+{.0}"), KADO_NUMBERS(points));
}

void draw_lives(kado_canvas *canvas, kado_vec2 at, int lives)
{
    for (int i = 0; i < lives; i++)
        kado_draw_sprite(
            canvas, "heart",
            kado_aabb_around((kado_vec2){at.x - (HEART + 2) * i, at.y}, (kado_vec2){HEART, HEART}));
}
