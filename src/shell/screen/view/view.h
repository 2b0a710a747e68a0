/* All that the screen shows: a lesson's runs, and how they are looked at. */
#ifndef KADO_VIEW_H
#define KADO_VIEW_H

#include "comparison.h"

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

/* None of this touches a run. */
typedef struct {
    bool shows[SHOW_COUNT];
    Language language;
    int plots[KADO_MAX_PLOTS]; /* probes, or NOT_FOUND */
    int focus;                 /* the parameter that the arrow keys change, or NOT_FOUND */
    int first_row;             /* of the panel, which scrolls a row at a time */
} Look;

/* A message along the bottom of a window. */
typedef struct {
    Problem words;
    bool warning;
    double seconds_left;
} Notice;

typedef struct {
    const kado_program *program;
    const kado_lesson *lesson;
    Comparison comparison;
    Look look;
    bool paused;
    int speed;                      /* a power of two */
    double step_seconds[MAX_SIDES]; /* what a step has lately taken; 0 if never timed */
    Notice notice;
} View;

Look look_default(const kado_lesson *lesson, Language language);

/* The run that the clock counts. */
const Run *view_run(const View *view);
/* The timeline runs from comparison_first() to this step. */
int64_t view_timeline_end(const View *view);

#endif
