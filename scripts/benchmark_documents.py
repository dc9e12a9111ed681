"""Score a model on whole documents: SEESAW's named pairs, and GAP's and GUM's coreference."""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path

from best_sentiment import Document, load
from best_sentiment.formats.results import Result
from best_sentiment.report.grid import grid
from best_sentiment.scoring.bootstrap import f1_interval
from best_sentiment.scoring.counts import Counts, micro
from best_sentiment.sentiment.implications import NO_RULE
from best_sentiment.text.pronouns import DEMONSTRATIVES, subject_form
from research.coreference_scores import b_cubed, gap_counts, type_outcomes
from research.corpora.coreference import read_gap, read_gum
from research.corpora.seesaw import Article, named_pairs, read_seesaw


def row(name: str, counts: Sequence[Counts]) -> list[str]:
    interval = "{:.3f} to {:.3f}".format(*f1_interval(counts))
    return [name, *(f"{each:.3f}" for each in micro(counts)), interval]


def seesaw_rows(articles: Sequence[Article], results: Sequence[Result]) -> Iterator[list[str]]:
    pairs = list(map(named_pairs, articles, results))
    for level, fields in (("sentence", 4), ("article", 3)):
        sets = [({x[:fields] for x in gold}, {x[:fields] for x in found}) for gold, found in pairs]
        counts = [Counts(len(x & y), len(y - x), len(x - y)) for x, y in sets]
        yield row(f"SEESAW, by {level}", counts)


def is_vague(sentiment: Result) -> bool:
    """Whether a pair has a bare pronoun or a lone verb for a name."""
    names = sentiment["source_name"], sentiment["target_name"]
    is_lone_verb = sentiment["target"]["kind"] == "event" and " " not in names[1]
    is_pronoun = (x != "US" and (subject_form(x) or x.lower() in DEMONSTRATIVES) for x in names)
    return is_lone_verb or any(is_pronoun)


def share(name: str, outcomes: Sequence[bool]) -> str:
    return f"{name}: {sum(outcomes) / len(outcomes):.1%} of {len(outcomes):,}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, help="the open corpora, laid out as in docs/model.md")
    parser.add_argument("seesaw", type=Path, help="SEESAW's articles, as gzipped JSON lines")
    parser.add_argument("--model", help="a file, or fast")
    args = parser.parse_args()

    model, articles = load(args.model), read_seesaw(args.seesaw)
    gap = list(read_gap(args.corpora / "gap/gap-test.tsv.gz"))
    gum = list(read_gum(args.corpora / "gum/open-dev.conllu.gz", "test"))
    results = list(map(Document.to_dict, model.pipe(each["text"] for each in articles)))
    gum_pairs = list(zip(gum, model.pipe(each.text for each in gum), strict=True))
    rows = [
        ["measure", "P", "R", "F", "95% interval"],
        *seesaw_rows(articles, results),
        row("GAP test", list(map(gap_counts, gap, model.pipe(each.text for each in gap)))),
        ["GUM dev, B-cubed", *(f"{each:.3f}" for each in b_cubed(gum_pairs)), ""],
    ]
    print(grid(rows))
    sentiments = [each for result in results for each in result["sentiments"]]
    reasons = [each["because"] != [NO_RULE] for each in sentiments if not each["cue"]]
    print(
        share("SEESAW, pairs with a bare pronoun or a lone verb", list(map(is_vague, sentiments)))
    )
    print(share("SEESAW, inferred pairs with a chain of rules", reasons))
    print(share("GUM dev, right types", [x for pair in gum_pairs for x in type_outcomes(*pair)]))


if __name__ == "__main__":
    main()
