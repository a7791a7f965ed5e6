// Poses a vertex and takes it to the eye's space.

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 color;
layout(location = 4) in vec2 second_uv; // the detail layer's

// For each instance.
layout(location = 5) in mat3x4 model_view_rows;
layout(location = 8) in vec4 tint;
layout(location = 9) in vec3 pose; // the first texels of two keyframes, and the blend

uniform samplerBuffer keyframes; // a position and then a normal for each vertex

// A layer of the ground is drawn over another by a different program, at the very same depth.
invariant gl_Position;

out vec3 eye_position, eye_normal;
out vec2 base_uv, detail_uv;
centroid out vec4 shade;

vec3 blend_keyframes(int part) {
    int texel = 2 * gl_VertexID + part;
    return mix(texelFetch(keyframes, int(pose.x) + texel).xyz,
               texelFetch(keyframes, int(pose.y) + texel).xyz, pose.z);
}

void main() {
    eye_position = vec4(MORPH ? blend_keyframes(0) : position, 1) * model_view_rows;
    eye_normal = vec3(0);
    if (LIT) eye_normal = normalize(vec4(MORPH ? blend_keyframes(1) : normal, 0) * model_view_rows);
    base_uv = uv * base_mapping.xy + base_mapping.zw;
    detail_uv = second_uv * detail_mapping.xy + detail_mapping.zw;
    shade = color * tint;
    gl_Position = projection * vec4(eye_position, 1);
}
