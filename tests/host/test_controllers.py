"""Hot-plugging, with a virtual controller that SDL itself treats as a real one."""

import ctypes
from pathlib import Path

import pygame
import pytest

from platforms.api.signals import PadHeld, StickHeld
from platforms.host.devices import Devices

GAME_CONTROLLER, AXES, BUTTONS, HATS = 1, 6, 15, 0


@pytest.fixture
def sdl(monkeypatch):
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    libraries = list(Path(pygame.__file__).parents[1].glob("pygame_ce.libs/libSDL2-2*"))
    if not libraries:
        pytest.skip("needs the SDL library of pygame-ce's Linux wheel")
    library = ctypes.CDLL(str(libraries[0]))
    library.SDL_JoystickOpen.restype = ctypes.c_void_p
    return library


def test_a_controller_plugged_in_during_play_works_until_it_is_pulled_out(sdl, window):
    devices = Devices(window, keys_as_pad=True)
    for _ in range(2):
        index = sdl.SDL_JoystickAttachVirtual(GAME_CONTROLLER, AXES, BUTTONS, HATS)
        joystick = ctypes.c_void_p(sdl.SDL_JoystickOpen(index))
        devices.poll()
        sdl.SDL_JoystickSetVirtualButton(joystick, pygame.CONTROLLER_BUTTON_Y, 1)
        sdl.SDL_JoystickSetVirtualAxis(joystick, pygame.CONTROLLER_AXIS_LEFTY, 32767)
        assert set(devices.poll()) == {PadHeld("yellow", True), StickHeld(0, 100)}
        sdl.SDL_JoystickDetachVirtual(index)
        assert set(devices.poll()) == {PadHeld("yellow", False), StickHeld(0, 0)}
