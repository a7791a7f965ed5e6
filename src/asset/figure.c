#include "asset/figure.h"

int figure_find_part(const Figure *figure, PartRole role) {
    for (int i = 0; i < figure->part_count; i++)
        if (figure->parts[i].role == role) return i;
    return -1;
}

const char *figure_next_skin(const Figure *figure) {
    return figure->skin_count > 1 ? figure->skins[(figure->skin + 1) % figure->skin_count] : NULL;
}
