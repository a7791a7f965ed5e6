// A natural arch of red sandstone, with a needle beside it. It is modelled as a distance field, and
// meshed by surface nets: a vertex in each cell that the surface crosses, and a quad on each edge.
#include "forge/landmarks/designs.h"

#include "core/noise.h"

static const BakedMaterial SANDSTONE = {"sandstone.jpg", {{13, 13}}};

static const int CELLS[3] = {32, 30, 12};
static const vec3s CORNER = {{-46, -11, -17}}, CELL = {{3.1F, 2.15F, 3}};

// Chains of balls, each with its radius in w. A radius of 0 parts two chains.
static const vec4s BALLS[] = {
    {{-29, -12, 0, 14}},  {{-28, 4, 0, 10}},      {{-26, 20, 1, 8}},      {{-22, 35, 0, 8.5F}},
    {{-10, 42, 0, 5.6F}}, {{3, 42.5F, -1, 4.4F}}, {{14, 37, 0, 4.8F}},    {{21, 26, 1, 4.6F}},
    {{22, 13, 0, 4.8F}},  {{23, 1, 0, 7.2F}},     {{24, -12, 0, 11}},     {{0}},
    {{39, -12, 5, 8}},    {{39, 2, 5, 5.2F}},     {{39.5F, 13, 5, 2.9F}}, {{39, 20, 5, 4.1F}},
};

static float distance_to_rock(vec3s at) {
    const float bed_depth = 6.4F, top = 46.5F;
    float nearest = INFINITY;
    for (int i = 1; i < COUNT_OF(BALLS); i++) {
        if (BALLS[i].w == 0 || BALLS[i - 1].w == 0) continue;
        vec3s from = glms_vec3(BALLS[i - 1]), along = glms_vec3_sub(glms_vec3(BALLS[i]), from);
        float t = glms_vec3_dot(glms_vec3_sub(at, from), along) / glms_vec3_norm2(along);
        vec4s ball = glms_vec4_lerp(BALLS[i - 1], BALLS[i], clamp_float(t, 0, 1));
        nearest = min_float(nearest, glms_vec3_distance(at, glms_vec3(ball)) - ball.w);
    }
    float beds = at.y / bed_depth + 0.012F * at.x;
    nearest += 1.5F * (0.5F - beds + floorf(beds)) +
               3.2F * noise_solid(vec3_of(at.x / 8, at.y / 17, at.z / 8), 6);
    return max_float(nearest, at.y - top + 0.06F * at.x);
}

typedef struct {
    int at[3];
} NetPoint;

static NetPoint net_step(NetPoint point, int axis, int by) {
    point.at[axis % 3] += by;
    return point;
}

static vec3s net_place(NetPoint point) {
    return glms_vec3_muladd(vec3_of((float)point.at[0], (float)point.at[1], (float)point.at[2]),
                            CELL, CORNER);
}

// The mean of the places where the surface crosses the edges of a cell.
static vec3s cell_vertex(NetPoint cell) {
    vec4s sum = {0};
    for (int edge = 0; edge < 12; edge++) {
        int axis = edge / 4;
        NetPoint from = net_step(net_step(cell, axis + 1, edge & 1), axis + 2, edge >> 1 & 1);
        vec3s a = net_place(from), b = net_place(net_step(from, axis, 1));
        float at_a = distance_to_rock(a), at_b = distance_to_rock(b);
        if ((at_a < 0) != (at_b < 0))
            sum = glms_vec4_add(sum, glms_vec4(glms_vec3_lerp(a, b, at_a / (at_a - at_b)), 1));
    }
    return glms_vec3_divs(glms_vec3(sum), sum.w);
}

static void add_edge(BakedMesh *mesh, NetPoint from, int axis) {
    bool inside = distance_to_rock(net_place(from)) < 0;
    if (inside == (distance_to_rock(net_place(net_step(from, axis, 1))) < 0)) return;
    NetPoint behind = net_step(from, axis + 1, -1);
    vec3s around[] = {cell_vertex(from), cell_vertex(behind),
                      cell_vertex(net_step(behind, axis + 2, -1)),
                      cell_vertex(net_step(from, axis + 2, -1))};
    baked_face(mesh, around[0], around[inside ? 1 : 3], around[2], around[inside ? 3 : 1]);
}

// Bands of rust and cream, with turf on top.
static vec3s weathered(vec3s at, vec3s normal) {
    float band = noise_at(0.37F, (at.y + 0.08F * at.x) / 4.5F, 8);
    vec3s color = mix(hex(0xE8784C), hex(0xFFCC98), 0.2F + at.y / 110 + 1.7F * band);
    return mix(color, hex(0x98B850), smoothstep(0.8F, 0.95F, normal.y) * smoothstep(16, 22, at.y));
}

void design_arch(BakedMesh *mesh) {
    mesh->weathering = weathered;
    mesh->material = &SANDSTONE;
    for (int x = 0; x < CELLS[0]; x++)
        for (int y = 1; y < CELLS[1]; y++)
            for (int z = 0; z < CELLS[2]; z++)
                for (int axis = 0; axis < 3; axis++) add_edge(mesh, (NetPoint){{x, y, z}}, axis);
}
