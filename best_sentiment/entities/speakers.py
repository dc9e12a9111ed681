"""Who speaks a quotation, also where the speaker is named in another of its sentences."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from best_sentiment.annotation import AnnotatedSentence
from best_sentiment.document import Mention
from best_sentiment.encoder.spec import FIRST_WORD
from best_sentiment.package_data import word_list


def find_speakers(sentences: Sequence[AnnotatedSentence]) -> None:
    """Fill in ``speaker`` for the sentences of one document."""
    for sentence in sentences:
        sentence.speaker = _attributed_to(sentence) if sentence.quoted else None
    for later, earlier in pairwise(reversed(sentences)):
        if later.starts_in_quotation:
            earlier.speaker = earlier.speaker or later.speaker
    for earlier, later in pairwise(sentences):
        same_writer = earlier.passage.author == later.passage.author
        opens_with_speech = any(later.core.start in words for words in later.speech())
        if later.speaker is None and same_writer and opens_with_speech:
            later.speaker = later.implicit_holder or earlier.speaker or _attributed_to(earlier)
    for sentence in sentences:
        sentence.speaker = sentence.speaker or sentence.implicit_holder


def subjects_of_speech(sentence: AnnotatedSentence) -> list[int]:
    """The nodes that do the saying, for the verbs of speech outside quotation marks."""
    if sentence.encoding is None:
        return []
    speech_verbs, agents = word_list("speech-verbs"), sentence.encoding.links("agent")
    return [
        int(agents[FIRST_WORD + index].argmax())
        for index, word in enumerate(sentence.words)
        if word.lower() in speech_verbs and not sentence.is_quoted(index)
    ]


def _attributed_to(sentence: AnnotatedSentence) -> Mention | None:
    speakers = (
        anchor.mention
        for node in sentence.subjects_of_speech
        for anchor in sentence.anchors
        if anchor.node == node
        and anchor.mention.kind == "entity"
        and not sentence.is_quoted(anchor.head)
    )
    return next(speakers, None)
