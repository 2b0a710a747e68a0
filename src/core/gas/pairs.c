/* Finding the close pairs in a sorted gas.
 *
 * How many neighbours a disc has, and which are close, is random: a plain loop would spend most of
 * its time on mispredicted branches. So pairs are listed, tested and sifted in batches, each in a
 * loop that counts instead of branching. */
#include "parts.h"

enum { BATCH = 512, SHORT_RUN = 4, CAPACITY = BATCH + SHORT_RUN };

typedef struct {
    kado_gas *gas;
    double time;
    pair_handler *handle;
    int a[CAPACITY], b[CAPACITY];
} batch;

static void test_batch(const batch *pairs, int count)
{
    const particle *discs = arrays_of(pairs->gas).discs;
    double diameter = 2 * pairs->gas->setup.radius;
    bool close[CAPACITY];
    for (int i = 0; i < count; i++)
        close[i] =
            may_touch(relative(discs[pairs->a[i]], discs[pairs->b[i]]), diameter, pairs->time);
    pairs->gas->pair_tests += count;

    int kept[CAPACITY], kept_count = 0;
    for (int i = 0; i < count; i++) {
        kept[kept_count] = i;
        kept_count += close[i];
    }
    for (int i = 0; i < kept_count; i++)
        pairs->handle(pairs->gas, pairs->a[kept[i]], pairs->b[kept[i]]);
}

/* Adds the pairs of disc a with a run of others, and returns the batch's new count. It writes a few
 * too many, and counts only the real ones. */
static inline int add_run(batch *pairs, int count, int a, int from, int to)
{
    do {
        for (int i = 0; i < SHORT_RUN; i++) {
            pairs->a[count + i] = a;
            pairs->b[count + i] = from + i;
        }
        count += to - from < SHORT_RUN ? to - from : SHORT_RUN;
        if (count >= BATCH) {
            test_batch(pairs, count);
            count = 0;
        }
        from += SHORT_RUN;
    } while (from < to);
    return count;
}

void kado_gas_find_pairs(kado_gas *gas, double time, pair_handler *handle)
{
    arrays in = arrays_of(gas);
    int discs = gas->setup.count, stride = gas->grid.stride, count = 0;
    batch pairs = {.gas = gas, .time = time, .handle = handle};
    for (int a = 0; a < discs; a++) {
        /* Its later neighbours: the rest of this cell and the next, and the three cells below.
         * ja: 未調査の相手は、このセルの残り、右のセル、下の 3 つのセルにいる。 */
        int cell = in.homes[a], below = cell + stride;
        int beside_end = in.starts[cell + 2];
        int below_start = in.starts[below - 1], below_end = in.starts[below + 2];
        count = add_run(&pairs, count, a, a + 1, beside_end);
        count = add_run(&pairs, count, a, below_start, below_end);
    }
    test_batch(&pairs, count);
}
