#include "svg.h"

#include "escape.h"

#include <inttypes.h>
#include <string.h>

/* A PNG's colours are not premultiplied. */
static Bytes png_of(Pixels picture)
{
    Pixels straight = pixels_new(picture.width, picture.height);
    if (!straight.data)
        return (Bytes){NULL, 0};
    for (int i = 0; i < picture.width * picture.height; i++) {
        uint32_t pixel = picture.data[i], alpha = pixel >> 24;
        straight.data[i] = alpha << 24;
        for (int shift = 0; shift < 24 && alpha > 0; shift += 8)
            straight.data[i] |= (pixel >> shift & 0xFF) * 255 / alpha << shift;
    }
    Bytes png = host_encode_png(straight, true);
    free(straight.data);
    return png;
}

static bool is_first_use(const DisplayList *list, int index)
{
    for (int i = 0; i < index; i++)
        if (list->items[i].kind == ITEM_PICTURE &&
            list->items[i].picture.picture == list->items[index].picture.picture)
            return false;
    return true;
}

static bool define_picture(FILE *stream, const Picture *picture, int number)
{
    Bytes png = png_of(picture->pixels);
    fprintf(stream,
            "<defs><image id=\"p%d-%" PRIx64 "\" width=\"%d\" height=\"%d\" "
            "xlink:href=\"data:image/png;base64,",
            number, picture->hash, picture->pixels.width, picture->pixels.height);
    base64_write(stream, png.data, png.size);
    fputs("\"/></defs>\n", stream);
    free(png.data);
    return png.size > 0;
}

/* Opens a picture's group, with its tint, fade and crispness. */
static void open_picture(FILE *stream, Placement at, int number, int index)
{
    double keep = 1 - at.tint_amount, add = at.tint_amount / 255;
    if (at.tint_amount > 0)
        fprintf(stream,
                "<filter id=\"t%d-%d\" color-interpolation-filters=\"sRGB\"><feColorMatrix "
                "values=\"%.3f 0 0 0 %.3f 0 %.3f 0 0 %.3f 0 0 %.3f 0 %.3f 0 0 0 1 0\"/></filter>\n",
                number, index, keep, add * at.tint.r, keep, add * at.tint.g, keep, add * at.tint.b);
    fputs(at.crisp ? "<g style=\"image-rendering:pixelated\"" : "<g", stream);
    if (at.tint_amount > 0)
        fprintf(stream, " filter=\"url(#t%d-%d)\"", number, index);
    if (at.fade > 0)
        fprintf(stream, " opacity=\"%.3f\"", 1 - at.fade);
}

static void write_picture(FILE *stream, PictureItem item, int number, int index)
{
    Placement at = item.placement;
    kado_vec2 center = rect_center(at.box);
    open_picture(stream, at, number, index);
    fprintf(stream,
            " transform=\"translate(%.2f %.2f) rotate(%.2f) scale(%d %d)\"><svg x=\"%.2f\" "
            "y=\"%.2f\" width=\"%.2f\" height=\"%.2f\" viewBox=\"%d %d %d %d\" "
            "preserveAspectRatio=\"none\"><use xlink:href=\"#p%d-%" PRIx64 "\"/></svg></g>\n",
            center.x, center.y, at.angle * 180 / KADO_PI, at.flip_x ? -1 : 1, at.flip_y ? -1 : 1,
            -at.box.w / 2, -at.box.h / 2, at.box.w, at.box.h, item.part.x, item.part.y, item.part.w,
            item.part.h, number, item.picture->hash);
}

/* Its length is given, so that it keeps to its place where the font is another. */
static void write_text(FILE *stream, const Painter *painter, const Item *item)
{
    TextItem text = item->text;
    fprintf(stream,
            "<text x=\"%d\" y=\"%d\" font-size=\"%d\" textLength=\"%d\" "
            "lengthAdjust=\"spacingAndGlyphs\" fill=\"#%06x\" font-family=\"'",
            text.x, text.y, text.lettering.size, text.width, packed(item->paint.rgb));
    html_escape(stream, host_font_family(fonts_face(&painter->fonts, text.lettering.face)));
    fprintf(stream, "', %s\"", text.lettering.face == FACE_CODE ? "monospace" : "sans-serif");
    if (item->stroke > 0)
        fprintf(stream, " stroke=\"#%06x\" stroke-width=\"%g\" paint-order=\"stroke\"",
                packed(text.halo), 2 * item->stroke);
    if (item->paint.opacity < 1)
        fprintf(stream, " opacity=\"%.3f\"", item->paint.opacity);
    fputc('>', stream);
    html_escape(stream, painter->list.letters + text.start);
    fputs("</text>\n", stream);
}

static void write_shape(FILE *stream, const DisplayList *list, const Item *item)
{
    if (item->kind == ITEM_BOX) {
        Rect box = item->box.rect;
        fprintf(stream, "<rect x=\"%.2f\" y=\"%.2f\" width=\"%.2f\" height=\"%.2f\" rx=\"%.2f\"",
                box.x, box.y, fmax(0, box.w), fmax(0, box.h),
                fmax(0, fmin(item->box.round, fmin(box.w, box.h) / 2)));
    } else if (item->kind == ITEM_DISC) {
        fprintf(stream, "<circle cx=\"%.2f\" cy=\"%.2f\" r=\"%.2f\"", item->disc.center.x,
                item->disc.center.y, fmax(0, item->disc.radius));
    } else if (item->kind == ITEM_LINE) {
        fprintf(stream, "<path d=\"M%.2f %.2fL%.2f %.2f\"", item->line.from.x, item->line.from.y,
                item->line.to.x, item->line.to.y);
    } else {
        const kado_vec2 *points = list->points + item->polygon.start;
        fputs("<polygon fill-rule=\"evenodd\" points=\"", stream);
        for (int i = 0; i < item->polygon.count; i++)
            fprintf(stream, "%.2f,%.2f ", points[i].x, points[i].y);
        fputc('"', stream);
        if (item->polygon.is_tile)
            fprintf(stream, " stroke=\"#%06x\" stroke-width=\"%g\"", packed(item->paint.rgb),
                    2 * TILE_RIM);
    }
    if (item->stroke > 0)
        fprintf(stream, " fill=\"none\" stroke-width=\"%.2f\"", item->stroke);
    fprintf(stream, " %s=\"#%06x\"", item->stroke > 0 ? "stroke" : "fill", packed(item->paint.rgb));
    if (item->paint.opacity < 1)
        fprintf(stream, " opacity=\"%.3f\"", item->paint.opacity);
    fputs("/>\n", stream);
}

static void open_group(FILE *stream, Area clip, int number, int index)
{
    fprintf(stream,
            "<clipPath id=\"c%d-%d\"><rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"/>"
            "</clipPath>\n<g clip-path=\"url(#c%d-%d)\">\n",
            number, index, clip.x, clip.y, clip.w, clip.h, number, index);
}

bool svg_write(FILE *stream, const Painter *painter, int number, Problem *problem)
{
    const DisplayList *list = &painter->list;
    fprintf(
        stream,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" "
        "width=\"%d\" height=\"%d\" viewBox=\"0 0 %d %d\" font-weight=\"bold\" "
        "stroke-linecap=\"round\" stroke-linejoin=\"round\" xml:space=\"preserve\">\n",
        list->width, list->height, list->width, list->height);
    for (int i = 0; i < list->count; i++) {
        const Item *item = &list->items[i];
        if (i == 0 || memcmp(&item->clip, &item[-1].clip, sizeof(Area)) != 0) {
            fputs(i > 0 ? "</g>\n" : "", stream);
            open_group(stream, item->clip, number, i);
        }
        if (item->kind == ITEM_TEXT)
            write_text(stream, painter, item);
        else if (item->kind != ITEM_PICTURE)
            write_shape(stream, list, item);
        else if (!is_first_use(list, i) || define_picture(stream, item->picture.picture, number))
            write_picture(stream, item->picture, number, i);
        else
            return problem_out_of_memory(problem);
    }
    fputs(list->count > 0 ? "</g>\n</svg>\n" : "</svg>\n", stream);
    return true;
}
