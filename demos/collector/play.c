/* Walking, jumping, picking up, and the rounds of a game. */
#include "collector.h"

#include <math.h>

#define FULL_TILT 60.0      /* px from the character, for the pointer */
#define CHARGE_RATE 60.0    /* px of height for each second that the button is held */
#define JUMP_SPEED 600.0    /* px/s, up and down */
#define MUSHROOM_SPEED 60.0 /* px/s */
#define DEAD_ZONE 0.05

int collector_points(int item)
{
    return item == STAR ? 1500 : item == MUSHROOM ? 500 : 100;
}

static void begin_round(kado_state *s)
{
    for (int row = 0; row < 2; row++)
        for (int column = 0; column < 5; column++)
            s->items[5 * row + column] = (Item){.at = {120 + 50 * column, GROUND - 100 - 60 * row}};
    s->items[MUSHROOM] = (Item){.at = {WIDTH + THING_SIZE, GROUND}};
    s->items[STAR] = (Item){.at = {385, GROUND - 300}};
    s->left = ITEMS;
    s->round++;
    if (s->challenge == RISING)
        collector_add_foes(s);
}

void collector_start(kado_state *s, kado_random random)
{
    *s = (kado_state){s->test,
                      s->challenge,
                      s->reach,
                      s->margin,
                      .score.best = s->score.best,
                      .hero = {50, GROUND},
                      .random = random,
                      .lives = LIVES};
    begin_round(s);
}

static void walk(kado_state *s, const kado_input *input, double dt)
{
    double tilt = input->pointing ? kado_clamp((input->pointer.x - s->hero.x) / FULL_TILT, -1, 1)
                                  : kado_steering(input).x;
    if (fabs(tilt) >= DEAD_ZONE)
        s->hero.x =
            kado_clamp(s->hero.x + tilt * WALK_SPEED * dt, HERO_SIZE / 2, WIDTH - HERO_SIZE / 2);
}

/* The character rises and falls at a constant speed, with no gravity. If the button is let go in
 * the air, it jumps again on landing, so that no press is lost. */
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

static void move_mushroom(Item *mushroom, double dt)
{
    if (mushroom->picked)
        return;
    bool gone = mushroom->at.x < -THING_SIZE;
    mushroom->at.x = gone ? WIDTH + THING_SIZE : mushroom->at.x - MUSHROOM_SPEED * dt;
}

/* Items are marked, not removed: taking one out of the list mid-loop would skip its neighbour. */
static void pick_up(kado_state *s, kado_report *report)
{
    for (int i = 0; i < ITEMS; i++) {
        Item *item = &s->items[i];
        if (item->picked || !collector_touches(s, s->hero, item->at))
            continue;
        item->picked = true;
        item->picked_at = s->contact_at = s->ended_at = s->time;
        s->contact = kado_collide_aabbs(collector_hit_box(s, s->hero, HERO_SIZE),
                                        collector_hit_box(s, item->at, THING_SIZE));
        score_add(&s->score, collector_points(i));
        kado_report_event(report, --s->left > 0 ? KADO_EVENT_PICKUP : KADO_EVENT_WIN);
    }
}

void collector_step(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    bool settled = s->time - s->ended_at > PAUSE;
    bool over = s->challenge == STEADY ? s->left == 0 : s->lives == 0;
    if (over && settled && input->pressed)
        collector_start(s, s->random);
    else if (!over && settled && s->left == 0)
        begin_round(s);

    s->time += dt;
    if (s->lives > 0) {
        walk(s, input, dt);
        jump(s, input, dt, report);
        move_mushroom(&s->items[MUSHROOM], dt);
        collector_move_foes(s, dt);
    }
    collector_explain(s, report);
    if (s->lives > 0) {
        pick_up(s, report);
        collector_meet_foes(s, report);
    }
}
