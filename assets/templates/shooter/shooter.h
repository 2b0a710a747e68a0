/* A scrolling shooter. This header has what its files share. Units are pixels and seconds.
 * 横スクロールのシューティングです。このヘッダーには、各ファイルが共有するものを書きます。
 * 単位はピクセルと秒です。
 *
 *   shooter.c  the scenes, and the ship / 場面の切り替えと自機
 *   things.c   all that comes and goes  / 現れては消えるもの
 *   stage.c    reads assets/stage1.txt… / ステージのファイルの読み込み
 *   draw.c     the picture              / 描画 */
#ifndef SHOOTER_H
#define SHOOTER_H

#include <kado/lesson.h>

enum { TILE = 32, ROWS = 12, WIDTH = 20 * TILE, HEIGHT = ROWS * TILE };
enum { MAX_STAGES = 8, MAX_COLUMNS = 200, MAX_THINGS = 200, BOSS_HEALTH = 90 };

typedef enum { TITLE, PLAYING, CLEARED, GAME_OVER, ENDING } Scene;
typedef enum { NOTHING, DRONE, DIVER, TURRET, BOSS, BULLET, SHOT, POWER, BLAST } Kind;

typedef struct {
    Kind kind; /* NOTHING is an empty place / NOTHING は空き */
    kado_vec2 position, velocity;
    double age, reload, flash; /* s */
    int health;
} Thing;

typedef struct {
    char cells[ROWS][MAX_COLUMNS];
    int columns;
} Stage;

struct kado_state {
    Stage stages[MAX_STAGES];
    int stage_count, stage;

    Scene scene;
    double time;     /* since the scene began / 場面が始まってからの秒数 */
    double scroll;   /* the x of the field's left edge / 画面の左端の x */
    int next_column; /* to come into view / 次に画面に入る列 */
    double shake;    /* s */

    kado_vec2 ship;
    double reload, shield; /* s until it can fire, and be hurt / 撃てるまで、無敵が切れるまで */
    int power, lives, score;
    Thing things[MAX_THINGS];
    kado_random random;
};

/* stage.c */
kado_mistake load_stage(kado_state *s, const char *text);
bool is_rock(const kado_state *s, kado_vec2 point);
void scroll_stage(kado_state *s, double dt);

/* things.c */
void add_thing(kado_state *s, Kind kind, kado_vec2 position, kado_vec2 velocity);
void step_things(kado_state *s, double dt, kado_report *report);
bool is_enemy(Kind kind);

/* shooter.c */
void hurt_ship(kado_state *s, kado_report *report);

/* draw.c */
void draw_game(const kado_state *s, kado_canvas *canvas);

#endif
