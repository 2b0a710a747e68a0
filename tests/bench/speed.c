/* Time per sweep, and time per step of a gas. */
#include "bench.h"
#include "peer.h"

#include <stdio.h>

enum { ROUNDS = 15 };

typedef enum { CIRCLE, BOX, PARABOLA, PEER_CIRCLE, PEER_BOX, QUERIES } query;

enum { PATHS = 100000 };

static const kado_circle ROUND = {{0, 0}, 30};
static const kado_aabb SQUARE = {{-30, -30}, {30, 30}};

typedef struct {
    kado_circle circle;
    kado_vec2 move;
} path;

/* A loop for each query, so that choosing it is not timed. */
static int count_hits(query q, const path paths[PATHS], const cpShape *shape)
{
    const kado_vec2 gravity = {0, 20}, still = {0, 0};
    int count = 0;
    switch (q) {
    case CIRCLE:
        for (const path *p = paths; p < paths + PATHS; p++)
            count += kado_sweep_circles(p->circle, p->move, ROUND).hit;
        return count;
    case BOX:
        for (const path *p = paths; p < paths + PATHS; p++)
            count += kado_sweep_circle_aabb(p->circle, p->move, SQUARE).hit;
        return count;
    case PARABOLA:
        for (const path *p = paths; p < paths + PATHS; p++) {
            kado_ball ball = {p->circle.center, p->move, p->circle.radius};
            count += kado_predict_aabb(ball, gravity, SQUARE, still, 1).hit;
        }
        return count;
    default:
        for (const path *p = paths; p < paths + PATHS; p++) {
            cpVect from = cpv(p->circle.center.x, p->circle.center.y);
            cpVect to = cpvadd(from, cpv(p->move.x, p->move.y));
            count += cpShapeSegmentQuery(shape, from, to, p->circle.radius, NULL);
        }
        return count;
    }
}

static void print_sweeps(void)
{
    static const char *const names[QUERIES] = {"`kado_sweep_circles`", "`kado_sweep_circle_aabb`",
                                               "`kado_predict_aabb`", "Chipmunk2D, circle",
                                               "Chipmunk2D, box"};
    static path paths[PATHS];
    kado_random random = {1};
    for (int i = 0; i < PATHS; i++) {
        kado_vec2 from = kado_scale(kado_random_direction(&random), 55);
        paths[i] = (path){{from, 5}, kado_scale(kado_random_direction(&random), 60)};
    }
    cpShape *circle = cpCircleShapeNew(NULL, ROUND.radius, cpvzero);
    cpShape *box = cpBoxShapeNew(NULL, 2 * SQUARE.max.x, 2 * SQUARE.max.y, 0);
    cpShapeUpdate(circle, cpTransformIdentity);
    cpShapeUpdate(box, cpTransformIdentity);

    /* The queries take turns, so that a slow spell of the machine falls on all alike. */
    double times[QUERIES][ROUNDS];
    int counts[QUERIES] = {0};
    for (int round = 0; round < ROUNDS; round++) {
        for (query q = CIRCLE; q < QUERIES; q++) {
            double start = processor_seconds();
            counts[q] = count_hits(q, paths, q == PEER_BOX ? box : circle);
            times[q][round] = (processor_seconds() - start) / PATHS;
        }
    }
    printf("\n| sweep | time | hits | Chipmunk2D's time ÷ this |\n|---|--:|--:|--:|\n");
    for (query q = CIRCLE; q < QUERIES; q++) {
        double time = median(times[q], ROUNDS);
        printf("| %s | %.0f ns | %.1f %% |", names[q], time * 1e9, 100.0 * counts[q] / PATHS);
        if (q == CIRCLE || q == BOX)
            printf(" %.1f", median(times[q == BOX ? PEER_BOX : PEER_CIRCLE], ROUNDS) / time);
        printf(" |\n");
    }
    cpShapeFree(circle);
    cpShapeFree(box);
}

/* The first three are the kado_gas_methods. */
enum { PEER = KADO_GAS_ALL_PAIRS + 1, SOLVERS };
enum { SIZES = 3, MOST_FOR_ALL_PAIRS = 10000, SETTLING_STEPS = 30, DISC_STEPS_A_ROUND = 200000 };

typedef struct {
    kado_gas *gas;
    cpSpace *space; /* if there is one, it is stepped in place of the gas */
} solver;

static solver new_solver(int which, int count)
{
    const double radius = 2, side = kado_gas_side(count, radius, 0.2);
    solver s = {calloc(1, kado_gas_size(count)), NULL};
    if (!s.gas) {
        fprintf(stderr, "no memory for %d discs\n", count);
        exit(1);
    }
    kado_gas_method method = which == PEER ? KADO_GAS_GRID : (kado_gas_method)which;
    kado_gas_start(s.gas, (kado_gas_setup){method, count, radius, side, .speed = 60, .seed = 1});
    if (which == PEER) {
        s.space = peer_new((kado_vec2){0, 0});
        cpSpaceUseSpatialHash(s.space, 4 * radius, 10 * count);
        peer_add_walls(s.space, (kado_aabb){{0, 0}, {side, side}}, 10 * radius);
        for (int i = 0; i < count; i++)
            peer_add_ball(s.space, kado_gas_disc(s.gas, i));
    }
    return s;
}

static double seconds_a_step(solver s, int steps)
{
    double start = processor_seconds();
    for (int i = 0; i < steps; i++) {
        if (s.space)
            cpSpaceStep(s.space, DT);
        else
            kado_gas_step(s.gas, DT);
    }
    return (processor_seconds() - start) / steps;
}

/* Fills in each solver's median milliseconds a step, or 0 where it is too slow to try. The solvers
 * take turns, so that a slow spell of the machine falls on all alike. */
static void time_gases(int count, double medians[SOLVERS])
{
    solver solvers[SOLVERS];
    for (int i = 0; i < SOLVERS; i++)
        solvers[i] = new_solver(i, count);
    double times[SOLVERS][1 + ROUNDS] = {{0}};
    for (int round = 0; round <= ROUNDS; round++) {
        int steps = round == 0 ? SETTLING_STEPS : DISC_STEPS_A_ROUND / count;
        for (int i = 0; i < SOLVERS; i++)
            if (i != KADO_GAS_ALL_PAIRS || count <= MOST_FOR_ALL_PAIRS)
                times[i][round] = seconds_a_step(solvers[i], i == KADO_GAS_ALL_PAIRS ? 1 : steps);
    }
    for (int i = 0; i < SOLVERS; i++) {
        medians[i] = 1000 * median(times[i] + 1, ROUNDS);
        free(solvers[i].gas);
        if (solvers[i].space)
            peer_free(solvers[i].space);
    }
}

static void print_gases(void)
{
    const int counts[SIZES] = {1000, 10000, 100000};
    double ms[SIZES][SOLVERS];
    printf(
        "\n| discs | `exact` | `grid` | `all-pairs` | Chipmunk2D | ÷ `exact` | ÷ `grid` | bytes a disc |\n"
        "|--:|--:|--:|--:|--:|--:|--:|--:|\n");
    for (int size = 0; size < SIZES; size++) {
        double *row = ms[size];
        time_gases(counts[size], row);
        printf("| %d |", counts[size]);
        for (int i = 0; i < SOLVERS; i++)
            printf(row[i] > 0 ? " %.3g ms |" : " |", row[i]);
        printf(" %.1f | %.1f | %zu |\n", row[PEER] / row[KADO_GAS_EXACT],
               row[PEER] / row[KADO_GAS_GRID], kado_gas_size(counts[size]) / (size_t)counts[size]);
    }
    printf(
        "\n| ten times the discs | `exact` | `grid` | `all-pairs` | Chipmunk2D |\n|---|--:|--:|--:|--:|\n");
    for (int size = 1; size < SIZES; size++) {
        printf("| %d to %d |", counts[size - 1], counts[size]);
        for (int i = 0; i < SOLVERS; i++)
            printf(ms[size][i] > 0 ? " × %.1f |" : " |", ms[size][i] / ms[size - 1][i]);
        printf("\n");
    }
}

void print_speed(void)
{
    print_sweeps();
    print_gases();
}
