// The two text files that come with a Quake III player: .skin and animation.cfg.
#pragma once

#include "asset/figure.h"

// Gives each surface that a .skin file lists the texture name that it has there.
MUST_USE bool md3_skin_apply(Bytes file, Model *model, Error *error);

// Replaces the clips of a player's legs or torso with those of animation.cfg, cut to its frames.
// They have Quake III's names, in lower case and without LEGS_, TORSO_ or BOTH_.
MUST_USE bool md3_animation_apply(Bytes file, PartRole role, Arena *arena, Model *model,
                                  Warnings *warnings, Error *error);
