"""Who speaks a quotation, also where the speaker is named in another of its sentences."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from best_sentiment.annotate.sentence import AnnotatedSentence
from best_sentiment.document import Mention
from best_sentiment.encoder.spec import FIRST_WORD
from best_sentiment.package_data import word_list
from best_sentiment.text.sentences import Sentence


def may_share_speaker(sentence: Sentence) -> bool:
    """Whether a sentence opens with quoted words, which the sentence before may attribute."""
    return any(sentence.core.start in stretch for stretch in sentence.speech())


def find_speakers(sentences: Sequence[AnnotatedSentence]) -> None:
    """Fill in ``speaker`` for the consecutive sentences of one document."""
    for sentence in sentences:
        sentence.speaker = _named_speaker(sentence) if sentence.quoted else None
    for later, earlier in pairwise(reversed(sentences)):
        if later.starts_in_quotation:
            earlier.speaker = earlier.speaker or later.speaker
    for earlier, later in pairwise(sentences):
        same_writer = earlier.passage.author == later.passage.author
        if later.speaker is None and same_writer and may_share_speaker(later):
            later.speaker = earlier.speaker or _named_speaker(earlier)


def _named_speaker(sentence: AnnotatedSentence) -> Mention | None:
    """The subject of a verb of speech that stands outside the quotation marks."""
    if sentence.encoding is None:
        return None
    speech_verbs = word_list("speech-verbs")
    for index, word in enumerate(sentence.words):
        if word.lower() in speech_verbs and not sentence.is_quoted(index):
            agent = sentence.encoding.links("agent")[FIRST_WORD + index].argmax()
            for anchor in sentence.anchors:
                is_agent = anchor.node == agent and anchor.mention.kind == "entity"
                if is_agent and not sentence.is_quoted(anchor.head):
                    return anchor.mention
    return None
