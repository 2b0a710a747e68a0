#include "collector.h"

#include <math.h>

#define HERO_SIZE 56.0      /* px, of its picture */
#define ITEM_SIZE 40.0      /* px */
#define CHARGE_RATE 60.0    /* a second */
#define JUMP_SPEED 600.0    /* px/s, up and down */
#define MUSHROOM_SPEED 60.0 /* px/s */
#define DEAD_ZONE 0.05

static const kado_formula IS_NEAR = {
    {"Nearest item\n|dx| = {.1} < {.0}: {?}\n|dy| = {.1} < {.0}: {?}",
     "いちばん近いアイテム\n|dx| = {.1} < {.0}: {?}\n|dy| = {.1} < {.0}: {?}"},
    "touches"};
static const kado_formula OVERLAPS = {
    {"Nearest item's box\ngap across = {.1} ≤ 0: {?}\ngap down = {.1} ≤ 0: {?}",
     "いちばん近いアイテムの枠\n横のすき間 = {.1} ≤ 0: {?}\n縦のすき間 = {.1} ≤ 0: {?}"},
    "kado_aabbs_overlap"};

int collector_points(int item)
{
    return item == STAR ? 1500 : item == MUSHROOM ? 500 : 100;
}

static kado_aabb standing_at(kado_vec2 foot, double size)
{
    return (kado_aabb){{foot.x - size / 2, foot.y - size}, {foot.x + size / 2, foot.y}};
}

kado_aabb collector_hero_picture(const kado_state *s)
{
    return standing_at(s->hero, HERO_SIZE);
}

kado_aabb collector_item_picture(const kado_state *s, int item)
{
    return standing_at(s->items[item].at, ITEM_SIZE);
}

kado_aabb collector_hero_box(const kado_state *s)
{
    if (s->test == NEAR)
        return standing_at(s->hero, s->reach);
    return kado_aabb_grown(collector_hero_picture(s), s->test == SHRUNK ? -s->margin : 0);
}

kado_aabb collector_item_box(const kado_state *s, int item)
{
    if (s->test == NEAR)
        return standing_at(s->items[item].at, s->reach);
    return kado_aabb_grown(collector_item_picture(s, item), s->test == SHRUNK ? -s->margin : 0);
}

void collector_start(kado_state *s, kado_random random)
{
    (void)random;
    *s = (kado_state){s->test, s->reach, s->margin, .hero = {50, GROUND}, .left = ITEMS};
    for (int row = 0; row < 2; row++)
        for (int column = 0; column < 5; column++)
            s->items[5 * row + column].at = (kado_vec2){120 + 50 * column, GROUND - 100 - 60 * row};
    s->items[MUSHROOM].at = (kado_vec2){WIDTH + ITEM_SIZE, GROUND};
    s->items[STAR].at = (kado_vec2){385, GROUND - 300};
}

static void walk(kado_state *s, const kado_input *input, double dt)
{
    double tilt = input->pointing ? kado_clamp((input->pointer.x - s->hero.x) / FULL_TILT, -1, 1)
                                  : kado_steering(input).x;
    if (fabs(tilt) >= DEAD_ZONE)
        s->hero.x =
            kado_clamp(s->hero.x + tilt * WALK_SPEED * dt, HERO_SIZE / 2, WIDTH - HERO_SIZE / 2);
}

/* A button let go in the air jumps on landing, so no press is lost. */
static void jump(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    s->charging |= input->held || input->pressed;
    if (input->held) {
        s->charge = fmin(s->charge + CHARGE_RATE * dt, FULL_CHARGE);
    } else if (s->charging && s->vy == 0) {
        s->peak = GROUND - LOWEST_JUMP - s->charge;
        s->vy = -JUMP_SPEED;
        s->charge = 0;
        s->charging = false;
        kado_report_event(report, KADO_EVENT_JUMP);
    }
    s->hero.y = kado_clamp(s->hero.y + s->vy * dt, s->peak, GROUND);
    if (s->hero.y == s->peak || s->hero.y == GROUND)
        s->vy = s->vy < 0 ? JUMP_SPEED : 0;
}

static bool touches(const kado_state *s, int item)
{
    kado_vec2 d = kado_sub(s->items[item].at, s->hero);
    if (s->test == NEAR)
        return fabs(d.x) < s->reach && fabs(d.y) < s->reach;
    return kado_aabbs_overlap(collector_hero_box(s), collector_item_box(s, item));
}

static void explain_nearest(const kado_state *s, kado_report *report)
{
    int nearest = -1;
    for (int i = 0; i < ITEMS; i++)
        if (!s->items[i].picked &&
            (nearest < 0 ||
             kado_distance(s->items[i].at, s->hero) < kado_distance(s->items[nearest].at, s->hero)))
            nearest = i;
    if (nearest < 0)
        return;
    kado_aabb a = collector_hero_box(s), b = collector_item_box(s, nearest);
    double dx = fabs(s->items[nearest].at.x - s->hero.x),
           dy = fabs(s->items[nearest].at.y - s->hero.y);
    double across = fmax(a.min.x - b.max.x, b.min.x - a.max.x),
           down = fmax(a.min.y - b.max.y, b.min.y - a.max.y);
    if (s->test == NEAR)
        kado_explain(report, &IS_NEAR,
                     KADO_NUMBERS(dx, s->reach, dx < s->reach, dy, s->reach, dy < s->reach));
    else
        kado_explain(report, &OVERLAPS, KADO_NUMBERS(across, across <= 0, down, down <= 0));
}

/* Items are marked, not removed: taking one out of the list mid-loop would skip its neighbour. */
static void pick_up(kado_state *s, kado_report *report)
{
    for (int i = 0; i < ITEMS; i++) {
        if (s->items[i].picked || !touches(s, i))
            continue;
        s->items[i].picked = true;
        s->items[i].picked_at = s->contact_at = s->won_at = s->time;
        s->contact = kado_collide_aabbs(collector_hero_box(s), collector_item_box(s, i));
        s->score += collector_points(i);
        kado_report_event(report, --s->left > 0 ? KADO_EVENT_PICKUP : KADO_EVENT_WIN);
    }
}

void collector_step(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    if (s->left == 0 && input->pressed && s->time - s->won_at > PAUSE)
        collector_start(s, (kado_random){0});
    s->time += dt;
    walk(s, input, dt);
    jump(s, input, dt, report);

    Item *mushroom = &s->items[MUSHROOM];
    if (!mushroom->picked)
        mushroom->at.x =
            mushroom->at.x < -ITEM_SIZE ? WIDTH + ITEM_SIZE : mushroom->at.x - MUSHROOM_SPEED * dt;
    explain_nearest(s, report);
    pick_up(s, report);
}
