// The child processes of os.h on Windows.
#include "platform/win32/win32.h"

#include <fcntl.h>
#include <io.h>
#include <math.h>
#include <psapi.h>
#include <stdatomic.h>

#include "core/strings.h"

// The child's command line is this and then its role.
#define CHILD_NAME "skerry:"

enum { PIPE_BUFFER = 1 << 20, WATCH_MILLISECONDS = 20, MILLISECONDS_IN_A_SECOND = 1000 };
enum { EXIT_KILLED = 100, EXIT_OUT_OF_TIME };

typedef struct {
    HANDLE process, pipe;
} Win32Child;

// Only a named pipe can be waited on with a deadline. Gives our end.
static HANDLE make_pipe(HANDLE *other_end) {
    static atomic_int count;
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "\\\\.\\pipe\\skerry-%d-%d", os_process_id(), count++);
    HANDLE pipe = CreateNamedPipeA(
        name, PIPE_ACCESS_DUPLEX | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
        PIPE_REJECT_REMOTE_CLIENTS, 1, PIPE_BUFFER, PIPE_BUFFER, 0, NULL);
    if (pipe == INVALID_HANDLE_VALUE) return NULL;
    SECURITY_ATTRIBUTES inherited = {.nLength = sizeof inherited, .bInheritHandle = TRUE};
    *other_end =
        CreateFileA(name, GENERIC_READ | GENERIC_WRITE, 0, &inherited, OPEN_EXISTING, 0, NULL);
    if (*other_end != INVALID_HANDLE_VALUE) return pipe;
    CloseHandle(pipe);
    return NULL;
}

// It inherits only its own pipe: holding another child's would hide that one's death.
static HANDLE spawn(const char *role, HANDLE pipe) {
    char program[PATH_SIZE], command[NAME_SIZE];
    if (!os_program_path(program)) return NULL;
    snprintf(command, sizeof command, CHILD_NAME "%s", role);
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(NULL, 1, 0, &size);
    LPPROC_THREAD_ATTRIBUTE_LIST attributes = malloc(size);
    if (!attributes || !InitializeProcThreadAttributeList(attributes, 1, 0, &size)) {
        free(attributes);
        return NULL;
    }
    STARTUPINFOEXA start = {{.cb = sizeof start,
                             .dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK,
                             .hStdInput = pipe,
                             .hStdOutput = pipe},
                            attributes};
    PROCESS_INFORMATION started = {0};
    if (UpdateProcThreadAttribute(attributes, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, &pipe,
                                  sizeof pipe, NULL, NULL))
        CreateProcessA(program, command, NULL, NULL, TRUE, EXTENDED_STARTUPINFO_PRESENT, NULL, NULL,
                       &start.StartupInfo, &started);
    if (started.hThread) CloseHandle(started.hThread);
    DeleteProcThreadAttributeList(attributes);
    free(attributes);
    return started.hProcess;
}

OsChild *os_child_start(const char *role) {
    Win32Child *child = calloc(1, sizeof *child);
    if (!child) return NULL;
    HANDLE other_end = NULL;
    child->pipe = make_pipe(&other_end);
    if (child->pipe) child->process = spawn(role, other_end);
    if (!child->process) win32_fail();
    if (child->pipe) CloseHandle(other_end);
    if (child->process) return (OsChild *)child;
    if (child->pipe) CloseHandle(child->pipe);
    free(child);
    return NULL;
}

// Waits for a read or a write, and counts what it moved. False if the child has gone or is late.
static bool finish(HANDLE pipe, BOOL at_once, OVERLAPPED *move, double deadline, size_t *done) {
    if (!at_once && GetLastError() != ERROR_IO_PENDING) return false;
    double left = deadline - os_clock();
    DWORD milliseconds = left > 0 ? (DWORD)(left * MILLISECONDS_IN_A_SECOND) + 1 : 0, moved = 0;
    if (!GetOverlappedResultEx(pipe, move, &moved, milliseconds, FALSE)) {
        // Windows may use the buffer until the cancelling is done.
        if (CancelIoEx(pipe, move)) GetOverlappedResult(pipe, move, &moved, TRUE);
        return false;
    }
    *done += moved;
    return true;
}

static DWORD portion(size_t size) {
    return size < PIPE_BUFFER ? (DWORD)size : PIPE_BUFFER;
}

bool os_child_send(OsChild *child, const void *data, size_t size, double deadline) {
    HANDLE pipe = ((Win32Child *)child)->pipe;
    for (size_t done = 0; done < size;) {
        OVERLAPPED move = {0};
        BOOL at_once =
            WriteFile(pipe, (const char *)data + done, portion(size - done), NULL, &move);
        if (!finish(pipe, at_once, &move, deadline, &done)) return false;
    }
    return true;
}

bool os_child_receive(OsChild *child, void *data, size_t size, double deadline) {
    HANDLE pipe = ((Win32Child *)child)->pipe;
    for (size_t done = 0; done < size;) {
        OVERLAPPED move = {0};
        BOOL at_once = ReadFile(pipe, (char *)data + done, portion(size - done), NULL, &move);
        if (!finish(pipe, at_once, &move, deadline, &done)) return false;
    }
    return true;
}

bool os_child_end(OsChild *child) {
    const Win32Child *own = (const Win32Child *)child;
    DWORD status = 0;
    TerminateProcess(own->process, EXIT_KILLED);
    WaitForSingleObject(own->process, INFINITE);
    GetExitCodeProcess(own->process, &status);
    CloseHandle(own->process);
    CloseHandle(own->pipe);
    free(child);
    return status == EXIT_OUT_OF_TIME;
}

// The child's side.

static _Atomic double most_seconds;
static atomic_size_t most_bytes;

static LONG WINAPI end_quietly(EXCEPTION_POINTERS *crash) {
    (void)crash;
    TerminateProcess(GetCurrentProcess(), EXIT_KILLED);
    return EXCEPTION_EXECUTE_HANDLER;
}

// A crash here is the parent's to report, so it must open no dialog.
const char *os_child_role(void) {
    const char *command = GetCommandLineA();
    if (!string_starts_with(command, CHILD_NAME)) return NULL;
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    _set_error_mode(_OUT_TO_STDERR);
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    SetUnhandledExceptionFilter(end_quietly);
    return command + strlen(CHILD_NAME);
}

static size_t memory_in_use(void) {
    PROCESS_MEMORY_COUNTERS memory = {0};
    GetProcessMemoryInfo(GetCurrentProcess(), &memory, sizeof memory);
    return memory.PagefileUsage;
}

// A job's own limit on time is looked at only every few seconds, and Wine keeps none of its limits.
static void watch_limits(void *unused) {
    (void)unused;
    while (os_cpu_clock() < most_seconds && memory_in_use() <= most_bytes)
        Sleep(WATCH_MILLISECONDS);
    TerminateProcess(GetCurrentProcess(),
                     os_cpu_clock() < most_seconds ? EXIT_KILLED : EXIT_OUT_OF_TIME);
}

void os_child_limit(double seconds, size_t bytes) {
    static HANDLE job;
    static OsThread *watcher;
    most_seconds = ceil(seconds);
    most_bytes = memory_in_use() + bytes;
    if (!watcher) {
        watcher = os_thread_create(watch_limits, NULL);
        job = CreateJobObjectW(NULL, NULL);
        AssignProcessToJobObject(job, GetCurrentProcess());
    }
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_PROCESS_MEMORY,
                                                   .ProcessMemoryLimit = most_bytes};
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
}

// Only from beside the program or from the system: never from the folder of a download.
OsFunction os_library_function(const char *library, int version, const char *name) {
    char file[PATH_SIZE];
    snprintf(file, sizeof file, "lib%s-%d.dll", library, version);
    HMODULE module = LoadLibraryExA(file, NULL, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
    return module ? (OsFunction)GetProcAddress(module, name) : NULL;
}
