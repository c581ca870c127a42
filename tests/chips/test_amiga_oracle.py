"""What the scenes leave out, shown side by side on FS-UAE and here."""

import os
import shutil

import numpy as np
import pytest

from platforms.chips import amiga_registers as reg
from platforms.chips.amiga_registers import BPLCON1, BPLCON2, BPLCON3, BPLCON4, DDFSTOP, DDFSTRT
from tests.chips.amiga_rig import PLANE_SIZE, PLANES, Rig, colour, point, screen, wait
from tests.oracle import amiga

SEARCH_PATH = os.environ.get("PATH", "") + os.pathsep + "/usr/games"
pytestmark = pytest.mark.skipif(
    not all(shutil.which(name, path=SEARCH_PATH) for name in ("fs-uae", "Xvfb", "xdotool")),
    reason="needs fs-uae, Xvfb and xdotool",
)

HIRES, HAM, DUAL, FMODE = reg.HIRES, reg.HOMOD, reg.DBLPF, reg.FMODE
DEFAULTS = {reg.DIWSTRT: 0x2C81, reg.DIWSTOP: 0x2CC1, DDFSTRT: 0x38, DDFSTOP: 0xD0, FMODE: 0}
DEFAULTS |= {BPLCON1: 0, BPLCON2: 0x24, BPLCON3: 0xC00, BPLCON4: 0x11}
OCS_BANDS = [  # planes, BPLCON0's flags, other registers
    (5, HAM, {}),
    (6, HAM, {DDFSTRT: 0x30, BPLCON1: 0x55}),
    (6, HAM, {reg.DIWSTRT: 0x2CA1, BPLCON2: 0x08}),
    (5, HIRES, {}),
    (4, HIRES | DUAL, {}),
    (3, HIRES, {DDFSTRT: 0x3C, BPLCON1: 0x9C}),
    (3, 0, {DDFSTRT: 0x3C, BPLCON1: 0x9A}),
    (3, 0, {DDFSTRT: 0x50, DDFSTOP: 0xA4, BPLCON1: 0x77}),
    (3, 0, {DDFSTRT: 0x28, DDFSTOP: 0xE0}),
    (6, DUAL, {BPLCON2: 0x60}),
    (2, 0, {reg.DIWSTRT: 0x2CA0, reg.DIWSTOP: 0x2CD0}),
]
AGA_BANDS = [
    (8, HIRES, {}),
    (8, HIRES, {FMODE: 1}),
    (8, HIRES | HAM, {FMODE: 3}),
    (8, 0, {FMODE: 2, BPLCON4: 0x5A23}),
    (8, 0, {FMODE: 3, DDFSTRT: 0x18, BPLCON1: 0x4C37}),
    (4, 0, {DDFSTRT: 0x50, DDFSTOP: 0xA0, BPLCON2: 0x08, BPLCON4: 0xF0F7}),
    (6, 0, {BPLCON4: 0x2111}),
    (6, 0, {BPLCON2: 0x224}),
    (6, HAM, {}),
    (8, DUAL, {BPLCON3: 0x1C00, BPLCON4: 0x4311}),
    (4, reg.ECSENA, {BPLCON3: 0xC20, reg.DIWSTRT: 0x2CA1}),
    (4, 0, {reg.DIWHIGH: 0x0100}),
]


@pytest.mark.parametrize(
    ("aga", "bands"), [(False, OCS_BANDS), (True, AGA_BANDS)], ids=["ocs", "aga"]
)
def test_rare_modes_under_eight_sprites(aga, bands, tmp_path):
    rng, rig, moves = np.random.default_rng(1), Rig(aga), screen(0)
    rig.chipset.ram[PLANES:][: 8 * PLANE_SIZE] = rng.integers(0, 256, 8 * PLANE_SIZE)
    for select in [bank << 13 | low for bank in range(8) for low in (0, reg.LOCT)]:
        rig.write((BPLCON3, select), *[colour(n, int(rng.integers(4096))) for n in range(32)])
    for number, x in enumerate([-5, 20, 60, 65, 130, 135, 200, 310]):
        rows = rng.integers(0, 0x10000, (200, 2)).tolist()
        moves += rig.sprite(number, x, 0, rows, reg.ATTACH * (number in (3, 4, 7)))
    for band, (planes, flags, registers) in enumerate(bands):
        moves += [
            wait(16 * band),
            (reg.DMACON, reg.BPLEN),
            screen(planes, flags)[-1],
            *(DEFAULTS | registers).items(),
        ]
        for plane in range(planes):
            moves += point(reg.BPL1PTH + 4 * plane, PLANES + plane * PLANE_SIZE)
        moves += [wait(16 * band + 2), (reg.DMACON, reg.SETCLR | reg.BPLEN)]
    picture = rig.show(*moves, hires=True)

    (tmp_path / "ram.bin").write_bytes(rig.chipset.ram.tobytes())
    scene = {"machine": "cd32" if aga else "amiga", "hires": True, "writes": rig.writes}
    shot = amiga.render(scene | {"load": [{"at": 0, "file": "ram.bin"}]}, tmp_path)
    expected = np.asarray(shot, np.uint32) @ [0x10000, 0x100, 1]
    assert np.flatnonzero((picture != expected).any(axis=1)).tolist() == []
