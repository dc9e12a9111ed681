// The graph: holders on the left, targets on the right. Each arrow has a row of its own at both
// ends, so that names and signs never overlap, however many there are.

const GRAPH = { top: 24, row: 20, padding: 4, gap: 6, inset: 8 };

// Pronouns and the like come after real names, and missed pairs after those that were found.
const lateness = (row) => 2 * (row.basis === "missed") + kinds.get(row.target_name).isVague;

function drawGraph(rows) {
  rows.sort((a, b) => lateness(a) - lateness(b) || b.count - a.count || b.stated - a.stated);
  const edges = rows.filter((row, at) => at < byId("limit").value || row.edge === chosen.get("edge")?.value);
  show("arrows", `${figure(edges.length)} of ${counted(rows.length, "arrow")}`);
  byId("limit").hidden = rows.length <= byId("limit").options[0].value;
  if (!edges.length) return show("graph", empty());

  const width = byId("graph").clientWidth;
  const frame = { node: Math.min(Math.round(width * 0.33), 190) };
  frame.tip = width - frame.node - 1;
  const [sources, held] = arrange(edges);
  frame.height = Math.max(heightOf(sources), heightOf(held));
  const nodes = [column(sources, "holder", 1, frame), column(held, "target", frame.tip, frame)];
  const heaviest = most(edges, (edge) => edge.count);
  const drawn = chart(
    "Who is for or against whom",
    width,
    GRAPH.top + frame.height,
    svg("text", { class: "caption", x: 1, y: 12 }, "Holder"),
    svg("text", { class: "caption", x: frame.tip, y: 12 }, "Target"),
    nodes[0],
    edges.toSorted((a, b) => a.target - b.target).map((edge) => arrow(edge, heaviest, frame)),
    nodes[1],
  );
  for (const label of show("graph", drawn).querySelectorAll(".node text")) {
    shortenToFit(label, frame.node - 2 * GRAPH.inset);
  }
}

function shortenToFit(label, width) {
  let letters = [...label.textContent];
  const share = () => width / label.getComputedTextLength();
  while (share() < 1 && letters.length) {
    letters = letters.slice(0, Math.floor(letters.length * share()));
    label.textContent = `${letters.join("")}\u2026`;
  }
}

// Each side's nodes, as lists of their edges, sorted by the mean place of their neighbours so
// that few arrows cross.
function arrange(edges) {
  const sides = ["source_name", "target_name"].map((name) => [
    ...Map.groupBy(edges, (edge) => edge[name]).values(),
  ]);
  for (const side of [1, 0, 1, 0, 1]) {
    const place = new Map(sides[1 - side].flatMap((node, at) => node.map((edge) => [edge, at])));
    const centre = (node) => sum(node, (edge) => place.get(edge)) / node.length;
    for (const node of sides[side]) node.sort((a, b) => place.get(a) - place.get(b));
    sides[side].sort((a, b) => centre(a) - centre(b));
  }
  return sides;
}

const nodeHeight = (node) => node.length * GRAPH.row + 2 * GRAPH.padding;
const heightOf = (nodes) => sum(nodes, (node) => nodeHeight(node) + GRAPH.gap);

// Draws one side, and records in each edge the height at which it meets that side.
function column(nodes, role, x, { node: width, height }) {
  const slack = (height - heightOf(nodes)) / nodes.length;
  let next = GRAPH.top + slack / 2;
  return nodes.map((node) => {
    const y = next;
    next += nodeHeight(node) + GRAPH.gap + slack;
    node.forEach((edge, row) => (edge[role] = y + GRAPH.padding + (row + 0.5) * GRAPH.row));
    const name = role === "holder" ? node[0].source_name : node[0].target_name;
    return shapeButton(
      `node ${role}`,
      `${name}, as ${role}`,
      switchFor(role, name, `${role}: ${name}`),
      svg("rect", { x, y, width, height: nodeHeight(node), rx: 6 }),
      svg("text", { x: x + GRAPH.inset, y: y + nodeHeight(node) / 2 + 4.5 }, name),
    );
  });
}

function arrow(edge, heaviest, { node, tip }) {
  const { holder: from, target: to, count, stated } = edge;
  const width = Math.max(32, 18 + 7 * String(count).length);
  const [start, end] = [node + 1, tip - width - 12];
  const middle = (start + end) / 2;
  const d = `M${start},${from} C${middle},${from} ${middle},${to} ${end},${to} H${tip - 7}`;
  const label = `${edge.source_name} \u2192 ${edge.target_name} ${SIGNS[edge.polarity]}`;
  const detail = edge.basis === "missed" ? "missed" : `(${stated} stated, ${count - stated} inferred)`;
  return shapeButton(
    `edge ${edge.polarity} ${edge.basis}`,
    `${label}${count} ${detail}`,
    switchFor("edge", edge.edge, label),
    svg("path", { class: "reach", d }),
    svg("path", { class: "line", d, "stroke-width": 1.5 + (3 * (count - 1)) / heaviest }),
    svg("path", { class: "head", d: `M${tip},${to} l-9,-5 v10 z` }),
    svg("rect", { x: end, y: to - 8, width, height: 16, rx: 8 }),
    svg("text", { x: end + width / 2, y: to + 4, "text-anchor": "middle" }, SIGNS[edge.polarity] + count),
  );
}

function drawLegend(bases) {
  const key = (classes, label) => {
    const line = svg("path", { class: "line", d: "M0,4 H24", "stroke-width": 2 });
    return html("span", {}, svg("svg", { class: `edge ${classes}` }, line), label);
  };
  fill(byId("legend"), {}, [
    Object.entries(POLARITIES).map(([sign, word]) => key(sign, `${SIGNS[sign]} ${word}`)),
    ["inferred", "missed"].map((basis) => bases.has(basis) && key(basis, basis === "missed" ? basis : "only inferred")),
  ]);
}
