// The models in a folder, in order, counting each character once: its weapons, its other parts and
// its coarser copies are not entries. A zeroed Catalogue is empty and ready.
#pragma once

#include "app/viewer/specimen.h"
#include "core/writer.h"

typedef struct {
    ModelPlace place;
    const char *name; // from the top of what was listed
    const char *file; // as a loaded figure names its first part
} CatalogueEntry;

typedef struct {
    Arena arena;
    Writer entries;
} Catalogue;

// Adds everything under a folder or in an archive, or else the one file. What cannot be listed is
// added as it is, so that loading it gives the reason.
void catalogue_add(Catalogue *catalogue, const char *path);

// Lists the nearest folder, from the absolute `path` upwards, that holds more than one model.
void catalogue_add_around(Catalogue *catalogue, const char *path);

int catalogue_count(const Catalogue *catalogue);
const CatalogueEntry *catalogue_entry(const Catalogue *catalogue, int index);

// -1 if the figure is not among them.
int catalogue_find(const Catalogue *catalogue, const Figure *figure);

void catalogue_free(Catalogue *catalogue);
