#include "core/random.h"
#include "forge/world/props.h"

#define PINE_HEIGHT 11.0F
#define PINE_HEM 2.7F // the height of its lowest branches
#define GOLDEN_ANGLE 2.39996F

static const vec3s UP = {{0, 1, 0}};

static vec3s lifted(vec3s point, float by) {
    return vec3_of(point.x, point.y + by, point.z);
}

static float pine_radius(float height) {
    return 0.28F + 2.25F * (PINE_HEIGHT - 0.8F - height) / (PINE_HEIGHT - 0.8F - PINE_HEM);
}

// One skirt of branches: a star whose points droop.
static void add_skirt(PropMesh *mesh, int sides, float top, float hem, float twist,
                      Random *random) {
    PropGrid skirt = {.columns = sides + 1, .rows = 2};
    for (int i = 0; i < sides; i++) {
        vec3s outward = prop_outward((float)i + twist, sides);
        bool notch = !mesh->far && i % 2;
        float radius = pine_radius(hem) * (notch ? 0.6F : random_between(random, 0.88F, 1.1F));
        float rise = notch ? 0.16F * (top - hem) : random_between(random, -0.2F, 0.1F);
        skirt.points[skirt.columns + i] = (PropPoint){
            lifted(glms_vec3_scale(outward, radius), hem + rise), lifted(outward, 0.55F),
            vec2_of(2 * (float)i / (float)sides, notch ? 0.66F : 0.95F)};
    }
    skirt.points[skirt.columns + sides] = skirt.points[skirt.columns];
    skirt.points[skirt.columns + sides].uv.x = 2;
    for (int i = 0; i <= sides; i++) {
        const PropPoint *below = &skirt.points[skirt.columns + i];
        skirt.points[i] =
            (PropPoint){lifted(glms_vec3_zero(), top), below->normal,
                        vec2_of(below->uv.x + 1 / (float)sides, top == PINE_HEIGHT ? 0.6F : 0.05F)};
    }
    prop_grid(mesh, &skirt, false);
}

// A card from the trunk outwards, folded along its spine so that it shows from the side too.
static void add_bough(PropMesh *mesh, float height, float yaw, Random *random) {
    vec3s outward = direction_of(yaw, 0), aside = direction_of(yaw - PI / 2, 0);
    float length = pine_radius(height) * random_between(random, 1.1F, 1.35F) + 0.15F;
    float droop = random_between(random, 0.4F, 0.62F) * length;
    PropGrid bough = {.columns = 3, .rows = 2};
    for (int row = 0; row < 2; row++)
        for (int i = 0; i < 3; i++) {
            float side = (float)(i - 1), half_width = (0.16F + 0.22F * (float)row) * length + 0.1F;
            vec3s at = glms_vec3_muladds(aside, side * half_width,
                                         glms_vec3_scale(outward, (float)row * length));
            at.y = height + droop * (float)(1 - row) - 0.75F * half_width * fabsf(side);
            vec3s normal =
                glms_vec3_muladds(aside, 0.4F * side, lifted(outward, i == 1 ? 0.8F : 0.3F));
            bough.points[row * 3 + i] =
                (PropPoint){at, normal, vec2_of((float)i / 2, 0.02F + 0.96F * (float)row)};
        }
    prop_grid(mesh, &bough, false);
}

void shape_pine(PropMesh *mesh) {
    Random random = {3};
    const int boughs = 40, skirts = mesh->far ? 3 : 6;
    prop_use(mesh, "needles");
    for (int i = 0; i < skirts; i++) {
        float share = (float)i / (float)skirts, span = PINE_HEIGHT - PINE_HEM;
        float hem = PINE_HEM + span * share - (mesh->far && i == 0 ? 1 : 0);
        float top = i + 1 == skirts
                        ? PINE_HEIGHT
                        : min_float(hem + 2.1F * span / (float)skirts, PINE_HEIGHT - 0.3F);
        add_skirt(mesh, mesh->far ? 5 - i / 2 : 10 - i / 3 * 2, top, hem, 0.7F * (float)i, &random);
    }
    if (mesh->far) return;
    prop_use(mesh, "bark");
    const vec4s trunk[] = {{{0, 8, 0, 0}}, {{0, -0.8F, 0, 0.36F}}};
    prop_tube(mesh, (Tube){6, COUNT_OF(trunk), trunk, 2, 2, false});
    prop_use(mesh, "fringe");
    for (int i = 0; i < boughs; i++) {
        float share = (float)i / (float)boughs;
        add_bough(mesh, PINE_HEM + 0.1F + 8 * share * (0.6F + 0.4F * share),
                  GOLDEN_ANGLE * (float)i, &random);
    }
}

// A mass of leaves: balls, each with its radius in w.
typedef struct {
    int count;
    const vec4s *clumps;
    vec4s whole;   // one ball that stands for them all
    float stretch; // of that ball, upwards
} Crown;

static vec3s crown_normal(const Crown *crown, vec4s clump, vec3s at) {
    vec3s from_whole = glms_vec3_normalize(glms_vec3_sub(at, glms_vec3(crown->whole)));
    return lifted(
        glms_vec3_add(from_whole, glms_vec3_normalize(glms_vec3_sub(at, glms_vec3(clump)))), 0.5F);
}

static void add_ball(PropMesh *mesh, const Crown *crown, vec4s ball, int sides, float stretch) {
    static const float PITCHES[] = {PI / 2, 0.52F, -0.42F, -PI / 2};
    PropGrid grid = {.columns = sides + 1, .rows = COUNT_OF(PITCHES)};
    for (int row = 0; row < grid.rows; row++)
        for (int i = 0; i <= sides; i++) {
            float around = (float)i + 0.5F * (float)row;
            vec3s way =
                glms_vec3_scale(prop_outward(around + ball.x, sides), cosf(PITCHES[row]) * 1.12F);
            way.y = sinf(PITCHES[row]) * stretch * 0.9F;
            vec3s at = glms_vec3_muladds(way, ball.w, glms_vec3(ball));
            grid.points[row * grid.columns + i] =
                (PropPoint){at, crown_normal(crown, ball, at),
                            vec2_of(2 * around / (float)sides, 0.04F + 0.3F * (float)row)};
        }
    prop_grid(mesh, &grid, false);
}

// Cards that stand out of the balls at all angles, and give the crown a leafy outline.
static void add_sprays(PropMesh *mesh, const Crown *crown, int count, float size, Random *random) {
    for (int i = 0; i < count; i++) {
        vec4s clump = crown->clumps[i % crown->count];
        vec3s way =
            direction_of(GOLDEN_ANGLE * (float)i, asinf(random_between(random, -0.55F, 0.95F)));
        vec3s twist =
            direction_of(random_between(random, 0, TAU), random_between(random, -0.5F, 0.5F));
        vec3s facing = glms_vec3_normalize(glms_vec3_muladds(way, 0.7F, twist));
        vec3s right = glms_vec3_normalize(glms_vec3_cross(UP, facing));
        vec3s down = glms_vec3_cross(right, facing);
        vec3s middle = glms_vec3_muladds(way, clump.w * (1.25F - 0.75F * size), glms_vec3(clump));
        PropGrid card = {.columns = 2, .rows = 2};
        for (int corner = 0; corner < 4; corner++) {
            vec2s uv = vec2_of((float)(corner & 1), (float)(corner >> 1));
            vec3s at = glms_vec3_muladds(right, (2 * uv.x - 1) * size * clump.w, middle);
            at = glms_vec3_muladds(down, (2 * uv.y - 1) * size * clump.w, at);
            card.points[corner] = (PropPoint){at, crown_normal(crown, clump, at), uv};
        }
        prop_grid(mesh, &card, false);
    }
}

static void add_crown(PropMesh *mesh, const Crown *crown) {
    Random random = {(uint64_t)crown->count};
    prop_use(mesh, "leaves");
    if (mesh->far) {
        add_ball(mesh, crown, crown->whole, 4, crown->stretch);
        return;
    }
    for (int i = 0; i < crown->count; i++) {
        vec4s core = crown->clumps[i];
        core.w *= 0.72F;
        add_ball(mesh, crown, core, 4, 1);
    }
    prop_use(mesh, "sprays");
    add_sprays(mesh, crown, 5 * crown->count, 1, &random);
    prop_use(mesh, "fringe");
    add_sprays(mesh, crown, 10 * crown->count, 0.62F, &random);
}

// A trunk of three knots, which forks at the second towards each clump but the first.
static void add_trunk(PropMesh *mesh, const Crown *crown, const vec4s trunk[3]) {
    if (mesh->far) {
        prop_tube(mesh, (Tube){3, 2, (vec4s[]){trunk[0], trunk[2]}, 1, 2, false});
        return;
    }
    prop_tube(mesh, (Tube){5, 3, trunk, 1, 2, false});
    for (int i = 1; i < crown->count; i++) {
        vec4s branch[] = {glms_vec4(glms_vec3(crown->clumps[i]), 0), trunk[1]};
        branch[1].y += 0.1F - 0.25F * (float)i;
        branch[1].w *= 0.7F;
        prop_tube(mesh, (Tube){3, COUNT_OF(branch), branch, 1, 2, false});
    }
}

void shape_birch(PropMesh *mesh) {
    static const vec4s CLUMPS[] = {{{0.2F, 5.8F, 0, 1.3F}},
                                   {{-1, 4.5F, 0.4F, 1.35F}},
                                   {{1.1F, 4.2F, 0.7F, 1.25F}},
                                   {{0.2F, 3.9F, -1.1F, 1.25F}}};
    static const vec4s TRUNK[] = {
        {{0.2F, 5.6F, 0, 0}}, {{-0.12F, 2.3F, 0.05F, 0.14F}}, {{0, -0.6F, 0, 0.23F}}};
    const Crown crown = {COUNT_OF(CLUMPS), CLUMPS, {{0.1F, 4.6F, 0, 2.2F}}, 1.2F};
    add_crown(mesh, &crown);
    prop_use(mesh, "birch_bark");
    add_trunk(mesh, &crown, TRUNK);
}

void shape_maple(PropMesh *mesh) {
    static const vec4s CLUMPS[] = {{{0, 6.5F, 0.1F, 1.55F}},
                                   {{-1.4F, 4.9F, 0.6F, 1.55F}},
                                   {{1.4F, 5.1F, 0.8F, 1.5F}},
                                   {{0.1F, 4.7F, -1.5F, 1.5F}}};
    static const vec4s TRUNK[] = {
        {{0, 6.3F, 0.1F, 0}}, {{0.1F, 2.7F, 0, 0.22F}}, {{0, -0.6F, 0, 0.36F}}};
    const Crown crown = {COUNT_OF(CLUMPS), CLUMPS, {{0, 5.3F, 0, 2.7F}}, 1.05F};
    add_crown(mesh, &crown);
    prop_use(mesh, "bark");
    add_trunk(mesh, &crown, TRUNK);
}

void shape_cherry(PropMesh *mesh) {
    static const vec4s CLUMPS[] = {{{0.3F, 4.4F, 0, 1.25F}},
                                   {{-1.4F, 3.6F, 0.5F, 1.2F}},
                                   {{1.5F, 3.5F, 1, 1.15F}},
                                   {{0.3F, 3.4F, -1.5F, 1.15F}}};
    static const vec4s TRUNK[] = {
        {{0.3F, 4.3F, 0, 0}}, {{-0.15F, 1.9F, 0.05F, 0.18F}}, {{0, -0.6F, 0, 0.28F}}};
    const Crown crown = {COUNT_OF(CLUMPS), CLUMPS, {{0.1F, 3.8F, 0, 2.4F}}, 0.8F};
    add_crown(mesh, &crown);
    prop_use(mesh, "bark");
    add_trunk(mesh, &crown, TRUNK);
}

void shape_heather(PropMesh *mesh) {
    static const vec4s CLUMPS[] = {{{-0.45F, 0.12F, 0.1F, 0.68F}}, {{0.55F, 0.05F, -0.2F, 0.58F}}};
    add_crown(mesh, &(Crown){COUNT_OF(CLUMPS), CLUMPS, {{0, 0.15F, 0, 1.1F}}, 0.6F});
}

void shape_bush(PropMesh *mesh) {
    static const vec4s CLUMPS[] = {{{-0.25F, 0.45F, 0.1F, 0.72F}}, {{0.5F, 0.28F, -0.2F, 0.58F}}};
    add_crown(mesh, &(Crown){COUNT_OF(CLUMPS), CLUMPS, {{0, 0.3F, 0, 0.95F}}, 0.95F});
}

void shape_snag(PropMesh *mesh) {
    static const vec4s TRUNK[] = {{{0.5F, 5, 0.1F, 0}},
                                  {{0.05F, 3.3F, -0.1F, 0.13F}},
                                  {{0.16F, 1.7F, 0.06F, 0.2F}},
                                  {{0, 0.35F, 0, 0.25F}},
                                  {{0, -0.6F, 0, 0.5F}}};
    Random random = {2};
    prop_use(mesh, "driftwood");
    prop_tube(mesh, (Tube){mesh->far ? 3 : 6, COUNT_OF(TRUNK), TRUNK, 1, 2, false});
    for (int i = 0; i < (mesh->far ? 3 : 7); i++) {
        float height = 1.7F + 0.34F * (float)(i * 3 % 7);
        float length = (5.2F - height) * random_between(&random, 0.25F, 0.4F);
        vec3s root = vec3_of(0.1F, height, 0), way = direction_of(GOLDEN_ANGLE * (float)i, 0.25F);
        vec3s elbow = glms_vec3_muladds(way, length, root);
        vec3s tip =
            glms_vec3_muladds(direction_of(GOLDEN_ANGLE * (float)i + 0.6F, 0.95F), length, elbow);
        vec4s branch[] = {glms_vec4(tip, 0), glms_vec4(elbow, 0.055F), glms_vec4(root, 0.1F)};
        prop_tube(mesh, (Tube){3, COUNT_OF(branch), branch, 1, 2, false});
    }
}
