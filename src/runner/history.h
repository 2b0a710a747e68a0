/* The recent past of a run, for rewinding and plotting.
 *
 * It is a queue of pages. Each holds a snapshot of the run, and a small sample of each step up to
 * the next page. Any step is reached by restoring its page's snapshot and stepping again. Old pages
 * go once ten minutes are covered without them, or sooner if they outgrow the budget. */
#ifndef KADO_HISTORY_H
#define KADO_HISTORY_H

#include "params.h"
#include "report.h"

enum { PAGE_STEPS = 120, HISTORY_SECONDS = 600 };

/* With the lesson's state, this is all that the next step depends on. */
typedef struct {
    int64_t step;
    double time;
    int64_t dt_step; /* when dt last changed. Counting from there keeps rounding out of `time`. */
    double dt_time;
    double values[PARAM_SLOTS];
    double best; /* the highest that the lesson's .best_score has been */
    kado_input input;
    bool autoplay;
    int64_t changes_done; /* of the input log */
    kado_report report;
} Moment;

typedef struct {
    double time;
    float probes[KADO_MAX_PROBES]; /* enough for a plot; a CSV steps the run again instead */
    Events events;
} Sample;

typedef struct {
    Moment moment;
    Sample samples[PAGE_STEPS];
    unsigned char state[];
} Page;

typedef struct {
    Page **pages;
    int count, capacity;
    size_t state_size;
    int page_steps; /* PAGE_STEPS, or fewer for a large state, which is slow to step again */
    int64_t last;   /* step */
} History;

/* A budget too small for one page, in bytes, keeps nothing. */
History history_new(size_t state_size, size_t budget);
void history_free(History *history);

/* Takes the step after the last, or a fresh sample of one that it has. */
void history_record(History *history, const Moment *moment, const kado_state *state, Sample sample);
void history_drop_after(History *history, int64_t step);

/* These give NULL for a step that is not kept. */
Page *history_page(const History *history, int64_t step);
const Sample *history_sample(const History *history, int64_t step);

#endif
