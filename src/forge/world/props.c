// The shipped props: for each an OBJ file, a coarser one for the distance and their materials.

#include "forge/world/props.h"

enum { MAX_MATERIALS = 4 };

static const LeafColors SUMMER = {HEX(0x586A26), HEX(0xD2C454)},
                        AUTUMN = {HEX(0x9A3E1C), HEX(0xFFAE3C)},
                        BLOSSOM = {HEX(0xA8607C), HEX(0xFFDCE2)};

static const struct {
    const char *file;
    int side;
    Brush *brush;
    const void *context;
} TEXTURES[] = {
    {"needles.jpg", 128, paint_needles},
    {"bough.png", 256, paint_bough},
    {"leaves.jpg", 128, paint_leaves, &SUMMER},
    {"spray.png", 256, paint_spray, &SUMMER},
    {"autumn_leaves.jpg", 128, paint_leaves, &AUTUMN},
    {"autumn_spray.png", 256, paint_spray, &AUTUMN},
    {"blossom.jpg", 128, paint_leaves, &BLOSSOM},
    {"blossom_spray.png", 256, paint_spray, &BLOSSOM},
    {"bark.jpg", 128, paint_bark},
    {"birch_bark.jpg", 128, paint_birch_bark},
    {"driftwood.jpg", 128, paint_driftwood},
    {"granite.jpg", 256, paint_granite},
    {"masonry.jpg", 256, paint_masonry},
    {"whitewash.jpg", 256, paint_whitewash},
};

typedef struct {
    const char *name;
    PropShape *shape;
    bool has_far;
    struct {
        const char *name, *texture; // without a texture it is dark iron
    } materials[MAX_MATERIALS];
} Prop;

// clang-format off
static const Prop PROPS[] = {
    {"pine", shape_pine, true, {{"needles", "needles.jpg"}, {"bark", "bark.jpg"}, {"fringe", "bough.png"}}},
    {"birch", shape_birch, true, {{"leaves", "leaves.jpg"}, {"sprays", "spray.png"}, {"fringe", "spray.png"},
                                  {"birch_bark", "birch_bark.jpg"}}},
    {"maple", shape_maple, true, {{"leaves", "autumn_leaves.jpg"}, {"sprays", "autumn_spray.png"},
                                  {"fringe", "autumn_spray.png"}, {"bark", "bark.jpg"}}},
    {"cherry", shape_cherry, true, {{"leaves", "blossom.jpg"}, {"sprays", "blossom_spray.png"},
                                    {"fringe", "blossom_spray.png"}, {"bark", "bark.jpg"}}},
    {"heather", shape_heather, true, {{"leaves", "blossom.jpg"}, {"sprays", "blossom_spray.png"},
                                      {"fringe", "blossom_spray.png"}}},
    {"bush", shape_bush, true, {{"leaves", "leaves.jpg"}, {"sprays", "spray.png"}, {"fringe", "spray.png"}}},
    {"snag", shape_snag, true, {{"driftwood", "driftwood.jpg"}}},
    {"boulder", shape_boulder, true, {{"granite", "granite.jpg"}}},
    {"stone", shape_stone, true, {{"granite", "granite.jpg"}}},
    {"beacon", shape_beacon, false, {{"whitewash", "whitewash.jpg"}, {"masonry", "masonry.jpg"}, {"iron", NULL}}},
};
// clang-format on

static bool save_materials(const Prop *prop, const char *folder, Error *error) {
    Writer text = {0};
    for (int i = 0; i < MAX_MATERIALS && prop->materials[i].name; i++) {
        write_text(&text, "newmtl %s\n", prop->materials[i].name);
        if (prop->materials[i].texture)
            write_text(&text, "Kd 1 1 1\nmap_Kd %s\n", prop->materials[i].texture);
        else
            write_text(&text, "Kd 0.2 0.19 0.21\n");
    }
    return forge_save(&text, folder, error, "props/%s.mtl", prop->name);
}

static bool save_mesh(const Prop *prop, bool far, const char *folder, Error *error) {
    PropMesh mesh = {.far = far};
    write_text(&mesh.text, "mtllib %s.mtl\n", prop->name);
    prop->shape(&mesh);
    return forge_save(&mesh.text, folder, error, "props/%s%s.obj", prop->name, far ? "_far" : "");
}

bool forge_props(const char *folder, Error *error) {
    for (int i = 0; i < COUNT_OF(TEXTURES); i++) {
        char name[PATH_SIZE];
        snprintf(name, sizeof name, "props/%s", TEXTURES[i].file);
        if (!canvas_save(TEXTURES[i].side, TEXTURES[i].brush, TEXTURES[i].context, folder, name,
                         error))
            return false;
    }
    for (const Prop *prop = PROPS; prop < PROPS + COUNT_OF(PROPS); prop++) {
        if (!save_materials(prop, folder, error)) return false;
        if (!save_mesh(prop, false, folder, error)) return false;
        if (prop->has_far && !save_mesh(prop, true, folder, error)) return false;
    }
    return true;
}
