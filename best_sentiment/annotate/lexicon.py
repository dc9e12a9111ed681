"""Bing Liu's opinion lexicon."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from best_sentiment.package_data import word_list


def opinion_words(words: Sequence[str]) -> NDArray[np.float32]:
    """A row for each word: 1 in the first column if it is positive, in the second if negative."""
    positive, negative = word_list("positive-words"), word_list("negative-words")
    forms = [word.lower() for word in words]
    for hyphen in range(1, len(forms) - 1) if "-" in forms else ():
        joined = "".join(forms[hyphen - 1 : hyphen + 2])
        if forms[hyphen] == "-" and (joined in positive or joined in negative):
            forms[hyphen - 1 : hyphen + 2] = "", joined, ""
    return np.array([(form in positive, form in negative) for form in forms], np.float32)
