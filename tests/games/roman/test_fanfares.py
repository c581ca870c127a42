import numpy as np
import pytest

from games.roman.game import GAME
from games.roman.screens import fanfares
from platforms import Game
from platforms.testing import MACHINES, Playtest
from tests.games.roman.driving import begun, keys

RATE = 48_000
BEAT = 60 / fanfares.TEMPO
# Equal temperament from A = 440 Hz.
C3, C4, E_FLAT4, F_SHARP4, G4, C5, E5, G5, C6 = 131, 262, 311, 370, 392, 523, 659, 784, 1047
ALL_IN_ARMY_1 = "2 1 1 2 3 4 5 6 7 8 9 1 0 0 0 0"


def pitch(wave, beat=0.0):
    """The loudest frequency in the middle of a beat."""
    part = wave[int((beat + 0.2) * BEAT * RATE) : int((beat + 0.8) * BEAT * RATE)]
    return pytest.approx(np.abs(np.fft.rfft(part - part.mean(), RATE)).argmax(), rel=0.025)


@pytest.mark.parametrize("machine", MACHINES)
def test_the_opening_is_a_bugle_call_in_c_on_every_sound_chip(machine):
    wave = Playtest(GAME, machine).listen("wait 120")
    assert [pitch(wave, beat) for beat in (0, 3, 5, 7, 9, 14)] == [G4, C5, G4, E5, G5, C6]
    assert np.abs(wave).max() < 1


@pytest.mark.parametrize(
    ("presses", "last", "notes"),
    [
        ("2 1 2 0 0 0 3 1", "1", {0: G4, 1: C5, 2: E5, 3: G5}),
        ("2 1 2 0 0 0 3 1 1 4", "1", {0: G5, 1: E5, 2: C5, 3: G4}),
        ("4", "1", {0: C3}),
        ("a", "1", {0: C4, 9: E_FLAT4}),
    ],
    ids=["advance", "withdrawal", "refusal", "lament"],
)
def test_orders_have_their_calls(presses, last, notes):
    game = begun()
    game.run(keys(presses))
    wave = game.listen(f"key {last}\nwait 70")
    assert {beat: pitch(wave, beat) for beat in notes} == notes


@pytest.mark.parametrize(
    ("orders", "news", "notes"),
    [
        ("2 1 2 3 4 5 6 7 8 9 0 0 0 3 3 1", "VICTORY", {0: C5, 1: E5, 2: G5}),
        ("2 1 2 3 4 5 6 7 8 9 0 0 0 3 3 1", "is conquered", {0: C5, 2: G5, 7: C6}),
        ("2 5 2 0 0 0 3 6 5", "DEFEAT\n", {0: E_FLAT4, 4: C4}),
        (ALL_IN_ARMY_1, "BARBARIANS", {0: F_SHARP4, 1: C4, 2: F_SHARP4}),
    ],
    ids=["victory", "conquest", "defeat", "barbarians"],
)
def test_the_news_of_a_period_has_its_call(orders, news, notes):
    game = begun()
    game.run(keys(orders))
    for _ in range(10):
        game.run("key 6")
        while "Any key" not in game.text:
            game.run("wait 1")
        if news in game.text:
            break
        game.run(keys("space"))
    wave = game.listen("wait 60")
    assert {beat: pitch(wave, beat) for beat in notes} == notes


def test_a_call_cuts_the_last_one_short_where_both_could_sound():
    async def main(console):
        fanfares.play(console.sound, fanfares.TRIUMPH)
        fanfares.play(console.sound, fanfares.REFUSAL)
        await console.wait(1)

    wave = Playtest(Game(name="calls", title="Calls", main=main), "amiga").listen("wait 40")
    assert pitch(wave) == C3
    assert np.ptp(wave[RATE // 2 :]) < 0.02
