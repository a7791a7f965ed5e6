// The open air: the sun's shadows, the land's slope and the haze. A place is relative to the eye,
// along the world's axes.

layout(std140) uniform Outdoors {
    mat4 shadow_matrices[MAX_SHADOW_MAPS]; // to a cube from -1 to 1; the smallest map is first
    vec4 shadow_texels;                    // the size of each map's, in metres
    vec4 land_mapping;
    vec3 to_sun;
    float shadow_reach;
    vec3 sun_color;
    float sun_blooms;
    vec3 painted_sun;
    float haze_density;
    vec3 painted_sky;
    float haze_height;
    vec3 haze_glow;
    float sea_height;
    vec3 deep_water;
    float wave_phase; // from 0 to 1 in six minutes
    int shadow_count, shadow_taps, mirror_steps;
};

uniform sampler2DArrayShadow shadow_maps;
uniform sampler2D land, normal_map;

const float PENUMBRA = 0.045;                   // in metres, each way
const float LEAST_BLUR = 1.2, MOST_BLUR = 3.2;  // in texels
const float BLEND_FROM = 0.82, BLEND_TO = 0.98; // where a map gives way to the next
const mat2 GOLDEN_TURN = mat2(-0.73737, 0.67549, -0.67549, -0.73737);

float blur_of(int map) {
    return clamp(PENUMBRA / shadow_texels[map], LEAST_BLUR, MOST_BLUR) * sqrt(shadow_taps / 16.0);
}

// The taps lie on a spiral that is the same for every pixel, so nothing crawls as the eye moves.
float filtered_sunlight(int map, vec3 at) {
    vec2 spoke = vec2(blur_of(map) / textureSize(shadow_maps, 0).x, 0);
    float sum = 0;
    for (int i = 0; i < shadow_taps; i++) {
        vec2 offset = spoke * sqrt((i + 0.5) / shadow_taps);
        sum += texture(shadow_maps, vec4(at.xy + offset, map, at.z));
        spoke = GOLDEN_TURN * spoke;
    }
    return sum / shadow_taps;
}

// 1 near the eye, and 0 where the shadow maps and the land's end.
float within_reach(vec3 place) {
    return ramp(shadow_reach, 0.75 * shadow_reach, length(place.xz));
}

// How much of the sun gets past what stands on the land. Something that casts shadows itself is
// tested a little way `outwards`, or it would lie in its own.
float sunlight_at(vec3 place, vec3 outwards) {
    float hidden = 0, left = within_reach(place);
    for (int map = 0; map < shadow_count && left > 0; map++) {
        vec3 tested = place + outwards * (blur_of(map) + 1) * shadow_texels[map];
        vec3 at = (shadow_matrices[map] * vec4(tested, 1)).xyz;
        float share = left * ramp(BLEND_TO, BLEND_FROM, largest(abs(at)));
        if (share > 0) hidden += share * (1 - filtered_sunlight(map, at * 0.5 + 0.5));
        left -= share;
    }
    return 1 - hidden;
}

struct Land {
    vec3 normal;
    float sunlight; // that gets past the hills
};

Land land_at(vec3 place) {
    vec4 texel = textureLod(land, place.xz * land_mapping.xy + land_mapping.zw, 0);
    return Land(normalize(texel.xyz * 2 - 1), ramp(0.42, 0.58, texel.a));
}

vec2 slopes_at(vec2 uv) {
    return (texture(normal_map, uv).xy * 255 - 128) / 127;
}

// How much light the haze throws forwards along a unit ray.
vec3 glow_along(vec3 ray) {
    float sunward = max(dot(ray, to_sun), 0);
    float squared = sunward * sunward;
    return haze_glow * squared * (0.35 + 0.65 * squared * squared);
}

// How much of a place's own colour the haze leaves. It thins with height, so this takes its mean
// thickness along the way.
float clear_of_haze(vec3 place) {
    float eye = max(-sea_height, 0) / haze_height,
          there = max(place.y - sea_height, 0) / haze_height;
    float mean = abs(eye - there) < 0.01 ? exp(-eye) : (exp(-eye) - exp(-there)) / (there - eye);
    return exp(-haze_density * mean * max(length(place) - fog.z, 0));
}

float clear_of_fog(float depth) {
    return 1 - clamp((depth - fog.z) * fog.y, 0, 1);
}
