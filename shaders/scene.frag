// The formula of src/render/render.h, with the lights worked out for each pixel; and outdoors,
// with shadows, normal maps and haze.

in vec3 eye_position, eye_normal;
in vec2 base_uv, detail_uv;
centroid in vec4 shade;

layout(location = 0) out vec4 pixel;
layout(location = 1) out vec4 glow; // what blooms; it is blended as the pixel is

const vec3 TOWARDS_EYE = vec3(0, 0, 1);
const float LIGHT_IN_SHADOW = 0.15; // of the sun, on what is lit: an enemy must still show there
const float BUMP_DEPTH = 1.3;

// The share of a light from that direction that the surface sends on.
vec3 reflected(vec3 normal, vec3 towards_light) {
    float facing = dot(normal, towards_light);
    vec3 share = shade.rgb * max(facing, 0);
    if (SHINY && facing > 0) {
        float gleam = dot(normal, normalize(towards_light + TOWARDS_EYE));
        share += specular.rgb * pow(max(gleam, 1e-6), specular.w);
    }
    return share;
}

vec3 light_from(Light light, vec3 normal) {
    if (light.place.w == 0) return light.color.rgb * reflected(normal, light.place.xyz);
    vec3 offset = light.place.xyz - eye_position;
    float range = length(offset);
    vec3 towards_light = offset / range;
    float inside = (dot(-towards_light, light.axis.xyz) - light.axis.w) * light.attenuation.w;
    float strength = pow(clamp(inside, 0, 1), light.color.w) /
                     dot(light.attenuation.xyz, vec3(1, range, range * range));
    return light.color.rgb * strength * reflected(normal, towards_light);
}

vec3 lit_shade(vec3 place) {
    vec3 normal = normalize(eye_normal);
    vec3 sum = shade.rgb * ambient + emissive.rgb;
    if (light_count == 0) return sum;
    vec3 sun = light_from(lights[0], normal);
    if (OUTDOORS && largest(sun) > 0)
        sun *= mix(LIGHT_IN_SHADOW, 1, sunlight_at(place, to_world(normal) + to_sun));
    for (int i = 1; i < light_count; i++) sum += light_from(lights[i], normal);
    return sum + sun;
}

// Close to the light that the ground and the plants are painted with. Only ratios of it are used.
vec3 painted_light(vec3 normal, float sunlight) {
    vec3 to_open_sky = normalize(vec3(-to_sun.z, 0.9, to_sun.x));
    float facing = max(dot(normal, to_sun), 0);
    return painted_sky * (0.6 + 0.5 * dot(normal, to_open_sky)) +
           painted_sun * sunlight * facing * (1.45 - 0.45 * facing);
}

// The directions in which u and v grow are found from the pixels beside this one, so it serves
// level ground and cliffs alike.
vec3 bumped(vec3 normal, vec3 place, vec3 face) {
    vec2 uv = detail_uv * normal_repeats, slopes = slopes_at(uv);
    vec3 across = cross(dFdy(place), face), up = cross(face, dFdx(place));
    vec3 along_u = across * dFdx(uv.x) + up * dFdy(uv.x), along_v = across * dFdx(uv.y) + up * dFdy(uv.y);
    float size = sqrt(max(dot(along_u, along_u), dot(along_v, along_v)));
    return normalize(normal - BUMP_DEPTH * (along_u * slopes.x + along_v * slopes.y) / max(size, 1e-30));
}

// What shadows and bumps multiply painted colours by. Where the paint has no sun, because of a hill
// or the slope, a shadow has none to take away.
vec3 relight(vec3 place) {
    const float plant_lift = 0.6;                 // towards the sun, past its own nearest leaves
    const float plants_to = 40, plants_gone = 60; // further off, their shadows have other shapes
    const float murky_depth = 5;
    Land ground = land_at(place);
    vec3 face = normalize(cross(dFdx(place), dFdy(place)));
    vec3 normal = GROUND ? ground.normal : normalize(face + to_sun);
    vec3 surface = BUMPY ? bumped(normal, place, face) : normal;
    float strength = GROUND ? ramp(-murky_depth, 0, place.y - sea_height)
                            : ramp(plants_gone, plants_to, length(place));
    float sunlight = ground.sunlight;
    if (sunlight * strength > 0)
        sunlight *= GROUND ? sunlight_at(place, vec3(0)) : sunlight_at(place + plant_lift * to_sun, face);
    vec3 painted = max(painted_light(normal, ground.sunlight), 0.01);
    return mix(vec3(1), max(painted_light(surface, sunlight), 0.01) / painted, strength);
}

// Added light blooms where it is strong, as does what glows, and the sun in a photograph of the sky.
vec3 shine_of(vec4 color, vec3 ray) {
    const float faint = 0.12, strong = 0.7, least_glow = 0.25;
    if (LIT) return max(emissive.rgb - least_glow, 0) * color.rgb;
    float white = min(color.r, min(color.g, color.b));
    float sun = is_sky * sun_blooms * ramp(0.9, 1, white) * ramp(0.985, 0.998, dot(ray, to_sun));
    return color.rgb * (sun + adds_light * ramp(faint, strong, largest(color.rgb) * color.a));
}

void main() {
    vec3 place = to_world(eye_position), ray = normalize(place);
    pixel = clamp(vec4(LIT ? lit_shade(place) : shade.rgb, shade.a), 0, 1);
    if (BASE) pixel *= texture(base, base_uv);
    if (DETAIL) pixel = min(pixel * texture(detail, detail_uv) * vec4(2, 2, 2, 1), 1);
    // Before any pixel is dropped, since this looks at its neighbours.
    if (PAINTED) pixel.rgb = min(pixel.rgb * relight(place), 1);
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
