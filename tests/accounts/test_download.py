"""A player's download, which is streamed when it is large."""

import json

import pytest
from django.core.serializers.json import DjangoJSONEncoder

from games.accounts.services import privacy
from games.common import downloads
from games.models import Player
from tests.helpers import NOW, queries


def test_a_large_download_is_streamed_and_is_the_same_file(client, url, link, monkeypatch):
    client.post(client.post(link, {"name": "Zoë"}).url + "give-up/")
    client.post(link)
    whole = client.get("/account/download/")
    data = privacy.download(Player.objects.get())
    assert whole.json() == json.loads(json.dumps(data, cls=DjangoJSONEncoder))
    assert [game["answer"] is None for game in data["games"]] == [False, True]
    monkeypatch.setattr(downloads, "PIECE_SIZE", 20)
    stream = client.get("/account/download/")
    assert b"".join(stream.streaming_content) == whole.content
    assert stream["Content-Disposition"] == 'attachment; filename="hangman.json"'


def test_a_lazy_download_reads_each_part_when_it_is_used(player, anna, start):
    start()
    with queries() as made:
        data = privacy.download_lazily(player)
    assert made == []
    assert list(data["games"]) == privacy.download(player)["games"]


@pytest.mark.parametrize("count", [0, 3, 4, 5])
def test_batches_hold_every_row_once_and_take_a_query_each(db, count):
    players = [Player.objects.create(created_at=NOW) for _ in range(count)]
    with queries() as made:
        assert list(downloads.in_batches(Player.objects.order_by("-pk"), size=2)) == players
    assert len(made) == count // 2 + 1


@pytest.mark.parametrize(("pieces", "streaming"), [(0, False), (4, False), (5, True)])
def test_only_a_file_of_more_than_four_pieces_is_streamed(pieces, streaming):
    halves = ["é" * (downloads.PIECE_SIZE // 2)] * 2 * pieces
    response = downloads.as_file(halves, "a.txt", "text/plain; charset=utf-8")
    assert response.streaming is streaming
    assert response.getvalue().decode() == "".join(halves)


def test_json_in_bits_is_the_json_of_the_whole():
    items = [{"text": 'a "b"\nç', "moves": [[1], []]}, None]
    text = "".join(downloads.as_json({"name": None, "items": iter(items), "none": iter([])}))
    whole = {"name": None, "items": items, "none": []}
    assert text == json.dumps(whole, indent=1, ensure_ascii=False)
