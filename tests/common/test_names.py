from games.common import names
from games.rooms.services import seating


def test_a_code_has_no_look_alikes_and_forgives_case_and_spaces(random):
    assert not set("".join(names.new_code(random) for _ in range(200))) & set("0O1IL2Z5S8BUV")
    assert names.read_code(" cdf-h jk ") == "CDFHJK"


def test_names_are_cleaned_compared_and_made_up(random):
    assert names.check_name("  Zoë \u00a0K ") == "Zoë K"
    assert names.name_key("ＺＯË") == names.name_key("zoe\u0308")
    taken = set()
    for _ in range(seating.MAX_SEATS):
        taken.add(names.name_key(names.friendly_name(taken, random)))
    assert len(taken) == seating.MAX_SEATS


def test_repeated_names_are_numbered():
    assert names.numbered(["Anna", "Bo", "Anna", "anna"]) == ["Anna", "Bo", "Anna (2)", "anna"]
