// Image files, told apart by their bytes; image_file.c has the table of formats.
// Each comes out as a viewer shows it: upright, and opaque if its alpha is zero throughout.
#pragma once

#include "asset/hdr_image.h"

// Room for the largest image stored without compression.
enum { IMAGE_FILE_LIMIT = 1 << 30 };
// How much of a file tells whether it is a cube map, and what its samples are.
enum { IMAGE_SIGN_SIZE = 256 };

// A format that we know but do not read (such as PSD or AVIF) is refused by its name.
MUST_USE bool image_file_parse(Bytes file, Arena *arena, Image *out, Error *error);

// A cube map holds six faces: +X, -X, +Y, -Y, +Z and -Z. As a plain image it is the first, and any
// other file has only face 0.
bool image_file_is_cube(Bytes file);
MUST_USE bool image_file_parse_face(Bytes file, int face, Arena *arena, Image *out, Error *error);

// Radiance HDR, EXR and some DDS hold linear light. Only those can be had unexposed, and opaque.
bool image_file_holds_light(Bytes file);
MUST_USE bool image_file_parse_light(Bytes file, int face, Arena *arena, HdrImage *out,
                                     Error *error);

// Those, and DDS of more than 8 bits, can be had as they are stored: a float for each pixel.
bool image_file_holds_floats(Bytes file);
MUST_USE bool image_file_parse_floats(Bytes file, float *out, Error *error);
// That takes the brightest channel. This takes the first, for maps that pack several.
MUST_USE bool image_file_parse_red(Bytes file, float *out, Error *error);
// This takes them all, from 0 to 1, with no exposure or curve: for a normal map.
MUST_USE bool image_file_parse_as_stored(Bytes file, Arena *arena, Image *out, Error *error);

// As image_file_parse, but a JPEG up to twice the limit, as phones take panoramas, is halved.
MUST_USE bool image_file_parse_panorama(Bytes file, Arena *arena, Image *out, Error *error);
bool image_file_is_long_panorama(Bytes file);

// The size as stored, from the header alone.
MUST_USE bool image_file_measure(Bytes file, int *width, int *height, Error *error);

// Whether the bytes start like any image, even one that we do not read.
bool image_file_recognise(Bytes file);

// Whether a name has the extension of an image that we read.
bool image_file_named(const char *name);

// Whether a name has the extension of an image that must be converted first.
bool image_file_named_foreign(const char *name);

// Photo Sphere metadata (XMP's GPano): which part of the whole sphere a phone's panorama shows.
// As shares of a whole panorama's width and height, from its top left.
typedef struct {
    float left, top, width, height;
} PanoramaCrop;

// False if the file does not say, or says nonsense.
bool photo_sphere_read(Bytes file, PanoramaCrop *out);
