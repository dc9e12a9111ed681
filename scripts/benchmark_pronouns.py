"""How often a pronoun is resolved, and how often rightly, by MPQA 3.0's source ids.

MPQA gives every mention of an opinion holder an id, so only those pronouns can be judged.
"""

import argparse
from collections import Counter, defaultdict
from pathlib import Path

from benchmark_mpqa import raw
from best_sentiment import load
from best_sentiment.document import Mention
from best_sentiment.formats.mpqa import MpqaDocument, read_mpqa3
from best_sentiment.text.pronouns import THIRD_PERSON, subject_form


def source_ids(document: MpqaDocument, mention: Mention) -> set[str]:
    agents = document.agents.items()
    return {name for name, spans in agents if any(span.contains(mention.head) for span in spans)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mpqa", type=Path, help="MPQA 3.0's archive or folder")
    corpus = read_mpqa3(parser.parse_args().mpqa)

    outcomes: Counter[str] = Counter()
    for gold, document in zip(corpus, load().pipe(raw(corpus)), strict=True):
        nouns, agent_spans = defaultdict(list), {x for each in gold.agents.values() for x in each}
        for mention in document.mentions or ():
            if mention.form != "PRO":
                nouns[mention.referent].append(source_ids(gold, mention))
        for mention in document.mentions or ():
            if subject_form(mention.text) in THIRD_PERSON and mention.span in agent_spans:
                named = set().union(*nouns[mention.referent])
                if not nouns[mention.referent]:
                    outcomes["left alone"] += 1
                elif not named:
                    outcomes["joined to a noun that has no id"] += 1
                else:
                    outcomes["right" if named & source_ids(gold, mention) else "wrong"] += 1
    for outcome, count in outcomes.most_common():
        print(f"{count:5} {outcome}")


if __name__ == "__main__":
    main()
