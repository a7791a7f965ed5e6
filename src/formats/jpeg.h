// What stb_image lacks of JPEG: writing, and the turn that a camera noted in the EXIF data.
#pragma once

#include "asset/image_turn.h"
#include "core/writer.h"

// `quality` is 1 to 100; above 90, colour is kept at full resolution. Alpha is dropped.
void jpeg_write(const Image *image, int quality, Writer *out);

// What makes the stored pixels upright.
ImageTurn jpeg_turn(Bytes file);
