/* An app in the host's window: what is on it, and what the hands are doing. */
#ifndef KADO_WINDOW_STATE_H
#define KADO_WINDOW_STATE_H

#include "app.h"
#include "damage.h"
#include "player.h"
#include "screen.h"
#include "sound_cache.h"

/* A press that may turn out to be a tap, a drag of what it is on, or a scroll. */
typedef struct {
    enum { SWIPE_NONE, SWIPE_UNDECIDED, SWIPE_SCROLLS } stage;
    kado_vec2 from; /* in layout units */
    int first_row;  /* as it was then */
    double speed;   /* rows a second, at which it glides on once it is let go */
} Swipe;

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
    bool by_finger; /* the latest press was */
    Swipe swipe;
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
void pointer_on_press(WindowState *window, kado_vec2 pixel, bool by_finger);
void pointer_on_release(WindowState *window);
/* Lets go, and what might have been a tap is none. */
void pointer_on_cancel(WindowState *window);
void pointer_on_wheel(WindowState *window, int notches);
/* Acts on the latest position of a drag: once a frame, however many events there were. Returns
 * whether a swipe glides on, and so needs another frame. */
bool pointer_on_frame(WindowState *window, double elapsed);

#endif
