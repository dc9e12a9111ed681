"""Training examples from the open corpora's labels."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from best_sentiment.document import Span
from best_sentiment.encoder.spec import (
    FIRST_WORD,
    NEUTRAL,
    NO_LINK,
    POLARITY_CLASSES,
    UNNAMED,
    WRITER,
)
from best_sentiment.text.tags import TAGS
from best_sentiment.text.words import find_words, words_under
from best_sentiment.training.finetune.examples import Example
from research.corpora.open_corpora import Frame, LabelledSentence
from research.rebuild.heads import SPEC
from research.rebuild.syntax import Tree, tag_of

# Words that never head a mention. Skipping them drops two thirds of the pairs in training.
_FUNCTION_WORDS = frozenset(
    """a an the of in on at to for from by with as into about than and or but if because while so
    not is are was were be been am would could should very also 's 're 'm 've 'll 'd""".split()  # noqa: SIM905
)


def possible_pairs(words: Sequence[str]) -> list[tuple[int, int]]:
    """Every holder and target that a model might be asked about."""
    nodes = [
        node
        for node, word in enumerate(words, FIRST_WORD)
        if word.lower() not in _FUNCTION_WORDS and any(map(str.isalnum, word))
    ]
    holders = [WRITER, UNNAMED, *nodes]
    return [(holder, target) for holder in holders for target in nodes if holder != target]


@dataclass(frozen=True, slots=True)
class Alignment:
    """Finds our nodes under another corpus's spans."""

    words: list[str]
    starts: Sequence[int]
    ends: Sequence[int]

    @classmethod
    def of(cls, text: str) -> Alignment:
        return cls(*find_words(text))

    def nodes(self, span: Span) -> range:
        words = words_under(span, self.starts, self.ends)
        return range(FIRST_WORD + words.start, FIRST_WORD + words.stop)

    def head(self, span: Span) -> int:
        nodes = self.nodes(span)
        words = (node for node in reversed(nodes) if self.words[node - FIRST_WORD][0].isalnum())
        return next(words, min(nodes.start, FIRST_WORD + len(self.words) - 1))


def example_of(sentence: LabelledSentence) -> Example:
    """Everything that a sentence's labels teach."""
    alignment = Alignment.of(sentence.text)
    example, head = Example(alignment.words), alignment.head
    if sentence.frames is not None:
        teach_frames(example, alignment, sentence.frames)
    if sentence.tree:
        _teach_syntax(example, alignment, Tree(sentence.tree))
    example.teach(
        "directed",
        {
            (head(pair.source), head(pair.target)): [POLARITY_CLASSES[pair.polarity]]
            for pair in sentence.directed
        },
    )
    example.teach(
        "portrayal",
        {
            head(aspect.target): [POLARITY_CLASSES[aspect.polarity]]
            for aspect in sentence.aspects
            if alignment.nodes(aspect.target)
        },
    )
    if sentence.names and not sentence.tree:
        _teach_names(example, alignment, sentence.names)
    return example


def teach_frames(example: Example, alignment: Alignment, frames: list[Frame]) -> None:
    attitudes: dict[tuple[int, int], set[int]] = defaultdict(set)
    stated: dict[tuple[int, int], list[int]] = {}
    cues = {node: [NEUTRAL] for node, _ in enumerate(example.words, FIRST_WORD)}
    holders: dict[int, set[int]] = defaultdict(set)
    targets: dict[int, set[int]] = defaultdict(set)
    for frame in sorted(frames, key=lambda frame: frame.cue is not None):
        if isinstance(frame.source, Span):
            holder = alignment.head(frame.source)
        else:
            holder = WRITER if frame.source == "writer" else UNNAMED
        heads = [alignment.head(target) for target in frame.targets]
        for target in heads:
            attitudes[holder, target].add(POLARITY_CLASSES[frame.polarity])
            stated[holder, target] = [int(frame.cue is not None)]
        for node in alignment.nodes(frame.cue) if frame.cue else ():
            cues[node] = [POLARITY_CLASSES[frame.polarity]]
            holders[node].add(holder)
            targets[node].update(heads or [NO_LINK])
    example.teach(
        "frame", {**dict.fromkeys(possible_pairs(example.words), (NEUTRAL,)), **attitudes}
    )
    example.teach("stated", stated)
    example.teach("cue", cues)
    example.teach("holder", holders)
    example.teach("target", targets)


def _teach_names(
    example: Example, alignment: Alignment, names: list[tuple[Span, str | None]]
) -> None:
    answers: dict[str, dict[int, list[int]]] = defaultdict(dict)
    for span, kind in names:
        nodes = [x for x in alignment.nodes(span) if alignment.words[x - FIRST_WORD][0].isalnum()]
        for node in nodes:
            if alignment.words[node - FIRST_WORD].lower() not in _FUNCTION_WORDS:
                answers["tag"][node] = [TAGS.index("NNP")]
        if nodes:
            answers["mention"][nodes[-1]] = [1]
            answers["start"][nodes[-1]] = [nodes[0]]
        if nodes and kind:
            answers["type"][nodes[-1]] = [SPEC.word_heads["type"].index(kind)]
    for name, rows in answers.items():
        example.teach(name, rows)


def _teach_syntax(example: Example, alignment: Alignment, tree: Tree) -> None:
    own = [alignment.head(word.span) for word in tree.words]
    head = [own[tree.head_word(index)] for index in range(len(own))]
    mentions = {head[index] for index in tree.mentions()}
    answers: dict[str, dict[int, list[int]]] = defaultdict(dict)
    # Backwards, so that where we keep "don't" whole, "do" has the last word.
    for index, word in reversed(list(enumerate(tree.words))):
        for node in alignment.nodes(word.span):
            answers["tag"][node] = [TAGS.index(tag_of(word))]
            answers["mention"][node] = [int(node in mentions)]
        answers["parent"][own[index]] = [own[word.head] if word.head >= 0 else NO_LINK]
        if word.relation in ("flat", "goeswith"):
            continue
        if word.universal_tag in ("NOUN", "PROPN", "PRON", "NUM"):
            first, last = tree.phrase(index)
            answers["start"][head[index]] = [alignment.nodes(tree.words[first].span).start]
            answers["end"][head[index]] = [own[last]]
        if word.universal_tag in ("VERB", "NOUN"):
            for role, fillers in zip(("agent", "theme"), tree.roles(index), strict=True):
                answers[role][own[index]] = [head[filler] for filler in fillers] or [NO_LINK]
    for name, rows in answers.items():
        example.teach(name, rows)
