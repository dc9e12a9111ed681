// The timeline: positive pairs above the axis and negative ones below.

const TIMELINE = { width: 1280, left: 80, half: 56, top: 8, labels: 10 };

function drawTimeline(pairs, { unit, periods }) {
  const { width, left, half, top } = TIMELINE;
  const found = pairs.filter((pair) => pair.basis !== "missed");
  const byPeriod = Map.groupBy(found, (pair) => pair.period);
  const countOf = (period, polarity, basis) =>
    sum(byPeriod.get(period) ?? [], (pair) => pair.polarity === polarity && pair.basis === basis);
  const totalOf = (period, polarity) =>
    countOf(period, polarity, "stated") + countOf(period, polarity, "inferred");
  const most = Math.max(1, ...periods.flatMap((each) => [totalOf(each, "pos"), totalOf(each, "neg")]));
  const [axis, step] = [top + half, (width - left) / periods.length];
  const barWidth = Math.min(step * 0.7, 48);

  const bars = (period, polarity, x) => {
    let below = 0;
    return ["stated", "inferred"].map((basis) => {
      const height = (countOf(period, polarity, basis) / most) * half;
      const y = polarity === "pos" ? axis - below - height : axis + below;
      below += height;
      return height > 0 && svg("rect", { class: `bar ${polarity} ${basis}`, x, y, width: barWidth, height });
    });
  };
  const columns = periods.map((period, index) => {
    const x = left + index * step;
    const title = `${period}: ${totalOf(period, "pos")} positive, ${totalOf(period, "neg")} negative`;
    const isLabelled = index % Math.ceil(periods.length / TIMELINE.labels) === 0;
    return [
      byPeriod.has(period) &&
        shapeButton(
          "period",
          title,
          switchFor("period", period, `${unit} of ${period}`),
          svg("rect", { class: "reach", x, y: 0, width: step, height: 2 * axis }),
          ...["pos", "neg"].flatMap((polarity) => bars(period, polarity, x + (step - barWidth) / 2)),
        ),
      isLabelled &&
        svg("text", { class: "caption", x: x + step / 2, y: 2 * axis + 14, "text-anchor": "middle" }, period),
    ];
  });
  const undated = byPeriod.get(null)?.length;
  byId("unit").textContent = `pairs by ${unit}${undated ? `; ${figure(undated)} with no date` : ""}`;
  byId("timeline").replaceChildren(
    svg(
      "svg",
      { viewBox: `0 0 ${width + 30} ${2 * axis + 20}` },
      columns,
      svg("path", { class: "axis", d: `M${left},${axis} H${width}` }),
      svg("text", { class: "caption", y: top + 8 }, `${figure(most)} positive`),
      svg("text", { class: "caption", y: axis + 4 }, "0"),
      svg("text", { class: "caption", y: axis + half }, `${figure(most)} negative`),
    ),
  );
}
