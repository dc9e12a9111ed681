// Marking the holder, cue and target in a text.

function marksOf(pair) {
  const tone = pair.basis === "missed" ? "missed" : pair.polarity;
  const title = pair.mentions
    ? `${pair.target_name} comes across as ${POLARITIES[pair.polarity]}`
    : `${pair.source_name} is ${POLARITIES[pair.polarity]} toward ${pair.target_name}`;
  const target = (span) => ({ ...span, role: "target", tone, title, sign: SIGNS[pair.polarity] });
  return [
    { ...pair.source, role: "holder", title },
    { ...pair.cue, role: "cue", title },
    ...(pair.mentions ?? [pair.target]).map(target),
  ].filter((mark) => Number.isInteger(mark.start));
}

// Nodes for an array of code points that begins at `offset`. Marks may overlap, so it is cut
// wherever one starts or ends.
function marked(characters, offset, marks) {
  const end = offset + characters.length;
  const inside = marks.filter((mark) => mark.start < end && mark.end > offset);
  inside.sort((a, b) => a.end - a.start - (b.end - b.start));
  const bounds = new Set([offset, end, ...inside.flatMap((mark) => [mark.start, mark.end])]);
  const cuts = [...bounds].filter((cut) => cut >= offset && cut <= end).sort((a, b) => a - b);
  return cuts.slice(1).map((stop, index) => {
    const start = cuts[index];
    const text = characters.slice(start - offset, stop - offset).join("");
    const over = inside.filter((mark) => mark.start <= start && stop <= mark.end);
    if (!over.length) return text;
    const joined = (some, key, separator) =>
      [...new Set(some.map((mark) => mark[key]).filter(Boolean))].join(separator) || null;
    // Of targets inside one another, the innermost gives the colour.
    const tone = over.find((mark) => mark.tone)?.tone ?? "";
    const attributes = {
      class: `${joined(over, "role", " ")} ${tone}`,
      title: joined(over, "title", "\n"),
      "data-sign": joined(over.filter((mark) => mark.end === stop), "sign", ""),
    };
    return html(attributes.title ? "mark" : "span", attributes, text);
  });
}
