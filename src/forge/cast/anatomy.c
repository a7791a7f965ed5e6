#include "forge/cast/design.h"

const Ring FIST[] = {
    RING(0, 8, 0, 3.5F, 4),      RING(0, 3, 0, 5, 6.2F), RING(-0.5F, -3.5F, 0, 5.4F, 6.4F),
    RING(-1, -6.5F, 0, 3.6F, 5), TIP(-1, -7, 0),         {.past_end = true}};

const Ring THUMB[] = {RING(-1, 5, 3, 2.6F, 2.6F),
                      RING(-2.5F, 1, 7.2F, 2.3F, 2.3F),
                      TIP(-4.5F, -3.5F, 7),
                      {.past_end = true}};

const Mark FINGERS[] = {STROKE(DARK, -3, -1, -3, -8, 0.1F, .view = VIEW_SIDE),
                        STROKE(DARK, 0, -0.5F, 0, -8, 0.1F, .view = VIEW_SIDE),
                        STROKE(DARK, 3, -1, 3, -8, 0.1F, .view = VIEW_SIDE),
                        {0}};

const Ring FOOT[] = {TIP(0, -5, -8.5F),           RING(0, -3.5F, -7, 5.5F, 7),
                     RING(0, -3, 4, 6.8F, 7.5F),  RING(0, -5.6F, 14, 7.2F, 4.7F),
                     RING(0, -6, 20, 4.6F, 3.4F), TIP(0, -5.5F, 22),
                     {.past_end = true}};
