/* The canvas's sprites and pictures. */
#include "canvas.h"

#include "assets.h"

static void complain_of_missing(kado_canvas *canvas, const char *name, const char *own,
                                const char *stock)
{
    Problem problem;
    problem_refuse(&problem, "no sprite '%s': looked for ",
                   "画像 '%s' がありません。探した場所: ", name);
    if (own[0])
        problem_add(&problem, "%s, .jpg and ", "%s、.jpg、", own);
    problem_add(&problem, "%s", "%s", stock);
    complaints_add(&canvas->painter->complaints, &problem);
}

static bool is_missing(const Picture *picture)
{
    return !picture->pixels.data && !picture->flaw;
}

/* From 0 to 1, even for a NaN. */
static double as_share(double value)
{
    return value > 0 ? fmin(value, 1) : 0;
}

/* The game's own comes first, even if it is broken: the lessons' would hide the mistake. */
static const Picture *find_sprite(kado_canvas *canvas, const char *name)
{
    const Setup *setup = &canvas->run->setup;
    ImageCache *images = &canvas->painter->images;
    static const char *const endings[] = {".jpg", ".jpeg"};
    Path own = setup->own_assets ? asset_path(setup->own_assets, name, ".png") : (Path){""};
    const Picture *picture = image_cache_get_sprite(images, own.text);
    for (int i = 0; own.text[0] && i < COUNT_OF(endings) && is_missing(picture); i++)
        picture =
            image_cache_get_sprite(images, asset_path(setup->own_assets, name, endings[i]).text);
    if (is_missing(picture)) {
        Path stock = asset_path(path_print("%s/sprites", setup->assets.text).text, name, ".png");
        picture = image_cache_get(images, stock.text);
        if (is_missing(picture))
            complain_of_missing(canvas, name, own.text, stock.text);
    }
    if (picture->flaw)
        complaints_add(&canvas->painter->complaints, picture->flaw);
    return picture;
}

static Area frame_of(const Picture *sheet, kado_pose pose)
{
    int width = sheet->pixels.width, height = sheet->pixels.height;
    int columns = int_clamp(pose.columns, 1, width), rows = int_clamp(pose.rows, 1, height);
    int count = columns * rows, frame = (pose.frame % count + count) % count;
    int column = frame % columns, row = frame / columns;
    int left = column * width / columns, top = row * height / rows;
    return (Area){left, top, (column + 1) * width / columns - left,
                  (row + 1) * height / rows - top};
}

static Rect on_its_side(Rect box)
{
    double longer = (box.w - box.h) / 2;
    return (Rect){box.x + longer, box.y - longer, box.h, box.w};
}

/* A sprite that is upright, or on its side, may be a tile. */
static Rect place_sprite(const kado_canvas *canvas, kado_aabb in_field, kado_pose pose)
{
    Rect box = box_to_screen(canvas->lens, in_field);
    if (!canvas->run->setup.own_assets || fabs(sin(2 * pose.radians)) > 1e-3)
        return box;
    if (fabs(sin(pose.radians)) > 0.5)
        return on_its_side(canvas_tile(canvas, on_its_side(box)));
    Rect tile = canvas_tile(canvas, box);
    if (pose.crisp || pose.radians != 0 || pose.fade > 0)
        return tile;
    /* A smooth one would shimmer if its size changed as it moved, so it may overlap the next. */
    double unit = canvas->painter->unit;
    return (Rect){tile.x, tile.y, ceil(box.w * unit - 1e-9) / unit,
                  ceil(box.h * unit - 1e-9) / unit};
}

void kado_draw_sprite_posed(kado_canvas *canvas, const char *name, kado_aabb box, kado_pose pose)
{
    const Picture *picture = find_sprite(canvas, name ? name : "");
    if (picture->pixels.data) {
        paint_picture(canvas->painter, picture, frame_of(picture, pose),
                      (Placement){place_sprite(canvas, box, pose), pose.radians, pose.flip_x,
                                  pose.flip_y, pose.crisp, as_share(pose.fade), pose.tint,
                                  as_share(pose.tint_amount)});
        return;
    }
    kado_draw_box(canvas, box, kado_dashes(KADO_PURPLE));
    kado_draw_label(canvas, kado_aabb_center(box), KADO_PURPLE,
                    (kado_text){"no sprite", "画像なし"}, KADO_NO_NUMBERS);
}

void kado_draw_sprite(kado_canvas *canvas, const char *name, kado_aabb box)
{
    kado_draw_sprite_posed(canvas, name, box, (kado_pose){0});
}

void kado_draw_sprite_turned(kado_canvas *canvas, const char *name, kado_aabb box, double radians)
{
    kado_draw_sprite_posed(canvas, name, box, (kado_pose){.radians = radians});
}

void kado_draw_picture(kado_canvas *canvas, const char *sprite, kado_aabb box)
{
    const Picture *own = image_cache_get(&canvas->painter->images, canvas->run->setup.picture.text);
    kado_vec2 shape = {own->pixels.width, own->pixels.height};
    if (own->pixels.data)
        paint_picture(canvas->painter, own, frame_of(own, (kado_pose){0}),
                      (Placement){.box = rect_fit(box_to_screen(canvas->lens, box), shape)});
    else
        kado_draw_sprite(canvas, sprite, box);
}
