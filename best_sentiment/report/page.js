// Setting the page up, and redrawing it when a filter changes.

const MAX_SUGGESTIONS = 500;

const hasGold = allPairs.some((pair) => pair.outcome);
const knowsSteps = allPairs.some((pair) => pair.lost_at) || !allPairs.some((pair) => pair.gold);
const bases = new Set(allPairs.map((pair) => pair.basis));

function draw({ keepsPlace = false } = {}) {
  const focused = document.activeElement;
  const filters = filtersBut();
  const passing = allPairs.filter(filters.hasPair);
  const rows = pairRows(passing);
  if (!rows.some((row) => row.edge === chosen.get("edge")?.value)) chosen.delete("edge");
  const edge = chosen.get("edge")?.value;
  const pairs = edge ? passing.filter((pair) => edgeOf(pair) === edge) : passing;
  const hasPortrayals = filters.hasTarget && !edge && !filters.hasHolder && !byId("basis").value;

  drawStatus(total(passing));
  drawChips();
  if (hasGold) drawGold(allPairs.filter(filtersBut("outcome", "lost_at").hasPair), knowsSteps);
  const names = drawTargets();
  if (timeline) drawTimeline(names);
  drawGraph(rows);
  drawSentences(hasPortrayals ? [...pairs, ...portrayalsOf(filters)] : pairs, keepsPlace);
  if (!byId("reader").hidden) followFilters(pairs);
  restoreFocus(focused);
}

function drawStatus(passing) {
  const all = total(allPairs);
  byId("least").value = byId("confidence").valueAsNumber.toFixed(2);
  show(
    "totals",
    `${passing < all ? `${figure(passing)} of ` : ""}${counted(all, "pair")} in ${counted(size, "document")}`,
    isSample && byId("search").value.trim() && `. A search counts only the ${figure(documents.length)} held here.`,
  );
}

// A control that was drawn anew keeps the focus. If it has gone, the search field takes it.
function restoreFocus(focused) {
  if (focused.isConnected && !focused.hidden) return;
  const controls = [...document.querySelectorAll("main [data-control]")];
  const same = controls.find((control) => control.dataset.control === focused.dataset.control);
  (same ?? byId("search")).focus({ preventScroll: true });
}

function suggestNames() {
  const option = (value) => html("option", { value }, value);
  const commonest = (items, nameOf) =>
    [...Map.groupBy(items, nameOf)]
      .map(([name, own]) => [name, total(own)])
      .sort((a, b) => b[1] - a[1])
      .slice(0, MAX_SUGGESTIONS)
      .map(([name]) => option(name));
  show("target-names", commonest(allStances, (stance) => stance.target));
  show("holder-names", commonest(allPairs, (pair) => pair.source_name));
  const types = new Set([...kinds.values()].map((kind) => kind.type).filter(Boolean));
  byId("type").append(...[...types].sort().map(option));
  byId("type").hidden = types.size < 2;
}

function listen() {
  const on = (id, event, listener) => byId(id).addEventListener(event, listener);
  for (const id of FIELDS) on(id, "input", () => draw({ keepsPlace: id === "confidence" }));
  for (const id of ["rank", "unit", "limit"]) on(id, "input", () => draw({ keepsPlace: true }));
  on("documents", "input", ({ target }) => turnTo({ source: documents[target.value], start: 0, isChosen: true }));
  on("clear", "click", clearFilters);
  on("back", "click", () => reading.link.focus());
  on("more-targets", "click", () => {
    const first = targetsShown;
    targetsShown *= 3;
    draw({ keepsPlace: true });
    byId("ranking").rows[first]?.querySelector("button").focus();
  });
  // The charts are drawn to fit, so that their text keeps its size.
  let width = document.body.clientWidth;
  new ResizeObserver(() => {
    if (width !== document.body.clientWidth) requestAnimationFrame(() => draw({ keepsPlace: true }));
    width = document.body.clientWidth;
  }).observe(document.body);
}

show("documents", documents.map(({ id, index }) => html("option", { value: index }, id)));
show("notes", notes.map((note) => html("p", { class: "note" }, note)));
byId("gold").hidden = !hasGold;
if (hasGold) byId("reader").before(byId("answer"), byId("dates"));
byId("dates").hidden = byId("trend-heading").hidden = !timeline;
byId("answer").classList.toggle("wide", !timeline);
if (timeline) byId("unit").value = timeline.unit;
byId("basis").hidden = !(bases.has("stated") && bases.has("inferred"));
byId("reader").hidden = !hasText || !documents.length;
suggestNames();
listen();
drawLegend(bases);
draw();
