// What the game sounds like: each of the world's events as a cue, wind, surf, fire and birds from
// where the player is, and the music. Sounds are found by name, so any in data/sounds/ can be
// replaced.
#pragma once

#include "audio/music_player.h"
#include "audio/wildlife.h"

typedef enum {
    LOOP_WIND,
    LOOP_SURF,
    LOOP_DEEP,
    LOOP_SLIDE,
    LOOP_FIRE,
    LOOP_CRICKETS,
    LOOP_WATERFALL,
    LOOP_COUNT
} AmbientLoop;

// Each from 0 to 1. The first governs the rest.
typedef struct {
    float master, music, effects, ambience;
} Volumes;

// Start with (Soundscape){audio}, which may be NULL.
typedef struct {
    Audio *audio;
    int64_t next_event;
    int last_tick;
    float loop_gains[LOOP_COUNT]; // eased
    float effects_gain;
    double seconds; // since it started
    Wildlife wildlife;
    MusicPlayer music;
} Soundscape;

typedef struct {
    const Assets *assets;
    const Level *level;
    const World *world;
    Volumes volumes;
    float seconds; // since the last call
    bool in_menu;  // paused or behind the title: events pass unheard, and the wind is faint
} SoundscapeFrame;

// Call once a frame. It notices a new run by itself.
void soundscape_update(Soundscape *sounds, const SoundscapeFrame *frame);

// Plays "menu_move", "menu_choose" or any other sound inside the head.
void soundscape_play(Soundscape *sounds, const Assets *assets, const char *name);

// Closes its Audio too.
void soundscape_close(Soundscape *sounds);
