#include "parallel.h"

#include <pthread.h>
#include <unistd.h>

typedef struct {
    Work work;
    void *context;
} Call;

static void *make_call(void *given)
{
    const Call *call = given;
    call->work(call->context);
    return NULL;
}

void platform_on_every_core(Work work, void *context)
{
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    Call call = {work, context};
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, THREAD_STACK_SIZE);
    pthread_t threads[MOST_THREADS];
    int count = 0;
    while (count < cores - 1 && count < MOST_THREADS &&
           pthread_create(&threads[count], &attributes, make_call, &call) == 0)
        count++;
    work(context);
    while (count > 0)
        pthread_join(threads[--count], NULL);
    pthread_attr_destroy(&attributes);
}
