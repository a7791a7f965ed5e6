#include "view/scenery/mirror_solids.h"

#include "view/scenery/lanes.h"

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
    if (cut->rays->count == 0) return false;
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

static MirrorCut cut_of(const MirrorSolid *solid, const MirrorFan *fan, int line, vec3s eye) {
    const MirrorRays *rays = &fan->rays[line];
    return (MirrorCut){solid,
                       rays,
                       &fan->lines[line],
                       vec3_of(eye.x, eye.y - rays->height, eye.z),
                       vec3_of(rays->bearing.x, 0, rays->bearing.y),
                       vec3_of(-rays->bearing.y, 0, rays->bearing.x)};
}

// The angles of a triangle's corners to the right of a cut, to within 0.002, up to a right angle.
static Lanes4 angles_from(const MirrorCut *cut, const vec3s *corners) {
    const float least_ahead = 0.01F, arctangent[] = {0.9954F, -0.2887F, 0.0793F};
    Lanes4 x = (Lanes4){corners[0].x, corners[1].x, corners[2].x} - cut->foot.x;
    Lanes4 z = (Lanes4){corners[0].z, corners[1].z, corners[2].z} - cut->foot.z;
    Lanes4 aside = x * cut->aside.x + z * cut->aside.z;
    Lanes4 ahead = lanes_max(x * cut->ahead.x + z * cut->ahead.z, lanes_of(least_ahead));
    Lanes4 half = aside / (lanes_sqrt(aside * aside + ahead * ahead) + ahead),
           squared = half * half;
    return 2 * half * (arctangent[0] + squared * (arctangent[1] + squared * arctangent[2]));
}

void mirror_solid_trace(const MirrorSolid *solid, const MirrorFan *fan) {
    const float angle_error = 0.002F;
    const CollisionMesh *mesh = solid->mesh;
    if (!mesh) return;
    vec3s eye = position_offset(mesh->origin, fan->eye);
    int first = fan->count, last = -1;
    for (int line = 0; line < fan->count; line++) {
        MirrorCut cut = cut_of(solid, fan, line, eye);
        if (!may_show(&cut, mesh->boxes[0].bounds)) continue;
        first = min_int(first, line);
        last = line;
    }
    if (last < 0) return;

    int middle = (first + last) / 2;
    MirrorCut centre = cut_of(solid, fan, middle, eye);
    float slack = angle_error / fan->yaw_step;
    for (int i = 0; i < mesh->count; i++) {
        const vec3s *corners = mesh->triangles[i].corners;
        Lanes4 at = (float)middle + angles_from(&centre, corners) / fan->yaw_step;
        float left = min_float(min_float(at[0], at[1]), at[2]) - slack;
        float right = min_float(max_float(max_float(at[0], at[1]), at[2]) + slack, (float)last);
        for (int line = max_int((int)(left + 1), first); (float)line <= right; line++) {
            MirrorCut cut = cut_of(solid, fan, line, eye);
            if (cut.rays->count) cut_triangle(&cut, corners);
        }
    }
}
