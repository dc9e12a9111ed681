// The filters: those in the form's fields, and those that clicks have chosen.

const FIELDS = ["search", "target-words", "holder-words", "type", "named", "confidence", "polarity", "basis"];

// By filter: its value, the label of its chip, and for a period its days.
const chosen = new Map();
const holders = new Map([...new Set(allPairs.map((pair) => pair.source_name))].map((x) => [x, folded(x)]));

// These two repeat text/plurals.py, and a test compares the names that they find.
function pluralsOf(word) {
  if (/[^aeiou]y$/.test(word)) return [`${word.slice(0, -1)}ies`];
  const endings = /([sxz]|[cs]h)$/.test(word) ? ["es"] : word.endsWith("o") ? ["s", "es"] : ["s"];
  return endings.map((ending) => word + ending).filter((plural) => !notPlurals.includes(plural));
}

const singularsOf = (word) =>
  [word.slice(0, -1), word.slice(0, -2), `${word.slice(0, -3)}y`].filter(
    (stem) => stem.length > 2 && pluralsOf(stem).includes(word),
  );

// The names that hold these whole words, in either number if the last is typed in lower case.
// Failing any, the words may be half typed.
function namesWith(text, names, searchedOf) {
  const undotted = (name) => name.replaceAll(".", "");
  const words = undotted(folded(text)).match(/[\p{L}\p{N}_]+/gu);
  if (!words) return names;
  const last = words.pop();
  const matching = (ending) => {
    const pattern = RegExp(`(?<![\\p{L}\\p{N}_])${[...words, ending].join("[^\\p{L}\\p{N}\\n]*")}`, "u");
    return names.filter((name) => pattern.test(undotted(searchedOf(name))));
  };
  const others = /\p{Lu}\S*\s*$/u.test(text) ? [] : [...pluralsOf(last), ...singularsOf(last)];
  const whole = matching(`(${[last, ...others].join("|")})(?![\\p{L}\\p{N}_])`);
  return whole.length ? whole : matching(last);
}

// A panel ignores the filters that it sets itself, so that the other choices stay in view.
function filtersBut(...ignored) {
  const value = (id) => (ignored.includes(id) ? "" : byId(id).value);
  const choice = (filter) => (ignored.includes(filter) ? undefined : chosen.get(filter));
  const [terms, least] = [folded(value("search")).match(/\S+/g) ?? [], Number(value("confidence"))];
  const [type, isNamed, days] = [value("type"), byId("named").checked, choice("period")?.days];
  const names = (role, all, searchedOf) =>
    namesWith(value(`${role}-words`), choice(role) ? [choice(role).value] : [...all.keys()], searchedOf);
  const isOfKind = (kind) => (!type || kind.type === type) && (!isNamed || kind.isNamed);
  const held = new Set(names("target", kinds, (x) => kinds.get(x).searched).filter((x) => isOfKind(kinds.get(x))));
  const sources = new Set(names("holder", holders, (name) => holders.get(name)));
  const wanted = [
    ...["polarity", "basis"].map((key) => [key, value(key)]),
    ...["outcome", "lost_at"].map((key) => [key, choice(key)?.value]),
  ].filter(([, each]) => each);

  const isFound = (item) => terms.every((term) => item.searched?.includes(term));
  const isInPeriod = (item) => !days || days.has(item.day);
  const isCounted = (pair) => pair.confidence >= least && sources.has(pair.source_name);
  return {
    least,
    hasHolder: Boolean(choice("holder") || value("holder-words").trim()),
    hasTarget: Boolean(choice("target") || value("target-words").trim()),
    isCounted,
    hasStance: (stance) =>
      held.has(stance.target) && isInPeriod(stance) && (isFound(stance) || stance.pairs.some(isFound)),
    hasPair: (pair) =>
      isCounted(pair) &&
      held.has(pair.target_name) &&
      isInPeriod(pair) &&
      isFound(pair) &&
      wanted.every(([key, each]) => pair[key] === each),
  };
}

// The attributes of a control that turns one filter on and off.
function switchFor(filter, value, label, more = {}) {
  const isOn = chosen.get(filter)?.value === value;
  const onclick = () => {
    if (isOn) chosen.delete(filter);
    else chosen.set(filter, { value, label, ...more });
    draw();
  };
  return { "data-control": `${filter} ${value}`, "aria-pressed": isOn, onclick };
}

const isSet = (field) => (field.type === "checkbox" ? field.checked : field.value !== (field.defaultValue ?? ""));

function clearFilters() {
  chosen.clear();
  for (const field of FIELDS.map(byId)) {
    if (field.type === "checkbox") field.checked = false;
    else field.value = field.defaultValue ?? "";
  }
  draw();
}

function drawChips() {
  byId("clear").hidden = !chosen.size && !FIELDS.map(byId).some(isSet);
  const chip = ([filter, { value, label }]) =>
    html("button", { title: "Remove this filter", ...switchFor(filter, value) }, `\u00d7 ${label}`);
  show("chips", [...chosen].map(chip));
}
