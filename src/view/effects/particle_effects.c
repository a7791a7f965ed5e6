// Fire and the player's shots are amber; the drowned bleed and cast a cold green-blue.
#include "view/effects/particle_effects.h"

#include "game/enemy_types.h"

// clang-format off
// Each row: shape, shading, count, life, radii, colours, and then how it moves.
static const ParticleEffect GUNFIRE = {.flash = {0xFFB04858, 6, 0.1F}};

static const ParticleEffect MUZZLE = {.sprays = {
    {SPRITE_PUFF, SHADING_LIT, 3, 0.45F, {0.02F, 0.09F}, {0xE8E0D070, 0xC8C8C820},
     .speed = 0.5F, .push = 2, .drag = 6, .lift = 0.9F},
    {SPRITE_FLAME, SHADING_UNLIT, 4, 0.075F, {0.035F, 0.055F}, {0xFFC850FF, 0xFF7020D0},
     .speed = 1.7F, .push = 6, .drag = 9, .streak = 0.024F},
    {SPRITE_BURST, SHADING_UNLIT, 1, 0.07F, {0.1F, 0.14F}, {0xFFD060FF, 0xFF8828C0}, .push = 1},
    {SPRITE_GLOW, SHADING_ADD, 1, 0.08F, {0.12F, 0.09F}, {0xFFF4D8FF, 0xFFA040A0}, .push = 1},
    {SPRITE_DOT, SHADING_UNLIT, 5, 0.2F, {0.004F, 0.002F}, {0xFFF0B0FF, 0xFF8020FF},
     .speed = 2.6F, .push = 5, .drag = 4, .streak = 0.008F},
}};

static const ParticleEffect DIRT = {.sprays = {
    {SPRITE_SCORCH, SHADING_LIT, 1, 7, {0.17F, 0.17F}, {0x201810B0, 0x20181090},
     .form = SPRAY_GROUND},
    {SPRITE_PUFF, SHADING_LIT, 3, 0.7F, {0.1F, 0.45F}, {0xB8A078D8, 0xB0A48C50},
     .speed = 1, .push = 4, .drag = 6, .lift = 0.4F},
    {SPRITE_CHIP, SHADING_LIT, 4, 0.6F, {0.05F, 0.04F}, {0x54402CFF, 0x54402CFF},
     .speed = 2, .push = 5.5F, .lift = -14},
    {SPRITE_STAR, SHADING_UNLIT, 1, 0.08F, {0.3F, 0.4F}, {0xFFF0C0FF, 0xFFB040FF}, .push = 2},
}};

static const ParticleEffect SPARKS = {.sprays = {
    {SPRITE_PUFF, SHADING_LIT, 2, 0.6F, {0.1F, 0.35F}, {0xC0C4C8C0, 0xC0C4C840},
     .speed = 0.8F, .push = 2.5F, .drag = 6},
    {SPRITE_DOT, SHADING_UNLIT, 6, 0.4F, {0.022F, 0.012F}, {0xFFF4C0FF, 0xFF7820FF},
     .speed = 5, .push = 5, .drag = 2, .lift = -10, .streak = 0.02F},
    {SPRITE_STAR, SHADING_UNLIT, 1, 0.09F, {0.35F, 0.5F}, {0xFFFFE0FF, 0xFFB040FF}, .push = 2},
}};

static const ParticleEffect SPLINTERS = {.sprays = {
    {SPRITE_PUFF, SHADING_LIT, 2, 0.5F, {0.1F, 0.3F}, {0xC8A878C0, 0xC8A87840},
     .speed = 0.8F, .push = 2.5F, .drag = 6},
    {SPRITE_CHIP, SHADING_LIT, 6, 0.7F, {0.06F, 0.05F}, {0xD8B078FF, 0xA87848FF},
     .speed = 2.5F, .push = 4, .lift = -12},
}};

static const ParticleEffect WOUND = {.sprays = {
    {SPRITE_PUFF, SHADING_UNLIT, 2, 0.35F, {0.12F, 0.42F}, {0x90FFF0C0, 0x18808830},
     .speed = 2, .push = -2, .drag = 6},
    {SPRITE_DOT, SHADING_UNLIT, 9, 0.5F, {0.04F, 0.02F}, {0xC8FFF8FF, 0x18C8C0FF},
     .speed = 5, .push = -2.5F, .drag = 1.5F, .lift = -11, .streak = 0.022F},
    {SPRITE_BURST, SHADING_UNLIT, 1, 0.1F, {0.22F, 0.42F}, {0xFFFFF0FF, 0xFFD070E0}, .push = -5},
}, .flash = {0x80F0E000, 3, 0.12F}};

static const ParticleEffect DEATH = {.sprays = {
    {SPRITE_SCORCH, SHADING_LIT, 1, 14, {0.75F, 0.9F}, {0x0C303490, 0x0C282C70},
     .form = SPRAY_GROUND},
    {SPRITE_PUFF, SHADING_UNLIT, 5, 0.7F, {0.2F, 0.6F}, {0x70F8E8B0, 0x14607030},
     .speed = 3.5F, .drag = 5, .lift = 1.5F},
    {SPRITE_CHIP, SHADING_LIT, 8, 0.8F, {0.07F, 0.06F}, {0xE8E0C8FF, 0xB8B098FF},
     .speed = 4.5F, .push = 4, .lift = -13},
    {SPRITE_STAR, SHADING_ADD, 1, 0.16F, {0.6F, 1.4F}, {0xB0FFF8FF, 0x20C0C060}, .speed = 0},
    {SPRITE_GLOW, SHADING_ADD, 7, 1.6F, {0.16F, 0.08F}, {0xA0FFF0FF, 0x30E0D0FF},
     .speed = 2.5F, .drag = 3, .lift = 2.4F, .streak = 0.06F},
}, .flash = {0x40E8D860, 5, 0.3F}, .upwards = true};

// This and the next two are made for a radius of 1.
static const ParticleEffect EXPLOSION = {.sprays = {
    {SPRITE_SCORCH, SHADING_LIT, 1, EFFECT_LONGEST, {0.4F, 0.4F}, {0x140E0CE8, 0x1C1612B0},
     .form = SPRAY_GROUND},
    {SPRITE_RING, SHADING_ADD, 1, 0.3F, {0.15F, 1.05F}, {0xFFE0A0E0, 0xFF903050},
     .form = SPRAY_GROUND},
    {SPRITE_PUFF, SHADING_LIT, 7, 2, {0.1F, 0.3F}, {0x403430E0, 0xB0ACA850},
     .speed = 1.5F, .push = 1.8F, .drag = 3.2F, .lift = 0.3F, .height = 0.1F},
    {SPRITE_CHIP, SHADING_LIT, 12, 1.2F, {0.024F, 0.02F}, {0x30241CFF, 0x403024FF},
     .speed = 1.2F, .push = 2.3F, .lift = -3.2F},
    {SPRITE_PUFF, SHADING_UNLIT, 9, 0.62F, {0.12F, 0.27F}, {0xFF9820FF, 0xC03810D0},
     .speed = 2.9F, .push = 2.2F, .drag = 7, .lift = 0.7F, .height = 0.12F},
    {SPRITE_PUFF, SHADING_ADD, 5, 0.55F, {0.1F, 0.2F}, {0xFFE890E0, 0xFF901870},
     .speed = 1.8F, .push = 2, .drag = 7, .lift = 0.7F, .height = 0.12F},
    {SPRITE_DOT, SHADING_UNLIT, 18, 0.9F, {0.012F, 0.007F}, {0xFFF4C0FF, 0xFF6818FF},
     .speed = 2.8F, .push = 2.2F, .drag = 1.6F, .lift = -2, .streak = 0.035F},
    {SPRITE_BURST, SHADING_ADD, 1, 0.12F, {0.4F, 0.75F}, {0xFFE8B0D0, 0xFF9030A0}, .height = 0.2F},
}, .flash = {0xFF9838B0, 1.8F, FLASH_LONGEST}, .upwards = true};

static const ParticleEffect SHOCKWAVE = {.sprays = {
    {SPRITE_SCORCH, SHADING_LIT, 1, 12, {0.32F, 0.34F}, {0x241C14C0, 0x241C1490},
     .form = SPRAY_GROUND},
    {SPRITE_RING, SHADING_ADD, 1, 0.4F, {0.2F, 1.05F}, {0x70E0D8B0, 0x20C0C060},
     .form = SPRAY_GROUND},
    {SPRITE_PUFF, SHADING_LIT, 16, 0.9F, {0.06F, 0.17F}, {0xB09C78E0, 0xB8AC9440},
     .form = SPRAY_SKIRT, .speed = 4.6F, .push = 0.5F, .drag = 5, .lift = 0.15F},
    {SPRITE_CHIP, SHADING_LIT, 20, 0.9F, {0.012F, 0.01F}, {0x50402CFF, 0x50402CFF},
     .form = SPRAY_SKIRT, .speed = 0.8F, .push = 1.6F, .lift = -3.4F},
}, .flash = {0x40E8D850, 1.4F, 0.25F}, .upwards = true};

static const ParticleEffect SPLASH = {.sprays = {
    {SPRITE_RING, SHADING_LIT, 1, 1.3F, {0.3F, 2}, {0xFFFFFFD0, 0xE0F4F440}, .form = SPRAY_GROUND},
    {SPRITE_PUFF, SHADING_LIT, 5, 0.75F, {0.2F, 0.55F}, {0xFFFFFFE0, 0xD8F0F060},
     .speed = 0.7F, .push = 7, .lift = -13},
    {SPRITE_DOT, SHADING_LIT, 12, 0.9F, {0.06F, 0.04F}, {0xFFFFFFFF, 0xD0ECF0E0},
     .form = SPRAY_SKIRT, .speed = 1.7F, .push = 7, .lift = -13, .streak = 0.02F},
}, .upwards = true};

static const ParticleEffect DUST = {.sprays = {
    {SPRITE_PUFF, SHADING_LIT, 7, 0.55F, {0.1F, 0.35F}, {0xB8A888A0, 0xB8AC9430},
     .form = SPRAY_SKIRT, .speed = 4, .push = 1, .drag = 5},
}, .upwards = true};

static const ParticleEffect RISING = {.sprays = {
    {SPRITE_RING, SHADING_ADD, 1, 0.9F, {0.3F, 1.7F}, {0x80FFF0FF, 0x20C0C060},
     .form = SPRAY_GROUND},
    {SPRITE_PUFF, SHADING_UNLIT, 8, 1.1F, {0.45F, 0.8F}, {0x38B8B8F0, 0x28405860},
     .speed = 1.8F, .push = 6, .drag = 3.5F},
    {SPRITE_GLOW, SHADING_ADD, 10, 1, {0.14F, 0.08F}, {0xC0FFF8FF, 0x30E0D0FF},
     .form = SPRAY_SKIRT, .speed = 2.6F, .push = 7, .drag = 3, .lift = 3, .streak = 0.1F},
}, .flash = {0x40E8D870, 5, FLASH_LONGEST}, .upwards = true};

static const ParticleEffect CASTING = {.sprays = {
    {SPRITE_BURST, SHADING_UNLIT, 1, 0.16F, {0.3F, 0.7F}, {0xFFE0FFFF, 0xE040D0C0}, .push = 3},
}, .flash = {0xE060E060, 5, 0.2F}};

static const ParticleEffect GATHERED = {.sprays = {
    {SPRITE_RING, SHADING_ADD, 1, 0.4F, {0.4F, 1.6F}, {0xFFE0A0E0, 0xFFA04040},
     .form = SPRAY_GROUND},
    {SPRITE_STAR, SHADING_UNLIT, 9, 0.7F, {0.13F, 0.05F}, {0xFFF8D0FF, 0xFFB040FF},
     .speed = 3, .push = 6, .drag = 3},
}, .flash = {0xFFC06000, 4, 0.3F}, .upwards = true};

static const ParticleEffect BLAZE = {.sprays = {
    {SPRITE_RING, SHADING_ADD, 1, 1.2F, {2, 26}, {0xFFD080C0, 0xFF903030}, .form = SPRAY_GROUND},
    {SPRITE_PUFF, SHADING_UNLIT, 9, 1.1F, {0.8F, 2}, {0xFFF0A0FF, 0xE05018B0},
     .speed = 7, .push = 16, .drag = 3.5F, .lift = 3},
    {SPRITE_DOT, SHADING_UNLIT, 60, 3, {0.1F, 0.05F}, {0xFFF4C0FF, 0xFF6818FF},
     .speed = 15, .push = 20, .drag = 1.1F, .lift = -5, .streak = 0.05F},
    {SPRITE_STAR, SHADING_ADD, 1, 0.6F, {3, 10}, {0xFFF8E0FF, 0xFFA04080}, .speed = 0},
}, .flash = {0xFFA04090, 22, FLASH_LONGEST}, .upwards = true};
// clang-format on

// How large a character's attacks and its death are.
static float bulk_of(const Event *event) {
    const float growth_power = 0.8F;
    return powf(max_float(enemy_type(event->type)->height / CHARACTER_HEIGHT, 1), growth_power);
}

#define HARD_LANDING 9.0F // metres a second

typedef enum { SIZED_ONCE, SIZED_BY_EVENT, SIZED_BY_ENEMY } Sizing;

static const struct {
    const ParticleEffect *effect;
    Sizing sizing;
} EVENTS[EVENT_KIND_COUNT] = {
    [EVENT_SHOT] = {&GUNFIRE, SIZED_ONCE},
    [EVENT_EXPLOSION] = {&EXPLOSION, SIZED_BY_EVENT},
    [EVENT_SHOCKWAVE] = {&SHOCKWAVE, SIZED_BY_EVENT},
    [EVENT_SPLASH] = {&SPLASH, SIZED_BY_EVENT},
    [EVENT_LAND] = {&DUST, SIZED_BY_ENEMY},
    [EVENT_SPAWN] = {&RISING, SIZED_BY_ENEMY},
    [EVENT_ATTACK] = {&CASTING, SIZED_BY_ENEMY},
    [EVENT_PAIN] = {&WOUND, SIZED_ONCE},
    [EVENT_DEATH] = {&DEATH, SIZED_BY_ENEMY},
    [EVENT_BLOCKED] = {&SPARKS, SIZED_ONCE},
    [EVENT_OBJECTIVE_STEP] = {&GATHERED, SIZED_ONCE},
    [EVENT_BOON] = {&GATHERED, SIZED_ONCE},
    [EVENT_PICKUP] = {&GATHERED, SIZED_ONCE},
    [EVENT_CACHE] = {&GATHERED, SIZED_ONCE},
    [EVENT_VIEWPOINT] = {&GATHERED, SIZED_ONCE},
    [EVENT_OBJECTIVE_DONE] = {&BLAZE, SIZED_ONCE},
};

static bool shows_nothing(const Event *event) {
    if (event->kind == EVENT_LAND) return event->size < HARD_LANDING;
    if (event->kind == EVENT_ATTACK) return event->size > 0; // only a volley is cast
    // The player's own wounds would be in their eyes; the HUD shows them.
    return (event->kind == EVENT_PAIN || event->kind == EVENT_DEATH) &&
           event->subject == ROLE_PLAYER;
}

const ParticleEffect *particle_effect_for(const Event *event, float *scale) {
    static const ParticleEffect *const IMPACTS[] = {[IMPACT_GROUND] = &DIRT,
                                                    [IMPACT_STONE] = &SPARKS,
                                                    [IMPACT_WOOD] = &SPLINTERS,
                                                    [IMPACT_BODY] = NULL};
    Sizing sizing = EVENTS[event->kind].sizing;
    *scale = 1;
    if (sizing == SIZED_BY_EVENT) *scale = event->size;
    if (sizing == SIZED_BY_ENEMY) *scale = bulk_of(event);
    if (event->kind == EVENT_IMPACT) return IMPACTS[event->subject];
    return shows_nothing(event) ? NULL : EVENTS[event->kind].effect;
}

const ParticleEffect *particle_effect_for_muzzle(Weapon weapon, float *scale) {
    *scale = WEAPONS[weapon].hold.flash;
    return &MUZZLE;
}

void particle_effect_draw(Sprites *sprites, const Terrain *terrain, const ParticleEffect *effect,
                          const Emitter *emitter) {
    for (int i = 0; i < EFFECT_MAX_SPRAYS && effect->sprays[i].count > 0; i++)
        spray_draw(sprites, terrain, &effect->sprays[i], emitter);
}
