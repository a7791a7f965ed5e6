#include "platform/clock.h"

#include <errno.h>
#include <time.h>

#define NANOSECONDS 1e9

static double seconds_of(clockid_t which) {
    struct timespec now;
    clock_gettime(which, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / NANOSECONDS;
}

double clock_now(void) {
    return seconds_of(CLOCK_MONOTONIC);
}

double clock_cpu(void) {
    return seconds_of(CLOCK_PROCESS_CPUTIME_ID);
}

void clock_sleep_until(double moment) {
    struct timespec until = {.tv_sec = (time_t)moment};
    until.tv_nsec = (long)((moment - (double)until.tv_sec) * NANOSECONDS);
    while (clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &until, NULL) == EINTR) continue;
}
