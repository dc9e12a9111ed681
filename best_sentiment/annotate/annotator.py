"""Annotating documents: sentences, tags, vectors and mentions, and then entities and speakers."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from functools import partial
from itertools import chain, islice
from operator import attrgetter
from typing import TYPE_CHECKING, NamedTuple, TypeVar

import numpy as np

from best_sentiment.annotate.lexicon import opinion_words
from best_sentiment.annotate.memory import release_after
from best_sentiment.annotate.mentions import GivenMentions, find_mentions, place_mentions
from best_sentiment.annotate.threads import batches, map_ahead
from best_sentiment.annotation import POSSIBLE_CUE, AnnotatedDocument, AnnotatedSentence
from best_sentiment.document import Document, Mention, Span
from best_sentiment.encoder.runtime import Context, Encoder, Encoding, Floats
from best_sentiment.encoder.spec import FIRST_WORD, NEUTRAL
from best_sentiment.entities.coreference import link_mentions
from best_sentiment.entities.links import Links, attach_holders_and_owners, score_links
from best_sentiment.entities.mention_vectors import MentionVectors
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
#: For each sentence of a context, its encoding and its words' vectors.
_Encoded = list[tuple[Encoding | None, Floats]]

#: The encodings of up to so many of a document's words, about 4 kB each, wait in memory while its
#: entities are settled. The rest of a longer document is encoded a second time.
MAX_KEPT_WORDS = 40_000
# The annotations of so many words take the room of one word's encoding.
_WORDS_AN_ENCODING = 6

# Short documents go together, to share the cost of waking a thread and of scoring links.
_WORDS_A_TURN, _LINKED_TOGETHER = 600, 64
_SHORT_TURNS, _WORDS_A_SHORT_TURN = 12, 100

_NO_VECTORS = np.zeros((0, 0), np.float32)
_plain_fields = attrgetter(*(field.name for field in fields(Sentence)))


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


class _Batch:
    """Documents whose sentences are annotated, but whose entities are not yet settled."""

    def __init__(self) -> None:
        self.documents: list[Document] = []
        self.sentences: list[list[AnnotatedSentence]] = []
        self.vectors, self.size = MentionVectors(), 0

    def add(self, document: Document, sentences: list[AnnotatedSentence]) -> None:
        document = replace(document, sentences=tuple(x.span_of(x.core) for x in sentences))
        if document.mentions is None:
            document = with_turns(document, sentences)
        self.documents.append(document)
        self.sentences.append(sentences)
        self.size += len(sentences) or 1


@dataclass(frozen=True, slots=True)
class Annotator:
    """Turns documents into annotated documents.

    Attributes:
        encoder: Without one, tags are NLTK's.
        vectors: Without them, word vectors are the encoder's.
        expands_negations: Whether "don't" is read as "do not".
        resolves_pronouns: Whether a found he, she, it or they may join another mention's entity.
        threads: How many run the encoder; by default, one a core.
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
        batch, sentences = _Batch(), list[AnnotatedSentence]()
        jobs = (job for document in documents for job in self._jobs(document))
        # Threads only encode: any more work, and they would queue for the interpreter's lock.
        for turn, encoded in self._map(self._encode_jobs, _turns(jobs)):
            for job, own in zip(turn, encoded, strict=True):
                source = job.source
                if isinstance(source, _Source) and job.sentences:
                    sentences += _annotated(job, source, own, batch.vectors)
                elif isinstance(source, _Source):
                    batch.add(source.document, sentences)
                    sentences = []
                if batch.size >= _LINKED_TOGETHER or isinstance(source, InputError):
                    yield from self._with_entities(batch)
                    batch = _Batch()
                if isinstance(source, InputError):
                    yield source
        yield from self._with_entities(batch)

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
        lengths = [len(sentence.words) for sentence in sentences]
        jobs, room = [], MAX_KEPT_WORDS - sum(lengths) // _WORDS_AN_ENCODING
        for context in self._contexts(sentences):
            room -= sum(lengths[context])
            jobs.append(_Job(source, sentences[context], mentions[context], room >= 0))
        return [*jobs, _Job(source)]

    def _contexts(self, sentences: Sequence[Sentence]) -> list[slice]:
        if self.encoder:
            return self.encoder.contexts([sentence.words for sentence in sentences])
        return [slice(at, at + 1) for at in range(len(sentences))]

    def _encode_jobs(self, jobs: Sequence[_Job]) -> list[_Encoded]:
        contexts = [job.sentences for job in jobs if job.sentences]
        encoded = iter(self._encode(contexts, remember=all(job.keeps_encodings for job in jobs)))
        return [next(encoded) if job.sentences else [] for job in jobs]

    def _encode_again(self, context: Sequence[Sentence]) -> _Encoded:
        return self._encode([context], remember=False)[0]

    def _encode(self, contexts: Sequence[Sequence[Sentence]], *, remember: bool) -> list[_Encoded]:
        words = [[sentence.words for sentence in each] for each in contexts]
        encoded: Sequence[Sequence[Encoding | None]] = [[None] * len(each) for each in words]
        if self.encoder and words:
            encoded = own = self.encoder.encode_all(words, remember=remember)
            if self.portrayal_encoder:
                encoded = _with_portrayals(own, self.portrayal_encoder, words, remember=remember)
        return [
            [(x, self._word_vectors(y, x)) for x, y in zip(encodings, context, strict=True)]
            for encodings, context in zip(encoded, words, strict=True)
        ]

    def _word_vectors(self, words: list[str], encoding: Encoding | None) -> Floats:
        if self.vectors:
            return self.vectors(words)
        return encoding.vectors[FIRST_WORD:] if encoding else np.zeros((len(words), 0), np.float32)

    def _with_entities(self, batch: _Batch) -> list[AnnotatedDocument]:
        links: Sequence[Links | None] = [None] * len(batch.documents)
        if self.encoder and self.encoder.spec.mention_heads:
            links = score_links(batch.sentences, batch.vectors, self.encoder)
        batch.vectors.clear()
        release_after(batch.size)
        return list(map(self._linked, batch.documents, batch.sentences, links))

    def _linked(
        self, document: Document, sentences: list[AnnotatedSentence], links: Links | None
    ) -> AnnotatedDocument:
        if document.mentions is None:
            document = link_mentions(document, sentences, links, pronouns=self.resolves_pronouns)
        else:
            document = with_entities(document)
        if links:
            attach_holders_and_owners(document, links)
        find_speakers(sentences)
        return AnnotatedDocument(document, partial(self._encoded, sentences), sentences.clear)

    def _encoded(self, sentences: list[AnnotatedSentence]) -> Iterator[AnnotatedSentence]:
        kept = [sentence for sentence in sentences if sentence.vectors is not _NO_VECTORS]
        yield from kept
        if len(kept) < len(sentences):
            rest = (sentences[x] for x in self._contexts(sentences) if x.start >= len(kept))
            for context, encoded in self._map(self._encode_again, rest):
                for sentence, (encoding, vectors) in zip(context, encoded, strict=True):
                    yield replace(sentence, encoding=encoding, vectors=vectors)

    def _map(self, function: Callable[[T], R], items: Iterable[T]) -> Iterator[tuple[T, R]]:
        # Only the encoder runs outside the interpreter's lock.
        return map_ahead(function, items, self.threads if self.encoder else 1)


def _annotated(
    job: _Job, source: _Source, encoded: _Encoded, mention_vectors: MentionVectors
) -> list[AnnotatedSentence]:
    annotated = []
    parts = zip(job.sentences, encoded, job.given_mentions, strict=True)
    for plain, (encoding, vectors), given in parts:
        sentence = AnnotatedSentence(
            *_plain_fields(plain),
            tags=encoding.labels("tag") if encoding else _tagged(plain.words),
            vectors=vectors,
            opinion_words=opinion_words(plain.words),
            encoding=encoding,
            has_learned_types=bool(encoding and "type" in encoding.spec.word_heads),
            may_have_cue=encoding is None or _may_have_cue(encoding),
            author=source.authors.get(author) if (author := plain.passage.author) else None,
        )
        if given is None:
            sentence.anchors = find_mentions(sentence, source.document.text, source.prose)
        else:
            sentence.anchors = place_mentions(sentence, given)
        sentence.subjects_of_speech = subjects_of_speech(sentence)
        mention_vectors.add(sentence)
        if not job.keeps_encodings:
            sentence.encoding, sentence.vectors = None, _NO_VECTORS
        annotated.append(sentence)
    return annotated


def _with_portrayals(
    encoded: Sequence[Sequence[Encoding]],
    encoder: Encoder,
    contexts: Sequence[Context],
    *,
    remember: bool,
) -> list[list[Encoding]]:
    """The contexts' encodings with another encoder's portrayals. It may read shorter contexts."""
    own_contexts = [words[part] for words in contexts for part in encoder.contexts(words)]
    theirs = chain.from_iterable(encoder.encode_all(own_contexts, remember=remember))
    return [
        [each.with_classes("portrayal", next(theirs).classes("portrayal")) for each in encodings]
        for encodings in encoded
    ]


def _may_have_cue(encoding: Encoding) -> bool:
    return bool(1 - encoding.classes("cue")[FIRST_WORD:, NEUTRAL].min() > POSSIBLE_CUE)


def _turns(jobs: Iterator[_Job]) -> Iterator[list[_Job]]:
    """The first are short, so that one article is enough to fill the threads."""
    first = islice(batches(jobs, _size, _WORDS_A_SHORT_TURN), _SHORT_TURNS)
    return chain(first, batches(jobs, _size, _WORDS_A_TURN))


def _size(job: _Job) -> int:
    return 1 + sum(len(sentence.words) for sentence in job.sentences)


def _tagged(words: list[str]) -> list[str]:
    from best_sentiment.annotate.tagger import tag_words  # NLTK takes a second to import.

    return tag_words(words)
