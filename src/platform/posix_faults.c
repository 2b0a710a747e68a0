#include "faults.h"

#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/time.h>
#include <unistd.h>

enum { LAST_WORDS_SECONDS = 20, SPARE_STACK_SIZE = 1 << 19, MICROSECONDS = 1000000 };

#ifdef __ELF__ /* NULL in a program that has no sanitizer */
// NOLINTNEXTLINE(bugprone-reserved-identifier)
__attribute__((weak)) void __sanitizer_print_stack_trace(void);
#endif

static void (*say_last_words)(Fault fault);
static bool (*ask_if_stuck)(void);
static pthread_t watched;

/* The last words use the heap, which may be locked or broken. If they hang, the alarm ends it, and
 * if they crash, that does. */
static void end_with(Fault fault)
{
    static volatile sig_atomic_t is_ending;
    if (is_ending)
        _exit(EXIT_FAILURE);
    is_ending = true;
    alarm(LAST_WORDS_SECONDS);
    say_last_words(fault);
#ifdef __ELF__
    if (__sanitizer_print_stack_trace)
        __sanitizer_print_stack_trace();
#endif
    _exit(EXIT_FAILURE);
}

static void on_fault(int number)
{
    end_with(number == SIGABRT ? FAULT_ABORT : number == SIGFPE ? FAULT_ARITHMETIC : FAULT_ADDRESS);
}

static void on_tick(int number)
{
    (void)number;
    if (pthread_equal(pthread_self(), watched) && ask_if_stuck())
        end_with(FAULT_STUCK);
}

static void take_signal(int number, void (*handler)(int))
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_ONSTACK | SA_RESTART}, before;
    sigemptyset(&action.sa_mask);
    sigaddset(&action.sa_mask, SIGPROF);
    if (sigaction(number, NULL, &before) == 0 && before.sa_handler == SIG_DFL)
        sigaction(number, &action, NULL);
}

void platform_catch_faults(void (*last_words)(Fault fault), bool (*is_stuck)(void))
{
    static const int FAULTS[] = {SIGSEGV, SIGBUS, SIGILL, SIGTRAP, SIGFPE, SIGABRT};
    static char spare_stack[SPARE_STACK_SIZE]; /* the fault may be that the usual one is full */
    say_last_words = last_words;
    ask_if_stuck = is_stuck;
    watched = pthread_self();
    sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
    for (size_t i = 0; i < sizeof FAULTS / sizeof FAULTS[0]; i++)
        take_signal(FAULTS[i], on_fault);
    take_signal(SIGPROF, on_tick);
    struct timeval tick = {.tv_usec = MICROSECONDS / FAULT_TICKS_PER_SECOND};
    setitimer(ITIMER_PROF, &(struct itimerval){tick, tick}, NULL);
}
