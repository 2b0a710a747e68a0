#include "child.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

extern char **environ;

enum { READ_END, WRITE_END };
enum { POLL_MILLISECONDS = 10, SPILL_SIZE = 4096, STOP_SIGNAL_COUNT = 3, LIMITED_FILES = 64 };

#define GRACE_SECONDS 2.0 /* for a child that is asked to stop to save what it has */

static const int STOP_SIGNALS[STOP_SIGNAL_COUNT] = {SIGINT, SIGTERM, SIGHUP};
static volatile sig_atomic_t stop_signal;

/* Held while a child starts, so that it cannot inherit the pipes of another thread's. */
static pthread_mutex_t starting = PTHREAD_MUTEX_INITIALIZER;
static int running_count;
static struct sigaction usual_actions[STOP_SIGNAL_COUNT];

static void note_signal(int number)
{
    stop_signal = number;
}

/* Without this, ending the parent would leave its children running. */
static void hold_signals(void)
{
    if (running_count++ > 0)
        return;
    signal(SIGCHLD, SIG_DFL); /* were it ignored, the child's status would be thrown away */
    struct sigaction noting = {.sa_handler = note_signal};
    for (int i = 0; i < STOP_SIGNAL_COUNT; i++)
        if (sigaction(STOP_SIGNALS[i], NULL, &usual_actions[i]) == 0 &&
            usual_actions[i].sa_handler != SIG_IGN)
            sigaction(STOP_SIGNALS[i], &noting, NULL);
}

static void release_signals(void)
{
    if (--running_count > 0)
        return;
    for (int i = 0; i < STOP_SIGNAL_COUNT; i++)
        sigaction(STOP_SIGNALS[i], &usual_actions[i], NULL);
    if (stop_signal != 0)
        raise(stop_signal);
}

static double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

/* POSIX promises not to change such a list, but its prototypes are older than `const`. */
typedef union {
    const char *const *given;
    char **taken;
} Strings;

static int count_strings(const char *const *strings)
{
    int count = 0;
    while (strings && strings[count])
        count++;
    return count;
}

/* The caller frees the list, but not its strings. */
static const char **environment_with(const char *const *variables)
{
    const char *const *ours = (Strings){.taken = environ}.given;
    int added = count_strings(variables), count = added;
    const char **all = calloc((size_t)added + (size_t)count_strings(ours) + 1, sizeof *all);
    for (int i = 0; all && i < added; i++)
        all[i] = variables[i];
    for (; all && ours && *ours; ours++) {
        bool replaced = false;
        for (int i = 0; i < added; i++)
            replaced |= strncmp(*ours, all[i], strcspn(all[i], "=") + 1) == 0;
        if (!replaced)
            all[count++] = *ours;
    }
    return all;
}

static void limit(int resource, size_t most)
{
    setrlimit(resource, &(struct rlimit){most, most});
}

/* Runs in the new process, where only the simplest calls are safe. Returns only if it fails. */
static void become(Child child, const char **environment, int sink)
{
    if (child.output) {
        setpgid(0, 0);
        dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
        dup2(sink, STDOUT_FILENO);
        dup2(sink, STDERR_FILENO);
    }
    if (child.error_file)
        dup2(open(child.error_file, O_WRONLY | O_APPEND | O_CLOEXEC), STDERR_FILENO);
    if (child.handed_descriptor > 0) {
        dup2(child.handed_descriptor, CHILD_HANDED_DESCRIPTOR);
        fcntl(CHILD_HANDED_DESCRIPTOR, F_SETFD, 0);
    }
    if (child.memory > 0)
        limit(RLIMIT_AS, child.memory);
    if (child.file_size > 0) {
        limit(RLIMIT_FSIZE, child.file_size);
        limit(RLIMIT_NOFILE, LIMITED_FILES);
        limit(RLIMIT_CORE, 0);
    }
    environ = (Strings){environment}.taken;
    if (!child.folder || chdir(child.folder) == 0)
        execvp(child.arguments[0], (Strings){child.arguments}.taken);
}

static bool open_pipe(int ends[2])
{
    return pipe(ends) == 0 && fcntl(ends[READ_END], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[WRITE_END], F_SETFD, FD_CLOEXEC) == 0;
}

/* Returns 0, or an errno. `source` is left open on what the child prints. */
static int start(Child child, pid_t *id, int *source)
{
    int printed[2] = {-1, -1}, failure[2] = {-1, -1}, error = 0; /* closing -1 does nothing */
    const char **environment = environment_with(child.variables);
    pthread_mutex_lock(&starting);
    hold_signals();
    bool ready = environment && (!child.output || open_pipe(printed)) && open_pipe(failure);
    *id = ready ? fork() : -1;
    if (*id == 0)
        become(child, environment, printed[WRITE_END]);
    if (*id <= 0)
        error = errno;
    if (*id == 0)
        _exit(write(failure[WRITE_END], &error, sizeof error) > 0);
    close(printed[WRITE_END]);
    close(failure[WRITE_END]);
    pthread_mutex_unlock(&starting);

    /* This pipe closes empty once the program has started. */
    while (*id > 0 && read(failure[READ_END], &error, sizeof error) < 0 && errno == EINTR) {
    }
    if (*id > 0 && error != 0)
        waitpid(*id, NULL, 0);
    close(failure[READ_END]);
    free(environment);
    *source = printed[READ_END];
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
    if (count == 0) /* it has closed its output, and is about to end */
        nanosleep(&(struct timespec){.tv_nsec = 200000}, NULL);
    return count > 0;
}

static ChildEnd wait_for(Child child, pid_t id, int source)
{
    pid_t family = child.output ? -id : id;
    double deadline = child.seconds > 0 ? seconds_now() + child.seconds : 0;
    ChildFate cause = CHILD_EXITED;
    size_t kept = 0;
    int status = 0;
    while (waitpid(id, &status, WNOHANG) == 0) {
        if (child.output)
            collect(child, source, &kept);
        else
            platform_sleep(POLL_MILLISECONDS);
        if (cause == CHILD_EXITED && stop_signal != 0) {
            cause = CHILD_STOPPED;
            kill(family, child.output ? SIGKILL : stop_signal);
        } else if (cause == CHILD_EXITED && child.should_stop && child.should_stop(child.context)) {
            cause = CHILD_STOPPED;
            kill(family, SIGTERM);
            deadline = seconds_now() + GRACE_SECONDS;
        } else if (deadline > 0 && seconds_now() > deadline) {
            cause = cause == CHILD_EXITED ? CHILD_TIMED_OUT : cause;
            kill(family, SIGKILL);
        }
    }
    if (child.output)
        kill(family, SIGKILL);
    while (child.output && kept + 1 < child.output_size && collect(child, source, &kept)) {
    }
    if (cause != CHILD_EXITED)
        return (ChildEnd){cause, 0};
    if (WIFEXITED(status))
        return (ChildEnd){CHILD_EXITED, WEXITSTATUS(status)};
    if (!child.output && WTERMSIG(status) == SIGPIPE)
        stop_signal = SIGPIPE; /* the reader of our shared output has had enough, as `head` does */
    return (ChildEnd){CHILD_CRASHED, 0};
}

ChildEnd child_run(Child child)
{
    if (child.output)
        child.output[0] = '\0';
    if (stop_signal != 0)
        return (ChildEnd){CHILD_STOPPED, 0};
    fflush(stdout);
    pid_t id = 0;
    int source = -1, error = start(child, &id, &source);
    ChildEnd end = error != 0 ? (ChildEnd){CHILD_NOT_STARTED, error} : wait_for(child, id, source);
    close(source);
    pthread_mutex_lock(&starting);
    release_signals();
    pthread_mutex_unlock(&starting);
    return end;
}

void platform_sleep(int milliseconds)
{
    poll(NULL, 0, milliseconds);
}
