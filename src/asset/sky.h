// The sky as a cube of six square images seen from inside, whatever files it was made from.
// Sides are upright; the bottom edge of the top and the top edge of the bottom touch the front.
#pragma once

#include "asset/image.h"

// The sides come in the order met when turning right from yaw 0.
typedef enum {
    SKY_FRONT,  // -Z
    SKY_RIGHT,  // +X
    SKY_BACK,   // +Z
    SKY_LEFT,   // -X
    SKY_TOP,    // +Y
    SKY_BOTTOM, // -Y
    SKY_FACES
} SkyFace;

enum { SKY_SIDES = 4 };

// Where the sun stands if the sky does not show one, in degrees: the south-west. Runs start on
// ground that it lights, so changing it changes the rules.
#define USUAL_SUN_YAW 242.0F

// What an HDR sky's own values say of its light, which its faces are too coarse to.
typedef struct {
    bool measured;   // if not, the rest is zero
    float sunshine;  // from 0, with the sun hidden, to 1 in full sun
    float twilight;  // from 0 by day to 1 with the sun at the horizon
    vec3s sun_color; // sRGB, with 1 as its largest
} SkyLight;

typedef struct {
    Image faces[SKY_FACES];      // all there and opaque, but not always of one size
    vec3s horizon, zenith, mean; // sRGB from 0 to 1; `mean` is of all above the horizon
    bool has_sun;                // whether the faces show one, or a moon
    // A unit vector towards it, while the sky is unturned. With measured light and no sun, towards
    // the brightest part.
    vec3s sun_direction;
    bool panorama; // taken for a photograph, which has its own landscape and needs no sun added
    SkyLight light;
} Sky;

extern const char *const SKY_FACE_NAMES[SKY_FACES];

// The point of the cube from -1 to 1 that a face shows at (u, v), from (0, 0) at its top left to
// (1, 1).
vec3s sky_direction(SkyFace face, float u, float v);

// Works out the colours and the sun from the faces.
void sky_survey(Sky *sky);
