// The time and the threads of os.h on Windows.
#include "platform/win32/win32.h"

#include <process.h>

// The unit of FILETIME and of timers.
#define TICKS_IN_A_SECOND 1e7

// CREATE_WAITABLE_TIMER_HIGH_RESOLUTION, which MinGW-w64 10 lacks.
enum { HIGH_RESOLUTION_TIMER = 2 };

double os_clock(void) {
    LARGE_INTEGER count, frequency;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&frequency);
    return (double)count.QuadPart / (double)frequency.QuadPart;
}

static double seconds_of(FILETIME time) {
    ULARGE_INTEGER ticks = {.u = {time.dwLowDateTime, time.dwHighDateTime}};
    return (double)ticks.QuadPart / TICKS_IN_A_SECOND;
}

double os_cpu_clock(void) {
    FILETIME created, ended, kernel, user;
    if (!GetProcessTimes(GetCurrentProcess(), &created, &ended, &kernel, &user)) return 0;
    return seconds_of(kernel) + seconds_of(user);
}

// Sleep would round up to 15.6 ms, which is a whole frame.
void os_sleep_until(double time) {
    LARGE_INTEGER due = {.QuadPart = (int64_t)((os_clock() - time) * TICKS_IN_A_SECOND)};
    if (due.QuadPart >= 0) return; // a time from now is negative
    HANDLE timer = CreateWaitableTimerExW(NULL, NULL, HIGH_RESOLUTION_TIMER, TIMER_ALL_ACCESS);
    if (!timer) return;
    if (SetWaitableTimer(timer, &due, 0, NULL, NULL, FALSE)) WaitForSingleObject(timer, INFINITE);
    CloseHandle(timer);
}

typedef struct {
    HANDLE handle;
    void (*run)(void *context);
    void *context;
} Win32Thread;

int os_cores(void) {
    DWORD_PTR own = 0, all;
    GetProcessAffinityMask(GetCurrentProcess(), &own, &all);
    // There is no mask where the program may use more than 64.
    return own ? __builtin_popcountll(own) : (int)GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
}

static unsigned WINAPI run_thread(void *argument) {
    const Win32Thread *thread = argument;
    thread->run(thread->context);
    return 0;
}

OsThread *os_thread_create(void (*run)(void *context), void *context) {
    Win32Thread *thread = malloc(sizeof *thread);
    if (!thread) return NULL;
    *thread = (Win32Thread){.run = run, .context = context};
    thread->handle = (HANDLE)_beginthreadex(NULL, 0, run_thread, thread, 0, NULL);
    if (thread->handle) return (OsThread *)thread;
    free(thread);
    return NULL;
}

void os_thread_join(OsThread *thread) {
    HANDLE handle = ((Win32Thread *)thread)->handle;
    WaitForSingleObject(handle, INFINITE);
    CloseHandle(handle);
    free(thread);
}

OsMutex *os_mutex_create(void) {
    SRWLOCK *mutex = malloc(sizeof *mutex);
    if (mutex) InitializeSRWLock(mutex);
    return (OsMutex *)mutex;
}

void os_mutex_destroy(OsMutex *mutex) {
    free(mutex);
}

void os_lock(OsMutex *mutex) {
    AcquireSRWLockExclusive((SRWLOCK *)mutex);
}

void os_unlock(OsMutex *mutex) {
    ReleaseSRWLockExclusive((SRWLOCK *)mutex);
}

OsCondition *os_condition_create(void) {
    CONDITION_VARIABLE *condition = malloc(sizeof *condition);
    if (condition) InitializeConditionVariable(condition);
    return (OsCondition *)condition;
}

void os_condition_destroy(OsCondition *condition) {
    free(condition);
}

void os_wait(OsCondition *condition, OsMutex *held) {
    SleepConditionVariableSRW((CONDITION_VARIABLE *)condition, (SRWLOCK *)held, INFINITE, 0);
}

void os_wake_one(OsCondition *condition) {
    WakeConditionVariable((CONDITION_VARIABLE *)condition);
}

void os_wake_all(OsCondition *condition) {
    WakeAllConditionVariable((CONDITION_VARIABLE *)condition);
}
