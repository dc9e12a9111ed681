import tempfile

import pytest
from py3langid.langid import MODEL_FILE, LanguageIdentifier

from best_sentiment.errors import InputError
from best_sentiment.formats.text import document_from_text
from best_sentiment.text import language
from best_sentiment.text.language import require_english


@pytest.mark.parametrize(
    "text",
    [
        "",
        "12 345,00",
        "#fromage #délicieux #trèsbon @jean_luc https://example.fr/je-ne-sais-pas",
        "Mozzarella sticks!",
        "lol u mad bro",
        "¯\\_(ツ)_/¯ ಠ_ಠ",
        "( ͡° ͜ʖ ͡°) ლ(ಠ益ಠლ) ٩(◕‿◕｡)۶",
        "Oscar de la Hoya, Los Angeles",
        "Le Monde slams Van der Bellen",
        "la la la la",
        "They said c'est la vie, and that was that.",
        "The sign said Привет and I loved it",
        "I loved 千と千尋の神隠し so much",
        'The slogan was "Слава Україні, героям слава" and we loved it',
        "omg dis iz sooo gud lmao",
        "ngl dat bussin fr fr no cap",
        "Great pho, banh mi and bun bo hue",
        "Loved the tacos al pastor y la salsa verde",
        "Recep Tayyip Erdoğan slams Kemal Kılıçdaroğlu",
        "Nguyễn Phú Trọng praises Phạm Minh Chính",
        "Kimi Räikkönen hates Mika Häkkinen",
        "I hate AI.",
        "Maria adores Jose.",
        "𝐈 𝐥𝐨𝐯𝐞 𝐭𝐡𝐢𝐬 𝐩𝐡𝐨𝐧𝐞 so much",
        "I hate it\n```\nel la los las una para con pero muy este porque\n```",
        pytest.param("😡" * 5000, id="emoji"),
    ],
)
def test_english_passes(text):
    document = document_from_text("post", text)
    assert require_english(document) is document


FOREIGN = {
    "fr": "Je déteste ce film, il est nul.",
    "es": "Los agricultores condenaron el nuevo impuesto del gobierno.",
    "de": "Ich finde das Essen hier nicht gut.",
    "it": "Questo telefono non è molto buono.",
    "pt": "Eu odeio este filme, é muito chato.",
    "nl": "Ik vind deze film echt verschrikkelijk.",
    "sv": "Jag hatar den här filmen.",
    "da": "Jeg kan ikke lide denne film.",
    "pl": "Nienawidzę tego filmu, jest okropny.",
    "fi": "Vihaan tätä uutta puhelinta.",
    "cs": "Nesnáším tenhle nový telefon.",
    "vi": "Tôi rất ghét bộ phim này.",
    "sw": "Sipendi simu hii mpya kabisa.",
    "hu": "Utálom ezt az új telefont.",
    "tr": "Bu filmden nefret ediyorum.",
    "id": "Para petani mengecam pajak baru pemerintah.",
    "ro": "Urăsc acest telefon nou.",
    "tl": "Ayaw ko sa pelikulang ito.",
    "hr": "Poljoprivrednici su osudili novi vladin porez.",
    "et": "Ma vihkan seda uut telefoni.",
    "cy": "Dw i'n casáu'r ffilm yma.",
    "ru": "Я ненавижу этот iPhone",
    "zh": "我非常讨厌这部电影",
    "ja": "この映画が大嫌いです。",
    "ar": "أنا أكره هذا الفيلم",
    "hi": "मुझे यह फिल्म पसंद नहीं है",
    "ko": "이 영화가 정말 싫어요",
    "el": "Μισώ αυτή την ταινία",
}


@pytest.mark.parametrize("code", FOREIGN)
@pytest.mark.parametrize("form", [str, str.upper, lambda text: f"{text} " * 200])
def test_other_languages_are_refused(code, form):
    with pytest.raises(InputError, match="not English"):
        require_english(document_from_text("post", form(FOREIGN[code])))


@pytest.mark.parametrize("code", ["fi", "cs", "vi", "sw", "hu", "zh"])
def test_a_page_is_judged_by_its_prose_and_the_language_is_named(code):
    script = "// This is the script that loads all of the other things on the page.\n" * 50
    page = f"<html><script>{script}</script><p>{FOREIGN[code]} https://example.com/the/news"
    with pytest.raises(InputError, match=f"'{code}'"):
        require_english(document_from_text("page", page))


def test_the_identifier_is_the_librarys_own_and_writes_no_file(monkeypatch):
    expected = LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True).rank(FOREIGN["fi"])
    monkeypatch.setattr(tempfile, "tempdir", "/no/such/folder")
    assert language._identifier.__wrapped__().rank(FOREIGN["fi"]) == expected
