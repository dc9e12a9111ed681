import numpy as np

from best_sentiment.document import Mention, Sentiment, Span
from best_sentiment.psl.grounding import ground
from best_sentiment.psl.rules import parse_program
from research import document_psl
from research.mpqa_runs import sentiments_of


def test_a_stance_lifts_the_pairs_that_show_it_and_lowers_those_that_belie_it():
    def pair(target, polarity, confidence):
        mention = Mention(target, "entity", target, Span(0, 1), Span(0, 1), target)
        return Sentiment(None, mention, polarity, confidence, "writer")

    doubtful = [pair("tax", "neg", 0.3), pair("tram", "neg", 0.3), pair("tax", "pos", 0.3)]
    program = parse_program(document_psl._RULES, document_psl._PREDICATES, {})
    grounding = ground(program, document_psl._facts([*doubtful, pair("tax", "neg", 1)]))
    shown, unrelated, belied, _ = grounding.solve()[grounding.atoms.predicate == 0]
    assert shown > unrelated > belied
    assert np.isclose(unrelated, 0.3, atol=0.02)


def test_stances_and_saved_results_give_the_pair_that_a_text_states(model):
    text = "Farmers condemned the new levy."
    saved = sentiments_of(model(text).to_dict())
    for (found,) in *document_psl.without_and_with_stances(model, text), saved:
        heads = found.source.head.of(text), found.target.head.of(text)
        assert (*heads, found.polarity) == ("Farmers", "levy", "neg")
