// The world's characters as actors for the crowd, between two ticks.
#pragma once

#include "view/view.h"

// Made in `arena`; none if memory has run out.
int actors_of_world(const ViewRequest *request, const Assets *assets, Arena *arena,
                    const Actor **out);
