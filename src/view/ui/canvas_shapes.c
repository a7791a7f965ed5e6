#include "view/ui/canvas_batch.h"

// A sharp corner's soft edge reaches no further than this many half pixels.
#define MITRE_LIMIT 3.0F

typedef struct {
    vec2s first, last;
} PixelBox;

static PixelBox pixels_of(const Canvas *canvas, Rect rect) {
    float scale = canvas_scale(canvas);
    vec2s first = vec2_of(roundf(rect.x * scale), roundf(rect.y * scale));
    return (PixelBox){first,
                      vec2_of(max_float(roundf((rect.x + rect.width) * scale), first.x + 1),
                              max_float(roundf((rect.y + rect.height) * scale), first.y + 1))};
}

// The colours go clockwise from the top left.
static void shade_rect(Canvas *canvas, Rect rect, const Rgba colors[4]) {
    if (rect.width <= 0 || rect.height <= 0) return;
    PixelBox box = pixels_of(canvas, rect);
    CanvasCorner corners[] = {
        {.at = box.first, .color = colors[0]},
        {.at = vec2_of(box.last.x, box.first.y), .color = colors[1]},
        {.at = box.last, .color = colors[2]},
        {.at = vec2_of(box.first.x, box.last.y), .color = colors[3]},
    };
    canvas_add_fan(canvas, (Texture){0}, corners, COUNT_OF(corners));
}

void canvas_rect(Canvas *canvas, Rect rect, Rgba color) {
    canvas_gradient_down(canvas, rect, color, color);
}

void canvas_gradient_down(Canvas *canvas, Rect rect, Rgba top, Rgba bottom) {
    shade_rect(canvas, rect, (Rgba[]){top, top, bottom, bottom});
}

void canvas_gradient_across(Canvas *canvas, Rect rect, Rgba left, Rgba right) {
    shade_rect(canvas, rect, (Rgba[]){left, right, right, left});
}

void canvas_image(Canvas *canvas, Rect rect, Texture texture, Rect source, Rgba tint) {
    PixelBox box = pixels_of(canvas, rect);
    vec2s last_uv = vec2_of(source.x + source.width, source.y + source.height);
    canvas_add_box(canvas, texture, (CanvasCorner){box.first, vec2_of(source.x, source.y), tint},
                   (CanvasCorner){box.last, last_uv, tint});
}

void canvas_image_polygon(Canvas *canvas, const vec2s *corners, const vec2s *uvs, int count,
                          Texture texture, Rgba tint) {
    CanvasCorner fan[CANVAS_MAX_CORNERS];
    count = min_int(count, CANVAS_MAX_CORNERS);
    for (int i = 0; i < count; i++)
        fan[i] = (CanvasCorner){glms_vec2_scale(corners[i], canvas_scale(canvas)), uvs[i], tint};
    canvas_add_fan(canvas, texture, fan, count);
}

static vec2s edge_normal(vec2s from, vec2s to) {
    return glms_vec2_normalize(vec2_of(to.y - from.y, from.x - to.x));
}

// The move that takes a corner half a pixel beyond both its edges, if the polygon is clockwise.
static vec2s mitre_at(vec2s before, vec2s corner, vec2s after) {
    vec2s mean = glms_vec2_lerp(edge_normal(before, corner), edge_normal(corner, after), 0.5F);
    float least = 1 / (MITRE_LIMIT * MITRE_LIMIT);
    return glms_vec2_scale(mean, 0.5F / max_float(glms_vec2_norm2(mean), least));
}

static bool is_clockwise(const vec2s *corners, int count) {
    float area = 0;
    for (int i = 0; i < count; i++) area += glms_vec2_cross(corners[i], corners[(i + 1) % count]);
    return area > 0;
}

// No renderer here can afford multisampling, so each edge gets a rim that fades over one pixel.
void canvas_shaded_polygon(Canvas *canvas, const vec2s *corners, const Rgba *colors, int count) {
    if (count < 3 || count > CANVAS_MAX_CORNERS) return;
    CanvasCorner inner[CANVAS_MAX_CORNERS] = {0}, outer[CANVAS_MAX_CORNERS];
    float outwards = is_clockwise(corners, count) ? 1 : -1;
    for (int i = 0; i < count; i++) {
        vec2s mitre =
            mitre_at(corners[(i + count - 1) % count], corners[i], corners[(i + 1) % count]);
        vec2s out = glms_vec2_scale(mitre, outwards);
        vec2s at = glms_vec2_scale(corners[i], canvas_scale(canvas));
        inner[i] = (CanvasCorner){.at = glms_vec2_sub(at, out), .color = colors[i]};
        outer[i] = (CanvasCorner){.at = glms_vec2_add(at, out), .color = faded(colors[i], 0)};
    }
    canvas_add_fan(canvas, (Texture){0}, inner, count);
    for (int i = 0; i < count; i++) {
        int next = (i + 1) % count;
        CanvasCorner rim[] = {inner[i], outer[i], outer[next], inner[next]};
        canvas_add_fan(canvas, (Texture){0}, rim, COUNT_OF(rim));
    }
}

void canvas_polygon(Canvas *canvas, const vec2s *corners, int count, Rgba color) {
    Rgba colors[CANVAS_MAX_CORNERS];
    for (int i = 0; i < CANVAS_MAX_CORNERS; i++) colors[i] = color;
    canvas_shaded_polygon(canvas, corners, colors, count);
}

void canvas_line(Canvas *canvas, vec2s from, vec2s to, float width, Rgba color) {
    float half = max_float(width, 1 / canvas_scale(canvas)) / 2;
    vec2s side = glms_vec2_scale(edge_normal(from, to), half);
    vec2s corners[] = {glms_vec2_add(from, side), glms_vec2_add(to, side), glms_vec2_sub(to, side),
                       glms_vec2_sub(from, side)};
    canvas_polygon(canvas, corners, COUNT_OF(corners), color);
}
