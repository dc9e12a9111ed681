// The list of sentences behind the counts.

const CARDS_AT_ONCE = 40;
const LINKS_AT_ONCE = 6;

// A target's portrayals that no pair shows, such as factual complaints, in the form of pairs.
function portrayalsOf(filters) {
  const isWanted = ({ label, context, confidence, pairs }) =>
    context &&
    confidence >= filters.least &&
    [label, ""].includes(byId("polarity").value) &&
    !pairs.some((pair) => pair.polarity === label && filters.isCounted(pair));
  return allStances
    .filter((stance) => isWanted(stance) && filters.hasStance(stance))
    .map((stance) => ({ ...stance, target_name: stance.target, polarity: stance.label, because: [] }));
}

function drawSentences(pairs, keepsPlace) {
  // Against the gold, each mention in a sentence has its own outcome.
  const verdict = (pair) => pair.outcome && [pair.outcome, pair.lost_at, pair.target.start - pair.context.start];
  const said = (pair) => JSON.stringify([edgeOf(pair), pair.basis, verdict(pair), pair.context.text]);
  const repeats = [...Map.groupBy(pairs.filter((pair) => pair.document), said).values()];
  const isVague = ([pair]) => kinds.get(pair.target_name).isVague;
  const sizes = new Map(pairRows(pairs.filter((pair) => !pair.mentions)).map((row) => [row.edge, row.count]));
  const sizeOf = ([pair]) => sizes.get(edgeOf(pair)) ?? 0;
  repeats.sort(
    (a, b) =>
      isVague(a) - isVague(b) || sizeOf(b) - sizeOf(a) || b.length - a.length || b[0].confidence - a[0].confidence,
  );
  const list = byId("evidence");
  const [place, shown] = keepsPlace ? [list.scrollTop, list.querySelectorAll("article").length] : [0, 0];
  const showCards = (first, next) => {
    const cards = repeats.slice(first, next).map(card);
    const onclick = (event) => {
      event.target.remove();
      showCards(next, next + CARDS_AT_ONCE)[0].focus();
    };
    const label = `Show more (${figure(repeats.length - next)} left)`;
    fill(list, {}, [cards, next < repeats.length && html("button", { class: "more", onclick }, label)]);
    return cards;
  };
  const lacking = "These sentences are in documents that this page counts but does not hold.";
  show("evidence", !repeats.length && (pairs.length ? empty(lacking) : empty()));
  showCards(0, Math.max(shown, CARDS_AT_ONCE));
  list.scrollTop = place;
}

function card(repeats) {
  const [pair] = repeats;
  const { text, start } = pair.context;
  const polarity = `${SIGNS[pair.polarity]} ${POLARITIES[pair.polarity]}`;
  const badge = (words) => html("span", { class: `badge ${pair.polarity} ${pair.basis ?? ""}` }, words);
  const target = html("bdi", {}, pair.target_name);
  const heading = pair.mentions
    ? [target, " ", html("small", {}, "comes across as"), " ", badge(polarity)]
    : [html("bdi", {}, pair.source_name), " ", badge(`${polarity} \u2192`), " ", target];
  const isOnce = repeats.length === 1;
  const facts = [
    !isOnce && `${figure(repeats.length)} times`,
    isOnce && (pair.quoted ? `quoted from ${pair.writer ?? "another post"}` : pair.writer && `by ${pair.writer}`),
    isOnce && pair.day,
    pair.basis === "inferred" && (pair.because.length ? "inferred" : "inferred, with no reason recorded"),
    pair.basis !== "missed" && `confidence ${pair.confidence.toFixed(2)}`,
  ];
  return html(
    "article",
    { tabindex: -1 },
    pair.outcome && html("span", { class: "badge outcome" }, pair.outcome),
    html("h3", {}, heading),
    html("blockquote", {}, marked([...text], start, marksOf(pair))),
    pair.because.length > 0 && html("ol", {}, pair.because.map((step) => html("li", {}, step))),
    goldRemark(pair),
    html("p", { class: "muted" }, links(repeats, 0), facts.filter(Boolean).map((fact) => ` \u00b7 ${fact}`)),
  );
}

// The documents in which a sentence stands, a few at a time.
function links(repeats, first) {
  const next = first + LINKS_AT_ONCE;
  const link = (label, onclick) => html("button", { class: "link", onclick }, label);
  const toDocument = (pair) =>
    hasText ? link(pair.document.id, (event) => openText(pair, event.target)) : pair.document.id;
  const more = ({ target }) => {
    const rest = links(repeats, next);
    target.replaceWith(rest);
    rest.querySelector("button")?.focus();
  };
  return html(
    "span",
    {},
    first === 0 && "In ",
    repeats.slice(first, next).map((pair, at) => [at > 0 && ", ", toDocument(pair)]),
    next < repeats.length && [", ", link(`${figure(repeats.length - next)} more`, more)],
  );
}
