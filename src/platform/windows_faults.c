#include "faults.h"

#include "windows_text.h"

#include <signal.h>
#include <stdlib.h>

enum { TICK_MILLISECONDS = 1000 / FAULT_TICKS_PER_SECOND };

static void (*say_last_words)(Fault fault);
static bool (*ask_if_stuck)(void);

static void end_with(Fault fault)
{
    say_last_words(fault);
    _Exit(EXIT_FAILURE);
}

static void on_fault(int number)
{
    // NOLINTNEXTLINE(bugprone-signal-handler): the program is past saving
    end_with(number == SIGABRT ? FAULT_ABORT : number == SIGFPE ? FAULT_ARITHMETIC : FAULT_ADDRESS);
}

/* Windows has no timer of the processor's time, so these ticks are the clock's. */
static DWORD WINAPI watch(void *unused)
{
    (void)unused;
    while (!ask_if_stuck())
        Sleep(TICK_MILLISECONDS);
    end_with(FAULT_STUCK);
    return 0;
}

void platform_catch_faults(void (*last_words)(Fault fault), bool (*is_stuck)(void))
{
    static const int FAULTS[] = {SIGSEGV, SIGILL, SIGFPE, SIGABRT};
    say_last_words = last_words;
    ask_if_stuck = is_stuck;
    for (size_t i = 0; i < sizeof FAULTS / sizeof FAULTS[0]; i++)
        signal(FAULTS[i], on_fault);
    CloseHandle(CreateThread(NULL, 0, watch, NULL, 0, NULL));
}
