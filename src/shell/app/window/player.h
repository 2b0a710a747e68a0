/* Turns keys, the mouse and a gamepad into a lesson's input. */
#ifndef KADO_PLAYER_H
#define KADO_PLAYER_H

#include <kado/lesson.h>

typedef enum { SOURCE_KEY, SOURCE_MOUSE, SOURCE_PAD, SOURCE_COUNT } Source;
typedef enum { WAY_LEFT, WAY_RIGHT, WAY_UP, WAY_DOWN, WAY_COUNT } Way;

typedef struct {
    kado_input input;
    bool buttons[SOURCE_COUNT];
    bool ways[WAY_COUNT], tapped[WAY_COUNT]; /* a tap counts until a step has seen it */
} Player;

void player_point(Player *player, kado_vec2 point);
void player_button(Player *player, Source source, bool down);
void player_arrow(Player *player, Way way, bool down);
void player_key(Player *player, kado_key key, bool down);
void player_stick(Player *player, kado_vec2 tilt);
/* Lets go of everything. */
void player_let_go(Player *player);

/* The input for the next step: only the parts that the lesson uses. */
kado_input player_input(const Player *player, const kado_lesson *lesson);
/* Call once a step has taken that input. */
void player_seen(Player *player);

#endif
