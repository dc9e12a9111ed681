"""Who feels what toward whom or what.

>>> from best_sentiment import load
>>> [str(sentiment) for sentiment in load().analyze("Farmers condemned the new levy.")]
['Farmers -> the new levy -']
"""

import os
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from best_sentiment.document import Document, Entity, Mention, Sentiment
    from best_sentiment.errors import BestSentimentError, BestSentimentWarning, InputError
    from best_sentiment.evaluation import evaluate
    from best_sentiment.formats.best.corpus import read_corpus
    from best_sentiment.formats.inputs import read_inputs
    from best_sentiment.formats.labels.reader import read_labels
    from best_sentiment.formats.results import to_rows
    from best_sentiment.model import Model, load
    from best_sentiment.scoring import score
    from best_sentiment.totals.counts import summarize
    from best_sentiment.totals.network import build_network
    from best_sentiment.totals.targets import summarize_targets
    from best_sentiment.training.rows.review import review
    from best_sentiment.training.train import train

# These libraries read their switches as they load, and every entry point and worker passes here.
os.environ.update(ORT_DISABLE_TELEMETRY="1", HF_HUB_DISABLE_TELEMETRY="1")

__version__ = "0.2.0"
__all__ = [
    "BestSentimentError",
    "BestSentimentWarning",
    "Document",
    "Entity",
    "InputError",
    "Mention",
    "Model",
    "Sentiment",
    "build_network",
    "evaluate",
    "load",
    "read_corpus",
    "read_inputs",
    "read_labels",
    "review",
    "score",
    "summarize",
    "summarize_targets",
    "to_rows",
    "train",
]

# Imported on first use: `--help` should not wait for NumPy, nor prediction for scikit-learn.
_MODULES = {
    "BestSentimentError": "errors",
    "BestSentimentWarning": "errors",
    "Document": "document",
    "Entity": "document",
    "InputError": "errors",
    "Mention": "document",
    "Model": "model",
    "Sentiment": "document",
    "build_network": "totals.network",
    "evaluate": "evaluation",
    "load": "model",
    "read_corpus": "formats.best.corpus",
    "read_inputs": "formats.inputs",
    "read_labels": "formats.labels.reader",
    "review": "training.rows.review",
    "score": "scoring",
    "summarize": "totals.counts",
    "summarize_targets": "totals.targets",
    "to_rows": "formats.results",
    "train": "training.train",
}


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
