/* Collector: three ways to decide whether the character touches a thing. */
#include "collector.h"

#include <math.h>

/* Their feet are closer than `reach` on both axes. This is the same as giving each of them a square
 * hit box whose side is `reach`. */
static bool feet_are_near(kado_vec2 hero, kado_vec2 thing, double reach)
{
    double dx = thing.x - hero.x, dy = thing.y - hero.y;
    return fabs(dx) < reach && fabs(dy) < reach;
}

/* Wrong: nothing is drawn in the corners of a picture, but they count as a hit too. */
static bool pictures_touch(kado_aabb hero, kado_aabb thing)
{
    return kado_aabbs_overlap(hero, thing);
}

/* Growing a box by a negative amount moves each of its sides inward. */
static kado_aabb shrunk(kado_aabb picture, double margin)
{
    return kado_aabb_grown(picture, -margin);
}

static bool shrunk_boxes_touch(kado_aabb hero, kado_aabb thing, double margin)
{
    return kado_aabbs_overlap(shrunk(hero, margin), shrunk(thing, margin));
}

/* The box of a square picture, from the middle of its bottom edge. */
kado_aabb standing_at(kado_vec2 foot, double size)
{
    return (kado_aabb){{foot.x - size / 2, foot.y - size}, {foot.x + size / 2, foot.y}};
}

bool collector_touches(const kado_state *s, kado_vec2 hero, kado_vec2 thing)
{
    kado_aabb a = standing_at(hero, HERO_SIZE), b = standing_at(thing, THING_SIZE);
    switch (s->test) {
    case NEAR:
        return feet_are_near(hero, thing, s->reach);
    case SPRITE:
        return pictures_touch(a, b);
    default:
        return shrunk_boxes_touch(a, b, s->margin);
    }
}

kado_aabb collector_hit_box(const kado_state *s, kado_vec2 foot, double size)
{
    if (s->test == NEAR)
        return standing_at(foot, s->reach);
    return shrunk(standing_at(foot, size), s->test == SHRUNK ? s->margin : 0);
}

kado_vec2 collector_gap(const kado_state *s, kado_vec2 hero, kado_vec2 thing)
{
    kado_aabb a = collector_hit_box(s, hero, HERO_SIZE),
              b = collector_hit_box(s, thing, THING_SIZE);
    return (kado_vec2){fmax(a.min.x - b.max.x, b.min.x - a.max.x),
                       fmax(a.min.y - b.max.y, b.min.y - a.max.y)};
}

double collector_clearance(const kado_state *s, kado_vec2 hero, kado_vec2 thing)
{
    kado_vec2 gap = collector_gap(s, hero, thing);
    return fmax(gap.x, gap.y);
}
