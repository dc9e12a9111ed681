"""The heads of the encoder that we ship. A new head starts here."""

from dataclasses import replace

from best_sentiment.encoder.spec import SENTIMENT_LABELS, EncoderSpec
from best_sentiment.text.tags import TAGS

_NO_YES = ("no", "yes")

SPEC = EncoderSpec(
    word_heads={
        "tag": TAGS,
        "mention": _NO_YES,
        "cue": SENTIMENT_LABELS,
        "type": ("PER", "GROUP", "ORG", "GPE", "LOC", "PRODUCT", "EVENT", "OTHER"),
        # How the mention's entity comes across, whoever says so.
        "portrayal": SENTIMENT_LABELS,
    },
    # A word's syntactic parent, the ends of its phrase, an event's roles and a cue's.
    link_heads=("parent", "start", "end", "agent", "theme", "holder", "target"),
    # The attitude, whether a cue states it, and the attitude as the directed corpus labels it.
    pair_heads={"frame": SENTIMENT_LABELS, "stated": _NO_YES, "directed": SENTIMENT_LABELS},
    # Another mention of the same entity, and whose act, plan or remark this is.
    mention_heads=("antecedent", "owner"),
    context_pieces=224,
)
#: That of the first stages of training, which read lone sentences.
SENTENCE_SPEC = replace(
    SPEC,
    word_heads={head: labels for head, labels in SPEC.word_heads.items() if head != "type"},
    mention_heads=(),
    context_pieces=0,
)
