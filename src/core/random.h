// Seeded random numbers and hashes. The state is a plain value, so a world can own and copy it.
#pragma once

#include "core/base.h"

// Any value is a good seed: (Random){seed}.
typedef struct {
    uint64_t state;
} Random;

uint32_t random_next(Random *random);

// From 0 to count - 1.
int random_below(Random *random, int count);

// From `low` up to `high`.
float random_between(Random *random, float low, float high);

// Stirs `size` bytes into a running hash, which may start at any value.
uint64_t hash_bytes(uint64_t hash, const void *data, size_t size);

// A repeatable random number for a point of a grid.
static inline uint32_t hash_cell(int x, int y, uint32_t seed) {
    uint32_t bits = (uint32_t)x * 0x9E3779B1U ^ (uint32_t)y * 0x85EBCA77U ^ seed * 0xC2B2AE3DU;
    bits = (bits ^ bits >> 16) * 0x7FEB352DU;
    bits = (bits ^ bits >> 15) * 0x846CA68BU;
    return bits ^ bits >> 16;
}

// Random bits as a number from 0 up to 1.
static inline float unit_of_bits(uint32_t bits) {
    return (float)(bits >> 8) * 0x1p-24F;
}
