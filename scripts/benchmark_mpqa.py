"""Pair F on MPQA 3.0 from raw text: the shipped model, and trained systems in five folds.

Every stage of fine-tuning is kept in the work folder, so a stopped run resumes. Give each --encoder
a work folder of its own.
"""

import argparse
import logging
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from best_sentiment import Document, Model, load, train
from best_sentiment.annotate.annotator import Annotator
from best_sentiment.document import GENRES, POLARITIES, Genre, Polarity
from best_sentiment.encoder.runtime import SENTENCE_GRAPH
from best_sentiment.formats.mpqa import MpqaDocument, read_mpqa3
from best_sentiment.formats.text import document_from_text
from best_sentiment.package_data import RESOURCES
from best_sentiment.report.grid import grid
from best_sentiment.scoring.bootstrap import f1_interval, paired_bootstrap
from best_sentiment.scoring.counts import Counts, micro
from best_sentiment.scoring.pairs import count_pairs
from best_sentiment.sentiment.candidates import all_negative
from best_sentiment.storage import model_files
from best_sentiment.training.conversion import from_mpqa, with_found_mentions
from best_sentiment.training.statistics import folds_of
from best_sentiment.training.svms import ENCODER_PRIOR
from research.corpora.conversion import from_mpqa_in_full
from research.corpora.mpqa2 import read_mpqa2
from research.corpora.open_corpora import read_open_corpora

Run = list[dict[Polarity, Counts]]

PUBLISHED = ["Deng and Wiebe's best", "0.244", "0.329"]


def raw(corpus: Iterable[MpqaDocument], genre: Genre = "forum") -> list[Document]:
    """The texts as `analyze` would read them, unless the paper's newswire rules are wanted."""
    return [replace(document_from_text(each.name, each.text), genre=genre) for each in corpus]


def count(corpus: Sequence[MpqaDocument], predicted: Iterable[Document]) -> Run:
    return [
        count_pairs(x, ours.sentiments or ()) for x, ours in zip(corpus, predicted, strict=True)
    ]


def kept(path: Path, make: Callable[[], Model]) -> Model:
    if not path.exists():
        make().save(path)
    return load(path)


def base_model(args: argparse.Namespace, left_out: Sequence[MpqaDocument]) -> Model:
    """The hub's encoder after the open data, and then MPQA 2.0 less what MPQA 3.0 has."""
    from research.rebuild.mixture import sentence_corpora
    from research.rebuild.pretrain import train_teacher
    from research.rebuild.span_opinions import learn_span_opinions

    open_data = read_open_corpora(args.corpora, RESOURCES / "labels")
    network = train_teacher(args.encoder, sentence_corpora(open_data), args.work)
    # Some news stories recur under other names.
    test_sentences = {tuple(span.of(x.text).split()) for x in left_out for span in x.sentences}
    sentences = read_mpqa2(args.mpqa2, {each.name for each in left_out})
    unseen = [each for each in sentences if tuple(each.text.split()) not in test_sentences]
    encoder = learn_span_opinions(network, unseen, args.work / "mpqa2.checkpoint")
    return Model(replace(load().pipeline, encoder=encoder), dict.fromkeys(GENRES, ENCODER_PRIOR))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mpqa", type=Path, help="MPQA 3.0's archive or folder")
    parser.add_argument("work", type=Path, help="a folder for the folds' models")
    parser.add_argument("--vectors", help="also train the paper recipe with these")
    parser.add_argument("--corpora", type=Path, help="also fine-tune, after these open corpora")
    parser.add_argument("--mpqa2", type=Path, help="MPQA 2.0's archive, which fine-tuning needs")
    parser.add_argument("--encoder", default="FacebookAI/roberta-large", help="what to fine-tune")
    args = parser.parse_args()
    if bool(args.corpora) != bool(args.mpqa2):
        parser.error("--corpora and --mpqa2 go together")
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("best_sentiment").setLevel(logging.INFO)

    corpus, shipped, base = read_mpqa3(args.mpqa), load(), args.work / "base.model"
    if args.corpora:
        args.work.mkdir(parents=True, exist_ok=True)
        kept(base, lambda: base_model(args, corpus))
    runs: dict[str, Run] = {}

    def add(name: str, test: list[MpqaDocument], model: Model) -> None:
        documents = raw(test) if model.pipeline.recipe.uses_pair_heads else raw(test, "newswire")
        runs.setdefault(name, []).extend(count(test, model.pipe(documents)))
        if model.implications:
            add(f"{name}, without PSL", test, replace(model, implications=None))

    for number, (training, test) in enumerate(folds_of(corpus)):
        tagged = with_found_mentions(raw(test), Annotator(None))
        runs.setdefault("all-negative baseline", []).extend(count(test, map(all_negative, tagged)))
        if args.vectors:
            documents = from_mpqa(training, Annotator(None))
            add("paper recipe", test, train(documents, recipe="paper", vectors=args.vectors))
        add("shipped model", test, shipped)
        if args.corpora:

            def fine_tuned(training: list[MpqaDocument] = training) -> Model:
                documents = from_mpqa_in_full(training, shipped.pipeline.annotator)
                return train(documents, fine_tune=True, base=base)

            model = kept(args.work / f"fold-{number}.model", fine_tuned)
            if model_files(model)[SENTENCE_GRAPH] == model_files(shipped)[SENTENCE_GRAPH]:
                print(f"Fold {number} kept the shipped encoder: fine-tuning showed no clear gain.")
            add("fine-tuned", test, model)

    rows = [["system", "positive F", "negative F"], PUBLISHED]
    for name, run in runs.items():
        by_polarity = ([each[polarity] for each in run] for polarity in POLARITIES)
        cells = ((micro(counts).f1, *f1_interval(counts)) for counts in by_polarity)
        rows.append([name, *("{:.3f} ({:.3f} to {:.3f})".format(*cell) for cell in cells)])
    print(grid(rows))
    for name in (name for name in runs if f"{name}, without PSL" in runs):
        pooled = (
            [Counts(*map(sum, zip(*each.values(), strict=True))) for each in runs[key]]
            for key in (name, f"{name}, without PSL")
        )
        gain, (low, high), p_value = paired_bootstrap(*pooled)
        print(f"PSL on the {name}: F {gain:+.4f} ({low:+.4f} to {high:+.4f}), p = {p_value:.2f}")


if __name__ == "__main__":
    main()
