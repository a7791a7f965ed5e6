// `skerry info MODEL...`: what was read from each model, and the diagnosis.
#pragma once

#include "core/base.h"

typedef struct {
    const char *const *paths; // one gets a full report; several get a line each
    int path_count;
    const char *skin; // or NULL
    double frame;     // for the bounds, if `has_frame`
    bool has_frame, json;
    bool strict; // a fault in a model is a failure
} InfoRequest;

// Prints to stdout, and errors to stderr. One bad file does not stop the rest, but gives false.
MUST_USE bool info_models(const InfoRequest *request);
