/* How a lesson is shown. None of this touches the run. */
#ifndef KADO_VIEW_H
#define KADO_VIEW_H

#include "params.h"

typedef enum {
    SHOW_PANEL,
    SHOW_EXPLAIN,
    SHOW_CODE,
    SHOW_VECTORS,
    SHOW_TRAILS,
    SHOW_SHAPES,
    SHOW_LARGE,
    SHOW_PREDICT,
    SHOW_SOUND,
    SHOW_HELP,
    SHOW_DARK,
    SHOW_FULLSCREEN,
    SHOW_COUNT
} Show;

typedef struct {
    bool shows[SHOW_COUNT];
    Language language;
    int plots[KADO_MAX_PLOTS]; /* probes, or NOT_FOUND */
    int focus;                 /* the parameter that the arrow keys change, or NOT_FOUND */
    int first_row;             /* of the panel, which scrolls a row at a time */
} View;

View view_default(const kado_lesson *lesson, Language language);

#endif
