#include "render.h"

/* A picture is copied at the size that it is shown at, or else is stretched as it is painted. */
enum { LARGEST_COPY = 2048 };       /* px a side, of any picture */
#define LARGEST_BACKGROUND 24000000 /* px in all, of one that is large to begin with */

static void render_glyphs(Painter *painter, TextItem text, int outline, Patch patch, Paint paint)
{
    for (const char *next = painter->list.letters + text.start; *next;) {
        int strokes = *next == '_' ? 2 : 1; /* the font's is a hairline, lost on a projector */
        Glyph glyph = fonts_glyph(&painter->fonts, text.lettering, text_next(&next), outline);
        for (int i = 0; glyph.coverage && i < strokes; i++)
            raster_glyph(patch, glyph, text.x, text.y - i, paint);
        text.x += glyph.advance;
    }
}

static bool is_worth_a_copy(Area part, double width, double height)
{
    return fmax(width, height) <= LARGEST_COPY ||
           (int_max(part.w, part.h) >= LARGEST_COPY / 4 && width * height <= LARGEST_BACKGROUND);
}

/* Tiles that meet in the field then meet on the screen. */
static Rect on_whole_pixels(Rect box)
{
    double x = round(box.x), y = round(box.y);
    return (Rect){x, y, round(box.x + box.w) - x, round(box.y + box.h) - y};
}

static void render_picture(Painter *painter, PictureItem item, Patch patch)
{
    /* Rounding sizes up keeps tiles from leaving hairlines between them. */
    Placement at = item.placement;
    double width = ceil(at.box.w - 0.01), height = ceil(at.box.h - 0.01);
    if (width < 1 || height < 1)
        return;
    bool copied = !at.crisp && is_worth_a_copy(item.part, width, height);
    Pixels image = copied ? image_cache_sized(&painter->images, item.picture, item.part, (int)width,
                                              (int)height)
                          : picture_part(item.picture, item.part);
    if (!image.data)
        return;
    if (at.angle != 0 || !(copied || at.crisp)) {
        raster_image_placed(patch, image, at);
        return;
    }
    at.box =
        copied ? (Rect){round(at.box.x), round(at.box.y), width, height} : on_whole_pixels(at.box);
    if (copied && !at.flip_x && !at.flip_y && at.fade == 0 && at.tint_amount == 0)
        raster_image(patch, image, (int)at.box.x, (int)at.box.y);
    else
        raster_image_upright(patch, image, at);
}

static void render_polygon(const kado_vec2 points[], const Item *item, Patch patch)
{
    if (item->polygon.is_tile)
        raster_tile(patch, points, item->polygon.count, item->paint);
    else
        raster_polygon(patch, points, item->polygon.count, item->stroke, item->paint);
}

void render_item(Painter *painter, const Item *item, Patch patch)
{
    patch.area = area_within(patch.area, item->area);
    switch (item->kind) {
    case ITEM_BOX:
        raster_box(patch, item->box.rect, item->box.round, item->stroke, item->paint);
        break;
    case ITEM_DISC:
        raster_disc(patch, item->disc, item->stroke, item->paint);
        break;
    case ITEM_LINE:
        raster_line(patch, item->line.from, item->line.to, item->stroke, item->paint);
        break;
    case ITEM_POLYGON:
        render_polygon(painter->list.points + item->polygon.start, item, patch);
        break;
    case ITEM_TEXT:
        if (item->stroke > 0)
            render_glyphs(painter, item->text, (int)item->stroke, patch,
                          (Paint){item->text.halo, 1});
        render_glyphs(painter, item->text, 0, patch, item->paint);
        break;
    case ITEM_PICTURE:
        render_picture(painter, item->picture, patch);
        break;
    }
}

void render_all(Painter *painter, Pixels pixels)
{
    for (int i = 0; i < painter->list.count; i++)
        render_item(painter, &painter->list.items[i],
                    (Patch){pixels, {0, 0, pixels.width, pixels.height}});
}
