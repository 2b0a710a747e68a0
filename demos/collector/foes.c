/* Burrs and bees, which a rising challenge adds: one more in each round, and all of them faster. */
#include "collector.h"

#include <math.h>

#define BURR_SPEED 130.0   /* px/s, in the first round */
#define BEE_SPEED 90.0     /* px/s */
#define FASTER_A_ROUND 0.1 /* the share of those speeds that each round adds */
#define SAFE_TIME 2.0      /* s after a hit */
enum { HARDEST_ROUND = 12 };

/* How high each travels, px. A burr's is 0. */
static const double LANES[MOST_FOES] = {0, 215, 120, 285, 0};

/* A foe starts on either side, far enough outside the field for a warning to show first. */
static void send_in(kado_state *s, int index)
{
    double speed = (LANES[index] > 0 ? BEE_SPEED : BURR_SPEED) *
                   (1 + FASTER_A_ROUND * (fmin(s->round, HARDEST_ROUND) - 1));
    double out = speed * kado_random_range(&s->random, 1, 2);
    bool from_left = s->time > 0 && kado_random_below(&s->random, 2);
    s->foes[index] = (Foe){{from_left ? -out : WIDTH + out, GROUND - LANES[index]},
                           .vx = from_left ? speed : -speed};
}

void collector_add_foes(kado_state *s)
{
    while (s->foe_count <= s->round && s->foe_count < MOST_FOES)
        send_in(s, s->foe_count++);
}

void collector_move_foes(kado_state *s, double dt)
{
    for (int i = 0; i < s->foe_count; i++) {
        Foe *foe = &s->foes[i];
        foe->at.x += foe->vx * dt;
        if (foe->vx > 0 ? foe->at.x > WIDTH + THING_SIZE : foe->at.x < -THING_SIZE)
            send_in(s, i);
    }
}

static void hurt(kado_state *s, Encounter hit, kado_report *report)
{
    s->encounter = hit;
    s->safe_until = s->time + SAFE_TIME;
    if (--s->lives == 0)
        s->ended_at = s->time;
    kado_report_event(report, KADO_EVENT_LOSE);
}

/* A close shave: the pictures overlapped, and parted again with no hit. */
static void watch_for_a_shave(kado_state *s, Foe *foe, Encounter now, kado_report *report)
{
    Encounter *nearest = &foe->brush;
    if (kado_aabbs_overlap(standing_at(now.hero, HERO_SIZE), standing_at(now.foe, THING_SIZE))) {
        if (nearest->time == 0 || collector_clearance(s, now.hero, now.foe) <
                                      collector_clearance(s, nearest->hero, nearest->foe))
            *nearest = now;
    } else if (nearest->time > 0) {
        s->encounter = *nearest;
        s->shaves++;
        score_add(&s->score, SHAVE_POINTS);
        kado_report_event(report, KADO_EVENT_BREAK);
        foe->met = true;
    }
}

void collector_meet_foes(kado_state *s, kado_report *report)
{
    for (int i = 0; i < s->foe_count; i++) {
        Foe *foe = &s->foes[i];
        Encounter now = {s->hero, foe->at, s->time, collector_touches(s, s->hero, foe->at)};
        if (s->time < s->safe_until)
            foe->met |= now.hurt || foe->brush.time > 0;
        else if (now.hurt)
            hurt(s, now, report);
        else if (!foe->met)
            watch_for_a_shave(s, foe, now, report);
    }
}
