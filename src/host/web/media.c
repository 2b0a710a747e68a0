/* Pictures and sounds. A browser decodes only in its own time, so media.js has done that for each
 * file before the program hears of it. */
#include "web_host.h"

#include <errno.h>

/* Each returns memory that is ours to free, or NULL. Pixels are bytes in the order R, G, B, A. */
FROM_JS(media, picture) uint32_t *js_picture(const uint8_t *file, size_t size, int sides[2]);
FROM_JS(media, png) uint8_t *js_png(const uint32_t *rgba, int width, int height, size_t *size);
FROM_JS(media, sound) int16_t *js_sound(const uint8_t *file, size_t size, int most, int *count);
FROM_JS(media, prepareSound) void js_prepare_sound(void);
FROM_JS(media, play) void js_play(const int16_t samples[], int count);
FROM_JS(media, playMusic) void js_play_music(const int16_t samples[], int count, int from);
FROM_JS(media, setMusicVolume) void js_set_music_volume(double volume);
FROM_JS(media, stopSound) void js_stop_sound(void);

_Static_assert(SOUND_RATE == 44100, "media.js has the same number");

Pixels host_decode_picture(Bytes file)
{
    int sides[2] = {0};
    errno = 0;
    uint32_t *data = js_picture(file.data, file.size, sides);
    for (int i = 0; data && i < sides[0] * sides[1]; i++) {
        uint32_t rgba = data[i], alpha = rgba >> 24;
        data[i] = alpha << 24 | (rgba & 0xFF) * alpha / 255 << 16 |
                  (rgba >> 8 & 0xFF) * alpha / 255 << 8 | (rgba >> 16 & 0xFF) * alpha / 255;
    }
    return (Pixels){data, sides[0], sides[1], sides[0]};
}

Bytes host_encode_png(Pixels pixels, bool with_alpha)
{
    Pixels rgba = pixels_new(pixels.width, pixels.height);
    Bytes png = {NULL, 0};
    for (int y = 0; rgba.data && y < pixels.height; y++)
        for (int x = 0; x < pixels.width; x++)
            pixels_row(rgba, y)[x] =
                web_swapped(pixels_row(pixels, y)[x]) | (with_alpha ? 0 : WEB_OPAQUE);
    if (rgba.data)
        png.data = js_png(rgba.data, rgba.width, rgba.height, &png.size);
    free(rgba.data);
    errno = ENOMEM; /* nothing else can go wrong */
    return png;
}

Sound host_decode_sound(Bytes file, int most)
{
    Sound sound = {NULL, 0};
    sound.samples = js_sound(file.data, file.size, most, &sound.count);
    return sound;
}

void host_prepare_sound(void)
{
    js_prepare_sound();
}

void host_play(const int16_t samples[], int count)
{
    if (count > 0)
        js_play(samples, count);
}

void host_play_music(Sound piece, int from)
{
    js_play_music(piece.samples, piece.count, from);
}

void host_set_music_volume(double volume)
{
    js_set_music_volume(volume);
}

void host_stop_sound(void)
{
    js_stop_sound();
}
