// Turns a list of parts into files: one MD2, and its skins.
#pragma once

#include "core/arena.h"
#include "forge/cast/design.h"
#include "forge/cast/sculpture.h"

// A frame to be written. Points that would be under `floor` are pressed flat on it.
typedef struct {
    char name[MD2_FRAME_NAME_SIZE];
    Skeleton skeleton;
    float floor;
} Take;

typedef struct {
    const char *folder, *name; // without its extension
    const Part *parts;
    const Build *build;
    const Skeleton *sitting; // how it stands while it is painted
    const Skin *skins;       // the MD2 names the first
    int skin_count, skin_side;
    const Take *takes;
    int take_count;
    float units_per_cm, sink; // `sink` units of it end up below the origin
} Export;

MUST_USE bool export_model(const Export *export, Error *error);
