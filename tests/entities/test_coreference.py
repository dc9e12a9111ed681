import re
from dataclasses import replace

import pytest

from best_sentiment.document import Mention, Sentiment, Span
from best_sentiment.entities.coreference import entity_names, link_mentions
from best_sentiment.formats.text import document_from_text
from best_sentiment.text.authors import found_authors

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
    return replace(document, mentions=(*found_authors(document).values(), *found))


def names(markup, **options):
    document = link_mentions(marked(markup), **options)
    return "|".join(entity_names(document)[each.referent] for each in document.mentions)


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ("{N Ms. Ortiz}, {N Mayor Maria Ortiz}, {N ORTIZ}", "Maria Ortiz|Maria Ortiz|Maria Ortiz"),
        ("{N *Maria Ortiz of {N Lima}}, {N Ortiz}", "Maria Ortiz|Lima|Maria Ortiz"),
        ("{N Maria Ortiz}, {N Luis Ortiz}, {N Ortiz}", "Maria Ortiz|Luis Ortiz|Ortiz"),
        ("{N Mr Ortiz}, {N Ms Ortiz}, {N Maria Ortiz}", "Mr Ortiz|Ms Ortiz|Maria Ortiz"),
        ("{O the European Union}, {N the E.U.}", "European Union|European Union"),
        ("{O the *Bank of {N England}}, {N BOE}", "Bank of England|England|Bank of England"),
        ("{N North Korea}, {N Korea}", "North Korea|Korea"),
        ("{t the new levy}, {t a tax}", "new levy|tax"),
        ("[quote=Ann Lee]x[/quote][quote=Lee]y[/quote]", "Ann Lee|Lee"),
        ("{N Ms Lee} spoke. {p She} sold {t {p her} car}.", "Ms Lee|Ms Lee|Ms Lee|her car"),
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


def test_sentiments_follow_their_mentions():
    document = marked("{N Ann Lee} spoke. {p She} hates {N Lee}.")
    ann, she, lee = document.mentions
    pairs = (Sentiment(she, lee, "neg"), Sentiment(None, ann, "pos"))
    linked = link_mentions(replace(document, sentiments=pairs))
    assert {each.referent for each in linked.mentions} == {ann.referent}
    assert linked.sentiments == (Sentiment(*linked.mentions[1:], "neg"), pairs[1])
