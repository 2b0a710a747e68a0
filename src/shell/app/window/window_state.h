/* An app in the host's window: what is on it, and what the hands are doing. */
#ifndef KADO_WINDOW_STATE_H
#define KADO_WINDOW_STATE_H

#include "app.h"
#include "damage.h"
#include "player.h"
#include "screen.h"
#include "sound_cache.h"

typedef struct {
    App *app;
    Painter *painter;
    Screen screen; /* as last drawn */
    Damage damage;
    bool stale;   /* the screen needs drawing again */
    bool resting; /* after the last frame, so that the time since then is not played */

    Player player;
    kado_vec2 pointer; /* in pixels */
    Target held;       /* what the button went down on; DO_NOTHING once it is up */
    bool dragged;      /* it has moved since the last frame */
    Target last_field; /* the last that the pointer was in */
    bool in_field;
    SoundCache sounds;
} WindowState;

/* frame.c */

/* The app and the painter stay the caller's. */
void window_open(WindowState *window, App *app, Painter *painter);
void window_close(WindowState *window);
Phrase window_title(const View *view);
/* One frame, `elapsed` seconds after the last: takes the host's events, steps, and shows what has
 * changed. Returns how long it can do without another, unless an event comes; 0 while it moves. */
double window_frame(WindowState *window, double elapsed);
void window_draw(WindowState *window);
void window_do(WindowState *window, Command command);

/* keys.c */

void keys_on_key(WindowState *window, const HostEvent *event);
void keys_on_pad_button(WindowState *window, const HostEvent *event);

/* pointer.c */

void pointer_on_motion(WindowState *window, kado_vec2 pixel);
void pointer_on_press(WindowState *window, kado_vec2 pixel);
void pointer_on_release(WindowState *window);
void pointer_on_wheel(WindowState *window, int notches);
/* Acts on the latest position of a drag: once a frame, however many events there were. */
void pointer_finish_drag(WindowState *window);

#endif
