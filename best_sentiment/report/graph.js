// The graph: holders on the left, targets on the right. Each arrow has a row of its own at both
// ends, so that names and signs never overlap, however many there are.

const GRAPH = { width: 620, node: 160, top: 24, row: 19, padding: 4, gap: 7, inset: 8 };

function drawGraph(pairs) {
  const all = [...Map.groupBy(pairs, (pair) => pair.edge).values()].map((own) => ({
    ...own[0],
    count: own.length,
    weight: own[0].basis === "missed" ? 0 : sum(own, (pair) => pair.confidence),
  }));
  all.sort((a, b) => b.weight - a.weight || b.count - a.count);
  const edges = all.slice(0, byId("limit").value);
  byId("arrows").textContent = counted(all.length, "arrow");
  if (!edges.length) {
    byId("graph").replaceChildren(html("p", { class: "empty" }, "Nothing matches."));
    return;
  }
  const [holders, targets] = arrange(edges);
  const height = Math.max(heightOf(holders), heightOf(targets));
  const right = GRAPH.width - GRAPH.node;
  const nodes = [...column(holders, "from", 0, height), ...column(targets, "to", right, height)];
  const heaviest = Math.max(...edges.map((edge) => edge.count));
  byId("graph").replaceChildren(
    svg(
      "svg",
      { viewBox: `-1 0 ${GRAPH.width + 2} ${GRAPH.top + height}` },
      svg("text", { class: "caption", y: 12 }, "Holder"),
      svg("text", { class: "caption", x: right, y: 12 }, "Target"),
      edges.toReversed().map((edge) => arrow(edge, heaviest)),
      nodes,
    ),
  );
  byId("graph").querySelectorAll(".node text").forEach(shortenToFit);
}

function shortenToFit(label) {
  let letters = [...label.textContent];
  const share = () => (GRAPH.node - 2 * GRAPH.inset) / label.getComputedTextLength();
  while (share() < 1) {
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
function column(nodes, end, x, height) {
  const slack = (height - heightOf(nodes)) / nodes.length;
  let next = GRAPH.top + slack / 2;
  return nodes.map((node) => {
    const y = next;
    next += nodeHeight(node) + GRAPH.gap + slack;
    node.forEach((edge, row) => (edge[end] = y + GRAPH.padding + (row + 0.5) * GRAPH.row));
    const name = end === "from" ? node[0].source_name : node[0].target_name;
    return shapeButton(
      "node",
      name,
      switchFor("entity", name, name),
      svg("rect", { x, y, width: GRAPH.node, height: nodeHeight(node), rx: 5 }),
      svg("text", { x: x + GRAPH.inset, y: y + nodeHeight(node) / 2 + 4.5 }, name),
    );
  });
}

function arrow(edge, heaviest) {
  const { from, to } = edge;
  const tip = GRAPH.width - GRAPH.node;
  const [start, end] = [GRAPH.node, tip - 56];
  const middle = (start + end) / 2;
  const d = `M${start},${from} C${middle},${from} ${middle},${to} ${end},${to} H${tip - 7}`;
  const label = `${edge.source_name} \u2192 ${edge.target_name} ${SIGNS[edge.polarity]}`;
  return shapeButton(
    `edge ${edge.polarity} ${edge.basis}`,
    `${label}${figure(edge.count)} ${edge.basis}`,
    switchFor("edge", edge.edge, label),
    svg("path", { class: "reach", d }),
    svg("path", { class: "line", d, "stroke-width": 1.5 + (3 * (edge.count - 1)) / heaviest }),
    svg("path", { class: "head", d: `M${tip},${to} l-9,-5 v10 z` }),
    svg("rect", { x: end, y: to - 8, width: 40, height: 16, rx: 8 }),
    svg("text", { x: end + 20, y: to + 4, "text-anchor": "middle" }, SIGNS[edge.polarity] + edge.count),
  );
}

function drawLegend(bases) {
  const key = (classes, label) => {
    const line = svg("path", { class: "line", d: "M0,4 H24", "stroke-width": 2 });
    return html("span", {}, svg("svg", { class: `edge ${classes}` }, line), label);
  };
  fill(byId("legend"), {}, [
    Object.entries(POLARITIES).map(([sign, word]) => key(sign, `${SIGNS[sign]} ${word}`)),
    ["inferred", "missed"].map((basis) => bases.has(basis) && key(basis, basis)),
  ]);
}
