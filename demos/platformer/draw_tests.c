/* What the tests see. Rays and mistakes are always drawn, and the rest when shapes are shown. */
#include "platformer.h"

static void outline(const kado_state *s, Tile tile, kado_ink ink, kado_canvas *canvas)
{
    kado_draw_box(canvas, box_in_view(s, tile_box(tile)), kado_tint(ink, 0.15));
    kado_draw_box(canvas, box_in_view(s, tile_box(tile)), kado_stroke(ink, 2));
}

/* A sweep looks at every tile on its way, and the others only at those where the move ends. */
static void draw_tested_tiles(const kado_state *s, kado_canvas *canvas)
{
    const Hero *h = &s->actors.hero;
    Trace last = h->last;
    kado_vec2 end = kado_add(last.from, last.move);
    Area areas[] = {area_under(hero_box(end)), {{0, 0}, {-1, -1}}};
    if (s->feel.method == SWEPT)
        areas[0] = area_under(path_box(last.from, last.move));
    if (s->feel.method == AXIS_BY_AXIS) {
        areas[0] = area_under(hero_box((kado_vec2){end.x, last.from.y}));
        areas[1] = area_under(hero_box((kado_vec2){h->at.x, end.y}));
    }
    for (int i = 0; i < 2; i++)
        for (int row = areas[i].first.row; row <= areas[i].last.row; row++)
            for (int column = areas[i].first.column; column <= areas[i].last.column; column++)
                outline(s, (Tile){column, row}, KADO_PURPLE, canvas);
    kado_draw_box(canvas, box_in_view(s, hero_box(h->at)), kado_stroke(KADO_ACCENT, 3));
}

static void draw_ray(const kado_state *s, Guard guard, kado_canvas *canvas)
{
    kado_vec2 eye = guard_eye(guard), hero = kado_aabb_center(hero_box(s->actors.hero.at));
    Sight sight = look_along(&s->map, eye, hero);
    kado_vec2 end = sight.blocked ? kado_add_scaled(eye, sight.walk.move, sight.walk.t) : hero;
    kado_walk walk = kado_walk_start(eye, sight.walk.move, TILE);
    for (bool more = kado_shows_shapes(canvas); more;) {
        bool solid = cell_at(&s->map, walk.column, walk.row) == SOLID;
        outline(s, (Tile){walk.column, walk.row}, solid ? KADO_BLACK : KADO_YELLOW, canvas);
        more = !solid && kado_walk_on(&walk);
    }
    kado_draw_line(canvas, in_view(s, eye), in_view(s, end),
                   sight.blocked ? kado_dashes(KADO_GRAY) : kado_stroke(KADO_ORANGE, 2.5));
}

/* The two tiles, the edge between them, and the push that came from it. */
static void draw_seam(const kado_state *s, Stop seam, kado_canvas *canvas)
{
    kado_vec2 n = seam.normal, middle = in_view(s, kado_aabb_center(tile_box(seam.tile)));
    kado_vec2 edge = kado_add_scaled(middle, n, TILE / 2), along = kado_perpendicular(n);
    outline(s, seam.tile, KADO_PAPER, canvas);
    outline(s, (Tile){seam.tile.column + (int)n.x, seam.tile.row + (int)n.y}, KADO_PAPER, canvas);
    kado_draw_line(canvas, kado_add_scaled(edge, along, -TILE / 2),
                   kado_add_scaled(edge, along, TILE / 2), kado_stroke(KADO_BLACK, 5));
    kado_draw_arrow(canvas, edge, kado_add_scaled(edge, n, 0.9 * TILE), kado_stroke(KADO_BLACK, 4));
}

void platformer_draw_tests(const kado_state *s, kado_canvas *canvas)
{
    static const kado_text caught = {"Caught on a seam!", "継ぎ目に引っかかった!"};
    static const kado_text through = {"Through a tile!", "タイルをすり抜けた!"};
    const Hero *h = &s->actors.hero;
    kado_vec2 overhead = in_view(s, kado_add(h->at, (kado_vec2){0, -2 * TILE}));
    if (kado_shows_shapes(canvas))
        draw_tested_tiles(s, canvas);
    for (int i = 0; i < s->actors.guard_count; i++) {
        Guard guard = s->actors.guards[i];
        if (guard_faces(guard, h))
            draw_ray(s, guard, canvas);
        if (kado_shows_shapes(canvas) && !guard.beaten)
            kado_draw_box(canvas, box_in_view(s, guard_box(guard)), kado_stroke(KADO_BLACK, 2));
    }
    Stop seam = s->latest_catch.stop;
    if (platformer_went_through(s)) {
        kado_draw_box(canvas, box_in_view(s, hero_box(h->last.from)), kado_dashes(KADO_ORANGE));
        kado_draw_label(canvas, overhead, KADO_ORANGE, through, KADO_NO_NUMBERS);
    } else if (seam.hit && s->feel.method == PUSH_OUT) {
        draw_seam(s, seam, canvas);
        kado_draw_label(canvas, overhead, KADO_ORANGE, caught, KADO_NO_NUMBERS);
    }
}
