"""Each folder of src/ includes only what the table in docs/architecture.md allows it."""
import re
import unittest

from harness import ROOT

LIBRARIES = {
    "stb": r"stb[/_]", "zlib": r"zlib\.h", "cgif": r"cgif\.h", "libarchive": r"archive[_.]", "utf8proc": r"utf8proc\.h",
    "FreeType": r"ft2build\.h|freetype/", "fontconfig": r"fontconfig/", "OpenAL": r"AL/",
    "libjpeg": r"jpeglib\.h|jerror\.h", "assimp": r"assimp/", "GL": r"GL/", "GLFW": r"GLFW/", "Xlib": r"X11/",
    "libwayland": r"wayland-",
    "libtiff": r"tiffio\.h", "libvorbis": r"vorbis/",
    "libwebp": r"webp/", "OpenEXR": r"openexr|Imf",
    "Win32": r"(windows|io|process|psapi|shlobj|dwrite|initguid)\.h",
    "POSIX": r"sys/|(unistd|pthread|dirent|fcntl|signal|sched|strings|pwd|malloc|dlfcn|poll|spawn)\.h",
}


def read_rules():
    text = (ROOT / "docs/architecture.md").read_text()
    rows = re.findall(r"^\| `([\w/]+)` \|.*\|(.*)\|$", text, re.MULTILINE)
    return {folder: {"core", folder, *re.findall(r"[\w./]+", allowed)} for folder, allowed in rows}


def faults(rules, name, text):
    folder = max((folder for folder in rules if name.startswith(folder + "/")), key=len)
    allowed = rules[folder]
    own = [header for header in re.findall(r'#include "(.*)"', text)
           if not any(header == word or header.startswith(word + "/") for word in allowed)]
    foreign = [header for header in re.findall(r"#include <(.*)>", text) for library, pattern in LIBRARIES.items()
               if re.match(pattern, header) and library not in allowed]
    return [f"{name} includes {header}" for header in own + foreign]


class Includes(unittest.TestCase):
    def test_the_source_keeps_to_the_table(self):
        rules, source = read_rules(), ROOT / "src"
        found = [fault for path in sorted(source.rglob("*.[ch]"))
                 for fault in faults(rules, str(path.relative_to(source)), path.read_text())]
        self.assertEqual(found, [])

    def test_a_breach_is_noticed(self):
        text = '#include "render/render.h"\n#include <GL/glew.h>\n#include "scene/scene.h"\n'
        self.assertEqual(faults(read_rules(), "game/a.c", text),
                         ["game/a.c includes render/render.h", "game/a.c includes GL/glew.h"])

    def test_no_two_types_share_a_name(self):
        places = {}
        for path in sorted((ROOT / "src").rglob("*.[ch]")):
            for name in set(re.findall(r"^(?:\}|typedef (?:enum|struct|union) \{.*\}|struct) (\w+)(?:;| \{)", path.read_text(), re.MULTILINE)):
                places.setdefault(name, []).append(path.name)
        self.assertGreater(len(places), 100)
        self.assertEqual({name: files for name, files in places.items() if len(files) > 1}, {})
