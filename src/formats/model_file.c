#include "formats/model_file.h"

#include <string.h>

#include "core/reader.h"
#include "core/strings.h"
#include "formats/md2.h"
#include "formats/md3.h"
#include "formats/ms3d.h"
#include "formats/obj.h"
#include "formats/studio.h"

// Each is known by its magic or, failing one, by a look at its contents.
typedef struct {
    const char *extension, *magic;
    bool (*recognise)(Bytes file);
    bool (*parse)(Bytes file, Arena *arena, Model *out, Error *error);
} Format;

static const Format FORMATS[] = {
    {".md2", "IDP2", NULL, md2_parse},         {".md3", "IDP3", NULL, md3_parse},
    {".ms3d", "MS3D000000", NULL, ms3d_parse}, {".3ds", NULL, studio_recognise, studio_parse},
    {".obj", NULL, obj_recognise, obj_parse},
};

#define BY_ASSIMP                                                                                  \
    "convert it with `assimp export FILE model.obj`, or export MD2, MD3 or OBJ from Blender"

// Each is known by how it starts and, for the text formats, by a word near the start.
typedef struct {
    const char *name, *extension, *magic, *mark, *advice;
} Foreign;

static const Foreign FOREIGN[] = {
    {"glTF", ".glb", "glTF", "", BY_ASSIMP},
    {"glTF", ".gltf", "{", "\"asset\"", BY_ASSIMP},
    {"glTF", ".gltf", "{", "\"accessors\"", BY_ASSIMP},
    {"FBX", ".fbx", "Kaydara FBX", "", BY_ASSIMP},
    {"FBX", ".fbx", "; FBX", "", BY_ASSIMP},
    {"a Blender file", ".blend", "BLENDER", "", "open it in Blender and export OBJ, MD2 or MD3"},
    {"compressed, as a Blender file may be", ".blend", "\x28\xB5\x2F\xFD", "",
     "open it in Blender and export OBJ, MD2 or MD3"},
    {"compressed, as a Blender file may be", ".blend", "\x1F\x8B", "",
     "open it in Blender and export OBJ, MD2 or MD3"},
    {"COLLADA", ".dae", "<", "COLLADA", BY_ASSIMP},
    {"a Quake I model", ".mdl", "IDPO", "", BY_ASSIMP},
    {"a Half-Life model", ".mdl", "IDST", "", BY_ASSIMP},
    {"MD5", ".md5mesh", "MD5Version", "", BY_ASSIMP},
    {"IQM", ".iqm", "INTERQUAKEMODEL", "", BY_ASSIMP},
    {"a DirectX model", ".x", "xof ", "", BY_ASSIMP},
    {"PLY", ".ply", "ply", "format", BY_ASSIMP},
    {"STL", ".stl", "solid", "facet", BY_ASSIMP},
};

enum { MARK_WITHIN = 1024 };

static const Format *find_format(Bytes file) {
    for (const Format *format = FORMATS; format < FORMATS + COUNT_OF(FORMATS); format++)
        if (format->magic ? bytes_start_with(file, format->magic) : format->recognise(file))
            return format;
    return NULL;
}

static const Foreign *find_foreign(Bytes file) {
    size_t start = file.size < MARK_WITHIN ? file.size : MARK_WITHIN;
    for (const Foreign *foreign = FOREIGN; foreign < FOREIGN + COUNT_OF(FOREIGN); foreign++)
        if (bytes_start_with(file, foreign->magic) &&
            memmem(file.data, start, foreign->mark, strlen(foreign->mark)))
            return foreign;
    return NULL;
}

bool model_file_parse(Bytes file, Arena *arena, Model *out, Error *error) {
    if (!file.size) return FAIL(error, "is empty");
    const Foreign *foreign = find_foreign(file);
    if (foreign)
        return FAIL(error, "is %s, which Skerry does not read; %s", foreign->name, foreign->advice);
    const Format *format = find_format(file);
    if (!format) return FAIL(error, "is not a model that Skerry reads: MD2, MD3, MS3D, 3DS or OBJ");
    return format->parse(file, arena, out, error);
}

bool model_file_recognise(Bytes file) {
    return find_foreign(file) || find_format(file);
}

bool model_file_named(const char *name) {
    for (int i = 0; i < COUNT_OF(FORMATS); i++)
        if (string_ends_with_any_case(name, FORMATS[i].extension)) return true;
    return false;
}

bool model_file_named_foreign(const char *name) {
    for (int i = 0; i < COUNT_OF(FOREIGN); i++)
        if (string_ends_with_any_case(name, FOREIGN[i].extension)) return true;
    return false;
}
