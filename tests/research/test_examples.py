import gzip

from best_sentiment.document import Span
from best_sentiment.encoder.spec import FIRST_WORD, NEGATIVE, WRITER
from best_sentiment.package_data import RESOURCES
from research.corpora.open_corpora import (
    Frame,
    LabelledSentence,
    read_directed_test,
    read_open_corpora,
    split_of,
)
from research.corpora.treebank import read_treebank
from research.rebuild.examples import example_of

TREE = """# text = Maria Ortiz blocked the sale of land
1	Maria	Maria	PROPN	NNP	_	3	nsubj	3:nsubj	_
2	Ortiz	Ortiz	PROPN	NNP	_	1	flat	1:flat	_
3	blocked	block	VERB	VBD	_	0	root	0:root	_
4	the	the	DET	DT	_	5	det	5:det	_
5	sale	sale	NOUN	NN	_	3	obj	3:obj	_
6	of	of	ADP	IN	_	7	case	7:case	_
7	land	land	NOUN	NN	_	5	nmod	5:nmod:of	_
"""


def test_a_tree_teaches_phrases_and_roles_with_names_headed_by_their_last_word(tmp_path):
    (tmp_path / "tree.gz").write_bytes(gzip.compress(TREE.encode()))
    ((text, tree),) = read_treebank(tmp_path / "tree.gz")
    example = example_of(LabelledSentence(text, "train", tree=tree))
    names = [None, None, *example.words]

    def links(layer):
        return {
            names[row]: names[x.argmax()] for row, x in zip(*example.labels[layer], strict=True)
        }

    assert links("start") == {"Ortiz": "Maria", "sale": "the", "land": "land"}
    assert links("end")["sale"] == "land"
    assert links("agent")["blocked"] == "Ortiz"
    assert links("theme") == {"blocked": "sale", "sale": "land", "land": None}


def test_a_frame_teaches_one_polar_pair_among_neutral_ones():
    frame = Frame("writer", Span(0, 5), "neg", (Span(6, 10),))
    rows, probabilities = example_of(
        LabelledSentence("Awful tram", "train", frames=[frame])
    ).labels["frame"]
    assert len(rows) == 6
    assert rows[probabilities[:, NEGATIVE] == 1].tolist() == [[WRITER, FIRST_WORD + 1]]


def test_a_sentence_has_one_split_however_it_is_typed():
    for number in range(50):
        assert split_of(f"It’s plan {number}.") == split_of(f"it's  PLAN {number}")


def test_no_test_sentence_is_trained_or_fitted_on(shared):
    corpora = shared / "data" / "open"
    sentences = read_open_corpora(corpora, RESOURCES / "labels")
    used = {each.text for each in sentences if each.split != "test"}
    assert len(used) > 30_000
    assert used.isdisjoint(text for text, _ in read_directed_test(corpora))
