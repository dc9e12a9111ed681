// Outcomes against the gold, and the steps at which gold pairs were lost.

const OUTCOMES = {
  hit: "Hits",
  miss: "Misses",
  "wrong source": "Wrong source",
  "wrong polarity": "Wrong polarity",
  "both wrong": "Both wrong",
  "false alarm": "False alarms",
};
const STEPS = {
  candidates: "no candidate joins this source and target",
  "stage 1": "judged objective",
  "stage 2": "given the other polarity",
  later: "both stages judge it rightly, but the predictions lack it",
};

function drawGold(pairs, knowsSteps) {
  const outcomes = Map.groupBy(pairs, (pair) => pair.outcome);
  byId("outcomes").replaceChildren(
    ...Object.entries(OUTCOMES).map(([outcome, label]) => {
      const count = html("strong", {}, figure(total(outcomes.get(outcome) ?? [])));
      return html("button", switchFor("outcome", outcome, label), count, label);
    }),
  );
  const lost = chosen.has("outcome") ? outcomes.get(chosen.get("outcome").value) : pairs;
  const steps = Map.groupBy(lost ?? [], (pair) => pair.lost_at);
  const buttons = Object.entries(STEPS)
    .filter(([step]) => step !== "later" || steps.has(step))
    .map(([step, title]) => {
      const count = html("strong", {}, figure(total(steps.get(step) ?? [])));
      return html("button", { title, ...switchFor("lost_at", step, `lost at ${step}`) }, `${step} `, count);
    });
  const unknown = "The step at which a gold pair is lost shows when the report runs the model.";
  byId("steps").replaceChildren(
    html("span", { class: "muted" }, knowsSteps ? "Gold pairs lost at" : unknown),
    ...(knowsSteps ? buttons : []),
  );
}

function goldRemark({ gold, outcome, lost_at: step }) {
  const remarks = [
    gold && outcome !== "miss" && `Gold: ${gold.source_name} is ${POLARITIES[gold.polarity]}.`,
    step && `Lost ${step === "later" ? step : `at ${step}`}: ${STEPS[step]}.`,
  ].filter(Boolean);
  return remarks.length > 0 && html("p", { class: "muted" }, remarks.join(" "));
}
