#include "formats/md2.h"

#include "asset/weld.h"
#include "core/strings.h"
#include "formats/model_reader.h"

enum { VERSION = 8, SKIN_SIZE = 64, TEXCOORD_SIZE = 4, TRIANGLE_SIZE = 12, FRAME_HEAD_SIZE = 40 };
enum { VERTEX_SIZE = 4, STORED_NAME_SIZE = 16, MAX_VERTICES = 65536, MAX_SKINS = 1024 };

typedef struct {
    int32_t magic, version, skin_width, skin_height, frame_size;
    int32_t skins, vertices, texcoords, triangles, gl_words, frames;
    int32_t skins_at, texcoords_at, triangles_at, frames_at, gl_words_at, end_at;
} Header;

// MD2 numbers positions and texture coordinates apart; each different pair becomes a vertex.
typedef struct {
    int position;
    int16_t s, t;
} Corner;

typedef struct {
    Header header;
    Reader skins, texcoords, triangles, frames;
    Corner *corners;
    Weld vertices;
    vec3s *points, *sums; // a frame's positions and normals, in the file's numbering
    Arena scratch;
} Md2;

static bool read_header(Reader *file, Header *out, Error *error) {
    union {
        Header header;
        int32_t words[sizeof(Header) / sizeof(int32_t)];
    } both;
    for (int i = 0; i < COUNT_OF(both.words); i++) both.words[i] = read_i32(file);
    *out = both.header;
    if (file->overrun) return FAIL(error, "ends inside its header");
    if (out->version != VERSION)
        return FAIL(error, "is MD2 version %d, not %d", out->version, VERSION);
    if (!model_check_count(out->vertices, MAX_VERTICES, "vertices", error) ||
        !model_check_count(out->triangles, MODEL_MAX_TRIANGLES, "triangles", error) ||
        !model_check_count(out->frames, MODEL_MAX_FRAMES, "frames", error) ||
        !model_check_count(out->skins, MAX_SKINS, "skins", error))
        return false;
    if (!out->frames) return FAIL(error, "has no frames");
    if (out->frame_size < FRAME_HEAD_SIZE + out->vertices * VERTEX_SIZE)
        return FAIL(error, "its frame size of %d bytes is too small for %d vertices",
                    out->frame_size, out->vertices);
    return true;
}

static bool find_sections(const Reader *file, Md2 *md2, Error *error) {
    const Header *h = &md2->header;
    return model_section(file, h->skins_at, h->skins, SKIN_SIZE, "skin names", &md2->skins,
                         error) &&
           model_section(file, h->texcoords_at, h->texcoords, TEXCOORD_SIZE, "texture coordinates",
                         &md2->texcoords, error) &&
           model_section(file, h->triangles_at, h->triangles, TRIANGLE_SIZE, "triangles",
                         &md2->triangles, error) &&
           model_section(file, h->frames_at, h->frames, h->frame_size, "frames", &md2->frames,
                         error);
}

// The file's triangles are clockwise, so their corners are taken in reverse.
static bool read_triangle(Md2 *md2, int triangle, Error *error) {
    const Header *header = &md2->header;
    Corner *corners = &md2->corners[triangle * 3];
    for (int i = 2; i >= 0; i--) {
        corners[i].position = read_u16(&md2->triangles);
        if (corners[i].position >= header->vertices)
            return FAIL(error, "triangle %d uses vertex %d, but the model has %d", triangle,
                        corners[i].position, header->vertices);
    }
    for (int i = 2; i >= 0; i--) {
        int index = read_u16(&md2->triangles);
        Reader texcoord = reader_section(&md2->texcoords, index * TEXCOORD_SIZE, 1, TEXCOORD_SIZE);
        if (texcoord.overrun && header->texcoords)
            return FAIL(error, "triangle %d uses texture coordinate %d, but the model has %d",
                        triangle, index, header->texcoords);
        corners[i].s = read_i16(&texcoord);
        corners[i].t = read_i16(&texcoord);
    }
    return true;
}

static bool read_surface(Md2 *md2, Arena *arena, Model *model, Error *error) {
    const Header *header = &md2->header;
    int corner_count = header->triangles * 3;
    for (int i = 0; i < header->triangles; i++)
        if (!read_triangle(md2, i, error)) return false;
    if (!weld_items(md2->corners, corner_count, sizeof(Corner), &md2->scratch, &md2->vertices))
        return FAIL_NO_MEMORY(error);
    if (!model_add_surface(model, md2->vertices.count, header->triangles, arena, error))
        return false;
    Surface *surface = model->surfaces;
    for (int i = 0; i < corner_count; i++)
        surface->indices[i] = (uint32_t)md2->vertices.group_of[i];
    surface->mapped = header->texcoords && header->skin_width > 0 && header->skin_height > 0;
    for (int i = 0; surface->mapped && i < surface->vertex_count; i++) {
        Corner corner = md2->corners[md2->vertices.first_of[i]];
        surface->uvs[i] = vec2_of(((float)corner.s + 0.5F) / (float)header->skin_width,
                                  ((float)corner.t + 0.5F) / (float)header->skin_height);
    }
    return true;
}

// Summed by position, before the split at seams, so that seams do not show in the lighting.
static void sum_normals(Md2 *md2) {
    for (int i = 0; i < md2->header.triangles * 3; i++)
        md2->sums[md2->corners[i].position] = glms_vec3_zero();
    for (int i = 0; i < md2->header.triangles * 3; i += 3) {
        int a = md2->corners[i].position, b = md2->corners[i + 1].position,
            c = md2->corners[i + 2].position;
        vec3s normal =
            unit_or(area_normal(md2->points[a], md2->points[b], md2->points[c]), glms_vec3_zero());
        md2->sums[a] = glms_vec3_add(md2->sums[a], normal);
        md2->sums[b] = glms_vec3_add(md2->sums[b], normal);
        md2->sums[c] = glms_vec3_add(md2->sums[c], normal);
    }
}

static void read_frame(Md2 *md2, int frame, Model *model) {
    Reader record = reader_of(read_bytes(&md2->frames, (size_t)md2->header.frame_size));
    vec3s scale = read_vec3(&record), offset = read_vec3(&record);
    read_name(&record, STORED_NAME_SIZE, model->frame_names[frame].text, FRAME_NAME_SIZE);
    model->stored.steps[frame] = glms_vec3_max(glms_vec3_abs(scale));
    const uint8_t *packed = read_bytes(&record, (size_t)md2->header.vertices * VERTEX_SIZE).data;
    for (int i = 0; i < md2->header.vertices; i++, packed += VERTEX_SIZE) {
        vec3s point = glms_vec3_muladd(vec3_of(packed[0], packed[1], packed[2]), scale, offset);
        md2->points[i] = axes_to_world(AXES_QUAKE, point);
    }
    sum_normals(md2);
    const Surface *surface = model->surfaces;
    vec3s *positions = surface_positions(surface, frame),
          *normals = surface_normals(surface, frame);
    for (int i = 0; i < surface->vertex_count; i++) {
        int position = md2->corners[md2->vertices.first_of[i]].position;
        positions[i] = md2->points[position];
        normals[i] = unit_or(md2->sums[position], NORMAL_UP);
    }
}

static bool read_facts(Md2 *md2, Arena *arena, Model *model, Error *error) {
    const Header *header = &md2->header;
    model->stored = (StoredFacts){
        .vertices = header->vertices,
        .triangles = header->triangles,
        .unused_vertices = header->vertices,
        .skin_count = header->skins,
        .skins = arena_alloc(arena, (size_t)header->skins, NAME_SIZE),
        .skin_width = header->skin_width,
        .skin_height = header->skin_height,
        .lacks_gl_commands = header->gl_words <= 1,
        .steps = ARENA_NEW(arena, float, header->frames),
    };
    bool *used = ARENA_NEW(&md2->scratch, bool, header->vertices);
    if (!model->stored.skins || !model->stored.steps || !used) return FAIL_NO_MEMORY(error);
    for (int i = 0; i < header->skins; i++)
        read_name(&md2->skins, SKIN_SIZE, model->stored.skins[i], NAME_SIZE);
    if (header->skins)
        string_copy(model->surfaces->finish.texture, TEXTURE_NAME_SIZE, model->stored.skins[0]);
    for (int i = 0; i < header->triangles * 3; i++) {
        model->stored.unused_vertices -= !used[md2->corners[i].position];
        used[md2->corners[i].position] = true;
    }
    return true;
}

static bool read_model(Md2 *md2, Arena *arena, Model *out, Error *error) {
    const Header *header = &md2->header;
    *out = (Model){
        .format = "md2",
        .axes = AXES_QUAKE,
        .frame_count = header->frames,
        .keyframe_count = header->frames,
        .frame_names = ARENA_NEW(arena, FrameName, header->frames),
        .surfaces = ARENA_NEW(arena, Surface, 1),
    };
    md2->corners = ARENA_NEW(&md2->scratch, Corner, header->triangles * 3);
    md2->points = ARENA_NEW(&md2->scratch, vec3s, header->vertices);
    md2->sums = ARENA_NEW(&md2->scratch, vec3s, header->vertices);
    if (!out->frame_names || !out->surfaces || !md2->corners || !md2->points || !md2->sums)
        return FAIL_NO_MEMORY(error);
    if (!header->triangles) return true; // for the validator to refuse
    // Each frame visits every triangle, however few vertices they share.
    if (!model_check_count((int64_t)header->triangles * header->frames, 2 * MODEL_MAX_POINTS,
                           "triangles in all its frames", error) ||
        !read_surface(md2, arena, out, error) || !read_facts(md2, arena, out, error))
        return false;
    for (int frame = 0; frame < header->frames; frame++) read_frame(md2, frame, out);
    return clips_from_names(out->frame_names, header->frames, true, arena, &out->clips,
                            &out->clip_count, error);
}

bool md2_parse(Bytes file, Arena *arena, Model *out, Error *error) {
    Reader reader = reader_of(file);
    Md2 md2 = {0};
    bool read = read_header(&reader, &md2.header, error) && find_sections(&reader, &md2, error) &&
                read_model(&md2, arena, out, error);
    arena_free(&md2.scratch);
    return read && model_validate(out, arena, error);
}
