/* What the files of SDL's host share. */
#ifndef KADO_SDL_HOST_H
#define KADO_SDL_HOST_H

#include "host.h"

#include <SDL.h>

/* window.c */
kado_vec2 sdl_to_pixels(int x, int y);
/* A window that opens under the mouse gets a motion event, though nobody has moved it. */
bool sdl_mouse_has_moved(const SDL_MouseMotionEvent *motion);

/* events.c */
void sdl_finish_waiting(void);

/* keyboard.c */
HostEvent sdl_key_event(const SDL_KeyboardEvent *event);

/* gamepad.c */
/* False for any event but a gamepad's. */
bool sdl_pad_event(const SDL_Event *from, HostEvent *event);
void sdl_close_pad(void);

/* sound.c */
void sdl_close_sound(void);
void sdl_close_idle_sound(void);

#endif
