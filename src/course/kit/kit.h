/* Building a game with one call of the compiler, and none of its author's build files.
 *
 * A kit is a folder in which CMake has built project/, whose game is empty, as far as the link. The
 * linker's arguments are kept there, so that any game can take the empty one's place. */
#ifndef KADO_KIT_H
#define KADO_KIT_H

#include "workbench.h"

/* By their names in Debian. */
#define KIT_WEB_TOOLS                                                                              \
    "clang lld llvm wasi-libc libclang-rt-dev-wasm32 python3-fonttools python3-brotli esbuild "    \
    "fonts-morisawa-bizud-gothic"

typedef enum {
    KIT_GAME,  /* it finds its own files in assets/, in the folder that it is run in */
    KIT_PLAIN, /* it has its own main(), and ends after a second, with project/picture.c's picture
                */
    KIT_WEB    /* a game as WebAssembly, for kit_pack_page() */
} KitTarget;

/* Kadobounce's own source, from which the web's libraries are built. */
Path kit_source(void);

/* Makes the kit for KIT_GAME and KIT_PLAIN in a folder. It takes a second or two. */
bool kit_prepare(const char *kit, Problem *problem);
/* Where the kit for KIT_WEB is kept from one command to the next; empty if there is no such place.
 */
Path kit_web_place(void);
/* Makes that kit, or brings it up to date. The first time takes a minute. */
bool kit_prepare_web(const char *kit, Problem *problem);
/* The same for a lecture's kit, which is a build of the ordinary page's program, with all the
 * lessons and exercises. It sets where that is: on the workbench, if there is no better place. */
bool kit_prepare_lecture(const Workbench *bench, Path *kit, Problem *problem);
/* Names the tools that a page needs. Returns false. */
bool kit_lack_web_tools(Problem *problem);

/* Builds with the workbench's kit. The arguments are the .c files, named from the workbench's
 * directory, and any options. They end with NULL. */
BuildEnd kit_build(const Workbench *bench, KitTarget target, const char *const arguments[],
                   const char *program, Log *log, Problem *problem);
/* Puts a program for KIT_WEB and a folder of its assets into one page. On failure the log says why.
 */
bool kit_pack_page(const char *kit, const char *program, const char *assets, const char *page,
                   Log *log);
/* The same for a lecture. `contents` is a file of arguments for scripts/web/page.py, a line each.
 */
bool kit_pack_lecture(const char *kit, const char *program, const char *contents, const char *page,
                      Log *log);

/* Starts a program, in the caller's own way. */
typedef ChildEnd KitRun(void *context, const char *const arguments[]);
/* Plays a game with no window for five seconds, and pictures the last step. The player starts it,
 * and then keeps pressing the button and steering to and fro. */
ChildEnd kit_play(const char *program, Language language, const char *picture, const char *replay,
                  KitRun *run, void *context);

#endif
