#include "platform.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

enum { REMEMBERED_DRAFTS = 8 };

static volatile sig_atomic_t interrupted; /* the signal */
static Path drafts[REMEMBERED_DRAFTS];    /* the latest */
static int draft_count;

char **platform_start(int *argc, char **argv) // NOLINT(readability-non-const-parameter)
{
    (void)argc;
    signal(SIGXFSZ, SIG_IGN); /* a file past its quota is then a failed write, with a message */
    return argv;
}

static void on_interrupts(void (*handler)(int))
{
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
    for (size_t i = 0; i < sizeof numbers / sizeof numbers[0]; i++) {
        struct sigaction before, action = {.sa_handler = handler};
        sigaction(numbers[i], NULL, &before);
        if (numbers[i] != SIGHUP || before.sa_handler != SIG_IGN) /* nohup's wish stands */
            sigaction(numbers[i], &action, NULL);
    }
}

static void note_interrupt(int number)
{
    interrupted = number;
}

void platform_catch_interrupts(void)
{
    interrupted = 0;
    on_interrupts(note_interrupt);
}

bool platform_interrupted(void)
{
    return interrupted != 0;
}

static void end_by(int number)
{
    for (int i = 0; i < REMEMBERED_DRAFTS; i++)
        unlink(drafts[i].text);
    signal(number, SIG_DFL);
    raise(number);
}

void platform_end_at_interrupts(void)
{
    on_interrupts(end_by);
}

void platform_end_if_pipe_closed(void)
{
    if (interrupted == SIGPIPE)
        end_by(SIGPIPE);
}

Path platform_user_folder(void)
{
    const char *chosen = getenv("XDG_STATE_HOME"), *home = getenv("HOME");
    Path folder = {""};
    if (chosen && chosen[0] == '/')
        snprintf(folder.text, PATH_SIZE, "%s", chosen);
    else if (home && home[0])
        snprintf(folder.text, PATH_SIZE, "%s/.local/state", home);
    return folder;
}

/* Follows links. A path that leads nowhere yet is kept as it is. */
static bool resolve(const char *path, Path *real)
{
    char *resolved = realpath(path, NULL);
    int length = snprintf(real->text, PATH_SIZE, "%s", resolved ? resolved : path);
    free(resolved);
    errno = ENAMETOOLONG;
    return length < PATH_SIZE;
}

Path platform_program_folder(void)
{
    Path program = {"/proc/self/exe"}, folder;
#ifdef __APPLE__
    uint32_t size = PATH_SIZE;
    _NSGetExecutablePath(program.text, &size);
#endif
    char *slash = resolve(program.text, &folder) ? strrchr(folder.text, '/') : NULL;
    if (!slash)
        return (Path){"."};
    *slash = '\0';
    return folder;
}

Path platform_full_path(const char *path)
{
    Path full, here;
    resolve(path, &full);
    if (full.text[0] != '/' && resolve(".", &here) &&
        snprintf(full.text, PATH_SIZE, "%s/%s", here.text, path) >= PATH_SIZE)
        errno = ENAMETOOLONG;
    return full;
}

PathKind platform_path_kind(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return PATH_MISSING;
    if (S_ISDIR(status.st_mode))
        return PATH_FOLDER;
    /* These name a stream that is already open, even when it leads to a file. */
    bool descriptor = strncmp(path, "/dev/std", 8) == 0 || strncmp(path, "/dev/fd/", 8) == 0 ||
                      strncmp(path, "/proc/", 6) == 0;
    return S_ISREG(status.st_mode) && !descriptor ? PATH_FILE : PATH_STREAM;
}

/* Respells the name at the end of a path. Of several, the first in ASCII order is taken. */
static void respell(const char *path, char *name)
{
    Path parent;
    snprintf(parent.text, PATH_SIZE, "%.*s.", (int)(name - path), path);
    DIR *folder = platform_path_kind(path) == PATH_MISSING ? opendir(parent.text) : NULL;
    if (!folder)
        return;
    bool found = false;
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (strcasecmp(entry->d_name, name) == 0 && (!found || strcmp(entry->d_name, name) < 0)) {
            memcpy(name, entry->d_name, strlen(name));
            found = true;
        }
    closedir(folder);
}

Path platform_any_case(const char *path)
{
    Path found;
    snprintf(found.text, PATH_SIZE, "%s", path);
    for (char *name = found.text;;) {
        char *slash = strchr(name, '/');
        if (slash)
            *slash = '\0';
        respell(found.text, name);
        if (!slash)
            return found;
        *slash = '/';
        name = slash + 1;
    }
}

bool platform_same_file(const char *a, const char *b)
{
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

FILE *platform_open(const char *path, const char *mode)
{
    return fopen(path, mode);
}

bool platform_remove(const char *path)
{
    return remove(path) == 0;
}

bool platform_make_folder(const char *path)
{
    return mkdir(path, 0777) == 0;
}

FILE *platform_open_draft(const char *path, Path *draft, Path *target)
{
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if ((exists && access(path, W_OK) != 0) || !resolve(path, target))
        return NULL;
    const char *slash = strrchr(target->text, '/');
    int folder = slash ? (int)(slash + 1 - target->text) : 0;
    if (snprintf(draft->text, PATH_SIZE, "%.*s.kado-XXXXXX", folder, target->text) >= PATH_SIZE)
        return NULL;
    int descriptor = mkstemp(draft->text);
    if (descriptor < 0)
        return NULL;
    drafts[draft_count++ % REMEMBERED_DRAFTS] = *draft;
    mode_t mask = umask(0);
    umask(mask);
    fchmod(descriptor, exists ? old.st_mode & 0777 : 0666 & ~mask);
    return fdopen(descriptor, "wb");
}

bool platform_replace(const char *draft, const char *target)
{
    return rename(draft, target) == 0;
}

Mapping platform_map(const char *path)
{
    int descriptor = platform_path_kind(path) == PATH_FILE ? open(path, O_RDONLY) : -1;
    if (descriptor < 0)
        return (Mapping){NULL, 0};
    size_t size = (size_t)lseek(descriptor, 0, SEEK_END);
    uint8_t *data = mmap(NULL, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
    close(descriptor);
    return (Mapping){data == MAP_FAILED ? NULL : data, size};
}

void platform_unmap(Mapping mapping)
{
    if (mapping.data)
        munmap(mapping.data, mapping.size);
}

bool platform_has_terminal(void)
{
    const char *kind = getenv("TERM");
    return isatty(STDOUT_FILENO) && kind && strcmp(kind, "dumb") != 0;
}
