/* A pyramid of boxes: how well it stands, and what a step of it costs. */
#include "bench.h"
#include "peer.h"

#include <kado/bodies.h>
#include <math.h>
#include <stdio.h>

#define SIDE 20.0
#define GRAVITY 200.0
#define FRICTION 0.6

enum { STEPS = 600, STEPS_A_TURN = 20, RUNS = 5 };

typedef struct {
    double seconds;       /* a step */
    double sink, overlap; /* at the end, in sides */
    int contacts;
} outcome;

static kado_world *new_pyramid(int rows)
{
    int count = 1 + rows * (rows + 1) / 2;
    kado_world *world = allocate(kado_world_size(count));
    kado_world_start(world, count, (kado_vec2){0, GRAVITY});
    kado_body ground = kado_body_box((kado_vec2){0, SIDE}, (kado_vec2){100 * SIDE, 2 * SIDE});
    ground.kind = KADO_BODY_FIXED;
    ground.friction = FRICTION;
    kado_world_add(world, ground);
    for (int row = 0; row < rows; row++)
        for (int i = 0; i < rows - row; i++) {
            kado_vec2 center = {(i - (rows - row - 1) / 2.0) * SIDE, -(row + 0.5) * SIDE};
            kado_body box = kado_body_box(center, (kado_vec2){SIDE, SIDE});
            box.friction = FRICTION;
            kado_world_add(world, box);
        }
    return world;
}

static void measure_contact(cpBody *body, cpArbiter *arbiter, void *data)
{
    outcome *out = data;
    cpBody *a, *b;
    cpArbiterGetBodies(arbiter, &a, &b);
    out->contacts += body < b || cpBodyGetType(b) == CP_BODY_TYPE_STATIC; /* each pair once */
    for (int i = 0; i < cpArbiterGetCount(arbiter); i++)
        out->overlap = fmax(out->overlap, -cpArbiterGetDepth(arbiter, i) / SIDE);
}

static void measure_body(cpBody *body, void *data)
{
    cpBodyEachArbiter(body, measure_contact, data);
}

/* The two take turns, so that a slow spell of the machine falls on both alike. */
static void run_both(int rows, outcome *ours, outcome *peers)
{
    kado_world *world = new_pyramid(rows);
    cpSpace *space = peer_new(world->gravity);
    cpBody *peers_top = NULL;
    for (int i = 0; i < world->count; i++)
        peers_top = peer_add_polygon(space, &world->bodies[i]);
    const kado_body *top = &world->bodies[world->count - 1];
    double height = top->position.y;

    *ours = *peers = (outcome){.seconds = 0};
    for (int step = 0; step < STEPS; step += STEPS_A_TURN) {
        double start = processor_seconds();
        for (int i = 0; i < STEPS_A_TURN; i++)
            kado_world_step(world, DT);
        double between = processor_seconds();
        for (int i = 0; i < STEPS_A_TURN; i++)
            cpSpaceStep(space, DT);
        ours->seconds += (between - start) / STEPS;
        peers->seconds += (processor_seconds() - between) / STEPS;
    }
    ours->sink = (top->position.y - height) / SIDE;
    ours->overlap = kado_world_overlap(world) / SIDE;
    ours->contacts = world->contact_count;
    peers->sink = (cpBodyGetPosition(peers_top).y - height) / SIDE;
    cpSpaceEachBody(space, measure_body, peers);
    peer_free(space);
    free(world);
}

static void print_row(int rows, const char *name, outcome out)
{
    printf("| %d | %s | %.4f | %.4f | %d | %.3g ms | %.0f ns |", rows, name, out.sink, out.overlap,
           out.contacts, out.seconds * 1e3, out.seconds * 1e9 / out.contacts);
}

void print_pyramids(void)
{
    printf(
        "\n| rows | solver | sink | overlap | contacts | a step | a contact | Chipmunk2D's time ÷ this |\n"
        "|--:|---|--:|--:|--:|--:|--:|--:|\n");
    for (int rows = 10; rows <= 40; rows *= 2) {
        outcome ours, peers;
        double our_times[RUNS], peers_times[RUNS];
        for (int run = 0; run < RUNS; run++) {
            run_both(rows, &ours, &peers);
            our_times[run] = ours.seconds;
            peers_times[run] = peers.seconds;
        }
        ours.seconds = median(our_times, RUNS);
        peers.seconds = median(peers_times, RUNS);
        print_row(rows, "`kado_world_step`", ours);
        printf(" %.1f |\n", peers.seconds / ours.seconds);
        print_row(rows, "Chipmunk2D", peers);
        printf(" |\n");
    }
}
