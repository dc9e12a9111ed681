"""MPQA 3.0 as BeSt documents. Their mentions are found blind to the labels."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from best_sentiment.annotate.annotator import Annotator
from best_sentiment.document import Document, Mention, Sentiment, Span
from best_sentiment.formats import mpqa
from best_sentiment.formats.best.source import scan_source

_ARTICLE = '<DOC id="{}">\n<TEXT>\n', "\n</TEXT>\n</DOC>\n"
# Of equal length, so that offsets only shift.
_NOT_MARKUP = str.maketrans("<>\r", "() ")
_END_OF_BASE_PHRASE = re.compile(r",|\s(?:of|in|at|for|from|on|with|to|who|that|which|and)\s")


def with_found_mentions(documents: Iterable[Document], annotator: Annotator) -> list[Document]:
    """The documents with every mention that the annotator finds; names are their only links."""
    annotated = replace(annotator, resolves_pronouns=False).annotate(documents)
    return [each.document for each in annotated]


def from_mpqa(corpus: Sequence[mpqa.MpqaDocument], annotator: Annotator) -> list[Document]:
    """Newswire documents, with the gold pairs whose source and target were found as mentions."""
    articles = []
    for document in corpus:
        name = document.name.replace("/", "_")
        text = _ARTICLE[0].format(name) + document.text.translate(_NOT_MARKUP) + _ARTICLE[1]
        articles.append(scan_source(name, text))
    converted = []
    for document, article in zip(corpus, with_found_mentions(articles, annotator), strict=True):
        pairs = placed_pairs(document, article, len(_ARTICLE[0].format(article.name)))
        sentiments = (Sentiment(sources[0], target, x.polarity) for x, sources, target in pairs)
        converted.append(replace(article, sentiments=tuple(sentiments)))
    return converted


def placed_pairs(
    document: mpqa.MpqaDocument, article: Document, shift: int
) -> Iterator[tuple[mpqa.MpqaPair, Sequence[Mention | None], Mention]]:
    """Each pair with its source's mentions in the sentence, nearest the cue first, and its target.

    A source with no mention there has its nearest one, and a source with none at all has None.
    """

    def shifted(span: Span) -> Span:
        return Span(span.start + shift, span.end + shift)

    mentions = article.mentions or ()
    holders = {
        source: [head for span in spans if (head := _agent_head(shifted(span), article))]
        for source, spans in document.agents.items()
    }
    cues = {(x.source, target.span): x.cue for x in document.opinions for target in x.etargets}
    for pair in document.pairs:
        span, sentence = shifted(pair.target), shifted(pair.sentence)
        targets = [each for each in mentions if each.head.overlaps(span)] or [
            each for each in mentions if each.form == "NAM" and each.span.overlaps(span)
        ]
        named = [] if pair.source == mpqa.WRITER else holders.get(pair.source, [])
        if not targets or not (named or pair.source in (mpqa.WRITER, mpqa.IMPLICIT)):
            continue
        cue = shifted(cues[pair.source, pair.target])
        named = sorted(named, key=lambda each: abs(each.head.start - cue.start))
        in_sentence = [each for each in named if sentence.contains(each.head)]
        yield pair, in_sentence or named[:1] or [None], targets[-1]


def _agent_head(agent: Span, article: Document) -> Mention | None:
    """The last entity in the agent's base phrase: "the prime *minister* of Japan"."""
    inside = [x for x in article.mentions or () if x.kind == "entity" and agent.overlaps(x.head)]
    if not inside:
        return None
    end = _END_OF_BASE_PHRASE.search(article.text, inside[0].head.end, agent.end)
    return [each for each in inside if end is None or each.head.end <= end.start()][-1]
