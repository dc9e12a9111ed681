import json
import os
from collections import namedtuple
from pathlib import Path

import numpy as np
import pytest
from hypothesis import settings

from best_sentiment import load, read_corpus, train
from best_sentiment.text.words import find_words

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")

ROOT = Path(__file__).parent.parent
Outcome = namedtuple("Outcome", "status out err")


@pytest.fixture(scope="session")
def shared():
    """The folder of corpora that may not be redistributed."""
    folder = Path(os.environ.get("BEST_SENTIMENT_SHARED", ROOT.parent / "shared"))
    if not folder.is_dir():
        pytest.skip("needs the outside corpora: set BEST_SENTIMENT_SHARED to their folder")
    return folder


@pytest.fixture(scope="session")
def sample():
    """The invented sample corpus."""
    return ROOT / "resources" / "sample"


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    """Keeps converted vectors out of the user's own cache."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session")
def documents(sample):
    return read_corpus(sample)


@pytest.fixture(scope="session")
def toy_vectors(documents, tmp_path_factory):
    """A GloVe text file with a seeded random vector for each word of the sample."""
    words = sorted({word.lower() for each in documents for word in find_words(each.text)[0]})
    rows = np.random.default_rng(0).normal(size=(len(words), 12)).round(3)
    path = tmp_path_factory.mktemp("vectors") / "toy.txt"
    lines = (" ".join([word, *map(str, row)]) for word, row in zip(words, rows, strict=True))
    path.write_text("\n".join(lines), "utf-8")
    return path


@pytest.fixture(scope="session")
def paper_model(documents, toy_vectors):
    return train(documents, recipe="paper", vectors=toy_vectors)


@pytest.fixture(scope="session")
def model():
    """The shipped model."""
    return load()


@pytest.fixture
def cli(capsys):
    """Runs a command in this process, giving its exit status, output and errors."""

    from best_sentiment.cli.main import main

    def run(*arguments):
        status = main([str(each) for each in arguments])
        return Outcome(status, *capsys.readouterr())

    return run


@pytest.fixture(scope="session")
def toy_base(model, tmp_path_factory):
    """A folder with a tiny untrained BERT, as the hub would hold it."""
    torch = pytest.importorskip("torch", reason="needs the finetune extra")
    from tokenizers import Tokenizer
    from transformers import BertConfig, BertModel, PreTrainedTokenizerFast

    folder = tmp_path_factory.mktemp("bert")
    vocabulary = model.pipeline.encoder.files["tokenizer.json"].decode()
    PreTrainedTokenizerFast(tokenizer_object=Tokenizer.from_str(vocabulary)).save_pretrained(folder)
    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "intermediate_size": 64, "num_attention_heads": 2}
    words = len(json.loads(vocabulary)["model"]["vocab"])
    BertModel(BertConfig(vocab_size=words, num_hidden_layers=1, **sizes)).save_pretrained(folder)
    return folder
