/* Turns keys, the mouse and a gamepad into a lesson's input. */
#ifndef KADO_PLAYER_H
#define KADO_PLAYER_H

#include <SDL.h>
#include <kado/lesson.h>

typedef enum { SOURCE_KEY, SOURCE_MOUSE, SOURCE_PAD, SOURCE_COUNT } Source;
typedef enum { WAY_LEFT, WAY_RIGHT, WAY_UP, WAY_DOWN, WAY_COUNT } Way;

typedef struct {
    kado_input input;
    bool buttons[SOURCE_COUNT];
    bool ways[WAY_COUNT], tapped[WAY_COUNT]; /* a tap counts until a step has seen it */
    SDL_GameController *pad;
} Player;

void player_point(Player *player, kado_vec2 point);
void player_button(Player *player, Source source, bool down);
void player_arrow(Player *player, Way way, bool down);
/* Takes gamepad events, plugging and unplugging among them, and ignores all others. */
void player_pad_event(Player *player, const SDL_Event *event);
void player_close(Player *player);

/* The input for the next step: only the parts that the lesson uses. */
kado_input player_input(const Player *player, const kado_lesson *lesson);
/* Call once a step has taken that input. */
void player_seen(Player *player);

#endif
