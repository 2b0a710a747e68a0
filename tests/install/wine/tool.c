/* Debian has no compiler, CMake or shell that runs on Windows. Under wine, a copy of this program
 * named cc.exe, say, has tool.sh run Linux's own, and passes on its words and its status. */
#include "child.h"
#include "file.h"
#include "folders.h"

#include <stdlib.h>
#include <string.h>
#include <windows.h>

enum { MOST_WORDS = 256, OWN_WORDS = 4, NOT_RUN = 127 };

typedef LONG(WINAPI *Spawn)(const char *const arguments[], int wait);

/* env NAME=VALUE... PROGRAM ARGUMENTS... stays on Windows' side. */
static int be_env(char **words)
{
    const char *variables[MOST_WORDS] = {NULL};
    for (int i = 0; *words && strchr(*words, '='); i++)
        variables[i] = *words++;
    ChildEnd end = child_run((Child){(const char *const *)words, .variables = variables});
    return end.fate == CHILD_EXITED ? end.code : NOT_RUN;
}

static int run_on_linux(int count, char **words)
{
    Path log = path_print("%s/%lu.log", LOG_FOLDER, GetCurrentProcessId());
    Path locale = platform_variable("LC_ALL");
    const char *arguments[OWN_WORDS + MOST_WORDS + 1] = {"/bin/bash", TOOL_SCRIPT, log.text,
                                                         locale.text};
    memcpy(arguments + OWN_WORDS, words, (size_t)count * sizeof *words);

    /* CreateProcess can start a Linux program too, but cannot wait for it. */
    FARPROC spawn = GetProcAddress(GetModuleHandleA("ntdll.dll"), "__wine_unix_spawnvp");
    LONG status = ((Spawn)(void (*)(void))spawn)(arguments, TRUE);

    Bytes printed;
    Problem problem;
    if (!file_read(log.text, MIB, &printed, &problem))
        return NOT_RUN;
    fwrite(printed.data, 1, printed.size, stdout);
    free(printed.data);
    platform_remove(log.text);
    return (int)status;
}

int main(int argc, char **argv)
{
    argv = platform_start(&argc, argv);
    if (argc > MOST_WORDS)
        return NOT_RUN;
    return strcmp(argv[0], "env") == 0 ? be_env(argv + 1) : run_on_linux(argc, argv);
}
