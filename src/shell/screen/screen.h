/* Draws the whole screen afresh, and lists where a click would do what. */
#ifndef KADO_SCREEN_H
#define KADO_SCREEN_H

#include "app.h"

enum { MAX_TARGETS = 192 };

typedef struct {
    Rect rect;
    Command command;
} Target;

typedef struct {
    App *app;
    Painter painter;
    Target targets[MAX_TARGETS];
    int target_count;
    kado_vec2 pointer; /* in layout units; off the screen if there is none */
    bool tools_in_header;
    bool has_shapes; /* the lesson can draw hit shapes */
} Screen;

/* The pointer is in pixels. */
void screen_draw(Screen *screen, App *app, SDL_Surface *target, kado_vec2 pointer);
/* The topmost target at a point in layout units, or NULL. */
const Target *screen_target_at(const Screen *screen, kado_vec2 point);

#define NO_POINTER ((kado_vec2){-1, -1})

#endif
