#include "raster.h"

typedef enum { DISC, BOX, LINE, POLYGON } ShapeKind;

typedef struct {
    ShapeKind kind;
    kado_vec2 at;    /* a disc's or box's centre, or a line's start */
    kado_vec2 reach; /* half a box less its rounding, or the way to a line's end */
    const kado_vec2 *points;
    int point_count;
    double radius, stroke;
    int flat_from, flat_to; /* between these columns, all of a row's pixels are alike */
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
    double distance = shape->kind == POLYGON
                          ? distance_to_polygon(shape, point)
                          : sqrt(kado_length_squared(p)) + inside - shape->radius;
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

static inline void draw(Patch patch, const Shape *shape, Paint paint)
{
    uint32_t color = packed(paint.rgb);
    double strength = 256 * kado_clamp(paint.opacity, 0, 1);
    int right = patch.area.x + patch.area.w;
    for (int y = patch.area.y; y < patch.area.y + patch.area.h; y++) {
        uint32_t *row = pixels_row(patch.pixels, y);
        for (int x = patch.area.x, run = 1; x < right; x += run) {
            double distance = distance_to(shape, (kado_vec2){x + 0.5, y + 0.5});
            /* No edge is nearer than the distance, so that many pixels are all alike. */
            run =
                fabs(distance) < right - x ? int_max(1, (int)(fabs(distance) + 0.499)) : right - x;
            if (x >= shape->flat_from && x < shape->flat_to)
                run = int_min(shape->flat_to, right) - x;
            if (distance < 0.5)
                fill_run(row + x, run, color,
                         (uint32_t)(strength * (distance > -0.5 ? 0.5 - distance : 1)));
        }
    }
}

void raster_box(Patch patch, Rect box, double round, double stroke, Paint paint)
{
    if (!(box.w > 0 && box.h > 0))
        return;
    round = kado_clamp(round, 0, fmin(box.w, box.h) / 2);
    Rect flat = rect_inset(box, round + stroke / 2 + 2, 0);
    Area columns = area_around(rect_bounds(flat), patch.area);
    Shape shape = {.kind = BOX,
                   .at = rect_center(box),
                   .reach = {box.w / 2 - round, box.h / 2 - round},
                   .radius = round,
                   .stroke = stroke,
                   .flat_from = columns.x,
                   .flat_to = flat.w > 0 ? columns.x + columns.w : 0};
    draw(patch, &shape, paint);
}

void raster_disc(Patch patch, kado_circle disc, double stroke, Paint paint)
{
    if (stroke == 0 && disc.radius < 0.5) { /* smaller than a pixel: fainter instead */
        paint.opacity *= 2 * disc.radius;
        disc.radius = 0.5;
    }
    draw(patch, &(Shape){DISC, .at = disc.center, .radius = disc.radius, .stroke = stroke}, paint);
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

void raster_glyph(Patch patch, Glyph glyph, int x, int y, Paint paint)
{
    Area whole = {x + glyph.left, y + glyph.top, glyph.width, glyph.height};
    Area part = area_within(whole, patch.area);
    uint32_t color = packed(paint.rgb),
             strength = (uint32_t)(256 * kado_clamp(paint.opacity, 0, 1));
    for (int row = part.y; row < part.y + part.h && part.w > 0; row++) {
        const uint8_t *from = glyph.coverage + (ptrdiff_t)(row - whole.y) * whole.w;
        uint32_t *to = pixels_row(patch.pixels, row);
        for (int i = part.x; i < part.x + part.w; i++) {
            uint32_t coverage = from[i - whole.x];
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
            to[i] = laid_over(to[i], from[i - x]);
    }
}

/* All four channels, by the same trick as mix(). */
static uint32_t between(uint32_t a, uint32_t b, uint32_t weight)
{
    uint32_t alpha = ((a >> 24) * (256 - weight) + (b >> 24) * weight) >> 8;
    return alpha << 24 | mix(a, b, weight);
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
            uint32_t color = sample(image, (kado_vec2){image.width / 2.0 + p.x * scale.x,
                                                       image.height / 2.0 + p.y * scale.y});
            uint32_t *pixel = pixels_row(patch.pixels, y) + x;
            *pixel = laid_over(*pixel, between(0, color, (uint32_t)(256 * fmin(coverage, 1))));
        }
}
