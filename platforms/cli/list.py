"""`vblank list`."""

import argparse
import json

from platforms import machines
from platforms.runtime import catalogue


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(arguments: argparse.Namespace) -> int:
    games = catalogue.installed()
    models = [machines.machine_type(name) for name in machines.NAMES]
    if arguments.json:
        listing = {
            "games": [
                {"name": name, "title": game.title, "home": game.home, "machines": machines.NAMES}
                for name, game in games.items()
            ],
            "machines": [
                {"name": model.name, "title": model.title, "frame_rate": model.frame_rate}
                for model in models
            ],
        }
        print(json.dumps(listing, indent=2))
        return 0
    print("Games, and their home machines")
    for name, game in games.items():
        print(f"  {name:<11} {game.title:<24} {game.home}")
    print("\nMachines: any game plays on any of them, with --as")
    for model in models:
        print(f"  {model.name:<11} {model.title:<24} {model.frame_rate} Hz")
    return 0
