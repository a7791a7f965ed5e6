// build/forge OUT [PART...] makes the named parts of data/ in the folder OUT, or all of them.

#include "forge/forge.h"

enum { EXIT_DONE, EXIT_FAILED, EXIT_USAGE };

typedef struct {
    const char *name;
    bool (*make)(const char *folder, Error *error);
} DataPart;

static const DataPart PARTS[] = {
    {"characters", forge_characters}, {"weapons", forge_weapons}, {"island", forge_island},
    {"ground", forge_ground},         {"skies", forge_skies},     {"props", forge_props},
    {"landmarks", forge_landmarks},   {"sounds", forge_sounds},   {"wildlife", forge_wildlife},
    {"music", forge_music},
};

static const DataPart *part_named(const char *name) {
    for (int i = 0; i < COUNT_OF(PARTS); i++)
        if (strcmp(PARTS[i].name, name) == 0) return &PARTS[i];
    return NULL;
}

static int show_usage(void) {
    fputs("usage: forge OUT [PART...]\nparts:", stderr);
    for (int i = 0; i < COUNT_OF(PARTS); i++) fprintf(stderr, " %s", PARTS[i].name);
    fputs("\n", stderr);
    return EXIT_USAGE;
}

int main(int argc, char **argv) {
    if (argc < 2 || argv[1][0] == '-') return show_usage();
    char **names = argv + 2;
    int name_count = argc - 2;
    for (int i = 0; i < name_count; i++)
        if (!part_named(names[i])) return show_usage();

    for (int i = 0; i < (name_count > 0 ? name_count : COUNT_OF(PARTS)); i++) {
        const DataPart *part = name_count > 0 ? part_named(names[i]) : &PARTS[i];
        Error error;
        log_note("making %s", part->name);
        if (!part->make(argv[1], &error)) {
            log_error(&error);
            return EXIT_FAILED;
        }
    }
    return EXIT_DONE;
}
