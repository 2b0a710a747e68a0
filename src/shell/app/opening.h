/* From what a command line asks for to a view of runs at step 0. */
#ifndef KADO_OPENING_H
#define KADO_OPENING_H

#include "painter.h"
#include "view/view.h"

enum { MAX_SETTINGS = 64 };

typedef enum {
    FOR_WINDOW,
    FOR_PICTURES,
    FOR_NUMBERS /* with no history and no fonts */
} Audience;

/* The strings are the caller's; NULL is an option that was not given. */
typedef struct {
    const kado_program *program;
    Audience audience;
    const char *settings[MAX_SETTINGS]; /* KEY=VALUE */
    int setting_count;
    const char *dt, *compare, *replay, *font;
    const InputLog *inputs; /* to be played back from the start that the options give */
    bool are_own_inputs;    /* the person's, so that their points count */
    bool as_demo;           /* the built-in player plays until the person takes the game up */
    bool stays;             /* there is nowhere to go back to, so Esc only pauses */
    bool autoplay, paused, has_seed, has_steps;
    bool as_headless;    /* in a window too: seed 1, and none of what the lesson opens with */
    bool asks_for_tools; /* so a game of one's own does not fill the window */
    bool keeps_scores;   /* in the person's own folder */
    uint64_t seed, steps;
    Look look;
    /* For a program that shares its code with others, and must be told that its turn has come. */
    void (*prepare)(const kado_program *program);
} Opening;

/* Opens the painter's fonts if they are needed, and loads any pictures. On success, the view's
 * comparison is the caller's to close. */
bool opening_make_view(View *view, Painter *painter, const Opening *opening, Problem *problem);

/* False if a step of dt would keep a window from answering. */
bool opening_check_dt(const Run *run, double dt, Problem *problem);
/* The same for each run, with its own dt. */
bool opening_check_runs(const Comparison *comparison, Problem *problem);
/* Falls back to English, with a warning, if the font has no Japanese. */
void opening_set_language(View *view, const Fonts *fonts, Language language);

#endif
