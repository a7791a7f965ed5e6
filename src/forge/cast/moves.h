// The animator's notation, and the moves that the cast shares. A move is a few key postures, each
// given as a change from the character's own stance, with eased frames between them.
#pragma once

#include "forge/cast/skeleton.h"

// The hands of a key that are placed outright, whatever the stance.
typedef enum { PLACE_NONE, PLACE_RIGHT, PLACE_LEFT, PLACE_BOTH } Placing;

typedef struct {
    int frame;
    Posture change;
    Placing place;
    float limp;  // from 0 to 1: how much of the stance is lost, in a fall
    bool mirror; // of the change
} Key;

// Its first key is at frame 0. After its last it eases back to the first.
typedef struct {
    const Key *keys;
    int key_count;
} Move;

#define MOVE(keys)                                                                                 \
    { keys, COUNT_OF(keys) }

// clang-format off
#define AT(x, y, z) {.out = (x), .up = (y), .ahead = (z)}
#define AIM(x, y, z, bow, twist, tilt) {x, y, z, {bow, twist, tilt}}
// clang-format on

// The posture at one frame of a move that is `length` frames long.
Posture move_posture(const Move *move, const Posture *stance, int frame, int length);

// The stance, sunk on bent knees.
Posture posture_crouched(const Posture *stance);

extern const Move MOVE_STAND, MOVE_RUN, MOVE_SPRINT, MOVE_STOMP, MOVE_SNEAK, MOVE_JUMP, MOVE_LURK;
extern const Move MOVE_SHOOT, MOVE_CHOP, MOVE_CAST, MOVE_SLAM;
extern const Move MOVE_FLINCH, MOVE_DOUBLE_UP, MOVE_REEL;
extern const Move MOVE_FALL_BACK, MOVE_FALL_FORWARD, MOVE_SPIN_DOWN, MOVE_KEEL_OVER;
extern const Move MOVE_DEFY, MOVE_SALUTE, MOVE_TAUNT, MOVE_WAVE, MOVE_POINT;
