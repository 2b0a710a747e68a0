/* What the page's JavaScript calls: an address, a frame, a file, a button. */
#include "page.h"

#include "outline.h"
#include "wasm.h"

#include <string.h>

#define STEPPING_TIME 0.03 /* s of a frame, on the way to the step that an address names */
#define OUTLINE_TIME 0.25  /* s between outlines of something that moves */

/* Changes the address, after which page_go() is called. */
FROM_JS(page, go) void js_go(const char *address);

static WebPage page;
static double since_outline; /* s */

FOR_JS(void, page_go, const char *address)
{
    if (!page.menu.stays)
        page.menu = (Menu){.language = host_language(), .stays = true};
    page_open(&page, address);
    since_outline = INFINITY;
}

FOR_JS(void, page_leave, void)
{
    page_close(&page);
}

static void act(Command command)
{
    if (page.app)
        window_do(&page.window, command);
    since_outline = INFINITY;
}

static void take_steps_due(void)
{
    for (double start = host_seconds(); page.steps_due > 0; page.steps_due--) {
        if (host_seconds() - start > STEPPING_TIME)
            return;
        app_do(page.app, (Command){DO_STEP, 1}, NULL);
        page.window.stale = true;
        if (page.steps_due == 1 && page.plays_on)
            act((Command){DO_PAUSE});
    }
}

static bool outline_is_due(double rest, double elapsed)
{
    since_outline += elapsed;
    bool due = rest > 0 || since_outline > OUTLINE_TIME;
    since_outline = due ? 0 : since_outline;
    return due;
}

static double lesson_frame(double elapsed)
{
    take_steps_due();
    double rest = window_frame(&page.window, elapsed);
    rest = page.steps_due > 0 ? 0 : rest;
    if (outline_is_due(rest, elapsed))
        outline_lesson(app_view(page.app));
    if (!app_has_ended(page.app))
        return rest;
    js_go("");
    return INFINITY;
}

static double cards_frame(double elapsed)
{
    double rest = menu_frame(page.menu_window, elapsed);
    if (outline_is_due(rest, elapsed))
        outline_menu(page.menu_window);
    if (!page.menu_window->ended)
        return rest;
    js_go(outline_link(&page.menu_window->cards, page.menu.selected).text);
    return INFINITY;
}

/* Returns how long it can do without another, as window_frame() does. */
FOR_JS(double, page_frame, double elapsed)
{
    return page.app ? lesson_frame(elapsed) : page.menu_window ? cards_frame(elapsed) : INFINITY;
}

/* Returns whether anything could take it: a level or a picture needs a lesson. */
FOR_JS(bool, page_open_file, const char *path)
{
    Address address = page_address_of_file(path);
    if (address.text[0])
        js_go(address.text);
    else
        act((Command){DO_OPEN_FILE, .path = path});
    return address.text[0] || page.app;
}

FOR_JS(void, page_save, const char *what)
{
    act((Command){strcmp(what, "csv") == 0      ? DO_SAVE_CSV
                  : strcmp(what, "replay") == 0 ? DO_SAVE_REPLAY
                                                : DO_SCREENSHOT});
}

/* Of what is shown; NULL if the browser's own address says all that there is to say. */
FOR_JS(const char *, page_address, void)
{
    static Address address;
    address.text[0] = '\0';
    if (page.app && !page.lecture.text) {
        address = address_of(app_view(page.app));
    } else if (page.app || page.menu_window) {
        Language language = page.app ? app_view(page.app)->look.language : page.menu.language;
        if (page.app)
            address_add(&address, "%s", page.arguments.name);
        address_add(&address, "lang=%s", language == JAPANESE ? "ja" : "en");
    }
    return address.text[0] ? address.text : NULL;
}

FOR_JS(void, page_left_fullscreen, void)
{
    page.menu.fullscreen = false;
    if (page.app && app_view(page.app)->look.shows[SHOW_FULLSCREEN])
        act((Command){DO_TOGGLE, SHOW_FULLSCREEN});
}

/* The outline's elements. */

FOR_JS(void, page_press, int button)
{
    act(outline_command(button));
}

/* A card of the menu, or a lesson's parameter; or NOT_FOUND for none. */
FOR_JS(void, page_focus, int index)
{
    if (page.menu_window && index != NOT_FOUND)
        menu_select(page.menu_window, index);
    for (int i = 0; page.app && app_view(page.app)->look.focus != index && i < PARAM_SLOTS; i++)
        act((Command){DO_FOCUS, index == NOT_FOUND ? 0 : 1});
}

FOR_JS(void, page_nudge, int param, int direction)
{
    page_focus(param);
    act((Command){DO_NUDGE, direction});
}
