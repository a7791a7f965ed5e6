// An abbey without its roof: a broken tower, two arcades, and a gable full of sky.
#include "forge/landmarks/designs.h"

#include "core/noise.h"
#include "core/random.h"

enum { MAX_KNOTS = 8, MAX_OPENINGS = 6, MAX_CUTS = 96, ARCH_STRIPS = 6 };

#define FOOTING (-7.0F)
#define COURSE 0.5F
#define STOREY 7.0F
#define NARROWEST_STRIP 0.1F
#define WIDEST_STRIP 1.9F

static const BakedMaterial ASHLAR = {"ashlar.jpg", {{6, 6}}}, IVY = {"spray.png", {{1, 1}}};

// A pointed arch. Its sides are straight up to the spring.
typedef struct {
    float middle, width, sill, spring;
} Opening;

// Lengths are from `from`. Openings above one another are listed upwards.
typedef struct {
    vec2s from, to;
    float thickness;
    vec2s skyline[MAX_KNOTS]; // heights along it
    Opening openings[MAX_OPENINGS];
} Wall;

// clang-format off
#define DOOR(middle, width, spring) {middle, width, FOOTING, spring}
static const Wall WALLS[] = {
    // The gable, and the two sides of the nave.
    {{{-9, -20}}, {{9, -20}}, 1.6F, {{{0, 17}}, {{9, 28}}, {{12, 24.5F}}, {{14, 19}}, {{18, 16}}},
     {DOOR(9, 5.4F, 3.4F), {9, 5.4F, 10.5F, 18}, {3.7F, 2, 8, 13.5F}, {14.3F, 2, 8, 13.5F}}},
    {{{-8.2F, -19.2F}}, {{-8.2F, 10}}, 1.4F, {{{0, 16.5F}}, {{15, 16}}, {{19, 10}}, {{23, 9.5F}}, {{29.2F, 14}}},
     {DOOR(4.2F, 5, 3.8F), {4.2F, 2.6F, 10, 12}, DOOR(11.2F, 5, 3.8F), {11.2F, 2.6F, 10, 12},
      DOOR(18.2F, 5, 3.8F), DOOR(25.2F, 5, 3.8F)}},
    {{{8.2F, -19.2F}}, {{8.2F, 10}}, 1.4F, {{{0, 16}}, {{6, 14.5F}}, {{8, 9}}, {{13, 8.5F}}, {{15, 4.5F}}, {{21, 3}}, {{23, 9}}, {{29.2F, 11}}},
     {DOOR(4.2F, 5, 3.8F), {4.2F, 2.6F, 10, 11.5F}, DOOR(11.2F, 5, 3.8F), DOOR(18.2F, 5, 3.8F), DOOR(25.2F, 5, 3.8F)}},
    // The tower.
    {{{-9, 10.8F}}, {{9, 10.8F}}, 1.6F, {{{0, 13}}, {{2.6F, 15}}, {{2.7F, 39}}, {{8, 38}}, {{11, 33}}, {{15.3F, 30}}, {{15.4F, 12}}, {{18, 10}}},
     {DOOR(9, 5.4F, 4), {9, 2, 15, 18}, {7, 2, 24, 28.5F}, {11, 2, 24, 28.5F}}},
    {{{-6.3F, 22.6F}}, {{6.3F, 22.6F}}, 1.6F, {{{0, 38}}, {{4, 37}}, {{7, 33}}, {{9, 25}}, {{12.6F, 22}}},
     {DOOR(6.3F, 5.4F, 4), {6.3F, 2, 15, 18}, {4.3F, 2, 24, 28.5F}}},
    {{{-5.5F, 11.6F}}, {{-5.5F, 21.8F}}, 1.6F, {{{0, 39}}, {{10.2F, 38}}},
     {{5.1F, 2, 13, 17}, {3.1F, 2, 24, 28.5F}, {7.1F, 2, 24, 28.5F}}},
    {{{5.5F, 11.6F}}, {{5.5F, 21.8F}}, 1.6F, {{{0, 30}}, {{4, 24}}, {{6, 20.5F}}, {{10.2F, 22}}},
     {{5.1F, 2, 13, 17}}},
};

// Each is where it stands, its half width, the height of its shaft, and that of its spire.
static const struct {
    vec2s at;
    float radius, height, spire;
} BUTTRESSES[] = {
    {{{-9.3F, -20.3F}}, 1.5F, 21, 7}, {{{9.3F, -20.3F}}, 1.5F, 21, 7},
    {{{-6.2F, 22.9F}}, 1.25F, 40, 5}, {{{-6.2F, 10.5F}}, 1.25F, 40, 5},
    {{{6.2F, 22.9F}}, 1.25F, 19, 1},  {{{-9.4F, -11.5F}}, 0.8F, 12, 2.5F},
    {{{-9.4F, -4.5F}}, 0.8F, 12, 2.5F}, {{{9.4F, -11.5F}}, 0.8F, 7, 1},
};

// Bands that stand proud of the walls: each is a wall's number, and from and to along it at a height.
static const struct {
    int wall;
    float from, to, height;
} STRING_COURSES[] = {{0, 0, 18, 9.3F},     {1, 0, 19, 9},
                      {3, 2.7F, 15.3F, 12}, {3, 2.7F, 15.3F, 22.5F}, {3, 2.7F, 10, 33},  {4, 0, 12.6F, 12},
                      {4, 0, 9, 22.5F},    {5, 0, 10.2F, 11},   {5, 0, 10.2F, 22.5F}, {5, 0, 10.2F, 33},
                      {6, 0, 10.2F, 11}};

// Fallen masonry: where it lies, and its size in w.
static const vec4s RUBBLE[] = {{{12.5F, -1, -3, 1.7F}}, {{14.5F, -1.6F, 0.5F, 1.1F}}, {{11.5F, -1, 19, 1.9F}},
                               {{9.5F, -1.2F, 22, 1.2F}}, {{4.5F, -0.8F, -12, 1.2F}}};

// Ivy climbs from each of these feet, on a wall that faces the given yaw.
static const struct {
    vec2s foot;
    float yaw, height, width;
} CREEPERS[] = {
    {{{-6.35F, 17.5F}}, -PI / 2, 19, 3.4F}, {{{6.35F, 14.5F}}, PI / 2, 13, 2.4F},
    {{{-5.7F, -20.85F}}, 0, 8, 1.6F},       {{{4, 23.45F}}, PI, 17, 0.9F},
    {{{5.6F, -19.15F}}, PI, 7, 1.6F},       {{{-4.4F, 9.95F}}, 0, 21, 1.6F},
};
// clang-format on

static float skyline_at(const Wall *wall, float along) {
    const vec2s *knot = wall->skyline;
    while (knot + 2 < wall->skyline + MAX_KNOTS && knot[2].x > 0 && knot[1].x < along) knot++;
    float height = lerp(knot[0].y, knot[1].y, (along - knot[0].x) / (knot[1].x - knot[0].x));
    return COURSE *
           roundf(height / COURSE + 2.4F * noise_at(along, wall->from.x + wall->from.y, 4));
}

// Two arcs, each about the other's spring.
static float soffit_at(const Opening *opening, float along) {
    float from_centre = fabsf(along - opening->middle) + opening->width / 2;
    return opening->spring +
           sqrtf(max_float(opening->width * opening->width - from_centre * from_centre, 0));
}

static int compare_floats(const void *a, const void *b) {
    return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

// Where a wall is cut into upright strips, in order. Returns how many.
static int find_cuts(const Wall *wall, float cuts[MAX_CUTS]) {
    int count = 0;
    cuts[count++] = 0;
    cuts[count++] = glms_vec2_distance(wall->from, wall->to);
    for (int i = 0; i < MAX_OPENINGS && wall->openings[i].width > 0; i++) {
        const Opening *opening = &wall->openings[i];
        int strips = opening->sill == FOOTING || opening->width > 3 ? ARCH_STRIPS : ARCH_STRIPS - 2;
        for (int j = 0; j <= strips; j++)
            cuts[count++] =
                opening->middle - opening->width / 2 * cosf(PI * (float)j / (float)strips);
    }
    for (int i = 0; i < count; i++) cuts[i] = NARROWEST_STRIP * roundf(cuts[i] / NARROWEST_STRIP);
    qsort(cuts, (size_t)count, sizeof *cuts, compare_floats);
    return count;
}

// `span` is along the wall, and the heights are at its two ends.
static void add_block(BakedMesh *mesh, const Wall *wall, vec2s span, vec2s low, vec2s high) {
    if (high.x <= low.x || high.y <= low.y) return;
    vec2s along = vec2_unit(glms_vec2_sub(wall->to, wall->from));
    vec3s bottom[4], top[4];
    for (int i = 0; i < 4; i++) {
        int end = i == 1 || i == 2;
        float aside = (i < 2 ? 0.5F : -0.5F) * wall->thickness;
        bottom[i] = vec3_of(wall->from.x + along.x * span.raw[end] - along.y * aside, low.raw[end],
                            wall->from.y + along.y * span.raw[end] + along.x * aside);
        top[i] = vec3_of(bottom[i].x, high.raw[end], bottom[i].z);
    }
    baked_prism(mesh, bottom, top, 4, STOREY);
}

static void add_strip(BakedMesh *mesh, const Wall *wall, vec2s span) {
    float middle = (span.x + span.y) / 2, top = skyline_at(wall, middle);
    vec2s low = glms_vec2_fill(FOOTING);
    for (int i = 0; i < MAX_OPENINGS; i++) {
        const Opening *opening = &wall->openings[i];
        if (!(fabsf(middle - opening->middle) < opening->width / 2)) continue;
        add_block(mesh, wall, span, low, glms_vec2_fill(min_float(opening->sill, top)));
        low = vec2_of(soffit_at(opening, span.x), soffit_at(opening, span.y));
    }
    add_block(mesh, wall, span, low, glms_vec2_fill(top));
}

static void add_wall(BakedMesh *mesh, const Wall *wall) {
    float cuts[MAX_CUTS];
    for (int count = find_cuts(wall, cuts), i = 1; i < count; i++) {
        int strips = (int)ceilf((cuts[i] - cuts[i - 1]) / WIDEST_STRIP);
        for (int j = 0; j < strips; j++)
            add_strip(mesh, wall,
                      vec2_of(lerp(cuts[i - 1], cuts[i], (float)j / (float)strips),
                              lerp(cuts[i - 1], cuts[i], (float)(j + 1) / (float)strips)));
    }
}

// A square shaft. Each end is its half width and its height.
static void add_shaft(BakedMesh *mesh, vec2s at, vec2s low, vec2s high) {
    static const vec2s CORNERS[] = {{{-1, 1}}, {{1, 1}}, {{1, -1}}, {{-1, -1}}};
    vec3s bottom[4], top[4];
    for (int i = 0; i < 4; i++) {
        bottom[i] = vec3_of(at.x + CORNERS[i].x * low.x, low.y, at.y + CORNERS[i].y * low.x);
        top[i] = vec3_of(at.x + CORNERS[i].x * high.x, high.y, at.y + CORNERS[i].y * high.x);
    }
    baked_prism(mesh, bottom, top, 4, STOREY);
}

static void add_buttresses(BakedMesh *mesh) {
    const float plinth = 3.5F, cornice = 0.5F, flare = 1.2F, tip = 0.1F;
    for (int i = 0; i < COUNT_OF(BUTTRESSES); i++) {
        vec2s at = BUTTRESSES[i].at;
        float radius = BUTTRESSES[i].radius, height = BUTTRESSES[i].height, wide = flare * radius;
        add_shaft(mesh, at, vec2_of(wide, FOOTING), vec2_of(wide, plinth));
        add_shaft(mesh, at, vec2_of(radius, plinth), vec2_of(radius, height));
        add_shaft(mesh, at, vec2_of(wide, height), vec2_of(wide, height + cornice));
        add_shaft(mesh, at, vec2_of(radius, height + cornice),
                  vec2_of(tip, height + cornice + BUTTRESSES[i].spire));
    }
}

static void add_string_courses(BakedMesh *mesh) {
    const float proud = 0.5F, depth = 0.5F;
    mesh->color = hex(0xD8C0B0);
    for (int i = 0; i < COUNT_OF(STRING_COURSES); i++) {
        Wall band = WALLS[STRING_COURSES[i].wall];
        band.thickness += proud;
        vec2s low = glms_vec2_fill(STRING_COURSES[i].height);
        add_block(mesh, &band,
                  vec2_of(STRING_COURSES[i].from + proud, STRING_COURSES[i].to - proud), low,
                  glms_vec2_adds(low, depth));
    }
}

// Each is long enough to reach the ground, wherever that is.
static void add_rubble(BakedMesh *mesh) {
    mesh->color = glms_vec3_one();
    for (int i = 0; i < COUNT_OF(RUBBLE); i++) {
        float size = RUBBLE[i].w;
        mesh->transform = transform_of(glms_vec3(RUBBLE[i]), 2 * (float)i, 0.3F, 0.2F, 1);
        add_shaft(mesh, glms_vec2_zero(), vec2_of(size, FOOTING / 2), vec2_of(size, size));
    }
}

// Cards of leaves, each at its own distance from the wall so that none flickers on another.
static void add_ivy(BakedMesh *mesh) {
    static const vec2s CORNERS[] = {{{0, 1}}, {{1, 1}}, {{1, 0}}, {{0, 0}}};
    Random random = {5};
    mesh->material = &IVY;
    for (int i = 0; i < COUNT_OF(CREEPERS); i++) {
        mesh->transform = transform_of(vec3_of(CREEPERS[i].foot.x, 0, CREEPERS[i].foot.y),
                                       CREEPERS[i].yaw + PI, 0, 0, 1);
        int cards = (int)(0.75F * CREEPERS[i].height * (1 + CREEPERS[i].width));
        for (int card = 0; card < cards; card++) {
            float up = (float)card / (float)cards, size = lerp(3.2F, 2, up);
            vec3s at =
                vec3_of(CREEPERS[i].width * (1 - 0.7F * up) * random_between(&random, -1, 1),
                        up * (CREEPERS[i].height + 1) - 1, random_between(&random, 0, 0.12F));
            mesh->color = mix(hex(0x90D098), hex(0xE0FFB0), random_between(&random, 0, 1));
            BakedCorner corners[4];
            for (int j = 0; j < 4; j++) {
                vec2s uv = CORNERS[j];
                vec3s offset = vec3_of(size * (uv.x - 0.5F), size * (0.5F - uv.y), 0.3F * uv.y);
                corners[j] = (BakedCorner){glms_vec3_add(at, offset), vec3_of(0, 0.5F, 1), uv};
            }
            baked_quad(mesh, corners);
        }
    }
}

// Moss on what faces up, damp at the foot, and stains.
static vec3s weathered(vec3s at, vec3s normal) {
    float stain = noise_solid(vec3_of(at.x / 3, at.y / 9, at.z / 3), 2);
    vec3s color = mix(hex(0xFFF4E8), hex(0xD8B8A4), 0.15F + 1.5F * stain);
    color = mix(color, hex(0xB0AC84), 0.7F * smoothstep(4.5F, -1, at.y));
    return mix(color, hex(0x8CB060), smoothstep(0.6F, 1, normal.y));
}

void design_ruin(BakedMesh *mesh) {
    mesh->weathering = weathered;
    mesh->material = &ASHLAR;
    for (int i = 0; i < COUNT_OF(WALLS); i++) add_wall(mesh, &WALLS[i]);
    add_buttresses(mesh);
    add_string_courses(mesh);
    add_rubble(mesh);
    add_ivy(mesh);
}
