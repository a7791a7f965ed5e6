#include "view/effects/effects.h"

#include <stdlib.h>

#include "view/effects/happenings.h"
#include "view/effects/held_weapon.h"
#include "view/effects/missiles.h"
#include "view/effects/pickups.h"
#include "view/effects/presence.h"

struct Effects {
    Renderer *renderer;
    const Terrain *terrain;
    Texture sheet;
    Gear gear;
    Sway sway;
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
    gear_free(&effects->gear, effects->renderer);
    effects->renderer->destroy_texture(effects->renderer, effects->sheet);
    free(effects);
}

bool effects_load(Effects *effects, const Assets *assets, const Terrain *terrain, Error *error) {
    effects->terrain = terrain;
    return gear_load(&effects->gear, effects->renderer, assets, error);
}

static Showing showing_of(const Effects *effects, const ViewRequest *request, const Sight *sight) {
    return (Showing){
        .request = request, .world = request->after, .terrain = effects->terrain, .sight = sight};
}

// Actors stand in for the world's characters, and so for all that those do.
static bool shows_fighting(const ViewRequest *request) {
    return request->show & SHOW_CHARACTERS && !request->actors;
}

void effects_add_lights(const Effects *effects, const ViewRequest *request, const Sight *sight,
                        Pass *pass) {
    if (!shows_fighting(request)) return;
    Showing showing = showing_of(effects, request, sight);
    happenings_add_lights(&showing, pass);
    missiles_add_lights(&showing, pass);
}

void effects_draw_models(const Effects *effects, const ViewRequest *request, const Sight *sight) {
    Showing showing = showing_of(effects, request, sight);
    if (request->show & SHOW_PROPS) pickups_draw_models(&showing, &effects->gear);
    if (shows_fighting(request)) missiles_draw_models(&showing, &effects->gear);
}

// What the player must see comes first, while there are pixels to spare.
void effects_draw_sprites(const Effects *effects, const ViewRequest *request, const Sight *sight) {
    Sprites sprites = sprites_begin(sight, effects->sheet);
    Showing showing = showing_of(effects, request, sight);
    showing.sprites = &sprites;
    if (request->show & SHOW_PROPS) pickups_draw_sprites(&showing);
    if (shows_fighting(request)) {
        if (request->show & SHOW_TERRAIN) presence_draw_shadows(&showing);
        presence_draw_warnings(&showing);
        missiles_draw_sprites(&showing);
        happenings_draw(&showing);
    }
    sprites_end(&sprites);
}

void effects_draw_held_weapon(Effects *effects, const ViewRequest *request, const Sight *sight,
                              const Pass *world_pass) {
    Showing showing = showing_of(effects, request, sight);
    bool alive = request->after->characters[PLAYER].health > 0;
    if (request->show & SHOW_HUD && showing_first_person(&showing) && alive)
        held_weapon_draw(&showing, &effects->gear, effects->sheet, world_pass, &effects->sway);
}
