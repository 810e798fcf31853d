// A line to drag across the figure. It fills in w and u, and shows each point's side.

import { lattice } from "./lattice.js";
import { say } from "./page.js";
import { ARROWS, pixelUnder, placeOver } from "./board.js";

const KEY_STEP_PIXELS = 6;
const FAR = 2000;

const plus = (a, b, times = 1) => a.map((entry, axis) => entry + times * b[axis]);
const between = (a, b, share) => plus(a, plus(b, a, -1), share);

function shape(parent, tag, attributes) {
  const made = document.createElementNS(parent.namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return parent.appendChild(made);
}

export function line(root, board, write) {
  const grid = lattice(board);
  const svg = root.querySelector("svg");
  const handles = [...root.querySelectorAll(".handle")];
  const [x, y, width, height] = board.frame;
  const [lowest, highest] = [grid.node([x, y]), grid.node([x + width, y + height])];

  // A nested svg clips the shading to the frame. It goes under the points.
  const layer = shape(svg, "svg", { x, y, width, height, viewBox: board.frame.join(" ") });
  svg.insertBefore(layer, svg.querySelector(".point"));
  const shade = shape(layer, "path", { class: "shade" });
  const boundary = shape(layer, "path", { class: "boundary" });
  const halos = board.points.map(({ pixel: [cx, cy] }) => shape(layer, "circle", { cx, cy, r: 11.5 }));
  const reach = shape(layer, "path", { class: "reach" });

  let ends = [0.2, 0.8].map((share) => grid.node([x + share * width, y + 0.42 * height]));
  let negated = null;

  /** Without `visible`, the typed line misses the figure and the handles wait where they were. */
  function draw(sides, visible = true) {
    const [a, b] = ends.map(grid.pixel);
    const along = plus(b, a, -1).map((entry) => entry / Math.hypot(...plus(b, a, -1)));
    const [from, to] = [plus(a, along, -FAR), plus(a, along, FAR)];
    const inward = [along[1], -along[0]];
    const area = `M${from}L${to}L${plus(to, inward, FAR)}L${plus(from, inward, FAR)}z`;
    shade.setAttribute("d", sides && visible ? area : "");
    for (const path of [boundary, reach]) path.setAttribute("d", `M${from}L${to}`);
    root.classList.toggle("unset", !sides || !visible);
    [a, between(a, b, 0.5), b].forEach((pixel, index) => placeOver(svg, handles[index], pixel));
    colour(sides);
  }

  function colour(sides) {
    let count = 0;
    board.points.forEach(({ label }, index) => {
      const wrong = Boolean(sides) && label !== null && sides[index] !== label > 0;
      const side = sides ? (sides[index] ? "positive" : "negative") : "";
      halos[index].setAttribute("class", `halo ${side}${wrong ? " wrong" : ""}`);
      count += wrong;
    });
    root.querySelector(".count").textContent = say("wrong-side", { count: sides ? count : "–" });
  }

  function settle(moved) {
    if (String(moved[0]) === String(moved[1])) return;
    ends = moved;
    const { w, u, sides } = grid.halfplane(...ends);
    draw(sides);
    negated = null;
    write({ [board.fields[0]]: w, [board.fields[1]]: u });
  }

  /** Moves the ends with these indices as far by `offset` as the frame allows. */
  function shift(start, indices, offset) {
    const allowed = offset.map((steps, axis) => {
      const places = indices.map((index) => start[index][axis]);
      const [least, most] = [lowest[axis] - Math.min(...places), highest[axis] - Math.max(...places)];
      return Math.max(least, Math.min(most, steps));
    });
    settle(start.map((end, index) => (indices.includes(index) ? plus(end, allowed) : end)));
  }

  const nodeUnder = (event) => grid.node(pixelUnder(svg, event));

  /** A typed line is negated as it stands, since the handles only come near it. */
  function flip() {
    if (negated && Object.keys(negated).length) write(negated, { typed: true });
    else settle([ends[1], ends[0]]);
  }

  /** Two nodes near the typed line. Where they can, they have exactly its direction. */
  function endsFor({ ends: [a, b], normal, step }) {
    const leftward = (b[1] - a[1]) * normal[0] - (b[0] - a[0]) * normal[1] > 0;
    const [from, to] = (leftward ? [0.2, 0.8] : [0.8, 0.2]).map((t) => grid.node(between(a, b, t)));
    const times = step && Math.floor(Math.hypot(...plus(to, from, -1)) / Math.hypot(...step));
    return [from, times ? plus(from, step, times) : to];
  }

  function grip(target, indices) {
    let drag = null;
    target.addEventListener("pointerdown", (event) => {
      if (event.button) return;
      drag = { start: ends, from: nodeUnder(event) };
      target.setPointerCapture(event.pointerId);
    });
    target.addEventListener("pointermove", (event) => {
      if (drag) shift(drag.start, indices, plus(nodeUnder(event), drag.from, -1));
    });
    target.addEventListener("lostpointercapture", () => (drag = null));
    target.addEventListener("keydown", (event) => {
      if (!(event.key in ARROWS) || event.altKey || event.metaKey) return;
      event.preventDefault();
      const steps = event.shiftKey ? 1 : Math.round(KEY_STEP_PIXELS / board.pixelsPerUnit);
      shift(ends, indices, plus([0, 0], ARROWS[event.key], steps));
    });
  }

  grip(handles[0], [0]);
  grip(handles[1], [0, 1]);
  grip(handles[2], [1]);
  grip(reach, [0, 1]);
  root.querySelector(".flip").addEventListener("click", flip);
  draw(null);

  return {
    /** The grader's reading has the last word on the sides, and places a typed line. */
    show({ line: reading, negated: opposite }, typed) {
      if (!typed) return reading && colour(reading.sides);
      negated = opposite;
      if (!reading?.ends.length) return draw(reading?.sides, false);
      const placed = endsFor(reading);
      const apart = String(placed[0]) !== String(placed[1]);
      if (apart) ends = placed;
      draw(reading.sides, apart);
    },
  };
}
