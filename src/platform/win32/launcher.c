// skerry.com, a program of its own. A shell at its prompt does not wait for a program with windows,
// so it would print its next prompt over the output and lose the exit status. Given "skerry", it
// finds this first, which runs skerry.exe and does wait.
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>

enum { LONGEST_PATH = 32768 };

// The game hears Ctrl+C too, and takes a moment to finish.
static BOOL WINAPI keep_waiting(DWORD event) {
    (void)event;
    return TRUE;
}

int main(void) {
    static wchar_t game[LONGEST_PATH];
    GetModuleFileNameW(NULL, game, LONGEST_PATH - 1);
    wchar_t *extension = wcsrchr(game, L'.');
    if (!extension || wcslen(extension) != wcslen(L".exe")) return EXIT_FAILURE;
    wcscpy(extension, L".exe");

    SetConsoleCtrlHandler(keep_waiting, TRUE);
    STARTUPINFOW start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                          .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                          .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION started;
    if (!CreateProcessW(game, GetCommandLineW(), NULL, NULL, TRUE, 0, NULL, NULL, &start,
                        &started)) {
        fputs("skerry: cannot start skerry.exe; keep it beside skerry.com\n", stderr);
        return EXIT_FAILURE;
    }
    DWORD status = EXIT_FAILURE;
    WaitForSingleObject(started.hProcess, INFINITE);
    GetExitCodeProcess(started.hProcess, &status);
    return (int)status;
}
