import pytest

from best_sentiment.errors import InputError
from best_sentiment.formats.text import document_from_text
from best_sentiment.text.language import require_english


@pytest.mark.parametrize(
    "text",
    [
        "",
        "lol u mad bro",
        "12 345,00",
        "😡" * 5000,
        "¯\\_(ツ)_/¯ ಠ_ಠ",
        "Oscar de la Hoya, Los Angeles",
        "Le Monde slams Van der Bellen",
        "la la la la",
        "They said c'est la vie, and that was that.",
        "The sign said Привет and I loved it",
    ],
)
def test_english_passes(text):
    document = document_from_text("post", text)
    assert require_english(document) is document


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Je déteste ce film, il est nul.", "French"),
        ("Los agricultores condenaron el nuevo impuesto del gobierno.", "Spanish"),
        ("Ich finde das Essen hier nicht gut. " * 200, "German"),
        ("Questo telefono non è molto buono.", "Italian"),
        ("Я ненавижу этот iPhone", "script"),
        ("我非常讨厌这部电影 https://example.com/films", "script"),
        ("أنا أكره هذا الفيلم", "script"),
    ],
)
def test_other_languages_are_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        require_english(document_from_text("post", text))
