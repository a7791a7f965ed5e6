#include "audio/soundscape.h"

#include "core/noise.h"
#include "game/enemy_types.h"
#include "game/glider.h"
#include "game/objective.h"

// Older events are from before a stall or a restart, and would come all at once.
enum { STALEST_TICKS = 20, SHORE_PROBES = 12 };

static const float LOOP_EASING_SECONDS = 0.25F, MENU_AMBIENCE = 0.45F;
static const float BEACH_HEIGHT = 2.5F, ROCKY_NORMAL = 0.8F, FASTEST = 30;

static const SoundEffect IMPACTS[] = {
    [IMPACT_GROUND] = {"impact_ground", 0.4F, 5, 0.2F},
    [IMPACT_STONE] = {"impact_stone", 0.35F, 5, 0.2F},
    [IMPACT_WOOD] = {"impact_wood", 0.45F, 5, 0.15F},
    [IMPACT_BODY] = {"impact_body", 0.5F, 20, 0.12F},
};

// A name that starts with "_" follows the name of the role.
static const SoundEffect EFFECTS[EVENT_KIND_COUNT] = {
    [EVENT_GLIDE] = {"glider", 0.55F, 0, 0.08F},
    [EVENT_CACHE] = {"cache", 0.7F, 0, 0},
    [EVENT_VIEWPOINT] = {"viewpoint", 0.7F, 0, 0},
    [EVENT_EMPTY] = {"empty", 0.4F, 0, 0.02F},
    [EVENT_SWITCH] = {"switch", 0.35F, 0, 0.05F},
    [EVENT_EXPLOSION] = {"explosion", 1, 25, 0.1F},
    [EVENT_SHOCKWAVE] = {"shockwave", 1, 14, 0.08F},
    [EVENT_SPLASH] = {"splash", 0.6F, 6, 0.15F},
    [EVENT_STEP] = {"step_grass", 0.2F, 0, 0.15F},
    [EVENT_JUMP] = {"jump", 0.3F, 5, 0.08F},
    [EVENT_LAND] = {"land", 0.6F, 5, 0.1F},
    [EVENT_STROKE] = {"stroke", 0.35F, 0, 0.12F},
    [EVENT_SPAWN] = {"spawn", 0.6F, 14, 0.12F},
    [EVENT_ALERT] = {"_alert", 0.7F, 18, 0.07F},
    [EVENT_WARNING] = {"_warning", 0.8F, 16, 0.04F},
    [EVENT_ATTACK] = {"_attack", 0.7F, 14, 0.06F},
    [EVENT_PAIN] = {"_pain", 0.55F, 12, 0.1F},
    [EVENT_DEATH] = {"_death", 0.75F, 20, 0.07F},
    [EVENT_WAVE] = {"kindle", 0.8F, 0, 0},
    [EVENT_VICTORY] = {"victory", 0.8F, 0, 0},
    [EVENT_BLOCKED] = {"blocked", 0.5F, 20, 0.1F},
    [EVENT_BOON] = {"gate", 0.8F, 0, 0},
    [EVENT_IGNITE] = {"flame_taken", 0.4F, 10, 0.15F},
};

// The events for which a character's folder may have its own sounds.
static Voice voice_of(EventKind kind) {
    if (kind == EVENT_JUMP) return VOICE_JUMP;
    if (kind == EVENT_LAND) return VOICE_LAND;
    if (kind == EVENT_PAIN) return VOICE_PAIN;
    return kind == EVENT_DEATH ? VOICE_DEATH : VOICE_COUNT;
}

static bool is_about_a_role(EventKind kind) {
    return voice_of(kind) != VOICE_COUNT || kind == EVENT_ALERT || kind == EVENT_WARNING ||
           kind == EVENT_ATTACK;
}

static const char *step_at(const Terrain *terrain, Position foot) {
    if (foot.y < terrain->sea_level) return "step_water";
    bool on_prop = foot.y > terrain_height_at(terrain, foot.x, foot.z) + 0.3;
    if (on_prop || terrain_normal_at(terrain, foot.x, foot.z).y < ROCKY_NORMAL) return "step_stone";
    return foot.y < terrain->sea_level + BEACH_HEIGHT ? "step_sand" : "step_grass";
}

static SoundEffect effect_of(const World *world, const Level *level, int64_t number) {
    const Event *event = events_at(&world->events, number);
    const Announcement *announcement = objective_announcement(world, number);
    if (announcement) return announcement->sound;
    if (event->kind == EVENT_PICKUP) return pickup_type(event->subject)->sound;
    if (event->kind == EVENT_SHOT) return WEAPONS[event->subject].sound;
    if (event->kind == EVENT_IMPACT) return IMPACTS[event->subject];
    SoundEffect effect = EFFECTS[event->kind];
    if (event->kind == EVENT_STEP) effect.name = step_at(level->terrain, event->position);
    if (event->kind == EVENT_GLIDE && event->subject == GLIDE_LIFTED) effect.name = "updraft";
    if (event->kind == EVENT_LAND) effect.gain *= clamp_float(event->size / 14, 0.2F, 1);
    if (event->kind == EVENT_SPLASH) effect.gain *= clamp_float(event->size, 0.3F, 1.5F);
    if (is_about_a_role(event->kind) && event->subject == ROLE_PLAYER) effect.reach = 0;
    if (is_about_a_role(event->kind) && enemy_type(event->type)->boss) effect.reach *= 3;
    return effect;
}

static SoundCue cue_named(const Assets *assets, const char *name, float gain) {
    return (SoundCue){assets_find_sound(&assets->sounds, name), assets->sounds.serial, gain,
                      .pitch = 1};
}

static void use_own_voice(const Assets *assets, const Event *event, uint32_t chance,
                          SoundCue *cue) {
    // Quake's players cry out at a fall, which would be too much at every hop.
    enum { HARD_LANDING_SPEED = 14 };
    Voice voice = voice_of(event->kind);
    if (voice == VOICE_COUNT || (voice == VOICE_LAND && event->size < HARD_LANDING_SPEED)) return;
    const PrefabAsset *prefab = &assets->roles[event->subject];
    const VoiceTakes *own = &prefab->prefab->voices[voice];
    if (!own->count) return;
    cue->sound = &own->takes[chance % (uint32_t)own->count];
    cue->serial = prefab->serial;
}

static void play_event(Soundscape *sounds, const SoundscapeFrame *frame, int64_t number) {
    const Event *event = events_at(&frame->world->events, number);
    SoundEffect effect = effect_of(frame->world, frame->level, number);
    if (!effect.name) return;
    char name[NAME_SIZE];
    bool by_role = effect.name[0] == '_';
    snprintf(name, sizeof name, "%s%s", by_role ? ROLE_NAMES[event->subject] : "", effect.name);
    uint32_t chance = hash_cell((int)number, 0, 0);
    SoundCue cue = cue_named(frame->assets, name, effect.gain * sounds->effects_gain);
    cue.pitch += effect.spread * (2 * unit_of_bits(chance) - 1);
    if (by_role) cue.pitch /= enemy_type_stature(event->type);
    cue.reach = effect.reach;
    cue.position = event->position;
    use_own_voice(frame->assets, event, chance, &cue);
    audio_play(sounds->audio, &cue);
}

// A shot's pellets all land in one tick, and should sound as one.
static bool repeats_within_tick(const Events *events, int64_t number) {
    const Event *event = events_at(events, number);
    for (int64_t earlier = number - 1; earlier >= events_first(events); earlier--) {
        const Event *other = events_at(events, earlier);
        if (other->tick != event->tick) break;
        if (other->kind == event->kind && other->subject == event->subject) return true;
    }
    return false;
}

static void play_events(Soundscape *sounds, const SoundscapeFrame *frame) {
    const World *world = frame->world;
    const Events *events = &world->events;
    bool new_run = world->tick < sounds->last_tick || events->count < sounds->next_event;
    int64_t number = events_first(events);
    if (!new_run && sounds->next_event > number) number = sounds->next_event;
    for (; !frame->in_menu && number < events->count; number++)
        if (world->tick - events_at(events, number)->tick <= STALEST_TICKS &&
            !repeats_within_tick(events, number))
            play_event(sounds, frame, number);
    sounds->next_event = events->count;
    sounds->last_tick = world->tick;
}

// Surf comes from the water that lies around the listener, and is loudest where half of it is land.
static void hear_surf(const Terrain *terrain, Position ear, SoundCue *cue) {
    static const float RADII[] = {12, 35, 80};
    vec3s towards = {0};
    float wet = 0;
    for (int ring = 0; ring < COUNT_OF(RADII); ring++)
        for (int i = 0; i < SHORE_PROBES; i++) {
            vec3s way = direction_of(TAU * (float)i / SHORE_PROBES, 0);
            Position probe = position_moved(ear, glms_vec3_scale(way, RADII[ring]));
            if (terrain_height_at(terrain, probe.x, probe.z) > terrain->sea_level) continue;
            wet += 1.0F / (SHORE_PROBES * COUNT_OF(RADII));
            towards = glms_vec3_add(towards, way);
        }
    float nearness = smoothstep(90, 5, (float)ear.y - terrain->sea_level);
    cue->gain = 0.5F * nearness * min_float(sqrtf(2 * wet), 1.4F - wet);
    cue->reach = 10;
    cue->position = position_moved(ear, glms_vec3_scale(towards, 0.3F));
}

static void hear_fire(const SoundscapeFrame *frame, Position ear, SoundCue *cue) {
    float nearest = INFINITY;
    for (int i = 0; i < BEACON_COUNT; i++) {
        Position fire = level_beacon_fire(frame->level, i);
        float distance = glms_vec3_norm(position_offset(ear, fire));
        if (frame->world->beacons[i].state == BEACON_DARK || distance >= nearest) continue;
        nearest = distance;
        cue->position = fire;
        cue->reach = 8;
        cue->gain = 0.7F * frame->world->beacons[i].progress * smoothstep(90, 30, distance);
    }
}

// The fall roars from far off. Nearer to the stream than to that, one hears its lighter rush.
static void hear_stream(const Level *level, Position ear, SoundCue *cue) {
    const float fall_gain = 0.8F, fall_range = 170, brook_gain = 0.14F, brook_range = 35,
                brook_pitch = 1.35F;
    const Stream *stream = &level->stream;
    for (int i = stream->foot; i < stream->count; i++) {
        Position place = stream_place(stream, stream->points[i].at);
        bool fall = i == stream->foot;
        place.y = terrain_height_at(level->terrain, place.x, place.z);
        float nearness = smoothstep(fall ? fall_range : brook_range, 0,
                                    glms_vec3_norm(position_offset(ear, place)));
        float gain = (fall ? fall_gain : brook_gain) * nearness * nearness;
        if (gain <= cue->gain) continue;
        cue->gain = gain;
        cue->pitch = fall ? 1 : brook_pitch;
        cue->reach = brook_range;
        cue->position = place;
    }
}

// A volume's square is nearer to how loud it seems.
static float gain_of(float volume) {
    return volume * volume;
}

static float ambience_gain(const SoundscapeFrame *frame) {
    return gain_of(frame->volumes.ambience) * (frame->in_menu ? MENU_AMBIENCE : 1);
}

// From about 0.5 to 1.5, and never the same twice, so that a short loop is not heard to repeat.
static float gust_at(double seconds) {
    return 1 + noise_fractal((float)(seconds / 7), 0.37F, 2, 0);
}

static void play_birds(Soundscape *sounds, const SoundscapeFrame *frame, Position ear) {
    float daylight = wildlife_daylight(frame->assets->sky, frame->world);
    WildlifeCall call =
        wildlife_update(&sounds->wildlife, frame->level, ear, daylight, frame->seconds);
    if (!call.sound.name) return;
    SoundCue cue =
        cue_named(frame->assets, call.sound.name, call.sound.gain * ambience_gain(frame));
    cue.pitch = call.pitch;
    cue.reach = call.sound.reach;
    cue.position = call.position;
    audio_play(sounds->audio, &cue);
}

static void play_loops(Soundscape *sounds, const SoundscapeFrame *frame, const Listener *listener) {
    static const char *const NAMES[LOOP_COUNT] = {"wind", "surf",     "underwater", "slide",
                                                  "fire", "crickets", "waterfall"};
    SoundCue cues[LOOP_COUNT];
    for (int i = 0; i < LOOP_COUNT; i++) cues[i] = cue_named(frame->assets, NAMES[i], 0);
    const Terrain *terrain = frame->level->terrain;
    const Body *body = &frame->world->characters[PLAYER].body;
    float speed = frame->in_menu ? 0 : min_float(glms_vec3_norm(body_velocity(body)) / FASTEST, 1);
    float height = smoothstep(0, 150, (float)listener->position.y - terrain->sea_level);
    float gust = gust_at(sounds->seconds), breeze = gust * (0.07F + 0.2F * height);
    cues[LOOP_WIND].gain = listener->submerged ? 0 : breeze + 0.5F * speed * speed;
    cues[LOOP_WIND].pitch = 0.65F + 0.2F * gust + 0.15F * height + 0.6F * speed;
    float daylight = wildlife_daylight(frame->assets->sky, frame->world);
    cues[LOOP_CRICKETS].gain =
        0.04F * gust * wildlife_crickets(terrain, listener->position, daylight);
    cues[LOOP_DEEP].gain = listener->submerged ? 0.5F : 0;
    bool sliding = frame->world->player.sliding && body->footing == FOOTING_GROUND;
    cues[LOOP_SLIDE].gain = sliding ? 0.55F * sqrtf(speed) : 0;
    cues[LOOP_SLIDE].pitch = 0.75F + 0.6F * speed;
    hear_surf(terrain, listener->position, &cues[LOOP_SURF]);
    hear_fire(frame, listener->position, &cues[LOOP_FIRE]);
    hear_stream(frame->level, listener->position, &cues[LOOP_WATERFALL]);
    for (int i = 0; i < LOOP_COUNT; i++) {
        float wanted =
            cues[i].gain * (i == LOOP_SLIDE ? sounds->effects_gain : ambience_gain(frame));
        cues[i].gain =
            lerp(wanted, sounds->loop_gains[i], expf(-frame->seconds / LOOP_EASING_SECONDS));
        sounds->loop_gains[i] = cues[i].gain;
        audio_loop(sounds->audio, i, &cues[i]);
    }
}

void soundscape_update(Soundscape *sounds, const SoundscapeFrame *frame) {
    if (!sounds->audio) return;
    Placement eye = world_eye(frame->world, frame->world, 1);
    Listener listener = {eye.position, eye.angles.yaw, eye.angles.pitch, frame->volumes.master,
                         .submerged = eye.position.y < frame->level->terrain->sea_level};
    audio_listen(sounds->audio, &listener);
    sounds->effects_gain = gain_of(frame->volumes.effects);
    sounds->seconds += frame->seconds;
    play_events(sounds, frame);
    play_loops(sounds, frame, &listener);
    MusicCue cue = music_cue_of(frame->world, frame->level);
    // A fight silences the birds.
    if (cue != MUSIC_TRIAL && cue != MUSIC_BOSS) play_birds(sounds, frame, listener.position);
    music_player_update(&sounds->music, sounds->audio, frame->assets, cue,
                        gain_of(frame->volumes.music), frame->seconds);
}

void soundscape_play(Soundscape *sounds, const Assets *assets, const char *name) {
    SoundCue cue = cue_named(assets, name, 0.4F * sounds->effects_gain);
    audio_play(sounds->audio, &cue);
}

void soundscape_close(Soundscape *sounds) {
    music_player_stop(&sounds->music, sounds->audio);
    audio_close(sounds->audio);
    sounds->audio = NULL;
}
