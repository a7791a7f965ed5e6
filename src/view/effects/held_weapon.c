#include "view/effects/held_weapon.h"

#include "view/effects/recipes.h"

#define FOV (52 * PI / 180)
#define NEAR 0.04F
#define FAR 8.0F
#define CATCH_UP 13.0F // of the lag, in a second, compounded
#define MOST_LAG 0.3F
#define LAG_SHOWN 0.22F
#define RAISE_SECONDS 0.28F
#define RUNNING_SPEED 8.0F

typedef struct {
    vec3s muzzle; // from the eye
    float length;
    float recoil, climb; // metres back and radians up
    float settling;      // seconds to the height of the kick
} Hold;

static const Hold HOLDS[WEAPON_COUNT] = {
    [WEAPON_RIFLE] = {{{0.15F, -0.135F, -1.14F}}, 0.88F, 0.035F, 0.03F, 0.025F},
    [WEAPON_SCATTER] = {{{0.175F, -0.155F, -1.05F}}, 0.745F, 0.09F, 0.13F, 0.06F},
    [WEAPON_MORTAR] = {{{0.22F, -0.175F, -1.06F}}, 0.705F, 0.13F, 0.12F, 0.08F},
};

// From where the gun rests, about the hand that grips it.
typedef struct {
    vec3s shift;
    float yaw, pitch, roll;
} Stir;

static void sway_follow(Sway *sway, const Showing *showing) {
    const Camera *camera = &showing->sight->camera;
    float elapsed = (float)(showing->sight->seconds - sway->seconds);
    float kept = sway->started && elapsed >= 0 ? expf(-CATCH_UP * elapsed) : 0;
    float rise = body_velocity(&showing->world->characters[PLAYER].body).y;
    *sway = (Sway){
        .started = true,
        .seconds = showing->sight->seconds,
        .yaw = camera->yaw +
               kept * clamp_float(angle_between(camera->yaw, sway->yaw), -MOST_LAG, MOST_LAG),
        .pitch =
            camera->pitch + kept * clamp_float(sway->pitch - camera->pitch, -MOST_LAG, MOST_LAG),
        .rise = lerp(clamp_float(rise, -12, 12), sway->rise, kept),
    };
}

// Breathing, and a figure of eight in step with the feet.
static void stir_by_walking(Stir *stir, const Showing *showing, const Sway *sway) {
    const Player *player = &showing->world->player;
    float earlier = showing->request->before->player.stride;
    float stride =
        PI * (earlier + remainderf(player->stride - earlier, 2) * showing->request->blend);
    float pace =
        min_float(glms_vec2_norm(showing->world->characters[PLAYER].body.velocity) / RUNNING_SPEED,
                  1) *
        (1 - player->crouch);
    stir->shift.x += 0.011F * pace * sinf(stride);
    stir->shift.y += 0.002F * sinf(showing_phase(showing, 1.7F)) -
                     0.006F * pace * (1 + cosf(2 * stride)) - 0.002F * sway->rise;
    stir->roll += 0.025F * pace * sinf(stride) - 0.3F * player->crouch;
}

static Stir stir_of(const Showing *showing, const Hold *hold, const Sway *sway) {
    const Player *player = &showing->world->player;
    const Camera *camera = &showing->sight->camera;
    float since = showing_age(showing, player->shot_tick) / hold->settling;
    float kick = since * expf(1 - since);
    float lowered =
        player->switch_tick <= 0
            ? 0
            : smoothstep(RAISE_SECONDS, -RAISE_SECONDS, showing_age(showing, player->switch_tick)) *
                  2;
    Stir stir = {.shift = {{0, -0.16F * lowered, hold->recoil * kick}},
                 .pitch = hold->climb * kick - 0.6F * lowered,
                 .roll = 0.5F * lowered + 0.4F * hold->climb * kick};
    if (showing->request->steady) return stir;
    stir.yaw += LAG_SHOWN * (sway->yaw - camera->yaw);
    stir.roll += 2 * LAG_SHOWN * (sway->yaw - camera->yaw);
    stir.pitch += LAG_SHOWN * (sway->pitch - camera->pitch);
    stir_by_walking(&stir, showing, sway);
    return stir;
}

// From a space with the muzzle at its origin, pointing along -Z, to the world about the eye.
static mat4s muzzle_transform(const Sight *sight, const Hold *hold, Stir stir) {
    static const float TOE_IN = -0.19F, TIP_UP = 0.07F;
    vec3s reach = vec3_of(0, 0, -0.8F * hold->length);
    vec3s grip = glms_vec3_sub(
        hold->muzzle,
        glms_mat4_mulv3(transform_of(glms_vec3_zero(), TOE_IN, TIP_UP, 0, 1), reach, 0));
    mat4s held = transform_of(glms_vec3_add(grip, stir.shift), TOE_IN + stir.yaw,
                              TIP_UP + stir.pitch, stir.roll, 1);
    return glms_mat4_mul(glms_mat4_transpose(sight->view),
                         glms_mat4_mul(held, transform_of(reach, 0, 0, 0, 1)));
}

static void draw_muzzle_fire(const Showing *showing, const Sight *sight, Texture sheet,
                             mat4s muzzle) {
    const Player *player = &showing->world->player;
    Emitter emitter = {.at = glms_vec3(muzzle.col[3]),
                       .direction = glms_vec3_negate(glms_vec3(muzzle.col[2])),
                       .age = showing_age(showing, player->shot_tick),
                       .seed = (uint32_t)player->shot_tick};
    if (player->shot_tick < player->switch_tick) return;
    const Recipe *recipe = recipe_for_muzzle(player->weapon, &emitter.scale);
    Sprites sprites = sprites_begin(sight, sheet);
    recipe_draw(&sprites, NULL, recipe, &emitter);
    sprites_end(&sprites);
}

void held_weapon_draw(const Showing *showing, const Gear *gear, Texture sheet,
                      const Pass *world_pass, Sway *sway) {
    Sight sight = *showing->sight;
    sight.camera.fov = FOV;
    sight.near = NEAR;
    sight.far = FAR;
    sight_focus(&sight);
    Pass pass = *world_pass;
    pass.projection = sight.projection;
    pass.clear_depth = true;
    builder_add_pass(sight.builder, &pass);

    Weapon weapon = showing->world->player.weapon;
    const Hold *hold = &HOLDS[weapon];
    sway_follow(sway, showing);
    mat4s muzzle = muzzle_transform(&sight, hold, stir_of(showing, hold, sway));
    int model = GEAR_GUNS + (int)weapon;
    float scale = gear_scale(gear, model, hold->length);
    mat4s fitted = transform_of(glms_vec3_scale(gear->muzzles[weapon], -scale), 0, 0, 0, scale);
    // Its own lamp keeps it warm when the sun is behind it.
    gear_draw(gear, model, sight.builder, glms_mat4_mul(muzzle, fitted),
              vec3_of(0.2F, 0.16F, 0.1F));
    draw_muzzle_fire(showing, &sight, sheet, muzzle);
}
