/* The runner's side of <kado/report.h>. */
#ifndef KADO_RUNNER_REPORT_H
#define KADO_RUNNER_REPORT_H

#include <kado/report.h>

enum { MAX_CALCULATIONS = 4, MAX_STEP_SOUNDS = 8, SOUND_NAME_SIZE = 96 };

typedef struct {
    char text[SOUND_NAME_SIZE];
} SoundName;

/* A set of events, one bit each. */
typedef uint8_t Events;
#define EVENT_BIT(event) ((Events)(1U << (event)))
/* The ones that mean two things touched. */
#define COLLISIONS ((Events)~EVENT_BIT(KADO_EVENT_JUMP))

typedef struct {
    const kado_formula *formula;
    kado_numbers numbers;
} Calculation;

typedef struct {
    SoundName name; /* empty for none */
    double volume;  /* 0 to 1 */
    double age;     /* s since it began */
    int changes;    /* of the name, in the run so far */
} Music;

struct kado_report {
    Events events;
    Calculation calculations[MAX_CALCULATIONS];
    int calculation_count;
    bool has_bounce; /* in this step or an earlier one */
    kado_bounce bounce;
    double bounce_age;                 /* s */
    SoundName sounds[MAX_STEP_SOUNDS]; /* all different */
    int sound_count;
    Music music; /* from this step or an earlier one */
};

void report_begin_step(kado_report *report, double dt);

#endif
