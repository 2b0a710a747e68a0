/* What a lesson tells the shell about a step: its events, and its calculations.
 *
 * Events become marks on the timeline and cue the sounds. Calculations fill the explanation.
 * Nothing here feeds back into the lesson. */
#ifndef KADO_REPORT_H
#define KADO_REPORT_H

#include <kado/kado.h>

/* Anything that a person reads, in English and Japanese. One that is left out shows the other. */
typedef struct {
    const char *en, *ja;
} kado_text;

/* Numbers for the gaps in a text, which are filled in order:
 *
 *     {}  12.30     {.0}  12     {.4}  12.3000     {g}  12.3 or 12     {+}  + 12.30     {?}  true
 *
 * A reader who checks a calculation by hand gets the result that is shown. So where rounding would
 * spoil one, numbers get more decimals, and an = that is still not exact is shown as ≈. A
 * comparison that is too close for six more decimals to decide is followed by (≈).
 */
enum { KADO_MAX_NUMBERS = 16 };
typedef struct {
    double values[KADO_MAX_NUMBERS];
} kado_numbers;

// clang-format off
#define KADO_NUMBERS(...) ((kado_numbers){{__VA_ARGS__}})
#define KADO_NO_NUMBERS KADO_NUMBERS(0)
/* A text of symbols only, which is the same in both languages. */
#define KADO_SYMBOLS(text) {text, text}
// clang-format on

/* Declare one as `static const`: the shell keeps its address. In the function that it names, a
 * comment may give its English, then "ja:" and its Japanese. The screen shows the reader's half. */
typedef struct {
    kado_text text;   /* a heading, then further lines after \n, with gaps for numbers */
    const char *code; /* the name of the C function that does it, in the lesson or the core */
    /* The statement of that function which decided this step, as it is written there but for spaces
     * and comments. It may be left out. If it is given, it is shown in place of a heading, and the
     * text should repeat it with the numbers put in, and then give the result. */
    const char *line;
} kado_formula;

typedef enum {
    KADO_EVENT_BOUNCE,
    KADO_EVENT_JUMP,
    KADO_EVENT_BREAK,
    KADO_EVENT_PICKUP,
    KADO_EVENT_LOSE,
    KADO_EVENT_WIN
} kado_event;

/* Each function takes NULL too, for a step that is only being tried out. */
typedef struct kado_report kado_report;

void kado_report_event(kado_report *report, kado_event event);

/* Plays assets/NAME.wav, .ogg or .mp3 beside the game's CMakeLists.txt, or else an event's sound:
 * "bounce", "jump", "break", "pickup", "lose" or "win". In a step that calls this, events make no
 * sound of their own. */
void kado_report_sound(kado_report *report, const char *name);

/* From this step on, plays such a file over and over, at a volume of 0 to 1. Naming the music that
 * is playing changes only its volume, so this may be called in every step. NULL stops it. The music
 * is part of the run: it follows a pause, a restart and a rewind. */
void kado_report_music(kado_report *report, const char *name, double volume);

/* Adds a calculation to this step's explanation, which holds the last four. */
void kado_explain(kado_report *report, const kado_formula *formula, kado_numbers numbers);

/* Explains a step in which a ball hit nothing, and any acceleration was constant and along y. */
void kado_explain_move(kado_report *report, kado_ball before, kado_ball after, double dt);

/* A bounce event, to be drawn on the field. The lesson explains it in its own words. */
void kado_report_bounce(kado_report *report, kado_bounce bounce);

/* The same, explained as a reflection: v, n, v·n and v − 2(v·n)n. */
void kado_report_reflection(kado_report *report, kado_bounce bounce);

/* The same off a box, with the region that the ball's centre was in. */
void kado_report_box_reflection(kado_report *report, kado_bounce bounce, kado_region region);

#endif
