#include "formats/model_format.h"

vec3s read_vec3(Reader *reader) {
    vec3s vector;
    for (int axis = 0; axis < 3; axis++) vector.raw[axis] = read_f32(reader);
    return vector;
}

bool model_section(const Reader *file, int64_t offset, int64_t count, int64_t record_size,
                   const char *things, Reader *out, Error *error) {
    *out = reader_section(file, count ? offset : 0, count, record_size);
    return !out->overrun ||
           FAIL(error, "is cut short or damaged: its %lld %s at byte %lld do not fit in %zu bytes",
                (long long)count, things, (long long)offset, file->bytes.size);
}
