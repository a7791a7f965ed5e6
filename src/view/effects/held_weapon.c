#include "view/effects/parts.h"

#include "view/effects/particle_effects.h"

#define FOV (52 * PI / 180)
#define NEAR 0.04F
#define FAR 8.0F
#define CATCH_UP 13.0F // of the lag, in a second, compounded
#define MOST_LAG 0.3F
#define LAG_SHOWN 0.22F
#define RAISE_SECONDS 0.28F
#define RUNNING_SPEED 8.0F

// From where the gun rests, about the hand that grips it.
typedef struct {
    vec3s shift;
    float yaw, pitch, roll;
} GunOffset;

static void sway_follow(Sway *sway, const EffectContext *fx) {
    const float fastest_rise = 12; // metres a second
    const Camera *camera = &fx->context->camera;
    float elapsed = (float)(fx->context->seconds - sway->seconds);
    float kept = sway->started && elapsed >= 0 ? expf(-CATCH_UP * elapsed) : 0;
    float rise = body_velocity(&fx->world->characters[PLAYER].body).y;
    *sway = (Sway){
        .started = true,
        .seconds = fx->context->seconds,
        .yaw = camera->yaw +
               kept * clamp_float(angle_between(camera->yaw, sway->yaw), -MOST_LAG, MOST_LAG),
        .pitch =
            camera->pitch + kept * clamp_float(sway->pitch - camera->pitch, -MOST_LAG, MOST_LAG),
        .rise = lerp(clamp_float(rise, -fastest_rise, fastest_rise), sway->rise, kept),
    };
}

// Breathing, and a figure of eight in step with the feet.
static void add_walking_bob(GunOffset *offset, const EffectContext *fx, const Sway *sway) {
    const float bob_across = 0.011F, breath_height = 0.002F, breath_speed = 1.7F, bob_down = 0.006F;
    const float jump_lag = 0.002F, bob_roll = 0.025F, crouch_roll = 0.3F;
    const Player *player = &fx->world->player;
    float earlier = fx->request->before->player.stride;
    float stride = PI * (earlier + remainderf(player->stride - earlier, 2) * fx->request->blend);
    float pace =
        min_float(glms_vec2_norm(fx->world->characters[PLAYER].body.velocity) / RUNNING_SPEED, 1) *
        (1 - player->crouch);
    offset->shift.x += bob_across * pace * sinf(stride);
    offset->shift.y += breath_height * sinf(effect_phase(fx, breath_speed)) -
                       bob_down * pace * (1 + cosf(2 * stride)) - jump_lag * sway->rise;
    offset->roll += bob_roll * pace * sinf(stride) - crouch_roll * player->crouch;
}

static float recoil_share(const EffectContext *fx, const WeaponHold *hold) {
    float since = effect_age(fx, fx->world->player.shot_tick) / hold->settling;
    return fx->request->less_shake ? 0 : since * expf(1 - since);
}

static GunOffset gun_offset(const EffectContext *fx, const WeaponHold *hold, const Sway *sway) {
    const float lowered_drop = 0.16F, lowered_pitch = 0.6F, lowered_roll = 0.5F,
                roll_per_climb = 0.4F;
    const Player *player = &fx->world->player;
    const Camera *camera = &fx->context->camera;
    float kick = recoil_share(fx, hold);
    float lowered =
        player->switch_tick <= 0
            ? 0
            : smoothstep(RAISE_SECONDS, -RAISE_SECONDS, effect_age(fx, player->switch_tick)) * 2;
    GunOffset offset = {.shift = {{0, -lowered_drop * lowered, hold->recoil * kick}},
                        .pitch = hold->climb * kick - lowered_pitch * lowered,
                        .roll = lowered_roll * lowered + roll_per_climb * hold->climb * kick};
    if (fx->request->steady) return offset;
    offset.yaw += LAG_SHOWN * (sway->yaw - camera->yaw);
    offset.roll += 2 * LAG_SHOWN * (sway->yaw - camera->yaw);
    offset.pitch += LAG_SHOWN * (sway->pitch - camera->pitch);
    add_walking_bob(&offset, fx, sway);
    return offset;
}

// From a space with the muzzle at its origin, pointing along -Z, to the world about the eye.
static mat4s muzzle_transform(const DrawContext *context, const WeaponHold *hold,
                              GunOffset offset) {
    const float grip_behind = 0.8F; // the muzzle, in lengths of the gun
    static const float TOE_IN = -0.19F, TIP_UP = 0.07F;
    vec3s reach = vec3_of(0, 0, -grip_behind * hold->length);
    vec3s grip = glms_vec3_sub(
        hold->muzzle,
        glms_mat4_mulv3(transform_of(glms_vec3_zero(), TOE_IN, TIP_UP, 0, 1), reach, 0));
    mat4s held = transform_of(glms_vec3_add(grip, offset.shift), TOE_IN + offset.yaw,
                              TIP_UP + offset.pitch, offset.roll, 1);
    return glms_mat4_mul(glms_mat4_transpose(context->view),
                         glms_mat4_mul(held, transform_of(reach, 0, 0, 0, 1)));
}

static void draw_muzzle_fire(const EffectContext *fx, const DrawContext *context, Texture sheet,
                             mat4s muzzle) {
    const Player *player = &fx->world->player;
    Emitter emitter = {.at = glms_vec3(muzzle.col[3]),
                       .direction = glms_vec3_negate(glms_vec3(muzzle.col[2])),
                       .age = effect_age(fx, player->shot_tick),
                       .seed = (uint32_t)player->shot_tick};
    if (player->shot_tick < player->switch_tick || fx->request->less_flash) return;
    const ParticleEffect *effect = particle_effect_for_muzzle(player->weapon, &emitter.scale);
    Sprites sprites = sprites_begin(context, sheet);
    particle_effect_draw(&sprites, NULL, effect, &emitter);
    sprites_end(&sprites);
}

void held_weapon_draw(const EffectContext *fx, const ItemModels *items, Texture sheet,
                      const Pass *world_pass, Sway *sway) {
    DrawContext context = *fx->context;
    context.camera.fov = FOV;
    context.near = NEAR;
    context.far = FAR;
    draw_context_update(&context);
    Pass pass = *world_pass;
    pass.projection = context.projection;
    pass.clear_depth = true;
    builder_add_pass(context.builder, &pass);

    Weapon weapon = fx->world->player.weapon;
    const WeaponHold *hold = &WEAPONS[weapon].hold;
    sway_follow(sway, fx);
    mat4s muzzle = muzzle_transform(&context, hold, gun_offset(fx, hold, sway));
    int model = ITEM_GUNS + weapon;
    float scale = item_model_scale(items, model, hold->length);
    mat4s fitted = transform_of(glms_vec3_scale(items->muzzles[weapon], -scale), 0, 0, 0, scale);
    // Its own lamp keeps it warm when the sun is behind it.
    const vec3s fill_light = {{0.2F, 0.16F, 0.1F}};
    item_model_draw(items, model, context.builder, glms_mat4_mul(muzzle, fitted), fill_light);
    glider_wing_draw(fx);
    draw_muzzle_fire(fx, &context, sheet, muzzle);
}

void carried_weapon_draw(const EffectContext *fx, const ItemModels *items, const HeldGun *gun) {
    Weapon weapon = fx->world->player.weapon;
    const WeaponHold *hold = &WEAPONS[weapon].hold;
    float kick = recoil_share(fx, hold);
    mat4s kicked = transform_of(vec3_of(0, 0, hold->recoil * kick), 0, hold->climb * kick, 0, 1);
    item_model_draw_carried(items, weapon, fx->context->builder, glms_mat4_mul(gun->handle, kicked),
                            gun->glow);
}
