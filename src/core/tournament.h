/* A queue that knows which of its entrants has the earliest time: a knockout tournament.
 *
 * It is an array of 2·count entries. Entrant i is at count + i, and each entry m before those holds
 * the winner of 2m and 2m + 1, so entry 1 is the champion. A new time replays one path to the top.
 */
#ifndef KADO_TOURNAMENT_H
#define KADO_TOURNAMENT_H

#include <math.h>
#include <stdint.h>

typedef struct {
    double time;
    int64_t entrant; /* as wide as the time, which leaves no padding */
} entry;

static inline void tournament_clear(entry entries[], int count)
{
    for (int i = 0; i < 2 * count; i++)
        entries[i] = (entry){INFINITY, 0};
}

static inline entry tournament_winner(const entry entries[])
{
    return entries[1];
}

static inline void tournament_enter(entry entries[], int count, int entrant, double time)
{
    entry winner = {time, entrant};
    for (int at = count + entrant; at > 1; at /= 2) {
        entries[at] = winner;
        entry rival = entries[at ^ 1];
        int64_t beaten = -(int64_t)(rival.time < winner.time);
        winner.entrant ^= (winner.entrant ^ rival.entrant) & beaten;
        winner.time = rival.time < winner.time ? rival.time : winner.time;
    }
    entries[1] = winner;
}

#endif
