/* A box among tiles. ja: タイルの世界を動く長方形。 */
#include <kado/lesson.h>
#include <math.h>

#define TILE 32.0
#define SIDE 20.0 /* of the hero ja: 主人公の 1 辺 */

#define FORGIVEN 0.1 /* s */
#define LONG_AGO 9.0 /* s */

// clang-format off
static const char MAP[6][13] = {"#..........#",
                                "#..........#",
                                "#.....###..#",
                                "#..........#",
                                "#...#......#",
                                "#.....###..#"};
// clang-format on

struct kado_state {
    kado_vec2 at, v; /* at: the top left corner ja: at は左上の角 */

    double since_ground, since_press; /* s */
};

static bool solid(double x, double y)
{
    int column = (int)floor(x / TILE), row = (int)floor(y / TILE);
    return column < 0 || column > 11 || row < 0 || row > 5 || MAP[row][column] == '#';
}

static bool blocked(double x, double y)
{
    double far = SIDE - 0.001; /* touching is allowed ja: 触れるだけなら重なりとしない */
    return solid(x, y) || solid(x + far, y) || solid(x, y + far) || solid(x + far, y + far);
}

static void start(kado_state *s, kado_random random)
{
    s->at = (kado_vec2){50, 40};
    s->since_ground = s->since_press = LONG_AGO;
}

static void step(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    s->since_ground = blocked(s->at.x, s->at.y + 1) ? 0 : s->since_ground + dt;
    s->since_press = input->pressed ? 0 : s->since_press + dt;
    if (s->since_ground <= FORGIVEN && s->since_press <= FORGIVEN) {
        s->v.y = -520;
        s->since_ground = s->since_press = LONG_AGO;
    }
    s->v = (kado_vec2){150 * input->arrows.x, s->v.y + 1800 * dt};
    kado_vec2 to = kado_add_scaled(s->at, s->v, dt);
    if (blocked(to.x, s->at.y))
        to.x = s->v.x > 0 ? floor((to.x + SIDE) / TILE) * TILE - SIDE : ceil(to.x / TILE) * TILE;
    if (blocked(to.x, to.y)) {
        to.y = s->v.y > 0 ? floor((to.y + SIDE) / TILE) * TILE - SIDE : ceil(to.y / TILE) * TILE;
        s->v.y = 0;
    }
    s->at = to;
}

static void draw(const kado_state *s, kado_canvas *canvas)
{
    for (int y = 0; y < 192; y += 32)
        for (int x = 0; x < 384; x += 32)
            if (solid(x, y))
                kado_draw_sprite(canvas, "soil", (kado_aabb){{x, y}, {x + TILE, y + TILE}});
    kado_draw_box(canvas, kado_aabb_at(s->at, (kado_vec2){SIDE, SIDE}), kado_fill(KADO_BLUE));
}

// clang-format off
const kado_lesson kado_this_lesson = {
    .name = "pong", .title = {"Tiles", "タイル"}, .field = {384, 192},
    .uses_arrows = true, .uses_button = true,
    .probes = {{"x", {"x", "x"}, "px", KADO_AT(at.x)}, {"y", {"y", "y"}, "px", KADO_AT(at.y)}},
    .size = sizeof(kado_state), .start = start, .step = step, .draw = draw,
};
// clang-format on
