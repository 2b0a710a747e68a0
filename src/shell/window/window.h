/* A window that shows a frame drawn in memory, at the screen's true resolution. */
#ifndef KADO_WINDOW_H
#define KADO_WINDOW_H

#include "problem.h"

#include <SDL.h>

enum { SMALLEST_WIDTH = 320, SMALLEST_HEIGHT = 240, FIRST_WIDTH = 1280, FIRST_HEIGHT = 720 };

typedef struct {
    SDL_Window *handle;
    SDL_Surface *frame;
    bool fullscreen;
    SDL_Point resting; /* where on the desktop the mouse was when the window opened */
    bool mouse_moved;
    double next_frame; /* when it is due, in seconds */
} Window;

/* With `shrink`, a size that the desktop has no room for is scaled down. */
bool window_open(Window *window, const char *title, int width, int height, bool shrink,
                 Problem *problem);
void window_set_icon(Window *window, const char *assets);
void window_close(Window *window);

/* The surface to draw on, in the window's present size; NULL if there is nothing to draw on. */
SDL_Surface *window_frame(Window *window);
void window_present(Window *window);
void window_set_fullscreen(Window *window, bool fullscreen);
bool window_is_hidden(const Window *window);

/* Events come in points, which are not pixels on a HiDPI screen. */
kado_vec2 window_to_pixels(const Window *window, int x, int y);

/* A window that opens under the mouse gets a motion event, though nobody has moved it. */
bool window_mouse_has_moved(Window *window, const SDL_MouseMotionEvent *motion);

/* Sleeps until the next frame is due, and returns the time since the last. */
double window_pace(Window *window);
/* After a wait, starts the pacing afresh. */
void window_resume(Window *window);

#endif
