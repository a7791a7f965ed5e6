#include "support/shapes.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char PLAYER_FRAME_NAMES[] =
    "stand:40 run:6 attack:8 pain1:4 pain2:4 pain3:4 jump:6 flip:12 salute:11 taunt:17 wave:11 "
    "point:12 crstnd:19 crwalk:6 crattak:9 crpain:4 crdeath:5 death1:6 death2:6 death3:8";

Arena *test_arena(void) {
    static Arena arena;
    return &arena;
}

// Returns how many there are; `out` may be NULL.
static int name_frames(const char *frames, FrameName *out) {
    int count = 0;
    for (const char *at = frames; *at; at += strspn(at, " ")) {
        int length = (int)strcspn(at, " :");
        int run = at[length] == ':' ? atoi(at + length + 1) : 0;
        for (int i = 1; i <= max_int(run, 1); i++, count++)
            if (out)
                snprintf(out[count].text, FRAME_NAME_SIZE, run ? "%.*s%02d" : "%.*s", length, at,
                         i);
        at += strcspn(at, " ");
    }
    return count;
}

Shape shape_create(const char *frames, int vertex_count, int triangle_count) {
    int frame_count = name_frames(frames, NULL);
    Shape shape = {
        .vertex_count = vertex_count,
        .triangle_count = triangle_count,
        .frame_count = frame_count,
        .positions = ARENA_NEW(test_arena(), vec3s, vertex_count * frame_count),
        .uvs = ARENA_NEW(test_arena(), vec2s, vertex_count),
        .triangles = arena_alloc(test_arena(), triangle_count, sizeof(int[3])),
        .frame_names = ARENA_NEW(test_arena(), FrameName, frame_count),
    };
    name_frames(frames, shape.frame_names);
    return shape;
}

static void place_box(const Shape *shape, int frame, int number, Box box) {
    static const int FACES[][4] = {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4},
                                   {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}};
    int first = number * BOX_VERTICES;
    for (int i = 0; i < BOX_VERTICES; i++) {
        for (int axis = 0; axis < 3; axis++)
            shape_frame(shape, frame)[first + i].raw[axis] =
                (i >> axis & 1 ? box.max : box.min).raw[axis];
        shape->uvs[first + i] = vec2_of(0.1F + 0.25F * (i % 4), 0.2F + 0.5F * (i >= 4));
    }
    for (int i = 0; i < BOX_TRIANGLES; i++)
        for (int k = 0; k < 3; k++)
            shape->triangles[number * BOX_TRIANGLES + i][k] =
                first + FACES[i / 2][k ? k + i % 2 : 0];
}

Shape shape_box(const char *frames, Box box) {
    Shape shape = shape_create(frames, BOX_VERTICES, BOX_TRIANGLES);
    for (int frame = 0; frame < shape.frame_count; frame++) place_box(&shape, frame, 0, box);
    return shape;
}

// How far a frame is through the run of frames that share its letters, from 0 to below 1.
static float share_of_run(const Shape *shape, int frame) {
    const FrameName *names = shape->frame_names;
    size_t letters = strcspn(names[frame].text, "0123456789");
    int first = frame, end = frame;
    while (first > 0 && strncmp(names[first - 1].text, names[frame].text, letters) == 0) first--;
    while (end < shape->frame_count && strncmp(names[end].text, names[frame].text, letters) == 0)
        end++;
    return (float)(frame - first) / (float)(end - first);
}

// For half the loop a foot slides back along the floor; then it swings forward through the air.
static Box foot(float side, bool stepping, float share) {
    share = fmodf(share + (side > 0 ? 0.5F : 0), 1);
    float z = stepping ? WALKER_STRIDE * (0.25F - fabsf(share - 0.5F)) : 0;
    float y = WALKER_FLOOR + (stepping && share > 0.5F ? 6 : 0);
    return (Box){{{side * 5 - 2, y, z - 3}}, {{side * 5 + 2, y + 4, z + 3}}};
}

Shape shape_walker(const char *frames) {
    Shape shape = shape_create(frames, WALKER_BOXES * BOX_VERTICES, WALKER_BOXES * BOX_TRIANGLES);
    for (int frame = 0; frame < shape.frame_count; frame++) {
        const char *name = shape.frame_names[frame].text;
        bool stepping = strncmp(name, "run", 3) == 0 || strncmp(name, "walk", 4) == 0;
        float top = strncmp(name, "death", 5) == 0 ? -8 : WALKER_FLOOR + WALKER_HEIGHT;
        place_box(&shape, frame, 0, (Box){{{-8, -12, -4}}, {{8, top, 4}}});
        place_box(&shape, frame, 1, (Box){{{-1, top - 4, -10}}, {{1, top - 2, -4}}});
        place_box(&shape, frame, 2, foot(-1, stepping, share_of_run(&shape, frame)));
        place_box(&shape, frame, 3, foot(1, stepping, share_of_run(&shape, frame)));
    }
    return shape;
}

Shape shape_sheet(const char *frames, int columns, int rows) {
    Shape shape = shape_create(frames, (columns + 1) * (rows + 1), 2 * columns * rows);
    for (int i = 0, triangle = 0; i < shape.vertex_count; i++) {
        int x = i % (columns + 1), z = i / (columns + 1), below = i + columns + 1;
        shape.uvs[i] = vec2_of((float)x / (float)columns, (float)z / (float)rows);
        for (int frame = 0; frame < shape.frame_count; frame++)
            shape_frame(&shape, frame)[i] =
                vec3_of(x, sinf(0.3F * (x + frame)) * cosf(0.2F * z), z);
        if (x == columns || z == rows) continue;
        memcpy(shape.triangles[triangle++], (int[]){i, below, i + 1}, sizeof(int[3]));
        memcpy(shape.triangles[triangle++], (int[]){i + 1, below, below + 1}, sizeof(int[3]));
    }
    return shape;
}

void shape_transform(const Shape *shape, mat4s transform) {
    for (int i = 0; i < shape->vertex_count * shape->frame_count; i++)
        shape->positions[i] = glms_mat4_mulv3(transform, shape->positions[i], 1);
}
