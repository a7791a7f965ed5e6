#include "render/gl/device.h"

#define MAX_EXPONENT 128.0F
#define NO_CONE 180.0F

static vec4s opaque(vec3s color) {
    return glms_vec4(color, 1);
}

GlShading gl_shading_start(void) {
    glEnable(GL_NORMALIZE);
    glColorMaterial(GL_FRONT_AND_BACK, GL_AMBIENT_AND_DIFFUSE);
    glEnable(GL_COLOR_MATERIAL);
    glLightModelfv(GL_LIGHT_MODEL_AMBIENT, vec4_of(0, 0, 0, 1).raw);
    glFogi(GL_FOG_MODE, GL_LINEAR);

    // What the base layer gives, times the detail, times two.
    glActiveTexture(GL_TEXTURE0 + LAYER_DETAIL);
    glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_COMBINE);
    glTexEnvi(GL_TEXTURE_ENV, GL_RGB_SCALE, 2);
    glActiveTexture(GL_TEXTURE0);
    return (GlShading){0};
}

// GL has one cone and an exponent. The cone is the outer one; this is the exponent whose beam
// carries as much light as the beam of the two cones does.
static float spot_exponent(const Light *light) {
    float falloff = light->falloff > 0 ? light->falloff : 1;
    float cos_inner = cosf(light->inner_angle), cos_outer = cosf(light->outer_angle);
    float beam = 1 - cos_inner + (cos_inner - cos_outer) / (falloff + 1);
    // Where the cones are nearly one, GL's hard edge alone is the closest match.
    float softness = smoothstep(1, 0.25F, light->inner_angle / light->outer_angle);
    return clamp_float(softness * (1 / beam - 1), 0, MAX_EXPONENT);
}

static void set_light(GLenum id, const Light *light) {
    bool is_spot = light->kind == LIGHT_SPOT;
    bool fades = light->constant != 0 || light->linear != 0 || light->quadratic != 0;
    vec4s place = light->kind == LIGHT_DIRECTIONAL
                      ? glms_vec4(glms_vec3_negate(light->direction), 0)
                      : glms_vec4(light->position, 1);
    glLightfv(id, GL_POSITION, place.raw);
    glLightfv(id, GL_DIFFUSE, opaque(light->color).raw);
    glLightfv(id, GL_SPECULAR, opaque(light->color).raw);
    glLightf(id, GL_CONSTANT_ATTENUATION, fades ? light->constant : 1);
    glLightf(id, GL_LINEAR_ATTENUATION, light->linear);
    glLightf(id, GL_QUADRATIC_ATTENUATION, light->quadratic);
    glLightf(id, GL_SPOT_CUTOFF,
             is_spot ? clamp_float(glm_deg(light->outer_angle), 0, 90) : NO_CONE);
    if (!is_spot) return;
    glLightfv(id, GL_SPOT_DIRECTION, light->direction.raw);
    glLightf(id, GL_SPOT_EXPONENT, spot_exponent(light));
}

void gl_shading_begin_pass(const Pass *pass) {
    glMatrixMode(GL_PROJECTION);
    glLoadMatrixf(pass->projection.raw[0]);
    glMatrixMode(GL_MODELVIEW);
    glLoadMatrixf(pass->view.raw[0]);
    for (int i = 0; i < RENDER_MAX_LIGHTS; i++) {
        gl_enable_if(GL_LIGHT0 + (GLenum)i, i < pass->light_count);
        if (i < pass->light_count) set_light(GL_LIGHT0 + (GLenum)i, &pass->lights[i]);
    }
    glFogf(GL_FOG_START, pass->fog.start);
    glFogf(GL_FOG_END, pass->fog.end);
}

// Whether `current` had to change.
static bool update(vec3s *current, vec3s wanted) {
    bool differs = !glms_vec3_eqv(*current, wanted);
    *current = wanted;
    return differs;
}

static void set_lighting(GlShading *current, const GlShading *wanted) {
    if (current->lit != wanted->lit) gl_enable_if(GL_LIGHTING, wanted->lit);
    current->lit = wanted->lit;
    if (!wanted->lit) return;
    if (update(&current->ambient, wanted->ambient))
        glLightModelfv(GL_LIGHT_MODEL_AMBIENT, opaque(wanted->ambient).raw);
    if (update(&current->specular, wanted->specular))
        glMaterialfv(GL_FRONT_AND_BACK, GL_SPECULAR, opaque(wanted->specular).raw);
    if (update(&current->emissive, wanted->emissive))
        glMaterialfv(GL_FRONT_AND_BACK, GL_EMISSION, opaque(wanted->emissive).raw);
    if (current->shininess != wanted->shininess)
        glMaterialf(GL_FRONT_AND_BACK, GL_SHININESS,
                    clamp_float(wanted->shininess, 0, MAX_EXPONENT));
    current->shininess = wanted->shininess;
}

static bool same_layer(const GlLayer *a, const GlLayer *b) {
    return !a->texture == !b->texture && glms_vec4_eqv(a->mapping, b->mapping);
}

// Both matrices are loaded even if one is unchanged: Mesa forgets a unit's matrix when only
// another unit's is set.
static void set_layers(GlLayer current[LAYER_COUNT], const GlLayer wanted[LAYER_COUNT]) {
    if (same_layer(&current[LAYER_BASE], &wanted[LAYER_BASE]) &&
        same_layer(&current[LAYER_DETAIL], &wanted[LAYER_DETAIL]))
        return;
    glMatrixMode(GL_TEXTURE);
    for (int unit = LAYER_COUNT - 1; unit >= 0; unit--) {
        vec4s mapping = wanted[unit].mapping;
        glActiveTexture(GL_TEXTURE0 + (GLenum)unit);
        if (!current[unit].texture != !wanted[unit].texture)
            gl_enable_if(GL_TEXTURE_2D, wanted[unit].texture);
        current[unit] = wanted[unit];
        glLoadIdentity();
        if (!wanted[unit].texture || glms_vec4_eqv(mapping, vec4_of(1, 1, 0, 0))) continue;
        glTranslatef(mapping.z, mapping.w, 0);
        glScalef(mapping.x, mapping.y, 1);
    }
    glMatrixMode(GL_MODELVIEW);
}

void gl_shading_set(GlShading *current, const GlShading *wanted) {
    set_lighting(current, wanted);
    set_layers(current->layers, wanted->layers);
    if (current->unshaded != wanted->unshaded)
        glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, wanted->unshaded ? GL_REPLACE : GL_MODULATE);
    current->unshaded = wanted->unshaded;
    if (current->fogged != wanted->fogged) gl_enable_if(GL_FOG, wanted->fogged);
    current->fogged = wanted->fogged;
    if (wanted->fogged && update(&current->fog_color, wanted->fog_color))
        glFogfv(GL_FOG_COLOR, opaque(wanted->fog_color).raw);
    if (current->alpha_cutoff != wanted->alpha_cutoff) {
        gl_enable_if(GL_ALPHA_TEST, wanted->alpha_cutoff > 0);
        glAlphaFunc(GL_GEQUAL, wanted->alpha_cutoff);
        current->alpha_cutoff = wanted->alpha_cutoff;
    }
}
