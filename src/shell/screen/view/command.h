/* Everything that a key, a click or the passing of time can ask for. */
#ifndef KADO_COMMAND_H
#define KADO_COMMAND_H

#include <kado/vec2.h>

typedef enum {
    DO_NOTHING,

    /* Time */
    DO_PASS_TIME, /* value: seconds */
    DO_PAUSE,
    DO_STEP,      /* index: −1 or 1 */
    DO_COLLISION, /* index: −1 or 1 */
    DO_END,       /* index: −1 or 1 */
    DO_SCRUB,     /* value: 0 to 1 along the timeline */
    DO_SPEED,     /* index: −1 or 1 */

    /* A lecture */
    DO_TURN,        /* index: −1 or 1 */
    DO_TYPE_STOP,   /* index: a digit of its number; or NOT_FOUND to go there */
    DO_OVERVIEW,    /* index: the slide to light in it; or NOT_FOUND to close it */
    DO_GO_TO_SLIDE, /* index: which */
    DO_BLANK,
    DO_PRESENT, /* at full screen */
    DO_ADD_SLIDE,

    /* Parameters */
    DO_RESTART,
    DO_PRESET, /* index: which */
    DO_METHOD,
    DO_NEXT_VALUE, /* index: a side, for the value that its title gives */
    DO_COMPARE,
    DO_NUDGE,      /* index: −1 or 1, for the parameter in focus */
    DO_SET,        /* index: a parameter; value */
    DO_SLIDE,      /* index: a parameter; value: 0 to 1 along its slider */
    DO_DRAG_BALL,  /* index: a side; point: in its field */
    DO_DRAG_ARROW, /* likewise */
    DO_AUTOPLAY,
    DO_FIELD, /* index: a side. The pointer is the lesson's there. */

    /* The look */
    DO_TOGGLE,    /* index: a Show */
    DO_OPEN_TAB,  /* index: SHOW_EXPLAIN or SHOW_PANEL, which share one place on a phone */
    DO_SHOW_SIDE, /* index: the side to see, where only one fits */
    DO_LANGUAGE,
    DO_PLOT,       /* index: a probe, or NOT_FOUND for the next */
    DO_FOCUS,      /* index: −1 or 1; or 0 for none */
    DO_SCROLL,     /* index: the panel's first row */
    DO_SHIFT_CODE, /* index: rows */
    DO_ZOOM,       /* index: −1 or 1; or 0 for the next of a few, and then none */

    /* Files */
    DO_SCREENSHOT, /* point: its size */
    DO_SAVE_REPLAY,
    DO_SAVE_CSV,
    DO_OPEN_FILE, /* path */

    DO_BACK,
    DO_QUIT
} Action;

typedef struct {
    Action action;
    int index;
    double value;
    kado_vec2 point;
    const char *path;
} Command;

#endif
