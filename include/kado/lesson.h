/* A lesson: a state, two tables and a few functions. The shell supplies all the rest.
 *
 * A lesson defines `struct kado_state` and `kado_this_lesson`. The state holds no pointers, and the
 * functions use no clock, rand(), file or variable outside it. That is what lets the shell copy a
 * state to rewind, compare and replay it. */
#ifndef KADO_LESSON_H
#define KADO_LESSON_H

#include <kado/canvas.h>
#include <kado/keys.h>
#include <stddef.h>

typedef struct kado_state kado_state;

/* What the player is doing, in field coordinates. */
typedef struct {
    kado_vec2 pointer;
    bool pointing;    /* the mouse has moved in the field, and no key or stick has taken over */
    kado_vec2 arrows; /* −1, 0 or 1 on each axis */
    kado_vec2 stick;  /* −1 to 1 on each axis */
    bool held;        /* the button (mouse, Space or gamepad) is down */
    bool pressed;     /* it has gone down since the last step, however briefly */
    kado_keys keys_held, keys_pressed; /* held and pressed, for each key */
} kado_input;

/* For what goes on while the key is down, such as walking. */
static inline bool kado_key_held(const kado_input *input, kado_key key)
{
    return (input->keys_held & kado_key_bit(key)) != 0;
}

/* For what happens once as it goes down, such as a jump: true in one step only. */
static inline bool kado_key_pressed(const kado_input *input, kado_key key)
{
    return (input->keys_pressed & kado_key_bit(key)) != 0;
}

/* The arrow keys or, on an axis where they are idle, the stick. */
static inline kado_vec2 kado_steering(const kado_input *input)
{
    return (kado_vec2){input->arrows.x != 0 ? input->arrows.x : input->stick.x,
                       input->arrows.y != 0 ? input->arrows.y : input->stick.y};
}

/* A member of the state that a table row is tied to: `.at = KADO_AT(ball.radius)`. */
typedef enum {
    KADO_UNTIED,
    KADO_AS_DOUBLE,
    KADO_AS_INT,
    KADO_AS_BOOL,
    KADO_AS_COLOR,
    KADO_AS_FLOAT
} kado_type;
typedef struct {
    kado_type type;
    size_t offset;
} kado_member;

// clang-format off
#define KADO_AT(member)                                                                            \
    {_Generic(((kado_state *)0)->member, double: KADO_AS_DOUBLE, int: KADO_AS_INT,                 \
              unsigned: KADO_AS_INT, bool: KADO_AS_BOOL, kado_color: KADO_AS_COLOR,                \
              float: KADO_AS_FLOAT),                                                               \
     offsetof(kado_state, member)}
// clang-format on

enum {
    KADO_MAX_CHOICES = 8,
    KADO_MAX_PARAMS = 20,
    KADO_MAX_PROBES = 12,
    KADO_MAX_PRESETS = 3,
    KADO_MAX_PLOTS = 2,
    KADO_CHART_POINTS = 32
};

typedef struct {
    const char *key;
    kado_text label;
    kado_text note; /* a sentence on what it does */
    bool wrong;     /* on purpose; the screen says so */
    bool generated; /* a level that has no file: `load` is given NULL, and makes it up */
} kado_choice;

typedef enum {
    KADO_LIVE,     /* may change between any two steps */
    KADO_RESTARTS, /* sets up the scene, so changing it starts the run again */
    KADO_PLACES,   /* its slider restarts, but dragging the paused ball changes it on the spot */
    KADO_CARRIED   /* a best score: it has no slider, and a window keeps it for each user */
} kado_timing;

typedef enum { KADO_NO_FILE, KADO_LEVEL_FILE, KADO_PICTURE_FILE } kado_file_kind;

/* A slider or a row of buttons, a key for --set and --compare, and a line of --help. The runner
 * writes its value into the state before `start`, and whenever it changes. */
typedef struct {
    const char *key; /* ASCII, lower case */
    kado_text label;
    const char *unit;
    kado_member at;
    double min, max, initial; /* a colour's initial value is 0xRRGGBB */
    kado_choice choices[KADO_MAX_CHOICES];
    kado_timing timing;
    kado_file_kind file; /* its value may name a file: a level, or a picture to draw */
    bool logarithmic;
    kado_text zero; /* what to show in place of 0, where that means "automatic" */
    bool featured;  /* shown when the lesson opens; if none is marked, the method is */
    /* Other settings, such as "tilt_rate=0", that are made whenever its slider restarts the run. */
    const char *also_sets;
} kado_param;

/* A read-out, a plot and a CSV column: a member of the state, or a function of it. */
typedef struct {
    const char *key;
    kado_text label;
    const char *unit;
    kado_member at;
    double (*read)(const kado_state *state);
    bool percent; /* plot it as a share of its first value */
} kado_probe;

/* A button, and a digit key, that starts again with some parameters set. */
typedef struct {
    kado_text label;
    const char *settings; /* "method=edge x=5" */
} kado_preset;

/* A plot of something other than time. Point i is at (i + ½) / KADO_CHART_POINTS of x_max. */
typedef struct {
    kado_text title, x_label;
    double x_max, y_max;
    double bars[KADO_CHART_POINTS];
    double theory[KADO_CHART_POINTS]; /* a dashed curve, unless it is all zero */
    double marker;                    /* a cursor at this x, unless it is zero */
} kado_chart;

/* What is wrong with a level. `why` is empty if nothing is. */
typedef struct {
    int line, column; /* from 1; line 0 is the whole file */
    kado_text why;
} kado_mistake;

/* A row of a level's text: a line, without its comment or the spaces at its end. */
typedef struct {
    const char *cells; /* not ended by a zero */
    int length;        /* in bytes */
    int line;          /* from 1 */
    const char *rest;  /* the text after it */
} kado_row;

/* Moves to the next row, and returns false if there is none. It skips empty rows, and a line that
 * gives the format's version: for (kado_row row = {.rest = text}; kado_next_row(&row);) ... */
bool kado_next_row(kado_row *row);

/* The character in a column and a row of a level's text, both counted from 0. It is a space beyond
 * the end of a row or of the text, and in a comment, which runs from a ; to the end of its row. */
char kado_level_cell(const char *text, int column, int row);

typedef struct {
    const char *name; /* "gravity" runs as kado-gravity */
    int number;       /* in the course; 0 for none */
    kado_text title, question;
    kado_text controls; /* how to play, or what to look for */
    kado_vec2 field;    /* its width and height */
    bool game;          /* has sound and no plot by default */
    bool uses_pointer, uses_arrows, uses_button;

    kado_param params[KADO_MAX_PARAMS];
    kado_probe probes[KADO_MAX_PROBES];
    kado_preset presets[KADO_MAX_PRESETS];
    const char *plots[KADO_MAX_PLOTS]; /* keys of the probes to plot at first */
    const char *compare;               /* what Compare shows: "method=euler,exact" */
    bool opens_compared;               /* in a window, when no parameter is given */
    bool opens_explained;
    int picture_step; /* the step of an autoplayed run that the menu shows */

    size_t size; /* sizeof(kado_state) */
    void (*step)(kado_state *state, const kado_input *input, double dt, kado_report *report);
    void (*draw)(const kado_state *state, kado_canvas *canvas);

    /* The rest may be left out. The first five are called in this order, on a state whose
     * parameters have been set and whose other members start at zero. */

    /* Why these parameters cannot go together; empty if they can. */
    kado_text (*refuse)(const kado_state *state);
    /* Takes a level, in lower-case ASCII with \n line ends; NULL for a generated one. A
     * spreadsheet's cells come joined into rows. It is called for the user's file, or for the
     * chosen level and each one after it. */
    kado_mistake (*load)(kado_state *state, const char *text);
    /* Bytes needed for a flexible array at the end of the state. */
    size_t (*extra_size)(const kado_state *state);
    void (*start)(kado_state *state, kado_random random);
    /* Works out whatever follows from the parameters; called again each time one changes. */
    void (*refresh)(kado_state *state, kado_report *report);

    /* What a good player would do now. */
    kado_input (*autoplay)(const kado_state *state, double dt);
    kado_chart (*chart)(const kado_state *state, double dt);
    bool timed; /* show how long a step takes */

    /* A window that is opened with no parameter takes these settings ("control=flap speed=90"), and
     * may let the built-in player begin. Headless runs and replays keep the table's defaults. */
    const char *opens_with;
    bool opens_autoplayed;
    /* The circle that the zoom follows, and that labels keep clear of. If this is left out, the
     * circle comes from the probes x and y and the parameter radius. */
    kado_circle (*focus)(const kado_state *state);
    /* The longest dt that takes well under a second to work out. A window refuses a longer one. */
    double (*longest_dt)(const kado_state *state);
    /* While it runs, every kado_key is the game's, and the shell's shortcuts take Ctrl. */
    bool uses_keys;
    /* Its levels are lines of words and not grids of cells, and each is loaded alone. The built-in
     * ones are in a folder with the lesson's name. */
    bool has_scenes;
    /* The name of a game's own levels. With "stage", `load` is called for assets/stage1.txt, then
     * for assets/stage2.txt, and so on for as long as there is one. */
    const char *own_levels;
    /* `.best_score = KADO_AT(score)` keeps the highest value that the player has given that member,
     * from day to day. The pause card shows it, and kado_best_score() gives it to `draw`. */
    kado_member best_score;
} kado_lesson;

extern const kado_lesson kado_this_lesson;

/* kado_add_lesson() in CMake writes a main() that hands these to the shell. */
typedef struct {
    const kado_lesson *lesson;
    const char *source;     /* the lesson's own C, to quote in the explanation */
    const char *assets;     /* where they are, for a program that is not installed beside them */
    const char *own_assets; /* the folder of a game's own sprites and sounds; may be NULL */
} kado_program;

int kado_main(const kado_program *program, int argc, char **argv);

#endif
