"""Refusing text that is plainly not English, which the model would score as if it were."""

from __future__ import annotations

import re

from best_sentiment.document import Document
from best_sentiment.errors import InputError

_SAMPLE_LENGTH = 600
_MIN_OTHER_LETTERS = 5  # Distinct ones: emoticons borrow a few.
_WORD = re.compile(r"[^\W\d_]+")
_NOT_PROSE = re.compile(r"<[^<>]*+>|(?:https?://|www\.|[@#])\S++")
_LATIN_LETTER = re.compile(r"[A-Za-z]")
_OTHER_SCRIPT = re.compile(r"[\u0370-\u1cff\u3040-\u9fff\uac00-\ud7af]")


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Each list leaves out the words that are also common on the other side, such as "was" and "die".
_ENGLISH = _words(
    "the and to that it with this you are have has had not but they he she we his its their my "
    "from at by be been were would what who which about your our there said says just like"
)
_FOREIGN = {
    "French": _words(
        "le la les un une des du de et est sont je tu il elle nous vous ils ne pas que qui ce "
        "cette ces dans sur avec au aux mais très mon mes ça été être fait tout à en suis"
    ),
    "Spanish": _words(
        "el la los las un una del de y es está están yo que qué en por para con pero muy este "
        "esta esto su sus lo se al más como mi fue nada todo porque gusta"
    ),
    "German": _words(
        "der das den dem des ein eine einen einem und ist sind ich du er sie wir es nicht mit von "
        "zu auf für aber sehr auch sich dass wird wie diese dieser dieses haben nach bei kein"
    ),
    "Italian": _words(
        "il lo la gli le un una di del della che è e sono non per con ma molto questo questa mi "
        "si nel nella più anche alla dei da"
    ),
    "Portuguese": _words(
        "o os um uma de da dos das e é são eu não que em na por para com mas muito este esta "
        "esse isso foi mais ao seu sua você"
    ),
    "Dutch": _words(
        "de het een en zijn ik je hij zij wij niet van voor maar zeer heel ook dat dit deze op "
        "te naar wordt heeft geen er"
    ),
    "Swedish, Danish or Norwegian": _words(
        "och og att det är er jag jeg inte ikke som på en ett et av af för til har den mycket"
    ),
    "Polish": _words("nie jest się że na w z jak ale bardzo tego są dla przez tym czy"),
    "Turkish": _words("bir bu ve çok için değil ile ama daha gibi olarak da de hiç"),
    "Indonesian": _words("yang dan ini itu tidak saya dengan untuk dari di sangat adalah akan"),
}
_ANY_FOREIGN = frozenset[str]().union(*_FOREIGN.values())


def require_english(document: Document) -> Document:
    """The document itself, unless its text is plainly in another language."""
    sample = _sample(document.text)
    if sample.isascii() and _ANY_FOREIGN.isdisjoint(sample.split()):
        return document
    if evidence := _other_language(_NOT_PROSE.sub(" ", sample)):
        raise InputError(
            document.name,
            f"not English ({evidence})",
            "Translate it or leave it out: the model reads only English",
        )
    return document


def _sample(text: str) -> str:
    """All of a short text; the start, middle and end of a long one."""
    if len(text) <= 3 * _SAMPLE_LENGTH:
        return text
    starts = (0, len(text) // 2, len(text) - _SAMPLE_LENGTH)
    return " ".join(text[start : start + _SAMPLE_LENGTH] for start in starts)


def _other_language(prose: str) -> str | None:
    words = _WORD.findall(prose)
    english = sum(word.lower() in _ENGLISH for word in words)
    other = [letter for letter in _OTHER_SCRIPT.findall(prose) if letter.isalpha()]
    if len(set(other)) >= _MIN_OTHER_LETTERS and len(other) > len(_LATIN_LETTER.findall(prose)):
        return "most of its letters are of another script"
    # Capitalised words do not count after the first: "Los Angeles" and "Le Monde" are names.
    words[:1] = [word.lower() for word in words[:1]]
    foreign = [word for word in words if word in _ANY_FOREIGN]
    if len(foreign) <= max(3 * english, len(words) // 6):
        return None
    language = max(_FOREIGN, key=lambda each: len(_FOREIGN[each].intersection(foreign)))
    return (
        f"it looks like {language}" if len(_FOREIGN[language].intersection(foreign)) > 2 else None
    )
