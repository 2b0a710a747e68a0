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

static void tilt(Player *player, double *axis, Sint16 raw)
{
    double value = kado_clamp(raw / 32767.0, -1, 1);
    *axis = fabs(value) < DEAD_ZONE ? 0 : rounded(value);
    player->input.pointing &= fabs(value) < TAKES_OVER;
}

static void press(Player *player, Uint8 button, bool down)
{
    static const Uint8 ways[WAY_COUNT] = {
        SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
        SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_DPAD_DOWN};
    if (button == SDL_CONTROLLER_BUTTON_A)
        player_button(player, SOURCE_PAD, down);
    for (Way way = WAY_LEFT; way < WAY_COUNT; way++)
        if (button == ways[way])
            player_arrow(player, way, down);
}

/* Keeps the pad that it has while that is attached, and otherwise takes the first there is. */
static void find_pad(Player *player)
{
    if (player->pad && SDL_GameControllerGetAttached(player->pad))
        return;
    player_close(player);
    for (int i = 0; i < SDL_NumJoysticks() && !player->pad; i++)
        if (SDL_IsGameController(i))
            player->pad = SDL_GameControllerOpen(i);
}

void player_pad_event(Player *player, const SDL_Event *event)
{
    if (event->type == SDL_CONTROLLERDEVICEADDED || event->type == SDL_CONTROLLERDEVICEREMOVED)
        find_pad(player);
    else if (event->type == SDL_CONTROLLERBUTTONDOWN || event->type == SDL_CONTROLLERBUTTONUP)
        press(player, event->cbutton.button, event->type == SDL_CONTROLLERBUTTONDOWN);
    else if (event->type == SDL_CONTROLLERAXISMOTION &&
             event->caxis.axis == SDL_CONTROLLER_AXIS_LEFTX)
        tilt(player, &player->input.stick.x, event->caxis.value);
    else if (event->type == SDL_CONTROLLERAXISMOTION &&
             event->caxis.axis == SDL_CONTROLLER_AXIS_LEFTY)
        tilt(player, &player->input.stick.y, event->caxis.value);
}

void player_close(Player *player)
{
    if (player->pad)
        SDL_GameControllerClose(player->pad);
    player->pad = NULL;
    player->input.stick = (kado_vec2){0, 0};
    player->buttons[SOURCE_PAD] = false;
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
    return input;
}

void player_seen(Player *player)
{
    player->input.pressed = false;
    for (Way way = WAY_LEFT; way < WAY_COUNT; way++)
        player->tapped[way] = false;
}
