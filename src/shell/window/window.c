#include "window.h"

#include "paint/raster.h"

#include <SDL_image.h>
#include <string.h>

static bool start_video(Problem *problem)
{
    SDL_SetHint("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    bool started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    const char *driver = started ? SDL_GetCurrentVideoDriver() : "";
    /* With no display SDL picks a driver that shows nothing. That is fine only if asked for. */
    const char *asked = SDL_getenv("SDL_VIDEODRIVER");
    bool unseen = strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0 ||
                  strcmp(driver, "evdev") == 0;
    if (!started || (unseen && !(asked && strcmp(asked, driver) == 0)))
        return problem_fail(
            problem, "there is no display to open a window on; add --headless --steps N",
            "ウィンドウを開く画面がありません。--headless --steps N を付けてください");
    /* X11 takes pixels directly, and starting OpenGL only to copy them costs a tenth of a second.
     */
    if (strcmp(driver, "x11") == 0)
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    return true;
}

bool window_open(Window *window, const char *title, int width, int height, bool shrink,
                 Problem *problem)
{
    *window = (Window){.handle = NULL};
    if (!start_video(problem))
        return false;
    SDL_GetGlobalMouseState(&window->resting.x, &window->resting.y);
    SDL_Rect desktop;
    if (shrink && SDL_GetDisplayUsableBounds(0, &desktop) == 0 &&
        (width > desktop.w || height > desktop.h)) {
        width = SDL_min(width, desktop.w * 15 / 16);
        height = SDL_min(height, desktop.h * 15 / 16);
    }
    window->handle = SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width,
                                      height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!window->handle)
        return problem_fail(problem, "cannot open a window (%s); try --headless --steps N",
                            "ウィンドウを開けません (%s)。--headless --steps N を試してください",
                            SDL_GetError());
    SDL_SetWindowMinimumSize(window->handle, SMALLEST_WIDTH, SMALLEST_HEIGHT);

    SDL_StopTextInput(); /* or a Japanese input method would take the keys */
    window_resume(window);
    return true;
}

void window_set_icon(Window *window, const char *assets)
{
    SDL_Surface *icon = IMG_Load(text_print("%s/sprites/icon.png", assets).text);
    if (icon)
        SDL_SetWindowIcon(window->handle, icon);
    SDL_FreeSurface(icon);
}

void window_close(Window *window)
{
    SDL_FreeSurface(window->frame);
    if (window->handle)
        SDL_DestroyWindow(window->handle);
    *window = (Window){.handle = NULL};
}

SDL_Surface *window_frame(Window *window)
{
    const SDL_Surface *screen = SDL_GetWindowSurface(window->handle);
    if (!screen || screen->w < 1 || screen->h < 1)
        return NULL;
    if (!window->frame || window->frame->w != screen->w || window->frame->h != screen->h) {
        SDL_FreeSurface(window->frame);
        window->frame = raster_new(screen->w, screen->h);
    }
    return window->frame;
}

void window_present(Window *window)
{
    SDL_Surface *screen = SDL_GetWindowSurface(window->handle);
    if (screen && SDL_BlitSurface(window->frame, NULL, screen, NULL) == 0)
        SDL_UpdateWindowSurface(window->handle);
}

void window_set_fullscreen(Window *window, bool fullscreen)
{
    if (fullscreen != window->fullscreen)
        SDL_SetWindowFullscreen(window->handle, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    window->fullscreen = fullscreen;
}

bool window_is_hidden(const Window *window)
{
    return (SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
}

kado_vec2 window_to_pixels(const Window *window, int x, int y)
{
    int points = 0;
    SDL_GetWindowSize(window->handle, &points, NULL);
    return kado_scale((kado_vec2){x, y},
                      window->frame && points > 0 ? (double)window->frame->w / points : 1);
}

bool window_mouse_has_moved(Window *window, const SDL_MouseMotionEvent *motion)
{
    SDL_Point corner;
    SDL_GetWindowPosition(window->handle, &corner.x, &corner.y);
    window->mouse_moved |=
        corner.x + motion->x != window->resting.x || corner.y + motion->y != window->resting.y;
    return window->mouse_moved;
}

static double seconds_now(void)
{
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

void window_resume(Window *window)
{
    window->next_frame = seconds_now();
}

/* Vsync cannot be relied on to wait. Frames that are on time count as exactly one period, so that
 * the sleep's jitter does not turn into uneven steps. */
double window_pace(Window *window)
{
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode);
    double period = 1.0 / (mode.refresh_rate >= 100 ? SDL_min(mode.refresh_rate, 144) : 60);
    double last = window->next_frame, now = seconds_now();
    window->next_frame = now - last > 2 * period ? now : last + period;
    if (window->next_frame > now)
        SDL_Delay((Uint32)(1000 * (window->next_frame - now)));
    return window->next_frame - last;
}
