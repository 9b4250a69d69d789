from django.test import Client

from tests.helpers import letters_of, queries, text_of


def test_statistics_show_finished_games_to_their_player_alone(client, words):
    assert "Nothing yet" in client.get("/stats/").text
    url = client.post("/games/new/", {"mode": "easy"}).url
    client.post(url + "guess/", {"letter": "x"})
    client.post(url + "solve/", {"answer": "bell"})
    client.post("/games/new/", {"mode": "medium"})
    page = client.get("/stats/?page=junk")
    for words_shown in ["Easy 1 100% 95", "bell", "No X. Solved!", "You won 1 of the last 1"]:
        assert words_shown in text_of(page)
    assert "TRUMPET" not in letters_of(page)
    assert "bell" not in text_of(Client().get("/stats/"))


def test_statistics_take_no_more_queries_for_more_games(client, words):
    counts = []
    for games in (1, 12):
        for _ in range(games):
            client.post(client.post("/games/new/", {"mode": "easy"}).url + "give-up/")
        with queries() as made:
            page = client.get("/stats/")
        counts.append(len(made))
    assert counts[0] == counts[1]
    assert "Older" in page.text
