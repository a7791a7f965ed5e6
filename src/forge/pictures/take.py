"""Takes the fixed views from the game into build/pictures, and the README's into docs/pictures."""
import argparse
import io
import json
import os
import subprocess
import tempfile
import time
from pathlib import Path

from PIL import Image, ImageDraw, ImageFilter, ImageGrab

ROOT = Path(__file__).resolve().parents[3]
OUT = ROOT / "build/pictures"
GAME = ROOT / "build/skerry"
LARGEST_JPEG = 250_000
TICKS_PER_SECOND = 60

COMMON = "--renderer soft --lang en --size 1280x720"
NO_HUD = "--show sky,terrain,water,props,characters"
# {won} is the moment at which the built-in player wins, with every beacon lit.
VIEWS = {
    "start": "",
    "island": f"{NO_HUD} --camera 385,64,515,-50,-4",
    "beach": f"{NO_HUD} --camera 120,22.6,290,-75,2",
    "summit": f"{NO_HUD} --camera -88,215,-232,160,-14",
    "air": f"{NO_HUD} --camera 0,800,700,0,-50",
    "under-water": f"{NO_HUD} --camera 60,17.5,330,-20,0",
    "fight": "--seed 2 --autoplay --time 260",
    "cast": f"{NO_HUD} --fov 40 --camera 60,22.8,282,-10,6",
    "dusk": f"{NO_HUD} --seed 2 --autoplay --time 440 --camera -228,36,282,86,3",
    "sunset": f"{NO_HUD} --sky data/skies/sunset --camera 175,52,215,-105,-2",
    "night": f"{NO_HUD} --sky data/skies/night --autoplay --time {{won}} --camera 175,52,215,-75,-2",
}
# These have menus, which --shot leaves out, so they are taken from the screen.
WINDOWS = {
    "title": "--seed 1 --quality high",
    "viewer": "view data/characters/keeper --clip run --frame 1",
}
SETTLING_SECONDS = 4
PUBLISHED = {"island", "fight", "dusk", "cast", "viewer"}

# Who stands where in front of the view "cast", from the back: the middle, the feet and the height.
LINE_UP = {
    "flier": (240, 200, 150),
    "nest": (1130, 500, 290),
    "warden": (610, 590, 500),
    "snuffer": (85, 640, 450),
    "shield": (900, 630, 400),
    "heavy": (1095, 705, 280),
    "shooter": (260, 655, 370),
    "rusher": (420, 700, 310),
    "keeper": (720, 705, 320),
}


def run_game(*arguments: str | Path) -> str:
    return subprocess.run([GAME, *arguments], cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout


def photograph_window(arguments: list[str]) -> Image.Image:
    with tempfile.TemporaryDirectory() as home:
        surroundings = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
        with subprocess.Popen([GAME, *arguments], cwd=ROOT, env={**surroundings, "HOME": home},
                              stderr=subprocess.PIPE, text=True) as game:
            if not any(line.startswith("skerry: ready") for line in game.stderr or ()):
                raise RuntimeError("the game did not open its window")
            time.sleep(SETTLING_SECONDS)
            picture = ImageGrab.grab()
            game.terminate()
    return picture


def portrait(name: str, angle: int) -> Image.Image:
    shot = OUT / f"{name}.png"
    run_game("view", f"data/characters/{name}", "--renderer", "soft", "--size", "1400x1400", "--transparent",
             f"--angle={angle},4", "--shot", shot)
    picture = Image.open(shot)
    return picture.crop(picture.getchannel("A").getbbox())


def line_up(backdrop: Image.Image) -> Image.Image:
    """Lays the viewer's portraits over a view of the island."""
    picture = backdrop.filter(ImageFilter.GaussianBlur(2))
    for name, (x, y, height) in LINE_UP.items():
        figure = portrait(name, angle=(picture.width // 2 - x) // 20)
        figure = figure.resize((figure.width * height // figure.height, height), Image.LANCZOS)
        shadow = Image.new("L", picture.size)
        left = x - figure.width // 2
        first, _, last, _ = figure.getchannel("A").crop((0, height - 36, figure.width, height)).getbbox() or (0,) * 4
        ImageDraw.Draw(shadow).ellipse((left + first - 18, y - 42, left + last + 26, y + 6), fill=140)
        if name != "flier":
            picture.paste("#1c2030", mask=shadow.filter(ImageFilter.GaussianBlur(9)))
        picture.paste(figure, (left, y - height), figure)
    return picture


def publish(picture: Image.Image, path: Path) -> None:
    """Saves the best JPEG that is small enough."""
    for quality in range(92, 0, -2):
        packed = io.BytesIO()
        picture.save(packed, "JPEG", quality=quality, optimize=True, progressive=True)
        if packed.tell() < LARGEST_JPEG:
            break
    path.write_bytes(packed.getvalue())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    known = [*VIEWS, *WINDOWS]
    parser.add_argument("views", nargs="*", metavar="VIEW", help=" ".join(known))
    names = parser.parse_args().views or known
    if unknown := [name for name in names if name not in known]:
        parser.error(f"there is no view {unknown[0]}; there are {' '.join(known)}")

    won = json.loads(run_game("--autoplay", "--json"))["ticks"] / TICKS_PER_SECOND
    OUT.mkdir(exist_ok=True)
    for name in names:
        shot = OUT / f"{name}.png"
        if name in WINDOWS:
            photograph_window([*WINDOWS[name].split(), *COMMON.split()]).save(shot)
        else:
            run_game(*COMMON.split(), "--shot", shot, *VIEWS[name].format(won=won).split())
        if name == "cast":
            line_up(Image.open(shot).convert("RGB")).save(shot)
        print(shot.relative_to(ROOT))
        if name in PUBLISHED:
            publish(Image.open(shot).convert("RGB"), ROOT / f"docs/pictures/{name}.jpg")


if __name__ == "__main__":
    main()
