#include "fake_host.h"

#include "image_header.h"

#include <string.h>

FakeHost fake;
static HostEvent queue[256];
static int sent, taken;

void fake_send(HostEvent event)
{
    queue[sent++ % COUNT_OF(queue)] = event;
}

void fake_tap(Key key)
{
    fake_send((HostEvent){HOST_KEY, key, key, .down = true});
    fake_send((HostEvent){HOST_KEY, key, key});
}

void fake_click(kado_vec2 pixel)
{
    fake_send((HostEvent){HOST_BUTTON, .point = pixel, .down = true});
    fake_send((HostEvent){HOST_BUTTON, .point = pixel});
}

void fake_expose(void)
{
    size_t size = sizeof(uint32_t) * (size_t)(fake.pixels.width * fake.pixels.height);
    memset(fake.pixels.data, 0x5A, size);
    memset(fake.shown.data, 0xA5, size);
    fake_send((HostEvent){HOST_EXPOSED});
}

void fake_resize(int width, int height)
{
    free(fake.pixels.data);
    free(fake.shown.data);
    fake.pixels = pixels_new(width, height);
    fake.shown = pixels_new(width, height);
    fake_expose();
}

bool host_open_window(const char *title, WindowSize size, const char *icon_file, Problem *problem)
{
    (void)title, (void)icon_file, (void)problem;
    fake_resize(size.width, size.height);
    return true;
}

void host_close_window(void)
{
    free(fake.pixels.data);
    free(fake.shown.data);
    fake = (FakeHost){.minimised = false};
    sent = taken = 0;
}

void host_set_title(const char *title)
{
    (void)title;
}

void host_set_fullscreen(bool fullscreen)
{
    (void)fullscreen;
}

double host_density(void)
{
    return fake.density;
}

bool host_has_touch(void)
{
    return fake.has_touch;
}

bool host_may_drop_files(void)
{
    return false;
}

bool host_window_is_visible(void)
{
    return !fake.minimised;
}

Pixels host_window_pixels(void)
{
    return fake.pixels;
}

void host_present(const Area areas[], int count)
{
    for (const Area *area = areas; area < areas + count; area++) {
        for (int y = area->y; y < area->y + area->h; y++)
            memcpy(pixels_row(fake.shown, y) + area->x, pixels_row(fake.pixels, y) + area->x,
                   sizeof(uint32_t) * (size_t)area->w);
        fake.presented_pixels += (int64_t)area->w * area->h;
    }
}

bool host_next_event(HostEvent *event)
{
    if (taken == sent)
        return false;
    *event = queue[taken++ % COUNT_OF(queue)];
    return true;
}

void host_use_gamepads(void)
{
}

double host_seconds(void)
{
    static double now = 1;
    return now += 1e-9;
}

struct HostFont {
    int unused;
};

HostFont *host_font_open(const char *path)
{
    (void)path;
    return calloc(1, sizeof(HostFont));
}

void host_font_close(HostFont *font)
{
    free(font);
}

const char *host_font_family(const HostFont *font)
{
    (void)font;
    return "Fake";
}

bool host_font_has(const HostFont *font, uint32_t character)
{
    (void)font;
    return character < 0x10000;
}

Glyph host_font_render(HostFont *font, uint32_t character, int size, int outline)
{
    (void)font;
    int advance = character < 0x3000 ? size * 3 / 5 + 1 : size;
    Glyph glyph = {NULL,     advance + 2 * outline, size + 2 * outline,
                   -outline, -size - outline,       advance};
    glyph.coverage = malloc((size_t)glyph.width * (size_t)glyph.height);
    for (int i = 0; i < glyph.width * glyph.height; i++)
        glyph.coverage[i] = (uint8_t)(character * (uint32_t)i);
    return glyph;
}

/* The right size, in a pattern that depends on the file. */
Pixels host_decode_picture(Bytes file)
{
    ImageHeader header = image_header_read(file);
    Pixels pixels = pixels_new((int)header.width, (int)header.height);
    uint32_t color = (uint32_t)hash_bytes(HASH_START, file.data, file.size);
    for (int i = 0; i < pixels.width * pixels.height; i++)
        pixels.data[i] = 0xFF000000 | (color + (uint32_t)i);
    return pixels;
}

Bytes host_encode_png(Pixels pixels, bool with_alpha)
{
    (void)pixels, (void)with_alpha;
    return (Bytes){calloc(1, 1), 1};
}

/* A sample of silence for each byte of what begins as a WAV file does. */
Sound host_decode_sound(Bytes file, int most)
{
    if (file.size < 4 || file.size > (size_t)most || memcmp(file.data, "RIFF", 4) != 0)
        return (Sound){NULL, 0};
    return (Sound){calloc(file.size, sizeof(int16_t)), (int)file.size};
}

void host_prepare_sound(void)
{
}

void host_play(const int16_t samples[], int count)
{
    (void)samples;
    fake.sounds_played++;
    fake.last_sound_length = count;
}

void host_play_music(Sound piece, int from)
{
    fake.music_starts += piece.count > 0;
    fake.music_length = piece.count;
    fake.music_from = from;
}

void host_set_music_volume(double volume)
{
    fake.music_volume = volume;
}

void host_stop_sound(void)
{
    fake.sound_stops++;
    fake.music_length = 0;
}

Language host_language(void)
{
    return ENGLISH;
}
