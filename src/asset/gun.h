// Any model can be a gun: it is sized by its box, and its muzzle is its foremost part.
#pragma once

#include "asset/pose.h"

// In the prefab's metres. It reads every vertex.
vec3s gun_muzzle(const Prefab *gun);

// From the prefab's metres to a space with the handle at its origin, pointing along -Z.
mat4s gun_in_grip(const Prefab *gun, vec3s muzzle, float length);

// The game's guns have a clip without the first-person hand.
AnimSample gun_carried_sample(const Prefab *gun);
