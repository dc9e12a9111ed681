import unicodedata

import pytest

from best_sentiment.errors import InputError
from best_sentiment.text.plurals import plurals, singulars
from best_sentiment.text.targets import Target


@pytest.mark.parametrize(
    ("name", "text", "found"),
    [
        ("Zephyr Air", "ZEPHYR AIR, zephyr air and Zephyr\nAir's crew", 3),
        ("Zephyr Air", "@ZephyrAir @zephyr_air @zephyr @AskZephyrAir @ZephyrAirHelp", 5),
        ("Zephyr Air", "#zephyrair #BoycottZephyrAir", 2),
        ("Zephyr", "@ZephyrAirlines @zephyrsupport", 2),
        ("@zephyr", "Zephyr lost it", 1),
        ("Apple", "@applebees, pineapple and #applesauce", 0),
        ("Zephyr", "https://zephyr.example/help or help@zephyr.example", 0),
        ("quota", "Quotas and a quota, but no quotation", 2),
        ("battery", "batteries", 1),
        ("batteries", "the battery", 1),
        ("Windows", "a window", 0),
        ("news", "a new one", 0),
        ("the battery", "its battery", 1),
        ("The Who", "who said so", 0),
        ("Café Rouge", "cafe rouge and " + unicodedata.normalize("NFD", "Café Rouge"), 2),
        ("wifi", "Wi-Fi", 1),
        ("U.S.", "the US and the U.S. both", 2),
        ("AT&T", "AT&amp;T and at&t", 2),
        ("McDonald's", "McDonalds and McDonald’s", 2),
        ("Shell", "she'll come", 0),
        ("Don", "don't", 0),
        ("C++", "C++ and C", 1),
        ("Ryan, R-Wis., “Paul”", "Ask Ryan, R-Wis., “Paul” to some.", 1),
        ("Model 3", "Model 30", 0),
        ("US", "She uses it", 0),
        ("WA", "It was", 0),
        ("TV", "Two TVs", 1),
        ("Kindle Fire", "Kindle Fire™, Kindle® Fire and Kin\xaddle Fire", 3),
        ("Kindle™", "a Kindle.", 1),
        ("Zephyr", "_Zephyr_ and __Zephyr__, but not @fan_of_zephyr or zephyr_blue", 2),
        ("Zephyr", "Zephyr www.zephyr.example Zephyr https://a.example/zephyr Zephyr", 3),
        ("Zephyr.example", "zephyr.example, not www.zephyr.example", 1),
        ("the ...", "nothing", 0),
    ],
)
def test_a_name_is_found_as_people_type_it(name, text, found):
    assert len(Target(name).find(text)) == found


def test_offsets_hold_after_letters_that_fold_to_several():
    text = "Straße İstanbul ﬁne: the Mayor"
    assert [span.of(text) for span in Target("Park", ("the mayor",)).find(text)] == ["Mayor"]


@pytest.mark.parametrize("name", ["", " ", "?!", None, 3, "a" * 301])
def test_what_is_no_name_is_refused(name):
    with pytest.raises(InputError):
        Target(name)


@pytest.mark.parametrize("word", ["quota", "box", "policy", "key", "movie", "potato", "glass"])
def test_a_plural_leads_back_to_its_singular(word):
    assert all(word in singulars(plural) for plural in plurals(word))
