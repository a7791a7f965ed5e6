// An order says exactly which files make one asset, and how. Working orders out is cheap and
// loading them is not, so a reload works them all out again and loads only those that differ.
#pragma once

#include "asset/assets.h"
#include "content/layers.h"
#include "content/sky/names.h"

// Every asset has a numbered place in the set.
typedef enum {
    SLOT_CONFIG,
    SLOT_HEIGHTS, // the slowest to load come first
    SLOT_SKY,
    SLOT_ROLES,
    SLOT_PROPS = SLOT_ROLES + ROLE_COUNT,
    SLOT_WEAPONS,
    SLOT_GROUND,
    SLOT_SOUNDS = SLOT_GROUND + GROUND_IMAGES,
    SLOT_PLACED,
    SLOT_COUNT = SLOT_PLACED + MAX_PLACED_PROPS
} Slot;

typedef enum {
    ORDER_NOTHING,
    ORDER_CONFIG,
    ORDER_HEIGHTS,
    ORDER_SKY,
    ORDER_CHARACTER,
    ORDER_PROP,
    ORDER_SHELF,
    ORDER_IMAGE,
    ORDER_SOUNDS,
    ORDER_KINDS
} OrderKind;

typedef struct Order Order;
struct Order {
    OrderKind kind;
    Folder folder; // all that may be read
    SkyFiles sky;
    SkyOverride sky_override;
    RawLayout raw;
    char name[NAME_SIZE], skin[NAME_SIZE];
    int item_count;
    const Order *items; // a shelf's props
};

typedef struct {
    const Layers *layers;
    const ContentChoice *choice;
    const WorldConfig *config; // not needed for SLOT_CONFIG
    unsigned parts;
    Sources *listed; // notes the folders that are looked into
    Arena *arena;
} OrderContext;

extern const Collection SKY_COLLECTION, CHARACTER_COLLECTION;

// `notes` is told which files replace shipped ones, and which are passed over.
MUST_USE bool order_for_slot(const OrderContext *context, Slot slot, Order *out, Warnings *notes,
                             Error *error);

// Orders with one key give the same asset for as long as their files stay as they are.
uint64_t order_key(const Order *order);

// A file to name when speaking of the order.
const char *order_path(const Order *order);

// The file given, or the one in the folder that `accepts` takes, by `hint` if there are several.
MUST_USE bool order_pick_file(const Folder *folder, NameTest *accepts, const char *hint,
                              const FolderFile **out, Error *error);
