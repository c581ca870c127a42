from pathlib import Path

TESTS = Path(__file__).parent
ROOT = TESTS.parent
SCENES = TESTS / "scenes"
SHARED = ROOT.parent / "shared"
