// The page's data and filters, and redrawing when a filter changes.

const { notes, documents, hasText, timeline } = JSON.parse(byId("data").textContent);
const allPairs = documents.flatMap((each) => each.pairs);
const hasGold = allPairs.some((pair) => pair.outcome);
const knowsSteps = allPairs.some((pair) => pair.lost_at) || !allPairs.some((pair) => pair.gold);
const bases = new Set(allPairs.map((pair) => pair.basis));

// The filters that clicks have set, by the property of a pair that each one tests.
const chosen = new Map();
let controls;

function prepare(pair, source) {
  pair.document = source;
  pair.edge = JSON.stringify([pair.source_name, pair.target_name, pair.polarity, pair.basis]);
  const searched = [source.id, pair.source_name, pair.target_name, pair.context.text];
  pair.searchable = searched.join("\n").toLowerCase();
}

// A panel ignores the filters that it sets itself, so that the other choices stay in view.
function passes(pair, ignored = []) {
  const has = (filter, value) =>
    filter === "entity" ? pair.source_name === value || pair.target_name === value : pair[filter] === value;
  return (
    pair.confidence >= controls.confidence &&
    ["polarity", "basis"].every((filter) => !controls[filter] || has(filter, controls[filter])) &&
    controls.terms.every((term) => pair.searchable.includes(term)) &&
    [...chosen].every(([filter, { value }]) => ignored.includes(filter) || has(filter, value))
  );
}

function toggle(filter, value, label) {
  if (chosen.get(filter)?.value === value) chosen.delete(filter);
  else chosen.set(filter, { value, label });
  // An arrow that was chosen before may not be in the new graph.
  if (filter !== "edge" && filter !== "period") chosen.delete("edge");
  const focused = document.activeElement.dataset.control;
  draw();
  [...document.querySelectorAll("main [data-control]")]
    .find((control) => control.dataset.control === focused)
    ?.focus({ preventScroll: true });
}

function draw() {
  controls = {
    terms: byId("search").value.toLowerCase().split(/\s+/),
    confidence: byId("confidence").valueAsNumber,
    polarity: byId("polarity").value,
    basis: byId("basis").value,
  };
  const passing = (...ignored) => allPairs.filter((pair) => passes(pair, ignored));
  const pairs = passing();
  byId("least").value = controls.confidence.toFixed(2);
  byId("totals").textContent =
    (pairs.length < allPairs.length ? `${figure(pairs.length)} of ` : "") +
    `${counted(allPairs.length, "pair")} in ${counted(documents.length, "document")}`;
  byId("chips").replaceChildren(
    ...[...chosen].map(([filter, { value, label }]) =>
      html("button", { title: "Remove this filter", onclick: () => toggle(filter, value) }, `\u00d7 ${label}`),
    ),
  );
  if (hasGold) drawGold(passing("outcome", "lost_at", "edge"), knowsSteps);
  if (timeline) drawTimeline(passing("period"), timeline);
  drawGraph(passing("edge"));
  drawEvidence(pairs);
  const open = documents[byId("documents").value];
  if (open) drawText(pairs.length && !open.pairs.some((pair) => passes(pair)) ? pairs[0].document : open);
}

documents.forEach((source, index) => {
  source.index = index;
  for (const pair of source.pairs) prepare(pair, source);
  byId("documents").append(html("option", { value: index }, source.id));
});
byId("notes").append(...notes.map((note) => html("p", { class: "note" }, note)));
byId("gold").hidden = !hasGold;
byId("dates").hidden = !timeline;
byId("basis").hidden = !(bases.has("stated") && bases.has("inferred"));
byId("reader").hidden = !hasText || !documents.length;
for (const id of ["search", "confidence", "polarity", "basis", "limit"]) {
  byId(id).addEventListener("input", draw);
}
byId("documents").addEventListener("input", (event) => drawText(documents[event.target.value]));
drawLegend(bases);
draw();
