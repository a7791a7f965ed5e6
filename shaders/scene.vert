// Poses a vertex and takes it to the eye's space.

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 color;
layout(location = 4) in vec2 second_uv; // the detail layer's

// For each instance.
layout(location = 5) in mat3x4 model_view_rows;
layout(location = 8) in vec4 tint;
layout(location = 9) in vec4 pose; // the first texels of two keyframes, the blend, and the shade

uniform samplerBuffer keyframes; // single floats: all the positions, and then all the normals

// A layer of the ground is drawn over another by a different program, at the very same depth.
invariant gl_Position;

out vec3 eye_position, eye_normal;
out vec2 base_uv, detail_uv;
centroid out vec4 shade;
flat out float past_hills; // the share of the sun

vec3 fetch(float first) {
    int at = int(first) + 3 * gl_VertexID;
    return vec3(texelFetch(keyframes, at).r, texelFetch(keyframes, at + 1).r,
                texelFetch(keyframes, at + 2).r);
}

vec3 blend_keyframes(float first) {
    return mix(fetch(first + pose.x), fetch(first + pose.y), pose.z);
}

void main() {
    eye_position = vec4(MORPH ? blend_keyframes(0) : position, 1) * model_view_rows;
    eye_normal = vec3(0);
    if (LIT)
        eye_normal =
            normalize(vec4(MORPH ? blend_keyframes(first_normal) : normal, 0) * model_view_rows);
    base_uv = uv * base_mapping.xy + base_mapping.zw;
    detail_uv = second_uv * detail_mapping.xy + detail_mapping.zw;
    shade = color * tint;
    past_hills = 1 - pose.w;
    gl_Position = projection * vec4(eye_position, 1);
}
