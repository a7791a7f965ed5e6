#include "app/command_line.h"

#include "asset/model.h"
#include "platform/pool.h"

enum {
    PLAY = 1 << VERB_PLAY,
    VIEW = 1 << VERB_VIEW,
    INFO = 1 << VERB_INFO,
    REPLAY = 1 << VERB_REPLAY,
    BENCH = 1 << VERB_BENCH,
    CONVERT = 1 << VERB_CONVERT,
    CONTENT = PLAY | VIEW | REPLAY | BENCH,
    DRAWING = PLAY | VIEW | REPLAY | BENCH,
    ALL = DRAWING | INFO | CONVERT,
};

#define AT(member) .field = offsetof(Options, member)
#define LONGEST_WAIT 86400

// clang-format off
const OptionRow OPTION_ROWS[] = {
    {"data", "PATH", CONTENT, "a folder or archive laid over data/; repeatable", .read = option_layer},
    {"sky", "PATH", CONTENT | INFO, "a folder or archive of faces, one face, or a single image", option_path, AT(content.sky)},
    {"heightmap", "PATH", CONTENT | INFO, "the terrain: an image, elevation data or a raw file", option_path, AT(content.heightmap)},
    {"raw", "[WxH:]TYPE", CONTENT | INFO, "a raw heightmap's size and samples, such as 513x257:u16be", .read = option_raw},
    {"sand", "PATH", CONTENT, "a layer of the ground: an image, or a material's zip or folder", option_path, AT(content.materials[GROUND_SAND])},
    {"grass", "PATH", CONTENT, "likewise", option_path, AT(content.materials[GROUND_GRASS])},
    {"rock", "PATH", CONTENT, "likewise", option_path, AT(content.materials[GROUND_ROCK])},
    {"snow", "PATH", CONTENT, "likewise", option_path, AT(content.materials[GROUND_SNOW])},
    {"ground", "IMAGE", CONTENT, "stretched over the map, in place of the ground's layers", option_path, AT(content.ground)},
    {"detail", "IMAGE", CONTENT, "the grain underfoot", option_path, AT(content.detail)},
    {"character", "[ROLE=]PATH", CONTENT, "for player, rusher, shooter, heavy, warden, flier, shield, snuffer or nest; else every enemy but the nest", .read = option_character},
    {"skin", "NAME", ALL, "one of a character's skins", .read = option_skin},

    {"explore", NULL, PLAY, "no attacks and no goal: walk or fly around", option_flag, AT(explore)},
    {"night", NULL, PLAY, "the endless night: waves that grow until you fall", option_flag, AT(night)},
    {"daily", NULL, PLAY, "today's run: its seed is the date in UTC", option_flag, AT(daily)},
    {"difficulty", "easy|normal|hard", PLAY, "of a new run", option_choice, AT(difficulty)},
    {"seed", "N", DRAWING, "decides the start, the beacons and the enemies", .read = option_seed},
    {"record", "FILE", PLAY, "record the run, for `skerry replay`", option_text, AT(record)},
    {"autoplay", NULL, PLAY, "let the built-in player play; with --json, at full speed", option_flag, AT(autoplay)},
    {"timed", NULL, REPLAY, "draw every tick as fast as possible, and report the times", option_flag, AT(timed)},

    {"clip", "NAME", VIEW | INFO, "the clip to show or measure; LEGS,TORSO for a Quake III player", option_text, AT(clip)},
    {"frame", "F", VIEW | INFO, "the frame to show or measure; may be fractional", option_number, AT(frame), 0, MODEL_MAX_FRAMES},
    {"angle", "AROUND[,ABOVE]", VIEW, "where to look from, in degrees; 0,0 is the front", .read = option_angle},
    {"overlay", "LIST", VIEW, "such as wireframe,normals,tags,checker,no-floor", option_text, AT(overlay)},
    {"transparent", NULL, VIEW, "give pictures no background", option_flag, AT(transparent)},
    {"sheet", "FILE.png", VIEW, "write a contact sheet of every clip and exit", option_text, AT(sheet)},
    {"animation", "FILE", VIEW, "write the clip as an animated .gif or .png and exit", option_text, AT(animation)},
    {"turntable", "FILE", VIEW, "likewise, going once round the model", option_text, AT(turntable)},
    {"thumbnails", "FOLDER", VIEW, "write a picture of every model under MODEL and exit", option_text, AT(thumbnails)},
    {"at", "COLUMN,ROW", INFO, "report this sample of the heightmap", .read = option_sample},
    {"strict", NULL, INFO, "exit with 1 if a model has a fault", option_flag, AT(strict)},

    {"weapon", "MODEL", CONVERT, "a gun for it to hold: a model, or rifle, scatter or mortar", option_text, AT(weapon)},
    {"palette", "FILE.pcx", CONVERT, "for Quake II itself: its pics/colormap.pcx, or any of its skins", option_text, AT(palette)},
    {"crowd", "N", BENCH, "how many characters; 200 unless given", option_whole, AT(crowd), 0, 100000},
    {"frames", "F", BENCH | REPLAY, "how many frames to time; 120, or all of a replay", option_whole, AT(frames), 1, 1000000},

    {"renderer", "auto|gl|glsl|soft", DRAWING, "glsl looks best, on a GPU; auto is gl on one, else soft; pictures and timings default to gl", option_word, AT(renderer)},
    {"quality", "low|medium|high", DRAWING, "how much detail is drawn", option_choice, AT(quality)},
    {"full-detail", NULL, PLAY | BENCH, "take no shortcut that could change the picture", option_flag, AT(full_detail)},
    {"size", "WxH", DRAWING, "of the window or picture, in pixels", .read = option_size},
    {"fullscreen", NULL, DRAWING, "fill the screen", option_flag, AT(fullscreen)},
    {"fov", "DEGREES", DRAWING, "the vertical field of view", option_number, AT(fov), 1, 170},
    {"threads", "N", ALL, "how many to use; one for each core unless given", option_whole, AT(threads), 1, POOL_MAX_THREADS},
    {"lang", "en|zh|uk", ALL, "the language; the system's unless given", option_word, AT(language)},

    {"shot", "FILE.png", DRAWING, "write one picture and exit", option_text, AT(shot)},
    {"camera", "X,Y,Z,YAW,PITCH", PLAY | REPLAY, "a free camera, in metres and degrees", .read = option_camera},
    {"time", "SECONDS", PLAY | VIEW | INFO | REPLAY, "simulate or play that long first", option_number, AT(time), 0, LONGEST_WAIT},
    {"show", "LIST", DRAWING, "only these of sky,terrain,water,props,characters,hud", .read = option_show},

    {"json", NULL, ALL, "print the result as JSON", option_flag, AT(json)},
    {"help", NULL, ALL, "print this", option_flag, AT(help)},
    {"version", NULL, ALL, "print the version", option_flag, AT(version)},
    {0},
};
// clang-format on

_Static_assert(COUNT_OF(OPTION_ROWS) <= MAX_OPTIONS, "raise MAX_OPTIONS");
