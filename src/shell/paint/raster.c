#include "raster.h"

typedef enum { DISC, BOX, LINE, TRIANGLE } ShapeKind;

typedef struct {
    ShapeKind kind;
    kado_vec2 at;    /* a disc's or box's centre, or a line's start */
    kado_vec2 reach; /* half a box less its rounding, or the way to a line's end */
    kado_wall sides[3];
    double radius, stroke;
} Shape;

SDL_Surface *raster_new(int width, int height)
{
    return SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
}

static double larger(double a, double b)
{
    return a > b ? a : b;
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
        double along = kado_dot(p, shape->reach) / kado_length_squared(shape->reach);
        p = kado_add_scaled(p, shape->reach, -kado_clamp(along, 0, 1));
    } else if (shape->kind == TRIANGLE) {
        return larger(kado_wall_distance(point, shape->sides[0]),
                      larger(kado_wall_distance(point, shape->sides[1]),
                             kado_wall_distance(point, shape->sides[2])));
    }
    double distance = sqrt(kado_length_squared(p)) + inside - shape->radius;
    return shape->stroke > 0 ? fabs(distance) - shape->stroke / 2 : distance;
}

/* A colour times a weight out of 256. Red and blue share one multiplication. */
static uint32_t weighed(uint32_t color, uint32_t weight)
{
    return ((color & 0xFF00FF) * weight >> 8 & 0xFF00FF) |
           ((color & 0xFF00) * weight >> 8 & 0xFF00);
}

static uint32_t mix(uint32_t under, uint32_t over, uint32_t weight)
{
    uint32_t red_blue = (over & 0xFF00FF) * weight + (under & 0xFF00FF) * (256 - weight);
    uint32_t green = (over & 0xFF00) * weight + (under & 0xFF00) * (256 - weight);
    return (red_blue >> 8 & 0xFF00FF) | (green >> 8 & 0xFF00);
}

static uint32_t packed(kado_color color)
{
    return (uint32_t)(color.r << 16 | color.g << 8 | color.b);
}

static void fill_run(uint32_t *pixels, int count, uint32_t color, uint32_t weight)
{
    if (weight == 256)
        for (int i = 0; i < count; i++)
            pixels[i] = color;
    else
        for (int i = 0; i < count; i++)
            pixels[i] = mix(pixels[i], color, weight);
}

static inline void draw(SDL_Surface *target, const Shape *shape, kado_aabb bounds, Paint paint)
{
    double margin = shape->stroke / 2 + 0.5;
    if (!isfinite(bounds.min.x + bounds.min.y + bounds.max.x + bounds.max.y + margin) ||
        !(paint.opacity > 0))
        return;
    SDL_Rect clip = target->clip_rect;
    int left = (int)kado_clamp(bounds.min.x - margin + 0.5, clip.x, clip.x + clip.w);
    int right = (int)kado_clamp(bounds.max.x + margin + 0.5, clip.x, clip.x + clip.w);
    int top = (int)kado_clamp(bounds.min.y - margin + 0.5, clip.y, clip.y + clip.h);
    int bottom = (int)kado_clamp(bounds.max.y + margin + 0.5, clip.y, clip.y + clip.h);
    uint32_t color = packed(paint.rgb);
    double strength = 256 * kado_clamp(paint.opacity, 0, 1);

    for (int y = top; y < bottom; y++) {
        uint32_t *row = raster_row(target, y);
        for (int x = left; x < right;) {
            double distance = distance_to(shape, (kado_vec2){x + 0.5, y + 0.5});
            if (fabs(distance) < 0.5) {
                row[x] = mix(row[x], color, (uint32_t)(strength * (0.5 - distance)));
                x++;
                continue;
            }
            /* No edge is nearer than the distance, so that many pixels are all alike. */
            int run = fabs(distance) < right - x ? (int)(fabs(distance) + 0.5) : right - x;
            if (distance < 0)
                fill_run(row + x, run, color, (uint32_t)strength);
            x += run;
        }
    }
}

void raster_box(SDL_Surface *target, Rect box, double round, double stroke, Paint paint)
{
    round = kado_clamp(round, 0, fmin(box.w, box.h) / 2);
    Shape shape = {.kind = BOX,
                   .at = rect_center(box),
                   .reach = {box.w / 2 - round, box.h / 2 - round},
                   .radius = round,
                   .stroke = stroke};
    if (box.w > 0 && box.h > 0)
        draw(target, &shape, (kado_aabb){{box.x, box.y}, {box.x + box.w, box.y + box.h}}, paint);
}

void raster_disc(SDL_Surface *target, kado_circle disc, double stroke, Paint paint)
{
    if (stroke == 0 && disc.radius < 0.5) { /* smaller than a pixel: fainter instead */
        paint.opacity *= 2 * disc.radius;
        disc.radius = 0.5;
    }
    Shape shape = {.kind = DISC, .at = disc.center, .radius = disc.radius, .stroke = stroke};
    kado_vec2 corner = {disc.radius, disc.radius};
    draw(target, &shape, (kado_aabb){kado_sub(shape.at, corner), kado_add(shape.at, corner)},
         paint);
}

static kado_aabb bounds_of(kado_vec2 a, kado_vec2 b, kado_vec2 c)
{
    return (kado_aabb){{fmin(a.x, fmin(b.x, c.x)), fmin(a.y, fmin(b.y, c.y))},
                       {fmax(a.x, fmax(b.x, c.x)), fmax(a.y, fmax(b.y, c.y))}};
}

void raster_line(SDL_Surface *target, kado_vec2 from, kado_vec2 to, double width, Paint paint)
{
    kado_vec2 way = kado_sub(to, from);
    Shape shape = {.kind = kado_length_squared(way) > 0 ? LINE : DISC,
                   .at = from,
                   .reach = way,
                   .radius = width / 2};
    draw(target, &shape, kado_aabb_grown(bounds_of(from, to, to), width / 2), paint);
}

void raster_triangle(SDL_Surface *target, kado_vec2 a, kado_vec2 b, kado_vec2 c, Paint paint)
{
    double outward = kado_cross(kado_sub(b, a), kado_sub(c, a)) > 0 ? -1 : 1;
    kado_vec2 corners[] = {a, b, c, a};
    Shape shape = {.kind = TRIANGLE};
    for (int i = 0; i < 3; i++) {
        kado_vec2 along = kado_direction(corners[i], corners[i + 1]);
        shape.sides[i] = (kado_wall){corners[i], kado_scale(kado_perpendicular(along), outward)};
    }
    draw(target, &shape, bounds_of(a, b, c), paint);
}

static void overlay(SDL_Surface *target, const SDL_Surface *source, int x, int y,
                    const Paint *paint)
{
    SDL_Rect whole = {x, y, source->w, source->h}, part;
    if (!SDL_IntersectRect(&whole, &target->clip_rect, &part))
        return;
    for (int row = part.y; row < part.y + part.h; row++) {
        const uint32_t *from = raster_row(source, row - y) + (part.x - x);
        uint32_t *to = raster_row(target, row) + part.x;
        for (int i = 0; i < part.w; i++) {
            uint32_t weight = (from[i] >> 24) + (from[i] >> 31); /* 0 to 256 */
            if (weight > 0)
                to[i] = paint ? mix(to[i], packed(paint->rgb), (uint32_t)(weight * paint->opacity))
                              : (from[i] & 0xFFFFFF) + weighed(to[i], 255 - (from[i] >> 24));
        }
    }
}

void raster_stencil(SDL_Surface *target, const SDL_Surface *stencil, int x, int y, Paint paint)
{
    overlay(target, stencil, x, y, &paint);
}

void raster_image(SDL_Surface *target, const SDL_Surface *image, int x, int y)
{
    overlay(target, image, x, y, NULL);
}
