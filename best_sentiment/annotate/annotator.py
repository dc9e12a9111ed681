"""Annotating documents: sentences, tags, vectors and mentions, and then entities and speakers."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, NamedTuple, TypeVar

import numpy as np

from best_sentiment.annotate.lexicon import opinion_words
from best_sentiment.annotate.mentions import GivenMentions, find_mentions, place_mentions
from best_sentiment.annotate.threads import map_ahead
from best_sentiment.annotation import AnnotatedDocument, AnnotatedSentence
from best_sentiment.document import Document, Mention, Span
from best_sentiment.encoder.runtime import Encoder, Encoding, Floats
from best_sentiment.encoder.spec import FIRST_WORD
from best_sentiment.entities.coreference import link_mentions
from best_sentiment.entities.naming import with_entities
from best_sentiment.entities.speakers import find_speakers, subjects_of_speech
from best_sentiment.errors import InputError
from best_sentiment.text.authors import author_mentions, found_authors
from best_sentiment.text.quotations import mark_quotations
from best_sentiment.text.sentences import Sentence, split_sentences

if TYPE_CHECKING:
    from best_sentiment.annotate.vectors import StaticVectors

T = TypeVar("T")
R = TypeVar("R")

#: The encodings of so many of a document's words, about 3 kB each, wait in memory while its
#: entities are settled. The rest of a longer document is encoded a second time.
MAX_KEPT_WORDS = 40_000

# One thread runs all the later steps, and cannot keep up with more than these.
_MAX_THREADS = 4
_SENTENCES_AHEAD = 256
_NO_VECTORS = np.zeros((0, 0), np.float32)


class _Source(NamedTuple):
    """A document, with the mentions of its writers."""

    document: Document
    authors: Mapping[Span, Mention]


class _Job(NamedTuple):
    """A sentence for a thread to annotate. One with no sentence marks the end of its source."""

    source: _Source | InputError
    sentence: Sentence | None = None
    given_mentions: list[Mention] | None = None
    keeps_encoding: bool = True


@dataclass(frozen=True, slots=True)
class Annotator:
    """Turns documents into annotated documents.

    Attributes:
        encoder: Without one, tags are NLTK's.
        vectors: Without them, word vectors are the encoder's.
        expands_negations: Whether "don't" is read as "do not".
        resolves_pronouns: Whether a found he, she, it or they may join another mention's entity.
        threads: How many sentences the encoder reads at once.
    """

    encoder: Encoder | None
    vectors: StaticVectors | None = None
    expands_negations: bool = False
    resolves_pronouns: bool = True
    threads: int = min(os.cpu_count() or 1, _MAX_THREADS)

    def annotate(self, documents: Iterable[Document]) -> Iterator[AnnotatedDocument]:
        """Each document in turn, until one of them cannot be annotated."""
        for outcome in self.try_each(documents):
            if isinstance(outcome, InputError):
                raise outcome
            yield outcome

    def try_each(
        self, documents: Iterable[Document | InputError]
    ) -> Iterator[AnnotatedDocument | InputError]:
        """Each document or its error. The encoder works ahead while the caller uses the last."""
        jobs = (job for document in documents for job in self._jobs(document))
        sentences: list[AnnotatedSentence] = []
        for job, sentence in self._map(self._annotate_sentence, jobs):
            if sentence:
                sentences.append(sentence)
            elif isinstance(job.source, InputError):
                yield job.source
            else:
                yield self._with_entities(job.source, sentences)
                sentences = []

    def _jobs(self, document: Document | InputError) -> list[_Job]:
        if isinstance(document, InputError):
            return [_Job(document)]
        sentences = list(split_sentences(document, expand_negations=self.expands_negations))
        mark_quotations(sentences)
        given = None if document.mentions is None else GivenMentions(document)
        source = _Source(document, author_mentions(document) if given else found_authors(document))
        jobs, words = [], 0
        for sentence in sentences:
            try:
                mentions = given.within(sentence) if given else None
            except InputError as error:
                return [_Job(error)]
            words += len(sentence.words)
            jobs.append(_Job(source, sentence, mentions, words <= MAX_KEPT_WORDS))
        return [*jobs, _Job(source)]

    def _annotate_sentence(self, job: _Job) -> AnnotatedSentence | None:
        if job.sentence is None or isinstance(job.source, InputError):
            return None
        words, author = job.sentence.words, job.sentence.passage.author
        encoding, vectors = self._encode(job.sentence)
        sentence = AnnotatedSentence(
            **vars(job.sentence),
            tags=encoding.labels("tag") if encoding else _tagged(words),
            vectors=vectors,
            opinion_words=opinion_words(words),
            encoding=encoding,
            author=job.source.authors.get(author) if author else None,
        )
        if job.given_mentions is None:
            sentence.anchors = find_mentions(sentence, job.source.document.text)
        else:
            sentence.anchors = place_mentions(sentence, job.given_mentions)
        sentence.subjects_of_speech = subjects_of_speech(sentence)
        if not job.keeps_encoding:
            sentence.encoding, sentence.vectors = None, _NO_VECTORS
        return sentence

    def _encode(self, sentence: Sentence) -> tuple[Encoding | None, Floats]:
        encoding = self.encoder.encode(sentence.words) if self.encoder else None
        if self.vectors:
            return encoding, self.vectors(sentence.words)
        if encoding:
            return encoding, encoding.vectors[FIRST_WORD:]
        return None, np.zeros((len(sentence.words), 0), np.float32)

    def _with_entities(
        self, source: _Source, sentences: list[AnnotatedSentence]
    ) -> AnnotatedDocument:
        spans = tuple(sentence.span_of(sentence.core) for sentence in sentences)
        document = replace(source.document, sentences=spans)
        if document.mentions is None:
            authors = source.authors.values()
            document = link_mentions(document, sentences, authors, pronouns=self.resolves_pronouns)
        else:
            document = with_entities(document)
        find_speakers(sentences)
        return AnnotatedDocument(document, partial(self._encoded, sentences))

    def _encoded(self, sentences: list[AnnotatedSentence]) -> Iterator[AnnotatedSentence]:
        kept = [sentence for sentence in sentences if sentence.vectors is not _NO_VECTORS]
        yield from kept
        if rest := sentences[len(kept) :]:
            for sentence, (encoding, vectors) in self._map(self._encode, rest):
                yield replace(sentence, encoding=encoding, vectors=vectors)

    def _map(self, function: Callable[[T], R], items: Iterable[T]) -> Iterator[tuple[T, R]]:
        if self.encoder:  # Only the encoder runs outside the interpreter's lock.
            return map_ahead(function, items, threads=self.threads, ahead=_SENTENCES_AHEAD)
        return ((item, function(item)) for item in items)


def _tagged(words: list[str]) -> list[str]:
    from best_sentiment.annotate.tagger import tag_words  # NLTK takes a second to import.

    return tag_words(words)
