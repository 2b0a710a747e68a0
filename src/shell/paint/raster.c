#include "raster.h"

typedef enum { DISC, BOX, LINE, POLYGON } ShapeKind;

typedef struct {
    ShapeKind kind;
    kado_vec2 at;    /* a disc's or box's centre, or a line's start */
    kado_vec2 reach; /* half a box less its rounding, or the way to a line's end */
    const kado_vec2 *points;
    int point_count;
    double radius, stroke;
    Area flat; /* its columns are all alike, and so are its rows */
} Shape;

static double larger(double a, double b)
{
    return a > b ? a : b;
}

/* From the nearest point of a line, which starts at the origin, to a point. */
static inline kado_vec2 off_line(kado_vec2 point, kado_vec2 line)
{
    double along = kado_dot(point, line), whole = kado_length_squared(line);
    return kado_add_scaled(point, line, along <= 0 ? 0 : along >= whole ? -1 : -along / whole);
}

/* A point is inside if a ray from it crosses an odd number of edges. */
static double distance_to_polygon(const Shape *shape, kado_vec2 point)
{
    double nearest = INFINITY;
    bool inside = false;
    kado_vec2 from = shape->points[shape->point_count - 1];
    for (int i = 0; i < shape->point_count; from = shape->points[i++]) {
        kado_vec2 edge = kado_sub(shape->points[i], from), p = kado_sub(point, from);
        double squared = kado_length_squared(off_line(p, edge));
        nearest = squared < nearest ? squared : nearest;
        if ((from.y > point.y) != (shape->points[i].y > point.y))
            inside ^= (kado_cross(edge, p) > 0) == (edge.y > 0);
    }
    return inside ? -sqrt(nearest) : sqrt(nearest);
}

static inline double distance_to(const Shape *shape, kado_vec2 point)
{
    kado_vec2 p = kado_sub(point, shape->at);
    double inside = 0;
    if (shape->kind == BOX) {
        p = (kado_vec2){fabs(p.x) - shape->reach.x, fabs(p.y) - shape->reach.y};
        inside = -larger(0, -larger(p.x, p.y));
        p = (kado_vec2){larger(p.x, 0), larger(p.y, 0)};
    } else if (shape->kind == LINE) {
        p = off_line(p, shape->reach);
    }
    double distance = shape->kind == POLYGON ? distance_to_polygon(shape, point)
                                             : sqrt(kado_length_squared(p)) + inside;
    distance -= shape->radius;
    return shape->stroke > 0 ? fabs(distance) - shape->stroke / 2 : distance;
}

/* The weight is out of 256. Red and blue share one multiplication. */
static uint32_t mix(uint32_t under, uint32_t over, uint32_t weight)
{
    uint32_t red_blue = (over & 0xFF00FF) * weight + (under & 0xFF00FF) * (256 - weight);
    uint32_t green = (over & 0xFF00) * weight + (under & 0xFF00) * (256 - weight);
    return (red_blue >> 8 & 0xFF00FF) | (green >> 8 & 0xFF00);
}

static inline void fill_run(uint32_t *pixels, int count, uint32_t color, uint32_t weight)
{
    if (weight == 256)
        for (int i = 0; i < count; i++)
            pixels[i] = color;
    else
        for (int i = 0; i < count; i++)
            pixels[i] = mix(pixels[i], color, weight);
}

/* Out of 256. */
static double strength_of(Paint paint)
{
    return 256 * kado_clamp(paint.opacity, 0, 1);
}

/* Pixels side by side that a shape covers alike. */
typedef struct {
    int x, count;
    uint32_t weight;
} Span;

/* The next span of a row, from x on. Its weight is 0 outside the shape. */
static inline Span span_at(const Shape *shape, int x, int y, int right, double strength)
{
    double distance = distance_to(shape, (kado_vec2){x + 0.5, y + 0.5});
    /* No edge is nearer than the distance, so that many pixels are all alike. */
    int count = fabs(distance) < right - x ? int_max(1, (int)(fabs(distance) + 0.499)) : right - x;
    if (x >= shape->flat.x && x < shape->flat.x + shape->flat.w)
        count = int_min(shape->flat.x + shape->flat.w, right) - x;
    double coverage = !(distance < 0.5) ? 0 : distance > -0.5 ? 0.5 - distance : 1;
    return (Span){x, count, (uint32_t)(strength * coverage)};
}

static inline void draw(Patch patch, const Shape *shape, Paint paint)
{
    uint32_t color = packed(paint.rgb);
    int right = patch.area.x + patch.area.w, bottom = patch.area.y + patch.area.h;
    for (int y = patch.area.y, rows; y < bottom; y += rows) {
        bool is_flat = y >= shape->flat.y && y < shape->flat.y + shape->flat.h;
        rows = is_flat ? int_min(shape->flat.y + shape->flat.h, bottom) - y : 1;
        for (Span span = {patch.area.x}; span.x + span.count < right;) {
            span = span_at(shape, span.x + span.count, y, right, strength_of(paint));
            for (int row = y; span.weight > 0 && row < y + rows; row++)
                fill_run(pixels_row(patch.pixels, row) + span.x, span.count, color, span.weight);
        }
    }
}

void raster_box(Patch patch, Rect box, double round, double stroke, Paint paint)
{
    if (!(box.w > 0 && box.h > 0))
        return;
    round = kado_clamp(round, 0, fmin(box.w, box.h) / 2);
    Rect flat = rect_inset(box, round + stroke / 2 + 2, round + stroke / 2 + 2);
    Shape shape = {.kind = BOX,
                   .at = rect_center(box),
                   .reach = {box.w / 2 - round, box.h / 2 - round},
                   .radius = round,
                   .stroke = stroke,
                   .flat = area_around(rect_bounds(flat), patch.area)};
    draw(patch, &shape, paint);
}

/* The first column, within an area, whose pixels' centres are right of x. */
static int column_after(double x, Area area)
{
    return (int)kado_clamp(x + 0.5, area.x, area.x + area.w);
}

/* A gas has thousands. Pythagoras gives where each row's two soft edges are, and the rest of the
 * row needs no distances. */
static void fill_disc(Patch patch, kado_circle disc, Paint paint)
{
    uint32_t color = packed(paint.rgb);
    double strength = strength_of(paint), outer = disc.radius + 0.5, inner = disc.radius - 0.5;
    for (int y = patch.area.y; y < patch.area.y + patch.area.h; y++) {
        uint32_t *row = pixels_row(patch.pixels, y);
        double dy = y + 0.5 - disc.center.y, cx = disc.center.x;
        double wide = sqrt(larger(0, outer * outer - dy * dy));
        double narrow = sqrt(larger(0, inner * inner - dy * dy));
        int edges[] = {column_after(cx - wide, patch.area), column_after(cx - narrow, patch.area),
                       column_after(cx + narrow, patch.area), column_after(cx + wide, patch.area)};
        fill_run(row + edges[1], edges[2] - edges[1], color, (uint32_t)strength);
        for (int side = 0; side < 4; side += 2)
            for (int x = edges[side]; x < edges[side + 1]; x++) {
                double dx = x + 0.5 - cx, coverage = outer - sqrt(dx * dx + dy * dy);
                row[x] = mix(row[x], color, (uint32_t)(strength * kado_clamp(coverage, 0, 1)));
            }
    }
}

void raster_disc(Patch patch, kado_circle disc, double stroke, Paint paint)
{
    if (stroke > 0) {
        draw(patch, &(Shape){DISC, .at = disc.center, .radius = disc.radius, .stroke = stroke},
             paint);
        return;
    }
    if (disc.radius < 0.5) { /* smaller than a pixel: fainter instead */
        paint.opacity *= 2 * disc.radius;
        disc.radius = 0.5;
    }
    if (isfinite(disc.center.x * disc.center.x + disc.center.y * disc.center.y))
        fill_disc(patch, disc, paint);
}

static Cover cover_of(const Shape *shape, Area area)
{
    double distance = distance_to(shape, rect_center(rect_of(area)));
    double reach = sqrt(area.w * area.w + area.h * area.h) / 2 + 1;
    return distance > reach ? COVERS_NONE : distance < -reach ? COVERS_ALL : COVERS_PART;
}

Cover raster_disc_cover(Area area, kado_circle disc, double stroke)
{
    return cover_of(&(Shape){DISC, .at = disc.center, .radius = disc.radius, .stroke = stroke},
                    area);
}

Cover raster_line_cover(Area area, kado_vec2 from, kado_vec2 to, double width)
{
    return cover_of(&(Shape){LINE, .at = from, .reach = kado_sub(to, from), .radius = width / 2},
                    area);
}

Cover raster_polygon_cover(Area area, const kado_vec2 points[], int count, double stroke)
{
    return cover_of(&(Shape){POLYGON, .points = points, .point_count = count, .stroke = stroke},
                    area);
}

void raster_line(Patch patch, kado_vec2 from, kado_vec2 to, double width, Paint paint)
{
    draw(patch, &(Shape){LINE, .at = from, .reach = kado_sub(to, from), .radius = width / 2},
         paint);
}

void raster_polygon(Patch patch, const kado_vec2 points[], int count, double stroke, Paint paint)
{
    draw(patch, &(Shape){POLYGON, .points = points, .point_count = count, .stroke = stroke}, paint);
}

void raster_tile(Patch patch, const kado_vec2 points[], int count, Paint paint)
{
    draw(patch, &(Shape){POLYGON, .points = points, .point_count = count, .radius = TILE_RIM},
         paint);
}

void raster_glyph(Patch patch, Glyph glyph, int x, int y, Paint paint)
{
    Area whole = {x + glyph.left, y + glyph.top, glyph.width, glyph.height};
    Area part = area_within(whole, patch.area);
    uint32_t color = packed(paint.rgb), strength = (uint32_t)strength_of(paint);
    for (int row = part.y; row < part.y + part.h && part.w > 0; row++) {
        const uint8_t *from = glyph.coverage + (ptrdiff_t)(row - whole.y) * whole.w;
        uint32_t *to = pixels_row(patch.pixels, row);
        for (int i = part.x; i < part.x + part.w; i++) {
            uint32_t coverage = from[i - whole.x];
            if (coverage > 0)
                to[i] = mix(to[i], color, (coverage + (coverage >> 7)) * strength >> 8);
        }
    }
}

static uint32_t laid_over(uint32_t under, uint32_t premultiplied)
{
    return (premultiplied & 0xFFFFFF) + mix(under, 0, (premultiplied >> 24) + (premultiplied > 0));
}

void raster_image(Patch patch, Pixels image, int x, int y)
{
    Area part = area_within((Area){x, y, image.width, image.height}, patch.area);
    for (int row = part.y; row < part.y + part.h; row++) {
        const uint32_t *from = pixels_row(image, row - y);
        uint32_t *to = pixels_row(patch.pixels, row);
        for (int i = part.x; i < part.x + part.w; i++)
            if (from[i - x] != 0)
                to[i] = laid_over(to[i], from[i - x]);
    }
}

/* All four channels, by the same trick as mix(). */
static uint32_t between(uint32_t a, uint32_t b, uint32_t weight)
{
    uint32_t alpha = ((a >> 24) * (256 - weight) + (b >> 24) * weight) >> 8;
    return alpha << 24 | mix(a, b, weight);
}

/* A placement's tint and fade, in 256ths. */
typedef struct {
    uint32_t tint, amount, opacity;
} Dye;

static Dye dye_of(Placement placement)
{
    return (Dye){packed(placement.tint), (uint32_t)(256 * placement.tint_amount),
                 (uint32_t)(256 * (1 - placement.fade))};
}

static uint32_t dyed(uint32_t color, Dye dye)
{
    uint32_t alpha = color >> 24;
    if (dye.amount > 0)
        color = alpha << 24 | mix(color, mix(0, dye.tint, alpha + (alpha == 255)), dye.amount);
    return dye.opacity < 256 ? between(0, color, dye.opacity) : color;
}

void raster_image_upright(Patch patch, Pixels image, Placement placement)
{
    Rect box = placement.box;
    Dye dye = dye_of(placement);
    int left = (int)kado_clamp(box.x, patch.area.x, patch.area.x + patch.area.w);
    int right = (int)kado_clamp(box.x + box.w, left, patch.area.x + patch.area.w);
    double across = image.width / box.w;
    for (int y = patch.area.y; y < patch.area.y + patch.area.h; y++) {
        double down = (y + 0.5 - box.y) * image.height / box.h;
        if (!(down >= 0 && down < image.height))
            continue;
        const uint32_t *from =
            pixels_row(image, placement.flip_y ? image.height - 1 - (int)down : (int)down);
        uint32_t *to = pixels_row(patch.pixels, y);
        for (int x = left; x < right; x++) {
            int column = int_clamp((int)((x + 0.5 - box.x) * across), 0, image.width - 1);
            uint32_t color = from[placement.flip_x ? image.width - 1 - column : column];
            if (color != 0)
                to[x] = laid_over(to[x], dyed(color, dye));
        }
    }
}

static uint32_t nearest(Pixels image, kado_vec2 at)
{
    int x = (int)kado_clamp(at.x, 0, image.width - 1);
    return pixels_row(image, (int)kado_clamp(at.y, 0, image.height - 1))[x];
}

/* The four pixels around a point, the nearer ones counting more. */
static uint32_t sample(Pixels image, kado_vec2 at)
{
    at = (kado_vec2){kado_clamp(at.x - 0.5, 0, image.width - 1),
                     kado_clamp(at.y - 0.5, 0, image.height - 1)};
    int x = (int)at.x, y = (int)at.y, next_x = int_min(x + 1, image.width - 1);
    uint32_t across = (uint32_t)(256 * (at.x - x)), down = (uint32_t)(256 * (at.y - y));
    const uint32_t *top = pixels_row(image, y);
    const uint32_t *bottom = pixels_row(image, int_min(y + 1, image.height - 1));
    return between(between(top[x], top[next_x], across), between(bottom[x], bottom[next_x], across),
                   down);
}

void raster_image_placed(Patch patch, Pixels image, Placement placement)
{
    Rect box = placement.box;
    Dye dye = dye_of(placement);
    kado_vec2 axis = {cos(placement.angle), sin(placement.angle)};
    kado_vec2 scale = {(placement.flip_x ? -1 : 1) * image.width / box.w,
                       (placement.flip_y ? -1 : 1) * image.height / box.h};
    for (int y = patch.area.y; y < patch.area.y + patch.area.h; y++)
        for (int x = patch.area.x; x < patch.area.x + patch.area.w; x++) {
            kado_vec2 p = kado_sub((kado_vec2){x + 0.5, y + 0.5}, rect_center(box));
            p = (kado_vec2){kado_dot(axis, p), kado_cross(axis, p)};
            double coverage = 0.5 - larger(fabs(p.x) - box.w / 2, fabs(p.y) - box.h / 2);
            if (!(coverage > 0))
                continue;
            kado_vec2 at = {image.width / 2.0 + p.x * scale.x, image.height / 2.0 + p.y * scale.y};
            uint32_t color = dyed(placement.crisp ? nearest(image, at) : sample(image, at), dye);
            uint32_t *pixel = pixels_row(patch.pixels, y) + x;
            *pixel = laid_over(*pixel, between(0, color, (uint32_t)(256 * fmin(coverage, 1))));
        }
}
