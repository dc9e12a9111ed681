"""Tables 2 to 5 of Deng and Wiebe (2015) on MPQA 3.0, beside the paper's figures."""

import argparse
import sys
import zlib
from itertools import islice
from pathlib import Path

from best_sentiment import BestSentimentError, load
from best_sentiment.annotate.annotator import Annotator
from best_sentiment.annotate.events import shipped_effects
from best_sentiment.errors import InputError
from best_sentiment.formats.mpqa import read_mpqa3
from best_sentiment.report.grid import grid
from research.corpora.effect_wordnet import read_effect_wordnet
from research.corpora.treebank import read_treebank
from research.deng_wiebe.effects import EventFinder
from research.deng_wiebe.experiment import cross_validate, read_article
from research.deng_wiebe.sentences import LocalSystems
from research.deng_wiebe.subjectivity import read_subjectivity
from research.deng_wiebe.tables import SYSTEMS, tables

TREEBANK_SENTENCES = 4000


def reproduce(args: argparse.Namespace) -> None:
    corpus, subjectivity = read_mpqa3(args.mpqa), read_subjectivity(args.subjectivity)
    effects = read_effect_wordnet(args.effects) if args.effects else shipped_effects()
    try:
        treebank = list(islice(read_treebank(args.treebank), TREEBANK_SENTENCES))
    except (OSError, EOFError, RuntimeError, ValueError, zlib.error) as error:
        raise InputError(
            args.treebank, "cannot be read as gzipped CoNLL-U", "Name en_ewt-ud-train.conllu.gz"
        ) from error
    encoder = load(args.model).pipeline.encoder
    if encoder is None:
        raise InputError(args.model, "has no encoder", "Name a model of the default recipe")
    local = LocalSystems(Annotator(encoder), subjectivity, EventFinder(effects, treebank))
    tallies = cross_validate([read_article(each, local) for each in corpus], SYSTEMS.values())

    polarities = [pair.polarity for document in corpus for pair in document.pairs]
    print(
        f"{len(corpus)} documents, {polarities.count('pos'):,} positive and "
        f"{polarities.count('neg'):,} negative pairs. The paper's figures, in brackets, "
        "are from an earlier state of the corpus, with 867 and 1,975."
    )
    for title, rows in tables(tallies):
        print(f"\n{title}\n\n{grid(rows)}", end="")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("mpqa", type=Path, help="MPQA 3.0's archive or folder")
    add("--treebank", type=Path, required=True, help="UD EWT's training file, gzipped")
    add("--subjectivity", type=Path, required=True, help="subjclueslen1-HLTEMNLP05.tff")
    add("--effects", type=Path, help="EffectWordNet.tff (default: the shipped effect lexicon)")
    add("--model", type=Path, help="the model whose encoder to use (default: the shipped one)")
    try:
        reproduce(parser.parse_args())
    except BestSentimentError as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
