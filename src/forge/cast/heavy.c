// A sea troll: all belly and arms, with tusks, a crest of red coral and a ship's anchor.
#include "forge/cast/design.h"

// clang-format off
static const Part BODY[] = {
    // Head and jaw
    {RINGS(RING(0, -2, 4, 17, 16), RING(0, 10, 6, 17, 16), RING(0, 17, 5, 15.5F, 15), RING(0, 21, 6, 15.5F, 17), RING(0, 29, 2, 10, 11), TIP(0, 32, 0)),
     MARKS(STROKE(PAINT, 7, 27, 8.5F, 7, 2.2F), STROKE(DARK, 5, 15.2F, 9, 16.6F, 2.5F), STROKE(GLOW, 5.4F, 15.2F, 8.4F, 16.2F, 1.3F),
           SPOT(BLAZE, 6.6F, 15.7F, 0.8F), STROKE(BLUSH, 2, 17.6F, 12, 21.4F, 1.7F), STROKE(DARK, 0, 3, 12, 3, 2.6F)),
     .sides = 10, .stuff = STUFF_FLESH, .bone = BONE_HEAD, .detail = 2.4F},
    {RINGS(TIP(0, 1, 10), RING(0, 3, 11, 18, 16, .lean = -1), RING(0, -5, 11, 19.5F, 17), RING(0, -14, 12, 12, 11), TIP(0, -17, 14)),
     MARKS(BAND(DARK, 0, 0.8F), BAND(BLUSH, 0.8F, 1.35F), STUDS(BONE, 0.85F, 18, 1.5F), BAND(BLUSH, 2.8F, 4, .blur = 6)),
     .sides = 8, .stuff = STUFF_FLESH, .bone = BONE_HEAD, .detail = 1.5F},
    {RINGS(TIP(0, 19, 19), RING(0, 10, 23, 5.5F, 5.5F), TIP(0, 5.5F, 23)), .sides = 6, .stuff = STUFF_BLUSH, .bone = BONE_HEAD},
    // Beard of weed
    {RINGS(RING(0, -6, 20, 15, 7, .curl = -6), RING(0, -17, 24, 14, 5, .curl = -4), RING(0, -38, 29, 12, 1, .curl = -3, .jag = 12)),
     .sides = 10, .stuff = STUFF_WEED, .bone = BONE_HEAD},
    // A ship's shield for a buckle
    {RINGS(RING(0, 0, 0, 16, 16), RING(0, 0, 5, 16, 16), RING(0, 0, 7, 5, 5), TIP(0, 0, 11)),
     MARKS(RIBS(PAINT, 1, 2, 4, 2.6F), BAND(IRON, 0, 1.25F), BAND(IRON, 1.95F, 3)),
     .sides = 10, .stuff = STUFF_WOOD, .axis = AXIS_Z, .bone = BONE_HIPS, .at = {{0, 6, 43}}, .turn = {10, 0, 0}},
    // Tusks and ears
    {RINGS(RING(10, 0, 21, 3.2F, 3.2F), RING(14, 9, 25, 2.7F, 2.7F), TIP(15, 21, 25)),
     .sides = 5, .stuff = STUFF_BONE, .axis = AXIS_PATH, .bone = BONE_HEAD, .side = SIDE_BOTH},
    {RINGS(RING(14, 15, 3, 4, 2), RING(22, 17, 0, 6, 1.6F), TIP(35, 24, -4)),
     MARKS(STROKE(BLUSH, 18, 16, 28, 20, 2.4F, .blur = 2)), .sides = 4, .stuff = STUFF_FLESH, .axis = AXIS_PATH, .bone = BONE_HEAD, .side = SIDE_BOTH},
    // Trunk
    {RINGS(RING(0, 0, 3, 33, 28), RING(0, 14, 7, 43, 39), RING(0, 34, 9, 46, 42), RING(0, 56, 3, 44, 35),
           RING(0, 74, -1, 50, 37), RING(0, 94, -5, 42, 31), RING(0, 107, -8, 22, 19), TIP(0, 110, -8)),
     MARKS(STROKE(TRIM, 0, 30, 0, 50, 21, .blur = 12), STROKE(BLUSH, 2, 62, 22, 57, 1, .blur = 2.6F), STROKE(BLUSH, 22, 57, 38, 64, 1, .blur = 2.6F),
           STROKE(BLUSH, 0, 62, 0, 84, 0.6F, .blur = 2.6F), BAND(BLUSH, 5, 7, .blur = 16), SPOT(BLUSH, 0, 22, 1.6F),
           STROKE(PAINT, 24, 48, 0, 34, 1.5F, .taper = 1.8F), STROKE(PAINT, 33, 40, 10, 25, 1.2F, .taper = 1.5F),
           STROKE(BLUSH, 0, 30, 0, 104, 13, .blur = 18, .view = VIEW_BACK),
           STROKE(LEATHER, 34, 98, -42, 36, 5.5F, .view = VIEW_THROUGH, .lopsided = true), SPOT(IRON, -18, 55.5F, 3, .lopsided = true),
           SPOT(IRON, -29, 46.5F, 3, .lopsided = true), STUDS(BONE, 5.15F, 9, 2.6F), STUDS(DARK, 5.15F, 9, 0.9F), STUDS(BONE, 5.45F, 13, 1.8F), BAND(ROPE, 0, 1.05F)),
     .sides = 14, .stuff = STUFF_FLESH, .bone = BONE_HIPS, .flex = FLEX_JOINT, .detail = 1.1F},
    // Kilt of sailcloth
    {RINGS(RING(0, 8, 4, 39, 34), RING(0, -10, 2, 44, 35), RING(0, -34, 1, 47, 35, .jag = 10), PLUG(0, -8, 0)),
     MARKS(RIBS(TRIM, 0, 2, 8, 6), BAND(DARK, 2.03F, 3)), .sides = 14, .stuff = STUFF_CLOTH, .bone = BONE_HIPS, .flex = FLEX_SKIRT, .detail = 0.8F},
    // Coral
    {RINGS(RING(0, 74, -10, 9, 13), RING(0, 92, -14, 6, 9), TIP(0, 112, -10)), .sides = 5, .stuff = STUFF_PAINT, .bone = BONE_CHEST, .rough = 1},
    {RINGS(RING(20, 68, -14, 9, 10), RING(27, 87, -19, 6, 7), TIP(30, 104, -16)), .sides = 5, .stuff = STUFF_PAINT, .bone = BONE_CHEST, .side = SIDE_BOTH, .rough = 1},
    {RINGS(RING(12, 54, -28, 9, 9), RING(16, 66, -46, 6, 6), TIP(17, 83, -55)),
     .sides = 5, .stuff = STUFF_PAINT, .axis = AXIS_PATH, .bone = BONE_CHEST, .side = SIDE_BOTH, .rough = 1},
    {RINGS(RING(24, 80, -17, 4.5F, 4.5F), RING(37, 87, -17, 3.6F, 3.6F), TIP(44, 100, -14)),
     .sides = 4, .stuff = STUFF_PAINT, .axis = AXIS_PATH, .bone = BONE_CHEST, .side = SIDE_BOTH},
    {RINGS(RING(0, 88, -13, 4, 4), RING(10, 96, -13, 3.2F, 3.2F), TIP(14, 108, -11)),
     .sides = 4, .stuff = STUFF_PAINT, .axis = AXIS_PATH, .bone = BONE_CHEST, .side = SIDE_BOTH},
    // Shell on the shoulder
    {RINGS(PLUG(0, 0, 0), RING(0, -3, 0, 26, 27, .jag = 4), RING(0, 12, 0, 20, 21), RING(0, 20, 0, 8, 8), TIP(0, 31, 0)),
     MARKS(RIBS(BONE, 1, 4, 5, 2), BAND(BONE, 3, 4)),
     .sides = 10, .stuff = STUFF_PAINT, .bone = BONE_ARM, .side = SIDE_LEFT, .turn = {0, 0, 34}, .at = {{5, 4, 0}}},
    // Arms
    {RINGS(TIP(-6, 17, 0), RING(0, 9, 0, 16, 17), RING(2, -8, 0, 20, 21), RING(0, -33, 0, 14, 16), RING(0, -44, 0, 13.5F, 14.5F),
           RING(0, -59, 0, 18, 18.5F), RING(0, -86, 0, 12, 13)),
     MARKS(BAND(BLUSH, 0, 1.6F, .blur = 18), STUDS(BLUSH, 2, 9, 2, .blur = 0.8F), STUDS(BLUSH, 4.5F, 7, 1.6F, .blur = 0.8F),
            ZIGZAG(PAINT, 2.25F, 2.6F, 5, 1.8F), BAND(IRON, 5.35F, 5.9F), STUDS(BRASS, 5.62F, 8, 2)),
     .sides = 10, .stuff = STUFF_FLESH, .bone = BONE_ARM, .flex = FLEX_JOINT, .side = SIDE_BOTH},
    {FIST, FINGERS, .sides = 6, .stuff = STUFF_FLESH, .bone = BONE_FOREARM, .side = SIDE_BOTH, .at = {{0, -54, 0}}, .scale = 2.7F},
    {THUMB, .sides = 4, .stuff = STUFF_FLESH, .bone = BONE_FOREARM, .side = SIDE_BOTH, .at = {{0, -54, 0}}, .scale = 2.7F},
    // Legs
    {RINGS(RING(-3, -4, 0, 13, 15), RING(0, -26, 1, 17, 18), RING(0, -36, 1, 14.5F, 15.5F), RING(0, -47, -1, 15.5F, 16.5F), RING(0, -68, 0, 11.5F, 12.5F)),
     MARKS(BAND(ROPE, 3.25F, 3.7F)), .sides = 7, .stuff = STUFF_FLESH, .bone = BONE_THIGH, .flex = FLEX_JOINT, .side = SIDE_BOTH, .detail = 0.8F},
    {FOOT, MARKS(STROKE(DARK, 2.2F, 13, 2, 24, 0.2F, .view = VIEW_TOP), SPOT(BONE, 0, 19.5F, 1.5F, .view = VIEW_TOP), SPOT(BONE, 4, 18.5F, 1.3F, .view = VIEW_TOP)),
     .sides = 6, .stuff = STUFF_FLESH, .axis = AXIS_Z, .bone = BONE_FOOT, .side = SIDE_BOTH, .scale = 1.8F, .boxy = true},
    {0},
};

static const Part ANCHOR[] = {
    {RINGS(TIP(0, -36, 0), RING(0, -30, 0, 8, 8), RING(0, -22, 0, 4.5F, 4.5F), RING(0, 88, 0, 6, 7), RING(0, 104, 0, 8, 10), TIP(0, 116, 0)),
     MARKS(BAND(ROPE, 2, 2.42F), BAND(WEED, 2.72F, 2.86F), BAND(PAINT, 3.6F, 5, .blur = 8)), .sides = 6, .stuff = STUFF_IRON, .bone = BONE_GRIP, .scale = 1.15F},
    {RINGS(TIP(0, 52, -44), RING(0, 74, -41, 11, 5), RING(0, 77, -39, 4.5F, 4.5F), RING(0, 94, -24, 5.5F, 6), RING(0, 102, 0, 6, 7.5F),
           RING(0, 94, 24, 5.5F, 6), RING(0, 77, 39, 4.5F, 4.5F), RING(0, 74, 41, 11, 5), TIP(0, 52, 44)),
     MARKS(BAND(BONE, 0, 0.6F, .blur = 6), BAND(BONE, 7.4F, 8, .blur = 6), STUDS(BONE, 3.2F, 3, 2), STUDS(BONE, 5.3F, 2, 2.4F)),
     .sides = 6, .stuff = STUFF_IRON, .axis = AXIS_PATH, .bone = BONE_GRIP, .scale = 1.15F},
    {0},
};

const Design HEAVY = {
    .name = "heavy",
    .build = {.hips = 86, .waist = 112, .ankle = 18, .leg_spread = 22, .toe = 30, .upper_arm = 44, .forearm = 54,
              .shoulder = {{54, 168, -2}}, .neck = {{0, 176, 29}}},
    .scale = 1.12F,
    .stance = {.up = -9, .hips = {3, 0, 0}, .chest = {10, 0, 0}, .head = {-12, 0, 0},
               .hand = AIM(34, -72, 26, 40, 58, -6), .left_hand = AT(28, -84, 20),
               .foot = AIM(15, 0, -4, 0, 20, 0), .left_foot = AIM(15, 0, 6, 0, 20, 0)},
    .gait = &MOVE_STOMP,
    .attack = &MOVE_SLAM,
    .body = BODY,
    .weapon = ANCHOR,
    .skins = {{"skin", {{[STUFF_FLESH] = 0x7A9CB8, [STUFF_BLUSH] = 0x546C9A,  [STUFF_CLOTH] = 0xB82A34,
                         [STUFF_TRIM] = 0xCCD2CA, [STUFF_PAINT] = 0xD8483C, [STUFF_LEATHER] = 0x553A32, [STUFF_IRON] = 0x505A66, [STUFF_GLOW] = 0x30F0E0}}}},
};
// clang-format on
