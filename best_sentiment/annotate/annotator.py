"""Reading documents sentence by sentence, in batches of bounded size."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from best_sentiment.annotate.lexicon import opinion_words
from best_sentiment.annotate.mentions import GivenMentions, find_mentions, place_mentions
from best_sentiment.annotate.sentence import AnnotatedSentence
from best_sentiment.document import Document, Mention
from best_sentiment.encoder.runtime import Encoder
from best_sentiment.encoder.spec import FIRST_WORD
from best_sentiment.entities.speakers import find_speakers, may_share_speaker
from best_sentiment.errors import InputError
from best_sentiment.text.authors import author_mentions, found_authors
from best_sentiment.text.quotations import mark_quotations
from best_sentiment.text.sentences import Sentence, split_sentences

if TYPE_CHECKING:
    from best_sentiment.annotate.vectors import StaticVectors

# One thread runs all the later steps, and cannot keep up with more than these.
_MAX_THREADS = 4
_BATCH_SENTENCES = 128
# A run of quotations is kept in one batch, for its speaker's sake, up to this many sentences.
_MAX_RUN = 256


class Stretch(NamedTuple):
    """Consecutive sentences of a document; ``is_last`` says whether they end it."""

    document: Document
    sentences: list[AnnotatedSentence]
    is_last: bool


class _Job(NamedTuple):
    text: str
    sentence: Sentence
    given: list[Mention] | None
    author: Mention | None


_Plan = list[tuple[Document, list[_Job], bool]]


@dataclass(frozen=True, slots=True)
class Annotator:
    """Gives sentences their tags, vectors and mentions.

    Attributes:
        encoder: Without one, tags are NLTK's.
        vectors: Without them, word vectors are the encoder's.
        threads: How many sentences the encoder reads at once.
    """

    encoder: Encoder | None
    vectors: StaticVectors | None = None
    threads: int = min(os.cpu_count() or 1, _MAX_THREADS)

    def read(self, documents: Iterable[Document]) -> Iterator[list[Stretch]]:
        """Batches of readings. The encoder works on the next while the caller uses the last.

        A document that cannot be read raises its error once all those before it have been given.
        """
        errors: list[InputError] = []
        with ThreadPoolExecutor(self.threads) as pool:
            apply = pool.map if self.encoder else map
            started = (
                (plan, apply(self._read, [job for _, jobs, _ in plan for job in jobs]))
                for plan in _batches(documents, errors)
            )
            ahead = next(started, None)
            while ahead:
                (plan, sentences), ahead = ahead, next(started, None)
                batch = [
                    Stretch(doc, [next(sentences) for _ in jobs], last) for doc, jobs, last in plan
                ]
                for stretch in batch:
                    find_speakers(stretch.sentences)
                yield batch
        if errors:
            raise errors[0]

    def _read(self, job: _Job) -> AnnotatedSentence:
        words = job.sentence.words
        if self.encoder:
            encoding = self.encoder.encode(words)
            tags, vectors = encoding.tags(), encoding.vectors[FIRST_WORD:]
        else:
            from best_sentiment.annotate.tagger import tag_words

            encoding, tags, vectors = None, tag_words(words), np.zeros((len(words), 0), np.float32)
        if self.vectors:
            vectors = self.vectors(words)
        sentence = AnnotatedSentence(
            **vars(job.sentence),
            tags=tags,
            vectors=vectors,
            opinion_words=opinion_words(words),
            encoding=encoding,
        )
        sentence.author = job.author
        if job.given is None:
            sentence.anchors = find_mentions(sentence, job.text)
        else:
            sentence.anchors = place_mentions(sentence, job.given)
        return sentence


def _batches(documents: Iterable[Document], errors: list[InputError]) -> Iterator[_Plan]:
    plan: _Plan = []
    size = 0
    try:
        for document in documents:
            for jobs, is_last in _stretches(document):
                plan.append((document, jobs, is_last))
                size += max(len(jobs), 1)
                if size >= _BATCH_SENTENCES:
                    yield plan
                    plan, size = [], 0
    except InputError as error:
        errors.append(error)
    if plan:
        yield plan


def _stretches(document: Document) -> Iterator[tuple[list[_Job], bool]]:
    """Where a document is cut depends on it alone, and so no result depends on the batch."""
    sentences = list(split_sentences(document))
    mark_quotations(sentences)
    given = None if document.mentions is None else GivenMentions(document)
    authors = author_mentions(document) if given else found_authors(document)
    jobs: list[_Job] = []
    for sentence in sentences:
        if len(jobs) >= (_MAX_RUN if may_share_speaker(sentence) else _BATCH_SENTENCES):
            yield jobs, False
            jobs = []
        author = authors.get(sentence.passage.author) if sentence.passage.author else None
        jobs.append(
            _Job(document.text, sentence, given.within(sentence) if given else None, author)
        )
    yield jobs, True
