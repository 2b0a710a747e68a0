/* The exact gas, event by event.
 *
 * A disc's position is stored as of its own last event, so an event costs the same in a gas of any
 * size. Each disc plans one meeting, the earliest. If the partner has turned by then, the plan is
 * stale, and the disc looks ahead again when its time comes. */
#include "gas_solvers.h"
#include "meeting.h"
#include "tournament.h"

enum { NOBODY = -1 };

/* Larger cells mean more neighbours to test, and smaller ones more edges to cross. */
enum { CELLS_PER_DISC = 1 };

/* What a disc's neighbours need to know of it. */
typedef struct {
    particle at;    /* at the time below */
    double time;    /* of its last turn */
    int next;       /* the next disc in its cell */
    uint32_t turns; /* how often its velocity has changed */
} track;

typedef struct {
    double meeting_time, edge_time;
    int partner;
    uint32_t partner_turns; /* when the meeting was planned */
    int cell;
    int exit; /* what crossing the edge adds to the cell: ±1 or ±stride */
} plan;

typedef struct {
    kado_gas *gas;
    track *tracks;
    plan *plans;
    entry *queue;
    int *firsts; /* the first disc in each cell */
} solver;

static int max_cells(int count)
{
    return CELLS_PER_DISC * count + KADO_GRID_MIN_CELLS;
}

static solver solver_of(kado_gas *gas)
{
    ptrdiff_t count = gas->setup.count;
    track *tracks = (track *)(gas + 1);
    plan *plans = (plan *)(tracks + count);
    entry *queue = (entry *)(plans + count);
    return (solver){gas, tracks, plans, queue, (int *)(queue + 2 * count)};
}

size_t kado_gas_exact_size(int count)
{
    return (size_t)count * (sizeof(track) + sizeof(plan) + 2 * sizeof(entry)) +
           (size_t)max_cells(count) * sizeof(int);
}

static inline particle at_time(const track *disc, double time)
{
    return (particle){kado_add_scaled(disc->at.position, disc->at.velocity, time - disc->time),
                      disc->at.velocity};
}

particle kado_gas_exact_disc(const kado_gas *gas, int index)
{
    return at_time((const track *)(gas + 1) + index, gas->time);
}

static void enter_cell(const solver *s, int disc, int cell)
{
    s->plans[disc].cell = cell;
    s->tracks[disc].next = s->firsts[cell];
    s->firsts[cell] = disc;
}

static void leave_cell(const solver *s, int disc)
{
    int *link = &s->firsts[s->plans[disc].cell];
    while (*link != disc)
        link = &s->tracks[*link].next;
    *link = s->tracks[disc].next;
}

/* Plans a meeting with any disc in these cells that comes before the one already planned. */
static inline void look_in(const solver *s, int disc, const int cells[], int cell_count)
{
    enum { RING = 16 };
    int waiting[RING];
    unsigned added = 0, done = 0;
    for (int i = 0; i < cell_count; i++) {
        waiting[added] = s->firsts[cells[i]];
        added += waiting[added] != NOBODY;
    }
    double now = s->gas->time, diameter = 2 * s->gas->setup.radius, speed = s->gas->setup.speed;
    particle self = at_time(&s->tracks[disc], now);
    plan *planned = &s->plans[disc];
    for (; done < added; done++) {
        int other = waiting[done % RING];
        const track *neighbor = &s->tracks[other];
        waiting[added % RING] = neighbor->next;
        added += neighbor->next != NOBODY;

        particle it = at_time(neighbor, now);
        double time = now + time_to_meet(kado_sub(self.position, it.position),
                                         kado_sub(self.velocity, it.velocity), diameter, speed);
        if (time < planned->meeting_time) {
            planned->meeting_time = time;
            planned->partner = other;
            planned->partner_turns = neighbor->turns;
        }
    }
    s->gas->pair_tests += done;
}

static double time_to_edge(const kado_grid *grid, int line, double offset, double velocity)
{
    double edge = (line - (velocity < 0)) * grid->cell_size;
    return velocity != 0 ? (edge - offset) / velocity : INFINITY;
}

/* Finds where the disc will leave its cell, and queues that or its meeting, whichever is first. */
static void schedule(const solver *s, int disc)
{
    const kado_grid *grid = &s->gas->grid;
    const track *self = &s->tracks[disc];
    plan *planned = &s->plans[disc];
    kado_vec2 offset = kado_sub(self->at.position, grid->origin), v = self->at.velocity;
    double across = time_to_edge(grid, planned->cell % grid->stride, offset.x, v.x);
    double down = time_to_edge(grid, planned->cell / grid->stride, offset.y, v.y);
    int exits[] = {v.x < 0 ? -1 : 1, v.y < 0 ? -grid->stride : grid->stride};
    planned->exit = exits[down < across];
    double time = self->time + (down < across ? down : across);
    planned->edge_time = time > s->gas->time ? time : s->gas->time;
    tournament_enter(s->queue, s->gas->setup.count, disc,
                     planned->edge_time < planned->meeting_time ? planned->edge_time
                                                                : planned->meeting_time);
}

static void look_around(const solver *s, int disc)
{
    int cell = s->plans[disc].cell, above = cell - s->gas->grid.stride;
    int below = cell + s->gas->grid.stride;
    int cells[] = {above - 1, above,     above + 1, cell - 1, cell,
                   cell + 1,  below - 1, below,     below + 1};
    s->plans[disc].meeting_time = INFINITY;
    look_in(s, disc, cells, 9);
    s->gas->pair_tests--; /* it found itself there too */
    schedule(s, disc);
}

/* Brings a disc up to the present, for its velocity to be changed. */
static particle *turn(const solver *s, int disc)
{
    track *self = &s->tracks[disc];
    self->at = at_time(self, s->gas->time);
    self->time = s->gas->time;
    self->turns++;
    return &self->at;
}

static void meet(const solver *s, int disc)
{
    int partner = s->plans[disc].partner;
    if (s->tracks[partner].turns == s->plans[disc].partner_turns) {
        s->gas->collisions += trade_velocities(turn(s, disc), turn(s, partner));
        look_around(s, partner);
    }
    look_around(s, disc);
}

static void reach_edge(const solver *s, int disc)
{
    int stride = s->gas->grid.stride, exit = s->plans[disc].exit, cell = s->plans[disc].cell + exit;
    bool sideways = exit == 1 || exit == -1;
    int line = sideways ? cell % stride : cell / stride;
    if (line == 0 || line == stride - 1) { /* the ring: a wall */
        kado_vec2 *velocity = &turn(s, disc)->velocity;
        *(sideways ? &velocity->x : &velocity->y) *= -1;
        look_around(s, disc);
        return;
    }
    leave_cell(s, disc);
    enter_cell(s, disc, cell);
    /* Only the three cells ahead are new neighbours. */
    int ahead = cell + exit, aside = sideways ? stride : 1;
    look_in(s, disc, (int[]){ahead - aside, ahead, ahead + aside}, 3);
    schedule(s, disc);
}

void kado_gas_exact_begin(kado_gas *gas)
{
    gas->grid = grid_of_centers(gas->setup, max_cells(gas->setup.count));
    solver s = solver_of(gas);
    tournament_clear(s.queue, gas->setup.count);
    for (int cell = 0; cell < gas->grid.cell_count; cell++)
        s.firsts[cell] = NOBODY;
}

/* It sees only the discs added before it, but one of each pair is enough. */
void kado_gas_exact_add(kado_gas *gas, int index, particle disc)
{
    solver s = solver_of(gas);
    s.tracks[index] = (track){.at = disc};
    enter_cell(&s, index, kado_grid_cell(&gas->grid, disc.position));
    look_around(&s, index);
}

void kado_gas_exact_step(kado_gas *gas, double dt)
{
    solver s = solver_of(gas);
    double end = gas->time + dt;
    for (int64_t left = (int64_t)KADO_GAS_MAX_EVENTS * gas->setup.count; left > 0; left--) {
        entry next = tournament_winner(s.queue);
        if (next.time >= end) {
            gas->time = end;
            return;
        }
        gas->time = next.time;
        int disc = (int)next.entrant;
        if (next.time == s.plans[disc].meeting_time)
            meet(&s, disc);
        else
            reach_edge(&s, disc);
    }
}
