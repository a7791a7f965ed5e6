"""Copies the libraries that some programs need into FOLDER/lib, and their licences into FOLDER/licences."""
import argparse
import re
import shutil
import subprocess
from pathlib import Path

# Every desktop has these, and its drivers, sound server and font settings need its own versions.
FROM_THE_SYSTEM = re.compile(
    r"lib(c|m|dl|rt|pthread|gcc_s|stdc\+\+|GL|GLX|GLdispatch|X\w+|xcb|wayland-client|ffi|asound"
    r"|fontconfig|freetype|expat|png16|brotli\w+|z|zstd|lzma|lz4|acl)\.so")


def output_of(*words: str | Path) -> str:
    return subprocess.run(words, check=True, stdout=subprocess.PIPE, text=True).stdout


def needed_by(programs: list[Path]) -> dict[str, Path]:
    found = re.findall(r"^\t(\S+) => (/.*) \(", output_of("ldd", *programs), re.MULTILINE)
    return {name: Path(path) for name, path in found if not FROM_THE_SYSTEM.match(name)}


def packages_of(libraries: list[Path]) -> list[tuple[str, str]]:
    """Each package's name, and the source that it was built from. dpkg lists some under /lib and some under /usr/lib."""
    wanted = {path.name for path in libraries}
    owners = re.findall(r"(.*): .*/(.*)", output_of("dpkg-query", "--search", f"*/{libraries[0].parent.name}/lib*.so.*"))
    names = sorted({owner for owner, file in owners if file in wanted})
    listed = output_of("dpkg-query", "--show", "--showformat=${Package}\t${source:Package}=${source:Version}\n", *names)
    return re.findall(r"(.*)\t(.*)", listed)


def copy_licences(libraries: list[Path], folder: Path) -> None:
    """A library that is not the system's has its licence beside it, as NAME.copyright."""
    folder.mkdir()
    own = [path for path in libraries if Path(f"{path}.copyright").exists()]
    for path in own:
        shutil.copyfile(f"{path}.copyright", folder / f"{path.name.partition('.')[0]}.txt")
    packages = packages_of([path for path in libraries if path not in own])
    for name, _ in packages:
        shutil.copyfile(f"/usr/share/doc/{name}/copyright", folder / f"{name}.txt")
    shutil.copytree("/usr/share/common-licenses", folder / "common-licenses")
    sources = "".join(f"{source}\n" for source in sorted({source for _, source in packages}))
    (folder / "SOURCES").write_text(f"`apt-get source NAME=VERSION` gives the source of each library in lib/:\n\n{sources}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("program", type=Path)
    parser.add_argument("libraries", type=Path, nargs="*", help="those that it loads later, or that replace the system's")
    options = parser.parse_args()
    libraries = {**needed_by([options.program, *options.libraries]), **{path.name: path for path in options.libraries}}
    (options.folder / "lib").mkdir()
    for name, path in libraries.items():
        shutil.copyfile(path, options.folder / "lib" / name)
    copy_licences(list(libraries.values()), options.folder / "licences")


if __name__ == "__main__":
    main()
