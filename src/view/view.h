// World to frame. The view holds the textures and meshes that are made from the assets, and adds
// the passes that show the world to a frame. It only reads the world. HUD and menus come after it.
#pragma once

#include "asset/assets.h"
#include "game/world.h"
#include "view/crowd.h"

#define DEFAULT_FOV_DEGREES 60.0F

typedef enum {
    SHOW_SKY = 1 << 0,
    SHOW_TERRAIN = 1 << 1,
    SHOW_WATER = 1 << 2,
    SHOW_PROPS = 1 << 3,
    SHOW_CHARACTERS = 1 << 4,
    SHOW_HUD = 1 << 5, // with the sun, its glare and the held weapon
    SHOW_ALL = (1 << 6) - 1
} Show;

typedef struct {
    Camera camera;
    bool free_camera;  // not the player's: no weapon in hand
    bool shows_player; // even one who plays in first person
    bool photo;        // nobody fades to let the camera see, and no warning or emblem is drawn
    bool steady;       // no bobbing of the held weapon
    bool less_shake;   // nor any recoil
    bool less_flash;   // no muzzle fire, no bursts of light, and a fainter glow on what is hit
    float near;        // 0 lets the view choose
    unsigned show;     // Show bits
    Quality quality;
    bool full_detail; // takes no shortcut that could change the picture
    bool waits;       // for work in the background, so the same request gives the same picture
    double seconds;
    const World *before, *after;
    float blend;         // from `before` to `after`
    const Actor *actors; // in place of the world's characters, if there are any
    int actor_count;
} ViewRequest;

typedef struct View View;

// NULL when memory has run out.
View *view_create(Renderer *renderer, int threads);
void view_destroy(View *view);

// What changed besides the assets, whose serials say so themselves.
typedef enum { CHANGED_ASSETS, CHANGED_LEVEL, CHANGED_TERRAIN } ViewChange;

// Call before the first frame and after any change. From then on nothing older is read.
MUST_USE bool view_load(View *view, const Assets *assets, const Level *level, ViewChange change,
                        Error *error);

void view_draw(View *view, const ViewRequest *request, FrameBuilder *builder);

// The world's characters as actors for the crowd, between two ticks.
// Made in `arena`; none if memory has run out.
int actors_of_world(const ViewRequest *request, const Assets *assets, Arena *arena, Actor **out);
Actor actor_of(const ViewRequest *request, int index, const Prefab *prefab);

// Notes which of them stand in a hill's shadow.
void actors_find_shade(const Terrain *terrain, vec3s to_sun, Actor *actors, int count);

// How far to fade a character so that it hides nothing from a camera that follows the player.
float actor_fade(const Camera *camera, const Body *player, const Body *other);
