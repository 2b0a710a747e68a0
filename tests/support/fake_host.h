/* A host with no SDL: a window in memory, events that the test gives, a clock that stands still,
 * and glyphs that are plain patterns. */
#ifndef TESTS_FAKE_HOST_H
#define TESTS_FAKE_HOST_H

#include "host.h"

typedef struct {
    Pixels pixels; /* drawn on */
    Pixels shown;  /* what has been presented */
    int64_t presented_pixels;
    int sounds_played, last_sound_length;
    int sound_stops, music_starts, music_length, music_from; /* the length is 0 for no music */
    double music_volume;
    bool minimised;
    double density;
    bool has_touch;
} FakeHost;

extern FakeHost fake;

void fake_send(HostEvent event);
/* Down and up again. */
void fake_tap(Key key);
void fake_click(kado_vec2 pixel);
/* Both leave rubbish in the window, as a real one may. */
void fake_resize(int width, int height);
void fake_expose(void);

#endif
