#include "view/scenery/mirror_solids.h"

// The plane of one bearing, in a mesh's own metres.
typedef struct {
    const MirrorSolid *solid;
    const MirrorRays *rays;
    MirrorLine *line;
    vec3s foot; // the sea below the eye
    vec3s ahead, aside;
} MirrorCut;

static vec3s color_at_vertex(const Prefab *prefab, const Surface *surface, int vertex) {
    vec3s color = glms_vec3(surface->material.color);
    if (surface->colors) color = glms_vec3_mul(color, rgba_color(surface->colors[vertex]));
    if (surface->texture < 0) return color;
    const Image *image = &prefab->textures[surface->texture].image;
    vec2s uv = surface->uvs[vertex];
    float x = clamp_float((uv.x - floorf(uv.x)) * (float)image->width, 0, (float)image->width - 1);
    float y =
        clamp_float((uv.y - floorf(uv.y)) * (float)image->height, 0, (float)image->height - 1);
    return glms_vec3_mul(color, rgba_color(*image_at(image, (int)x, (int)y)));
}

MirrorSolid mirror_solid_of(const Assets *assets, const Level *level, LandmarkKind kind) {
    const PrefabAsset *asset = assets_find_prefab(&assets->props, LANDMARK_NAMES[kind]);
    if (!asset || !level->landmarks[kind].solid) return (MirrorSolid){0};
    const Model *model = &asset->prefab->parts[0].model;
    vec3s sum = {0};
    int count = 0;
    for (const Surface *at = model->surfaces; at < model->surfaces + model->surface_count; at++)
        for (int i = 0; i < at->vertex_count; i++, count++)
            sum = glms_vec3_add(sum, color_at_vertex(asset->prefab, at, i));
    return (MirrorSolid){level->landmarks[kind].solid, glms_vec3_divs(sum, (float)count)};
}

// How far from the eye the water is that mirrors a point at this distance and height.
static float water_for(const MirrorRays *rays, vec2s point) {
    return point.x * rays->height / (rays->height + max_float(point.y, 0));
}

// The number of the line's points that are further than `distance`.
static int points_beyond(const MirrorRays *rays, float distance) {
    int low = 0, high = rays->count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (rays->distances[middle] > distance)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

// Of the side that faces the eye.
static Rgba color_of_triangle(const MirrorCut *cut, const vec3s *corners, float distance) {
    const Atmosphere *air = cut->rays->air;
    vec3s normal = glms_vec3_crossn(glms_vec3_sub(corners[1], corners[0]),
                                    glms_vec3_sub(corners[2], corners[0]));
    if (glms_vec3_dot(normal, cut->ahead) > 0) normal = glms_vec3_negate(normal);
    vec3s light = glms_vec3_muladds(air->sun_color, sun_share(glms_vec3_dot(normal, air->to_sun)),
                                    air->ambient);
    float haze = clamp_float(distance / air->fog.end, 0, 1);
    return rgba_of(glms_vec3_lerp(glms_vec3_mul(cut->solid->color, light), air->fog.color, haze),
                   1);
}

// Where the plane crosses its edges, by distance and height. False if it misses.
static bool cross_triangle(const MirrorCut *cut, const vec3s *corners, vec2s ends[2]) {
    int count = 0;
    for (int i = 0; i < 3; i++) {
        vec3s from = glms_vec3_sub(corners[i], cut->foot);
        vec3s to = glms_vec3_sub(corners[(i + 1) % 3], cut->foot);
        float before = glms_vec3_dot(from, cut->aside), after = glms_vec3_dot(to, cut->aside);
        if ((before > 0) == (after > 0)) continue;
        vec3s at = glms_vec3_lerp(from, to, before / (before - after));
        ends[count++] = vec2_of(glms_vec3_dot(at, cut->ahead), at.y);
    }
    return count > 0;
}

static void cut_triangle(const MirrorCut *cut, const vec3s *corners) {
    vec2s ends[2];
    if (!cross_triangle(cut, corners, ends) || max_float(ends[0].y, ends[1].y) <= 0) return;
    float a = water_for(cut->rays, ends[0]), b = water_for(cut->rays, ends[1]);
    int first = points_beyond(cut->rays, max_float(a, b));
    int end = points_beyond(cut->rays, min_float(a, b));
    if (first == end) return;
    MirrorLine *line = cut->line;
    float depth = (ends[0].x + ends[1].x) / 2;
    Rgba color = color_of_triangle(cut, corners, depth - a);
    for (int i = first; i < end; i++) {
        if (line->colors[i].a && line->depths[i] < depth) continue;
        line->colors[i] = color;
        line->depths[i] = depth;
    }
    line->end = max_int(line->end, end);
}

static bool may_show(const MirrorCut *cut, Box box) {
    vec3s half = glms_vec3_scale(box_size(box), 0.5F);
    vec3s middle = glms_vec3_sub(glms_vec3_add(box.min, half), cut->foot);
    float width = glms_vec3_dot(half, glms_vec3_abs(cut->aside));
    if (fabsf(glms_vec3_dot(middle, cut->aside)) > width || middle.y + half.y <= 0) return false;
    const MirrorRays *rays = cut->rays;
    float distance = glms_vec3_dot(middle, cut->ahead);
    float length = glms_vec3_dot(half, glms_vec3_abs(cut->ahead));
    return water_for(rays, vec2_of(distance - length, middle.y + half.y)) <= rays->distances[0] &&
           water_for(rays, vec2_of(distance + length, middle.y - half.y)) >=
               rays->distances[rays->count - 1];
}

static void cut_box(const MirrorCut *cut, const CollisionBox *box) {
    const CollisionMesh *mesh = cut->solid->mesh;
    if (!may_show(cut, box->bounds)) return;
    for (int i = 0; i < box->count; i++) cut_triangle(cut, mesh->triangles[box->first + i].corners);
    for (int half = 0; half < 2 && box->count == 0; half++)
        cut_box(cut, &mesh->boxes[box->first + half]);
}

void mirror_solid_trace(const MirrorSolid *solid, const MirrorRays *rays, MirrorLine *line) {
    if (!solid->mesh) return;
    MirrorCut cut = {solid,
                     rays,
                     line,
                     position_offset(solid->mesh->origin, rays->eye),
                     vec3_of(rays->bearing.x, 0, rays->bearing.y),
                     vec3_of(-rays->bearing.y, 0, rays->bearing.x)};
    cut.foot.y -= rays->height;
    cut_box(&cut, solid->mesh->boxes);
}
