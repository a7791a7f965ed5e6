"""The project's own benchmarks, on the shipped data and on maps that it makes itself.

Things that are compared take turns within each round, and each figure is the median of the rounds.
"""
import argparse
import json
import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from statistics import median

import numpy as np
from PIL import Image

import wine

ROOT = Path(__file__).resolve().parents[2]
SKERRY = ROOT / "build/skerry"
MAP_PERIOD = 1024
FIGHT_STARTS = 20  # seconds into the built-in player's run
FIGHT_FRAMES = 1800
GPU_FIGHT_STARTS = (30, 150, 270)

Figures = dict[str, float]


def skerry(*words: object, program: Path | str = SKERRY) -> Figures:
    done = subprocess.run([program, *map(str, words), "--json"], check=True, stdout=subprocess.PIPE, text=True,
                          env={**os.environ, **wine.ENVIRONMENT})
    return json.loads(done.stdout)


def compare(title: str, cases: dict[str, Callable[[], Figures]], keys: Sequence[str], rounds: int) -> None:
    """Prints a row for each case, ending with its frame time over the first case's."""
    results = [{name: case() for name, case in cases.items()} for _ in range(rounds)]
    first = next(iter(cases))
    print(f"\n{title:<20}", *(f"{key:>17}" for key in (*keys, "ratio")))
    for name in cases:
        figures = [median(result[name][key] for result in results) for key in keys]
        ratio = median(result[name]["ms_per_frame"] / result[first]["ms_per_frame"] for result in results)
        print(f"{name:<20}", *(f"{figure:17.1f}" for figure in figures), f"{ratio:17.2f}", flush=True)


def write_map(path: Path, side: int) -> None:
    """Hills that repeat, centred, so that maps of any side show the same scene."""
    waves = np.hypot(*np.meshgrid(np.fft.fftfreq(MAP_PERIOD), np.fft.rfftfreq(MAP_PERIOD), indexing="ij"))
    spectrum = np.fft.rfft2(np.random.RandomState(1).randn(MAP_PERIOD, MAP_PERIOD))
    hills = np.fft.irfft2(spectrum / (waves + 1 / 200) ** 3)
    tile = ((hills - hills.min()) / np.ptp(hills) * 65535).astype("<u2")
    at = (np.arange(side) - side // 2) % MAP_PERIOD
    with path.open("wb") as file:
        for row in at:
            file.write(tile[row, at].tobytes())


def draw_crowd(folder: Path, renderer: str, crowd: int) -> Figures:
    """Also measures how near the timed picture is to the one that takes no shortcuts."""
    scene = ("bench", "--renderer", renderer, "--crowd", crowd)
    timed, full = folder / "timed.png", folder / f"full-{renderer}-{crowd}.png"
    if not full.exists():
        skerry(*scene, "--frames", 1, "--full-detail", "--shot", full)
    figures = skerry(*scene, "--frames", 30, "--shot", timed)
    error = np.asarray(Image.open(timed).convert("RGB"), float) - np.asarray(Image.open(full).convert("RGB"), float)
    return {**figures, "psnr_db": 10 * np.log10(255**2 / max((error**2).mean(), 1e-6))}


def crowds(folder: Path, rounds: int) -> None:
    for renderer in ("soft", "gl", "glsl"):
        cases = {f"{crowd} characters": partial(draw_crowd, folder, renderer, crowd) for crowd in (1, 100, 1000)}
        compare(f"crowds, {renderer}", cases, ("ms_per_frame", "cpu_ms_per_frame", "triangles", "psnr_db"), rounds)


def characters(folder: Path, rounds: int) -> None:
    """SKERRY_CHARACTER names a glTF or FBX file to use in place of the one that is made here."""
    path = Path(os.environ.get("SKERRY_CHARACTER", folder / "figure.glb"))
    opens = [json.loads(subprocess.check_output([ROOT / "build/tests/bench/open_model", path])) for _ in range(3 * rounds)]
    print(f"\nopening {path.name}:", *(f"{key} {median(each[key] for each in opens):.1f}" for key in opens[0]),
          f"ratio {median(each['open_ms'] / each['parse_ms'] for each in opens):.2f}")
    for renderer in ("soft", "gl", "glsl"):
        scene = ("bench", "--renderer", renderer, "--crowd", 200)
        cases = {"200 MD2s": partial(skerry, *scene), f"200 {path.stem}s": partial(skerry, *scene, "--character", path)}
        compare(f"characters, {renderer}", cases, ("ms_per_frame", "cpu_ms_per_frame", "triangles", "peak_rss_mb"), rounds)


def open_map(path: Path) -> Figures:
    start = time.perf_counter()
    size = len(path.read_bytes())
    reading = time.perf_counter() - start
    figures = skerry("bench", "--renderer", "soft", "--heightmap", path, "--frames", 60)
    return {**figures, "read_file_ms": 1000 * reading, "file_mb": size / 2**20}


def maps(folder: Path, rounds: int) -> None:
    cases: dict[str, Callable[[], Figures]] = {}
    for side in (1025, 4097, 16385):
        path = folder / f"{side}.r16"
        write_map(path, side)
        cases[f"{side} a side"] = partial(open_map, path)
    compare("maps, soft", cases, ("ms_per_frame", "first_frame_ms", "read_file_ms", "peak_rss_mb", "file_mb"), rounds)


def replay_fight(recording: Path) -> tuple[object, ...]:
    return ("replay", recording, "--timed", "--renderer", "soft", "--size", "1280x720", "--time", FIGHT_STARTS,
            "--frames", FIGHT_FRAMES)


def fight(folder: Path, rounds: int) -> None:
    recording = folder / "fight.skr"
    skerry("--autoplay", "--record", recording)
    cases = {quality: partial(skerry, *replay_fight(recording), "--quality", quality) for quality in ("medium", "low", "high")}
    compare("a fight, soft", cases, ("ms_per_frame", "median_ms", "p99_ms", "first_frame_ms"), rounds)
    fight_on_gpu(folder, recording)


def fight_on_gpu(folder: Path, recording: Path) -> None:
    """What a GPU would be sent. The driver passes for one, and draws nothing, so the times mean nothing."""
    mock = folder / "gpu.so"
    subprocess.run(["cc", "-shared", "-fPIC", "-D_GNU_SOURCE", ROOT / "tests/product/mocks/gpu.c", "-o", mock], check=True)
    env = {**os.environ, "LD_PRELOAD": str(mock), "GALLIUM_NOOP": "1"}
    keys = ("draws", "draw_calls", "uploaded_bytes")
    print(f"\n{'a fight, on a GPU':<20}", *(f"{key:>17}" for key in keys))
    for renderer in ("gl", "glsl"):
        for start in GPU_FIGHT_STARTS:
            words = ("replay", recording, "--timed", "--json", "--quality", "high", "--renderer", renderer,
                     "--size", "1280x720", "--time", start, "--frames", 60)
            figures = json.loads(subprocess.check_output([SKERRY, *map(str, words)], env=env, stderr=subprocess.DEVNULL))
            print(f"{f'{renderer}, from {start} s':<20}", *(f"{figures[key]:17.0f}" for key in keys), flush=True)


def tick(folder: Path, rounds: int) -> None:
    print(flush=True)
    for _ in range(rounds):
        subprocess.run([ROOT / "build/tests/bench/tick"], cwd=ROOT, check=True)


def tile(folder: Path, rounds: int) -> None:
    print(flush=True)
    subprocess.run([ROOT / "build/tests/bench/tile"], check=True)


def windows(folder: Path, rounds: int) -> None:
    """Needs the zip, so only `make bench-windows` runs it."""
    recording = folder / "fight.skr"
    skerry("--autoplay", "--record", recording)
    scenes = {"200 characters": ("bench", "--renderer", "soft"), "a fight": (*replay_fight(recording), "--quality", "medium")}
    with wine.session() as game:
        for title, words in scenes.items():
            cases = {"Linux": partial(skerry, *words), "Wine": partial(skerry, game / "skerry.exe", *words, program="wine")}
            compare(title, cases, ("ms_per_frame", "cpu_ms_per_frame"), rounds)


def arm(folder: Path, rounds: int) -> None:
    """Needs the cross build, so only `make bench-arm` runs it. A count is the same in every round."""
    programs, counts, pixels = ROOT / "build/arm/bin", ("1", "200"), 1280 * 720
    marks = subprocess.check_output(["qemu-aarch64", "-plugin", programs / "qemu_count.so", programs / "lanes", *counts])
    drawings = [int(mark) / pixels for mark in marks.split()[1::2]]
    print("\ninstructions a pixel", *(f"{key:>17}" for key in ("portable", "NEON", "ratio")))
    for crowd, portable, neon in zip(counts, drawings, drawings[len(counts):]):
        print(f"{crowd + ' characters':<20} {portable:17.1f} {neon:17.1f} {neon / portable:17.2f}")
    print("Counted under qemu. The speed on a real ARM processor is unmeasured.")


def main() -> None:
    usual = (crowds, characters, maps, fight, tick, tile)
    parts = {part.__name__: part for part in (*usual, windows, arm)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parts", nargs="*", choices=list(parts))
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="skerry-bench-") as folder:
        for name in options.parts or [part.__name__ for part in usual]:
            parts[name](Path(folder), options.rounds)


if __name__ == "__main__":
    main()
