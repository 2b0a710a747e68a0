#include "rectangle.h"

static const kado_formula SQUARE_HIT = {{"The square has reached a side", "正方形が辺に届いた"},
                                        "bounce_by_four_sides"};

kado_aabb square_around(kado_ball ball)
{
    return kado_circle_bounds(kado_ball_circle(ball));
}

bool bounce_by_four_sides(Scene *scene, kado_aabb box, kado_bounce *bounce, kado_report *report)
{
    kado_ball *ball = &scene->ball;
    kado_vec2 arriving = ball->velocity;
    int earlier = scene->bounces;
    for (kado_region side = KADO_LEFT; side <= KADO_BOTTOM; side++) {
        kado_wall face = kado_aabb_face(box, side);
        double distance = kado_wall_distance(ball->position, face);
        bool toward = kado_dot(ball->velocity, face.normal) < 0;
        bool sticks_out = distance + ball->radius > 0; /* its trailing edge */
        if (!toward || !sticks_out || !kado_aabbs_overlap(square_around(*ball), box))
            continue;
        kado_vec2 point = kado_add_scaled(ball->position, face.normal, -distance);
        ball->position = kado_add_scaled(point, face.normal, ball->radius);
        *bounce = kado_bounce_off(*ball, point, face.normal, scene->restitution);
        ball->velocity = bounce->after;
        scene->bounces++;
        kado_explain(report, &SQUARE_HIT, KADO_NO_NUMBERS);
        kado_report_reflection(report, *bounce);
        bounce->before = arriving; /* two sides in one step look like one bounce */
    }
    return scene->bounces > earlier;
}

bool bounce_by_regions(Scene *scene, kado_aabb box, kado_bounce *bounce, kado_report *report)
{
    kado_ball *ball = &scene->ball;
    kado_contact contact = kado_collide_circle_aabb(kado_ball_circle(*ball), box);
    if (!contact.hit || kado_dot(ball->velocity, contact.normal) >= 0)
        return false;
    kado_region region = kado_region_of(ball->position, box);
    if (region == KADO_INSIDE && scene->restitution < 1) /* too slow to climb out by itself */
        ball->position = kado_add_scaled(ball->position, contact.normal, contact.depth);
    *bounce = kado_bounce_off(*ball, contact.point, contact.normal, scene->restitution);
    ball->velocity = bounce->after;
    scene->bounces++;
    kado_report_box_reflection(report, *bounce, region);
    return true;
}
