"""A flash card's field gives the text that the card shows."""

import pytest

from sentences.lists.files.markup import without_markup


@pytest.mark.parametrize(
    ("field", "shown"),
    [
        ("<b>Kä</b>se&nbsp;[sound:a.mp3]", "Käse"),
        ("<code>dog</code>", "dog"),
        ('<img alt="a > b" src=a.png>cat<!-- <b>old</b> -->', "cat"),
        ("<style>p {color: red}</style><div>cat</div><div>dog</div>", "cat\ndog"),
        ("<ruby>cat<rt>kat</rt></ruby>", "cat"),
        ("{{c1::Paris {{c2::France}}::a city}}", "Paris France"),
        ("die Leiter\n\n<hr id=answer>\n\nladder", "ladder"),
        ("one<hr>two", "one\ntwo"),
        ("<![if !supportLists]>cat<![endif]>", "cat"),
        ("caf&eacute; &#228;", "café ä"),
    ],
)
def test_markup_goes(field, shown):
    assert without_markup(field) == shown


@pytest.mark.parametrize("text", ["a < b > c", "<3", "to help <somebody>", "rock&reggae; pop"])
def test_what_only_looks_like_markup_stays(text):
    assert without_markup(text) == text
