"""Finding each labelled row's target and holder among the words and candidates of its text."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from operator import attrgetter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from best_sentiment.annotation import AnnotatedDocument, AnnotatedSentence
from best_sentiment.document import Document, Label
from best_sentiment.encoder.runtime import Floats
from best_sentiment.encoder.spec import SENTIMENT_LABELS
from best_sentiment.errors import BestSentimentError, InputError
from best_sentiment.formats.labels.rows import LabelledRow, Reference
from best_sentiment.model import Model
from best_sentiment.sentiment.candidates import Holder
from best_sentiment.sentiment.features import Features
from best_sentiment.sentiment.portrayal import (
    Occurrence,
    PortrayalLayer,
    pooling_weights,
    portrayal_features,
)
from best_sentiment.sentiment.targets import Search, follow, referents_of
from best_sentiment.text.language import require_english
from best_sentiment.text.pronouns import subject_form
from best_sentiment.text.targets import Target

OnError = Callable[[InputError], object]


class Pooled(NamedTuple):
    """What a ``PortrayalLayer`` is given of one target, over all its occurrences."""

    probabilities: Floats
    features: Floats

    @classmethod
    def of(
        cls, occurrences: Sequence[Occurrence], sentences: Sequence[AnnotatedSentence]
    ) -> Pooled:
        weights = pooling_weights(occurrences)
        probabilities = np.array([each.probabilities for each in occurrences], np.float32)
        features = [
            portrayal_features(encoding, [each.node])[0]
            for each in occurrences
            if (encoding := sentences[each.sentence].encoding)
        ]
        return cls(weights @ probabilities, weights @ np.array(features))

    def logits(self, layer: PortrayalLayer) -> Floats:
        return layer.logits(self.probabilities, self.features @ layer.weights)


@dataclass(frozen=True, slots=True)
class PortrayalExample:
    """A row with no holder."""

    row: LabelledRow
    occurrences: Sequence[Occurrence]
    pooled: Pooled

    def predict(self, model: Model) -> Label:
        layer = model.portrayal
        scores = self.pooled.logits(layer) if layer else self.pooled.probabilities
        return SENTIMENT_LABELS[int(scores.argmax())]


class Match(NamedTuple):
    """The candidates of one sentence that have a row's holder, and those with its target too."""

    sentence: AnnotatedSentence
    features: Features
    has_holder: NDArray[np.bool_]
    has_both: NDArray[np.bool_]


@dataclass(frozen=True, slots=True)
class PairExample:
    """A row with a holder. It has no match if the two never meet in a sentence."""

    row: LabelledRow
    targets: set[str]
    matches: Sequence[Match]

    def predict(self, model: Model) -> Label:
        """The surest attitude of the holder to the target that `analyze` would report."""
        matches = [each for each in self.matches if model.considers(each.sentence)]
        results = [
            x for each in matches for x in model.judge(each.features, self.row.document.genre)
        ]
        if model.implications:
            model.implications.add_to([(result, {}) for result in results])
        found = []
        for match, result in zip(matches, results, strict=True):
            found += [x for at, x in result.predictions.items() if match.has_both[at]]
            found += [
                prediction
                for at, owner, prediction in result.toward_owners
                if match.has_holder[at] and owner.referent in self.targets
            ]
        return max(found, key=attrgetter("confidence")).polarity if found else "neutral"


Example = PortrayalExample | PairExample


class Located(NamedTuple):
    """One text's sentences, and its rows."""

    sentences: Sequence[AnnotatedSentence]
    examples: Sequence[Example]


class _Searches(NamedTuple):
    target: Search
    holder: Search | None


def layer_of(model: Model) -> PortrayalLayer:
    require_encoder(model)
    assert model.pipeline.encoder
    return model.portrayal or PortrayalLayer.identity(model.pipeline.encoder.width)


def require_encoder(model: Model) -> None:
    if not model.pipeline.recipe.uses_pair_heads:
        raise BestSentimentError("Labelled rows need a model of the default recipe. Use one.")


def locate(
    model: Model, rows: Iterable[LabelledRow | InputError], on_error: OnError
) -> Iterator[Located]:
    """The examples of each text, which is encoded once however many rows it has."""
    require_encoder(model)
    by_text: dict[str, dict[LabelledRow, _Searches]] = defaultdict(dict)
    for row in rows:
        if isinstance(row, InputError):
            on_error(row)
            continue
        try:
            searches = _searches(row)
        except InputError as error:
            on_error(InputError(row.where, error.cause, error.next_step))
        else:
            by_text[row.document.text][row] = searches
    documents = (replace(next(iter(own)).document, mentions=None) for own in by_text.values())
    annotated = model.pipeline.annotator.annotate(documents)
    for each, own in zip(annotated, by_text.values(), strict=True):
        sentences = list(each.sentences())
        held = replace(each, sentences=sentences.__iter__)
        portrayals = list(_portrayals(held, sentences, own, on_error))
        yield Located(sentences, [*portrayals, *_pairs(model, held, sentences, own)])


def examples_of(
    model: Model, rows: Iterable[LabelledRow | InputError], on_error: OnError
) -> Iterator[Example]:
    return (example for each in locate(model, rows, on_error) for example in each.examples)


def _searches(row: LabelledRow) -> _Searches:
    document = require_english(row.document)
    if not (target := _search(row.target, document)):
        raise _not_found(row, "target", row.target)
    holder = row.holder and _search(row.holder, document)
    if row.holder and not holder and row.holder.kind == "entity":
        raise _not_found(row, "holder", row.holder)
    return _Searches(target, holder)


def _search(reference: Reference, document: Document) -> Search | None:
    if reference.kind != "entity" and not reference.words:
        return None
    for name in filter(None, (reference.name, reference.words)):
        # A pronoun counts only as it is spelled, so that "US" is not "us".
        spellings = (name.lower(), name.capitalize()) if subject_form(name) else ()
        aliases = (*reference.aliases, *(() if name.isupper() else spellings))
        if search := Search.of(Target(name, aliases), document, document.prose()):
            at_span = [x for x in search.names if reference.span and x.overlaps(reference.span)]
            return search._replace(names=at_span or search.names)
    return None


def _not_found(row: LabelledRow, role: str, reference: Reference) -> InputError:
    next_step = "Spell it as the text does" + (", or write writer or unnamed" * (role == "holder"))
    return InputError(row.where, f"its {role} {reference.name!r:.60} is not in its text", next_step)


def _portrayals(
    annotated: AnnotatedDocument,
    sentences: Sequence[AnnotatedSentence],
    searches: Mapping[LabelledRow, _Searches],
    on_error: OnError,
) -> Iterator[PortrayalExample]:
    rows = [row for row in searches if not row.holder]
    found = follow(annotated, [searches[row].target for row in rows])
    for row, followed in zip(rows, found, strict=True):
        if followed:
            pooled = Pooled.of(followed.occurrences, sentences)
            yield PortrayalExample(row, followed.occurrences, pooled)
        else:
            on_error(_not_found(row, "target", row.target))


def _pairs(
    model: Model,
    annotated: AnnotatedDocument,
    sentences: Sequence[AnnotatedSentence],
    searches: Mapping[LabelledRow, _Searches],
) -> Iterator[PairExample]:
    pipeline, genre = model.pipeline, annotated.document.genre
    features: dict[int, Features] = {}
    for row, (target, holder) in searches.items():
        if not row.holder:
            continue
        targets, *holders = referents_of(annotated, [target, *([holder] if holder else [])])
        wanted = holders[0] if holders else set()
        if row.holder.kind == "writer" or not holder:
            wanted.add(row.holder.kind)
        matches = []
        for number, sentence in enumerate(sentences):
            mentions = [x.mention for x in sentence.own_anchors]
            mentions += [owner for owner, _ in sentence.owners.values()]
            is_meant = not row.target.span or row.target.span.overlaps(sentence.span)
            if is_meant and any(each.referent in targets for each in mentions):
                if number not in features:
                    features[number] = pipeline.features(pipeline.candidates(sentence, genre))
                matches.append(_match(features[number], wanted, targets))
        yield PairExample(row, targets, [each for each in matches if each.has_holder.any()])


def _match(features: Features, holders: set[str], targets: set[str]) -> Match:
    (candidates,) = features.batch
    # "I" is the writer or a speaker, whose other candidates are then meant too.
    nodes = {x.node for x in candidates.sentence.anchors if x.mention.referent in holders}
    holders = holders | {_key(each) for each in candidates.holders if each.node in nodes}
    is_holder = [_key(each) in holders or each.referent in holders for each in candidates.holders]
    is_target = [each.mention.referent in targets for each in candidates.targets]
    has_holder = np.array(is_holder, bool)[candidates.holder_of]
    has_both = has_holder & np.array(is_target, bool)[candidates.target_of]
    return Match(candidates.sentence, features, has_holder, has_both)


def _key(holder: Holder) -> str:
    return holder.referent if holder.kind == "entity" and holder.referent else holder.kind
