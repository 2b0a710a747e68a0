/* The page shows one thing at a time: the menu, a lesson, a lecture, or a message. */
#ifndef KADO_PAGE_H
#define KADO_PAGE_H

#include "address.h"
#include "lecture_file.h"
#include "menu_window.h"
#include "window/window_state.h"

typedef struct {
    /* Its language, theme, text size and full screen last from one thing to the next. */
    Menu menu;
    MenuWindow *menu_window; /* NULL unless it is shown */

    App *app; /* likewise */
    WindowState window;
    Painter painter;
    Arguments arguments; /* which the app was opened with */
    LectureFile lecture; /* likewise, if it is one */
    int64_t steps_due;   /* before it is where the address says */
    bool plays_on;       /* from there */
} WebPage;

/* page_open.c: shows what an address names, or else says what is wrong with it. */
void page_open(WebPage *page, const char *address);
/* Shows nothing, and saves any best score. */
void page_close(WebPage *page);

/* In the order in which they matter, when several are chosen together. */
typedef enum { OTHER_FILE, REPLAY_FILE, LECTURE_FILE } FileKind;

FileKind page_kind_of_file(const char *path);
/* The address that opens a replay or a lecture. It has been tried, on a page that is never shown.
 */
bool page_address_of_file(Address *address, const char *path, Problem *problem);

#endif
