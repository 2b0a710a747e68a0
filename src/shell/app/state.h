/* The app's state, for the files that carry out its commands and no others. */
#ifndef KADO_APP_STATE_H
#define KADO_APP_STATE_H

#include "app.h"
#include "notices.h"
#include "scores.h"

enum { NEVER = -1 };

/* Steps of a run, with both ends. */
typedef struct {
    int64_t first, last;
} Span;

#define NO_STEPS ((Span){STEP_LIMIT, STEP_LIMIT})
#define EVERY_STEP ((Span){0, STEP_LIMIT})

/* A CSV being written a slice per frame, from a copy of the runs. */
typedef struct {
    Comparison comparison; /* empty when there is none */
    Output output;
} CsvJob;

typedef struct {
    const Lecture *playing; /* NULL if there is none */
    int slide, stop;
    bool arrived;        /* at that stop; or else it is playing toward it */
    Look room;           /* without what the slide has turned on for itself */
    int planned_changes; /* in the slide's run as it is written */
    bool restarted;      /* since the slide was opened */
    int typed;           /* the number of a stop, as far as it has been typed */
} LecturePlace;

struct App {
    View view;
    Painter *painter;
    bool quit;
    kado_clock clock;
    int64_t last_step; /* at which it ends */
    int64_t pause_at;  /* the end of a replay, or NEVER */
    int64_t predicted; /* the collision that it has already paused before, or NEVER */
    CsvJob csv;
    Scores scores;
    Span helped;         /* whose points a replay or the built-in player has had a hand in */
    double scores_saved; /* when, by host_seconds() */
    Action awaited;      /* the answer to the question that the notice asks, or DO_NOTHING */
    LecturePlace lecture;
};

/* app.c: each replaces the runs. On failure the old ones go on. */
bool app_start(App *app, const Plan *plan, const InputLog *inputs, Problem *problem);
bool app_reopen(App *app, const Opening *opening, Problem *problem);

/* earning.c */
void earning_after_step(App *app, Events events);
void earning_after_command(App *app);

/* playback.c */
Events playback_advance(App *app, double elapsed, kado_input *input);
void playback_toggle_pause(App *app);
/* DO_STEP, DO_COLLISION, DO_END and DO_SCRUB. */
Events playback_travel(App *app, Command command, kado_input *input);

/* parameter_commands.c */
void parameter_set(App *app, int param, double value);
/* In a comparison of that parameter, the side that moves is counted from the last. */
void parameter_nudge(App *app, int param, int direction, int from_last);
/* The settings may be NULL. */
void parameter_restart(App *app, const char *settings);
void parameter_toggle_compare(App *app);
/* Ends a game's demo, and starts one for the person. */
void parameter_take_up_demo(App *app);
/* DO_DRAG_BALL and DO_DRAG_ARROW. */
void parameter_drag(App *app, Command command);

/* save_commands.c: each makes a new file in the working directory, and says so. */
void save_screenshot(App *app, kado_vec2 size);
void save_replay(App *app);
/* The same, without a word. */
bool save_new_replay(App *app, Path *name, Problem *problem);
/* A CSV steps the run again from its start, which may take a while; so it goes a slice a frame. */
void save_csv_begin(App *app);
void save_csv_continue(App *app);

/* lecture_commands.c */
bool lecture_begin(App *app, const Lecture *lecture, Look room, Problem *problem);
void lecture_turn(App *app, int direction);
/* A digit of a stop's number; or NOT_FOUND for Enter, which goes there, or else to the overview. */
void lecture_type(App *app, int digit);
void lecture_show_overview(App *app, int lit);
void lecture_go_to_slide(App *app, int slide);
void lecture_ask_to_end(App *app);
void lecture_after_step(App *app);
/* new_slide.c */
void lecture_add_slide(App *app);

/* file_commands.c: opens a replay, a picture or a level, by what is in the file. */
void file_open(App *app, const char *path);

#endif
