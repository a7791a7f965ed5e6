// What a back end keeps behind its handles. An id holds a slot and that slot's generation, so a
// stale handle finds nothing instead of someone else's object. A zeroed table is empty and ready.
#pragma once

#include "core/base.h"

typedef struct {
    void *object; // NULL while the slot is free
    uint32_t id;
    int next_free;
} HandleSlot;

typedef struct {
    HandleSlot *slots;
    int count, capacity;
    int first_free; // a slot's index + 1, or 0
} HandleTable;

// 0 when memory or slots have run out.
uint32_t handles_add(HandleTable *table, void *object);

// NULL for 0 and for a removed id.
void *handles_find(const HandleTable *table, uint32_t id);

// Gives the object back for the caller to free, or NULL.
void *handles_remove(HandleTable *table, uint32_t id);

// Releases each object that is left, then the table.
void handles_free(HandleTable *table, void (*release)(void *object));
