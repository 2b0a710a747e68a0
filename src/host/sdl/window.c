#include "sdl_host.h"

#include <SDL_image.h>
#include <math.h>
#include <string.h>

#define PLAIN_DPI 96.0 /* what Windows calls 100 % */

static struct {
    SDL_Window *handle;
    double zoom;           /* SDL's units to one of our points */
    SDL_Surface *stand_in; /* drawn on if the window's own pixels are of another kind than ours */
    bool fullscreen;
    SDL_Point resting; /* where on the desktop the mouse was when the window opened */
    bool mouse_moved;
} window;

static bool start_video(Problem *problem)
{
    SDL_SetMainReady();
    SDL_SetHint("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2");
    SDL_SetHint("SDL_KEYCODE_OPTIONS", "french_numbers"); /* or SDL3 takes Russian for American */
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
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
    /* X11 takes pixels directly. Starting OpenGL only to copy them costs a tenth of a second. */
    if (strcmp(driver, "x11") == 0)
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    return true;
}

static void set_icon(const char *file)
{
    SDL_Surface *icon = IMG_Load(file);
    if (icon)
        SDL_SetWindowIcon(window.handle, icon);
    SDL_FreeSurface(icon);
}

/* Other systems enlarge a window on a dense display themselves. Windows only says by how much. */
static double display_zoom(void)
{
    float dpi = 0;
    bool ours_to_do = strcmp(SDL_GetCurrentVideoDriver(), "windows") == 0 &&
                      SDL_GetDisplayDPI(0, NULL, &dpi, NULL) == 0;
    return ours_to_do && dpi > PLAIN_DPI ? dpi / PLAIN_DPI : 1;
}

static WindowSize zoomed(WindowSize size, double zoom)
{
    return (WindowSize){(int)lround(size.width * zoom), (int)lround(size.height * zoom),
                        size.may_shrink};
}

bool host_open_window(const char *title, WindowSize size, const char *icon_file, Problem *problem)
{
    if (!start_video(problem))
        return false;
    SDL_GetGlobalMouseState(&window.resting.x, &window.resting.y);
    window.zoom = display_zoom();
    size = zoomed(size, window.zoom);
    SDL_Rect desktop;
    if (size.may_shrink && SDL_GetDisplayUsableBounds(0, &desktop) == 0 &&
        (size.width > desktop.w || size.height > desktop.h)) {
        size.width = SDL_min(size.width, desktop.w * 15 / 16);
        size.height = SDL_min(size.height, desktop.h * 15 / 16);
    }
    window.handle =
        SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width,
                         size.height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!window.handle)
        return problem_fail(problem, "cannot open a window (%s); try --headless --steps N",
                            "ウィンドウを開けません (%s)。--headless --steps N を試してください",
                            SDL_GetError());
    SDL_SetWindowMinimumSize(window.handle, SMALLEST_WIDTH, SMALLEST_HEIGHT);
    set_icon(icon_file);
    SDL_StopTextInput(); /* or a Japanese input method would take the keys */
    return true;
}

void host_close_window(void)
{
    sdl_finish_waiting();
    sdl_close_sound();
    sdl_close_pad();
    SDL_FreeSurface(window.stand_in);
    if (window.handle)
        SDL_DestroyWindow(window.handle);
    SDL_zero(window);
    SDL_Quit();
}

void host_set_title(const char *title)
{
    SDL_SetWindowTitle(window.handle, title); /* SDL does nothing if it is the same */
}

void host_set_fullscreen(bool fullscreen)
{
    if (fullscreen != window.fullscreen)
        SDL_SetWindowFullscreen(window.handle, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    window.fullscreen = fullscreen;
}

WindowSize host_window_size(void)
{
    WindowSize size = {.may_shrink = true};
    SDL_GetWindowSize(window.handle, &size.width, &size.height);
    return zoomed(size, 1 / window.zoom);
}

double host_density(void)
{
    return 0;
}

bool host_has_touch(void)
{
    return false;
}

bool host_may_drop_files(void)
{
    return false;
}

bool host_window_is_visible(void)
{
    return !(SDL_GetWindowFlags(window.handle) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN));
}

bool host_window_has_attention(void)
{
    return SDL_GetKeyboardFocus() || SDL_GetMouseFocus();
}

Pixels host_window_pixels(void)
{
    SDL_Surface *surface = SDL_GetWindowSurface(window.handle);
    if (surface && surface->format->format != SDL_PIXELFORMAT_RGB888) {
        if (!window.stand_in || window.stand_in->w != surface->w ||
            window.stand_in->h != surface->h) {
            SDL_FreeSurface(window.stand_in);
            window.stand_in = SDL_CreateRGBSurfaceWithFormat(0, surface->w, surface->h, 32,
                                                             SDL_PIXELFORMAT_RGB888);
        }
        surface = window.stand_in;
    }
    if (!surface || surface->w < 1 || surface->h < 1)
        return (Pixels){.data = NULL};
    return (Pixels){surface->pixels, surface->w, surface->h, surface->pitch / 4};
}

void host_present(const Area areas[], int count)
{
    SDL_Rect *rects = count > 0 ? malloc((size_t)count * sizeof(SDL_Rect)) : NULL;
    for (int i = 0; rects && i < count; i++) {
        SDL_Rect rect = rects[i] = (SDL_Rect){areas[i].x, areas[i].y, areas[i].w, areas[i].h};
        if (window.stand_in)
            SDL_BlitSurface(window.stand_in, &rects[i], SDL_GetWindowSurface(window.handle), &rect);
    }
    if (rects)
        SDL_UpdateWindowSurfaceRects(window.handle, rects, count);
    free(rects);
}

kado_vec2 sdl_to_pixels(int x, int y)
{
    int units = 0, pixels = host_window_pixels().width;
    SDL_GetWindowSize(window.handle, &units, NULL);
    return kado_scale((kado_vec2){x, y}, units > 0 && pixels > 0 ? (double)pixels / units : 1);
}

bool sdl_mouse_has_moved(const SDL_MouseMotionEvent *motion)
{
    SDL_Point corner;
    SDL_GetWindowPosition(window.handle, &corner.x, &corner.y);
    window.mouse_moved |=
        corner.x + motion->x != window.resting.x || corner.y + motion->y != window.resting.y;
    return window.mouse_moved;
}

double host_frame_period(void)
{
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window.handle), &mode);
    return 1.0 / (mode.refresh_rate >= 100 ? SDL_min(mode.refresh_rate, 144) : 60);
}
