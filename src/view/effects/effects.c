#include "view/effects/effects.h"

#include "view/effects/parts.h"

struct Effects {
    Renderer *renderer;
    const Assets *assets;
    const Level *level;
    Texture sheet;
    ItemModels items;
    Sway sway;
    ShadowAtlas shadows;
};

Effects *effects_create(Renderer *renderer) {
    Effects *effects = calloc(1, sizeof *effects);
    if (!effects) return NULL;
    effects->renderer = renderer;
    effects->sheet = sprite_sheet_create(renderer);
    return effects;
}

void effects_destroy(Effects *effects) {
    if (!effects) return;
    item_model_free(&effects->items, effects->renderer);
    effects->renderer->destroy_texture(effects->renderer, effects->sheet);
    effects->renderer->destroy_texture(effects->renderer, effects->shadows.texture);
    free(effects);
}

bool effects_load(Effects *effects, const Assets *assets, const Level *level, Error *error) {
    effects->assets = assets;
    effects->level = level;
    return item_model_load(&effects->items, effects->renderer, assets, error);
}

static EffectContext effect_context_of(const Effects *effects, const ViewRequest *request,
                                       const DrawContext *context) {
    return (EffectContext){.request = request,
                           .world = request->after,
                           .level = effects->level,
                           .terrain = effects->level->terrain,
                           .context = context};
}

// Actors stand in for the world's characters, and so for all that those do.
static bool shows_fighting(const ViewRequest *request) {
    return request->show & SHOW_CHARACTERS && !request->actors;
}

void effects_add_lights(const Effects *effects, const ViewRequest *request,
                        const DrawContext *context, Pass *pass) {
    if (!shows_fighting(request)) return;
    EffectContext fx = effect_context_of(effects, request, context);
    event_effects_add_lights(&fx, pass);
    projectiles_add_lights(&fx, pass);
}

void effects_draw_models(const Effects *effects, const ViewRequest *request,
                         const DrawContext *context) {
    EffectContext fx = effect_context_of(effects, request, context);
    if (request->show & SHOW_PROPS) pickups_draw_models(&fx, &effects->items);
    if (request->show & SHOW_PROPS) waymarks_draw_models(&fx);
    if (shows_fighting(request) && !effect_in_first_person(&fx)) glider_wing_draw(&fx);
    if (shows_fighting(request)) projectiles_draw_models(&fx, &effects->items);
}

static void draw_shadows(Effects *effects, const EffectContext *fx) {
    ShadowMix mixes[MAX_CHARACTERS] = {0};
    if (!fx->context->outdoors)
        cast_shadows_draw(&effects->shadows, effects->renderer, effects->assets, fx, mixes);
    character_shadows_draw(fx, mixes);
}

// What the player must see comes first, while there are pixels to spare.
void effects_draw_sprites(Effects *effects, const ViewRequest *request,
                          const DrawContext *context) {
    Sprites sprites = sprites_begin(context, effects->sheet);
    EffectContext fx = effect_context_of(effects, request, context);
    fx.sprites = &sprites;
    if (request->show & SHOW_PROPS) pickups_draw_sprites(&fx);
    if (shows_fighting(request)) {
        if (request->show & SHOW_TERRAIN) draw_shadows(effects, &fx);
        if (!request->photo) attack_warnings_draw(&fx);
        burning_draw(&fx);
        projectiles_draw_sprites(&fx);
        event_effects_draw(&fx);
    }
    if (request->show & SHOW_PROPS) {
        waymarks_draw_sprites(&fx);
        updrafts_draw(&fx);
    }
    sprites_end(&sprites);
}

void effects_draw_carried_weapon(const Effects *effects, const ViewRequest *request,
                                 const DrawContext *context, const HeldGun *gun) {
    EffectContext fx = effect_context_of(effects, request, context);
    carried_weapon_draw(&fx, &effects->items, gun);
}

void effects_draw_held_weapon(Effects *effects, const ViewRequest *request,
                              const DrawContext *context, const Pass *world_pass) {
    EffectContext fx = effect_context_of(effects, request, context);
    bool alive = request->after->characters[PLAYER].health > 0;
    if (request->show & SHOW_HUD && effect_in_first_person(&fx) && alive)
        held_weapon_draw(&fx, &effects->items, effects->sheet, world_pass, &effects->sway);
}
