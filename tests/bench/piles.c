/* kado-bench-bodies: piles of rigid bodies, under each of our methods and, if it was given, Box2D.
 * docs/benchmark.md has the method. With an argument, only the scenes whose names contain it run.
 */
#include "bench.h"
#include "engine.h"

#include <kado/random.h>
#include <string.h>
#include <swept/swept.h>

#define SIDE 20.0

enum { STEPS = 600, STEPS_A_TURN = 20, MAX_ENGINES = 4 };

static kado_world *new_world(int capacity, double gravity)
{
    kado_world *world = allocate(kado_world_size(capacity));
    kado_world_start(world, capacity, (kado_vec2){0, gravity});
    return world;
}

static void add_wall(kado_world *world, kado_vec2 center, kado_vec2 size)
{
    kado_body wall = kado_body_box(center, size);
    wall.kind = KADO_BODY_FIXED;
    kado_world_add(world, wall);
}

/* The last body is the top one. */
static kado_world *new_pyramid(int rows)
{
    kado_world *world = new_world(1 + rows * (rows + 1) / 2, 200);
    add_wall(world, (kado_vec2){0, SIDE}, (kado_vec2){3 * rows * SIDE, 2 * SIDE});
    for (int row = 0; row < rows; row++)
        for (int i = 0; i < rows - row; i++) {
            kado_vec2 center = {(i - (rows - row - 1) / 2.0) * SIDE, -(row + 0.5) * SIDE};
            kado_world_add(world, kado_body_box(center, (kado_vec2){SIDE, SIDE}));
        }
    return world;
}

/* Balls and boxes, turned any way, in a loose grid of 40 rows that falls into a bin. */
static kado_world *new_pour(int count)
{
    enum { ROWS = 40 };
    int columns = count / ROWS;
    double spacing = 1.6 * SIDE, width = columns * spacing, height = ROWS * spacing;
    kado_world *world = new_world(count + 3, 900);
    add_wall(world, (kado_vec2){width / 2, SIDE}, (kado_vec2){width + 4 * SIDE, 2 * SIDE});
    add_wall(world, (kado_vec2){-SIDE, -height / 2}, (kado_vec2){2 * SIDE, height});
    add_wall(world, (kado_vec2){width + SIDE, -height / 2}, (kado_vec2){2 * SIDE, height});
    kado_random random = {1};
    for (int row = 0; row < ROWS; row++)
        for (int column = 0; column < columns; column++) {
            kado_vec2 center = {(column + kado_random_range(&random, 0.45, 0.55)) * spacing,
                                -(row + 0.5) * spacing};
            kado_body body = kado_random_below(&random, 2)
                                 ? kado_body_ball(center, SIDE / 2)
                                 : kado_body_box(center, (kado_vec2){SIDE, SIDE});
            body.rotation = kado_random_direction(&random);
            kado_world_add(world, body);
        }
    return world;
}

static void *open_plain(const kado_world *scene)
{
    size_t size = kado_world_size(scene->capacity);
    return memcpy(allocate(size), scene, size);
}

static void *open_swept(const kado_world *scene)
{
    kado_world *world = open_plain(scene);
    world->method = KADO_WORLD_SWEPT;
    return world;
}

static void step_ours(void *copy)
{
    kado_world_step(copy, DT);
}

static void step_narrow(void *copy)
{
    lane_functions narrow = kado_lanes_narrow();
    kado_swept_step_with(copy, DT, &narrow);
}

static void read_ours(const void *copy, int index, kado_body *body)
{
    const kado_world *world = copy;
    body->position = world->bodies[index].position;
    body->rotation = world->bodies[index].rotation;
}

static size_t bytes_of_ours(const void *copy)
{
    return kado_world_size(((const kado_world *)copy)->capacity);
}

static const engine SWEPT = {"swept", open_swept, step_ours, read_ours, bytes_of_ours, free};
static const engine NARROW = {"swept, without AVX2", open_swept, step_narrow, read_ours,
                              bytes_of_ours,         free};
static const engine PLAIN = {"warm start", open_plain, step_ours, read_ours, bytes_of_ours, free};

/* One ruler for every engine: its poses are put into a spare world, which finds the contacts. */
static double overlap_in(const engine *e, const void *copy, kado_world *ruler)
{
    for (int i = 0; i < ruler->count; i++) {
        e->read_pose(copy, i, &ruler->bodies[i]);
        ruler->bodies[i].velocity = (kado_vec2){0, 0};
        ruler->bodies[i].spin = 0;
    }
    kado_world_step(ruler, DT);
    return kado_world_overlap(ruler);
}

typedef struct {
    const char *name;
    kado_world *(*make)(int size);
    int size;
    bool is_large; /* only the swept method and Box2D run it */
} scene;

typedef struct {
    const engine *engine;
    void *copy;
    double seconds, early_seconds, slowest;
    double sink, overlap; /* the worst, in px */
} run;

static void take_turn(run *r, const kado_world *start, int first_step)
{
    int top = start->count - 1;
    for (int step = first_step; step < first_step + STEPS_A_TURN; step++) {
        double before = processor_seconds();
        r->engine->step(r->copy);
        double taken = processor_seconds() - before;
        r->seconds += taken;
        r->early_seconds += step < STEPS / 5 ? taken : 0;
        r->slowest = fmax(r->slowest, taken);
        kado_body now;
        r->engine->read_pose(r->copy, top, &now);
        r->sink = fmax(r->sink, now.position.y - start->bodies[top].position.y);
    }
}

static void print_run(const scene *s, const run *r, const run *peer, int count)
{
    printf("| %s | %s | %.3g ms |", s->name, r->engine->name, r->seconds * 1e3 / STEPS);
    if (peer && peer != r)
        printf(" %.1f | %.1f |", peer->seconds / r->seconds,
               peer->early_seconds / r->early_seconds);
    else
        printf(" | |");
    printf(" %.3g ms |", r->slowest * 1e3);
    if (s->make == new_pyramid)
        printf(" %.3f", r->sink / SIDE);
    printf(" | %.3f | %zu |\n", r->overlap / SIDE, r->engine->bytes(r->copy) / (size_t)count);
}

/* The engines take turns, so that a slow spell of the machine falls on all alike. */
static void run_scene(const scene *s)
{
    run runs[MAX_ENGINES] = {{&SWEPT}, {&NARROW}, {&PLAIN}};
    int count = s->is_large ? 1 : 3;
    const run *peer = NULL;
#ifdef WITH_BOX2D
    peer = &runs[count];
    runs[count++].engine = &BOX2D;
#endif
    kado_world *start = s->make(s->size), *ruler = open_plain(start);
    for (int i = 0; i < count; i++)
        runs[i].copy = runs[i].engine->open(start);
    for (int step = 0; step < STEPS; step += STEPS_A_TURN)
        for (run *r = runs; r < runs + count; r++) {
            take_turn(r, start, step);
            r->overlap = fmax(r->overlap, overlap_in(r->engine, r->copy, ruler));
        }
    for (int i = 0; i < count; i++) {
        print_run(s, &runs[i], peer, start->count);
        runs[i].engine->close(runs[i].copy);
    }
    fflush(stdout);
    free(ruler);
    free(start);
}

int main(int argc, char **argv)
{
    static const scene scenes[] = {{"20 rows", new_pyramid, 20},
                                   {"40 rows", new_pyramid, 40},
                                   {"64 rows", new_pyramid, 64, .is_large = true},
                                   {"100 rows", new_pyramid, 100, .is_large = true},
                                   {"1,000 poured", new_pour, 1000},
                                   {"10,000 poured", new_pour, 10000, .is_large = true}};
    lane_functions wide;
    if (!kado_lanes_wide(&wide))
        printf("\nAVX2 is not in use here, so the two swept rows are the same.\n");
    printf(
        "\n| scene | solver | a step | Box2D's time ÷ this | in the first 2 s | slowest step | sink | overlap | bytes a body |\n"
        "|---|---|--:|--:|--:|--:|--:|--:|--:|\n");
    for (size_t i = 0; i < sizeof scenes / sizeof *scenes; i++)
        if (argc < 2 || strstr(scenes[i].name, argv[1]))
            run_scene(&scenes[i]);
    return 0;
}
