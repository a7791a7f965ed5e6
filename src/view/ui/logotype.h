// The game's name in chiselled letters, under a beacon on its rock.
#pragma once

#include "view/ui/theme.h"

// The letters fill `width` from `left`, and stand on `baseline`. The beacon rises above them to
// LOGOTYPE_HEIGHT of the width; its flame moves with `seconds`.
#define LOGOTYPE_HEIGHT 0.52F

void logotype_draw(Canvas *canvas, float left, float baseline, float width, float seconds);
