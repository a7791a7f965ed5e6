// The process, its console, its memory and its language, for os.h on Windows.
#include "platform/win32/win32.h"

#include <fcntl.h>
#include <io.h>
#include <malloc.h>
#include <math.h>
#include <psapi.h>
#include <stdatomic.h>

#include "core/strings.h"

// The shells of Windows leave *.md2 for the program to expand. This asks the C library to.
int _dowildcard = -1;

enum { BUFFER_SIZE = 1 << 16 };

static bool has_reader; // of stderr
static UINT console_code_page;
static atomic_bool interrupted;

void *os_aligned_alloc(size_t alignment, size_t size) {
    return _aligned_malloc(size, alignment);
}

void os_aligned_free(void *memory) {
    _aligned_free(memory);
}

// One that was redirected is kept. Lines end as on other systems. False if it leads nowhere.
static bool connect_stream(FILE *stream, bool has_console) {
    bool is_given = _fileno(stream) >= 0 &&
                    GetFileType((HANDLE)_get_osfhandle(_fileno(stream))) != FILE_TYPE_UNKNOWN;
    if (!is_given && !freopen(has_console ? "CONOUT$" : "NUL", "w", stream)) return false;
    _setmode(_fileno(stream), _O_BINARY);
    setvbuf(stream, NULL, _IOFBF, BUFFER_SIZE); // or a console would get a character byte by byte
    return is_given || has_console;
}

static void restore_console(void) {
    fflush(NULL);
    SetConsoleOutputCP(console_code_page);
}

// A program with windows is given no console, but may use the one that it was started from.
void os_start(void) {
    AttachConsole(ATTACH_PARENT_PROCESS);
    console_code_page = GetConsoleOutputCP();
    bool has_console = console_code_page != 0;
    connect_stream(stdout, has_console);
    has_reader = connect_stream(stderr, has_console);
    if (!has_console) return;
    SetConsoleOutputCP(CP_UTF8);
    atexit(restore_console);
}

void os_show_failure(const char *text) {
    wchar_t wide[ERROR_TEXT_SIZE];
    if (has_reader || !MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, COUNT_OF(wide))) return;
    MessageBoxW(NULL, wide, L"Skerry", MB_OK | MB_ICONERROR | MB_SETFOREGROUND);
}

int os_process_id(void) {
    return (int)GetCurrentProcessId();
}

double os_peak_megabytes(void) {
    PROCESS_MEMORY_COUNTERS memory;
    if (!GetProcessMemoryInfo(GetCurrentProcess(), &memory, sizeof memory)) return NAN;
    return (double)memory.PeakWorkingSetSize / (1 << 20);
}

// It has a thread of its own. Once the console is closing, returning would end the program at once.
static BOOL WINAPI note_interruption(DWORD event) {
    if (atomic_exchange(&interrupted, true)) return FALSE;
    if (event == CTRL_CLOSE_EVENT) Sleep(INFINITE);
    return TRUE;
}

void os_catch_interrupts(void) {
    SetConsoleCtrlHandler(note_interruption, FALSE); // or it would run twice
    SetConsoleCtrlHandler(note_interruption, TRUE);
}

bool os_interrupted(void) {
    return interrupted;
}

void os_language(char out[NAME_SIZE]) {
    LCID locale = MAKELCID(GetUserDefaultUILanguage(), SORT_DEFAULT);
    if (!GetLocaleInfoA(locale, LOCALE_SISO639LANGNAME, out, NAME_SIZE))
        string_copy(out, NAME_SIZE, "en");
}

// msvcrt has no such locale. The one library that needs it is built to go by the manifest.
void os_use_utf8(bool use) {
    (void)use;
}
