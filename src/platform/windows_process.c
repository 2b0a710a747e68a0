#include "child.h"

#include "windows_text.h"

#include <errno.h>
#include <string.h>

enum { LONGEST_LINE = 32767, POLL_MILLISECONDS = 10, SPILL_SIZE = 4096, MOST_VARIABLES = 8 };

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
    ChildFate cause = CHILD_EXITED;
    size_t kept = 0;
    while (WaitForSingleObject(process, collect(child, source, &kept) ? 0 : POLL_MILLISECONDS) ==
           WAIT_TIMEOUT) {
        if (child.seconds > 0 && GetTickCount64() > deadline)
            cause = CHILD_TIMED_OUT;
        else if (cause == CHILD_EXITED && child.should_stop && child.should_stop(child.context))
            cause = CHILD_STOPPED;
        if (cause != CHILD_EXITED)
            TerminateProcess(process, 1);
    }
    while (kept + 1 < child.output_size && collect(child, source, &kept)) {
    }
    DWORD code = 0;
    GetExitCodeProcess(process, &code);
    if (cause != CHILD_EXITED)
        return (ChildEnd){cause, 0};
    return code & EXCEPTION_BIT ? (ChildEnd){CHILD_CRASHED, 0}
                                : (ChildEnd){CHILD_EXITED, (int)code};
}

/* A child inherits its variables, so they are ours for a moment. Each call exchanges the values
 * in `held` for those that are in force. */
static void exchange_variables(const char *const *variables, WidePath held[MOST_VARIABLES])
{
    for (int i = 0; variables && variables[i] && i < MOST_VARIABLES; i++) {
        WidePath name = windows_widen(variables[i]), old = {L""};
        name.text[wcscspn(name.text, L"=")] = L'\0';
        GetEnvironmentVariableW(name.text, old.text, PATH_SIZE);
        SetEnvironmentVariableW(name.text, held[i].text[0] ? held[i].text : NULL);
        held[i] = old;
    }
}

/* Leaves it suspended, and `source` open on what it prints. */
static bool start(Child child, wchar_t *line, PROCESS_INFORMATION *process, HANDLE *source)
{
    STARTUPINFOW startup = {.cb = sizeof startup};
    HANDLE sink = NULL;
    SECURITY_ATTRIBUTES inherited = {.nLength = sizeof inherited, .bInheritHandle = TRUE};
    if (child.output) {
        if (!CreatePipe(source, &sink, &inherited, 0)) {
            errno = windows_errno();
            return false;
        }
        SetHandleInformation(*source, HANDLE_FLAG_INHERIT, 0);
        startup.dwFlags = STARTF_USESTDHANDLES;
        startup.hStdOutput = startup.hStdError = sink;
    } else if (child.error_file) {
        sink = CreateFileW(windows_widen(child.error_file).text, FILE_APPEND_DATA,
                           FILE_SHARE_READ | FILE_SHARE_WRITE, &inherited, OPEN_EXISTING, 0, NULL);
        startup.dwFlags = STARTF_USESTDHANDLES;
        startup.hStdInput = GetStdHandle(STD_INPUT_HANDLE);
        startup.hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE);
        startup.hStdError = sink;
    }
    WidePath values[MOST_VARIABLES], folder = windows_widen(child.folder ? child.folder : "");
    for (int i = 0; child.variables && child.variables[i] && i < MOST_VARIABLES; i++)
        values[i] = windows_widen(child.variables[i] + strcspn(child.variables[i], "=") + 1);
    exchange_variables(child.variables, values);
    bool started = CreateProcessW(NULL, line, NULL, NULL, TRUE, CREATE_SUSPENDED, NULL,
                                  child.folder ? folder.text : NULL, &startup, process);
    int error = windows_errno();
    exchange_variables(child.variables, values);
    if (sink)
        CloseHandle(sink);
    errno = error;
    return started;
}

/* Closing the job that this returns ends the process, and all that it has started. */
static HANDLE enclose(HANDLE process)
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE};
    HANDLE job = CreateJobObjectW(NULL, NULL);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, process);
    return job;
}

ChildEnd child_run(Child child)
{
    /* Held while a child starts, so that it cannot inherit the pipes of another thread's. */
    static SRWLOCK starting = SRWLOCK_INIT;
    wchar_t line[LONGEST_LINE];
    if (child.output)
        child.output[0] = '\0';
    if (!join(child.arguments, line))
        return (ChildEnd){CHILD_NOT_STARTED, E2BIG};
    fflush(stdout);
    SetErrorMode(SEM_NOGPFAULTERRORBOX); /* inherited: a crash must not wait behind a dialog */

    PROCESS_INFORMATION process;
    HANDLE source = NULL;
    AcquireSRWLockExclusive(&starting);
    bool started = start(child, line, &process, &source);
    ChildEnd end = {CHILD_NOT_STARTED, errno};
    ReleaseSRWLockExclusive(&starting);
    if (started) {
        HANDLE job = enclose(process.hProcess);
        ResumeThread(process.hThread);
        end = wait_for(child, process.hProcess, source);
        CloseHandle(job);
        CloseHandle(process.hThread);
        CloseHandle(process.hProcess);
    }
    if (source)
        CloseHandle(source);
    return end;
}

void platform_sleep(int milliseconds)
{
    Sleep((DWORD)milliseconds);
}
