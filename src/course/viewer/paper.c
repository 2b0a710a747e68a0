/* Graph paper: from an exercise's small numbers to the field. */
#include "scene.h"

#include <math.h>

#define MARGIN 1.0        /* units left clear around what is shown */
#define CLOSEST_GRID 28.0 /* this and the next three are in field units */
#define DOT_RADIUS 6.0
#define NAME_RISE 18.0
#define WALL_THICKNESS 12.0
#define WALL_LENGTH 100.0
#define FARTHEST 1e5 /* a wild answer is drawn no further out than this */

static const kado_aabb SHEET = {{0, CAPTION_HEIGHT}, {FIELD_WIDTH, FIELD_HEIGHT}};

const kado_pen GHOST_PEN = {.ink = KADO_GRAY, .width = 9, .fade = 0.6};
const kado_pen INPUT_PEN = {.ink = KADO_BLACK, .width = 2};

kado_aabb bounds_with(kado_aabb bounds, kado_circle circle)
{
    kado_aabb box = kado_circle_bounds(circle);
    return (kado_aabb){{fmin(bounds.min.x, box.min.x), fmin(bounds.min.y, box.min.y)},
                       {fmax(bounds.max.x, box.max.x), fmax(bounds.max.y, box.max.y)}};
}

Camera camera_on(kado_aabb bounds)
{
    kado_vec2 size = kado_aabb_size(kado_aabb_grown(bounds, MARGIN)),
              room = kado_aabb_size(kado_aabb_grown(SHEET, -CLOSEST_GRID));
    Camera camera = {kado_aabb_center(bounds), fmin(room.x / size.x, room.y / size.y), 1};
    while (camera.pitch * camera.scale < CLOSEST_GRID)
        camera.pitch *= 2;
    return camera;
}

kado_aabb camera_view(Camera camera)
{
    return (kado_aabb){camera_from_field(camera, SHEET.min), camera_from_field(camera, SHEET.max)};
}

static double tamed(double number)
{
    return isnan(number) ? FARTHEST : kado_clamp(number, -FARTHEST, FARTHEST);
}

kado_vec2 camera_to_field(Camera camera, kado_vec2 point)
{
    kado_vec2 at =
        kado_add_scaled(kado_aabb_center(SHEET), kado_sub(point, camera.center), camera.scale);
    return (kado_vec2){tamed(at.x), tamed(at.y)};
}

kado_vec2 camera_from_field(Camera camera, kado_vec2 point)
{
    return kado_add_scaled(camera.center, kado_sub(point, kado_aabb_center(SHEET)),
                           1 / camera.scale);
}

static void draw_rule(Paper paper, kado_vec2 from, kado_vec2 to, double coordinate)
{
    paper_line(paper, from, to, kado_stroke(KADO_FAINT, coordinate == 0 ? 3 : 1));
    kado_vec2 end = camera_to_field(paper.camera, from);
    /* A number at the very edge would be pushed aside, and then label the wrong line. */
    bool clear = from.x == to.x
                     ? fabs(end.x - FIELD_WIDTH / 2.0) < FIELD_WIDTH / 2.0 - CLOSEST_GRID
                     : end.y > CAPTION_HEIGHT + NAME_RISE && end.y < FIELD_HEIGHT - 2 * NAME_RISE;
    if (clear && fmod(coordinate, 2 * paper.camera.pitch) == 0)
        kado_draw_label(paper.canvas, end, KADO_GRAY, (kado_text)KADO_SYMBOLS("{.0}"),
                        KADO_NUMBERS(coordinate));
}

void paper_grid(Paper paper)
{
    kado_aabb view = camera_view(paper.camera);
    double pitch = paper.camera.pitch;
    for (int i = (int)ceil(view.min.x / pitch); i * pitch < view.max.x; i++)
        draw_rule(paper, (kado_vec2){i * pitch, view.max.y}, (kado_vec2){i * pitch, view.min.y},
                  i * pitch);
    for (int i = (int)ceil(view.min.y / pitch); i * pitch < view.max.y; i++)
        draw_rule(paper, (kado_vec2){view.min.x, i * pitch}, (kado_vec2){view.max.x, i * pitch},
                  i * pitch);
}

void paper_circle(Paper paper, kado_circle circle, kado_pen pen)
{
    double radius =
        circle.radius == 0 ? DOT_RADIUS : tamed(fabs(circle.radius) * paper.camera.scale);
    kado_draw_circle(paper.canvas,
                     (kado_circle){camera_to_field(paper.camera, circle.center), radius}, pen);
}

void paper_box(Paper paper, kado_aabb box, kado_pen pen)
{
    kado_aabb seen = {camera_to_field(paper.camera, box.min),
                      camera_to_field(paper.camera, box.max)};
    kado_draw_box(paper.canvas, seen, pen);
}

void paper_line(Paper paper, kado_vec2 from, kado_vec2 to, kado_pen pen)
{
    kado_draw_line(paper.canvas, camera_to_field(paper.camera, from),
                   camera_to_field(paper.camera, to), pen);
}

void paper_arrow(Paper paper, kado_vec2 from, kado_vec2 along, kado_pen pen)
{
    if (kado_length_squared(along) > 0)
        kado_draw_arrow(paper.canvas, camera_to_field(paper.camera, from),
                        camera_to_field(paper.camera, kado_add(from, along)), pen);
}

void paper_name(Paper paper, kado_vec2 at, const char *name)
{
    kado_vec2 place = camera_to_field(paper.camera, at);
    place.y -= NAME_RISE;
    kado_draw_label(paper.canvas, place, KADO_BLACK, (kado_text)KADO_SYMBOLS(name),
                    KADO_NO_NUMBERS);
}

void paper_words(Paper paper, kado_vec2 at, kado_ink ink, const char *words)
{
    kado_draw_label(paper.canvas, camera_to_field(paper.camera, at), ink,
                    (kado_text)KADO_SYMBOLS(words), KADO_NO_NUMBERS);
}

void paper_surface(Paper paper, kado_wall wall)
{
    double thickness = WALL_THICKNESS / paper.camera.scale;
    kado_vec2 along = kado_scale(kado_perpendicular(wall.normal), WALL_LENGTH);
    kado_vec2 behind = kado_add_scaled(wall.point, wall.normal, -thickness / 2);
    paper_line(paper, kado_sub(behind, along), kado_add(behind, along),
               kado_stroke(KADO_FAINT, WALL_THICKNESS));
    paper_line(paper, kado_sub(wall.point, along), kado_add(wall.point, along),
               kado_stroke(KADO_BLACK, 3));
}

void paper_named_arrow(Paper paper, kado_vec2 from, kado_vec2 along, const char *name)
{
    paper_arrow(paper, from, along, kado_stroke(KADO_PURPLE, 3));
    if (kado_length(along) > 0)
        paper_name(paper, kado_add(from, along), name);
}

kado_circle shape_extent(kado_value_type type, kado_value shape)
{
    if (type == KADO_IS_CIRCLE_LIST) {
        kado_aabb all = {{0, 0}, {0, 0}};
        for (int i = 0; i < shape.circles.count && i < KADO_MAX_ITEMS; i++)
            all = bounds_with(all, shape.circles.items[i]);
        type = KADO_IS_BOX;
        shape.box = all;
    }
    if (type == KADO_IS_BOX || type == KADO_IS_POLYGON) {
        kado_aabb box = type == KADO_IS_BOX ? shape.box : kado_polygon_bounds(&shape.polygon);
        return (kado_circle){kado_aabb_center(box), kado_length(kado_aabb_size(box)) / 2};
    }
    if (type == KADO_IS_BALL)
        return kado_ball_circle(shape.ball);
    return type == KADO_IS_CIRCLE ? shape.circle : (kado_circle){shape.vector, 0};
}

static void draw_polygon(Paper paper, kado_polygon polygon, kado_pen pen)
{
    int count = (int)kado_clamp(polygon.count, 0, KADO_MAX_VERTICES);
    for (int i = 0; i < count; i++)
        polygon.vertices[i] = camera_to_field(paper.camera, polygon.vertices[i]);
    kado_draw_polygon(paper.canvas, polygon.vertices, count, pen);
}

void paper_shape(Paper paper, kado_value_type type, kado_value shape, kado_pen pen)
{
    if (type == KADO_IS_BOX)
        paper_box(paper, shape.box, pen);
    else if (type == KADO_IS_POLYGON)
        draw_polygon(paper, shape.polygon, pen);
    else if (type == KADO_IS_CIRCLE_LIST)
        for (int i = 0; i < shape.circles.count && i < KADO_MAX_ITEMS; i++)
            paper_circle(paper, shape.circles.items[i], pen);
    else
        paper_circle(paper, shape_extent(type, shape), pen);
}
