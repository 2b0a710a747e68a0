#include "scene.h"

static const kado_formula PAST_WALL = {{"It went {} px too far", "{} px 行き過ぎた"},
                                       "scene_bounce_off_walls"};
static const kado_formula IMPACT = {{"Impact at t = {.3}·Δt", "衝突時刻 t = {.3}·Δt"},
                                    "kado_predict_wall"};

double scene_energy(const kado_state *state)
{
    const Scene *scene = (const Scene *)state;
    double height = SIDE - scene->ball.radius - scene->ball.position.y;
    return kado_length_squared(scene->ball.velocity) / 2 + scene->gravity * height;
}

void scene_move(Scene *scene, double dt, kado_report *report)
{
    kado_ball old = scene->ball;
    scene->ball = kado_step_constant_acceleration(old, (kado_vec2){0, scene->gravity}, dt);
    kado_explain_move(report, old, scene->ball, dt);
}

void scene_bounce_off_walls(Scene *scene, double reach, bool put_back, kado_report *report)
{
    kado_ball *ball = &scene->ball;
    for (kado_region side = KADO_LEFT; side <= KADO_BOTTOM; side++) {
        kado_circle tested = {ball->position, reach};
        kado_contact wall = kado_collide_circle_wall(tested, kado_aabb_wall(ROOM, side));
        if (wall.depth <= 0 || kado_dot(ball->velocity, wall.normal) >= 0)
            continue;
        kado_bounce bounce = kado_bounce_off(*ball, wall.point, wall.normal, scene->restitution);
        ball->velocity = bounce.after;
        if (put_back || scene->restitution < 1)
            ball->position = kado_add_scaled(ball->position, wall.normal, wall.depth);
        scene->bounces++;
        kado_explain(report, &PAST_WALL, KADO_NUMBERS(wall.depth));
        kado_report_reflection(report, bounce);
    }
}

kado_flight scene_fly(Scene *scene, const kado_aabb *box, kado_vec2 box_velocity, double dt,
                      kado_report *report)
{
    kado_room room = {ROOM,        {0, scene->gravity}, scene->restitution,
                      box != NULL, box ? *box : ROOM,   box_velocity};
    kado_ball old = scene->ball;
    kado_flight flight = kado_fly(old, room, dt);
    scene->ball = flight.ball;
    scene->bounces += flight.bounces;

    if (flight.bounces == 0) {
        kado_explain_move(report, old, flight.ball, dt);
        return flight;
    }
    kado_explain(report, &IMPACT, KADO_NUMBERS(flight.last_time / dt));
    kado_aabb then =
        kado_aabb_moved(flight.paddle, kado_scale(flight.last.surface, flight.last_time - dt));
    if (box && kado_point_in_aabb(flight.last.point, kado_aabb_grown(then, 1e-6)))
        kado_report_box_reflection(report, flight.last, kado_region_of(flight.last.center, then));
    else
        kado_report_reflection(report, flight.last);
    return flight;
}

void scene_draw(const Scene *scene, bool pushed, kado_canvas *canvas)
{
    kado_draw_trail(canvas);
    kado_draw_circle(canvas, kado_ball_circle(scene->ball), kado_fill(KADO_ACCENT));
    kado_draw_velocity(canvas, scene->ball);
    scene_draw_warning(scene, pushed, canvas);
}

void scene_draw_warning(const Scene *scene, bool pushed, kado_canvas *canvas)
{
    if (pushed && scene->gravity > 0)
        kado_draw_label(
            canvas, (kado_vec2){SIDE / 2, 0}, KADO_GRAY,
            (kado_text){"Pushing it out of the floor adds energy, so it may never settle.",
                        "床から押し戻すとエネルギーが増えるため、止まらないことがあります。"},
            KADO_NO_NUMBERS);
}
