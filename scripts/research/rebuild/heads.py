"""The heads of the encoder that we ship. A new head starts here."""

from best_sentiment.encoder.spec import SENTIMENT_LABELS, EncoderSpec
from best_sentiment.text.tags import TAGS

_NO_YES = ("no", "yes")

SPEC = EncoderSpec(
    word_heads={
        "tag": TAGS,
        "mention": _NO_YES,
        "cue": SENTIMENT_LABELS,
        # The news and review corpora have their own conventions, which would blur the others.
        "portrayal": SENTIMENT_LABELS,
        "aspect": SENTIMENT_LABELS,
    },
    # A word's syntactic parent, the ends of its phrase, an event's roles and a cue's.
    link_heads=("parent", "start", "end", "agent", "theme", "holder", "target"),
    # The attitude, whether a cue states it, and the attitude as the directed corpus labels it.
    pair_heads={"frame": SENTIMENT_LABELS, "stated": _NO_YES, "directed": SENTIMENT_LABELS},
    context_pieces=0,
)
