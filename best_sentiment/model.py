"""A trained model, and the one pipeline that runs it."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import starmap

from best_sentiment.annotate.annotator import Annotator
from best_sentiment.annotate.sentence import AnnotatedSentence
from best_sentiment.document import Document, Genre, Mention, Sentiment
from best_sentiment.encoder.runtime import Encoder
from best_sentiment.entities.coreference import link_mentions
from best_sentiment.errors import InputError
from best_sentiment.files import StrPath
from best_sentiment.formats.text import document_from_text
from best_sentiment.package_data import RESOURCES
from best_sentiment.sentiment.candidates import Candidates
from best_sentiment.sentiment.classifier import Classifier
from best_sentiment.sentiment.features import Features
from best_sentiment.sentiment.implications import Implications
from best_sentiment.sentiment.predictions import SentenceResult, result_of_sentence
from best_sentiment.sentiment.recipe import Recipe
from best_sentiment.text.authors import found_authors
from best_sentiment.text.language import require_english


@dataclass(frozen=True)
class Pipeline:
    """The steps from a document to its pairs' features, which training and prediction share.

    Attributes:
        tag_weights: How much a word's vector counts, by its tag.
    """

    recipe: Recipe
    annotator: Annotator
    tag_weights: Mapping[str, float]

    def features(self, sentence: AnnotatedSentence, candidates: Candidates) -> Features:
        return Features(sentence, candidates, self.tag_weights, self.annotator.encoder)

    def with_encoder(self, encoder: Encoder) -> Pipeline:
        return replace(self, annotator=replace(self.annotator, encoder=encoder))


@dataclass(frozen=True)
class Model:
    """Finds who feels what toward whom. Get one from ``load`` or ``train``.

    Attributes:
        implications: The PSL step; None leaves it out.
        stated_only: Whether to drop the pairs that no cue states.
        trained_on: The ``fingerprint`` of each document that the user trained it on.
    """

    pipeline: Pipeline
    classifiers: Mapping[Genre, Classifier]
    implications: Implications | None = None
    stated_only: bool = False
    trained_on: frozenset[str] = frozenset()

    def analyze(
        self, text: str, mentions: Iterable[tuple[int, int]] | None = None
    ) -> list[Sentiment]:
        """The sentiments in a plain text, in order.

        Args:
            mentions: The start and end of each entity to consider. By default they are found.
        """
        return list(self.predict(document_from_text("text", text, mentions)).sentiments or ())

    def predict(self, document: Document) -> Document:
        """The document with predicted sentiments, and with found mentions if it had none."""
        (predicted,) = self.pipe([document])
        return predicted

    def pipe(self, documents: Iterable[Document | str | InputError]) -> Iterator[Document]:
        """``predict`` for a stream of documents or texts: faster on short ones, with equal results.

        The first bad document ends the stream with its error, as does an error from
        ``read_inputs``.
        """
        mentions: list[Mention] = []
        sentiments: list[Sentiment] = []
        for batch in self.pipeline.annotator.read(starmap(_checked, enumerate(documents))):
            judged = [self.classify(stretch.sentences, stretch.document.genre) for stretch in batch]
            if self.implications and not self.stated_only:
                self.implications.add_to([each for results in judged for each in results])
            for (document, sentences, is_last), results in zip(batch, judged, strict=True):
                for result in results:
                    found = result.sentiments(document.text)
                    sentiments += [each for each in found if each.cue or not self.stated_only]
                if document.mentions is None:
                    mentions += [
                        each.mention for sentence in sentences for each in sentence.own_anchors
                    ]
                if is_last:
                    yield _annotated(document, mentions, sentiments)
                    mentions, sentiments = [], []

    def classify(
        self, sentences: Sequence[AnnotatedSentence], genre: Genre
    ) -> list[SentenceResult]:
        """The two-stage classifier's findings in each sentence that has candidates."""
        recipe, results = self.pipeline.recipe, []
        for sentence in sentences:
            if candidates := recipe.candidates(sentence, genre):
                features = self.pipeline.features(sentence, candidates)
                scores = self.classifiers[genre].classify(features)
                results.append(
                    result_of_sentence(features, scores, with_cues=recipe.uses_pair_heads)
                )
        return results

    def save(self, path: StrPath) -> None:
        """Write the model as one file, which ``load`` opens."""
        from best_sentiment.storage import save

        save(self, path)


def fingerprint(document: Document) -> str:
    """Recognises a document's prose under any name, without keeping it."""
    prose = " ".join(
        word for each in document.passages for word in each.span.of(document.text).split()
    )
    return hashlib.sha256(prose.encode(errors="replace")).hexdigest()[:16]


@cache
def shipped_tag_weights() -> Mapping[str, float]:
    weights: dict[str, float] = json.loads((RESOURCES / "pos_weights.json").read_bytes())
    return weights


def _checked(number: int, document: Document | str | InputError) -> Document:
    if isinstance(document, InputError):
        raise document
    if not isinstance(document, Document):
        document = document_from_text(str(number), document)
    return require_english(document)


def _annotated(document: Document, found: list[Mention], sentiments: list[Sentiment]) -> Document:
    if document.mentions is not None:
        return replace(document, sentiments=tuple(sentiments))
    mentions = {each.id: each for each in (*found_authors(document).values(), *found)}
    # A holder in a window's margin may have been read otherwise by the window that it belongs to.
    for at, each in enumerate(sentiments):
        if each.source and (own := mentions.setdefault(each.source.id, each.source)) != each.source:
            sentiments[at] = replace(each, source=own)
    return link_mentions(
        replace(document, mentions=tuple(mentions.values()), sentiments=tuple(sentiments))
    )
