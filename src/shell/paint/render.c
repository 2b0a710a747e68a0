#include "render.h"

enum { LARGEST_COPY = 2048 }; /* px a side; a larger picture is stretched as it is painted */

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

static void render_picture(Painter *painter, PictureItem item, Patch patch)
{
    /* Rounding sizes up keeps tiles from leaving hairlines between them. */
    Placement at = item.placement;
    double width = ceil(at.box.w - 0.01), height = ceil(at.box.h - 0.01);
    bool fits = width <= LARGEST_COPY && height <= LARGEST_COPY;
    if (width < 1 || height < 1)
        return;
    Pixels copy =
        image_cache_sized(&painter->images, item.picture, item.part,
                          fits ? (int)width : item.part.w, fits ? (int)height : item.part.h);
    if (copy.data && fits && at.angle == 0 && !at.flip_x && !at.flip_y)
        raster_image(patch, copy, (int)round(at.box.x), (int)round(at.box.y));
    else if (copy.data)
        raster_image_placed(patch, copy, at);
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
        raster_polygon(patch, painter->list.points + item->polygon.start, item->polygon.count,
                       item->stroke, item->paint);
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
