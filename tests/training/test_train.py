from dataclasses import replace

import numpy as np
import pytest

from best_sentiment import BestSentimentError, score, train
from best_sentiment.sentiment.candidates import all_negative
from best_sentiment.storage import model_files
from best_sentiment.training import svms
from best_sentiment.training.statistics import corpus_tables
from best_sentiment.training.svms import best_threshold, sample_by_alpha
from best_sentiment.training.table import tabulate


def relabelled(documents, change):
    return [replace(each, sentiments=tuple(change(each.sentiments))) for each in documents]


@pytest.mark.parametrize(
    ("alpha", "expected"), [(0.5, (20, 20)), (0.8, (20, 80)), (0.95, (5, 100))]
)
def test_alpha_is_the_objective_share(alpha, expected):
    is_subjective = np.arange(120) < 20
    chosen = is_subjective[sample_by_alpha(is_subjective, alpha, seed=0)]
    assert (chosen.sum(), (~chosen).sum()) == expected


def test_the_paper_recipe_learns_its_training_set(paper_model, documents):
    learned = score(documents, list(paper_model.pipe(documents)))
    assert learned.strict.f1 > score(documents, list(map(all_negative, documents))).strict.f1


def test_a_seed_fixes_the_model(paper_model, documents, toy_vectors):
    same, other = (train(documents, recipe="paper", vectors=toy_vectors, seed=n) for n in (0, 1))
    assert model_files(paper_model) == model_files(same) != model_files(other)


def test_system_1_has_a_forum_classifier_and_a_general_one(paper_model, documents, toy_vectors):
    system = train(documents, recipe="paper", vectors=toy_vectors, specialise=["forum"])
    forum = train(documents, recipe="paper", vectors=toy_vectors, genre="forum")
    biases = {genre: each.subjectivity.bias for genre, each in system.classifiers.items()}
    assert biases == {
        "forum": forum.classifiers["forum"].subjectivity.bias,
        "newswire": paper_model.classifiers["newswire"].subjectivity.bias,
    }


def test_the_paper_recipe_runs_on_the_encoders_vectors_and_tunes_alpha(documents):
    trained = train(documents, recipe="paper", vectors="encoder", alpha="auto")
    assert trained.classifiers["forum"].alpha in trained.pipeline.recipe.alphas
    assert score(documents, list(trained.pipe(documents))).strict.f1 > 0.3


def test_a_few_documents_leave_the_shipped_model_as_it_is(model, documents):
    assert list(train(documents[:3]).pipe(documents)) == list(model.pipe(documents))


def test_a_corpus_with_conventions_of_its_own_corrects_the_shipped_model(model, documents):
    flip = {"pos": "neg", "neg": "pos"}
    contrary = relabelled(
        documents, lambda pairs: (replace(x, polarity=flip[x.polarity]) for x in pairs)
    )
    adapted = train(contrary[1:])
    before, after = (score(contrary[:1], [each.predict(contrary[0])]) for each in (model, adapted))
    assert after.strict.f1 > before.strict.f1 + 0.3


@pytest.mark.parametrize(
    ("kept", "message"), [((), "no positive or negative"), (("neg",), "only negative")]
)
def test_a_missing_class_is_explained(documents, toy_vectors, kept, message):
    lacking = relabelled(documents, lambda pairs: (x for x in pairs if x.polarity in kept))
    with pytest.raises(BestSentimentError, match=message):
        train(lacking, recipe="paper", vectors=toy_vectors)


@pytest.mark.parametrize(
    "options",
    [{"alpha": 1}, {"recipe": "best"}, {"base": "x"}, {"recipe": "paper", "fine_tune": True}],
)
def test_bad_settings_are_refused(documents, options):
    with pytest.raises(BestSentimentError):
        train(documents, **options)


def test_table_1_leaves_out_quoted_pairs_and_those_with_no_source(documents):
    (_, (_, *gold)), (_, (_, *covered)), (_, (_, *candidates)) = corpus_tables(documents)
    sourced = sum(pair.source is not None for each in documents for pair in each.sentiments)
    assert sum(row[2] + row[3] for row in gold) == sourced - 4
    for (_, positive, negative), (_, subjective, _) in zip(covered, candidates, strict=True):
        assert int(positive.split()[0]) + int(negative.split()[0]) == int(subjective.split()[0])


def test_the_threshold_parts_separable_pairs_and_ignores_a_lucky_peak():
    margins = -np.arange(400, dtype=np.float32)
    assert best_threshold(margins, margins > -5, gold=5) == -4.5
    # F is all but level from the 100th pair to the 300th, and is highest at the 100th.
    is_right = (margins > -100) | ((margins > -300) & (margins % 3 == 1))
    assert -250 < best_threshold(margins, is_right, gold=199) < -150


def test_an_svm_solved_on_a_working_set_is_the_same_svm(documents, model, monkeypatch):
    table = tabulate(documents, model.pipeline)
    flipped = table.classes.copy()
    flipped[::50] = 1  # so that the prior's easy rows are not all easy

    def margins():
        fitted = svms.fit_classifier(
            replace(table, classes=flipped), model.pipeline.recipe, [0.9], 0, svms.ENCODER_PRIOR
        )
        return fitted.classifier.subjectivity.margins(table)

    whole = margins()
    monkeypatch.setattr(svms, "_FIRST_ROWS", 10)
    assert np.allclose(margins(), whole, atol=0.01)
