// What the checks of a diagnosis share. Each check looks at one part and reports each kind of
// finding once, with a count and the first place.
#pragma once

#include "asset/diagnosis.h"

typedef enum {
    FINDING_PAST_LIMIT,
    FINDING_NO_GL_COMMANDS,
    FINDING_SKIN_MISSING,
    FINDING_SKIN_SIZE,
    FINDING_ONE_FRAME,
    FINDING_CLIPS_MISSING,
    FINDING_WEAPON_SHORT,
    FINDING_TAG_MISSING,
    FINDING_DEGENERATE,
    FINDING_DOUBLED,
    FINDING_INSIDE_OUT,
    FINDING_FLIPPED,
    FINDING_UV_OUTSIDE,
    FINDING_UV_MISSING,
    FINDING_UNUSED_VERTICES,
    FINDING_FRAME_COLLAPSED,
    FINDING_KEYS_DAMAGED,
    FINDING_LOOP_JUMPS,
    FINDING_FEET_OFF_FLOOR,
    FINDING_WOBBLE,
    FINDING_LOAD_WARNING,
    FINDING_KINDS,
} FindingKind;

typedef struct {
    const Figure *figure;
    int part;
    const Model *model; // the part's
    Diagnosis *diagnosis;
    Arena scratch;
} Inspection;

typedef struct {
    int frame, surface, triangle;
} Place;

#define NOWHERE ((Place){-1, -1, -1})
#define AS_FAULT true
#define AS_REMARK false

// The place is added to the text.
void inspection_report(Inspection *inspection, FindingKind kind, bool fault, Place place,
                       const char *format, ...) PRINTF_LIKE(5, 6);

// The checks. Those that return a bool give false when memory has run out.
void inspect_files(Inspection *inspection);
MUST_USE bool inspect_mesh(Inspection *inspection);
MUST_USE bool inspect_motion(Inspection *inspection);
