// The trend: positive documents above the axis and negative ones below.

const TIMELINE = { left: 40, right: 12, top: 10, bottom: 26, least: 180, minStep: 4, label: 84 };

// The periods of the chosen unit, each with its documents by label. A break has no label.
function trend(stances, filters) {
  const byDay = tallies(stances, filters, (stance) => stance.day);
  return timeline.periods[byId("unit").value].map((period) => {
    const own = (period?.days ?? []).map((day) => byDay.get(day)).filter(Boolean);
    const labels = ["pos", "neg", "neutral", "documents"].map((key) => [key, sum(own, (x) => x[key])]);
    return { ...period, ...Object.fromEntries(labels) };
  });
}

function drawTimeline(names) {
  const { left, right, top, bottom, least, minStep, label } = TIMELINE;
  const [picked, unit] = [chosen.get("target")?.value, byId("unit").value];
  const stances = allStances.filter((stance) => picked || names.has(stance.target));
  const filters = filtersBut("period");
  const periods = trend(stances, filters);
  const only = picked ?? (names.size === 1 && [...names][0]);
  const undated = tallies(stances.filter((stance) => !stance.day), filters, () => 0).get(0)?.documents;
  show(
    "trend-of",
    only ? `documents on ${only}` : `documents, summed over ${counted(names.size, "target")}`,
    undated && `; ${figure(undated)} undated`,
  );

  const panel = show("timeline");
  const step = Math.max((panel.clientWidth - left - right) / periods.length, minStep);
  const end = left + step * periods.length;
  const height = Math.max(panel.clientHeight - (step === minStep ? 18 : 0), least);
  const [above, below] = ["pos", "neg"].map((polarity) => most(periods, (x) => x[polarity]));
  const scale = (height - top - bottom) / (above + below);
  const [axis, barWidth] = [top + above * scale, Math.min(step * 0.72, 44)];
  const caption = (x, y, anchor, text) => svg("text", { class: "caption", x, y, "text-anchor": anchor }, text);

  let labelled = -Infinity;
  const columns = periods.map((period, index) => {
    const x = left + index * step;
    if (!period.label) {
      return svg("path", { class: "break", d: `M${x + step / 2},${top}V${height - bottom}` }, svg("title", {}, "A gap"));
    }
    const middle = Math.min(x + step / 2, end + right - period.label.length * 3.8);
    const isLabelled = middle - labelled >= (label * period.label.length) / 10 + 12;
    if (isLabelled) labelled = middle;
    const bar = (polarity, y) =>
      svg("rect", { class: polarity, x: x + (step - barWidth) / 2, y, width: barWidth, height: period[polarity] * scale });
    const name = unit === "week" ? `week of ${period.label}` : period.label;
    return [
      period.documents > 0 &&
        shapeButton(
          "period",
          `${name}: ${describe(period)}`,
          switchFor("period", name, name, { days: new Set(period.days) }),
          svg("rect", { class: "reach", x, y: 1, width: step, height: height - bottom + 4 }),
          bar("pos", axis - period.pos * scale),
          bar("neg", axis),
        ),
      isLabelled && caption(middle, height - 6, "middle", period.label),
    ];
  });
  const level = (y, text) => [svg("path", { class: "axis", d: `M${left},${y}H${end}` }), caption(left - 6, y + 4, "end", text)];
  const isApart = (count) => count * scale > 14;
  panel.append(
    chart(
      "Trend",
      Math.floor(end + right),
      height,
      isApart(above) && level(top, SIGNS.pos + figure(above)),
      isApart(below) && level(height - bottom, SIGNS.neg + figure(below)),
      level(axis, "0"),
      columns,
    ),
  );
}
