"""Following the encoder's links, with the links given."""

import numpy as np
import pytest

from best_sentiment.annotate.annotator import Annotator
from best_sentiment.entities.coreference import link_mentions
from best_sentiment.entities.links import Links
from best_sentiment.entities.mention_table import MentionTable
from best_sentiment.formats.text import document_from_text


def entities(text, links):
    """The head words of each entity with several, given {word: {antecedent: probability}}."""
    document = document_from_text("d", text)
    (annotated,) = Annotator(None, resolves_pronouns=False).annotate([document])
    sentences = list(annotated.sentences())
    table = MentionTable(sentences)
    rows = {x.mention.head.of(text): at for at, x in enumerate(table.anchors) if x}
    antecedents = {
        rows[word]: [(table.anchors[rows[x]].mention, p) for x, p in choices.items()]
        for word, choices in links.items()
    }
    found = link_mentions(document, sentences, Links(table, antecedents, {})).entities
    return [[x.head.of(text) for x in each.mentions] for each in found if len(each.mentions) > 1]


@pytest.mark.parametrize(
    ("links", "expected"),
    [
        ({"She": {"Ortiz": 0.9}}, [["Ortiz", "She"]]),
        ({"She": {"Ortiz": 0.4, "mayor": 0.4}}, []),
        (
            {"She": {"Ortiz": 0.4, "mayor": 0.4}, "mayor": {"Ortiz": 0.8}},
            [["Ortiz", "mayor", "She"]],
        ),
        ({"She": {"Webb": 0.7, "Ortiz": 0.2}}, [["Ortiz", "She"]]),
        ({"Webb": {"Ortiz": 0.99}}, []),
    ],
    ids=["likely", "doubtful", "likely in sum", "of the other sex", "two full names"],
)
def test_links(links, expected):
    assert entities("Maria Ortiz met Peter Webb. The mayor spoke. She left.", links) == expected


def test_candidates_are_bounded_however_long_the_document():
    def width(copies):
        document = document_from_text("d", "Maria Ortiz met the farmers. " * copies)
        (annotated,) = Annotator(None).annotate([document])
        table = MentionTable(list(annotated.sentences()))
        return table.pairs(table.rank.nonzero()[0][-3:]).is_scored.sum()

    assert width(40) == width(400) > 0


def test_no_candidate_is_in_another_document_of_the_table():
    texts = ("Maria Ortiz met the farmers.", "She thanked the farmers.")
    annotated = Annotator(None).annotate(document_from_text("d", text) for text in texts)
    table = MentionTable(*(list(each.sentences()) for each in annotated))
    own, other = table.pairs(np.arange(len(table.anchors))).flat().T
    assert (own != other).any()
    assert (table.document[own] == table.document[other]).all()
