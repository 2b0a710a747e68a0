#include "player.h"

#include <math.h>

#define DEAD_ZONE 0.05
#define TAKES_OVER 0.3 /* a stick must move this far to take over from the mouse */

/* Hundredths are finer than anyone can aim, and keep replays readable. */
static double rounded(double value)
{
    return round(value * 100) / 100 + 0;
}

void player_point(Player *player, kado_vec2 point)
{
    player->input.pointer = (kado_vec2){rounded(point.x), rounded(point.y)};
    player->input.pointing = true;
}

void player_button(Player *player, Source source, bool down)
{
    player->input.pressed |= down && !player->buttons[source];
    player->buttons[source] = down;
}

void player_arrow(Player *player, Way way, bool down)
{
    if (down && !player->ways[way]) {
        player->tapped[way] = true;
        player->input.pointing = false;
    }
    player->ways[way] = down;
}

void player_key(Player *player, kado_key key, bool down)
{
    kado_input *input = &player->input;
    kado_keys bit = kado_key_bit(key);
    input->keys_pressed |= down ? bit & ~input->keys_held : 0;
    input->keys_held = down ? input->keys_held | bit : input->keys_held & ~bit;
}

void player_stick(Player *player, kado_vec2 tilt)
{
    player->input.stick = (kado_vec2){fabs(tilt.x) < DEAD_ZONE ? 0 : rounded(tilt.x),
                                      fabs(tilt.y) < DEAD_ZONE ? 0 : rounded(tilt.y)};
    player->input.pointing &= fmax(fabs(tilt.x), fabs(tilt.y)) < TAKES_OVER;
}

void player_let_go(Player *player)
{
    for (Source source = SOURCE_KEY; source < SOURCE_COUNT; source++)
        player_button(player, source, false);
    for (Way way = WAY_LEFT; way < WAY_COUNT; way++)
        player_arrow(player, way, false);
    player_stick(player, (kado_vec2){0, 0});
    player->input.keys_held = 0;
}

static double pushed(const Player *player, Way way)
{
    return player->ways[way] || player->tapped[way];
}

kado_input player_input(const Player *player, const kado_lesson *lesson)
{
    kado_input input = {.pointing = false};
    if (lesson->uses_pointer) {
        input.pointer = player->input.pointer;
        input.pointing = player->input.pointing;
    }
    if (lesson->uses_arrows) {
        input.arrows = (kado_vec2){pushed(player, WAY_RIGHT) - pushed(player, WAY_LEFT),
                                   pushed(player, WAY_DOWN) - pushed(player, WAY_UP)};
        input.stick = player->input.stick;
    }
    if (lesson->uses_button || lesson->uses_pointer) { /* a click takes over from a playback */
        input.pressed = player->input.pressed;
        for (Source source = SOURCE_KEY; source < SOURCE_COUNT; source++)
            input.held |= player->buttons[source];
    }
    kado_keys used = lesson->uses_keys      ? ~(kado_keys)0
                     : lesson->uses_pointer ? kado_key_bit(KADO_KEY_RIGHT_BUTTON)
                                            : 0;
    input.keys_held = player->input.keys_held & used;
    input.keys_pressed = player->input.keys_pressed & used;
    return input;
}

void player_seen(Player *player)
{
    player->input.pressed = false;
    player->input.keys_pressed = 0;
    for (Way way = WAY_LEFT; way < WAY_COUNT; way++)
        player->tapped[way] = false;
}
