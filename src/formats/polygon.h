// Cuts a flat polygon into triangles that cover just it, also where it is concave or has a hole
// joined to its rim.
#pragma once

#include "asset/model.h"

enum { POLYGON_MAX_CORNERS = 2048 };

// Writes count - 2 triangles, as numbers of corners, wound as the polygon is.
void polygon_triangulate(const vec3s *corners, int count, int (*triangles)[3]);
