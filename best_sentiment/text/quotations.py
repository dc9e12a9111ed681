"""Quotation marks: which words they enclose, even over several sentences and paragraphs."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from best_sentiment.text.sentences import Sentence

#: A mark that is not closed within this many sentences was a stray one.
MAX_QUOTED_SENTENCES = 40


def mark_quotations(sentences: Sequence[Sentence]) -> None:
    """Fill in ``quoted`` and ``starts_in_quotation``."""
    for (first, opening), (last, closing) in _quotations(sentences):
        for index in range(first, last + 1):
            sentence = sentences[index]
            start = opening if index == first else 0
            stop = closing + 1 if index == last else len(sentence.words)
            sentence.quoted.append(range(start, stop))
            sentence.starts_in_quotation |= index > first


def _quotations(
    sentences: Sequence[Sentence],
) -> Iterator[tuple[tuple[int, int], tuple[int, int]]]:
    """The sentence and the word of each opening mark, and of the mark that closes it."""
    opening, mark = None, ""
    for index, sentence in enumerate(sentences):
        # A quotation that runs on into another paragraph opens that paragraph with a mark too.
        runs_on = not sentence.opens_paragraph or sentence.words[0] == mark
        if opening and (
            not runs_on
            or index - opening[0] >= MAX_QUOTED_SENTENCES
            or sentence.passage.author != sentences[opening[0]].passage.author
        ):
            opening = None
        for word in sentence.core:
            text = sentence.words[word]
            if text not in ('"', "'"):
                continue
            if _opens(sentence, word):
                repeated = sentence.opens_paragraph and word == 0
                if opening is None or (not repeated and (text == mark or text == '"')):
                    opening, mark = (index, word), text
            elif opening and text == mark and (text == '"' or _follows_punctuation(sentence, word)):
                yield opening, (index, word)
                opening = None


def _opens(sentence: Sentence, word: int) -> bool:
    if word == 0:
        return True
    touches_next = sentence.ends[word] in sentence.starts[word + 1 : word + 2]
    touches_last = sentence.ends[word - 1] == sentence.starts[word]
    return touches_next and (not touches_last or sentence.words[word - 1] in ("(", "[", ":"))


def _follows_punctuation(sentence: Sentence, word: int) -> bool:
    """Tells a closing single mark from the apostrophe of "the farmers' union"."""
    return sentence.words[word - 1][-1] in ".,!?"
