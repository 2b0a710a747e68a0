/* The menu in a window of its own: a frame, a wait, and again. */
#include "menu_window.h"

#include "assets.h"
#include "pacer.h"

bool menu_show(Menu *menu, Problem *problem)
{
    Path icon = path_print("%s/sprites/icon.png", assets_find(NULL).text);
    MenuWindow *window = host_open_window("Kadobounce", menu->size, icon.text, problem)
                             ? menu_open(menu, problem)
                             : NULL;
    Pacer pacer = {0};
    for (double elapsed = 0; window;) {
        double rest = menu_frame(window, elapsed);
        if (window->ended)
            break;
        elapsed = pacer_wait(&pacer, rest);
    }
    bool shown = window != NULL;
    if (shown && !menu->fullscreen)
        menu->size = host_window_size();
    if (shown)
        menu_close(window);
    host_close_window();
    return shown;
}
