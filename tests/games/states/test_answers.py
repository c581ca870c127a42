import pytest

from games.states.rules import NUMBERS, judge, place
from games.states.rules.atlas import records

TRUTHS = [truth for number in NUMBERS for truth in (place(number).name, place(number).capital)]


@pytest.mark.parametrize(
    ("typed", "truth", "verdict"),
    [
        ("  NEW   york ", "New York", "right"),
        ("newyork", "New York", "right"),
        ("St. Paul", "Saint Paul", "right"),
        ("st paul", "Saint Paul", "right"),
        ("Santa Fé", "Santa Fe", "right"),
        ("Pensylvania", "Pennsylvania", "slip"),
        ("Texass", "Texas", "slip"),
        ("Taxas", "Texas", "slip"),
        ("Pheonix", "Phoenix", "slip"),
        ("Pensilvania", "Pennsylvania", "wrong"),
        ("Ohoi", "Ohio", "wrong"),
        ("Kansas", "Arkansas", "wrong"),
        ("Columbia", "Columbus", "wrong"),
    ],
)
def test_verdicts(typed, truth, verdict):
    assert judge(typed, truth) == verdict
    assert judge(typed, truth, strict=True) == verdict.replace("slip", "wrong")


def test_no_name_or_capital_is_accepted_for_another():
    for truth in TRUTHS:
        assert [typed for typed in TRUTHS if judge(typed, truth) != "wrong"] == [truth]


def test_postal_codes_are_not_names():
    assert {judge(state.postal, state.name) for state in records().values()} == {"wrong"}
