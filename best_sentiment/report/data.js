// The page's data. A stance is what one document says of one target, and holds its pairs.

const { notes, size, hasText, isSample, documents, counts, targets, notPlurals, timeline } = JSON.parse(
  byId("data").textContent,
);

// In lower case and without accents, for searching.
const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").replaceAll("\u2019", "'").toLowerCase();

const kinds = new Map(
  targets.map(([name, type, isNamed, isVague, variants], order) => [
    name,
    { type, isNamed, isVague, variants, order, searched: folded([name, ...variants].join("\n")) },
  ]),
);

function heldStances(source, index) {
  source.index = index;
  source.pairs = source.stances.flatMap((stance) => stance.pairs);
  for (const stance of source.stances) {
    const own = { document: source, count: 1 };
    const searched = (...texts) => folded([source.id, source.author, stance.target, ...texts].join("\n"));
    Object.assign(stance, own, { day: source.day, searched: searched(stance.context?.text) });
    for (const pair of stance.pairs) {
      Object.assign(pair, own, { searched: searched(pair.source_name, pair.writer, pair.context.text) });
    }
  }
  return source.stances;
}

// A row of StanceCounts in page_counts.py: so many equal stances, without their documents.
function countedStance([count, ...indices]) {
  const [target, day, label, confidence, ...rest] = indices.map((index) => counts.values[index]);
  const pairs = [];
  while (rest.length) {
    const [source_name, polarity, basis, confidence, day, verdict] = rest.splice(0, 6);
    const [outcome, lost_at] = verdict ?? [];
    pairs.push({ count, source_name, target_name: target, polarity, basis, confidence, day, outcome, lost_at });
  }
  return { count, target, day, label, confidence, pairs };
}

const allStances = [
  ...documents.flatMap(heldStances),
  ...counts.packed.flatMap((rows) => JSON.parse(rows).map(countedStance)),
];
const allPairs = allStances.flatMap((stance) => stance.pairs);
const total = (items) => sum(items, (item) => item.count);
