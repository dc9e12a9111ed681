"""A trained model, and the one pipeline that runs it."""

from __future__ import annotations

import hashlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, islice, starmap
from typing import Any, Literal, overload

from best_sentiment import __version__
from best_sentiment.annotate.memory import release_after
from best_sentiment.annotate.threads import batches
from best_sentiment.annotation import AnnotatedDocument, AnnotatedSentence
from best_sentiment.classification import Targets, classify_documents, documents_and_targets
from best_sentiment.document import Document, Genre, Sentiment
from best_sentiment.encoder.runtime import Floats
from best_sentiment.errors import BestSentimentError, InputError, warn_skipped, without_errors
from best_sentiment.files import StrPath
from best_sentiment.formats.best.source import is_source
from best_sentiment.formats.classifications import Classification
from best_sentiment.formats.python_rows import is_pandas, with_answers
from best_sentiment.formats.text import document_from_text
from best_sentiment.psl.programs import load_program
from best_sentiment.sentiment.candidates import Candidates
from best_sentiment.sentiment.features import Features
from best_sentiment.sentiment.portrayal import Portrayals
from best_sentiment.sentiment.predictions import SentenceResult, results_of
from best_sentiment.storage import ModelParts, manifest_of, read_model, write_model
from best_sentiment.text.language import require_english
from best_sentiment.text.targets import TargetNames

OnError = Literal["raise", "skip"] | Callable[[InputError], object]
#: Is shown what the classifier makes of each sentence of a document, before PSL adds to it.
Observer = Callable[[Document, SentenceResult], object]

# PSL solves this many sentences in one call, whichever documents they are from.
_PSL_BATCH = 128
# The classifier takes about so many pairs and words. More would outgrow the processor's cache.
_JUDGED_TOGETHER = 1000


@dataclass(frozen=True, repr=False)
class Model(ModelParts):
    """Finds who feels what toward whom. Get one from ``load`` or ``train``.

    Attributes:
        stated_only: Whether to drop the pairs that no cue states.
    """

    stated_only: bool = False

    def __call__(
        self, text: str | Document, mentions: Iterable[tuple[int, int]] | None = None
    ) -> Document:
        """A text as a document with its sentences, entities and sentiments.

        Args:
            mentions: The start and end of each entity to consider. By default they are found.
        """
        if isinstance(text, str):
            text = document_from_text("text", text, mentions)
        elif not isinstance(text, Document):
            raise BestSentimentError(
                f"This takes one text, not a {type(text).__name__}. Give many to model.pipe."
            )
        elif mentions is not None:
            raise BestSentimentError("A Document has its own mentions. Leave out `mentions=`.")
        (document,) = self.pipe([text])
        return document

    def analyze(
        self, text: str, mentions: Iterable[tuple[int, int]] | None = None
    ) -> list[Sentiment]:
        """Only the sentiments of ``model(text, mentions)``."""
        return list(self(text, mentions).sentiments or ())

    @overload
    def predict(self, documents: Document | str) -> Document: ...  # type: ignore[overload-overlap]
    @overload
    def predict(self, documents: Iterable[Document | str]) -> list[Document]: ...
    def predict(
        self, documents: Document | str | Iterable[Document | str]
    ) -> Document | list[Document]:
        """The analysed document for one text or document, or a list of them for many."""
        if isinstance(documents, Document | str):
            return self(documents)
        return list(self.pipe(documents))

    def pipe(
        self, documents: Iterable[Document | str | InputError], *, on_error: OnError = "raise"
    ) -> Iterator[Document]:
        """Stream texts or documents: faster than a call for each, and with the same results.

        A text's document is named for its place in the stream, from "0".

        Args:
            on_error: What becomes of an item that cannot be analysed, such as a missing value, a
                text that is not English or an error from ``read_inputs``. ``raise`` ends the stream
                there, ``skip`` passes over it with a warning, and a function is given its error.
        """
        if isinstance(documents, Mapping) or hasattr(documents, "columns"):
            raise BestSentimentError(
                f"pipe takes texts, not a whole {type(documents).__name__}. "
                'Give it one column, such as table["text"].'
            )
        if not (callable(on_error) or on_error in _ERROR_HANDLERS):
            raise BestSentimentError(
                f"`on_error=` is {on_error!r}. Give raise, skip or a function."
            )
        items = [documents] if isinstance(documents, Document | str) else documents
        if not isinstance(items, Iterable):
            raise BestSentimentError(
                f"pipe takes texts, not a {type(items).__name__}. Read files with read_inputs."
            )
        handler = on_error if callable(on_error) else _ERROR_HANDLERS[on_error]
        return without_errors(self.outcomes(items), handler)

    def classify(
        self,
        texts: Any,
        target: TargetNames | None = None,
        *,
        target_column: str | None = None,
        text_column: str | None = None,
    ) -> Any:
        """Whether each target comes across as negative, neutral or positive in each text.

        Args:
            texts: One or many strings, documents or rows as dictionaries; or a pandas Series or
                DataFrame.
            target: A name, several, or ``{"Name": ["other name"]}``. A Series, on the same index
                as the texts, has a target for each.
            target_column: The column that names each row's target.

        Returns:
            A dictionary for each text and target, as `classify --format jsonl` prints. For pandas,
            a DataFrame on the same index. ``label`` is None where the target is not mentioned, and
            for a bad row, which has an ``error``.
        """
        items, targets = documents_and_targets(texts, target, target_column, text_column)
        answers = []
        for outcome in self.answers(items, targets):
            if isinstance(outcome, InputError):
                raise outcome
            answers.append(outcome)
        if is_pandas(texts):
            return with_answers(texts, answers)
        return [each.to_dict() for own in answers for each in own]

    def outcomes(
        self, items: Iterable[object], observe: Observer | None = None
    ) -> Iterator[Document | InputError]:
        """The step of ``pipe`` that a worker runs: each analysed document, or else its error."""
        batch: list[AnnotatedDocument] = []
        size = 0
        for outcome in self.pipeline.annotator.try_each(starmap(_as_document, enumerate(items))):
            if isinstance(outcome, AnnotatedDocument):
                batch.append(outcome)
                size += len(outcome.document.sentences) or 1
            if size >= _PSL_BATCH or isinstance(outcome, InputError):
                yield from self._with_sentiments(batch, observe)
                batch, size = [], 0
            if isinstance(outcome, InputError):
                yield outcome
        yield from self._with_sentiments(batch, observe)

    def answers(
        self, items: Iterable[Document | InputError], targets: Targets
    ) -> Iterator[list[Classification] | InputError]:
        """The step of ``classify`` that a worker runs on its share of the documents."""
        documents = (_with_passages(x) if isinstance(x, Document) else x for x in items)
        return classify_documents(self.pipeline.annotator, documents, targets, self.portrayal)

    def candidates(
        self, annotated: AnnotatedDocument, portrayals: Portrayals | None = None
    ) -> Iterator[Candidates]:
        """Those of each sentence that has any.

        Args:
            portrayals: Is given every sentence on the way, so that none is encoded once more.
        """
        genre = annotated.document.genre
        for sentence in annotated.sentences():
            if portrayals:
                portrayals.add(sentence)
            if self.considers(sentence) and (
                candidates := self.pipeline.candidates(sentence, genre)
            ):
                yield candidates

    def considers(self, sentence: AnnotatedSentence) -> bool:
        """Whether it looks for attitudes in a sentence."""
        return sentence.may_have_cue or not self.needs_cue

    def sentence_results(self, annotated: AnnotatedDocument) -> Iterator[SentenceResult]:
        """The two-stage classifier's predictions for each sentence that has candidates."""
        return (result for _, result in self._results([annotated], [None]))

    def judge(self, features: Features, genre: Genre) -> list[SentenceResult]:
        """The two-stage classifier's predictions for each sentence of a batch."""
        scores = self.classifiers[genre].classify(features, self.shifts(features))
        return results_of(features, scores, with_cues=self.pipeline.recipe.uses_pair_heads)

    def shifts(self, features: Features) -> Floats | None:
        """What the pairs that its user corrected add to each candidate's logits."""
        shifts = [each.shifts(features) for each in self.exemplars]
        return sum(shifts[1:], shifts[0]) if shifts else None

    def save(self, path: StrPath) -> None:
        """Write the model as one file, which ``load`` opens."""
        write_model(self, path)

    def identity(self) -> str:
        """A digest of the release and the model, which decide the results."""
        settings = f"{__version__} {self.stated_only}".encode()
        return hashlib.sha256(settings + manifest_of(self)).hexdigest()[:16]

    def __repr__(self) -> str:
        settings = [f"recipe={self.pipeline.recipe.name!r}"]
        settings += [f"trained on {len(self.trained_on)} documents"] * bool(self.trained_on)
        settings += ["stated_only=True"] * self.stated_only
        return f"<Model {', '.join(settings)}>"

    def _results(
        self, batch: Sequence[AnnotatedDocument], portrayals: Sequence[Portrayals | None]
    ) -> Iterator[tuple[int, SentenceResult]]:
        """Each sentence's result, after the place of its document in the batch."""
        for genre, places in groupby(range(len(batch)), lambda at: batch[at].document.genre):
            found = ((at, x) for at in places for x in self.candidates(batch[at], portrayals[at]))
            for chunk in batches(found, lambda each: each[1].size, _JUDGED_TOGETHER):
                own_places, candidates = zip(*chunk, strict=True)
                results = self.judge(self.pipeline.features(*candidates), genre)
                yield from zip(own_places, results, strict=True)

    def _with_sentiments(
        self, batch: list[AnnotatedDocument], observe: Observer | None
    ) -> list[Document]:
        portrayals = [Portrayals(each.document, self.portrayal) for each in batch]
        results = self._results(batch, portrayals)
        sentiments: dict[int, list[Sentiment]] = defaultdict(list)
        names = [{x.id: x.name for x in each.document.entities} for each in batch]
        while chunk := list(islice(results, _PSL_BATCH)):
            if observe:
                for at, result in chunk:
                    observe(batch[at].document, result)
            if self.implications and not self.stated_only:
                self.implications.add_to([(result, names[at]) for at, result in chunk])
            for at, result in chunk:
                found = result.sentiments(batch[at].document.text)
                sentiments[at] += [each for each in found if each.cue or not self.stated_only]
            chunk.clear()  # Or it would be kept while the next is made.
        for each in batch:
            each.free()
            release_after(len(each.document.sentences))
        return [
            replace(each.document(), sentiments=tuple(sentiments[at]))
            for at, each in enumerate(portrayals)
        ]


def load(
    path: StrPath | None = None,
    *,
    vectors: StrPath | None = None,
    rules: StrPath | None = None,
    stated_only: bool = False,
) -> Model:
    """Open a saved model, or a shipped one.

    Args:
        path: A model's file, or ``default`` or ``fast``.
        vectors: The word vectors that the model was trained with, if it was trained with a file
            of them on another machine.
        rules: A file of PSL rules to use in place of the model's own.
        stated_only: Keep to the sentiments that a cue states.
    """
    if rules and stated_only:
        raise InputError(rules, "would infer what `stated_only=` drops", "Leave one of them out")
    model = Model(**vars(read_model(path, vectors)), stated_only=stated_only)
    if (rules or stated_only) and not model.pipeline.recipe.uses_pair_heads:
        raise InputError(
            path or "", "finds no cues and runs no rules", "Use a model of the default recipe"
        )
    if rules and model.implications:
        return replace(model, implications=replace(model.implications, program=load_program(rules)))
    return model


def fingerprint(document: Document) -> str:
    """Recognises a document's prose under any name, without keeping it."""
    prose = " ".join(
        word for each in document.passages for word in each.span.of(document.text).split()
    )
    return hashlib.sha256(prose.encode(errors="replace")).hexdigest()[:16]


def _as_document(number: int, item: object) -> Document | InputError:
    if isinstance(item, InputError):
        return item
    try:
        if isinstance(item, str):
            return require_english(document_from_text(str(number), item))
        if not isinstance(item, Document):
            raise InputError(str(number), f"{item!r:.40} is not text", "Give a string")
        return require_english(_with_passages(item))
    except InputError as error:
        return error


def _with_passages(document: Document) -> Document:
    if document.passages or is_source(document.text):
        return document
    scanned = document_from_text(document.name, document.text)
    return replace(document, passages=scanned.passages, markup=scanned.markup)


def _raise(error: InputError) -> None:
    raise error


_ERROR_HANDLERS = {"raise": _raise, "skip": warn_skipped}
