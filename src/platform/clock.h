// Time, in seconds. It needs no window.
#pragma once

// From an arbitrary start; never goes back.
double clock_now(void);

// Spent by all of this program's threads.
double clock_cpu(void);

// Returns at once if that moment of clock_now has passed.
void clock_sleep_until(double moment);
