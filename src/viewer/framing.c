#include "viewer/framing.h"

// A large model is sampled at fewer moments, to stay within about this many points.
enum { MAX_MOMENTS = 64, POINT_BUDGET = 1 << 17, ALL_ROUND_ANGLES = 16 };

static int vertex_total(const Figure *figure) {
    int total = 0;
    for (int part = 0; part < figure->part_count; part++)
        for (int i = 0; i < figure->parts[part].model.surface_count; i++)
            total += figure->parts[part].model.surfaces[i].vertex_count;
    return total;
}

static void add_moment(Cloud *cloud, const Figure *figure, const Timeline *timeline, Arena *arena) {
    Moment moment = timeline_moment(timeline, figure, true);
    Pose pose;
    if (!pose_figure(figure, &moment, 0, arena, &pose)) return;
    for (int part = 0; part < figure->part_count; part++) {
        if (pose.parts[part].hidden) continue;
        const Model *model = &figure->parts[part].model;
        const PosedSurface *posed = pose_surfaces(model, &moment.parts[part], 0, arena);
        for (int i = 0; posed && i < model->surface_count; i++)
            for (int v = 0; v < model->surfaces[i].vertex_count; v++)
                cloud->points[cloud->count++] =
                    glms_mat4_mulv3(pose.parts[part].transform, posed[i].positions[v], 1);
    }
}

Cloud framing_cloud(const Figure *figure, const Timeline *timeline, bool whole_clip, Arena *arena) {
    int total = max_int(vertex_total(figure), 1), others = 0;
    for (int t = 0; whole_clip && t < timeline->track_count; t++)
        if (timeline->tracks[t].clip.count > 1)
            others = max_int(others, timeline->tracks[t].clip.count);
    others = min_int(others, clamp_int(POINT_BUDGET / total, 2, MAX_MOMENTS));
    Cloud cloud = {.points = ARENA_NEW(arena, vec3s, (size_t)total * (size_t)(1 + others))};
    if (!cloud.points) return cloud;

    add_moment(&cloud, figure, timeline, arena);
    Timeline other = *timeline;
    for (int i = 0; i < others; i++) {
        for (int t = 0; t < other.track_count; t++)
            other.tracks[t].position =
                (float)(i * (other.tracks[t].clip.count - 1)) / (float)(others - 1);
        add_moment(&cloud, figure, &other, arena);
    }
    return cloud;
}

void framing_fit(Orbit *orbit, Cloud cloud, float aspect) {
    orbit_aim(orbit, cloud);
    orbit->distance = orbit_distance_to_fit(orbit, cloud, aspect);
}

void framing_fit_all_round(Orbit *orbit, Cloud cloud, float aspect) {
    Orbit level = {0};
    orbit_aim(&level, cloud);
    orbit->target = level.target;
    orbit->distance = 0;
    Orbit turned = *orbit;
    for (int i = 0; i < ALL_ROUND_ANGLES; i++) {
        turned.around += TAU / ALL_ROUND_ANGLES;
        orbit->distance = max_float(orbit_distance_to_fit(&turned, cloud, aspect), orbit->distance);
    }
}
