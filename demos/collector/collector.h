/* Collector: what counts as touching is the designer's choice, and players feel it.
 * Read rules.c first: it holds the physics. A position is the middle of a picture's bottom edge. */
#ifndef COLLECTOR_H
#define COLLECTOR_H

#include "common/game.h"

#define WIDTH 440.0 /* px, as are the next five */
#define HEIGHT 440.0
#define GROUND 396.0
#define HERO_SIZE 56.0  /* of its picture */
#define THING_SIZE 40.0 /* of an item's or a foe's */
#define LOWEST_JUMP 180.0
#define FULL_CHARGE 100.0 /* px of extra height */
#define WALK_SPEED 240.0  /* px/s */
#define PAUSE 1.0         /* s after a round or a game in which presses are ignored */
enum { COINS = 10, MUSHROOM = COINS, STAR, ITEMS };
enum { MOST_FOES = 5, LIVES = 3, SHAVE_POINTS = 200 };

typedef enum { NEAR, SPRITE, SHRUNK } Test;
typedef enum { STEADY, RISING } Challenge;

typedef struct {
    kado_vec2 at;
    bool picked;
    double picked_at; /* s */
} Item;

/* Where the character and a foe were when they hit, or came nearest to it. */
typedef struct {
    kado_vec2 hero, foe;
    double time; /* s; 0 if there has been none */
    bool hurt;
} Encounter;

/* A burr that rolls along the ground, or a bee. */
typedef struct {
    kado_vec2 at;
    double vx;       /* px/s */
    Encounter brush; /* the closest approach, while its picture overlaps the character's */
    bool met;        /* the character has passed it on this crossing, so it gives no more points */
} Foe;

static inline const char *foe_sprite(kado_vec2 at)
{
    return at.y < GROUND ? "bee" : "burr";
}

struct kado_state {
    Test test;
    Challenge challenge;
    double reach, margin; /* px */

    kado_vec2 hero;
    double vy, peak; /* px/s, and the y at which the jump turns */
    bool charging;
    double charge;
    Item items[ITEMS];
    Score score;
    int left;
    double time, ended_at; /* s; a round ends with its last item or the last life */
    kado_contact contact;  /* of the last pickup, with the normal toward the character */
    double contact_at;     /* s */

    kado_random random;
    int round, lives;
    Foe foes[MOST_FOES];
    int foe_count;
    double safe_until; /* s: a hit is not followed at once by another */
    Encounter encounter;
    int shaves; /* the times that pictures overlapped and hit boxes did not */
};

/* rules.c, where `thing` is the position of an item or a foe */
kado_aabb standing_at(kado_vec2 foot, double size);
bool collector_touches(const kado_state *s, kado_vec2 hero, kado_vec2 thing);
/* The box that the test gives to a picture of this size. */
kado_aabb collector_hit_box(const kado_state *s, kado_vec2 foot, double size);
/* The room between two hit boxes, across and down; negative where they overlap. */
kado_vec2 collector_gap(const kado_state *s, kado_vec2 hero, kado_vec2 thing);
/* The wider of those two gaps, which is the one that decides. */
double collector_clearance(const kado_state *s, kado_vec2 hero, kado_vec2 thing);

/* play.c */
int collector_points(int item);
void collector_start(kado_state *s, kado_random random);
void collector_step(kado_state *s, const kado_input *input, double dt, kado_report *report);

/* foes.c */
void collector_add_foes(kado_state *s);
void collector_move_foes(kado_state *s, double dt);
void collector_meet_foes(kado_state *s, kado_report *report);

/* explain.c: shows the test of the thing that is nearest to the character. */
void collector_explain(const kado_state *s, kado_report *report);

/* player.c */
kado_input collector_autoplay(const kado_state *s, double dt);

/* draw.c */
void collector_draw(const kado_state *s, kado_canvas *canvas);

/* draw_boxes.c */
void collector_draw_hit_boxes(const kado_state *s, kado_canvas *canvas);
void collector_draw_encounter(const kado_state *s, kado_canvas *canvas);

#endif
