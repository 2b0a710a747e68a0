/* All that the screen shows: a lesson's runs, and how they are looked at. */
#ifndef KADO_VIEW_H
#define KADO_VIEW_H

#include "board.h"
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
    SHOW_OVERLAY,
    SHOW_BARE,
    SHOW_FIGURE,
    SHOW_PLAY,   /* a game fills the screen, unless a tool has been asked for */
    NAMED_SHOWS, /* those above are what --show and --hide take */
    SHOW_DARK = NAMED_SHOWS,
    SHOW_FULLSCREEN,
    SHOW_COUNT
} Show;

extern const char *const SHOW_NAMES[NAMED_SHOWS];

/* None of this touches a run. */
typedef struct {
    bool shows[SHOW_COUNT];
    Language language;
    int plots[KADO_MAX_PLOTS]; /* probes, or NOT_FOUND */
    int focus;                 /* the parameter that the arrow keys change, or NOT_FOUND */
    int first_row;             /* of the panel; or of a phone's sheet, whose rows are 1 high */
    bool plots_asked;          /* so they get room even if the fields must shrink */
    int code_shift;            /* rows by which the code has been scrolled */
    int side;                  /* of a comparison, where only one fits */
    double zoom;               /* 1 shows the whole field */
} Look;

#define MOST_ZOOM 50.0

/* Where a lecture is. With none, the count is 0. */
typedef struct {
    kado_text lecture, title;
    kado_text words;    /* of the stop that has been reached, if any */
    int number, count;  /* of stops, from 1 */
    int64_t last_step;  /* that the slide plays to */
    bool is_printed;    /* the page has its words, so the screen has no bars */
    bool is_blank;      /* the window is black, while the instructor talks */
    const Board *board; /* NULL in a lecture of format 1 */
    Overview overview;
} SlideView;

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
    bool is_demo;                   /* a game plays itself until the person takes it up */
    bool stays;                     /* it is a page of its own, with nowhere to go back to */
    Notice notice;
    SlideView slide;
} View;

Look look_default(const kado_lesson *lesson, Language language);

/* False on a slide of words and pictures alone. */
bool view_has_scene(const View *view);
/* Whether the fields are to be shown alone, and no tool has been asked for since. */
bool view_is_bare(const View *view);
/* Whether the game is all that is seen. */
bool view_is_all_game(const View *view);
/* Whether the lesson is about how long a step takes. Its read-outs then give that, and stay in
 * sight. */
bool view_times_steps(const View *view);
/* The run that the clock counts. */
const Run *view_run(const View *view);
/* The timeline runs from comparison_first() to this step. */
int64_t view_timeline_end(const View *view);

#endif
