/* One gamepad, which may be plugged in or pulled out at any time. */
#include "sdl_host.h"

static SDL_GameController *pad;
static kado_vec2 stick;

void host_use_gamepads(void)
{
    if (!SDL_WasInit(SDL_INIT_GAMECONTROLLER))
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); /* failing is no error */
}

void sdl_close_pad(void)
{
    if (pad)
        SDL_GameControllerClose(pad);
    pad = NULL;
    stick = (kado_vec2){0, 0};
}

/* Keeps the pad that it has while that is attached, and otherwise takes the first there is.
 * Returns whether one was lost. */
static bool find_pad(void)
{
    bool had_one = pad != NULL;
    if (had_one && SDL_GameControllerGetAttached(pad))
        return false;
    sdl_close_pad();
    for (int i = 0; i < SDL_NumJoysticks() && !pad; i++)
        if (SDL_IsGameController(i))
            pad = SDL_GameControllerOpen(i);
    return had_one;
}

static Key key_of(Uint8 button)
{
    static const Key keys[SDL_CONTROLLER_BUTTON_MAX] = {
        [SDL_CONTROLLER_BUTTON_A] = KEY_SPACE,
        [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = KEY_LEFT,
        [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = KEY_RIGHT,
        [SDL_CONTROLLER_BUTTON_DPAD_UP] = KEY_UP,
        [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = KEY_DOWN};
    return button < COUNT_OF(keys) ? keys[button] : KEY_NONE;
}

bool sdl_pad_event(const SDL_Event *from, HostEvent *event)
{
    switch (from->type) {
    case SDL_CONTROLLERDEVICEADDED:
    case SDL_CONTROLLERDEVICEREMOVED:
        *event = (HostEvent){.kind = HOST_FOCUS_LOST};
        return find_pad();
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        *event = (HostEvent){HOST_PAD_BUTTON, .key = key_of(from->cbutton.button),
                             .down = from->cbutton.state == SDL_PRESSED};
        return event->key != KEY_NONE;
    case SDL_CONTROLLERAXISMOTION:
        if (from->caxis.axis > SDL_CONTROLLER_AXIS_LEFTY)
            return false;
        *(from->caxis.axis == SDL_CONTROLLER_AXIS_LEFTX ? &stick.x : &stick.y) =
            kado_clamp(from->caxis.value / 32767.0, -1, 1);
        *event = (HostEvent){HOST_PAD_STICK, .point = stick};
        return true;
    default:
        return false;
    }
}
