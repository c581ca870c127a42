from typing import NamedTuple

import pytest

from platforms.cli.main import main


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def vblank(capsys, tmp_path, monkeypatch):
    """Runs the command in a scratch folder."""
    monkeypatch.chdir(tmp_path)

    def run(*words):
        status = main([str(word) for word in words])
        return Outcome(status, *capsys.readouterr())

    return run


@pytest.fixture
def refusal(vblank):
    """The one line with which the command refuses."""

    def run(*words):
        status, out, err = vblank(*words)
        assert (status, out, err.count("\n")) == (2, "", 1)
        return err

    return run
