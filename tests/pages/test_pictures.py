from pathlib import Path
from xml.etree import ElementTree

from django.contrib.staticfiles import finders

from games.templatetags.pictures import collection_picture
from sentences.models import Collection
from sentences.pictures import PICTURES


def test_every_picture_is_drawn_and_every_shipped_collection_has_its_own(library):
    sprite = ElementTree.fromstring(Path(finders.find("collections.svg")).read_text())
    assert [group.get("id") for group in sprite] == list(PICTURES)
    assert set(Collection.objects.values_list("slug", flat=True)) <= PICTURES.keys()


def test_a_collection_has_the_chosen_picture_or_its_own_or_a_notebook():
    assert '#food"' in collection_picture("space", "food")
    assert '#space"' in collection_picture("space")
    assert '#notebook"' in collection_picture("year-four")


def test_a_curator_chooses_a_picture(admin_client):
    fields = {"name": "Year four", "slug": "year-four", "wins_needed": 0, "picture": "pirates"}
    admin_client.post("/admin/sentences/collection/add/", fields)
    assert Collection.objects.get(slug="year-four").picture == "pirates"
