import re

import pytest
from django.http import QueryDict

from games.models import Game
from hangman_site.rules import Action
from sentences.models import Collection, Par, Sentence
from tests.helpers import add_sentence, queries, text_of

LIST = "/admin/sentences/sentence/"
QUEUE = "/admin/sentences/pendingsentence/"


def save(client, text, path="add/", **fields):
    return client.post(
        LIST + path, {"text": text, "language": "en", "state": "published", **fields}
    )


def test_the_list_searches_filters_and_previews(admin_client, anna):
    add_sentence("guten Morgen", language="de", state="unpublished")
    collection = anna.collections.get().pk
    for query in [
        "q=basket",
        "language__exact=en",
        "state__exact=published",
        f"collections__id__exact={collection}",
    ]:
        page = text_of(admin_client.get(f"{LIST}?{query}"))
        assert "A__A HAS A____S" in page
        assert "guten" not in page
    assert "A__A HAS A____S" in admin_client.get(f"{LIST}{anna.pk}/change/").text
    assert admin_client.get(LIST + "add/").status_code == 200
    assert "Everyday" in admin_client.get("/admin/sentences/collection/").text


@pytest.mark.parametrize(
    ("stored", "language", "term"),
    [
        ("bel été", "fr", "ÉTÉ"),
        ("Çiçek", "tr", "çiçek"),
        ("İzmir ılık", "tr", "ILIK izmir"),
        ("ΟΔΟΣ", "el", "οδος"),
        ("Straße", "de", "STRAẞE"),
        ("[Été] one\\two^-.", "fr", "[été] e\\t ^-."),
    ],
)
def test_search_ignores_the_case_of_any_letter(admin_client, anna, stored, language, term):
    by_clue = add_sentence("flower", clue=stored)
    by_text = add_sentence(stored, stored, language=language)
    assert list(admin_client.get(LIST, {"q": term}).context["cl"].result_list) == [by_text, by_clue]
    collections = admin_client.get("/admin/sentences/collection/", {"q": term}).context["cl"]
    assert [found.name for found in collections.result_list] == [stored]


def test_search_ignores_punctuation_in_any_language(admin_client, anna):
    found = add_sentence("Çiçek, böcek", language="tr")
    assert list(admin_client.get(LIST, {"q": "çiçek böcek!"}).context["cl"].result_list) == [found]


def test_the_list_takes_no_more_queries_for_more_rows(admin_client, anna):
    admin_client.get(LIST)  # The first visit of a day renews the session.
    Par.objects.all().delete()  # So that both looks have pars to keep.
    with queries() as few:
        admin_client.get(LIST)
    for word in ["one", "two", "three"]:
        add_sentence(word, collection=word)
    with queries() as many:
        admin_client.get(LIST)
    assert len(many) == len(few)


@pytest.mark.parametrize(
    "text", ["anna is here", "Anna has apples!", "hello мир", "123", "x" * 201]
)
def test_the_admin_refuses_in_the_words_of_the_site(admin_client, client, anna, text):
    on_site = client.post("/sentences/add/", {"text": text}).context["form"].errors
    assert save(admin_client, text).context["adminform"].form.errors == on_site != {}


def test_a_collection_can_allow_short_words_and_an_entry_is_not_its_own_duplicate(
    admin_client, anna
):
    idioms = Collection.objects.create(name="Idioms", slug="idioms", allow_short_words=True)
    assert save(admin_client, "a piece of cake", collections=[idioms.pk]).status_code == 302
    assert save(admin_client, "Anna has apples", f"{anna.pk}/change/").status_code == 302


def test_the_queue_holds_what_players_sent_until_a_curator_decides(admin_client, client, anna):
    for text in ["good enough", "not good enough"]:
        client.post("/sentences/add/", {"text": text})
    good, bad = admin_client.get(QUEUE).context["cl"].result_list
    admin_client.post(QUEUE, {"action": "publish", "_selected_action": [good.pk]})
    admin_client.post(QUEUE, {"action": "unpublish", "_selected_action": [bad.pk]})
    assert not admin_client.get(QUEUE).context["cl"].result_list
    assert admin_client.get(f"{QUEUE}{good.pk}/change/").status_code == 200
    assert {s.text for s in Sentence.objects.published()} == {"anna has apples", "good enough"}


def test_games_are_read_only_and_keep_their_answer(admin_client, client, game_url):
    client.post(game_url + "guess/", {"letter": "x"})
    game = f"/admin/games/game/{Game.objects.get().pk}/"
    for page in [admin_client.get("/admin/games/game/"), admin_client.get(game + "change/")]:
        assert "A__A HAS A____S" in page.text
        assert "apples" not in page.text.lower()
    assert admin_client.post(game + "change/").status_code == 403
    assert admin_client.post(game + "delete/", {"post": "yes"}).status_code == 403


def test_the_list_sorts_by_plays_and_win_rate(admin_client, start, play, anna):
    add_sentence("never played")
    hard = add_sentence("very hard", "Hard")
    for sentence, answers in [(anna, [anna.text]), (hard, [hard.text, "", ""])]:
        for answer in answers:
            game = start(collection=sentence.collections.get())
            play(game, Action.SOLVE if answer else Action.GIVE_UP, answer)
    hardest_first = admin_client.get(LIST + "?o=9")
    assert [(s.text, s.plays) for s in hardest_first.context["cl"].result_list] == [
        ("very hard", 3),
        ("anna has apples", 1),
        ("never played", 0),
    ]
    assert "3 33%" in text_of(hardest_first)
    assert admin_client.get(LIST + "?o=-8").context["cl"].result_list[0] == hard
    admin_client.post(LIST + "?o=9", {"action": "unpublish", "_selected_action": [hard.pk]})
    assert hard not in Sentence.objects.published()


def test_a_word_list_asks_for_a_familiarity(admin_client, words):
    sounds = [Collection.objects.get().pk]
    assert "needs a familiarity" in save(admin_client, "drum", collections=sounds).text
    assert save(admin_client, "drum", collections=sounds, familiarity=3).status_code == 302


def test_deleting_a_sentence_leaves_its_games(admin_client, client, anna, game_url):
    assert admin_client.post(f"{LIST}{anna.pk}/delete/", {"post": "yes"}).status_code == 302
    assert "You won" in client.post(game_url + "solve/", {"answer": anna.text}, follow=True).text


def test_marking_a_word_list_takes_its_entries_out_of_the_sentence_game(admin_client, anna):
    tools = add_sentence("hammer", "Tools").collections.get()
    add_sentence("chisel", "Tools", familiarity=1)
    add_sentence("measure twice, cut once", "Tools")
    add_sentence("nails", "Everyday").collections.add(tools)
    fields = {"name": "Tools", "slug": "tools", "wins_needed": 0, "is_word_list": "on"}
    page = admin_client.post(f"/admin/sentences/collection/{tools.pk}/change/", fields, follow=True)
    assert "1 entry is a word now" in text_of(page)
    words = Sentence.objects.exclude(familiarity=None)
    assert dict(words.values_list("text", "familiarity")) == {"hammer": 2, "chisel": 1}


def test_words_outside_any_word_list_can_be_made_sentences_in_bulk(admin_client, words):
    stray = add_sentence("hammer", "Tools", familiarity=2)
    everything = list(Sentence.objects.values_list("pk", flat=True))
    admin_client.post(LIST, {"action": "make_sentences", "_selected_action": everything})
    assert list(Sentence.objects.filter(familiarity=None)) == [stray]


def test_a_sentence_that_came_in_with_short_words_can_be_edited(admin_client, anna):
    cake = add_sentence("a piece of cake")
    assert save(admin_client, "A bit of cake", f"{cake.pk}/change/").status_code == 302
    assert "too short" in save(admin_client, "anna is here", f"{anna.pk}/change/").text


def confirmation(client, path, **selection):
    page = client.post(path, {"action": "delete_selected", "index": 0, **selection}).text
    fields = QueryDict(mutable=True)
    for name, value in re.findall(r'type="hidden" name="(\w+)" value="(.*?)"', page):
        fields.appendlist(name, value)
    return dict(fields.lists())


def test_any_number_of_selected_sentences_is_deleted_and_no_other(admin_client, anna):
    Sentence.objects.bulk_create(
        Sentence(text=n, fingerprint=n, length=1, language="de") for n in range(1200)
    )
    path, last = LIST + "?language__exact=de", Sentence.objects.latest("pk").pk
    everything = {"select_across": 1, "_selected_action": last}
    fields = confirmation(admin_client, path, **everything)
    add_sentence("ganz neu", language="de")
    assert "Nothing was deleted" in admin_client.post(path, fields, follow=True).text
    admin_client.post(path, confirmation(admin_client, path, _selected_action=[last, last - 1]))
    assert Sentence.objects.count() == 1200
    admin_client.post(path, confirmation(admin_client, path, **everything))
    assert list(Sentence.objects.all()) == [anna]


def test_the_selected_sentences_are_exported_with_semicolons_on_request(admin_client, anna):
    fields = {"action": "export_csv_with_semicolons", "_selected_action": anna.pk}
    assert "anna has apples;Fruit in a basket;" in admin_client.post(LIST, fields).text
