"""MPQA 3.0 as BeSt documents. Their mentions are found blind to the labels."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from best_sentiment.annotate.annotator import Annotator
from best_sentiment.document import Document, Sentiment, Span
from best_sentiment.formats import mpqa
from best_sentiment.formats.best.source import scan_source
from best_sentiment.training.frames import MentionIndex

_ARTICLE = '<DOC id="{}">\n<TEXT>\n', "\n</TEXT>\n</DOC>\n"
# Of equal length, so that offsets only shift.
_NOT_MARKUP = str.maketrans("<>\r", "() ")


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
        sentiments = _placed_pairs(document, article, len(_ARTICLE[0].format(article.name)))
        converted.append(replace(article, sentiments=tuple(sentiments)))
    return converted


def _placed_pairs(
    document: mpqa.MpqaDocument, article: Document, shift: int
) -> Iterator[Sentiment]:
    """A source is its mention nearest the cue, in the sentence if it has one there."""

    def shifted(span: Span) -> Span:
        return Span(span.start + shift, span.end + shift)

    index = MentionIndex(article)
    holders = {
        source: index.sources(list(map(shifted, spans)))
        for source, spans in document.agents.items()
    }
    cues = {(x.source, target.span): x.cue for x in document.opinions for target in x.etargets}
    for pair in document.pairs:
        target, sentence = index.target(shifted(pair.target)), shifted(pair.sentence)
        named = [] if pair.source == mpqa.WRITER else holders.get(pair.source, [])
        if target and (named or pair.source in (mpqa.WRITER, mpqa.IMPLICIT)):
            cue = shifted(cues[pair.source, pair.target])
            source = min(
                named,
                key=lambda x: (not sentence.contains(x.head), abs(x.head.start - cue.start)),
                default=None,
            )
            yield Sentiment(source, target, pair.polarity)
