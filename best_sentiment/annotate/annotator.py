"""Annotating documents: sentences, tags, vectors and mentions, and then entities and speakers."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, NamedTuple, TypeVar

import numpy as np

from best_sentiment.annotate.lexicon import opinion_words
from best_sentiment.annotate.mentions import GivenMentions, find_mentions, place_mentions
from best_sentiment.annotate.threads import map_ahead
from best_sentiment.annotation import AnnotatedDocument, AnnotatedSentence, MentionVectors
from best_sentiment.document import Document, Mention, Span
from best_sentiment.encoder.runtime import Encoder, Encoding, Floats
from best_sentiment.encoder.spec import FIRST_WORD, UNNAMED
from best_sentiment.entities.coreference import link_mentions
from best_sentiment.entities.links import attach_holders_and_owners, score_links
from best_sentiment.entities.naming import with_entities
from best_sentiment.entities.speakers import find_speakers, subjects_of_speech
from best_sentiment.entities.turns import with_turns
from best_sentiment.entities.writers import found_authors
from best_sentiment.errors import InputError
from best_sentiment.text.authors import author_mentions
from best_sentiment.text.quotations import mark_quotations
from best_sentiment.text.sentences import Sentence, split_sentences

if TYPE_CHECKING:
    from best_sentiment.annotate.vectors import StaticVectors

T = TypeVar("T")
R = TypeVar("R")

#: The encodings of so many of a document's words, about 3 kB each, wait in memory while its
#: entities are settled. The rest of a longer document is encoded a second time.
MAX_KEPT_WORDS = 20_000

_NO_VECTORS = np.zeros((0, 0), np.float32)


class _Source(NamedTuple):
    """A document, with the mentions of its writers."""

    document: Document
    prose: str
    authors: Mapping[Span, Mention]


class _Job(NamedTuple):
    """The sentences of one context, for a thread. A job with none marks the end of its source."""

    source: _Source | InputError
    sentences: Sequence[Sentence] = ()
    given_mentions: Sequence[list[Mention] | None] = ()
    keeps_encodings: bool = True


@dataclass(frozen=True, slots=True)
class Annotator:
    """Turns documents into annotated documents.

    Attributes:
        encoder: Without one, tags are NLTK's.
        vectors: Without them, word vectors are the encoder's.
        expands_negations: Whether "don't" is read as "do not".
        resolves_pronouns: Whether a found he, she, it or they may join another mention's entity.
        threads: How many contexts the encoder reads at once; by default, one a core.
        portrayal_encoder: Its ``portrayal`` head answers in place of the encoder's.
    """

    encoder: Encoder | None
    vectors: StaticVectors | None = None
    expands_negations: bool = False
    resolves_pronouns: bool = True
    threads: int | None = None
    portrayal_encoder: Encoder | None = None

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
        for job, annotated in self._map(self._annotate_context, jobs):
            if annotated:
                sentences += annotated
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
        authors = author_mentions(document) if given else found_authors(document)
        source = _Source(document, document.prose(), authors)
        try:
            mentions = [given.within(sentence) if given else None for sentence in sentences]
        except InputError as error:
            return [_Job(error)]
        jobs, words = [], 0
        for context in self._contexts(sentences):
            words += sum(len(sentence.words) for sentence in sentences[context])
            jobs.append(
                _Job(source, sentences[context], mentions[context], words <= MAX_KEPT_WORDS)
            )
        return [*jobs, _Job(source)]

    def _contexts(self, sentences: Sequence[Sentence]) -> list[slice]:
        if self.encoder:
            return self.encoder.contexts([sentence.words for sentence in sentences])
        return [slice(at, at + 1) for at in range(len(sentences))]

    def _annotate_context(self, job: _Job) -> list[AnnotatedSentence]:
        if isinstance(job.source, InputError) or not job.sentences:
            return []
        annotated = []
        parts = zip(job.sentences, self._encode(job.sentences), job.given_mentions, strict=True)
        for plain, (encoding, vectors), given in parts:
            sentence = AnnotatedSentence(
                **vars(plain),
                tags=encoding.labels("tag") if encoding else _tagged(plain.words),
                vectors=vectors,
                opinion_words=opinion_words(plain.words),
                encoding=encoding,
                author=job.source.authors.get(author) if (author := plain.passage.author) else None,
            )
            if given is None:
                sentence.anchors = find_mentions(
                    sentence, job.source.document.text, job.source.prose
                )
            else:
                sentence.anchors = place_mentions(sentence, given)
            sentence.subjects_of_speech = subjects_of_speech(sentence)
            if encoding and encoding.mention_vectors is not None:
                nodes = sorted({UNNAMED, *(anchor.node for anchor in sentence.anchors)})
                sentence.mention_vectors = MentionVectors(nodes, encoding.mention_vectors[nodes])
            if not job.keeps_encodings:
                sentence.encoding, sentence.vectors = None, _NO_VECTORS
            annotated.append(sentence)
        return annotated

    def _encode(self, sentences: Sequence[Sentence]) -> list[tuple[Encoding | None, Floats]]:
        words = [sentence.words for sentence in sentences]
        if not self.encoder:
            return [(None, self._word_vectors(each, None)) for each in words]
        encodings = self.encoder.encode(words)
        if second := self.portrayal_encoder:
            theirs = (
                x for context in second.contexts(words) for x in second.encode(words[context])
            )
            encodings = [
                own.with_classes("portrayal", other.classes("portrayal"))
                for own, other in zip(encodings, theirs, strict=True)
            ]
        return [(x, self._word_vectors(y, x)) for x, y in zip(encodings, words, strict=True)]

    def _word_vectors(self, words: list[str], encoding: Encoding | None) -> Floats:
        if self.vectors:
            return self.vectors(words)
        return encoding.vectors[FIRST_WORD:] if encoding else np.zeros((len(words), 0), np.float32)

    def _with_entities(
        self, source: _Source, sentences: list[AnnotatedSentence]
    ) -> AnnotatedDocument:
        spans = tuple(sentence.span_of(sentence.core) for sentence in sentences)
        document = replace(source.document, sentences=spans)
        if document.mentions is None:
            document = with_turns(document, sentences)
        links = None
        if self.encoder and self.encoder.spec.mention_heads:
            links = score_links(sentences, self.encoder)
        if document.mentions is None:
            document = link_mentions(document, sentences, links, pronouns=self.resolves_pronouns)
        else:
            document = with_entities(document)
        if links:
            attach_holders_and_owners(document, sentences, links)
        find_speakers(sentences)
        return AnnotatedDocument(document, partial(self._encoded, sentences))

    def _encoded(self, sentences: list[AnnotatedSentence]) -> Iterator[AnnotatedSentence]:
        kept = [sentence for sentence in sentences if sentence.vectors is not _NO_VECTORS]
        yield from kept
        if len(kept) < len(sentences):
            rest = (sentences[x] for x in self._contexts(sentences) if x.start >= len(kept))
            for context, encoded in self._map(self._encode, rest):
                for sentence, (encoding, vectors) in zip(context, encoded, strict=True):
                    yield replace(sentence, encoding=encoding, vectors=vectors)

    def _map(self, function: Callable[[T], R], items: Iterable[T]) -> Iterator[tuple[T, R]]:
        # Only the encoder runs outside the interpreter's lock.
        return map_ahead(function, items, self.threads if self.encoder else 1)


def _tagged(words: list[str]) -> list[str]:
    from best_sentiment.annotate.tagger import tag_words  # NLTK takes a second to import.

    return tag_words(words)
