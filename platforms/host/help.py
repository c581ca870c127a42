"""The help screen: the game's keys and the host's."""

from collections.abc import Mapping

from platforms.api.game import Game
from platforms.api.signals import DIRECTIONS
from platforms.formats.settings import Settings
from platforms.host.keyboard import key_label
from platforms.host.overlay import Panel, keys_panel
from platforms.machines.machine import Machine

HOTKEY_MEANINGS = {
    "help": "Help",
    "monitor": "Colour or monochrome monitor",
    "inspector": "Inspect the machine",
    "timing": "Frame timing",
    "save": "Save",
    "pause": "Pause",
    "fast-forward": "Fast-forward (tap, or hold)",
    "gif": "GIF of the last ten seconds",
    "load": "Load",
    "leave": "Leave the game",
    "fullscreen": "Full screen",
    "screenshot": "Screenshot",
}
PAD_MEANINGS = {
    **{direction: direction.capitalize() for direction in DIRECTIONS},
    "red": "Red",
    "blue": "Blue",
    "green": "Green",
    "yellow": "Yellow",
    "rewind": "Left shoulder",
    "forward": "Right shoulder",
    "play": "Play",
}
FOOTER = "Any key goes back to the game, but the pad's Play or Start button leaves it."


def help_panel(game: Game, machine: Machine, settings: Settings) -> Panel:
    hotkeys = {
        key_label(key): HOTKEY_MEANINGS[action]
        for action, key in settings.hotkeys.items()
        if action != "monitor" or machine.has_monitors
    }
    if game.saves and machine.controls.keyboard:
        hotkeys["Ctrl+Z"] = "Undo, where the game allows"
    playing: dict[str, Mapping[str, str]] = {}
    if not machine.controls.keyboard:
        playing["Your keyboard as the pad"] = _pad_keys(settings)
    if game.keys:
        playing["On machines with a keyboard" if playing else game.title] = game.keys
    return keys_panel([column for column in (playing, {"vblank": hotkeys}) if column], FOOTER)


def _pad_keys(settings: Settings) -> dict[str, str]:
    def labels(*buttons: str) -> str:
        return " ".join(key_label(settings.pad_keys[button]) for button in buttons)

    arrows = all(settings.pad_keys[direction] == direction for direction in DIRECTIONS)
    return {
        "Arrows" if arrows else labels(*DIRECTIONS): "Up, down, left, right",
        labels("red"): "Red (also Return or Space)",
        labels("blue"): "Blue (also Esc)",
        labels("green", "yellow"): "Green, yellow",
        labels("rewind", "forward"): "Left and right shoulder",
        labels("play"): "Play",
    }
