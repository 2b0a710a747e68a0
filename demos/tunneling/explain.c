/* Why the test of rules.c did not stop the ball. */
#include "tunneling.h"

// clang-format off
#define WALL_TEST "move_then_test_wall", "if (contact.hit && kado_dot(ball.velocity, contact.normal) < 0)"

static const kado_formula CLEAR = {
    {"It moved from {g} to {g}\nhit: |{g} − {g}| ≤ {g} + {g}/2 is {?}",
     "{g} から {g} へ動いた\nhit: |{g} − {g}| ≤ {g} + {g}/2 は{?}"}, WALL_TEST};
static const kado_formula LEAVING = {
    {"It overlaps at {g}, but v·n = {g} < 0\nis {?}: it is moving away from the middle",
     "{g} で重なるが、v·n = {g} < 0\nは{?}: 壁の中央から遠ざかっている"}, WALL_TEST};
// clang-format on

void explain_miss(kado_report *report, kado_vec2 from, Ball ball, kado_aabb wall)
{
    kado_contact contact = kado_collide_circle_aabb(core_circle(ball), wall);
    double along = kado_dot(core_ball(ball).velocity, contact.normal);
    if (contact.hit)
        kado_explain(report, &LEAVING, KADO_NUMBERS(ball.x, along, along < 0));
    else
        kado_explain(report, &CLEAR,
                     KADO_NUMBERS(from.x, ball.x, ball.x, WALL_X, ball.r, kado_aabb_size(wall).x,
                                  contact.hit));
}
