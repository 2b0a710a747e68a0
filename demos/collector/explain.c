/* What the explanation says about a step. */
#include "collector.h"

#include <math.h>

// clang-format off
#define GAPS {"gap across {.1} ≤ 0: {?}\nand gap down {.1} ≤ 0: {?}",                               \
              "横のすき間 {.1} ≤ 0: {?}\nかつ縦のすき間 {.1} ≤ 0: {?}"}
static const kado_formula TESTS[] = {
    [NEAR] = {{"{.1} < {g}: {?}\nand {.1} < {g}: {?}", "{.1} < {g}: {?}\nかつ {.1} < {g}: {?}"},
              "feet_are_near", "return fabs(dx) < reach && fabs(dy) < reach;"},
    [SPRITE] = {GAPS, "pictures_touch", "return kado_aabbs_overlap(hero, thing);"},
    [SHRUNK] = {GAPS, "shrunk_boxes_touch",
                "return kado_aabbs_overlap(shrunk(hero, margin), shrunk(thing, margin));"}};
// clang-format on

static kado_vec2 nearer(const kado_state *s, kado_vec2 a, kado_vec2 b)
{
    return collector_clearance(s, s->hero, b) < collector_clearance(s, s->hero, a) ? b : a;
}

void collector_explain(const kado_state *s, kado_report *report)
{
    if (!report || (s->left == 0 && s->foe_count == 0))
        return;
    kado_vec2 thing = {INFINITY, GROUND};
    for (int i = 0; i < ITEMS; i++)
        if (!s->items[i].picked)
            thing = nearer(s, thing, s->items[i].at);
    for (int i = 0; i < s->foe_count; i++)
        thing = nearer(s, thing, s->foes[i].at);

    kado_vec2 gap = collector_gap(s, s->hero, thing);
    double dx = fabs(thing.x - s->hero.x), dy = fabs(thing.y - s->hero.y);
    kado_explain(report, &TESTS[s->test],
                 s->test == NEAR
                     ? KADO_NUMBERS(dx, s->reach, dx < s->reach, dy, s->reach, dy < s->reach)
                     : KADO_NUMBERS(gap.x, gap.x <= 0, gap.y, gap.y <= 0));
}
