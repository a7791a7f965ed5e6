#include "render/soft/reference/reference.h"

static void clear_color(const Frame *frame, FrameBuffer target) {
    uint32_t pixel = pixel_of_color(frame->clear_color);
    for (int y = 0; y < frame->height; y++)
        for (int x = 0; x < frame->width; x++) target.pixels[y * target.stride + x] = pixel;
}

static void clear_depth(const Frame *frame, float *depths) {
    for (int i = 0; i < frame->width * frame->height; i++) depths[i] = DEPTH_CLEAR;
}

static void draw_mesh(ReferenceTarget out, const Draw *draw) {
    out.draw = draw;
    Assembler assembler = {draw, GUARD_NONE, reference_rasterise, &out};
    for (int i = 0; i < draw->mesh->primitive_count; i++) {
        ClipVertex corners[3];
        for (int k = 0; k < 3; k++) corners[k] = reference_vertex(draw, draw->mesh->corners[k][i]);
        assemble_primitive(&assembler, corners);
    }
}

bool reference_draw(const Resources *resources, const Frame *frame, FrameBuffer target,
                    Arena *scratch) {
    ReferenceTarget out = {target, ARENA_NEW(scratch, float, frame->width * frame->height), NULL};
    if (!out.depths) return false;
    clear_color(frame, target);
    for (int p = 0; p < frame->pass_count; p++) {
        const Pass *source = &frame->passes[p];
        SoftPass pass = soft_pass_prepare(frame, source);
        if (p == 0 || source->clear_depth) clear_depth(frame, out.depths);
        for (int i = 0; i < source->item_count; i++) {
            const DrawItem *item = &source->items[i];
            Draw draw;
            if (draw_prepare(resources, &pass, item, draw_mesh_of(resources, item, scratch), &draw))
                draw_mesh(out, &draw);
        }
    }
    return true;
}
