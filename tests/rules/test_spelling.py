import pytest

from hangman_site.rules import is_spelt


@pytest.mark.parametrize(
    ("language", "text", "right", "wrong"),
    [
        ("he", "שָׁלוֹם", ["שלום", "שָׁלוֹם", "שׁלוֹם"], ["שלומ", "שלם", "שִׁלוֹם"]),
        ("he", "שלום", ["שָׁלוֹם"], ["של ום"]),
        ("he", "בֵּית־סֵפֶר", ["בית ספר", "בית־ספר", "בית-ספר"], ["בית"]),
        ("ar", "قَلَم", ["قلم", "قَلم"], ["قِلَم", "كلم"]),
        ("ar", "أَسَد", ["أسد"], ["اسد"]),
        ("fa", "می\u200cروم", ["می روم", "میروم"], ["م یروم"]),
        ("ru", "мо\u0301й", ["мой"], ["мои"]),
        ("de", "Straße", ["STRASSE", "straße", "STRAẞE"], ["Strase"]),
        ("de", "Masse", ["MASSE"], ["Maße"]),
        ("de", "Mädchen", ["mädchen!"], ["Madchen", "Maedchen", ""]),
        ("fr", "cœur brisé", ["coeur brisé"], ["coeur brise", "coeurbrisé"]),
    ],
)
def test_what_counts_as_spelt_right(language, text, right, wrong):
    assert [typed for typed in right + wrong if is_spelt(typed, text, language)] == right
