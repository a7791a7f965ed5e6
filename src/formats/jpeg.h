// Writing JPEG. It is read through image_file.h, turned as the camera's EXIF data says.
#pragma once

#include "asset/image.h"
#include "core/writer.h"

// `quality` is 1 to 100; above 90, colour is kept at full resolution. Alpha is dropped.
void jpeg_write(const Image *image, int quality, Writer *out);
