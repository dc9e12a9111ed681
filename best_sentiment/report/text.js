// Marked text: the list of sentences, and the whole document.

const CARDS_AT_ONCE = 40;
const CHARACTERS_AT_ONCE = 20000;

function marksOf(pair) {
  const tone = pair.basis === "missed" ? "missed" : pair.polarity;
  const title = `${pair.source_name} is ${POLARITIES[pair.polarity]} toward ${pair.target_name}`;
  return [
    { ...pair.source, classes: "holder", title },
    { ...pair.cue, classes: "cue", title },
    { ...pair.target, classes: `target ${tone}`, title, sign: SIGNS[pair.polarity] },
  ].filter((mark) => Number.isInteger(mark.start));
}

// Nodes for an array of code points that begins at `offset`. Marks may overlap, so it is cut
// wherever one starts or ends.
function marked(characters, offset, marks) {
  const end = offset + characters.length;
  const inside = marks.filter((mark) => mark.start < end && mark.end > offset);
  const bounds = new Set([offset, end, ...inside.flatMap((mark) => [mark.start, mark.end])]);
  const cuts = [...bounds].filter((cut) => cut >= offset && cut <= end).sort((a, b) => a - b);
  return cuts.slice(1).map((stop, index) => {
    const start = cuts[index];
    const text = characters.slice(start - offset, stop - offset).join("");
    const over = inside.filter((mark) => mark.start <= start && stop <= mark.end);
    if (!over.length) return text;
    const joined = (some, key, separator) =>
      [...new Set(some.map((mark) => mark[key]).filter(Boolean))].join(separator) || null;
    const attributes = {
      class: joined(over, "classes", " "),
      title: joined(over, "title", "\n"),
      "data-sign": joined(over.filter((mark) => mark.end === stop), "sign", ""),
    };
    return html(attributes.title ? "mark" : "span", attributes, text);
  });
}

function drawEvidence(pairs) {
  const said = ({ edge, outcome, lost_at: step, context, target }) =>
    JSON.stringify([edge, outcome, step, context.text, target.start - context.start]);
  const repeats = [...Map.groupBy(pairs, said).values()];
  repeats.sort((a, b) => b.length - a.length || b[0].confidence - a[0].confidence);
  const list = byId("evidence");
  const showFrom = (first) => {
    const next = first + CARDS_AT_ONCE;
    list.append(...repeats.slice(first, next).map(card));
    if (next >= repeats.length) return;
    const onclick = (event) => {
      event.target.remove();
      showFrom(next);
    };
    const label = `Show more (${figure(repeats.length - next)} left)`;
    list.append(html("button", { class: "more", onclick }, label));
  };
  list.replaceChildren(pairs.length ? "" : html("p", { class: "empty" }, "Nothing matches."));
  list.scrollTop = 0;
  showFrom(0);
}

function card(repeats) {
  const [pair] = repeats;
  const { text, start } = pair.context;
  const polarity = `${SIGNS[pair.polarity]} ${POLARITIES[pair.polarity]}`;
  const facts = [
    pair.basis !== "missed" && `confidence ${pair.confidence.toFixed(2)}`,
    pair.basis === "inferred" && "inferred",
    pair.quoted ? `quoted from ${pair.writer ?? "another post"}` : pair.writer && `by ${pair.writer}`,
    pair.date,
    repeats.length > 1 && `${figure(repeats.length)} times`,
  ];
  const onclick = () => {
    drawText(pair.document, pair);
    byId("reader").scrollIntoView();
  };
  return html(
    "article",
    {},
    pair.outcome && html("span", { class: "badge outcome" }, pair.outcome),
    html(
      "h3",
      {},
      html("bdi", {}, pair.source_name),
      " ",
      html("span", { class: `badge ${pair.polarity} ${pair.basis}` }, `${polarity} \u2192`),
      " ",
      html("bdi", {}, pair.target_name),
    ),
    html("blockquote", {}, marked([...text], start, marksOf(pair))),
    pair.because.length > 0 && html("ol", {}, pair.because.map((step) => html("li", {}, step))),
    goldRemark(pair),
    html(
      "p",
      { class: "muted" },
      hasText ? html("button", { class: "link", onclick }, pair.document.id) : pair.document.id,
      facts.filter(Boolean).map((fact) => ` \u00b7 ${fact}`),
    ),
  );
}

// A document, or for a long one a stretch that begins just before the current pair.
function drawText(source, current) {
  const panel = byId("text");
  byId("documents").value = source.index;
  if (source.text === null) {
    panel.replaceChildren(html("p", { class: "empty" }, "This run was saved without its text."));
    return;
  }
  const characters = [...source.text];
  const marks = source.pairs.filter((pair) => passes(pair)).flatMap(marksOf);
  let focus = 0;
  if (current) {
    const { start, text } = current.context;
    marks.push({ start, end: start + [...text].length, classes: "current" });
    focus = start;
  }
  const showFrom = (start) => {
    const end = start + CHARACTERS_AT_ONCE;
    const stretch = characters.slice(start, end);
    const turn = (label, to) => html("button", { class: "more", onclick: () => showFrom(to) }, label);
    panel.replaceChildren();
    fill(panel, {}, [
      start > 0 && turn("Earlier text", Math.max(0, start - CHARACTERS_AT_ONCE)),
      marked(stretch, start, [...marks, ...tagsIn(stretch, start)]),
      end < characters.length && turn("Later text", end),
    ]);
    panel.scrollTop = (panel.querySelector(".current")?.offsetTop ?? 0) - panel.clientHeight / 3;
  };
  showFrom(focus < CHARACTERS_AT_ONCE / 2 ? 0 : focus - CHARACTERS_AT_ONCE / 4);
}

// The tags of a BeSt source, to be set in small type.
function tagsIn(characters, offset) {
  const oneUnitEach = characters.map((character) => character[0]).join("");
  return [...oneUnitEach.matchAll(/<[/?]?[a-z][^<>\n]*>/gi)].map((tag) => ({
    start: offset + tag.index,
    end: offset + tag.index + tag[0].length,
    classes: "tag",
  }));
}
