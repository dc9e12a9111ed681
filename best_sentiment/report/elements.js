// Building elements. Users' text only ever becomes text nodes and attribute values.
"use strict";

const SIGNS = { pos: "+", neg: "\u2212" };
const POLARITIES = { pos: "positive", neg: "negative" };
const ARROW_KEYS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

const byId = (id) => document.getElementById(id);
const figure = (number) => number.toLocaleString("en");
const counted = (number, noun) => `${figure(number)} ${noun}${number === 1 ? "" : "s"}`;
const sum = (items, valueOf) => items.reduce((total, item) => total + valueOf(item), 0);
const most = (items, valueOf) => items.reduce((best, item) => Math.max(best, valueOf(item)), 1);
const empty = (text = "Nothing matches.") => html("p", { class: "empty" }, text);

// Attributes named "on..." are listeners. Null attributes and false or null children are left out.
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== null) element.setAttribute(name, value);
  }
  for (const child of children.flat(2)) if (child) element.append(child);
  return element;
}

function html(tag, attributes, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

function svg(tag, attributes, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

function show(id, ...children) {
  byId(id).replaceChildren();
  return fill(byId(id), {}, children);
}

// A shape that works as a button does, from the keyboard too.
function shapeButton(classes, title, attributes, ...shapes) {
  const onkeydown = (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    attributes.onclick();
  };
  const button = { class: classes, role: "button", tabindex: -1, onkeydown, ...attributes };
  return svg("g", button, svg("title", {}, title), shapes);
}

// A chart is one stop for the Tab key, and the arrow keys move among its buttons.
function chart(label, width, height, ...shapes) {
  const drawn = svg("svg", { role: "group", "aria-label": label, width, height }, ...shapes);
  const buttons = [...drawn.querySelectorAll("[role=button]")];
  buttons[0]?.setAttribute("tabindex", 0);
  // Chromium would make an SVG element that listens for focus a stop of its own.
  const onfocusin = ({ target }) => buttons.forEach((each) => (each.tabIndex = each === target ? 0 : -1));
  const onkeydown = (event) => {
    if (!ARROW_KEYS[event.key]) return;
    event.preventDefault();
    buttons[buttons.indexOf(event.target) + ARROW_KEYS[event.key]]?.focus();
  };
  return html("div", { onfocusin, onkeydown }, drawn);
}
