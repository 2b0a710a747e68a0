/* The window is a canvas, whose size is the page's to choose. */
#include "web_host.h"

#include "number.h"

#include <string.h>
#include <wasm_simd128.h>

FROM_JS(window, width) int js_width(void);
FROM_JS(window, height) int js_height(void);
FROM_JS(window, density) double js_density(void);
FROM_JS(window, hasTouch) bool js_has_touch(void);
FROM_JS(window, present) void js_present(const uint32_t *rgba, int x, int y, int w, int h);
FROM_JS(window, setTitle) void js_set_title(const char *title);
FROM_JS(window, setFullscreen) void js_set_fullscreen(bool fullscreen);
FROM_JS(window, isVisible) bool js_is_visible(void);
FROM_JS(window, isFramed) bool js_is_framed(void);
FROM_JS(window, hasAttention) bool js_has_attention(void);
FROM_JS(window, seconds) double js_seconds(void);
FROM_JS(window, prefersJapanese) bool js_prefers_japanese(void);

static struct {
    Pixels pixels;
    Pixels rgba; /* the same, as the canvas wants them */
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

bool host_has_touch(void)
{
    return js_has_touch();
}

bool host_may_drop_files(void)
{
    return js_is_framed();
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

/* Four pixels at a time, which the compiler does not find by itself. */
void web_swap_row(uint32_t *to, const uint32_t *from, int count)
{
    int x = 0;
    for (; x + 4 <= count; x += 4)
        wasm_v128_store(to + x,
                        wasm_i8x16_shuffle(wasm_v128_load(from + x), wasm_i8x16_splat(-1), 2, 1, 0,
                                           16, 6, 5, 4, 16, 10, 9, 8, 16, 14, 13, 12, 16));
    for (; x < count; x++)
        to[x] = web_swapped(from[x]) | WEB_OPAQUE;
}

static Area joined(Area a, Area b)
{
    int x = int_min(a.x, b.x), y = int_min(a.y, b.y);
    return (Area){x, y, int_max(a.x + a.w, b.x + b.w) - x, int_max(a.y + a.h, b.y + b.h) - y};
}

/* Areas that are near each other go to the canvas as one, since each call costs as much as copying
 * some thousands of pixels. */
void host_present(const Area areas[], int count)
{
    enum { MOST_CALLS = 32, PIXELS_A_CALL = 8192 };
    Area calls[MOST_CALLS];
    int call_count = 0;
    for (const Area *area = areas; area < areas + count; area++) {
        for (int y = area->y; y < area->y + area->h; y++)
            web_swap_row(pixels_row(window.rgba, y) + area->x,
                         pixels_row(window.pixels, y) + area->x, area->w);
        Area *call = calls;
        for (; call < calls + call_count; call++) {
            Area both = joined(*call, *area);
            if (both.w * both.h - call->w * call->h - area->w * area->h < PIXELS_A_CALL ||
                call == calls + MOST_CALLS - 1)
                break;
        }
        if (call == calls + call_count)
            calls[call_count++] = *area;
        *call = joined(*call, *area);
    }
    for (const Area *call = calls; call < calls + call_count; call++)
        js_present(window.rgba.data, call->x, call->y, call->w, call->h);
}

double host_seconds(void)
{
    return js_seconds();
}

Language host_language(void)
{
    return js_prefers_japanese() ? JAPANESE : ENGLISH;
}
