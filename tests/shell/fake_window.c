#include "fake_window.h"

#include "render.h"

WindowState window;

void open_window(const char *lesson, const char *options)
{
    open_app(lesson, options);
    host_open_window("", (WindowSize){640, 400}, "", NULL);
    window_open(&window, app, &painter);
    window_frame(&window, 0);
}

void close_window(void)
{
    window_close(&window);
    host_close_window();
    close_app();
}

void assert_shows_a_fresh_picture(void)
{
    Pixels fresh = pixels_new(fake.shown.width, fake.shown.height);
    screen_draw(&screen, &painter, view,
                (Viewport){fresh.width, fresh.height, true, window.pointer});
    render_all(&painter, fresh);
    for (int i = 0; i < fresh.width * fresh.height; i++)
        if (fresh.data[i] != fake.shown.data[i])
            fail_msg("pixel (%d, %d) is stale at step %d", i % fresh.width, i / fresh.width,
                     (int)step_now());
    free(fresh.data);
}
