/* Sharing work among the cores. */
#ifndef KADO_PARALLEL_H
#define KADO_PARALLEL_H

enum { MOST_THREADS = 64, THREAD_STACK_SIZE = 8 << 20 };

typedef void (*Work)(void *context);

/* Calls `work` once on each core, all at the same time, and waits for every call to return. */
void platform_on_every_core(Work work, void *context);

#endif
