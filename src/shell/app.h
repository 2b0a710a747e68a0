/* A lesson in progress: its runs, how they are shown, and what commands do to them. It knows
 * nothing of windows, so headless runs and tests use it as it is. */
#ifndef KADO_APP_H
#define KADO_APP_H

#include "commands.h"
#include "comparison.h"
#include "paint/gallery.h"
#include "replay.h"

enum { NEVER = -1 };

/* A message along the bottom of the screen. */
typedef struct {
    Problem words;
    bool warning;
    double seconds_left;
} Notice;

/* A CSV being written a slice per frame, from a copy of the runs. */
typedef struct {
    Comparison comparison; /* empty when there is none */
    Output output;
} CsvJob;

typedef struct {
    const kado_program *program;
    const kado_lesson *lesson;
    Comparison comparison;
    size_t budget; /* for its history */
    View view;
    Fonts fonts; /* closed if nothing is to be drawn */
    Gallery gallery;

    bool paused, quit;
    bool wants_screenshot;
    int speed; /* a power of two */
    kado_clock clock;
    int64_t pause_at;               /* the end of a replay, or NEVER */
    int64_t predicted;              /* the collision that it has already paused before, or NEVER */
    double step_seconds[MAX_SIDES]; /* what a step has lately taken; 0 if never timed */
    Notice notice;
    CsvJob csv;
} App;

/* app.c */

/* Replaces the runs. On failure the old ones go on. */
bool app_start(App *app, const Plan *plan, const InputLog *inputs, Problem *problem);
/* The same with a replay's input log, if its level is as it was recorded. Loads its pictures too.
 */
bool app_start_replay(App *app, const Plan *plan, const Replay *replay, Problem *problem);
/* Frees all that the app holds. */
void app_close(App *app);
const Run *app_run(const App *app);
/* Warns on standard error and on the screen of any picture that cannot be used. */
void app_load_pictures(App *app);
uint64_t app_picture_hash(App *app);
void app_say(App *app, kado_text text);
void app_warn(App *app, const Problem *problem);
void app_set_language(App *app, Language language);

/* playback.c: moving in time */

/* Runs the steps that are due, up to `last_step`. The player's presses are cleared once seen. */
Events playback_advance(App *app, double elapsed, int64_t last_step, kado_input *input);
Events playback_step(App *app, kado_input *input);
void playback_to_collision(App *app, int direction);
/* The timeline runs from comparison_first() to this step. */
int64_t playback_timeline_end(const App *app);

/* tuning.c: changing parameters */

void tuning_set(App *app, int param, double value);
void tuning_nudge(App *app, int param, int direction);
void tuning_restart(App *app, const char *settings);
void tuning_toggle_compare(App *app);
/* The first parameter that has choices, or NOT_FOUND. */
int tuning_method(const kado_lesson *lesson);
/* The parameters that the panel shows, in its order. Returns how many. */
int tuning_rows(const kado_lesson *lesson, int rows[PARAM_SLOTS]);

/* actions.c */

/* Returns the events of any step that it took. The input may be NULL. */
Events app_do(App *app, Command command, kado_input *input);

/* dropping.c */

/* Opens a replay, a picture or a level, by what is in the file. */
void app_open_file(App *app, const char *path);

#endif
