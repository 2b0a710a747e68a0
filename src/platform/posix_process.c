#include "child.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdbool.h>
#include <stdio.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

extern char **environ;

enum { READ_END, WRITE_END };
enum { POLL_MILLISECONDS = 10, SPILL_SIZE = 4096, STOP_SIGNAL_COUNT = 3 };

static const int STOP_SIGNALS[STOP_SIGNAL_COUNT] = {SIGINT, SIGTERM, SIGHUP};
static volatile sig_atomic_t running_child, stop_signal;

static void pass_on(int number)
{
    stop_signal = number;
    kill(running_child, number);
}

static double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

/* Returns 0, or an errno. */
static int spawn(Child child, const int channel[2], pid_t *id)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    if (child.output) {
        posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
        posix_spawn_file_actions_adddup2(&actions, channel[WRITE_END], STDOUT_FILENO);
        posix_spawn_file_actions_adddup2(&actions, channel[WRITE_END], STDERR_FILENO);
        posix_spawn_file_actions_addclose(&actions, channel[READ_END]);
        posix_spawn_file_actions_addclose(&actions, channel[WRITE_END]);
    }
    /* POSIX promises not to change the arguments, but its prototype is older than `const`. */
    union {
        const char *const *given;
        char *const *taken;
    } arguments = {child.arguments};
    int error = posix_spawnp(id, child.arguments[0], &actions, NULL, arguments.taken, environ);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

/* Keeps what the child has printed by now, up to one bufferful. Returns whether there was any. */
static bool collect(Child child, int source, size_t *kept)
{
    if (poll(&(struct pollfd){.fd = source, .events = POLLIN}, 1, POLL_MILLISECONDS) <= 0)
        return false;
    char spill[SPILL_SIZE];
    size_t room = child.output_size - 1 - *kept;
    ssize_t count =
        room > 0 ? read(source, child.output + *kept, room) : read(source, spill, sizeof spill);
    if (count > 0 && room > 0) {
        *kept += (size_t)count;
        child.output[*kept] = '\0';
    }
    if (count == 0)
        platform_sleep(1); /* it has closed its output, and is about to end */
    return count > 0;
}

static ChildEnd wait_for(Child child, pid_t id, int source)
{
    double deadline = seconds_now() + child.seconds;
    bool late = false;
    size_t kept = 0;
    int status = 0;
    for (pid_t ended = 0; ended == 0 || (ended < 0 && errno == EINTR);) {
        if (child.output)
            collect(child, source, &kept);
        if (child.seconds > 0 && !late && seconds_now() > deadline)
            late = kill(id, SIGKILL) == 0;
        ended = waitpid(id, &status, child.output ? WNOHANG : 0);
    }
    while (child.output && kept + 1 < child.output_size && collect(child, source, &kept)) {
    }
    if (WIFEXITED(status))
        return (ChildEnd){CHILD_EXITED, WEXITSTATUS(status)};
    if (!child.output && WTERMSIG(status) == SIGPIPE)
        stop_signal = SIGPIPE; /* the reader of our shared output has had enough, as `head` does */
    return (ChildEnd){late ? CHILD_TIMED_OUT : CHILD_CRASHED, 0};
}

/* Without this, ending the parent would leave the child running. */
static ChildEnd wait_passing_signals_on(Child child, pid_t id, int source)
{
    struct sigaction passing = {.sa_handler = pass_on}, before[STOP_SIGNAL_COUNT];
    running_child = id;
    for (int i = 0; i < STOP_SIGNAL_COUNT; i++)
        if (sigaction(STOP_SIGNALS[i], NULL, &before[i]) == 0 && before[i].sa_handler != SIG_IGN)
            sigaction(STOP_SIGNALS[i], &passing, NULL);
    ChildEnd end = wait_for(child, id, source);
    for (int i = 0; i < STOP_SIGNAL_COUNT; i++)
        sigaction(STOP_SIGNALS[i], &before[i], NULL);
    if (stop_signal != 0)
        raise(stop_signal);
    return end;
}

ChildEnd child_run(Child child)
{
    int channel[2] = {-1, -1};
    if (child.output) {
        child.output[0] = '\0';
        if (pipe(channel) != 0)
            return (ChildEnd){CHILD_NOT_STARTED, errno};
    }
    fflush(stdout);
    signal(SIGCHLD, SIG_DFL); /* were it ignored, the child's status would be thrown away */
    pid_t id = 0;
    int error = spawn(child, channel, &id);
    if (child.output)
        close(channel[WRITE_END]);
    ChildEnd end = error != 0 ? (ChildEnd){CHILD_NOT_STARTED, error}
                              : wait_passing_signals_on(child, id, channel[READ_END]);
    if (child.output)
        close(channel[READ_END]);
    return end;
}

void platform_sleep(int milliseconds)
{
    poll(NULL, 0, milliseconds);
}
