#include "sanitizers.h"

#include "tree.h"

#define ADDRESSES "-fsanitize=address,undefined"
#define UNDEFINED "-fsanitize=undefined"
#define STOPPING " -fno-sanitize-recover=all"

/* Each compiler refuses the other's, and with them the two agree. gcc would not check an array
 * that is last in its struct, and clang would take a full-width space. */
#define GCC ",bounds-strict"
#define CLANG " -Werror=unicode-whitespace -Wconditional-uninitialized"

/* A newer kernel may load a program where an older sanitizer keeps its heap. And the sanitizer
 * takes over dlopen(), so sdl2-compat finds the SDL3 beside it only by the older kind of rpath. */
#ifdef __linux__
#define LOADING " -no-pie -Wl,--disable-new-dtags"
#else
#define LOADING ""
#endif

/* nm finds no variable's line in clang's newer debugging format.
 * The last two need no library, and so cannot say what has stopped the program. */
static const Sanitizers CHOICES[] = {
    {ADDRESSES GCC STOPPING " -g", ADDRESSES LOADING},
    {ADDRESSES CLANG STOPPING " -gdwarf-4", ADDRESSES LOADING},
    {UNDEFINED GCC STOPPING, UNDEFINED},
    {UNDEFINED CLANG STOPPING, UNDEFINED},
    {UNDEFINED GCC " -fsanitize-undefined-trap-on-error", ""},
    {UNDEFINED CLANG " -fsanitize-trap=undefined", ""},
};
static const int FIRST_CHOICE[] = {
    [WITH_ADDRESSES] = 0, [WITHOUT_ADDRESSES] = 2, [WITHOUT_REPORTS] = 4};

#define PROBE "sanitizers"
static const char PROBE_SOURCE[] = "int main(int argc, char **argv)\n"
                                   "{ int zeros[2] = {0}; return zeros[argc]; }\n";

static bool work(const Workbench *bench)
{
    Log log;
    Path program = workbench_path(bench, PROBE);
    return workbench_compile(bench, (const char *[]){"-c", PROBE ".c", NULL}, &log, IGNORED) ==
               BUILD_DONE &&
           workbench_compile(bench, (const char *[]){PROBE ".o", "-o", PROBE, NULL}, &log,
                             IGNORED) == BUILD_DONE &&
           child_succeeded(
               workbench_run(bench, (const char *[]){program.text, NULL}, PROBE ".c", &log));
}

const Sanitizers *sanitizers_find(const Workbench *bench, Reach reach)
{
    Workbench trying = *bench;
    FILE *lock = workbench_lock(bench);
    bool is_ready = tree_write_text(workbench_path(bench, PROBE ".c").text, PROBE_SOURCE, IGNORED);
    const Sanitizers *found = NULL;
    for (int i = FIRST_CHOICE[reach]; is_ready && !found && i < COUNT_OF(CHOICES); i++) {
        trying.sanitizers = &CHOICES[i];
        found = work(&trying) ? trying.sanitizers : NULL;
    }
    workbench_unlock(lock);
    return found;
}
