// One step of the bloom. The glow is halved again and again. Then each level is doubled and mixed
// into the one before it, and the last of those is added to the picture.

const int HALVE = 0, DOUBLE = 1, FINISH = 2;
const float SPREAD = 0.68; // each level's share of the next larger one
const float STRENGTH = 3.4;
const float BRIGHTEST = 0.9;

uniform sampler2D picture;

in vec2 uv;
flat in int step_number;

out vec4 pixel;

vec3 tap(float x, float y) {
    return textureLod(picture, uv + vec2(x, y) / textureSize(picture, 0), 0).rgb;
}

vec3 corners(float reach) {
    return tap(-reach, -reach) + tap(reach, -reach) + tap(-reach, reach) + tap(reach, reach);
}

void main() {
    if (step_number == HALVE) {
        pixel = vec4((4 * tap(0, 0) + corners(1)) / 8, 1);
        return;
    }
    vec3 blurred = (2 * corners(0.5) + tap(-1, 0) + tap(1, 0) + tap(0, -1) + tap(0, 1)) / 12;
    pixel = vec4(blurred, SPREAD);
    // It levels off, so that a wide fire does not blot out what is round it.
    float peak = max(blurred.r, max(blurred.g, blurred.b));
    if (step_number == FINISH)
        pixel = vec4(blurred * STRENGTH / (1 + peak * STRENGTH / BRIGHTEST), 1);
}
