// Building elements. Users' text only ever becomes text nodes and attribute values.
"use strict";

const SIGNS = { pos: "+", neg: "\u2212" };
const POLARITIES = { pos: "positive", neg: "negative" };

const byId = (id) => document.getElementById(id);
const figure = (number) => number.toLocaleString("en");
const counted = (number, noun) => `${figure(number)} ${noun}${number === 1 ? "" : "s"}`;
const sum = (items, valueOf) => items.reduce((total, item) => total + valueOf(item), 0);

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

// The attributes of a control that turns one filter on and off.
function switchFor(filter, value, label) {
  return {
    "data-control": `${filter} ${value}`,
    "aria-pressed": chosen.get(filter)?.value === value,
    onclick: () => toggle(filter, value, label),
  };
}

// A shape that works as a button does, from the keyboard too.
function shapeButton(classes, title, attributes, ...shapes) {
  const onkeydown = (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    attributes.onclick();
  };
  const button = { class: classes, role: "button", tabindex: 0, onkeydown, ...attributes };
  return svg("g", button, svg("title", {}, title), shapes);
}
