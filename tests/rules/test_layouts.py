import pytest

from hangman_site.rules import ALPHABETS, LAYOUTS


@pytest.mark.parametrize("language", sorted({*ALPHABETS, *LAYOUTS}))
def test_a_layout_has_exactly_its_alphabets_keys_in_rows_that_fit_a_phone(language):
    assert sorted("".join(LAYOUTS[language])) == sorted(ALPHABETS[language].keys)
    assert max(map(len, LAYOUTS[language])) <= 12
