#include "parallel.h"

#include <windows.h>

typedef struct {
    Work work;
    void *context;
} Call;

static DWORD WINAPI make_call(void *given)
{
    const Call *call = given;
    call->work(call->context);
    return 0;
}

void platform_on_every_core(Work work, void *context)
{
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    Call call = {work, context};
    HANDLE threads[MOST_THREADS];
    DWORD count = 0;
    while (count + 1 < system.dwNumberOfProcessors && count < MOST_THREADS &&
           (threads[count] = CreateThread(NULL, THREAD_STACK_SIZE, make_call, &call, 0, NULL)))
        count++;
    work(context);
    while (count > 0) {
        WaitForSingleObject(threads[--count], INFINITE);
        CloseHandle(threads[count]);
    }
}
