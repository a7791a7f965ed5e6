// Bakes a mesh's shade and writes it as an OBJ file, in which no line is repeated.
#include "forge/landmarks/baked_mesh.h"

#include "asset/baked_material.h"
#include "core/random.h"
#include "forge/models/skin/occlusion.h"

enum { POSITIONS, UVS, NORMALS, LISTS, LINE_SIZE = 96, EDGE_SAMPLES = 2 };

#define DEEPEST_SHADE 0.5F
#define BURIED (-2.5F) // what faces down below this height is in the ground

typedef struct {
    int count;
    uint64_t hashes[4 * BAKED_MAX_QUADS];
} ObjLines;

typedef struct {
    const BakedMesh *mesh;
    const Occlusion *occlusion;
    ObjLines lists[LISTS];
    Writer text;
} ObjBaker;

static const Occlusion *occlusion_of(const BakedMesh *mesh, Arena *arena) {
    vec3s *positions = ARENA_NEW(arena, vec3s, 4 * mesh->count);
    Md2Triangle *triangles = ARENA_NEW(arena, Md2Triangle, 2 * mesh->count);
    if (!positions || !triangles) return NULL;
    for (int i = 0; i < 4 * mesh->count; i++)
        positions[i] = mesh->quads[i / 4].corners[i % 4].position;
    for (int i = 0; i < 2 * mesh->count; i++)
        triangles[i] =
            (Md2Triangle){{{i / 2 * 4}, {i / 2 * 4 + 1 + i % 2}, {i / 2 * 4 + 2 + i % 2}}};
    return occlusion_create(positions, triangles, 2 * mesh->count, arena);
}

// Whether a point lies within a closed solid: straight up from it, more faces are left than
// entered.
static bool is_enclosed(const BakedMesh *mesh, vec3s point) {
    int depth = 0;
    for (int i = 0; i < 2 * mesh->count; i++) {
        const BakedCorner *corners = mesh->quads[i / 2].corners;
        vec3s a = glms_vec3_sub(corners[0].position, point);
        vec3s b = glms_vec3_sub(corners[1 + i % 2].position, point);
        vec3s c = glms_vec3_sub(corners[2 + i % 2].position, point);
        vec3s weights =
            vec3_of(b.z * c.x - b.x * c.z, c.z * a.x - c.x * a.z, a.z * b.x - a.x * b.z);
        int facing = (glms_vec3_min(weights) > 0) - (glms_vec3_max(weights) < 0);
        if ((float)facing * glms_vec3_dot(weights, vec3_of(a.y, b.y, c.y)) > 0) depth += facing;
    }
    return depth > 0;
}

// Sheets enclose nothing, so a hidden face must also be in the dark.
static bool is_hidden(const ObjBaker *baker, const BakedQuad *quad) {
    const float inset = 0.04F, lift = 0.03F, dark = 0.45F;
    const BakedCorner *corners = quad->corners;
    if (corners[0].normal.y < -0.5F && corners[0].position.y < BURIED) return true;
    vec3s middle = glms_vec3_center(glms_vec3_center(corners[0].position, corners[1].position),
                                    glms_vec3_center(corners[2].position, corners[3].position));
    if (occlusion_openness(baker->occlusion, middle, corners[0].normal) > dark) return false;
    for (int i = 0; i < 4 * EDGE_SAMPLES; i++) {
        const BakedCorner *from = &corners[i / EDGE_SAMPLES],
                          *to = &corners[(i / EDGE_SAMPLES + 1) % 4];
        vec3s at =
            glms_vec3_lerp(from->position, to->position, (float)(i % EDGE_SAMPLES) / EDGE_SAMPLES);
        at = glms_vec3_muladds(vec3_unit(glms_vec3_sub(middle, at)), inset, at);
        if (!is_enclosed(baker->mesh, glms_vec3_muladds(from->normal, lift, at))) return false;
    }
    return true;
}

// Returns the line's number in its list, which counts from 1.
static int add_line(ObjBaker *baker, int list, const char *line) {
    ObjLines *lines = &baker->lists[list];
    uint64_t hash = hash_bytes(0, line, strlen(line));
    for (int i = lines->count; i > 0; i--)
        if (lines->hashes[i - 1] == hash) return i;
    write_text(&baker->text, "%s\n", line);
    lines->hashes[lines->count++] = hash;
    return lines->count;
}

// A line that is near is shorter to name from the end of its list.
static int short_number(const ObjBaker *baker, int list, int number) {
    const int near = 100;
    int back = baker->lists[list].count + 1 - number;
    return back < near && number >= near ? -back : number;
}

static float rounded(float value, float steps) {
    return roundf(value * steps) / steps + 0; // adding 0 takes the sign off -0
}

static void write_quad(ObjBaker *baker, const BakedQuad *quad) {
    int numbers[4][LISTS];
    int count = glms_vec3_eqv(quad->corners[2].position, quad->corners[3].position) ? 3 : 4;
    for (int i = 0; i < count; i++) {
        vec3s at = quad->corners[i].position, normal = quad->corners[i].normal;
        vec2s uv = glms_vec2_div(quad->corners[i].uv, quad->material->repeat);
        float openness = occlusion_openness(baker->occlusion, at, normal);
        vec3s color = glms_vec3_mul(quad->color, baker->mesh->weathering(at, normal));
        color =
            glms_vec3_clamp(glms_vec3_scale(color, lerp(DEEPEST_SHADE, 1, sqrtf(openness))), 0, 1);
        char line[LINE_SIZE];
        snprintf(line, sizeof line, "v %g %g %g %g %g %g", rounded(at.x, 100), rounded(at.y, 100),
                 rounded(at.z, 100), rounded(color.x, 50), rounded(color.y, 50),
                 rounded(color.z, 50));
        numbers[i][POSITIONS] = add_line(baker, POSITIONS, line);
        snprintf(line, sizeof line, "vt %g %g", rounded(uv.x, 500), rounded(1 - uv.y, 500));
        numbers[i][UVS] = add_line(baker, UVS, line);
        snprintf(line, sizeof line, "vn %g %g %g", rounded(normal.x, 10), rounded(normal.y, 10),
                 rounded(normal.z, 10));
        numbers[i][NORMALS] = add_line(baker, NORMALS, line);
    }
    write_text(&baker->text, "f");
    for (int i = 0; i < count; i++)
        for (int list = 0; list < LISTS; list++)
            write_text(&baker->text, "%c%d", list == POSITIONS ? ' ' : '/',
                       short_number(baker, list, numbers[i][list]));
    write_text(&baker->text, "\n");
}

static void write_surfaces(ObjBaker *baker, Writer *materials) {
    const BakedQuad *quads = baker->mesh->quads, *end = quads + baker->mesh->count;
    for (const BakedQuad *first = quads; first < end; first++) {
        const BakedQuad *earlier = quads;
        while (earlier->material != first->material) earlier++;
        if (earlier < first) continue;
        const char *image = first->material->name;
        int stem = (int)(path_extension(image) - image);
        write_text(materials, "newmtl " BAKED_PREFIX "%.*s\nKd 1 1 1\nmap_Kd %s\n", stem, image,
                   image);
        write_text(&baker->text, "usemtl " BAKED_PREFIX "%.*s\n", stem, image);
        for (const BakedQuad *quad = first; quad < end; quad++)
            if (quad->material == first->material && !is_hidden(baker, quad))
                write_quad(baker, quad);
    }
}

static bool save_in(const BakedMesh *mesh, const char *folder, const char *name, Arena *arena,
                    Error *error) {
    if (mesh->count == BAKED_MAX_QUADS) return FAIL(error, "the %s has too many faces", name);
    ObjBaker *baker = ARENA_NEW(arena, ObjBaker, 1);
    if (!baker) return FAIL_NO_MEMORY(error);
    baker->mesh = mesh;
    baker->occlusion = occlusion_of(mesh, arena);
    if (!baker->occlusion) return FAIL_NO_MEMORY(error);
    Writer materials = {0};
    write_text(&baker->text, "mtllib %s.mtl\n", name);
    write_surfaces(baker, &materials);
    bool saved = forge_save(&baker->text, folder, error, "props/%s.obj", name);
    saved &= forge_save(&materials, folder, error, "props/%s.mtl", name);
    return saved;
}

bool baked_save(const BakedMesh *mesh, const char *folder, const char *name, Error *error) {
    Arena arena = {0};
    bool saved = save_in(mesh, folder, name, &arena, error);
    arena_free(&arena);
    return saved;
}
