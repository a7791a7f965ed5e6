// The sea from above. `picture` and `depths` are all that was drawn before it: its bed, which the
// waves bend, and the land, which it mirrors. `base` is the sky, by bearing and rise; `detail` is
// the net of light on the bed. Both uvs are metres, and every pattern repeats within 360 of them.

uniform sampler2D picture, depths;

in vec3 eye_position;
in vec2 detail_uv;

layout(location = 0) out vec4 pixel;
layout(location = 1) out vec4 glow;

const float TAU = 6.2831853;
const float NOTHING_THERE = 1e9;
const float MURKY_DEPTH = 2.7, CLEAR_DEPTH = 9;  // the bed fades between these; see ground_paint.h
const vec3 ABSORPTION = vec3(0.16, 0.05, 0.035); // for a metre, on top of what is painted on it
const float REFRACTION = 0.55;
const float HEAD_ON = 0.04, AT_GRAZING = 0.76; // how much it mirrors

// Three sizes of wave, each turned and drifting a whole number of repeats in a period.
vec2 wave_slopes(vec2 metres) {
    const mat2 turn = mat2(3, 4, -4, 3) / 5, other_turn = mat2(12, -5, 5, 12) / 13;
    vec2 swell = slopes_at(metres / 60 + vec2(5, -8) * wave_phase);
    vec2 waves = slopes_at(turn * metres / 12 + vec2(21, 14) * wave_phase) * turn;
    vec2 ripples =
        slopes_at(other_turn * metres * (13.0 / 45) + vec2(-37, 29) * wave_phase) * other_turn;
    return 0.13 * swell + 0.2 * waves + 0.15 * ripples;
}

// Along the view, to what was drawn at a point of the picture.
float depth_at(vec2 point) {
    float stored = textureLod(depths, point, 0).r;
    return stored == 1 ? NOTHING_THERE : projection[3][2] / (2 * stored - 1 + projection[2][2]);
}

vec3 sky_along(vec3 ray) {
    return textureLod(base, vec2(atan(ray.x, -ray.z) / TAU, clamp(ray.y, 0.04, 0.96)), 0).rgb;
}

// Follows a mirrored ray over the picture, from `start` to its vanishing point; on the way, the
// reciprocal of its depth falls evenly to 0. Gives what it meets, and in alpha how sure that is.
vec4 mirrored(vec2 start, float depth, vec3 ray) {
    const int halvings = 4;
    const float thickness = 0.45, cloud_share = 0.55, margin = 0.06;
    const float clouds_to = 100, clouds_gone = 600; // far water is too rough to show them
    vec4 far = projection * vec4(mat3(view) * ray, 0);
    if (far.w < 0.05) return vec4(0);
    vec2 way = far.xy / far.w * 0.5 + 0.5 - start;
    float end = min((1 - start.y) / max(way.y, 1e-5), 1), before = 0, after = 0;
    bool met = false;
    for (int i = 1; i <= mirror_steps && !met; i++) {
        before = after;
        after = 0.999 * end * i / mirror_steps;
        float found = depth_at(start + way * after);
        met = found < depth / (1 - after) && found > max(depth, thickness * depth / (1 - before));
    }
    for (int i = 0; i < halvings && met; i++) {
        float middle = (before + after) / 2;
        float found = depth_at(start + way * middle);
        if (found < depth / (1 - middle) && found > depth)
            after = middle;
        else
            before = middle;
    }
    vec2 point = start + way * after, inside = min(point, 1 - point);
    float sure = met ? 1
                     : cloud_share * ramp(clouds_gone, clouds_to, depth) *
                           float(depth_at(point) == NOTHING_THERE);
    return vec4(textureLod(picture, point, 0).rgb,
                sure * ramp(0, margin, inside.y) * ramp(-margin, 0, inside.x));
}

// How much the waves' lenses brighten the bed.
float caustics_at(vec2 metres, vec2 slopes) {
    metres += 1.5 * slopes;
    return 4 * texture(detail, metres / 4 + vec2(11, 17) * wave_phase).g *
           texture(detail, metres.yx / 6 + vec2(-9, -4) * wave_phase).g;
}

void main() {
    vec3 place = to_world(eye_position), ray = normalize(place);
    vec2 point = gl_FragCoord.xy / textureSize(picture, 0), slopes = wave_slopes(detail_uv);
    float depth = -eye_position.z, range = length(place);
    float sunlight =
        mix(1, land_at(place).sunlight, within_reach(place)) * sunlight_at(place, vec3(0));

    // The deeper the bed, the further the waves shift it; but never onto what is above the water.
    float straight_down = -place.y * max(depth_at(point) / depth - 1, 0);
    vec2 shift = (mat3(view) * vec3(slopes.x, 0, slopes.y)).xy + vec2(0, 0.5 * slopes.y);
    vec2 bent = point + shift * vec2(projection[0][0], projection[1][1]) * REFRACTION *
                            min(straight_down, 2.5) / (depth + straight_down);
    if (depth_at(bent) < depth) bent = point;
    float beyond = clamp(depth_at(bent) / depth - 1, 0, 1e3), down = -place.y * beyond;

    float lenses = ramp(0, 0.5, down) * ramp(7, 1, down) * ramp(90, 15, range) * sunlight;
    float caustics = caustics_at(detail_uv + place.xz * min(beyond, 3), slopes);
    vec3 bed = textureLod(picture, bent, 0).rgb * (1 + 0.5 * lenses * sun_color.g * (caustics - 1));
    vec3 body = deep_water * (1 - 2.2 * dot(slopes, to_sun.xz)) * mix(0.82, 1, sunlight);
    vec3 through =
        exp(-ABSORPTION * down * (1.5 + 0.5 * ray.y)) * ramp(CLEAR_DEPTH, MURKY_DEPTH, down);
    vec3 color = mix(body, bed, through);

    // Far waves are too small to show, but their near sides still fill the view, and mirror higher
    // sky.
    vec3 normal = normalize(vec3(-slopes.x, 1, -slopes.y));
    vec3 bounced = reflect(ray, normal);
    bounced.y = abs(bounced.y);
    vec3 calm = normalize(mix(bounced, ray * vec3(1, -1, 1), 0.8));
    vec4 seen = mirrored(point, depth, calm);
    vec3 mirror =
        mix(sky_along(vec3(bounced.x, mix(bounced.y, 1, 0.14), bounced.z)), seen.rgb, seen.a);
    float shore = ramp(0, 0.12, straight_down);
    float fresnel = HEAD_ON + AT_GRAZING * pow(1 - clamp(-dot(ray, normal), 0.03, 1), 5);
    color = mix(color, mirror, fresnel * shore * mix(1, 0.75, through.g));

    // The sun's path: sparkles from the steeper sides of the waves, on a broad sheen.
    float sharpness = mix(700, 90, ramp(15, 400, range));
    float sparkle = dot(reflect(ray, normalize(normal * vec3(2, 1, 2))), to_sun);
    vec3 glint = (sun_color + 0.3 * largest(sun_color)) * sunlight * shore *
                 (pow(max(sparkle, 1e-6), sharpness) * (0.3 + sharpness / 450) +
                  pow(max(dot(bounced, to_sun), 1e-6), 14) * 0.3 * sqrt(fresnel));
    float clear = clear_of_fog(depth) * clear_of_haze(place);
    pixel = vec4(mix(fog_color + glow_along(ray), color + glint, clear), 1);
    glow = vec4(0.5 * clamp(glint - 0.25, 0, 1) * clear, 1);
}
