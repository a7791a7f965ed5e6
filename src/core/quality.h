// The presets that trade looks for speed. Options, settings and the view all speak of them.
#pragma once

typedef enum { QUALITY_LOW, QUALITY_MEDIUM, QUALITY_HIGH, QUALITY_COUNT } Quality;
