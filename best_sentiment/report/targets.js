// The table of targets, each with its balance, net score and trend.

const TARGETS_AT_ONCE = 8;
const SPARK = { width: 120, half: 13 };
let targetsShown = TARGETS_AT_ONCE;

// Halves round away from 0, as in the terminal's table.
function signed(score) {
  const digits = Math.abs(score * (1 + 1e-12)).toFixed(2);
  return SIGNS[score < 0 && Number(digits) ? "neg" : "pos"] + digits;
}

// Draws the table, and returns the names in it, shown or not.
function drawTargets() {
  const [picked, filters] = [chosen.get("target")?.value, filtersBut("target")];
  const all = targetRows(filters, byId("rank").value, (name) => filters.hasTarget || name === picked);
  const rows = all.filter((row, at) => at < targetsShown || row.key === picked);
  const listed = new Set(rows.map((row) => row.key));
  const stances = Map.groupBy(allStances.filter((each) => listed.has(each.target)), (each) => each.target);
  const everyPeriod = filtersBut("target", "period");
  const trendOf = (row) => timeline && sparkline(trend(stances.get(row.key), everyPeriod));
  show("ranking", rows.map((row) => targetRow(row, trendOf(row))));
  show("no-targets", !rows.length && empty());
  show("target-count", `${figure(rows.length)} of ${counted(all.length, "target")}`);
  byId("more-targets").hidden = rows.length >= all.length;
  return new Set(all.map((row) => row.key));
}

function targetRow(row, spark) {
  const { net, low, high } = netScore(row);
  const { variants } = kinds.get(row.key);
  const also = variants.filter((name) => folded(name) !== folded(row.key));
  const tone = low > 0 ? "pos" : high < 0 ? "neg" : "";
  return html(
    "tr",
    {},
    html(
      "th",
      { scope: "row" },
      html(
        "button",
        { class: "name", title: [row.key, ...also].join(", "), ...switchFor("target", row.key, `target: ${row.key}`) },
        html("bdi", {}, row.key),
      ),
      also.length > 0 && html("small", {}, `with ${also.slice(0, 8).join(", ")}`),
    ),
    html("td", { class: "documents" }, figure(row.documents)),
    html("td", {}, balanceBar(row)),
    html(
      "td",
      { class: "net" },
      html("strong", { class: tone }, signed(net)),
      html("small", {}, `${signed(low)} to ${signed(high)}`),
    ),
    spark && html("td", { class: "trend" }, spark),
  );
}

function balanceBar(row) {
  const part = (label) => {
    const bar = html("span", { class: label });
    bar.style.flexGrow = row[label];
    return row[label] > 0 && bar;
  };
  const count = (label) =>
    row[label] ? html("span", { class: label }, (SIGNS[label] ?? "") + figure(row[label])) : html("span", {}, "0");
  const labels = ["pos", "neutral", "neg"];
  return html(
    "div",
    { class: "balance", role: "img", "aria-label": describe(row) },
    html("div", { class: "bar" }, labels.map(part)),
    html("small", {}, labels.map(count)),
  );
}

const describe = ({ pos, neg, neutral }) =>
  `${figure(pos)} positive, ${figure(neg)} negative, ${figure(neutral)} neutral`;

function sparkline(periods) {
  const { width, half } = SPARK;
  const [step, peak] = [width / periods.length, most(periods, (x) => Math.max(x.pos, x.neg))];
  const bars = (polarity, up) => {
    const d = periods.map((x, at) => (x[polarity] ? `M${(at + 0.5) * step},${half}v${(up * half * x[polarity]) / peak}` : ""));
    return svg("path", { class: polarity, d: d.join(""), "stroke-width": Math.min(Math.max(step * 0.7, 1), 10) });
  };
  const box = { class: "spark", viewBox: `0 0 ${width} ${2 * half}`, preserveAspectRatio: "none", "aria-hidden": true };
  return svg("svg", box, svg("path", { class: "axis", d: `M0,${half}H${width}` }), bars("pos", -1), bars("neg", 1));
}
