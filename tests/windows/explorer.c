// Runs its command line as a double click would: with no console, and nowhere to print.
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

int WINAPI wWinMain(HINSTANCE hInstance, HINSTANCE hPrevInstance, LPWSTR lpCmdLine, int nShowCmd) {
    STARTUPINFOW start = {.cb = sizeof start, .dwFlags = STARTF_USESTDHANDLES};
    PROCESS_INFORMATION started;
    DWORD status;
    if (!CreateProcessW(NULL, lpCmdLine, NULL, NULL, FALSE, DETACHED_PROCESS, NULL, NULL, &start,
                        &started))
        return (int)GetLastError();
    WaitForSingleObject(started.hProcess, INFINITE);
    GetExitCodeProcess(started.hProcess, &status);
    return (int)status;
}
