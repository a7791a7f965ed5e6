#include "formats/raw_heights.h"

#include <string.h>

#include "core/maths.h"
#include "core/random.h"

enum { PROBES = 2048, MAX_ASPECT = 16 };

// Nearly every raw map is square, so another shape must be clearly smoother to win.
static const double OBLONG_HANDICAP = 1.25;
// Neighbours on real ground differ by less than this share of what distant samples do.
static const double ROUGHEST_GROUND = 0.4;
// Survey data marks its gaps with values from here down.
static const double NO_DATA = -9999;
// Floats outside this range, but for zero, are other bytes misread.
static const double TINIEST = 1e-20, HUGEST = 1e7;

typedef struct {
    size_t size;
    bool big_endian, is_signed;
} Encoding;

static const Encoding ENCODINGS[RAW_TYPES] = {
    [RAW_U8] = {1, false, false},     [RAW_U16] = {2, false, false},
    [RAW_U16_BIG] = {2, true, false}, [RAW_S16] = {2, false, true},
    [RAW_S16_BIG] = {2, true, true},  [RAW_F32] = {4, false, true},
    [RAW_F32_BIG] = {4, true, true},
};

static inline double value_at(Bytes file, Encoding encoding, size_t index) {
    const uint8_t *at = file.data + index * encoding.size;
    uint32_t bits = 0;
    for (size_t i = 0; i < encoding.size; i++)
        bits = bits << 8 | at[encoding.big_endian ? i : encoding.size - 1 - i];
    if (encoding.size < 4) return encoding.is_signed ? (int16_t)bits : (int)bits;
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static bool is_gap(double value) {
    return !isfinite(value) || value <= NO_DATA;
}

// Mean differences between samples, taken at the same scattered places for every layout.
typedef struct {
    double across, down, down_left, down_right, distant;
    double range; // of the encoding; for floats, of the samples
    double misread_share;
} Texture;

static Texture probe(Bytes file, RawLayout layout) {
    Encoding encoding = ENCODINGS[layout.type];
    size_t width = (size_t)layout.columns, count = width * (size_t)layout.rows;
    const size_t offsets[] = {0, 1, 2, width - 1, width, width + 1, count / 3};
    Texture texture = {0};
    int probes = count < PROBES ? (int)count : PROBES;
    double low = INFINITY, high = -INFINITY, share = 1.0 / probes;
    for (int i = 0; i < probes; i++) {
        size_t start = (size_t)(unit_of_bits(hash_cell(i, 0, 0)) * (double)(count - width));
        start += hash_cell(i, 1, 0) % 64;
        double at[COUNT_OF(offsets)];
        bool gap = false;
        for (int k = 0; k < COUNT_OF(offsets); k++) {
            at[k] = value_at(file, encoding, (start + offsets[k]) % count);
            gap |= encoding.size == 4 && is_gap(at[k]);
        }
        bool odd = encoding.size == 4 && at[0] != 0 && (fabs(at[0]) < TINIEST || at[0] > HUGEST);
        if (odd) texture.misread_share += share;
        if (gap) continue;
        // Two steps, since 16-bit samples with equal bytes look smooth at every other one.
        texture.across += share * fmax(fabs(at[1] - at[0]), fabs(at[2] - at[1]));
        texture.down_left += share * fabs(at[3] - at[0]);
        texture.down += share * fabs(at[4] - at[0]);
        texture.down_right += share * fabs(at[5] - at[0]);
        texture.distant += share * fabs(at[6] - at[0]);
        low = fmin(low, at[0]);
        high = fmax(high, at[0]);
    }
    texture.range = encoding.size == 4 ? high - low : ldexp(1, 8 * (int)encoding.size);
    return texture;
}

static bool is_smooth(const Texture *texture) {
    return (texture->across + texture->down) / 2 <= ROUGHEST_GROUND * texture->distant;
}

// Lower is likelier, and INFINITY is not believable.
static double roughness(Bytes file, RawLayout layout, bool size_stated) {
    Texture texture = probe(file, layout);
    double steps = texture.across + texture.down;
    bool sound = texture.misread_share < 0.1 && texture.range > 0;
    double rough = sound ? steps / texture.range : 1e9;
    if (size_stated || layout.columns == layout.rows) return rough;
    // A width that is nearly right shears the map, and then a diagonal is smoother than a column.
    bool aligned = texture.down < texture.down_left && texture.down < texture.down_right;
    return sound && aligned && is_smooth(&texture) ? rough * OBLONG_HANDICAP : INFINITY;
}

static bool shape_allowed(RawLayout stated, size_t columns, size_t rows) {
    if (rows < 2 || rows > HEIGHTFIELD_MAX_SIDE) return false;
    if (!stated.columns && !stated.rows)
        return columns <= rows * MAX_ASPECT && rows <= columns * MAX_ASPECT;
    return (!stated.columns || (size_t)stated.columns == columns) &&
           (!stated.rows || (size_t)stated.rows == rows);
}

static bool choose_layout(Bytes file, RawLayout stated, RawLayout *out) {
    double best = INFINITY;
    for (RawType type = RAW_U8; type < RAW_TYPES; type++) {
        size_t size = ENCODINGS[type].size, count = file.size / size;
        if (file.size % size || (stated.type && type != stated.type)) continue;
        for (size_t columns = 2; columns <= HEIGHTFIELD_MAX_SIDE && columns < count; columns++) {
            if (count % columns || !shape_allowed(stated, columns, count / columns)) continue;
            RawLayout layout = {(int)columns, (int)(count / columns), type};
            double rough = roughness(file, layout, stated.columns || stated.rows);
            if (rough >= best) continue;
            best = rough;
            *out = layout;
        }
    }
    return best < INFINITY;
}

// The side of a square map that the file would make, if that is past the limit; otherwise 0.
static size_t oversized_side(size_t length) {
    for (size_t size = 4; size; size /= 2) {
        size_t side = (size_t)sqrt((double)length / (double)size);
        if (side * side * size == length) return side > HEIGHTFIELD_MAX_SIDE ? side : 0;
    }
    return 0;
}

static bool refuse(Bytes file, RawLayout stated, Error *error) {
    const char *tried = stated.type ? RAW_TYPE_NAMES[stated.type] : "1, 2 or 4 bytes";
    if (stated.columns || stated.rows)
        return FAIL(error, "has %zu bytes, which is not the stated %dx%d samples of %s", file.size,
                    stated.columns, stated.rows, tried);
    if (oversized_side(file.size))
        return FAIL(error, "a raw map %zu samples wide is over the limit of %d a side",
                    oversized_side(file.size), HEIGHTFIELD_MAX_SIDE);
    return FAIL(error,
                "is not an image, and its %zu bytes make no square or smooth map of up to %d a "
                "side with samples of %s; if it is a raw map, state its size with --raw WxH or in "
                "world.ini",
                file.size, HEIGHTFIELD_MAX_SIDE, tried);
}

// Spreads the samples over 16 bits. Each is written no later in the file than it was read.
static void normalise(Bytes file, Encoding encoding, HeightFile *out) {
    size_t count = file.size / encoding.size;
    double low = INFINITY, high = -INFINITY;
    for (size_t i = 0; i < count; i++) {
        double value = value_at(file, encoding, i);
        if (is_gap(value)) continue;
        low = value < low ? value : low;
        high = value > high ? value : high;
    }
    out->base = isfinite(low) ? low : 0;
    out->step = high > low ? (high - low) / HEIGHTFIELD_TOP : 1;
    if (encoding.size == 2) out->step = 1 / floor(1 / out->step); // whole numbers stay exact
    uint16_t *samples = (uint16_t *)file.data;
    double gain = 1 / out->step;
    for (size_t i = 0; i < count; i++) {
        double value = value_at(file, encoding, i);
        samples[i] = is_gap(value) ? 0 : (uint16_t)lrint((value - out->base) * gain);
    }
}

bool raw_heights_parse(Bytes file, RawLayout stated, HeightFile *out, Warnings *warnings,
                       Error *error) {
    RawLayout used;
    if (!choose_layout(file, stated, &used)) return refuse(file, stated, error);
    Texture texture = probe(file, used);
    if (!stated.columns && !stated.rows && !is_smooth(&texture))
        warnings_add(
            warnings,
            "no layout makes smooth ground of it; state one with --raw WxH:TYPE or in world.ini");
    Encoding encoding = ENCODINGS[used.type];
    *out = (HeightFile){.field = {.columns = used.columns, .rows = used.rows},
                        .bits = 8 * (int)encoding.size,
                        .step = 1,
                        .scale = {NAN, NAN, NAN},
                        .raw_type = used.type};
    if (encoding.size == 1) {
        out->field.narrow = file.data;
        return true;
    }
    uint16_t *samples = (uint16_t *)file.data;
    out->field.wide = samples;
    if (encoding.is_signed)
        normalise(file, encoding, out);
    else if (encoding.big_endian != (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__))
        for (size_t i = 0; i < file.size / 2; i++) samples[i] = __builtin_bswap16(samples[i]);
    return true;
}
