#include "audio/music_player.h"

#include "game/modes.h"

_Static_assert((int)MUSIC_DECKS <= (int)AUDIO_STREAMS, "each deck has a stream");

// A few buffers a frame fill the queue without a long frame, and keep up at 4 frames a second.
enum { BUFFERS_A_SECOND = 10, BUFFERS_A_FRAME = 3 };

static const float FADE_SECONDS = 2.5F, VICTORY_FADE_SECONDS = 0.5F, TRIM_SECONDS = 0.5F;
// As a root mean square. Records are mastered about twice as loud, and would drown the warnings.
static const float LOUDEST = 0.16F;

MusicCue music_cue_of(const World *world, const Level *level) {
    if (mode_of(world)->attract || world->outcome == OUTCOME_LOST) return MUSIC_CALM;
    if (world->outcome == OUTCOME_WON) return MUSIC_VICTORY;
    if (world->boss != NOBODY) return MUSIC_BOSS;
    ObjectiveStatus status = mode_status(world, level);
    if (status.under_way) return MUSIC_TRIAL;
    // A mode may fight away from the beacons: in waves, which have a meter, or against one enemy.
    if (status.goal_is_enemy) return MUSIC_BOSS;
    return status.meter && !status.lull ? MUSIC_TRIAL : MUSIC_CALM;
}

void music_player_stop(MusicPlayer *player, Audio *audio) {
    audio_streams_clear(audio, (1U << MUSIC_DECKS) - 1);
    for (int i = 0; i < MUSIC_DECKS; i++) ogg_close(player->decks[i].reader);
    *player = (MusicPlayer){0};
}

static bool fit_together(const MusicTrack *a, const MusicTrack *b) {
    if (!a->name || !b->name || a->rate != b->rate) return false;
    return a->frames % b->frames == 0 || b->frames % a->frames == 0;
}

// A bit for each deck that plays in step.
static unsigned find_layers(const Music *music) {
    unsigned layers = 0;
    for (int cue = MUSIC_TRIAL; cue <= MUSIC_BOSS; cue++)
        if (fit_together(&music->cues[MUSIC_CALM], &music->cues[cue]))
            layers |= 1U << MUSIC_CALM | 1U << cue;
    return layers;
}

static int deck_for(const MusicPlayer *player, const Music *music, MusicCue cue) {
    if (music->cues[cue].name && !player->decks[cue].over) return (int)cue;
    return cue == MUSIC_VICTORY ? deck_for(player, music, MUSIC_CALM) : PLAYLIST_DECK;
}

static bool open_track(MusicDeck *deck, const MusicTrack *track) {
    Error error;
    *deck = (MusicDeck){ogg_open(track->path, &error), deck->fade, .trim = 1};
    if (deck->reader) return true;
    error_set_file(&error, track->name);
    log_error(&error);
    return false;
}

// It tries one song a frame, and a bad one only once.
static void open_deck(MusicPlayer *player, const Music *music, int index) {
    MusicDeck *deck = &player->decks[index];
    if (deck->reader) return;
    if (index != PLAYLIST_DECK) {
        if (!deck->over) deck->over = !open_track(deck, &music->cues[index]);
    } else if (music->song_count) {
        int song = player->next_song;
        player->next_song = (song + 1) % music->song_count;
        if (!player->unplayable[song])
            player->unplayable[song] = !open_track(deck, &music->songs[song]);
    }
}

static void close_deck(MusicDeck *deck) {
    ogg_close(deck->reader);
    deck->reader = NULL;
}

static bool queue_buffer(MusicDeck *deck, Audio *audio, int index) {
    static float samples[OGG_MOST_RATE / BUFFERS_A_SECOND][2];
    int rate = ogg_rate(deck->reader);
    int count = ogg_read(deck->reader, index < MUSIC_VICTORY, rate / BUFFERS_A_SECOND, samples);
    for (int i = 0; i < count; i++)
        deck->energy += (samples[i][0] * samples[i][0] + samples[i][1] * samples[i][1]) / 2;
    deck->frames += count;
    if (count) audio_stream_add(audio, index, rate, count, samples);
    return count;
}

// Each of these decks gets as much as the others, and if one runs dry all start again together.
static void feed_decks(MusicPlayer *player, Audio *audio, const Music *music, unsigned decks) {
    int most = 0, least = STREAM_BUFFERS;
    for (int i = 0; i < MUSIC_DECKS; i++) {
        if (decks >> i & 1) open_deck(player, music, i);
        if (!player->decks[i].reader) decks &= ~(1U << i);
        if (!(decks >> i & 1)) continue;
        int queued = audio_stream_queued(audio, i);
        most = max_int(most, queued);
        least = min_int(least, queued);
    }
    bool dry = least == 0;
    if (dry) audio_streams_clear(audio, decks);
    int wanted = dry ? BUFFERS_A_FRAME : min_int(STREAM_BUFFERS - most, BUFFERS_A_FRAME);
    for (int i = 0; i < MUSIC_DECKS; i++) {
        if (!(decks >> i & 1)) continue;
        MusicDeck *deck = &player->decks[i];
        int added = 0;
        while (added < wanted && queue_buffer(deck, audio, i)) added++;
        if (added || !dry) continue;
        close_deck(deck);
        deck->over = true;
    }
    if (dry) audio_streams_start(audio, decks);
}

static void set_gain(MusicDeck *deck, Audio *audio, int index, float gain, float seconds) {
    float level = deck->frames ? (float)sqrt(deck->energy / (double)deck->frames) : 0;
    float trim = LOUDEST / max_float(level, LOUDEST);
    deck->trim = lerp(trim, deck->trim, expf(-seconds / TRIM_SECONDS));
    audio_stream_set_gain(audio, index, gain * deck->trim * sinf(PI / 2 * deck->fade));
}

// The calm and the playlist keep their place, and the others will start from the beginning.
static void rest_deck(MusicDeck *deck, Audio *audio, int index) {
    if (!deck->reader) return;
    audio_streams_clear(audio, 1U << index);
    if (index != MUSIC_CALM && index != PLAYLIST_DECK) close_deck(deck);
}

void music_player_update(MusicPlayer *player, Audio *audio, const Assets *assets, MusicCue cue,
                         float gain, float seconds) {
    const Music *music = assets->music;
    if (player->serial != assets->music_serial) music_player_stop(player, audio);
    if (!music) return;
    player->serial = assets->music_serial;
    unsigned layers = find_layers(music);
    if (cue != MUSIC_VICTORY) player->decks[MUSIC_VICTORY].over = false;

    int wanted = deck_for(player, music, cue);
    float step = seconds / (wanted == MUSIC_VICTORY ? VICTORY_FADE_SECONDS : FADE_SECONDS);
    for (int i = 0; i < MUSIC_DECKS; i++) {
        MusicDeck *deck = &player->decks[i];
        deck->fade = clamp_float(deck->fade + (i == wanted ? step : -step), 0, 1);
        set_gain(deck, audio, i, gain, seconds);
        if (layers >> i & 1) continue;
        if (deck->fade > 0 && (i == wanted || deck->reader))
            feed_decks(player, audio, music, 1U << i);
        else
            rest_deck(deck, audio, i);
    }
    if (layers) feed_decks(player, audio, music, layers);
}
