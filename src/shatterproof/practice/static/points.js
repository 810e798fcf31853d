// Points to put down and drag in the figure. They fill in a field with one row (x, y) each.

import { ARROWS, pixelUnder, placeOver } from "./board.js";
import { element, say } from "./page.js";

const clamped = (value, low, high) => Math.max(low, Math.min(high, value));

export function points(root, board, write) {
  const svg = root.querySelector("svg");
  const [addButton, removeButton] = [".add", ".remove"].map((name) => root.querySelector(name));
  const { origin, pixelsPerUnit: scale, bounds, frame } = board;
  const pixelOf = ([x, y]) => [origin[0] + x * scale, origin[1] - y * scale];
  const placeOf = ([left, top]) => [(left - origin[0]) / scale, (origin[1] - top) / scale];
  const inBounds = (place) => place.map((value, axis) => clamped(value, ...bounds[axis]));
  const handles = [];
  let placed = [];
  let current = -1;

  function draw() {
    while (handles.length > placed.length) handles.pop().remove();
    while (handles.length < placed.length) handles.push(newHandle(handles.length));
    const names = placed.map(({ texts: [x, y] }, index) => say("point-at", { number: index + 1, x, y }));
    placed.forEach(({ place }, index) => {
      const pixel = pixelOf(place);
      const shown = pixel.map((at, axis) => clamped(at, frame[axis], frame[axis] + frame[axis + 2]));
      placeOver(svg, handles[index], shown);
      handles[index].classList.toggle("beyond", String(shown) !== String(pixel));
      handles[index].classList.toggle("current", index === current);
      handles[index].setAttribute("aria-label", names[index]);
    });
    root.querySelector(".count").textContent = names[current] ?? "";
    removeButton.hidden = current < 0;
    removeButton.textContent = say("remove-point", { number: current + 1 });
    addButton.setAttribute("aria-disabled", placed.length >= board.most);
  }

  function commit() {
    draw();
    write({ [board.fields[0]]: placed.map(({ texts }) => `(${texts.join(", ")})`).join("\n") });
  }

  /** A coordinate that does not change keeps the text that was typed for it. */
  function move(index, place) {
    const before = placed[index];
    if (String(before?.place) === String(place)) return;
    const texts = place.map((at, axis) => (at === before?.place[axis] ? before.texts[axis] : `${at}`));
    placed[index] = { place, texts };
    commit();
  }

  function add(place) {
    if (!place || placed.length >= board.most) return;
    current = placed.length;
    move(current, place);
    handles[current].focus({ preventScroll: true });
  }

  function remove() {
    placed.splice(current, 1);
    current = Math.min(current, placed.length - 1);
    commit();
    (handles[current] ?? addButton).focus({ preventScroll: true });
  }

  /** The free place nearest to the middle. */
  function freePlace() {
    const taken = new Set([...board.given, ...placed.map(({ place }) => place)].map(String));
    const [x, y] = bounds.map(([low, high]) => Math.round((low + high) / 2));
    const offsets = [0, 2, -2, 1, -1, 3, -3];
    const places = offsets.flatMap((up) => offsets.map((across) => inBounds([x + across, y + up])));
    return places.find((place) => !taken.has(String(place)));
  }

  /** Handles are larger than the gaps between points, so the nearest point is the one meant. */
  function nearest(pixel) {
    const distances = placed.map(({ place }) => Math.hypot(...pixelOf(place).map((at, axis) => at - pixel[axis])));
    return distances.indexOf(Math.min(...distances));
  }

  function newHandle(index) {
    const handle = element("button", "handle");
    handle.type = "button";
    handle.dataset.number = index + 1;
    let drag = null;
    handle.addEventListener("focus", () => {
      if (!drag) current = index;
      draw();
    });
    handle.addEventListener("pointerdown", (event) => {
      if (event.button) return;
      const pixel = pixelUnder(svg, event);
      current = handle.matches(".beyond") ? index : nearest(pixel);
      drag = { from: placeOf(pixel), start: inBounds(placed[current].place) };
      handle.setPointerCapture(event.pointerId);
      draw();
    });
    handle.addEventListener("pointermove", (event) => {
      if (!drag) return;
      const offset = placeOf(pixelUnder(svg, event)).map((at, axis) => at - drag.from[axis]);
      drag.moved ||= Math.hypot(...offset) * scale > 3;
      if (drag.moved) move(current, inBounds(drag.start.map((at, axis) => Math.round(at + offset[axis]))));
    });
    handle.addEventListener("lostpointercapture", () => {
      drag = null;
      handles[current]?.focus({ preventScroll: true });
    });
    handle.addEventListener("keydown", (event) => {
      if (event.altKey || event.metaKey || event.ctrlKey) return;
      if (event.key === "Delete" || event.key === "Backspace") return remove();
      if (!(event.key in ARROWS)) return;
      event.preventDefault();
      const [right, down] = ARROWS[event.key].map((sign) => sign * (event.shiftKey ? 0.1 : 1));
      const step = (at, by) => (by ? Math.round(10 * (at + by)) / 10 : at);
      const [x, y] = placed[current].place;
      move(current, inBounds([step(x, right), step(y, -down)]));
    });
    return root.querySelector(".board").appendChild(handle);
  }

  svg.addEventListener("click", (event) => add(inBounds(placeOf(pixelUnder(svg, event)).map(Math.round))));
  addButton.addEventListener("click", () => add(freePlace()));
  removeButton.addEventListener("click", remove);
  draw();

  return {
    /** False if there are too many points to show. */
    show({ points: reading }, typed) {
      if (typed) {
        placed = reading ?? [];
        current = Math.min(current, placed.length - 1);
        draw();
      }
      return reading !== null;
    },
  };
}
