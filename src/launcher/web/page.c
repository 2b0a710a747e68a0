/* What the page's JavaScript calls: an address, a frame, a file, a button. */
#include "page.h"

#include "link.h"
#include "outline.h"
#include "wasm.h"

#include <string.h>

#define STEPPING_TIME 0.03 /* s of a frame, on the way to the step that an address names */
#define OUTLINE_TIME 0.25  /* s between outlines of something that moves */

/* Changes the address, after which page_go() is called. */
FROM_JS(page, go) void js_go(const char *address);
/* Says what is wrong over the menu or a message, which have no notices of their own. */
FROM_JS(page, warn) void js_warn(const char *en, const char *ja);
/* Receives the answer of page_address(). */
FROM_JS(page, link)
void js_link(const char *address, const char *lack_en, const char *lack_ja);

static WebPage page;
static double since_outline; /* s */

/* Returns false if the address gives only a message. */
FOR_JS(bool, page_go, const char *address)
{
    if (!page.menu.stays)
        page.menu = (Menu){.language = host_language(), .stays = true};
    page_open(&page, address);
    since_outline = INFINITY;
    return page.app || page.menu_window;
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
    js_go(page.lecture.text && page.menu.syllabus == WHOLE_TERM ? ADDRESS_TERM : "");
    return INFINITY;
}

static double cards_frame(double elapsed)
{
    int selected = page.menu.selected;
    double rest = menu_frame(page.menu_window, elapsed);
    if (outline_is_due(rest, elapsed) || page.menu.selected != selected)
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

FOR_JS(FileKind, page_file_kind, const char *path)
{
    return page_kind_of_file(path);
}

static void warn(const Problem *problem)
{
    if (page.app)
        app_warn(page.app, problem);
    else
        js_warn(problem->en, problem->ja);
    act((Command){DO_PASS_TIME}); /* which has it drawn */
}

/* Each of these returns false if the file was refused. What is shown then stays, under a warning.
 */

FOR_JS(bool, page_open_replay_or_lecture, const char *path)
{
    Address address;
    Problem problem;
    bool opens = page_address_of_file(&address, path, &problem);
    if (opens)
        js_go(address.text);
    else
        warn(&problem);
    return opens;
}

FOR_JS(bool, page_give_file, const char *path)
{
    if (page.app) {
        act((Command){DO_OPEN_FILE, .path = path});
        const Notice *notice = &app_view(page.app)->notice;
        return !notice->warning || notice->seconds_left <= 0;
    }
    Problem problem;
    problem_refuse(
        &problem,
        "'%s' is not a replay or a lecture. To use a level or a picture, open its lesson first.",
        "'%s' はリプレイでも講義でもありません。ステージや画像は、レッスンを開いてから選んでください。",
        path);
    warn(&problem);
    return false;
}

FOR_JS(void, page_save, const char *what)
{
    act((Command){strcmp(what, "csv") == 0      ? DO_SAVE_CSV
                  : strcmp(what, "replay") == 0 ? DO_SAVE_REPLAY
                                                : DO_SCREENSHOT});
}

/* Answers by js_link(), unless the browser's own address says all that there is to say. */
FOR_JS(void, page_address, AddressUse use)
{
    if (page.steps_due > 0)
        return;
    Link link = link_to(&page, use);
    if (link.address[0])
        js_link(link.address, text_in(link.lack, ENGLISH), text_in(link.lack, JAPANESE));
}

/* Whether an address that names no language, theme or text size would get what is shown now. */
FOR_JS(bool, page_looks_as_usual, void)
{
    return page.menu.language == host_language() && !page.menu.dark && !page.menu.large;
}

/* A clicker's F5 must not reload a lecture. Returns whether there is one. */
FOR_JS(bool, page_present, void)
{
    bool is_lecture = page.app && page.lecture.text;
    if (is_lecture)
        act((Command){DO_PRESENT});
    return is_lecture;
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
    if (page.app)
        act(outline_command(app_view(page.app), button));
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
