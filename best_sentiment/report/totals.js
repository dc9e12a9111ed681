// Sums under the page's filters. They repeat totals/stances.py and scores.py, and a test compares them.

// Null for a document that does not count: under a holder, one in which they hold no view of the target.
function labelOf(stance, { hasHolder, isCounted, least }) {
  if (stance.label && !hasHolder) return stance.confidence < least ? "neutral" : stance.label;
  const pairs = stance.pairs.filter((pair) => pair.basis !== "missed" && isCounted(pair));
  if (hasHolder && !pairs.length) return null;
  const balance = sum(pairs, (pair) => (pair.polarity === "pos" ? 1 : -1));
  return balance > 0 ? "pos" : balance < 0 ? "neg" : "neutral";
}

// The documents with each label, by whatever `keyOf` gives for their stances.
function tallies(stances, filters, keyOf) {
  const found = new Map();
  for (const stance of stances) {
    const label = filters.hasStance(stance) && labelOf(stance, filters);
    if (!label) continue;
    const key = keyOf(stance);
    if (!found.has(key)) found.set(key, { key, pos: 0, neg: 0, neutral: 0, documents: 0 });
    found.get(key)[label] += stance.count;
    found.get(key).documents += stance.count;
  }
  return found;
}

function netScore({ pos, neg, documents }) {
  const size = documents + 2;
  const centre = (pos - neg) / size;
  const margin = 1.96 * Math.sqrt(((pos + neg + 2) / size - centre * centre) / size);
  return { net: (pos - neg) / documents, low: Math.max(centre - margin, -1), high: Math.min(centre + margin, 1) };
}

function placeIn(rank, { pos, neg, documents }) {
  if (rank === "discussed") return [-pos - neg, -documents];
  if (rank === "disliked") [pos, neg] = [neg, pos];
  return pos > neg && [-Math.max(netScore({ pos, neg, documents }).low, 0), neg - pos, documents];
}

// The rows of the `targets` command. One that is vague or always neutral has to be asked for.
function targetRows(filters, rank, isAskedFor) {
  return [...tallies(allStances, filters, (stance) => stance.target).values()]
    .filter((row) => isAskedFor(row.key) || (row.pos + row.neg && !kinds.get(row.key).isVague))
    .map((row) => ({ ...row, place: placeIn(rank, row) }))
    .filter((row) => row.place)
    .sort(
      (a, b) =>
        a.place.map((each, at) => each - b.place[at]).find(Boolean) ??
        kinds.get(a.key).order - kinds.get(b.key).order,
    );
}

const edgeOf = (pair) =>
  (pair.edge ??= JSON.stringify([pair.source_name, pair.polarity, pair.target_name, pair.basis === "missed"]));

// The rows of the `summary` command, and beside them any gold pairs that were missed.
function pairRows(pairs) {
  return [...Map.groupBy(pairs, edgeOf)].map(([edge, own]) => {
    const { source_name, target_name, polarity, basis } = own[0];
    const stated = total(own.filter((pair) => pair.basis === "stated"));
    return { edge, source_name, target_name, polarity, count: total(own), stated, basis: stated ? "stated" : basis };
  });
}
