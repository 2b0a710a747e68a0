/* SDL's events as ours, and waiting for them. */
#include "sdl_host.h"

static bool has_waited;

static bool window_event(const SDL_WindowEvent *from, HostEvent *event)
{
    switch (from->event) {
    case SDL_WINDOWEVENT_FOCUS_LOST:
        event->kind = HOST_FOCUS_LOST;
        return true;
    case SDL_WINDOWEVENT_SHOWN:
    case SDL_WINDOWEVENT_EXPOSED:
    case SDL_WINDOWEVENT_SIZE_CHANGED:
    case SDL_WINDOWEVENT_RESTORED:
        event->kind = HOST_EXPOSED;
        return true;
    default:
        return false;
    }
}

static HostEvent file_event(char *name)
{
    static Path path;
    path = path_print("%s", name);
    SDL_free(name);
    return (HostEvent){HOST_FILE, .path = path.text};
}

/* False for an event that is of no use to us. */
static bool translate(const SDL_Event *from, HostEvent *event)
{
    *event = (HostEvent){.kind = HOST_QUIT};
    switch (from->type) {
    case SDL_QUIT:
        return true;
    case SDL_WINDOWEVENT:
        return window_event(&from->window, event);
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        *event = sdl_key_event(&from->key);
        return true;
    case SDL_MOUSEMOTION:
        *event = (HostEvent){HOST_POINTER, .point = sdl_to_pixels(from->motion.x, from->motion.y)};
        return sdl_mouse_has_moved(&from->motion);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        *event = (HostEvent){HOST_BUTTON, .point = sdl_to_pixels(from->button.x, from->button.y),
                             .down = from->button.state == SDL_PRESSED};
        if (from->button.button == SDL_BUTTON_RIGHT)
            *event = (HostEvent){HOST_PAD_BUTTON, KEY_RIGHT_BUTTON, .down = event->down};
        return from->button.button == SDL_BUTTON_LEFT || from->button.button == SDL_BUTTON_RIGHT;
    case SDL_MOUSEWHEEL:
        *event = (HostEvent){HOST_WHEEL, .point = {0, from->wheel.y > 0 ? 1 : -1}};
        return from->wheel.y != 0;
    case SDL_DROPFILE:
        *event = file_event(from->drop.file);
        return true;
    case SDL_DROPTEXT:
        SDL_free(from->drop.file);
        return false;
    default:
        return sdl_pad_event(from, event);
    }
}

bool host_next_event(HostEvent *event)
{
    for (SDL_Event from; SDL_PollEvent(&from);)
        if (translate(&from, event))
            return true;
    return false;
}

double host_seconds(void)
{
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

void host_sleep(double seconds)
{
    SDL_Delay((Uint32)(1000 * seconds));
}

void host_wait_for_event(double at_most)
{
    sdl_close_idle_sound(); /* an open device wakes a thread forty times a second */
    SDL_WaitEventTimeout(NULL, 1 + (int)(1000 * at_most));
    has_waited = true;
}

/* An event that ends a wait makes SDL send the window a message, over a second connection to X. If
 * the window is destroyed before that arrives, Xlib ends the program. */
void sdl_finish_waiting(void)
{
    if (has_waited)
        SDL_Delay(30);
    has_waited = false;
}
