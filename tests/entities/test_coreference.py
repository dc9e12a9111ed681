import re
from dataclasses import replace

import pytest

from best_sentiment.annotate.annotator import Annotator
from best_sentiment.document import Mention, Span
from best_sentiment.entities.coreference import link_mentions
from best_sentiment.formats.text import document_from_text

FORMS = {"N": ("PER", "NAM"), "O": ("ORG", "NAM"), "t": ("OTHER", "NOM"), "p": ("PER", "PRO")}


def marked(markup):
    """A document from "{N Ann} sold {t {p her} *car}": a star marks a head that is not last."""
    text, opened, found = "", [], []
    for piece in re.split(r"(\{\w |\}|\*)", markup):
        if piece.startswith("{"):
            opened.append([piece[1], len(text), None])
        elif piece == "*":
            opened[-1][2] = len(text)
        elif piece == "}":
            form, start, head = opened.pop()
            head = max(start, text.rfind(" ") + 1) if head is None else head
            span, word = Span(start, len(text)), Span(head, head + len(text[head:].split()[0]))
            found.append(
                Mention(f"m{head}", "entity", f"e{head}", span, word, span.of(text), *FORMS[form])
            )
        else:
            text += piece
    document = document_from_text("post", text)
    found.sort(key=lambda mention: mention.head)
    return replace(document, mentions=tuple(found))


def names(markup, **options):
    document = marked(markup)
    (annotated,) = Annotator(None).annotate([document])
    document = link_mentions(document, list(annotated.sentences()), None, **options)
    by_referent = {each.id: each.name for each in document.entities}
    return "|".join(by_referent[each.referent] for each in document.mentions)


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ("{N Ms. Ortiz}, {N Mayor Maria Ortiz}, {N ORTIZ}", "Maria Ortiz|Maria Ortiz|Maria Ortiz"),
        ("{N Secretary of State Maria *Ortiz}, {N Ortiz}", "Maria Ortiz|Maria Ortiz"),
        ("{N Minister of Foreign Affairs *Ortiz}", "Ortiz"),
        ("{N *Maria Ortiz of {N Lima}}, {N Ortiz}", "Maria Ortiz|Lima|Maria Ortiz"),
        ("{N Maria Ortiz}, {N Luis Ortiz}, {N Ortiz}", "Maria Ortiz|Luis Ortiz|Ortiz"),
        ("{N Mr Ortiz}, {N Ms Ortiz}, {N Maria Ortiz}", "Mr Ortiz|Ms Ortiz|Maria Ortiz"),
        ("{O the European Union}, {N the E.U.}", "European Union|European Union"),
        ("{O the *Bank of {N England}}, {N BOE}", "Bank of England|England|Bank of England"),
        ("{N North Korea}, {N Korea}", "North Korea|Korea"),
        ("{t the new levy}, {t a tax}", "new levy|tax"),
        ("[quote=Ann Lee]x[/quote][quote=Lee]y[/quote]", "Ann Lee|Lee"),
        ("{N Ms Lee} spoke. {p She} sold {t {p her} car}.", "Ms Lee|Ms Lee|Ms Lee|Ms Lee's car"),
        ("{N Ms Lee} met {N Mr Wu}. {p He} left.", "Ms Lee|Mr Wu|Mr Wu"),
        ("{N Ann} met {N Bo}. {p She} left.", "Ann|Bo|She"),
        ("{N Ann} thanked {p her}.", "Ann|her"),
        ("{N Ann} spoke. Then silence. {p She} left.", "Ann|She"),
        ("I got {t a phone}. I love {p it}.", "phone|phone"),
        ("I got {t a phone} and {t a case}. I love {p it}.", "phone|case|it"),
        ("I got {t a phone}. {p It} is hard to say why.", "phone|It"),
        ("{t Farmers} met. {p They} hate {t the levy}.", "Farmers|Farmers|levy"),
        ("> {N Ann} spoke.\n{p She} left.", "Ann|She"),
    ],
)
def test_entities(markup, expected):
    assert names(markup) == expected


def test_pronouns_can_be_left_alone():
    assert names("{N Ann} spoke. {p She} left.", pronouns=False) == "Ann|She"


@pytest.mark.parametrize(
    ("text", "phrase", "name"),
    [
        ("I hate AT&amp;T.", "AT&amp;T", "AT&T"),
        ("I hate AT&T.", "AT&T", "AT&T"),
        ("I love the caf&eacute;.", "the caf&eacute;", "café"),
        ("I love the <b>tram</b>.", "the <b>tram", "tram"),
        ('I hate the "reform".', 'the "reform"', "reform"),
        ("I hate the “reform,” said Ann.", "the “reform,”", "reform"),
        ('I hate the new "super tax".', 'the new "super tax"', 'new "super tax"'),
    ],
)
def test_a_name_has_no_markup_and_its_marks_are_paired(model, text, phrase, name):
    found = model(text).to_dict()["sentiments"]
    assert (phrase, name) in [(each["target"]["text"], each["target_name"]) for each in found]
