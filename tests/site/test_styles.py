"""What keeps the style sheets fit for a page that runs right to left."""

import re
from pathlib import Path

import pytest
from django.conf import settings

SHEETS = sorted(Path(settings.STATICFILES_DIRS[0], "css").glob("*.css"))
NAMES_A_SIDE = re.compile(r"\b(left|right)\b")
FOUR_SIDES = ("margin", "padding", "inset")
#: These work from either side: a script places confetti, and a transition needs the real names.
ALLOWED = {(".confetti", "left"), (".lanes-layout .lane .avatar", "transition-property")}


def declarations(sheet):
    text = re.sub(r"(?s)/\*.*?\*/", "", sheet.read_text(encoding="utf-8"))
    for selector, block in re.findall(r"([^{}]+)\{([^{}]*)\}", text):
        for name, value in re.findall(r"([\w-]+):([^;]+)", block):
            yield selector.strip(), name, value


def is_lopsided(value):
    sides = re.sub(r"\((?:[^()]|\([^()]*\))*\)", "", value).split()
    return len(sides) >= 4 and sides[1] != sides[3]


@pytest.mark.parametrize("sheet", SHEETS, ids=lambda sheet: sheet.name)
def test_no_style_takes_the_left_or_the_right_side(sheet):
    sided = {
        (selector, name)
        for selector, name, value in declarations(sheet)
        if NAMES_A_SIDE.search(f"{name} {value}") or (name in FOUR_SIDES and is_lopsided(value))
    }
    assert sided - ALLOWED == set()
