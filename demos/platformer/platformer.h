/* Platformer: a box among tiles. Read rules.c first: it holds the physics.
 *
 * Positions are bottom centres, in the map's pixels. Only drawing knows about the camera. */
#ifndef PLATFORMER_H
#define PLATFORMER_H

#include "common/game.h"
#include "map.h"

#define WIDTH 512.0 /* px of the view, as are the next three */
#define HEIGHT 384.0
#define HERO_WIDTH 20.0
#define HERO_HEIGHT 28.0
#define LONG_AGO 9.0 /* s: longer than any jump is forgiven */
#define PAUSE 1.2    /* s after a life or a level ends */
enum { LEVELS = 3, LIVES = 3, CHEERS = 6 };

typedef enum { SWEPT, AXIS_BY_AXIS, PUSH_OUT } Method;
typedef enum { PLAY, HURT, LEVEL_CLEAR, WIN, GAME_OVER } Phase;

/* How the hero moves. */
typedef struct {
    Method method;
    double speed;          /* of a run, px/s */
    double coyote, buffer; /* s by which a jump may be late, and early */
} Feel;

typedef struct {
    double tilt; /* −1 to 1 */
    bool pressed, held;
    bool down; /* drops through a platform */
} Controls;

/* A tile that stopped the hero. */
typedef struct {
    bool hit;
    Tile tile;
    kado_vec2 normal;
} Stop;

/* What the last step did, for the explanation and the drawing. */
typedef struct {
    kado_vec2 from, move; /* as it would have gone with nothing in the way */
    Stop across, down;    /* on each axis */
    int impacts;          /* of a swept move: 0, 1 or 2 */
    kado_vec2 normal;     /* of the first of them */
    kado_vec2 left;       /* what was left of the move at the first */
    bool jumped;
    double late, early; /* s, of that jump */
} Trace;

typedef struct {
    kado_vec2 at, velocity;
    bool grounded, dropping;
    double since_ground, since_press; /* s */
    Trace last;
} Hero;

/* Walks to and fro on its floor, and runs at a hero that it sees. */
typedef struct {
    kado_vec2 at;
    double left, right; /* the least and greatest x of its beat */
    double facing;      /* −1 or 1 */
    bool sees, beaten;
} Guard;

/* All that moves. It is small, so the built-in player can try things out on a copy. */
typedef struct {
    Hero hero;
    Guard guards[MOST_GUARDS];
    int guard_count;
} Actors;

typedef enum { GOES_ON, DIED, FINISHED } Outcome;

/* The latest catch on a seam. It stays on show until the hero has left the place. */
typedef struct {
    Stop stop;
    kado_vec2 at, depth; /* where the hero was left, and its two ways out of the tile */
} Catch;

/* Points that were just scored. */
typedef struct {
    kado_vec2 at;
    double time; /* s */
    int points;
} Cheer;

struct kado_state {
    Feel feel;
    Map levels[LEVELS];
    int level_count;

    Phase phase;
    double time, phase_start; /* s */
    int level_number;         /* from 0 */
    Map map;                  /* less the coins that were taken */
    Actors actors;
    Controls controls; /* of the last step */
    bool up_held;      /* the up arrow, which jumps too */
    Score score;
    int lives, cleared;
    int catches;       /* on a seam, since the start */
    double caught_for; /* s that the present one has lasted */
    Catch latest_catch;
    double landed_at; /* s */
    kado_vec2 camera; /* the top left of the view */
    Cheer cheers[CHEERS];
    int cheer_count;
    float route[MAX_ROWS][MAX_COLUMNS]; /* for the built-in player: tiles from here to the goal */
};

static inline kado_aabb hero_box(kado_vec2 at)
{
    return (kado_aabb){{at.x - HERO_WIDTH / 2, at.y - HERO_HEIGHT}, {at.x + HERO_WIDTH / 2, at.y}};
}

/* All that the hero's box covers on a move, and some more if the move is slanted. */
static inline kado_aabb path_box(kado_vec2 from, kado_vec2 move)
{
    kado_aabb box = hero_box(from);
    if (move.x < 0)
        box.min.x += move.x;
    else
        box.max.x += move.x;
    if (move.y < 0)
        box.min.y += move.y;
    else
        box.max.y += move.y;
    return box;
}

/* rules.c */
/* How far a box must move, across or down, to get out of a tile. */
kado_vec2 ways_out(kado_aabb box, kado_aabb tile);
void hero_move(Hero *h, const Map *map, Method method, kado_vec2 move);

/* hero.c */
void hero_step(Hero *h, const Map *map, Feel feel, Controls controls, double dt);
/* Whether its last move met a box anywhere on the way. */
bool hero_met(const Hero *h, kado_aabb box);
/* The stop of its last move, if that was at an edge which two tiles share. */
Stop hero_seam(const Hero *h, const Map *map);

/* guards.c */
typedef struct {
    kado_walk walk; /* as it ended */
    bool blocked;
} Sight;
Sight look_along(const Map *map, kado_vec2 from, kado_vec2 to);
kado_vec2 guard_eye(Guard guard);
kado_aabb guard_box(Guard guard);
/* Whether the hero is in front of it, and in range. */
bool guard_faces(Guard guard, const Hero *h);
Guard guard_at(const Map *map, Tile tile);
/* Returns whether one of them has caught the hero. */
bool guards_step(Actors *actors, const Map *map, double dt);

/* play.c */
Outcome actors_step(Actors *actors, const Map *map, Feel feel, Controls controls, double dt);
kado_mistake platformer_load(kado_state *s, const char *text);
void platformer_start(kado_state *s, kado_random random);
void platformer_step(kado_state *s, const kado_input *input, double dt, kado_report *report);

/* explain.c */
void platformer_explain(const kado_state *s, kado_report *report);
/* Whether the last move took the hero's middle clean through a solid tile. */
bool platformer_went_through(const kado_state *s);

/* route.c */
void route_find(kado_state *s);
/* Tiles to go, for a hero who stands here. */
double route_from(const kado_state *s, kado_vec2 at);

/* player.c */
kado_input platformer_autoplay(const kado_state *s, double dt);

/* draw.c */
void platformer_draw(const kado_state *s, kado_canvas *canvas);

/* draw_tests.c: the tiles that were tested, the rays, and what went wrong. */
void platformer_draw_tests(const kado_state *s, kado_canvas *canvas);

static inline kado_vec2 in_view(const kado_state *s, kado_vec2 at)
{
    return kado_sub(at, s->camera);
}

static inline kado_aabb box_in_view(const kado_state *s, kado_aabb box)
{
    return (kado_aabb){in_view(s, box.min), in_view(s, box.max)};
}

#endif
