import re
from dataclasses import replace

from best_sentiment.annotate.annotator import Annotator
from best_sentiment.document import Mention, Span
from best_sentiment.formats.best.source import scan_source
from best_sentiment.formats.text import document_from_text
from best_sentiment.sentiment.candidates import all_negative, paper_candidates
from best_sentiment.sentiment.recipe import DEFAULT, fine_tuned


def document_of(text, **entities):
    """Each keyword names a word that is a mention, with its type and entity."""
    mentions = [
        Mention(word, "entity", referent, span, span, word, kind)
        for word, (kind, referent) in entities.items()
        for span in [Span(*re.search(rf"\b{word}\b", text).span())]
    ]
    return replace(scan_source("d", text), mentions=tuple(mentions))


def pairs_of(document):
    ((stretch,),) = Annotator(None).read([document])
    found = [paper_candidates(sentence, document.genre) for sentence in stretch.sentences]
    pairs = [each.pair(index) for each in found for index in range(len(each))]
    return {(holder.mention and holder.mention.id, target.mention.id) for holder, target in pairs}


THREAD = document_of(
    '<post author="ann"><quote orig_author="bob">Awful levy.</quote>'
    "The tram is late today. Ortiz is great.</post>",
    ann=("PER", "1"),
    levy=("FAC", "2"),
    tram=("FAC", "3"),
    Ortiz=("PER", "4"),
)


def test_forum_pairs_need_an_opinion_word_and_lie_outside_quotes():
    assert pairs_of(THREAD) == {("ann", "Ortiz")}


def test_newswire_takes_the_null_author_and_the_three_closest_other_people_or_bodies():
    article = document_of(
        "<DOC><TEXT>Ali, Bo, Cy and Acme in Rome said she hates Di.</TEXT></DOC>",
        **{name: ("PER", name) for name in ("Ali", "Bo", "Cy", "Di")},
        Acme=("ORG", "Acme"),
        Rome=("GPE", "Rome"),
        she=("PER", "Di"),
    )
    sources = {source for source, target in pairs_of(article) if target == "Di"}
    assert sources == {None, "Acme", "Cy", "Bo"}


def test_the_baseline_sets_the_author_against_every_mention_outside_quotes():
    assert list(map(str, all_negative(THREAD).sentiments)) == ["ann -> tram -", "ann -> Ortiz -"]


def test_a_quoted_we_is_its_speaker_until_the_encoder_has_learned_a_corpus(model):
    document = document_from_text("d", '"We oppose the levy," Ortiz said.')
    ((stretch,),) = model.pipeline.annotator.read([document])

    def holders(recipe):
        found = recipe.candidates(stretch.sentences[0], "forum").holders
        return {each.mention.text for each in found if each.mention}

    assert holders(DEFAULT) == {"Ortiz", "the levy"}
    assert holders(fine_tuned(DEFAULT)) == {"We", "Ortiz", "the levy"}
