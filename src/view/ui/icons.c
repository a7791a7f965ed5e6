#include "view/ui/theme.h"

enum { GRID = 20, MAX_FACET_CORNERS = 8 };

// Corners are on a grid of GRID squares a side. A shaded facet lies over a lit one.
static const struct {
    const char *icon;
    bool shaded;
    int count;
    int8_t corners[MAX_FACET_CORNERS][2];
} facets[] = {
    {"health", false, 4, {{7, 1}, {13, 1}, {13, 19}, {7, 19}}},
    {"health", false, 4, {{1, 7}, {19, 7}, {19, 13}, {1, 13}}},
    {"health", true, 4, {{13, 7}, {13, 19}, {7, 19}, {7, 13}}},
    {"health", true, 4, {{13, 7}, {19, 7}, {19, 13}, {12, 13}}},

    {"bullets", false, 5, {{3, 1}, {5, 7}, {5, 19}, {1, 19}, {1, 7}}},
    {"bullets", false, 5, {{10, 1}, {12, 7}, {12, 19}, {8, 19}, {8, 7}}},
    {"bullets", false, 5, {{17, 1}, {19, 7}, {19, 19}, {15, 19}, {15, 7}}},

    {"shells", false, 6, {{3, 2}, {7, 2}, {8, 3}, {8, 14}, {2, 14}, {2, 3}}},
    {"shells", false, 6, {{13, 2}, {17, 2}, {18, 3}, {18, 14}, {12, 14}, {12, 3}}},
    {"shells", true, 4, {{2, 14}, {8, 14}, {9, 19}, {1, 19}}},
    {"shells", true, 4, {{12, 14}, {18, 14}, {19, 19}, {11, 19}}},

    {"updraft", false, 4, {{10, 0}, {10, 5}, {2, 11}, {2, 7}}},
    {"updraft", true, 4, {{10, 0}, {18, 7}, {18, 11}, {10, 5}}},
    {"updraft", false, 4, {{10, 9}, {10, 14}, {2, 20}, {2, 16}}},
    {"updraft", true, 4, {{10, 9}, {18, 16}, {18, 20}, {10, 14}}},

    {"viewpoint", false, 4, {{6, 0}, {8, 0}, {8, 14}, {6, 14}}},
    {"viewpoint", false, 3, {{8, 0}, {20, 4}, {8, 9}}},
    {"viewpoint", true, 4, {{4, 13}, {10, 13}, {14, 20}, {0, 20}}},

    {"cache", false, 4, {{4, 3}, {16, 3}, {19, 9}, {1, 9}}},
    {"cache", true, 4, {{1, 11}, {19, 11}, {19, 18}, {1, 18}}},
    {"cache", false, 4, {{8, 8}, {12, 8}, {12, 14}, {8, 14}}},

    {"waterfall", true, 4, {{0, 1}, {6, 1}, {5, 13}, {0, 13}}},
    {"waterfall", true, 4, {{14, 1}, {20, 1}, {20, 13}, {15, 13}}},
    {"waterfall", false, 4, {{8, 2}, {12, 2}, {13, 16}, {7, 16}}},
    {"waterfall", false, 6, {{2, 17}, {5, 15}, {15, 15}, {18, 17}, {15, 20}, {5, 20}}},

    {"ruin", false, 5, {{1, 0}, {5, 0}, {8, 5}, {8, 20}, {1, 20}}},
    {"ruin", true, 5, {{8, 9}, {15, 7}, {15, 14}, {11, 11}, {8, 14}}},
    {"ruin", true, 4, {{15, 7}, {19, 11}, {19, 20}, {15, 20}}},

    {"wreck", true, 4, {{0, 11}, {20, 15}, {17, 20}, {4, 20}}},
    {"wreck", false, 4, {{9, 0}, {11, 0}, {9, 13}, {7, 13}}},
    {"wreck", false, 3, {{12, 1}, {19, 12}, {10, 11}}},

    {"arch", false, 4, {{1, 6}, {7, 9}, {6, 19}, {0, 19}}},
    {"arch", false, 4, {{1, 6}, {6, 1}, {10, 6}, {7, 9}}},
    {"arch", false, 4, {{6, 1}, {14, 2}, {13, 7}, {10, 6}}},
    {"arch", true, 5, {{14, 2}, {18, 7}, {20, 19}, {15, 19}, {13, 7}}},

    {"bombs", true, 4, {{8, 1}, {12, 1}, {12, 6}, {8, 6}}},
    {"bombs", false, 8, {{7, 5}, {13, 5}, {17, 9}, {17, 15}, {13, 19}, {7, 19}, {3, 15}, {3, 9}}},
    {"bombs", true, 4, {{17, 9}, {17, 15}, {13, 19}, {7, 19}}},

    {"flame", false, 5, {{11, 0}, {17, 12}, {14, 19}, {7, 19}, {5, 12}}},
    {"flame", false, 4, {{4, 6}, {10, 13}, {7, 19}, {3, 14}}},
    {"flame", true, 4, {{11, 0}, {17, 12}, {14, 19}, {10, 19}}},

    // The trials. Each has an outline of its own, since a tower's may be seen small and in one
    // colour.
    {"hold", false, 6, {{6, 1}, {14, 1}, {16, 3}, {14, 5}, {6, 5}, {4, 3}}},
    {"hold", false, 6, {{6, 19}, {14, 19}, {16, 17}, {14, 15}, {6, 15}, {4, 17}}},
    {"hold", false, 6, {{1, 6}, {1, 14}, {3, 16}, {5, 14}, {5, 6}, {3, 4}}},
    {"hold", false, 6, {{19, 6}, {19, 14}, {17, 16}, {15, 14}, {15, 6}, {17, 4}}},
    {"hold", false, 4, {{1, 6}, {6, 1}, {9, 4}, {4, 9}}},
    {"hold", false, 4, {{19, 6}, {14, 1}, {11, 4}, {16, 9}}},
    {"hold", false, 4, {{1, 14}, {6, 19}, {9, 16}, {4, 11}}},
    {"hold", false, 4, {{19, 14}, {14, 19}, {11, 16}, {16, 11}}},

    {"carry", false, 5, {{12, 0}, {15, 6}, {13, 9}, {7, 9}, {6, 6}}},
    {"carry", false, 3, {{5, 2}, {10, 7}, {6, 8}}},
    {"carry", false, 4, {{8, 12}, {12, 12}, {11, 20}, {9, 20}}},
    {"carry", true, 4, {{4, 10}, {16, 10}, {13, 13}, {7, 13}}},

    {"race", false, 4, {{0, 2}, {5, 2}, {11, 10}, {6, 10}}},
    {"race", false, 4, {{9, 2}, {14, 2}, {20, 10}, {15, 10}}},
    {"race", true, 4, {{0, 18}, {5, 18}, {11, 10}, {6, 10}}},
    {"race", true, 4, {{9, 18}, {14, 18}, {20, 10}, {15, 10}}},

    {"nests", false, 7, {{8, 0}, {12, 0}, {15, 3}, {17, 7}, {13, 9}, {3, 7}, {5, 3}}},
    {"nests", false, 3, {{3, 6}, {15, 6}, {8, 11}}},
    {"nests", false, 6, {{2, 14}, {18, 14}, {17, 17}, {13, 20}, {7, 20}, {3, 17}}},
    {"nests", false, 4, {{2, 9}, {8, 14}, {7, 17}, {2, 14}}},
    {"nests", true, 6, {{8, 14}, {18, 9}, {18, 14}, {17, 17}, {13, 20}, {10, 20}}},

    {"hunt", false, 4, {{0, 0}, {7, 0}, {7, 3}, {0, 3}}},
    {"hunt", false, 4, {{0, 0}, {3, 0}, {3, 7}, {0, 7}}},
    {"hunt", false, 4, {{20, 0}, {13, 0}, {13, 3}, {20, 3}}},
    {"hunt", false, 4, {{20, 0}, {17, 0}, {17, 7}, {20, 7}}},
    {"hunt", false, 4, {{0, 20}, {7, 20}, {7, 17}, {0, 17}}},
    {"hunt", false, 4, {{0, 20}, {3, 20}, {3, 13}, {0, 13}}},
    {"hunt", false, 4, {{20, 20}, {13, 20}, {13, 17}, {20, 17}}},
    {"hunt", false, 4, {{20, 20}, {17, 20}, {17, 13}, {20, 13}}},
    {"hunt", true, 4, {{10, 5}, {15, 10}, {10, 15}, {5, 10}}},

    {"guard", false, 7, {{2, 1}, {18, 1}, {18, 10}, {15, 16}, {10, 20}, {5, 16}, {2, 10}}},
    {"guard", true, 5, {{10, 1}, {18, 1}, {18, 10}, {15, 16}, {10, 20}}},

    {"warden", false, 3, {{1, 0}, {8, 6}, {3, 11}}},
    {"warden", true, 3, {{19, 0}, {17, 11}, {12, 6}}},
    {"warden", false, 5, {{10, 4}, {17, 9}, {13, 19}, {7, 19}, {3, 9}}},
    {"warden", true, 4, {{10, 4}, {17, 9}, {13, 19}, {10, 19}}},
};

void icon_draw(Canvas *canvas, const char *icon, vec2s middle, float size, Rgba color) {
    Rgba shade = {(uint8_t)(color.r * 7 / 8), (uint8_t)(color.g * 3 / 4),
                  (uint8_t)(color.b * 3 / 4), color.a};
    for (int i = 0; i < COUNT_OF(facets); i++) {
        if (strcmp(facets[i].icon, icon) != 0) continue;
        vec2s corners[MAX_FACET_CORNERS] = {0};
        for (int j = 0; j < facets[i].count; j++)
            corners[j] = vec2_of(middle.x + ((float)facets[i].corners[j][0] / GRID - 0.5F) * size,
                                 middle.y + ((float)facets[i].corners[j][1] / GRID - 0.5F) * size);
        canvas_polygon(canvas, corners, facets[i].count, facets[i].shaded ? shade : color);
    }
}

void icon_draw_raised(Canvas *canvas, const char *icon, vec2s middle, float size, Rgba color) {
    const float shadow_alpha = 0.6F;
    icon_draw(canvas, icon, glms_vec2_adds(middle, 1), size,
              faded(COLOR_NIGHT, shadow_alpha * (float)color.a / 255));
    icon_draw(canvas, icon, middle, size, color);
}
