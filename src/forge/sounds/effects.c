// Weapons, footsteps, weather and the like.
#include "forge/sounds/synth.h"

// The usual layers: a gain, a length, then a sweep in hertz. Other fields follow by name.
#define HISS(filter_, gain_, seconds_, from, to)                                                   \
    .wave = WAVE_NOISE, .gain = (gain_), .seconds = (seconds_), .filter = FILTER_##filter_,        \
    .cutoff = {from, to}
#define TONE(wave_, gain_, seconds_, from, to)                                                     \
    .wave = WAVE_##wave_, .gain = (gain_), .seconds = (seconds_), .pitch = {from, to}
#define THROUGH(filter_, from, to) .filter = FILTER_##filter_, .cutoff = {from, to}
#define CLICK(gain_, start_, pitch_)                                                               \
    HISS(BAND, gain_, 0.04F, pitch_, 0), .resonance = 7, .start = (start_)
#define CHIME(gain_, start_, seconds_, pitch_)                                                     \
    TONE(BELL, gain_, seconds_, pitch_, 0), .start = (start_)
#define HORN(gain_, start_, seconds_, pitch_)                                                      \
    TONE(SAW, gain_, seconds_, pitch_, 0), THROUGH(LOW, 6 * (pitch_), 3 * (pitch_)),               \
        .start = (start_), .attack = 0.07F, .hold = 0.7F, .waver = 0.004F

// The tunes are in D.
#define D2 73.42F
#define A2 110.0F
#define D3 146.83F
#define A3 220.0F
#define D4 293.66F
#define FS4 369.99F
#define A4 440.0F
#define D5 587.33F
#define FS5 739.99F
#define A5 880.0F

// clang-format off
static const SynthSound EFFECTS[] = {
    {"rifle", .drive = 3, .echo = 0.45F, .layers = {
        {HISS(HIGH, 0.9F, 0.035F, 2500, 0)},
        {HISS(LOW, 1, 0.2F, 5000, 500)},
        {TONE(SINE, 0.8F, 0.11F, 240, 60)},
        {CLICK(0.15F, 0.07F, 3200)}}},
    {"scatter", .drive = 4, .echo = 0.6F, .layers = {
        {HISS(LOW, 1, 0.45F, 4500, 180)},
        {HISS(HIGH, 0.6F, 0.06F, 1800, 0)},
        {TONE(SINE, 1, 0.25F, 150, 38)},
        {CLICK(0.12F, 0.36F, 1500)},
        {HISS(BAND, 0.04F, 0.1F, 900, 2200), .start = 0.38F, .attack = 0.05F},
        {CLICK(0.16F, 0.5F, 2300)}}},
    {"mortar", .drive = 2, .echo = 0.3F, .layers = {
        {TONE(SINE, 1, 0.28F, 190, 55)},
        {HISS(BAND, 0.8F, 0.22F, 280, 620), .resonance = 8},
        {HISS(LOW, 0.35F, 0.35F, 2500, 400)},
        {CLICK(0.3F, 0, 1200)}}},
    {"empty", .layers = {{CLICK(1, 0, 2600)}, {CLICK(0.6F, 0.05F, 1700)}}},
    {"switch", .layers = {
        {CLICK(0.7F, 0, 1300)},
        {HISS(BAND, 0.3F, 0.14F, 1200, 3000), .start = 0.02F, .attack = 0.07F},
        {CLICK(1, 0.15F, 2100)},
        {TONE(SINE, 0.4F, 0.06F, 200, 120), .start = 0.15F}}},

    {"impact_ground", .layers = {
        {HISS(LOW, 1, 0.12F, 1600, 250)},
        {TONE(CRACKLE, 0.3F, 0.2F, 900, 100), THROUGH(BAND, 2500, 0)}}},
    {"impact_stone", .layers = {
        {HISS(BAND, 1, 0.06F, 3600, 0), .resonance = 1},
        {TONE(SINE, 0.2F, 0.22F, 3400, 1500), .attack = 0.01F, .waver = 0.03F}}},
    {"impact_wood", .layers = {
        {HISS(BAND, 1, 0.12F, 520, 0), .resonance = 10},
        {CLICK(0.6F, 0, 1400)}}},
    {"impact_body", .drive = 2, .layers = {
        {TONE(SINE, 1, 0.1F, 260, 80)},
        {HISS(BAND, 0.8F, 0.09F, 1700, 600), .resonance = 1}}},
    {"blocked", .drive = 1.5F, .layers = {
        {CLICK(1, 0, 4200)},
        {TONE(BELL, 0.8F, 0.32F, 1180, 0)},
        {TONE(SINE, 0.45F, 0.26F, 1873, 0)},
        {TONE(SINE, 0.4F, 0.12F, 410, 380)},
        {TONE(SINE, 0.18F, 0.25F, 4300, 2100), .start = 0.02F, .attack = 0.02F}}},
    {"explosion", .drive = 3.5F, .echo = 0.7F, .layers = {
        {HISS(LOW, 1, 1.3F, 2600, 70)},
        {TONE(SINE, 0.9F, 0.7F, 95, 28)},
        {HISS(HIGH, 0.5F, 0.07F, 1500, 0)},
        {TONE(CRACKLE, 0.15F, 1.1F, 400, 25), THROUGH(BAND, 1800, 900), .start = 0.15F}}},
    {"shockwave", .drive = 3, .echo = 0.4F, .layers = {
        {TONE(SINE, 1, 0.55F, 85, 30)},
        {HISS(LOW, 0.7F, 0.6F, 800, 90)},
        {TONE(CRACKLE, 0.2F, 0.55F, 500, 40), THROUGH(BAND, 1300, 0)}}},
    {"splash", .layers = {
        {HISS(BAND, 1, 0.55F, 3200, 1100), .attack = 0.015F},
        {TONE(SINE, 0.5F, 0.1F, 130, 300)},
        {TONE(BUBBLES, 0.4F, 0.6F, 70, 15), .start = 0.05F, .hold = 0.3F}}},
    {"spawn", .drive = 1.5F, .layers = {
        {HISS(LOW, 1, 0.8F, 120, 500), .attack = 0.35F, .tremolo = 17, .tremolo_depth = 0.5F},
        {TONE(CRACKLE, 0.5F, 0.8F, 80, 500), THROUGH(BAND, 1100, 0), .attack = 0.3F}}},

    {"step_grass", .layers = {
        {HISS(LOW, 0.9F, 0.08F, 320, 0), .attack = 0.006F},
        {TONE(CRACKLE, 0.5F, 0.16F, 5000, 1500), THROUGH(BAND, 3000, 0), .attack = 0.025F}}},
    {"step_sand", .layers = {
        {HISS(LOW, 0.6F, 0.09F, 260, 0), .attack = 0.01F},
        {HISS(BAND, 0.6F, 0.2F, 1900, 1100), .attack = 0.04F}}},
    {"step_stone", .layers = {
        {HISS(BAND, 1, 0.06F, 750, 0), .resonance = 2},
        {TONE(SINE, 0.6F, 0.05F, 170, 90)},
        {TONE(CRACKLE, 0.3F, 0.11F, 900, 200), THROUGH(HIGH, 2500, 0)}}},
    {"step_water", .layers = {
        {HISS(BAND, 1, 0.25F, 2400, 1000), .attack = 0.02F},
        {TONE(BUBBLES, 0.5F, 0.25F, 60, 0), .hold = 0.3F}}},
    {"jump", .layers = {
        {HISS(BAND, 0.7F, 0.2F, 500, 1500), .attack = 0.04F},
        {HISS(LOW, 0.8F, 0.06F, 300, 0)}}},
    {"glider", .layers = {
        {HISS(BAND, 0.5F, 0.14F, 700, 2200), .attack = 0.08F},
        {HISS(LOW, 1, 0.16F, 1500, 200), .start = 0.1F},
        {TONE(SINE, 0.7F, 0.14F, 150, 70), .start = 0.1F},
        {HISS(BAND, 0.3F, 0.6F, 900, 500), .start = 0.14F, .tremolo = 22, .tremolo_depth = 0.8F}}},
    {"updraft", .layers = {
        {HISS(BAND, 1, 1.4F, 260, 1500), .resonance = 3, .attack = 0.35F},
        {HISS(LOW, 0.6F, 1.1F, 180, 420), .attack = 0.2F}}},
    {"cache", .echo = 0.25F, .layers = {
        {CLICK(1, 0, 1100)}, {TONE(SINE, 0.6F, 0.1F, 170, 90), .start = 0.05F},
        {CHIME(0.6F, 0.14F, 0.3F, A4)}, {CHIME(0.6F, 0.22F, 0.3F, D5)}, {CHIME(0.8F, 0.3F, 0.6F, A5)}}},
    {"viewpoint", .echo = 0.5F, .layers = {
        {CHIME(0.7F, 0, 0.9F, D4)}, {CHIME(0.7F, 0.2F, 0.9F, A4)}, {CHIME(0.8F, 0.4F, 1, FS5)}}},
    {"land", .drive = 1.5F, .layers = {
        {TONE(SINE, 1, 0.15F, 120, 48)},
        {HISS(LOW, 0.7F, 0.2F, 1300, 200)}}},
    {"stroke", .layers = {
        {HISS(BAND, 1, 0.5F, 450, 1200), .attack = 0.15F},
        {TONE(BUBBLES, 0.5F, 0.45F, 30, 0), .start = 0.08F, .hold = 0.5F}}},

    {"pickup_health", .echo = 0.25F, .layers = {
        {CHIME(0.8F, 0, 0.3F, D5)}, {CHIME(0.8F, 0.06F, 0.3F, FS5)}, {CHIME(1, 0.12F, 0.4F, A5)}}},
    {"pickup_ammo", .layers = {
        {CLICK(1, 0, 1900)}, {CLICK(0.8F, 0.06F, 2700)}, {CHIME(0.35F, 0.07F, 0.2F, A4)}}},
    {"kindle", .echo = 0.6F, .layers = {
        {HORN(1, 0, 1.6F, D2)}, {HORN(0.7F, 0.4F, 1.2F, A2)},
        {TONE(SINE, 1, 0.5F, 110, 45)},
        {HISS(BAND, 0.4F, 1.4F, 200, 1400), .attack = 0.8F}}},
    {"beacon_lit", .echo = 0.8F, .layers = {
        {HISS(LOW, 1, 1.2F, 3000, 250), .attack = 0.12F},
        {TONE(SINE, 0.7F, 0.6F, 100, 40), .start = 0.08F},
        {HORN(0.35F, 0.15F, 1.6F, D3)},
        {CHIME(0.5F, 0.15F, 1.4F, D4)}, {CHIME(0.5F, 0.33F, 1.4F, A4)},
        {CHIME(0.6F, 0.51F, 1.4F, D5)}}},
    {"gate", .echo = 0.3F, .layers = {
        {HISS(BAND, 0.3F, 0.2F, 1500, 5000), .attack = 0.04F},
        {CHIME(0.8F, 0, 0.3F, A5)}, {CHIME(1, 0.07F, 0.45F, 2 * D5)}, {CHIME(0.4F, 0.07F, 0.4F, 2 * A5)}}},
    {"flame_taken", .echo = 0.3F, .layers = {
        {HISS(LOW, 1, 0.6F, 250, 2600), .attack = 0.14F},
        {TONE(SINE, 0.5F, 0.3F, 70, 150), .attack = 0.05F},
        {TONE(CRACKLE, 0.35F, 0.7F, 160, 40), THROUGH(BAND, 2400, 0), .start = 0.1F},
        {CHIME(0.4F, 0.1F, 0.5F, A4)}, {CHIME(0.5F, 0.2F, 0.6F, D5)}}},
    {"flame_lost", .echo = 0.3F, .layers = {
        {HISS(LOW, 1, 0.6F, 2400, 140), .attack = 0.02F, .tremolo = 14, .tremolo_depth = 0.6F},
        {TONE(SINE, 0.6F, 0.35F, 140, 50)},
        {CHIME(0.45F, 0.08F, 0.4F, D4)}, {CHIME(0.5F, 0.3F, 0.6F, 207.65F)}}},
    {"snuff", .layers = {
        {HISS(HIGH, 1, 0.65F, 5200, 2600), .attack = 0.04F, .hold = 0.45F},
        {HISS(BAND, 0.4F, 0.3F, 1400, 400), .attack = 0.02F},
        {TONE(CRACKLE, 0.4F, 0.55F, 700, 60), THROUGH(BAND, 3400, 0)},
        {TONE(SINE, 0.35F, 0.12F, 190, 90)}}},
    {"victory", .echo = 0.8F, .layers = {
        {HORN(0.8F, 0, 0.3F, A3)}, {HORN(0.8F, 0.25F, 0.3F, D4)}, {HORN(0.8F, 0.5F, 0.3F, FS4)},
        {HORN(0.8F, 0.75F, 1.6F, A4)}, {HORN(0.5F, 0.75F, 1.6F, FS4)}, {HORN(0.6F, 0.75F, 1.6F, D3)},
        {CHIME(0.6F, 0.75F, 1.6F, D5)}, {TONE(SINE, 0.9F, 0.6F, 110, 50), .start = 0.75F}}},
    {"menu_move", .layers = {{TONE(SINE, 1, 0.05F, A5, 0)}, {CLICK(0.3F, 0, 2000)}}},
    {"menu_choose", .layers = {{CHIME(0.8F, 0, 0.15F, A4)}, {CHIME(1, 0.06F, 0.2F, D5)}}},

    {"wind", .loop = 4.5F, .layers = {
        {HISS(LOW, 1, 0, 260, 0), .waver = 0.35F},
        {HISS(BAND, 0.45F, 0, 620, 0), .resonance = 3, .waver = 0.4F},
        {HISS(BAND, 0.1F, 0, 2200, 0), .waver = 0.3F}}},
    {"surf", .loop = 6, .layers = {
        {HISS(LOW, 0.9F, 0, 350, 0), .tremolo = 1 / 6.0F, .tremolo_depth = 0.6F, .start = 4.5F},
        {HISS(BAND, 0.8F, 0, 1100, 0), .tremolo = 1 / 6.0F, .tremolo_depth = 0.9F, .start = 4},
        {HISS(HIGH, 0.3F, 0, 3500, 0), .tremolo = 1 / 6.0F, .tremolo_depth = 0.95F, .start = 3}}},
    {"waterfall", .loop = 2, .layers = {
        {HISS(LOW, 0.9F, 0, 260, 0), .waver = 0.15F}, {HISS(BAND, 0.7F, 0, 1300, 0), .waver = 0.2F},
        {HISS(HIGH, 0.18F, 0, 4000, 0)}, {TONE(BUBBLES, 0.12F, 0, 40, 0)}}},
    {"underwater", .loop = 2, .layers = {
        {HISS(LOW, 1, 0, 130, 0), .waver = 0.3F},
        {TONE(BUBBLES, 0.25F, 0, 5, 0)}}},
    {"slide", .loop = 1, .layers = {
        {HISS(BAND, 0.7F, 0, 900, 0)}, {HISS(LOW, 0.7F, 0, 200, 0)},
        {TONE(CRACKLE, 0.6F, 0, 1200, 0), THROUGH(BAND, 2800, 0)}}},
    {"fire", .loop = 2, .layers = {
        {HISS(LOW, 0.6F, 0, 220, 0), .waver = 0.3F, .tremolo = 7, .tremolo_depth = 0.3F},
        {TONE(CRACKLE, 1, 0, 45, 0), THROUGH(BAND, 2400, 0), .resonance = 2}}},
};
// clang-format on

bool forge_sounds(const char *folder, Error *error) {
    for (int i = 0; i < COUNT_OF(EFFECTS); i++)
        if (!synth_save(&EFFECTS[i], folder, error)) return false;
    return cries_save(folder, error);
}
