// What the scene's, the shadows' and the water's shaders all start with. Saving any file in this
// folder reloads it in a running game.
//
// Before this the renderer puts the #version line, MAX_LIGHTS, MAX_SHADOW_MAPS and the constants
// that say what a draw needs:
//     MORPH          it blends two keyframes
//     LIT, SHINY     it takes the lights, and their highlights
//     BASE, DETAIL   it has that texture layer
//     FOG, CUTOUT    it is fogged; it has an alpha test
//     OVERLAID       other textures are cut out over its base
//     OUTDOORS       its pass has the open air of outdoors.glsl, in which
//     PAINTED        it is opaque and unlit, so it has daylight in its colours already,
//     GROUND         that was by the slope of the land,
//     BUMPY          and it has a normal map

// In the eye's space. A light without a cone has one so wide that everything is inside.
struct Light {
    vec4 place;       // w is 0 for the direction towards a directional light
    vec4 color;       // w: the falloff power
    vec4 axis;        // w: the cosine of the outer angle
    vec4 attenuation; // constant, linear, quadratic; w: 1 / (cos inner - cos outer)
};

layout(std140) uniform Pass {
    mat4 view, projection;
    vec4 fog; // the end, 1 / (end - start), and the start
    int light_count;
    Light lights[MAX_LIGHTS];
};

layout(std140) uniform Material {
    vec4 base_mapping, detail_mapping; // the scale of uv, then its offset
    vec3 ambient;
    float normal_repeats;
    vec4 specular; // w: shininess
    vec3 emissive;
    float first_normal; // among the keyframes
    vec3 fog_color;
    float alpha_cutoff;
    float adds_light, is_sky, is_haze, is_plant; // each 1 or 0
    vec4 overlay_colors[3];                      // w: the least alpha that shows
};

uniform sampler2D base, detail;

// From 0 at `from` to 1 at `to`. Unlike with smoothstep, `from` may be the larger.
float ramp(float from, float to, float value) {
    return smoothstep(0.0, 1.0, (value - from) / (to - from));
}

float largest(vec3 parts) {
    return max(parts.x, max(parts.y, parts.z));
}

// From the eye's space to the world's axes. Outdoors, a view only turns.
vec3 to_world(vec3 vector) {
    return vector * mat3(view);
}
