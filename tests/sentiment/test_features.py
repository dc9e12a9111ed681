"""The vectorised pipeline against the paper recipe written pair by pair."""

import numpy as np

from research import plain_paper


def test_features_are_the_plain_implementations(paper_model, documents):
    compared = 0
    for document in documents:
        expected = {
            (source and source.id, bool(blocks["flags"][0]), target.id): blocks
            for source, target, blocks in plain_paper.pairs_of(paper_model, document)
        }
        (annotated,) = paper_model.pipeline.annotator.annotate([document])
        batch = list(paper_model.candidates(annotated))
        features = paper_model.pipeline.features(*batch)
        pairs = (each.pair(index) for each in batch for index in range(len(each)))
        for row, (holder, target) in enumerate(pairs):
            key = holder.mention and holder.mention.id, holder.kind == "writer", target.mention.id
            for name, values in expected.pop(key).items():
                np.testing.assert_allclose(features[name].by_pair()[row], values, atol=1e-5)
            compared += 1
        assert not expected
    assert compared > 200


def test_predictions_are_the_plain_implementations(paper_model, documents):
    def keys(pairs):
        return {(source and source.referent, target.id) for source, target, *_ in pairs}

    for document in paper_model.pipe(documents):
        found = [(pair.source, pair.target, pair.polarity) for pair in document.sentiments]
        expected = list(plain_paper.predict(paper_model, document))
        assert set(found) <= set(expected)
        assert keys(found) == keys(expected)
