import pytest

from best_sentiment.annotate.events import Effect
from best_sentiment.errors import InputError
from research.corpora.effect_wordnet import inflections, read_effect_wordnet
from research.deng_wiebe.subjectivity import read_subjectivity

SENSES = """1\t-Effect\tblock,hold_up\t a gloss
2\t-Effect\tblock\t a gloss
3\t+Effect\tblock,found\t a gloss
4\tNull\tblock,find\t a gloss
"""


@pytest.mark.parametrize(
    "forms",
    [
        "help helps helped helping",
        "save saves saved saving",
        "stop stops stopped stopping",
        "deny denies denied denying",
        "destroy destroys destroyed destroying",
        "crush crushes crushed crushing",
        "veto vetoes vetoed vetoing",
        "free frees freed freeing",
        "die dies died dying",
        "cancel cancels canceled cancelled canceling cancelling",
    ],
)
def test_regular_inflections(forms):
    assert inflections(forms.split()[0]) == set(forms.split())


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n")])
def test_effects_are_shares_of_senses(tmp_path, encoding, newline):
    (path := tmp_path / "effects.tff").write_text(SENSES, encoding, newline=newline)
    effects = read_effect_wordnet(path)
    assert effects["blocked", "V"] == Effect(0.25, 0.5)
    assert effects["founded", "V"] == Effect(1.0, 0.0)
    assert effects["found", "V"] == Effect(0.5, 0.0)
    assert not {("finds", "V"), ("hold_up", "V"), ("block", "N")} & effects.keys()


def test_only_stemmed_clues_are_inflected(tmp_path):
    clues = [("abuse", "y", "negative"), ("good", "n", "positive"), ("feel", "y", "neutral")]
    line = "type=weaksubj len=1 word1={} pos1=verb stemmed1={} priorpolarity={}\n"
    (path := tmp_path / "clues.tff").write_text("".join(line.format(*clue) for clue in clues))
    lexicon = read_subjectivity(path)
    assert [lexicon.get(word) for word in ("abused", "good", "goods", "felt")] == [-1, 1, None, 0]


@pytest.mark.parametrize(
    ("read", "text", "cause"),
    [
        (read_effect_wordnet, SENSES + "5\tGood\thelp\n", "line 5 is not a sense"),
        (read_effect_wordnet, "", "line 1 is not a sense"),
        (read_subjectivity, SENSES, "no subjectivity clues"),
    ],
)
def test_another_file_is_refused(tmp_path, read, text, cause):
    (path := tmp_path / "other.tff").write_text(text)
    with pytest.raises(InputError, match=cause):
        read(path)
