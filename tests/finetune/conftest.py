import json

import pytest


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
