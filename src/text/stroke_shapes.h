// The outlines of stroke_font.h.
#pragma once

#include "core/base.h"

// Rows of the grid that strokes are drawn on. Columns are as wide as rows are tall.
enum { STROKE_CAP_ROW = 2, STROKE_BASE_ROW = 14 };

// Points as two base-36 digits, column then row. A blank joins two points and a bar lifts the pen.
// NULL for a character that has no shape.
const char *stroke_shape(uint32_t character);
