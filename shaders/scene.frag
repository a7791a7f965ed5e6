// The formula of src/render/render.h, with the lights worked out for each pixel. Saving this file
// reloads it in a running game. scene.vert names the constants that come before it.

// In the eye's space. A light without a cone has one so wide that everything is inside.
struct Light {
    vec4 place;       // w is 0 for the direction towards a directional light
    vec4 color;       // w: the falloff power
    vec4 axis;        // w: the cosine of the outer angle
    vec4 attenuation; // constant, linear, quadratic; w: 1 / (cos inner - cos outer)
};

layout(std140) uniform Pass {
    mat4 projection;
    vec4 fog; // the end, and 1 / (end - start)
    int light_count;
    Light lights[MAX_LIGHTS];
};

layout(std140) uniform Material {
    vec4 base_mapping, detail_mapping; // the scale of uv, then its offset
    vec4 ambient;
    vec4 specular; // w: shininess
    vec4 emissive;
    vec3 fog_color;
    float alpha_cutoff;
};

uniform sampler2D base, detail;

in vec3 eye_position, eye_normal;
in vec2 base_uv, detail_uv;
in vec4 shade;

out vec4 pixel;

const vec3 TOWARDS_EYE = vec3(0, 0, 1);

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

vec3 lamp_light(Light light, vec3 normal) {
    vec3 offset = light.place.xyz - eye_position * light.place.w;
    float range = length(offset);
    vec3 towards_light = offset / range;
    float inside = (dot(-towards_light, light.axis.xyz) - light.axis.w) * light.attenuation.w;
    float strength = pow(clamp(inside, 0, 1), light.color.w) /
                     dot(light.attenuation.xyz, vec3(1, range, range * range));
    return light.color.rgb * strength * reflected(normal, towards_light);
}

vec3 lit_shade() {
    vec3 normal = normalize(eye_normal);
    vec3 sum = shade.rgb * ambient.rgb + emissive.rgb;
    if (!LAMPS) return sum + lights[0].color.rgb * reflected(normal, lights[0].place.xyz);
    for (int i = 0; i < light_count; i++) sum += lamp_light(lights[i], normal);
    return sum;
}

void main() {
    pixel = clamp(vec4(LIT ? lit_shade() : shade.rgb, shade.a), 0, 1);
    if (BASE) pixel *= texture(base, base_uv);
    if (DETAIL) pixel = min(pixel * texture(detail, detail_uv) * vec4(2, 2, 2, 1), 1);
    if (CUTOUT && pixel.a < alpha_cutoff) discard;
    if (FOG) pixel.rgb = mix(fog_color, pixel.rgb, clamp((fog.x + eye_position.z) * fog.y, 0, 1));
}
