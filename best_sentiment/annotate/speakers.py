"""Who speaks a quotation, also where the speaker is named in another of its sentences."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from best_sentiment.annotate.layers import FIRST_WORD
from best_sentiment.annotate.lexicon import word_list
from best_sentiment.annotate.reading import Reading
from best_sentiment.annotate.sentences import Sentence
from best_sentiment.document import Mention


def may_share_speaker(sentence: Sentence) -> bool:
    """Whether a sentence opens with quoted words, which the sentence before may attribute."""
    return any(sentence.core.start in stretch for stretch in sentence.speech())


def find_speakers(readings: Sequence[Reading]) -> None:
    """Fill in ``speaker`` for the consecutive sentences of one document."""
    for reading in readings:
        reading.speaker = _named_speaker(reading) if reading.sentence.quoted else None
    for later, earlier in pairwise(reversed(readings)):
        if later.sentence.starts_in_quotation:
            earlier.speaker = earlier.speaker or later.speaker
    for earlier, later in pairwise(readings):
        same_writer = earlier.sentence.passage.author == later.sentence.passage.author
        if later.speaker is None and same_writer and may_share_speaker(later.sentence):
            later.speaker = earlier.speaker or _named_speaker(earlier)


def _named_speaker(reading: Reading) -> Mention | None:
    """The subject of a verb of speech that stands outside the quotation marks."""
    if reading.encoding is None:
        return None
    sentence, speech_verbs = reading.sentence, word_list("speech-verbs")
    for index, word in enumerate(sentence.words):
        if word.lower() in speech_verbs and not sentence.is_quoted(index):
            agent = reading.encoding.links("agent")[FIRST_WORD + index].argmax()
            for anchor in reading.anchors:
                is_agent = anchor.node == agent and anchor.mention.kind == "entity"
                if is_agent and not sentence.is_quoted(anchor.head):
                    return anchor.mention
    return None
