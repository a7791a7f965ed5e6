// A great ship run aground and heeled over. Her waist is stove in on both sides, so that one can
// walk through her between the ribs.
#include "forge/landmarks/designs.h"

#include "core/noise.h"
#include "core/random.h"

enum { STATIONS = 22, STRAKES = 9, FIRST_STOVE = 9, LAST_STOVE = 13, GUN_STRAKE = 6 };

#define LENGTH 48.0F
#define HALF_BEAM 6.6F
#define KEEL (-3.6F)
#define PLANKING 0.3F

static const BakedMaterial PLANKS = {"planks.jpg", {{7, 4}}}, SAIL = {"sailcloth.png", {{1, 1}}};
static const vec3s TIMBER = HEX(0xE4BC94), DECK = HEX(0xF0DCC0), ROPE = HEX(0xA89478);

// From the keel up.
static const vec3s STRAKE_COLORS[STRAKES] = {HEX(0xA09888), HEX(0xA09888), HEX(0xC09C7C),
                                             HEX(0xD8A878), HEX(0xD8A878), HEX(0x78645C),
                                             HEX(0xFFCC74), HEX(0x78645C), HEX(0x84C0C4)};

// `along` runs from the bow to the stern and `up` from the keel to the rail, both from 0 to 1.
// `side` is -1 or 1, and less inside the planking.
static vec3s hull_point(float along, float up, float side) {
    float plan =
        sinf(min_float(along / 0.3F, 1) * PI / 2) * lerp(1, 0.68F, smoothstep(0.55F, 1, along));
    float section = sqrtf(sinf(up * 0.72F * PI));
    float rail = 8 + 3.2F * smoothstep(0.4F, 0, along) + 6.5F * smoothstep(0.58F, 1.05F, along);
    float rake = 7 * (1 - up) * (1 - up) * smoothstep(0.3F, 0, along) -
                 4.5F * (1 - up) * smoothstep(0.7F, 1, along);
    return vec3_of(side * HALF_BEAM * plan * section, lerp(KEEL, rail, up),
                   LENGTH * (along - 0.5F) + rake);
}

static vec3s frame_point(int station, int strake, float side) {
    return hull_point((float)station / STATIONS, (float)strake / STRAKES, side);
}

// The breach has ragged ends.
static bool is_planked(int station, int strake, float side) {
    int ragged = (int)(hash_cell(strake, 2 * (side > 0) + (station < STATIONS / 2), 5) % 3);
    if (side > 0 && strake >= STRAKES - 2) return true;
    return station < FIRST_STOVE - ragged || station >= LAST_STOVE + ragged;
}

// One skin of one plank. `facing` is the sign of X on its front.
static void add_skin(BakedMesh *mesh, int station, int strake, float side, float facing) {
    BakedCorner corners[4];
    for (int i = 0; i < 4; i++) {
        int aft = station + ((i == 1 || i == 2) == (facing < 0)), up = strake + i / 2;
        vec3s at = frame_point(aft, up, side);
        vec3s along = glms_vec3_sub(frame_point(aft + 1, up, side),
                                    frame_point(max_int(aft - 1, 0), up, side));
        vec3s rise = glms_vec3_sub(frame_point(aft, up + 1, side),
                                   frame_point(aft, max_int(up - 1, 0), side));
        corners[i] = (BakedCorner){at, glms_vec3_scale(glms_vec3_cross(rise, along), facing),
                                   vec2_of(at.z, -1.5F * (float)up)};
    }
    baked_quad(mesh, corners);
}

static void add_rib(BakedMesh *mesh, int station, float side, int top) {
    const float inside = 0.93F, overlap = 0.15F, radius = 0.33F;
    mesh->color = TIMBER;
    for (int strake = 1; strake < top; strake += 2)
        baked_spar(mesh,
                   glms_vec4(hull_point((float)station / STATIONS,
                                        ((float)strake - overlap) / STRAKES, inside * side),
                             radius),
                   glms_vec4(frame_point(station, strake + 2, inside * side),
                             strake + 2 < top ? radius : radius / 4),
                   4);
}

static void add_gun_port(BakedMesh *mesh, int station, float side) {
    const float proud = 1.02F;
    float fore = ((float)station + 0.2F) / STATIONS, aft = ((float)station + 0.8F) / STATIONS;
    float low = (GUN_STRAKE + 0.14F) / STRAKES, high = (GUN_STRAKE + 0.86F) / STRAKES;
    float left = side > 0 ? aft : fore, right = side > 0 ? fore : aft;
    mesh->color = hex(0x201C20);
    baked_face(mesh, hull_point(left, low, proud * side), hull_point(right, low, proud * side),
               hull_point(right, high, proud * side), hull_point(left, high, proud * side));
}

static void add_side(BakedMesh *mesh, float side) {
    const float inner = side * (1 - PLANKING / HALF_BEAM);
    for (int station = 0; station < STATIONS; station++) {
        for (int strake = 0; strake < STRAKES; strake++) {
            if (!is_planked(station, strake, side)) continue;
            mesh->color = STRAKE_COLORS[strake];
            add_skin(mesh, station, strake, side, side);
            mesh->color = TIMBER;
            if (strake > 0) add_skin(mesh, station, strake, inner, -side);
            if (strake == GUN_STRAKE && station % 2 && station > 2)
                add_gun_port(mesh, station, side);
        }
        if (is_planked(station, STRAKES - 1, side))
            baked_spar(mesh, glms_vec4(frame_point(station, STRAKES, side), PLANKING),
                       glms_vec4(frame_point(station + 1, STRAKES, side), PLANKING), 4);
        bool way_through = station > FIRST_STOVE + 1 && station < LAST_STOVE;
        if (abs(station - STATIONS / 2) <= 4 && !way_through) add_rib(mesh, station, side, STRAKES);
    }
}

static void add_decks(BakedMesh *mesh) {
    const int level = STRAKES - 1;
    for (int station = 0; station < STATIONS; station++) {
        vec3s left = frame_point(station, level, -1), right = frame_point(station, level, 1);
        mesh->color = TIMBER;
        if (station >= FIRST_STOVE - 2 && station <= LAST_STOVE + 2)
            baked_spar(mesh, glms_vec4(left, PLANKING), glms_vec4(right, PLANKING), 4);
        if (station >= FIRST_STOVE - 2 && station < LAST_STOVE + 2) continue;
        vec3s places[] = {left, frame_point(station + 1, level, -1),
                          frame_point(station + 1, level, 1), right};
        BakedCorner corners[4];
        for (int i = 0; i < 4; i++)
            corners[i] = (BakedCorner){places[i], .uv = vec2_of(places[i].z, places[i].x)};
        mesh->color = DECK;
        baked_quad(mesh, corners);
        for (int i = 0; i < 4; i++) corners[i].position.y -= PLANKING;
        baked_quad(mesh, (BakedCorner[]){corners[3], corners[2], corners[1], corners[0]});
    }
}

static void add_transom(BakedMesh *mesh) {
    const int windows = 4;
    const float proud = 0.12F;
    for (int strake = 0; strake < STRAKES; strake++) {
        mesh->color = STRAKE_COLORS[strake];
        for (int side = -1; side <= 1; side += 2)
            baked_face(mesh, frame_point(STATIONS, strake, (float)-side),
                       frame_point(STATIONS, strake, (float)side),
                       frame_point(STATIONS, strake + 1, (float)side),
                       frame_point(STATIONS, strake + 1, (float)-side));
    }
    mesh->color = hex(0x201C20);
    for (int i = 0; i < windows; i++) {
        vec3s corners[4];
        for (int j = 0; j < 4; j++) {
            float side = -0.78F + 0.42F * (float)i + (j == 1 || j == 2 ? 0.3F : 0);
            corners[j] = hull_point(1, (GUN_STRAKE + (j < 2 ? 0.12F : 0.88F)) / STRAKES, side);
            corners[j].z += proud;
        }
        baked_face(mesh, corners[0], corners[1], corners[2], corners[3]);
    }
}

// A yard about its middle, braced round by `yaw` and cocked by `tilt`, and the sail under it.
typedef struct {
    vec3s middle;
    float half_span, drop, yaw, tilt;
} Yard;

static void add_yard(BakedMesh *mesh, const Yard *yard) {
    enum { CELLS = 4 };
    vec3s arm = glms_vec3_scale(direction_of(yard->yaw + PI / 2, yard->tilt), yard->half_span);
    vec3s belly = direction_of(yard->yaw, 0);
    mesh->color = TIMBER;
    for (int end = -1; end <= 1; end += 2)
        baked_spar(mesh, glms_vec4(yard->middle, 0.32F),
                   glms_vec4(glms_vec3_muladds(arm, 1.12F * (float)end, yard->middle), 0.14F), 5);
    mesh->material = &SAIL;
    mesh->color = glms_vec3_one();
    for (int cell = 0; cell < CELLS * CELLS; cell++) {
        BakedCorner corners[4];
        for (int i = 0; i < 4; i++) {
            int column = cell % CELLS + (i == 1 || i == 2), row = cell / CELLS + i / 2;
            vec2s uv =
                vec2_of(0.01F + 0.98F * (float)column / CELLS, 0.01F + 0.98F * (float)row / CELLS);
            vec3s at = glms_vec3_muladds(arm, 2 * uv.x - 1, yard->middle);
            at = glms_vec3_muladds(
                belly, 0.3F + 0.22F * yard->drop * sinf(2 * uv.y) * (0.5F + sinf(PI * uv.x) / 2),
                at);
            at.y -= yard->drop * uv.y;
            // Cloth lets the light through, so both sides are lit as if from above.
            corners[i] = (BakedCorner){at, vec3_of(0.5F * (uv.x - 0.5F), 1, -0.4F * uv.y), uv};
        }
        baked_quad(mesh, corners);
    }
    mesh->material = &PLANKS;
}

// clang-format off
// Each is two ends, with their radii.
static const vec4s SPARS[][2] = {
    {{{0, -3, 5, 0.75F}}, {{0, 26, 5.6F, 0.55F}}},    {{{0, 24, 5, 0.45F}}, {{0, 42, 5.6F, 0.16F}}},
    {{{0, 24.4F, 5.4F, 0.4F}}, {{0, 25.4F, 5.4F, 1.9F}}}, {{{0, 25.4F, 5.4F, 1.9F}}, {{0, 26.3F, 5.4F, 2}}},
    {{{0, 26.3F, 5.4F, 2}}, {{0, 26.4F, 5.4F, 0}}},
    {{{0, 0, -13, 0.65F}}, {{0, 31, -15, 0.25F}}},    {{{0, 8, 17, 0.55F}}, {{0, 19, 17.4F, 0.5F}}},
    {{{0, 19, 17.4F, 0.5F}}, {{0.3F, 21, 17.5F, 0}}}, {{{0, 9.5F, -20, 0.55F}}, {{0, 16, -36, 0.16F}}},
};
static const vec3s STAYS[][2] = {
    {{{0, 40, 5.5F}}, {{0, 29, -14.9F}}}, {{{0, 29, -14.9F}}, {{0, 15.5F, -35}}}, {{{0, 40, 5.5F}}, {{0, 14, 23.5F}}},
    {{{0, 21, -14.3F}}, {{0, 13, -28.5F}}},
};
// Each is the height at which a mast's shrouds meet, and the first of the stations that they run to.
static const struct { vec3s head; int station; } SHROUDS[] = {{{{0, 24, 5.5F}}, 15}, {{{0, 23, -14.4F}}, 4}};
static const Yard YARDS[] = {
    {{{0, 22.5F, 4.6F}}, 9.5F, 13, 0.75F, 0.1F}, {{{0, 36, 4.9F}}, 6.5F, 10, -0.7F, -0.12F},
    {{{0, 26, -15.2F}}, 7.5F, 13, 0.85F, 0.22F},
};
// clang-format on

static void add_rigging(BakedMesh *mesh) {
    const float rope = 0.08F;
    const int shrouds = 3;
    mesh->color = TIMBER;
    for (int i = 0; i < COUNT_OF(SPARS); i++) baked_spar(mesh, SPARS[i][0], SPARS[i][1], 7);
    mesh->color = ROPE;
    for (int i = 0; i < COUNT_OF(STAYS); i++)
        baked_spar(mesh, glms_vec4(STAYS[i][0], rope), glms_vec4(STAYS[i][1], rope), 3);
    for (int i = 0; i < COUNT_OF(SHROUDS); i++)
        for (int j = 0; j < 2 * shrouds; j++) {
            vec3s foot = frame_point(SHROUDS[i].station + j / 2, STRAKES, j % 2 ? 1 : -1);
            baked_spar(mesh, glms_vec4(SHROUDS[i].head, rope), glms_vec4(foot, rope), 3);
        }
    for (int i = 0; i < COUNT_OF(YARDS); i++) add_yard(mesh, &YARDS[i]);
}

// Weed up to the tide's mark.
static vec3s weathered(vec3s at, vec3s normal) {
    (void)normal;
    float blotch = noise_solid(glms_vec3_divs(at, 4), 5);
    vec3s color = mix(hex(0xFFFFFF), hex(0x9CA098), 0.1F + 2.4F * blotch);
    return mix(color, hex(0x70A070), smoothstep(3, 0.5F, at.y + 2 * blotch));
}

void design_wreck(BakedMesh *mesh) {
    const float bow_up = 0.09F, heel = -0.36F;
    mesh->weathering = weathered;
    mesh->material = &PLANKS;
    mesh->transform = transform_of(glms_vec3_zero(), 0, bow_up, heel, 1);
    add_side(mesh, -1);
    add_side(mesh, 1);
    add_decks(mesh);
    add_transom(mesh);
    add_rigging(mesh);
}
