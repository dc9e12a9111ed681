import re
from dataclasses import replace

from best_sentiment.annotate.annotator import Annotator
from best_sentiment.document import Mention, Span
from best_sentiment.formats.best.source import scan_source
from best_sentiment.formats.text import document_from_text
from best_sentiment.sentiment.candidates import all_negative, find_candidates
from best_sentiment.sentiment.recipe import DEFAULT, PAPER, fine_tuned


def document_of(text, **entities):
    """Each keyword names a word that is a mention, with its type and entity."""
    mentions = [
        Mention(word, "entity", referent, span, span, word, kind)
        for word, (kind, referent) in entities.items()
        for span in [Span(*re.search(rf"\b{word}\b", text).span())]
    ]
    return replace(scan_source("d", text), mentions=tuple(mentions))


def pairs_of(document):
    (annotated,) = Annotator(None).annotate([document])
    found = [find_candidates(each, document.genre, PAPER) for each in annotated.sentences()]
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


def test_newswire_takes_the_three_closest_other_people_or_bodies():
    article = document_of(
        "<DOC><TEXT>Ali, Bo, Cy and Acme in Rome said she hates Di.</TEXT></DOC>",
        **{name: ("PER", name) for name in ("Ali", "Bo", "Cy", "Di")},
        Acme=("ORG", "Acme"),
        Rome=("GPE", "Rome"),
        she=("PER", "Di"),
    )
    sources = {source for source, target in pairs_of(article) if target == "Di"}
    assert sources == {"Acme", "Cy", "Bo"}


def test_an_articles_author_is_paired_with_everything_but_herself():
    article = document_of(
        "<DOC><AUTHOR>Ann</AUTHOR><TEXT>I hate Rome.</TEXT></DOC>",
        Ann=("GPE", "Ann"),
        I=("GPE", "Ann"),
        Rome=("GPE", "Rome"),
    )
    assert pairs_of(article) == {("Ann", "Rome")}


def test_the_paper_recipe_reads_a_contracted_negation_as_two_words(paper_model):
    def words(text):
        (annotated,) = paper_model.pipeline.annotator.annotate([document_from_text("d", text)])
        return [(each.words, each.tags) for each in annotated.sentences()]

    assert words("I don’t like it, and won't go.") == words("I do not like it, and will not go.")


def test_the_baseline_sets_the_author_against_every_mention():
    assert list(map(str, all_negative(THREAD).sentiments)) == [
        "ann -> ann -",
        "writer -> levy -",
        "ann -> tram -",
        "ann -> Ortiz -",
    ]


def test_two_mentions_of_one_entity_are_no_pair(model):
    document = document_from_text("d", "Maria Ortiz said that Ms Ortiz was wonderful.")
    (annotated,) = model.pipeline.annotator.annotate([document])
    found = find_candidates(next(annotated.sentences()), "forum", DEFAULT)
    pairs = [
        (holder.referent, x.mention.referent) for holder, x in map(found.pair, range(len(found)))
    ]
    assert [each.name for each in annotated.document.entities] == ["Maria Ortiz"]
    assert pairs and all(source != target for source, target in pairs)


def test_a_quoted_we_is_its_speaker_until_the_encoder_has_learned_a_corpus(model):
    document = document_from_text("d", '"We oppose the levy," Ortiz said.')
    (annotated,) = model.pipeline.annotator.annotate([document])

    def holders(recipe):
        found = find_candidates(next(annotated.sentences()), "forum", recipe).holders
        return {each.mention.text for each in found if each.mention}

    assert holders(DEFAULT) == {"Ortiz", "the levy"}
    assert holders(fine_tuned(DEFAULT)) == {"We", "Ortiz", "the levy"}
