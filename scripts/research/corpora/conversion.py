"""The research corpora as documents to train and test on."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from best_sentiment.annotate.annotator import Annotator
from best_sentiment.document import Document, Mention, Passage, Sentiment, Span
from best_sentiment.entities.writers import found_authors
from best_sentiment.formats.text import document_from_text
from best_sentiment.text.authors import author_mentions
from best_sentiment.training.conversion import with_found_mentions
from research.corpora.documents import LabelledDocument
from research.corpora.open_corpora import DirectedPair, LabelledSentence


def from_frames(sentences: Sequence[LabelledSentence], annotator: Annotator) -> list[Document]:
    """A post for each sentence. Its writer has a mention, so the null source is an unnamed one."""
    documents = []
    posts = (_post(str(number), each.text) for number, each in enumerate(sentences))
    for sentence, post in zip(sentences, with_found_mentions(posts, annotator), strict=True):
        writer = _writer_of(post)
        found = [replace(each, referent=each.id) for each in post.mentions or () if each != writer]
        sentiments = [
            Sentiment(
                _headed_by(frame.source, found, post.text)
                if isinstance(frame.source, Span)
                else {"writer": writer}.get(frame.source),
                _headed_by(target, found, post.text),
                frame.polarity,
            )
            for frame in sentence.frames or ()
            for target in frame.targets
        ]
        documents.append(replace(post, mentions=(*found, writer), sentiments=tuple(sentiments)))
    return documents


def from_directed(name: str, text: str, pairs: Sequence[DirectedPair]) -> Document:
    """A newswire document whose only mentions are the names in ``pairs``."""
    mentions = {
        span: Mention(key, "entity", f"e{key}", span, span, span.of(text), "PER", "NAM")
        for pair in pairs
        for span in (pair.source, pair.target)
        for key in [f"m-{span.start}-{span.end}"]
    }
    sentiments = tuple(
        Sentiment(mentions[pair.source], mentions[pair.target], pair.polarity)
        for pair in pairs
        if pair.polarity
    )
    passages = (Passage(Span(0, len(text))),)
    return Document(name, text, "newswire", passages, (), tuple(mentions.values()), sentiments)


def _post(name: str, text: str) -> Document:
    signed = f"{text} writer"
    return Document(
        name, signed, "forum", (Passage(Span(0, len(text)), Span(len(text) + 1, len(signed))),)
    )


def _writer_of(post: Document) -> Mention:
    (writer,) = found_authors(post).values()
    return writer


def _headed_by(span: Span, found: Sequence[Mention], text: str) -> Mention:
    """The found mention with that head; else a new one, which no prediction can match."""
    heads = [mention for mention in found if mention.head.overlaps(span)]
    return (
        heads[-1] if heads else Mention(str(span), "entity", str(span), span, span, span.of(text))
    )


def from_documents(labelled: Sequence[LabelledDocument], annotator: Annotator) -> list[Document]:
    """The documents with the annotator's own entities, and their frames on those mentions."""
    annotated = annotator.annotate(document_from_text(each.id, each.text) for each in labelled)
    return [
        replace(each.document, sentiments=tuple(_sentiments(gold, each.document)))
        for gold, each in zip(labelled, annotated, strict=True)
    ]


def _sentiments(gold: LabelledDocument, document: Document) -> Iterator[Sentiment]:
    found, authors = document.mentions or (), author_mentions(document)
    for sentence, holder, _, polarity, targets in gold.frames or ():
        source = None
        if isinstance(holder, int):
            spans = gold.entities[holder].mentions
            source = _headed_by(
                min(spans, key=lambda x: abs(x.start - sentence.start)), found, gold.text
            )
        elif isinstance(holder, Span):
            source = _headed_by(holder, found, gold.text)
        elif holder == "writer" and (passage := document.passage_at(sentence)) and passage.author:
            source = authors.get(passage.author)
        for target in targets:
            if isinstance(target, Span):
                yield Sentiment(source, _headed_by(target, found, gold.text), polarity)
