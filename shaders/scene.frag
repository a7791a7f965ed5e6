// The formula of src/render/render.h, with the lights worked out for each pixel; and outdoors,
// with shadows, normal maps and haze.

in vec3 eye_position, eye_normal;
in vec2 base_uv, detail_uv;
centroid in vec4 shade;
flat in float past_hills;

uniform sampler2D overlays[3];

layout(location = 0) out vec4 pixel;
layout(location = 1) out vec4 glow; // what blooms; it is blended as the pixel is

const vec3 TOWARDS_EYE = vec3(0, 0, 1);
const float LIGHT_IN_SHADOW = 0.15; // of the sun: an enemy must still show there
const float BUMP_DEPTH = 1.3;
const float LEAF_DEPTH = 0.5; // a shadow that starts nearer than this, in metres, is a thing's own
const float PLANTS_TO = 40, PLANTS_GONE = 60; // further off, their shadows have other shapes

// As SUN_SHARE in atmosphere.h.
float rounded(float facing) {
    return facing * (1.45 - 0.45 * facing);
}

// The share of a light from that direction that the surface sends on.
vec3 reflected(vec3 normal, vec3 towards_light) {
    float facing = dot(normal, towards_light);
    vec3 share = shade.rgb * mix(max(facing, 0), rounded(max(facing, 0)), is_plant);
    if (SHINY && facing > 0) {
        float gleam = dot(normal, normalize(towards_light + TOWARDS_EYE));
        share += specular.rgb * pow(max(gleam, 1e-6), specular.w);
    }
    return share;
}

// What reaches this point of a light, and from where.
vec3 arriving(Light light, out vec3 towards_light) {
    towards_light = light.place.xyz;
    if (light.place.w == 0) return light.color.rgb;
    float range = distance(light.place.xyz, eye_position);
    towards_light = (light.place.xyz - eye_position) / range;
    float inside = (dot(-towards_light, light.axis.xyz) - light.axis.w) * light.attenuation.w;
    return light.color.rgb * pow(clamp(inside, 0, 1), light.color.w) /
           dot(light.attenuation.xyz, vec3(1, range, range * range));
}

vec3 light_from(Light light, vec3 normal) {
    vec3 towards_light;
    vec3 color = arriving(light, towards_light);
    return color * reflected(normal, towards_light);
}

vec3 lit_shade(vec3 place) {
    vec3 normal = normalize(eye_normal);
    vec3 sum = shade.rgb * ambient + emissive;
    if (light_count == 0) return sum;
    vec3 sun = light_from(lights[0], normal);
    if (OUTDOORS) {
        float depth =
            (1 - LIGHT_IN_SHADOW) * mix(1, ramp(PLANTS_GONE, PLANTS_TO, length(place)), is_plant);
        sun *= past_hills;
        vec3 tested = place + is_plant * LEAF_DEPTH * to_sun;
        if (largest(sun) * depth > 0)
            sun *= mix(1, sunlight_at(tested, to_world(normal) + to_sun), depth);
    }
    for (int i = 1; i < light_count; i++) sum += light_from(lights[i], normal);
    return sum + sun;
}

// Close to the light that the ground is painted with. Only ratios of it are used.
vec3 painted_light(vec3 normal, float sunlight) {
    vec3 to_open_sky = normalize(vec3(-to_sun.z, 0.9, to_sun.x));
    return painted_sky * (0.6 + 0.5 * dot(normal, to_open_sky)) +
           painted_sun * sunlight * rounded(max(dot(normal, to_sun), 0));
}

// The directions in which u and v grow are found from the pixels beside this one, so it serves
// level ground and cliffs alike.
vec3 bumped(vec3 normal, vec3 place, vec3 face) {
    vec2 uv = detail_uv * normal_repeats, slopes = slopes_at(uv);
    vec3 across = cross(dFdy(place), face), up = cross(face, dFdx(place));
    vec3 along_u = across * dFdx(uv.x) + up * dFdy(uv.x),
         along_v = across * dFdx(uv.y) + up * dFdy(uv.y);
    float size = sqrt(max(dot(along_u, along_u), dot(along_v, along_v)));
    return normalize(normal -
                     BUMP_DEPTH * (along_u * slopes.x + along_v * slopes.y) / max(size, 1e-30));
}

// Fires and shots already lay a pool of light on the ground, so this is only a share of theirs. It
// grows as the day fades, since the paint that it multiplies has been dimmed by as much.
vec3 lamplight(vec3 normal) {
    const float share = 0.45, most_gain = 3;
    vec3 sum = vec3(0), towards_light;
    for (int i = 1; i < light_count; i++) {
        if (lights[i].place.w == 0) continue;
        vec3 color = arriving(lights[i], towards_light);
        sum += color * max(dot(mat3(view) * normal, towards_light), 0);
    }
    return min(sum, 1) * share * clamp(painted_sun / max(sun_color, 0.01), 1, most_gain);
}

// Where the paint has no sun, because of a hill or the slope, a shadow has none to take away. As in
// a painted shadow, a little of the sun is left, and the sky's own gloss shows where
// the ground has little blue of its own. Pale ground is deepened instead.
vec3 relit(vec3 color, vec3 place) {
    const float murky_depth = 5, gloss = 0.11, dark = 0.15, pale = 0.5;
    const vec3 gloss_hue = vec3(0.35, 1, 1.25), on_pale = vec3(0.92, 0.84, 0.84);
    Land ground = land_at(place);
    vec3 face = normalize(cross(dFdx(place), dFdy(place)));
    vec3 normal = GROUND ? ground.normal : face;
    vec3 surface = BUMPY ? bumped(normal, place, face) : normal;
    float strength = ramp(-murky_depth, 0, place.y - sea_height), open = 1;
    bool dropped = CUTOUT && pixel.a < alpha_cutoff;
    if (ground.sunlight * strength > 0 && !dropped)
        open = sunlight_at(place, GROUND ? vec3(0) : face + to_sun);
    vec3 before = max(painted_light(normal, ground.sunlight), 0.01);
    vec3 after = max(painted_light(surface, ground.sunlight * mix(LIGHT_IN_SHADOW, 1, open)), 0.01);
    float shadow = (1 - open) * ground.sunlight * ramp(0, 0.3, dot(normal, to_sun));
    vec3 lit = color * (after + lamplight(surface)) / before;
    vec3 shaded =
        mix(mix(lit, gloss_hue * largest(lit), gloss), lit * on_pale, ramp(dark, pale, color.b));
    lit = mix(lit, shaded, shadow);
    return mix(color, min(lit, 1), strength);
}

// Added light blooms where it is strong, as does what glows, and the sun in a photograph of the
// sky.
vec3 shine_of(vec4 color, vec3 ray) {
    const float faint = 0.2, strong = 0.9, least_glow = 0.25;
    if (LIT) return max(emissive - least_glow, 0) * color.rgb;
    float white = min(color.r, min(color.g, color.b));
    float sun = is_sky * sun_blooms * ramp(0.9, 1, white) * ramp(0.985, 0.998, dot(ray, to_sun));
    return color.rgb * (sun + adds_light * ramp(faint, strong, largest(color.rgb) * color.a));
}

void overlay(vec4 texel, vec4 color) {
    if (texel.a >= color.w) pixel.rgb = texel.rgb * color.rgb;
}

void main() {
    vec3 place = to_world(eye_position), ray = normalize(place);
    pixel = clamp(vec4(LIT ? lit_shade(place) : shade.rgb, shade.a), 0, 1);
    if (BASE) pixel *= texture(base, base_uv);
    if (OVERLAID) {
        overlay(texture(overlays[0], base_uv), overlay_colors[0]);
        overlay(texture(overlays[1], base_uv), overlay_colors[1]);
        overlay(texture(overlays[2], base_uv), overlay_colors[2]);
    }
    if (DETAIL) pixel = min(pixel * texture(detail, detail_uv) * vec4(2, 2, 2, 1), 1);
    // Before any pixel is dropped, since this looks at its neighbours.
    if (PAINTED) pixel.rgb = relit(pixel.rgb, place);
    if (CUTOUT && pixel.a < alpha_cutoff) discard;

    float clear = FOG ? clear_of_fog(-eye_position.z) : 1;
    vec3 air = fog_color;
    glow = vec4(0, 0, 0, pixel.a);
    if (OUTDOORS) {
        if (FOG) clear *= clear_of_haze(place);
        if (!PAINTED) glow.rgb = shine_of(pixel, ray) * clear;
        vec3 sunward = glow_along(ray);
        air += sunward * (1 - adds_light);
        pixel.rgb += sunward * is_haze;
    }
    pixel.rgb = mix(air, pixel.rgb, clear);
}
