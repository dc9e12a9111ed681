// The page's data and filters, and redrawing when a filter changes.

const { notes, documents } = JSON.parse(byId("data").textContent);
const allPairs = documents.flatMap((each) => each.pairs);
const days = allPairs.map((pair) => pair.day).filter(Boolean);
const calendar = days.length ? calendarOf(days) : null;
const hasGold = allPairs.some((pair) => pair.outcome);
const knowsSteps = allPairs.some((pair) => pair.lost_at) || !allPairs.some((pair) => pair.gold);
// With the paper's recipe and in best.xml no pair has a cue, and yet none is inferred.
const hasCues = allPairs.some((pair) => pair.cue || pair.because.length);

// The filters that clicks have set, by the property of a pair that each one tests.
const chosen = new Map();
let controls;

function prepare(pair, source) {
  pair.document = source;
  pair.basis = pair.outcome === "miss" ? "missed" : hasCues && !pair.cue ? "inferred" : "stated";
  pair.edge = JSON.stringify([pair.source_name, pair.target_name, pair.polarity, pair.basis]);
  pair.period = pair.day ? UNITS[calendar.unit](pair.day) : null;
  pair.context = pair.sentence ?? pair.target;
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
  if (calendar) drawTimeline(passing("period"), calendar);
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
byId("dates").hidden = !calendar;
byId("basis").hidden = !hasCues;
byId("reader").hidden = !documents.length;
for (const id of ["search", "confidence", "polarity", "basis", "limit"]) {
  byId(id).addEventListener("input", draw);
}
byId("documents").addEventListener("input", (event) => drawText(documents[event.target.value]));
drawLegend(new Set(allPairs.map((pair) => pair.basis)));
draw();
