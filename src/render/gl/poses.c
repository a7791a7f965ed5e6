#include "render/gl/poses.h"

#include "core/random.h"

// The compiler turns arithmetic on these into SSE or NEON.
typedef float Floats4 __attribute__((vector_size(16)));

GlKeyframes gl_keyframes_of(const DrawItem *item, const GlMesh *mesh) {
    int last = mesh->arrays.frame_count - 1;
    int frame = clamp_int(item->frame, 0, last), next_frame = clamp_int(item->next_frame, 0, last);
    if (item->morph >= 1) return (GlKeyframes){next_frame, next_frame, 0};
    if (item->morph > 0 && frame != next_frame)
        return (GlKeyframes){frame, next_frame, item->morph};
    return (GlKeyframes){frame, frame, 0};
}

// Every coordinate blends alike, so the vertices are treated as one long row of floats.
static void blend(const vec3s *keyframes, int vertex_count, GlKeyframes which, vec3s *blended) {
    const float *from = (const float *)(keyframes + (size_t)which.frame * (size_t)vertex_count);
    const float *to = (const float *)(keyframes + (size_t)which.next_frame * (size_t)vertex_count);
    float *out = (float *)blended;
    int count = 3 * vertex_count, i = 0;
    for (; i + 4 <= count; i += 4) {
        Floats4 a, b;
        memcpy(&a, from + i, sizeof a);
        memcpy(&b, to + i, sizeof b);
        a += (b - a) * which.morph;
        memcpy(out + i, &a, sizeof a);
    }
    for (; i < count; i++) out[i] = lerp(from[i], to[i], which.morph);
}

static GlPoseSlot *slot_for(GlPoses *poses, const vec3s *source, GlKeyframes keyframes) {
    uint32_t seed = (uint32_t)(uintptr_t)source + (uint32_t)(keyframes.morph * UINT16_MAX);
    return &poses->slots[hash_cell(keyframes.frame, keyframes.next_frame, seed) % POSE_SLOTS];
}

static bool holds(const GlPoseSlot *slot, const vec3s *source, GlKeyframes keyframes) {
    return slot->source == source && slot->keyframes.frame == keyframes.frame &&
           slot->keyframes.next_frame == keyframes.next_frame &&
           slot->keyframes.morph == keyframes.morph;
}

static bool fill(GlPoseSlot *slot, const MeshDesc *arrays, GlKeyframes keyframes, Arena *arena) {
    int count = arrays->vertex_count;
    if (slot->capacity < count) {
        vec3s *vertices = ARENA_UNSET(arena, vec3s, 2 * count);
        if (!vertices) return false;
        *slot = (GlPoseSlot){.vertices = vertices, .capacity = count};
    }
    slot->source = arrays->positions;
    slot->keyframes = keyframes;
    blend(arrays->positions, count, keyframes, slot->vertices);
    if (arrays->normals) blend(arrays->normals, count, keyframes, slot->vertices + count);
    return true;
}

GlPose gl_poses_find(GlPoses *poses, const GlMesh *mesh, GlKeyframes keyframes, Arena *arena) {
    const MeshDesc *arrays = &mesh->arrays;
    if (keyframes.morph > 0) {
        GlPoseSlot *slot = slot_for(poses, arrays->positions, keyframes);
        bool fresh = !holds(slot, arrays->positions, keyframes);
        if (!fresh || fill(slot, arrays, keyframes, arena))
            return (GlPose){slot->vertices,
                            arrays->normals ? slot->vertices + arrays->vertex_count : NULL, fresh};
    }
    size_t first = (size_t)keyframes.frame * (size_t)arrays->vertex_count;
    return (GlPose){arrays->positions + first, arrays->normals ? arrays->normals + first : NULL};
}
