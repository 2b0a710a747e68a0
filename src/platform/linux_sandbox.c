#include "sandbox.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { MOST_WORDS = 256, NAME_SIZE = 64, MOST_VARIABLES = 8 };

/* What a compiler and the programs that it makes need of the system. */
static const char *const SYSTEM_PATHS[] = {
    "/usr", "/bin", "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache", NULL};

typedef struct {
    const char *words[MOST_WORDS + 1];
    int count;
} Command;

/* The words end with NULL. */
static void add(Command *command, ...)
{
    va_list words;
    va_start(words, command);
    for (const char *word; (word = va_arg(words, const char *)) && command->count < MOST_WORDS;)
        command->words[command->count++] = word;
    va_end(words);
}

#define REFUSAL BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM)
#define REFUSE(call) BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, call, 0, 1), REFUSAL

/* A limit on the number of processes does not bind root, so the calls that start one are refused
 * instead; so are those that keep memory where the limit on memory does not count it. */
static const struct sock_filter ONE_PROCESS[] = {
#ifdef __x86_64__ /* The same calls have other numbers in its two 32-bit modes. */
    BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, arch)),
    REFUSE(AUDIT_ARCH_I386),
    BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
    BPF_JUMP(BPF_JMP | BPF_JGE | BPF_K, __X32_SYSCALL_BIT, 0, 1),
    REFUSAL,
#endif
    BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
#ifdef SYS_fork
    REFUSE(SYS_fork),
    REFUSE(SYS_vfork),
#endif
#ifdef SYS_clone3
    REFUSE(SYS_clone3),
#endif
    REFUSE(SYS_clone),
    REFUSE(SYS_unshare),
    REFUSE(SYS_shmget),
    REFUSE(SYS_memfd_create),
    BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
};

/* A pipe that holds the filter, for bubblewrap to read; -1 on failure. */
static int open_filter(void)
{
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return -1;
    bool written = write(ends[1], ONE_PROCESS, sizeof ONE_PROCESS) == sizeof ONE_PROCESS;
    close(ends[1]);
    if (!written)
        close(ends[0]);
    return written ? ends[0] : -1;
}

static void add_files(Command *command, const Sandbox *sandbox)
{
    for (const char *const *path = SYSTEM_PATHS; *path; path++)
        add(command, "--ro-bind-try", *path, *path, NULL);
    add(command, "--dev-bind", "/dev/null", "/dev/null", NULL);
    for (int i = 0; i < SANDBOX_PATHS; i++)
        if (sandbox->readable[i])
            add(command, "--ro-bind", sandbox->readable[i], sandbox->readable[i], NULL);
    if (sandbox->writable)
        add(command, "--bind", sandbox->writable, sandbox->writable, NULL);
    add(command, "--remount-ro", "/", NULL); /* it is in memory, with no limit on its size */
}

ChildEnd sandbox_run(const Sandbox *sandbox, Child child)
{
    Command command = {.count = 0};
    add(&command, "bwrap", "--unshare-all", "--die-with-parent", "--new-session", "--cap-drop",
        "ALL", "--clearenv", "--setenv", "PATH", "/usr/local/bin:/usr/bin:/bin", NULL);
    char names[MOST_VARIABLES][NAME_SIZE], descriptor[NAME_SIZE];
    for (int i = 0; child.variables && child.variables[i] && i < MOST_VARIABLES; i++) {
        int length = (int)strcspn(child.variables[i], "=");
        snprintf(names[i], NAME_SIZE, "%.*s", length, child.variables[i]);
        add(&command, "--setenv", names[i], child.variables[i] + length + 1, NULL);
    }
    add_files(&command, sandbox);
    add(&command, "--chdir", child.folder ? child.folder : "/", NULL);
    if (!sandbox->may_start_programs) {
        child.handed_descriptor = open_filter();
        if (child.handed_descriptor < 0)
            return (ChildEnd){CHILD_NOT_STARTED, errno};
        snprintf(descriptor, sizeof descriptor, "%d", CHILD_HANDED_DESCRIPTOR);
        add(&command, "--seccomp", descriptor, NULL);
    }
    add(&command, "--", NULL);
    for (const char *const *word = child.arguments; *word; word++)
        add(&command, *word, NULL);

    child.arguments = command.words;
    ChildEnd end =
        command.count < MOST_WORDS ? child_run(child) : (ChildEnd){CHILD_NOT_STARTED, E2BIG};
    if (!sandbox->may_start_programs)
        close(child.handed_descriptor);
    return end;
}
