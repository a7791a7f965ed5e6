// Between our keys and GLFW's tokens, which are physical positions too.
#pragma once

#include "core/input.h"

// KEY_NONE for a key that we have no use for.
Key key_of_token(int token);

// GLFW_KEY_UNKNOWN for what is not on a keyboard.
int token_of_key(Key key);
