"""Input that no tool at hand writes."""
import json
import struct
import subprocess

import numpy as np


def write_exr(path, pixels):
    """Uncompressed halves."""
    height, width, _ = pixels.shape
    box = struct.pack("<4i", 0, 0, width - 1, height - 1)
    channels = b"".join(name + struct.pack("<x4i", 1, 0, 1, 1) for name in (b"B", b"G", b"R")) + b"\0"
    attributes = (("channels", "chlist", channels), ("compression", "compression", b"\0"), ("dataWindow", "box2i", box),
                  ("displayWindow", "box2i", box), ("lineOrder", "lineOrder", b"\0"),
                  ("pixelAspectRatio", "float", struct.pack("<f", 1)), ("screenWindowCenter", "v2f", bytes(8)),
                  ("screenWindowWidth", "float", struct.pack("<f", 1)))
    head = b"\x76\x2f\x31\x01\2\0\0\0" + b"".join(
        f"{name}\0{kind}\0".encode() + struct.pack("<i", len(value)) + value for name, kind, value in attributes) + b"\0"
    rows = [struct.pack("<2i", y, 6 * width) + row[:, ::-1].T.astype("<f2").tobytes() for y, row in enumerate(pixels)]
    offsets = len(head) + 8 * height + len(rows[0]) * np.arange(height)
    path.write_bytes(head + offsets.astype("<u8").tobytes() + b"".join(rows))


def write_draco(folder):
    """A tetrahedron."""
    (folder / "four.obj").write_text("v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n")
    subprocess.run(["draco_encoder", "-i", "four.obj", "-o", "four.bin"], cwd=folder, check=True, capture_output=True)
    size, name = (folder / "four.bin").stat().st_size, "KHR_draco_mesh_compression"
    (folder / "draco.gltf").write_text(json.dumps({
        "asset": {"version": "2.0"}, "extensionsUsed": [name], "extensionsRequired": [name], "scene": 0,
        "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1,
                                    "extensions": {name: {"bufferView": 0, "attributes": {"POSITION": 0}}}}]}],
        "buffers": [{"uri": "four.bin", "byteLength": size}], "bufferViews": [{"buffer": 0, "byteLength": size}],
        "accessors": [{"componentType": 5126, "count": 4, "type": "VEC3"},
                      {"componentType": 5123, "count": 12, "type": "SCALAR"}]}))
