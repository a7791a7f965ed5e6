#include "game/parabola.h"

// About a millionth of a metre, and a power of two.
#define GRAIN 0x1p-20

static double on_grain(double metres) {
    return round(metres / GRAIN) * GRAIN;
}

Parabola parabola_launch(float speed, float gravity) {
    double half_change = on_grain(-gravity / (2.0 * TICKS_PER_SECOND * TICKS_PER_SECOND));
    return (Parabola){.step = on_grain((double)speed / TICKS_PER_SECOND) + half_change,
                      .change = 2 * half_change};
}
