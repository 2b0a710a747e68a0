/* The exact gas, event by event.
 *
 * Time is cut into windows, each so short that only discs sorted into neighbouring cells can meet
 * in it. A window opens with a sort, and queues every meeting that is due before it closes. When
 * discs bounce, their queued events go stale, and they look at their neighbours again. Times here
 * count from the window's opening, so they are as precise after an hour as at the start. */
#include "event_queue.h"
#include "parts.h"
#include "time_to_meet.h"

#include <string.h>

#define NARROWEST_CELL 3.0 /* radii */
enum { MAX_HALVINGS = 20 };

typedef struct {
    double now, end;
    double fastest; /* no disc goes faster along either axis */
    int queued, capacity;
    event queue[]; /* and after it, how often each disc has turned in this window */
} window;

static int queue_capacity(int count)
{
    return 2 * count + 4; /* more would only save a few sorts */
}

size_t kado_gas_exact_size(int count)
{
    return sizeof(window) + (size_t)queue_capacity(count) * sizeof(event) +
           (size_t)count * sizeof(int);
}

static window *window_of(kado_gas *gas)
{
    return (window *)((char *)gas + common_size(gas->setup.count));
}

static int *turns_of(window *w)
{
    return (int *)(w->queue + w->capacity);
}

/* If this has changed since an event was foreseen, the event is stale. */
static int turns_so_far(window *w, int a, int b)
{
    return turns_of(w)[a] + turns_of(w)[b];
}

static void foresee(window *w, double time, event_kind kind, int a, int b)
{
    if (time >= w->end)
        return;
    if (w->queued == w->capacity)
        w->end = time; /* no room: the next window will find it */
    else
        push_event(w->queue, &w->queued, (event){time, kind, a, b, turns_so_far(w, a, b)});
}

static inline particle seen_at(particle a, particle b, double time)
{
    particle seen = relative(a, b);
    seen.position = kado_add_scaled(seen.position, seen.velocity, time);
    return seen;
}

static void foresee_meeting(kado_gas *gas, int a, int b)
{
    const particle *discs = arrays_of(gas).discs;
    window *w = window_of(gas);
    particle seen = seen_at(discs[a], discs[b], w->now);
    double wait =
        time_to_meet(seen.position, seen.velocity, 2 * gas->setup.radius, gas->setup.speed);
    foresee(w, w->now + wait, DISCS_MEET, a, b);
}

static inline void foresee_wall(const kado_gas *gas, window *w, int disc, event_kind kind,
                                double position, double velocity)
{
    double low = gas->setup.radius, high = gas->setup.side - low;
    double last = position + velocity * w->end;
    if ((last < low && velocity < 0) || (last > high && velocity > 0))
        foresee(w, fmax(w->now, (kado_clamp(last, low, high) - position) / velocity), kind, disc,
                disc);
}

/* Queues a disc's walls, and closes the window sooner if it is the fastest yet. */
static inline void watch(const kado_gas *gas, window *w, int disc, particle self)
{
    foresee_wall(gas, w, disc, MEETS_SIDE_WALL, self.position.x, self.velocity.x);
    foresee_wall(gas, w, disc, MEETS_TOP_OR_BOTTOM, self.position.y, self.velocity.y);
    if (fabs(self.velocity.x) > w->fastest || fabs(self.velocity.y) > w->fastest) {
        double speed = fmax(fabs(self.velocity.x), fabs(self.velocity.y));
        w->end = w->now + (w->end - w->now) * (w->fastest / speed);
        w->fastest = speed;
    }
}

/* Queues the events in a window that is a share of the longest allowed. */
static void fill_queue(kado_gas *gas, window *w, double share)
{
    /* Discs in cells that are not neighbours are a cell apart. Each may use half the spare room. */
    double radius = gas->setup.radius;
    double room = fmax(gas->grid.cell_size, NARROWEST_CELL * radius) / 2 - radius;
    int count = gas->setup.count;
    *w = (window){.fastest = gas->setup.speed, .capacity = queue_capacity(count)};
    w->end = w->fastest > 0 ? share * room / w->fastest : INFINITY;
    memset(turns_of(w), 0, (size_t)count * sizeof(int));

    const particle *discs = arrays_of(gas).discs;
    for (int i = 0; i < count; i++)
        watch(gas, w, i, discs[i]);
    kado_gas_find_pairs(gas, w->end, foresee_meeting);
}

static void open_window(kado_gas *gas, window *w)
{
    kado_gas_move_and_sort(gas, w->end);
    /* A queue that is full from the start may have left out the very next event. */
    int halvings = 0;
    do
        fill_queue(gas, w, 1.0 / (1 << halvings));
    while (w->queued == w->capacity && ++halvings < MAX_HALVINGS);
}

static void look_around(kado_gas *gas, window *w, int disc)
{
    arrays in = arrays_of(gas);
    particle self = in.discs[disc];
    watch(gas, w, disc, self);
    double diameter = 2 * gas->setup.radius, now = w->now, time_left = w->end - now;
    for (int row = -1; row <= 1; row++) {
        int cell = in.homes[disc] + row * gas->grid.stride;
        int from = in.starts[cell - 1], to = in.starts[cell + 2];
        for (int other = from; other < to; other++) {
            particle seen = seen_at(self, in.discs[other], now);
            if (may_touch(seen, diameter, time_left) & (other != disc))
                foresee_meeting(gas, disc, other);
        }
        gas->pair_tests += to - from - (row == 0);
    }
}

/* Adds to a disc's velocity, without moving it from where it is now. */
static void turn(window *w, particle discs[], int disc, kado_vec2 change)
{
    discs[disc].velocity = kado_add(discs[disc].velocity, change);
    discs[disc].position = kado_add_scaled(discs[disc].position, change, -w->now);
    turns_of(w)[disc]++;
}

static void happen(kado_gas *gas, window *w, event e)
{
    particle *discs = arrays_of(gas).discs;
    if (e.kind == DISCS_MEET) {
        kado_vec2 traded = traded_velocity(seen_at(discs[e.a], discs[e.b], e.time));
        turn(w, discs, e.a, kado_scale(traded, -1));
        turn(w, discs, e.b, traded);
        gas->collisions++;
        look_around(gas, w, e.b);
    } else {
        kado_vec2 v = discs[e.a].velocity;
        turn(w, discs, e.a,
             e.kind == MEETS_SIDE_WALL ? (kado_vec2){-2 * v.x, 0} : (kado_vec2){0, -2 * v.y});
    }
    look_around(gas, w, e.a);
}

void kado_gas_start_exact(kado_gas *gas)
{
    /* Larger cells mean more pairs to test, and smaller ones more windows. One per disc is
     * best. */
    kado_gas_setup setup = gas->setup;
    gas->grid =
        kado_grid_over((kado_vec2){0, 0}, setup.side, NARROWEST_CELL * setup.radius, setup.count);
    *window_of(gas) = (window){.end = 0}; /* closed, so the first step opens one */
}

void kado_gas_step_exact(kado_gas *gas, double dt)
{
    window *w = window_of(gas);
    double until = gas->time + dt;
    int count = gas->setup.count;
    for (int64_t work = 0; work < (int64_t)KADO_GAS_MAX_WORK * count; work++) {
        bool due = w->queued > 0 && w->queue[0].time < w->end;
        double next = due ? w->queue[0].time : w->end;
        if (gas->sorted_at + next >= until) {
            gas->time = until;
            return;
        }
        gas->time = gas->sorted_at + next;
        if (due) {
            event e = pop_event(w->queue, &w->queued);
            w->now = e.time;
            if (e.turns == turns_so_far(w, e.a, e.b))
                happen(gas, w, e);
        } else {
            open_window(gas, w);
            work += count;
        }
    }
}
