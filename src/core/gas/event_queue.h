/* The exact gas's events, in a queue that gives the earliest first.
 *
 * It is a binary heap: no event is later than the two at 2i + 1 and 2i + 2. */
#ifndef KADO_EVENT_QUEUE_H
#define KADO_EVENT_QUEUE_H

typedef enum { DISCS_MEET, MEETS_SIDE_WALL, MEETS_TOP_OR_BOTTOM } event_kind;

typedef struct {
    double time;
    event_kind kind;
    int a, b;  /* the discs; the same one twice, at a wall */
    int turns; /* how often they had turned, together, when it was foreseen */
} event;

/* Fills the gap at `at` with an event, after moving later ones above it down. */
static inline void sift_up(event heap[], int at, event added)
{
    for (; at > 0 && added.time < heap[(at - 1) / 2].time; at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = added;
}

static inline void push_event(event heap[], int *count, event added)
{
    sift_up(heap, (*count)++, added);
}

/* The gap left at the top sinks to the bottom, and the last event fills it. */
static inline event pop_event(event heap[], int *count)
{
    event first = heap[0];
    int last = --*count, at = 0;
    for (int child = 1; child < last; child = 2 * at + 1) {
        child += heap[child + 1].time < heap[child].time;
        heap[at] = heap[child];
        at = child;
    }
    sift_up(heap, at, heap[last]);
    return first;
}

#endif
