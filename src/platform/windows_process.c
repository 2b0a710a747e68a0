#include "child.h"

#include "windows_text.h"

#include <errno.h>
#include <string.h>

enum { LONGEST_LINE = 32767, POLL_MILLISECONDS = 10, SPILL_SIZE = 4096 };

/* A process that an exception ends exits with its code, and every such code has this bit. */
#define EXCEPTION_BIT 0x80000000U

typedef struct {
    char text[LONGEST_LINE];
    size_t length; /* goes on counting once the text is full */
} Line;

static void put(Line *line, char character, size_t times)
{
    for (; times > 0; times--, line->length++)
        if (line->length < LONGEST_LINE)
            line->text[line->length] = character;
}

/* Windows passes one string, which the child splits again. A backslash is special there only in a
 * run that ends at a quotation mark. */
static void put_quoted(Line *line, const char *argument)
{
    put(line, '"', 1);
    for (const char *at = argument;; at++) {
        size_t backslashes = strspn(at, "\\");
        at += backslashes;
        put(line, '\\', *at == '"' ? 2 * backslashes + 1 : *at ? backslashes : 2 * backslashes);
        put(line, *at ? *at : '"', 1);
        if (!*at)
            return;
    }
}

static bool join(const char *const *arguments, wchar_t wide[LONGEST_LINE])
{
    Line line = {.length = 0};
    for (; *arguments; arguments++) {
        put_quoted(&line, *arguments);
        put(&line, arguments[1] ? ' ' : '\0', 1);
    }
    return line.length <= LONGEST_LINE &&
           MultiByteToWideChar(CP_UTF8, 0, line.text, -1, wide, LONGEST_LINE) > 0;
}

/* Keeps what the child has printed by now, up to one bufferful. Returns whether there was any. */
static bool collect(Child child, HANDLE source, size_t *kept)
{
    DWORD waiting = 0, count = 0;
    if (!child.output || !PeekNamedPipe(source, NULL, 0, NULL, &waiting, NULL) || waiting == 0)
        return false;
    char spill[SPILL_SIZE];
    ReadFile(source, spill, sizeof spill, &count, NULL);
    for (DWORD i = 0; i < count && *kept + 1 < child.output_size; i++)
        if (spill[i] != '\r')
            child.output[(*kept)++] = spill[i];
    child.output[*kept] = '\0';
    return count > 0;
}

/* Ctrl+C needs no passing on: it reaches every process of a console. */
static ChildEnd wait_for(Child child, HANDLE process, HANDLE source)
{
    ULONGLONG deadline = GetTickCount64() + (ULONGLONG)(child.seconds * 1000);
    bool late = false;
    size_t kept = 0;
    while (WaitForSingleObject(process, collect(child, source, &kept) ? 0 : POLL_MILLISECONDS) ==
           WAIT_TIMEOUT)
        if (child.seconds > 0 && !late && GetTickCount64() > deadline)
            late = TerminateProcess(process, 1);
    while (kept + 1 < child.output_size && collect(child, source, &kept)) {
    }
    DWORD code = 0;
    GetExitCodeProcess(process, &code);
    if (late || code & EXCEPTION_BIT)
        return (ChildEnd){late ? CHILD_TIMED_OUT : CHILD_CRASHED, 0};
    return (ChildEnd){CHILD_EXITED, (int)code};
}

ChildEnd child_run(Child child)
{
    wchar_t line[LONGEST_LINE];
    if (!join(child.arguments, line))
        return (ChildEnd){CHILD_NOT_STARTED, E2BIG};
    STARTUPINFOW start = {.cb = sizeof start};
    HANDLE source = NULL, sink = NULL;
    if (child.output) {
        child.output[0] = '\0';
        SECURITY_ATTRIBUTES inherited = {.nLength = sizeof inherited, .bInheritHandle = TRUE};
        if (!CreatePipe(&source, &sink, &inherited, 0))
            return (ChildEnd){CHILD_NOT_STARTED, windows_errno()};
        SetHandleInformation(source, HANDLE_FLAG_INHERIT, 0);
        start.dwFlags = STARTF_USESTDHANDLES;
        start.hStdOutput = start.hStdError = sink;
    }
    fflush(stdout);
    SetErrorMode(SEM_NOGPFAULTERRORBOX); /* inherited: a crash must not wait behind a dialog */

    PROCESS_INFORMATION process;
    bool started = CreateProcessW(NULL, line, NULL, NULL, TRUE, 0, NULL, NULL, &start, &process);
    ChildEnd end = {CHILD_NOT_STARTED, windows_errno()};
    if (started) {
        end = wait_for(child, process.hProcess, source);
        CloseHandle(process.hThread);
        CloseHandle(process.hProcess);
    }
    if (child.output) {
        CloseHandle(source);
        CloseHandle(sink);
    }
    return end;
}

void platform_sleep(int milliseconds)
{
    Sleep((DWORD)milliseconds);
}
