"""Each game's whole demo on its home machine, against the frame budget."""

import json
from collections.abc import Iterator

import numpy as np

from benchmarks.desktop import open_desktop
from benchmarks.peers import Figure
from platforms import machines
from platforms.runtime import catalogue


def figures() -> Iterator[Figure]:
    with open_desktop() as desktop:
        for name, game in catalogue.installed().items():
            seconds = json.loads(desktop.run("-m", "benchmarks.probes", "frame_times", name))
            times, budget = (
                np.array(seconds) * 1000,
                1000 / machines.machine_type(game.home).frame_rate,
            )
            late = f"{(times > budget).sum()} of {len(times):,} late, worst {times.max():.0f} ms"
            yield Figure(f"{name} ({late})", np.percentile(times, 99), budget, "ms", at_most=1)
