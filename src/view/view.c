#include "view/view.h"

#include "view/effects/effects.h"
#include "view/scenery/environment.h"
#include "view/terrain/ground.h"

static const float PIXEL_ERROR[QUALITY_COUNT] = {2.2F, 1.5F, 1.0F};

#define DETAIL_REPEAT 3.0F
#define NEAREST 0.2F
#define FURTHEST_NEAR 16.0F
#define TALLEST_THING 40.0F // higher above the ground than this, nothing is close to the eye
#define NEAR_PER_METRE_UP 0.1F
// Past this ratio of far to near, a depth buffer cannot tell distant ridges apart, and the world
// is drawn in two ranges that overlap a little.
#define DEEPEST_RANGE 25000.0F
#define RANGE_OVERLAP 0.98F
#define SKY_ROOM 8.0F // the least ratio of far to near that holds the whole of the sky's cube

struct View {
    Renderer *renderer;
    const Assets *assets;
    const Level *level;
    Atmosphere daylight;
    Ground *ground;
    Environment *environment;
    Effects *effects;
    PrefabMeshes roles[ROLE_COUNT];
    const PrefabMeshes *meshes_by_role[ROLE_COUNT]; // roles with the same prefab share its meshes
    Horizon horizon;

    Arena paint_arena;
    const GroundPaint *paint;
    Serial painted_from[GROUND_IMAGES + 2]; // with the sky's and world.ini's
};

View *view_create(Renderer *renderer, int threads) {
    View *view = calloc(1, sizeof *view);
    if (!view) return NULL;
    view->renderer = renderer;
    view->ground = ground_create(renderer, threads);
    view->environment = environment_create(renderer, threads);
    view->effects = effects_create(renderer);
    if (view->ground && view->environment && view->effects) return view;
    view_destroy(view);
    return NULL;
}

void view_destroy(View *view) {
    if (!view) return;
    ground_destroy(view->ground);
    effects_destroy(view->effects);
    environment_destroy(view->environment);
    for (int role = 0; role < ROLE_COUNT; role++)
        prefab_meshes_free(&view->roles[role], view->renderer);
    arena_free(&view->paint_arena);
    free(view);
}

static bool load_roles(View *view, Error *error) {
    const PrefabAsset *roles = view->assets->roles;
    bool loaded = true;
    for (int role = 0; role < ROLE_COUNT; role++) {
        int first = 0;
        while (roles[first].serial != roles[role].serial) first++;
        view->meshes_by_role[role] = &view->roles[first];
        loaded &= prefab_meshes_update(&view->roles[role], view->renderer,
                                       first == role ? roles[role].prefab : NULL,
                                       roles[role].serial, error);
    }
    return loaded;
}

// Notes the serials that the ground depends on, and says whether any is new.
static bool ground_assets_changed(View *view) {
    const Assets *assets = view->assets;
    Serial serials[COUNT_OF(view->painted_from)] = {[GROUND_IMAGES] = assets->sky_serial,
                                                    assets->config_serial};
    for (int i = 0; i < GROUND_IMAGES; i++) serials[i] = assets->ground[i].serial;
    bool changed = memcmp(serials, view->painted_from, sizeof serials) != 0;
    memcpy(view->painted_from, serials, sizeof serials);
    return changed;
}

// Without memory for the paint, the ground is still drawn, plain.
static bool load_ground(View *view, bool same_terrain, Error *error) {
    const Assets *assets = view->assets;
    const GroundConfig *config = &assets->config->ground;
    Arena arena = {0};
    const GroundPaint *paint = ground_paint_create(assets, view->level, &view->daylight, &arena);
    view->paint = assets->ground[GROUND_PICTURE].image ? NULL : paint;
    GroundSource source = {
        .terrain = view->level->terrain,
        .paint = paint,
        .tiling = ground_tiling(config),
        .picture = assets->ground[GROUND_PICTURE],
        .picture_repeat = config->ground_repeat,
        .daylight = view->daylight,
        .detail = assets->ground[GROUND_DETAIL],
        .detail_repeat = stated_or(config->detail_repeat, DETAIL_REPEAT),
    };
    memcpy(source.layers, assets->ground, sizeof source.layers);
    ground_set_source(view->ground, &source, same_terrain);
    arena_free(&view->paint_arena);
    view->paint_arena = arena;
    if (!paint) return FAIL_NO_MEMORY(error);
    return true;
}

bool view_load(View *view, const Assets *assets, const Level *level, ViewChange change,
               Error *error) {
    view->assets = assets;
    view->level = level;
    view->daylight = atmosphere_daylight(assets, level->terrain);
    view->daylight.shadow_maps = view->renderer->caps.outdoors;
    // Each part is brought up to date even if another fails, so that none holds on to old assets.
    bool loaded = load_roles(view, error);
    loaded &= effects_load(view->effects, assets, level, error);
    if (ground_assets_changed(view) || change != CHANGED_ASSETS)
        loaded &= load_ground(view, change != CHANGED_TERRAIN, error);
    if (view->renderer->caps.outdoors) ground_set_normal_maps(view->ground, assets);
    loaded &=
        environment_load(view->environment, assets, level, view->paint, &view->daylight, error);
    return loaded;
}

// As far out as it can be, since that is what gives depth its precision.
static float near_distance(const Terrain *terrain, Position eye) {
    HeightRange below = terrain_range(terrain, eye.x - TALLEST_THING, eye.z - TALLEST_THING,
                                      eye.x + TALLEST_THING, eye.z + TALLEST_THING);
    float clear = (float)eye.y - max_float(below.high, terrain->sea_level) - TALLEST_THING;
    return clamp_float(clear * NEAR_PER_METRE_UP, NEAREST, FURTHEST_NEAR);
}

static DrawContext context_of(View *view, const ViewRequest *request, FrameBuilder *builder) {
    const Terrain *terrain = view->level->terrain;
    float above_sea = (float)request->camera.eye.y - terrain->sea_level;
    if (!(request->show & SHOW_WATER)) above_sea = max_float(above_sea, 0);
    DrawContext context = {
        .builder = builder,
        .camera = request->camera,
        .atmosphere = atmosphere_now(&view->daylight, request->after->dusk, above_sea),
        .near = request->near > 0 ? request->near : near_distance(terrain, request->camera.eye),
        .seconds = request->seconds,
        .quality = request->quality,
        .pixel_error = request->full_detail ? 0 : PIXEL_ERROR[request->quality],
        .waits = request->waits,
    };
    // However high the player is, their own body and whatever flies at them are near.
    const Player *player = &request->after->player;
    if (!request->free_camera && (!player->flying || player->camera == CAMERA_THIRD_PERSON))
        context.near = min_float(context.near, 1);
    context.far = max_float(context.atmosphere.fog.end, 2 * context.near);
    draw_context_update(&context);
    if (request->show & SHOW_TERRAIN && !request->full_detail) {
        float aspect = (float)builder->frame.width / (float)builder->frame.height;
        horizon_scan(&view->horizon, terrain, &context.camera, aspect, context.far);
        context.horizon = &view->horizon;
    }
    context.outdoors = environment_outdoors(view->environment, &context, request->show & SHOW_HUD);
    return context;
}

static float hidden_below(const View *view, const ViewRequest *request,
                          const DrawContext *context) {
    return request->show & SHOW_WATER ? environment_hidden_below(view->environment, context)
                                      : -INFINITY;
}

static void draw_characters(const View *view, const ViewRequest *request,
                            const DrawContext *context) {
    const Actor *actors = request->actors;
    int count = request->actor_count;
    if (!actors) {
        Actor *of_world = NULL;
        count = actors_of_world(request, view->assets, &context->builder->arena, &of_world);
        if (!context->shadows_seen)
            actors_find_shade(view->level->terrain, context->atmosphere.to_sun, of_world, count);
        actors = of_world;
    }
    if (!count) return;
    HeldGun gun = crowd_draw(context, view->meshes_by_role, actors, count);
    if (gun.shown) effects_draw_carried_weapon(view->effects, request, context, &gun);
}

static void draw_shadow_maps(View *view, const ViewRequest *request, const DrawContext *context) {
    ShadowPass pass;
    for (int i = 0; shadow_pass_begin(context, i, &pass); i++) {
        if (request->show & SHOW_PROPS) environment_draw_casters(view->environment, &pass);
        if (pass.casters == CASTERS_ALL) effects_draw_models(view->effects, request, &pass.context);
        if (pass.casters != CASTERS_SCENERY && request->show & SHOW_CHARACTERS)
            draw_characters(view, request, &pass.context);
    }
}

static void draw_ground(const View *view, const ViewRequest *request, const DrawContext *context) {
    if (request->show & SHOW_TERRAIN)
        ground_draw(view->ground, context, hidden_below(view, request, context));
}

// The sky belongs to the furthest range.
static void draw_sea_and_sky(View *view, const ViewRequest *request, const DrawContext *context,
                             bool sky) {
    const World *world = request->after;
    Placement turn =
        scene_placement(&request->before->scene, &world->scene, world->sky_node, request->blend);
    // A still sky may replace one that has turned, and its sun must be where the light comes from.
    float yaw = assets_sky_speed(view->assets) == 0 ? 0 : turn.angles.yaw;
    environment_draw_sea_and_sky(view->environment, context, yaw, request->show & SHOW_WATER,
                                 sky && request->show & SHOW_SKY);
}

static void draw_far_range(View *view, const ViewRequest *request, DrawContext context,
                           float near) {
    context.near = near;
    draw_context_update(&context);
    Pass pass = draw_context_pass(&context);
    builder_add_pass(context.builder, &pass);
    draw_ground(view, request, &context);
    draw_sea_and_sky(view, request, &context, true);
}

// Opaque things, then the sky behind them, then whatever is blended. Characters follow the ground,
// whose pixels a driver can fill while it is still being given their many triangles.
static void draw_near_range(View *view, const ViewRequest *request, const DrawContext *context,
                            bool only) {
    const World *world = request->after;
    unsigned show = request->show;
    Pass pass = draw_context_pass(context);
    pass.clear_depth = !only;
    if (show & SHOW_PROPS) environment_add_lights(view->environment, context, world, &pass);
    effects_add_lights(view->effects, request, context, &pass);
    builder_add_pass(context->builder, &pass);
    effects_draw_models(view->effects, request, context);
    if (show & SHOW_PROPS) environment_draw_props(view->environment, context);
    draw_ground(view, request, context);
    if (show & SHOW_CHARACTERS) draw_characters(view, request, context);
    draw_sea_and_sky(view, request, context, only);
    builder_add_deferred(context->builder);
    if (show & SHOW_PROPS)
        environment_draw_glows(view->environment, context, world, !request->photo);
    effects_draw_sprites(view->effects, request, context);
    if (show & SHOW_HUD) environment_draw_sun(view->environment, context);
    effects_draw_held_weapon(view->effects, request, context, &pass);
}

void view_draw(View *view, const ViewRequest *request, FrameBuilder *builder) {
    DrawContext context = context_of(view, request, builder);
    builder->frame.covered = request->show & SHOW_SKY;
    ground_show_shadows(view->ground, request->show & SHOW_PROPS);
    if (request->show & SHOW_TERRAIN)
        ground_update(view->ground, &context, hidden_below(view, request, &context));
    draw_shadow_maps(view, request, &context);
    float reach = context.near * DEEPEST_RANGE;
    bool one_range = context.far <= reach;
    if (!one_range) {
        draw_far_range(view, request, context,
                       min_float(reach * RANGE_OVERLAP, context.far / SKY_ROOM));
        context.far = reach;
        draw_context_update(&context);
    }
    draw_near_range(view, request, &context, one_range);
}
