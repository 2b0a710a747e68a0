/* An app in a window: the loop that runs it, and the events that reach it. */
#ifndef KADO_DESK_H
#define KADO_DESK_H

#include "dragging.h"
#include "player.h"
#include "screen/screen.h"
#include "sound.h"
#include "window.h"

typedef struct {
    App *app;
    Window window;
    Screen screen; /* as last drawn */
    Player player;
    Sound sound;

    kado_vec2 pointer; /* in pixels */
    Target held;       /* what the mouse went down on; DO_NOTHING once it is up */
    Grip grip;         /* if that was a field */
    bool dragged;      /* it has moved since the last frame */
    Target last_field; /* the last that the pointer was in */
    bool in_field;
    bool stale; /* the screen needs drawing again */
} Desk;

/* loop.c: runs until the person quits or the run reaches `last_step`. The window is open. */
void desk_run(Desk *desk, int64_t last_step);
Phrase desk_title(const App *app);
void desk_draw(Desk *desk);
void desk_do(Desk *desk, Command command);

/* events.c */
void desk_event(Desk *desk, const SDL_Event *event);
/* Acts on the latest position of a drag: once a frame, however many events there were. */
void desk_finish_drag(Desk *desk);

#endif
