/* The window is a canvas, whose size is the page's to choose. */
#include "web_host.h"

#include <string.h>

FROM_JS(window, width) int js_width(void);
FROM_JS(window, height) int js_height(void);
FROM_JS(window, density) double js_density(void);
FROM_JS(window, present) void js_present(const uint32_t *rgba, int x, int y, int w, int h);
FROM_JS(window, setTitle) void js_set_title(const char *title);
FROM_JS(window, setFullscreen) void js_set_fullscreen(bool fullscreen);
FROM_JS(window, isVisible) bool js_is_visible(void);
FROM_JS(window, hasAttention) bool js_has_attention(void);
FROM_JS(window, seconds) double js_seconds(void);
FROM_JS(window, prefersJapanese) bool js_prefers_japanese(void);

static struct {
    Pixels pixels;
    Pixels rgba; /* an area on its way to the canvas */
    bool fullscreen;
} window;

void host_set_title(const char *title)
{
    static Phrase shown;
    if (strcmp(title, shown.text) != 0)
        js_set_title(title);
    shown = text_print("%s", title);
}

void host_set_fullscreen(bool fullscreen)
{
    if (fullscreen != window.fullscreen)
        js_set_fullscreen(fullscreen);
    window.fullscreen = fullscreen;
}

double host_density(void)
{
    return js_density();
}

bool host_window_is_visible(void)
{
    return js_is_visible();
}

bool host_window_has_attention(void)
{
    return js_has_attention();
}

Pixels host_window_pixels(void)
{
    int width = js_width(), height = js_height();
    if (width != window.pixels.width || height != window.pixels.height) {
        free(window.pixels.data);
        free(window.rgba.data);
        window.pixels = pixels_new(width, height);
        window.rgba = pixels_new(width, height);
    }
    return window.rgba.data && width > 0 && height > 0 ? window.pixels : (Pixels){.data = NULL};
}

static void present(Area area)
{
    uint32_t *restrict out = window.rgba.data;
    for (int y = area.y; y < area.y + area.h; y++, out += area.w) {
        const uint32_t *restrict row = pixels_row(window.pixels, y) + area.x;
        for (int x = 0; x < area.w; x++)
            out[x] = web_swapped(row[x]) | WEB_OPAQUE;
    }
    js_present(window.rgba.data, area.x, area.y, area.w, area.h);
}

void host_present(const Area areas[], int count)
{
    for (int i = 0; i < count; i++)
        present(areas[i]);
}

double host_seconds(void)
{
    return js_seconds();
}

Language host_language(void)
{
    return js_prefers_japanese() ? JAPANESE : ENGLISH;
}
