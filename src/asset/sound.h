// The one sound type: mono, 16-bit.
#pragma once

#include "core/base.h"

typedef struct {
    int rate; // samples a second
    int count;
    const int16_t *samples;
} Sound;
