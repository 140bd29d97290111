"use strict";

const byId = (id) => document.getElementById(id);
const drawings = [...document.querySelectorAll("template.drawing")];
const pictures = [...document.querySelectorAll("script.description")].map((script) =>
  JSON.parse(script.textContent));
const stage = byId("stage");
const ZOOM_STEP = 1.25;

let svg;
let whole; // the view box that shows everything
let view;
let parts = new Map(); // from an element to the node or edge that it draws
let matches = [];
let nextMatch = 0;

function setView(box) {
  view = box;
  svg.setAttribute("viewBox", `${box.x} ${box.y} ${box.width} ${box.height}`);
}

function toDrawing(x, y) {
  return new DOMPoint(x, y).matrixTransform(svg.getScreenCTM().inverse());
}

function middleOf(element) {
  const box = element.getBoundingClientRect();
  return toDrawing(box.x + box.width / 2, box.y + box.height / 2);
}

// A small picture is not blown up to fill the window.
function fit() {
  const width = Math.max(whole.width, stage.clientWidth / 1.8);
  const height = Math.max(whole.height, stage.clientHeight / 1.8);
  setView({ x: (whole.width - width) / 2, y: (whole.height - height) / 2, width, height });
}

function zoom(factor, fixed = middleOf(stage)) {
  setView({
    x: fixed.x - (fixed.x - view.x) / factor,
    y: fixed.y - (fixed.y - view.y) / factor,
    width: view.width / factor,
    height: view.height / factor,
  });
}

function pan(from, to) {
  setView({ ...view, x: view.x + from.x - to.x, y: view.y + from.y - to.y });
}

function say(lines) {
  byId("details").replaceChildren(...lines.filter(Boolean).map((line) =>
    Object.assign(document.createElement("p"), { textContent: line })));
}

const nameOf = (node) => `${node.verb} ${node.address}`.trim();

function describe({ node, edge, panel }) {
  const marks = (node ?? edge).marks.map((mark) => mark.replaceAll("_", " ")).join(", ");
  const suffix = marks ? ` (${marks})` : "";
  if (edge) {
    const [before, after] = [panel.nodes[edge.before], panel.nodes[edge.after]];
    return [`${nameOf(before)} → ${nameOf(after)}${suffix}`, edge.reason];
  }
  const unlisted = node.count - node.members.length;
  return [
    nameOf(node) + suffix,
    node.cbd && `create_before_destroy (${node.cbd})`,
    node.count > 1 && node.members.join(", ") + (unlisted ? ` and ${unlisted} more` : ""),
  ];
}

function choose(element) {
  svg.querySelector(".chosen")?.classList.remove("chosen");
  element?.classList.add("chosen");
  say(element ? describe(parts.get(element))
    : ["Click an arrow for its reason, or a node for what is in it.", "Drag to pan. Scroll to zoom."]);
}

function search() {
  const wanted = byId("search").value.trim().toLowerCase();
  matches = [];
  nextMatch = 0;
  for (const [element, { node }] of parts) {
    const found = Boolean(wanted && node) &&
      [nameOf(node), ...node.members].some((text) => text.toLowerCase().includes(wanted));
    element.classList.toggle("match", found);
    if (found) matches.push(element);
  }
  stage.classList.toggle("searching", Boolean(wanted));
  byId("matches").value = wanted ? `${matches.length} found` : "";
}

function goToNextMatch() {
  if (!matches.length) return;
  const element = matches[nextMatch++ % matches.length];
  pan(middleOf(element), middleOf(stage));
  choose(element);
}

// A line one pixel wide is hard to hit, so each arrow gets a wide, clear twin.
function addGrip(element) {
  const line = element.querySelector("path");
  const grip = line?.cloneNode();
  grip?.classList.add("grip");
  line?.before(grip);
}

function show(index) {
  if (index < 0 || index >= pictures.length) return;
  stage.replaceChildren(drawings[index].content.cloneNode(true));
  svg = stage.querySelector("svg");
  whole = { width: svg.viewBox.baseVal.width, height: svg.viewBox.baseVal.height };
  svg.querySelectorAll("title").forEach((title) => title.remove());
  parts = new Map();
  pictures[index].panels.forEach((panel, number) => {
    panel.nodes.forEach((node, id) => parts.set(byId(`p${number}n${id}`), { node, panel }));
    panel.edges.forEach((edge, id) => parts.set(byId(`p${number}e${id}`), { edge, panel }));
  });
  parts.delete(null);
  for (const [element, { edge }] of parts) {
    element.classList.add("clickable");
    if (edge) addGrip(element);
  }
  byId("steps").selectedIndex = index;
  byId("previous").disabled = index === 0;
  byId("next").disabled = index === pictures.length - 1;
  fit();
  search();
  choose(null);
}

const step = (by) => show(byId("steps").selectedIndex + by);

function listenToPointer() {
  let press = null;
  stage.addEventListener("pointerdown", (event) => {
    press = { x: event.clientX, y: event.clientY, held: toDrawing(event.clientX, event.clientY) };
  });
  addEventListener("pointermove", (event) => {
    if (!press) return;
    press.dragged ||= Math.hypot(event.clientX - press.x, event.clientY - press.y) > 3;
    if (press.dragged) pan(press.held, toDrawing(event.clientX, event.clientY));
  });
  addEventListener("pointerup", (event) => {
    if (press && !press.dragged) choose(event.target.closest(".clickable"));
    press = null;
  });
  stage.addEventListener("wheel", (event) => {
    event.preventDefault();
    zoom(ZOOM_STEP ** (-event.deltaY / 100), toDrawing(event.clientX, event.clientY));
  }, { passive: false });
}

function listenToControls() {
  const actions = [
    ["previous", "ArrowLeft", () => step(-1)],
    ["next", "ArrowRight", () => step(1)],
    ["zoom-in", "+", () => zoom(ZOOM_STEP)],
    ["zoom-out", "-", () => zoom(1 / ZOOM_STEP)],
    ["fit", "0", fit],
    [null, "/", () => byId("search").focus()],
  ];
  for (const [id, , action] of actions) byId(id)?.addEventListener("click", action);
  addEventListener("keydown", (event) => {
    const action = actions.find(([, key]) => key === event.key)?.[2];
    const isOurs = !event.target.matches("input, select") &&
      !(event.ctrlKey || event.metaKey || event.altKey);
    if (action && isOurs) {
      event.preventDefault();
      action();
    }
  });
  byId("steps").addEventListener("change", () => step(0));
  byId("search").addEventListener("input", search);
  byId("search").addEventListener("keydown", (event) => event.key === "Enter" && goToNextMatch());
}

byId("steps").append(...pictures.map((picture) =>
  new Option(picture.rule ? picture.title : "Result")));
byId("stepper").hidden = pictures.length === 1;
document.title = pictures.at(-1).title;
listenToPointer();
listenToControls();
show(pictures.length - 1);
