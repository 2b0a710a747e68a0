/* All that the shell needs of the world outside its pixels: a window, events, glyphs, pictures,
 * sound, a clock and the locale. A program links one implementation of it. */
#ifndef KADO_HOST_H
#define KADO_HOST_H

#include "file.h"

#include <stdlib.h>

/* Pixels */

/* Each is 0xAARRGGBB. A picture's colours are premultiplied, so that the colour of an invisible
 * pixel cannot bleed into its neighbours; a screen has no use for the alpha. */
typedef struct {
    uint32_t *data; /* NULL for none */
    int width, height;
    int stride; /* pixels from one row to the next */
} Pixels;

typedef struct {
    int x, y, w, h;
} Area;

/* All zero; none, if memory ran out. The caller frees the data. */
static inline Pixels pixels_new(int width, int height)
{
    return (Pixels){calloc((size_t)width * (size_t)height, sizeof(uint32_t)), width, height, width};
}

static inline uint32_t *pixels_row(Pixels pixels, int y)
{
    return pixels.data + (ptrdiff_t)y * pixels.stride;
}

/* The window. There is at most one. */

enum { SMALLEST_WIDTH = 320, SMALLEST_HEIGHT = 240, FIRST_WIDTH = 1280, FIRST_HEIGHT = 720 };

typedef struct {
    int width, height; /* in the desktop's points, which are not pixels on a dense screen */
    bool may_shrink;   /* if the desktop has no room for that */
} WindowSize;

bool host_open_window(const char *title, WindowSize size, const char *icon_file, Problem *problem);
void host_close_window(void);
void host_set_title(const char *title);
void host_set_fullscreen(bool fullscreen);
WindowSize host_window_size(void);
/* On a screen that may be a phone's, the pixels in one of its points; otherwise 0. */
double host_density(void);
/* Whether the person points with a finger, and so probably has no keyboard. */
bool host_has_touch(void);
/* False while it is minimised. */
bool host_window_is_visible(void);
/* Whether it has the keyboard or the pointer. */
bool host_window_has_attention(void);
/* Whether a saved file may fail to arrive with no error. A page in a frame can be forbidden to
 * download, and is not told. */
bool host_may_drop_files(void);
/* The pixels to draw on, if any. They keep what was drawn until a HOST_EXPOSED event. */
Pixels host_window_pixels(void);
void host_present(const Area areas[], int count);

/* Events */

/* A key that types something is that character, in lower case. */
typedef enum {
    KEY_NONE,
    KEY_TAB = '\t',
    KEY_ENTER = '\r',
    KEY_ESCAPE = 27,
    KEY_SPACE = ' ',
    KEY_LEFT = 128,
    KEY_RIGHT,
    KEY_UP,
    KEY_DOWN,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_HOME,
    KEY_END,
    KEY_F1,
    KEY_F2,
    KEY_F5,
    KEY_F11,
    KEY_SHIFT,
    KEY_F3,
    KEY_RIGHT_BUTTON /* the mouse's, which comes as a HOST_PAD_BUTTON */
} Key;

typedef enum {
    HOST_QUIT,
    HOST_EXPOSED,    /* or resized: all of the window must be painted again */
    HOST_FOCUS_LOST, /* whatever is held may be let go unseen */
    HOST_KEY,        /* key, place, down, repeated and the modifiers */
    HOST_POINTER,    /* it has moved to `point`, in pixels */
    HOST_BUTTON,     /* the pointer's: point, down, finger */
    HOST_WHEEL, /* point.y is 1 for a notch away from the person, and −1 for one toward them */
    HOST_PAD_BUTTON, /* key is an arrow, or KEY_SPACE for the main button; down */
    HOST_PAD_STICK,  /* point, from −1 to 1 on each axis */
    HOST_FILE        /* path, which lasts until the next event */
} HostEventKind;

typedef struct {
    HostEventKind kind;
    /* What the key says. On a layout that lacks a Latin letter, the key in its place says it. */
    Key key;
    Key place; /* what the key in this place says on an American keyboard */
    bool down, repeated;
    bool shift, control, alt; /* the desktop's own key counts as Alt */
    bool finger;              /* and not a mouse */
    kado_vec2 point;
    const char *path;
} HostEvent;

/* False if none is waiting. */
bool host_next_event(HostEvent *event);
/* Gamepads can be slow to find, so their events come only after this. */
void host_use_gamepads(void);

/* Time, in seconds */

double host_seconds(void);
double host_frame_period(void);
/* These two are for a program's loop alone. */
void host_sleep(double seconds);
void host_wait_for_event(double at_most);

/* Glyphs */

typedef struct HostFont HostFont;

typedef struct {
    uint8_t *coverage; /* width by height, or NULL for a blank; the caller frees it */
    int width, height;
    int left, top; /* of the coverage, from the pen on the baseline */
    int advance;
} Glyph;

/* NULL if the file is no font. */
HostFont *host_font_open(const char *path);
void host_font_close(HostFont *font);
const char *host_font_family(const HostFont *font);
bool host_font_has(const HostFont *font, uint32_t character);
/* Sizes are in pixels. With an outline, it is a stroke that reaches so far beyond the glyph. */
Glyph host_font_render(HostFont *font, uint32_t character, int size, int outline);

/* Pictures. The caller frees what is returned; on failure that is NULL, and errno is ENOMEM if
 * that was the cause. */

Pixels host_decode_picture(Bytes file);
/* Any alpha is written as it stands, so it must not be premultiplied. */
Bytes host_encode_png(Pixels pixels, bool with_alpha);

/* Sound. Having no device is no error. */

enum { SOUND_RATE = 44100 }; /* samples a second, of one channel */

typedef struct {
    int16_t *samples; /* NULL for none */
    int count;
} Sound;

/* A WAV, Ogg or MP3 file, of any rate and channels. None if it is not one, or would be over `most`
 * samples. The caller frees them. */
Sound host_decode_sound(Bytes file, int most);
/* Opens the device ahead of need. It may be closed again while the program waits for an event. */
void host_prepare_sound(void);
/* Mixes these into whatever is playing. */
void host_play(const int16_t samples[], int count);
/* Plays it round and round from a sample, in place of any other music. The samples must last until
 * that is replaced in its turn, perhaps by none. */
void host_play_music(Sound piece, int from);
void host_set_music_volume(double volume);
/* Ends the sounds and the music. */
void host_stop_sound(void);

/* Shows a file of HTML in the person's browser. This is for the desktop alone. */
bool host_open_in_browser(const char *path);

/* The language of the person's system. */
Language host_language(void);

#endif
