// One whole document, or for a long one a stretch of it.

const CHARACTERS_AT_ONCE = 20000;

// What is open: the document, where its stretch starts, and the pair and link that opened it.
let reading = {};

function openText(pair, link) {
  const at = pair.context.start;
  const start = at < CHARACTERS_AT_ONCE / 2 ? 0 : at - CHARACTERS_AT_ONCE / 4;
  turnTo({ source: pair.document, start, pair, link, isChosen: true });
  const panel = byId("text");
  panel.scrollTop = (panel.querySelector(".current")?.offsetTop ?? 0) - panel.clientHeight / 3;
  byId("reader").scrollIntoView();
  panel.focus({ preventScroll: true });
}

function turnTo(place) {
  reading = place;
  drawText();
  byId("text").scrollTop = 0;
}

// Until the user chooses a document, the one shown is the first that has something to mark.
function followFilters(pairs) {
  const source = pairs.find((pair) => pair.document)?.document ?? reading.source ?? documents[0];
  if (reading.isChosen || source === reading.source) drawText();
  else turnTo({ source, start: 0 });
}

function drawText() {
  const { source, start, pair, link } = reading;
  byId("documents").value = source.index;
  byId("back").hidden = !link?.isConnected;
  if (source.text === null) return show("text", empty("This run was saved without its text."));
  const [characters, end] = [[...source.text], start + CHARACTERS_AT_ONCE];
  const stretch = characters.slice(start, end);
  let marks = source.pairs.filter(filtersBut().hasPair).flatMap(marksOf);
  if (pair) {
    // In the opened sentence, only the opened pair is marked.
    const sentence = { start: pair.context.start, role: "current" };
    sentence.end = sentence.start + [...pair.context.text].length;
    const others = marks.filter((mark) => mark.end <= sentence.start || mark.start >= sentence.end);
    marks = [...others, ...marksOf(pair), sentence];
  }
  const turn = (label, to) => {
    const onclick = () => {
      turnTo({ ...reading, start: to, isChosen: true });
      byId("text").focus();
    };
    return html("button", { class: "more", onclick }, label);
  };
  const place = byId("text").scrollTop;
  show(
    "text",
    start > 0 && turn("Earlier text", Math.max(0, start - CHARACTERS_AT_ONCE)),
    marked(stretch, start, [...marks, ...tagsIn(stretch, start)]),
    end < characters.length && turn("Later text", end),
  ).scrollTop = place;
}

// The tags of a BeSt source, to be set in small type.
function tagsIn(characters, offset) {
  const oneUnitEach = characters.map((character) => character[0]).join("");
  return [...oneUnitEach.matchAll(/<[/?]?[a-z][^<>\n]*>/gi)].map((tag) => ({
    start: offset + tag.index,
    end: offset + tag.index + tag[0].length,
    role: "tag",
  }));
}
