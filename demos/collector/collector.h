/* Collector: what counts as touching is the designer's choice, and players feel it. */
#ifndef COLLECTOR_H
#define COLLECTOR_H

#include <kado/lesson.h>

#define WIDTH 440.0 /* px, as are the next three */
#define HEIGHT 440.0
#define GROUND 396.0
#define LOWEST_JUMP 180.0
#define FULL_CHARGE 100.0 /* px of extra height */
#define WALK_SPEED 240.0  /* px/s */
#define FULL_TILT 60.0    /* px from the character, for the pointer */
#define PAUSE 1.0         /* s after winning in which presses are ignored */
enum { COINS = 10, MUSHROOM = COINS, STAR, ITEMS };

typedef enum { NEAR, SPRITE, SHRUNK } Test;

typedef struct {
    kado_vec2 at; /* the bottom centre, as are all positions here */
    bool picked;
    double picked_at; /* s */
} Item;

struct kado_state {
    Test test;
    double reach, margin; /* px */

    kado_vec2 hero;
    double vy, peak; /* px/s, and the y at which the jump turns */
    bool charging;
    double charge;
    Item items[ITEMS];
    int score, left;
    double time, won_at;  /* s */
    kado_contact contact; /* of the last pickup, with the normal toward the character */
    double contact_at;    /* s */
};

/* rules.c */
int collector_points(int item);
kado_aabb collector_hero_picture(const kado_state *s);
kado_aabb collector_item_picture(const kado_state *s, int item);
/* The boxes that the test uses. `near` is the same as two boxes with sides of `reach`. */
kado_aabb collector_hero_box(const kado_state *s);
kado_aabb collector_item_box(const kado_state *s, int item);
void collector_start(kado_state *s, kado_random random);
void collector_step(kado_state *s, const kado_input *input, double dt, kado_report *report);

/* draw.c */
void collector_draw(const kado_state *s, kado_canvas *canvas);

#endif
