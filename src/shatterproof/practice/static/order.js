// Some of the options in an order: by buttons, or by dragging a step's number with a mouse.

import { element, plainEntries, say } from "./page.js";

const SAME_SPOT_PIXELS = 12;
const DOUBLE_TAP_MS = 350;
const REPEAT_MS = 1500;

/** The statement lists the steps too. Folding that list halves the page on a phone. */
function foldRepetition(page, steps) {
  const texts = steps.map((step) => step.querySelector(".step").textContent);
  for (const list of page.querySelectorAll("#statement > :is(ul, ol)")) {
    const items = [...list.children].map((item) => item.textContent);
    if (items.length !== texts.length) continue;
    if (!texts.every((text, index) => text && items[index].includes(text))) continue;
    const folded = element("details", "", element("summary", "muted", say("repeated-list")));
    list.replaceWith(folded);
    folded.append(list);
  }
}

export function order(root, write) {
  const chosenList = root.querySelector(".chosen");
  const spareList = root.querySelector(".spare");
  const steps = new Map([...spareList.children].map((step) => [step.dataset.value, step]));
  const button = (value, move) => steps.get(value).querySelector(`[data-move=${move}]`);
  let chosen = [];
  foldRepetition(root.closest("main"), [...steps.values()]);

  function draw() {
    const spare = [...steps.keys()].filter((value) => !chosen.includes(value));
    chosenList.replaceChildren(...chosen.map((value) => steps.get(value)));
    spareList.replaceChildren(...spare.map((value) => steps.get(value)));
    chosen.forEach((value, index) => {
      button(value, "up").setAttribute("aria-disabled", index === 0);
      button(value, "down").setAttribute("aria-disabled", index === chosen.length - 1);
    });
  }

  /** A position of `null` leaves the step out. */
  function place(value, position) {
    chosen = chosen.filter((other) => other !== value);
    if (position !== null) chosen.splice(Math.max(0, position), 0, value);
    draw();
    write(chosen.join(", "));
  }

  /** A move puts another step's button under the finger, which a second tap does not mean. */
  let last = null;
  function meant(event, move, value) {
    const { clientX: x, clientY: y, timeStamp: time, detail: byPointer } = event;
    const again = byPointer && last && Math.hypot(x - last.x, y - last.y) < SAME_SPOT_PIXELS;
    const pause = again ? time - last.time : Infinity;
    const stepwise = move === "up" || move === "down";
    if (!stepwise && pause < DOUBLE_TAP_MS) return null;
    const target = stepwise && pause < REPEAT_MS && last.move === move ? last.value : value;
    last = byPointer ? { x, y, time, move, value: target } : null;
    return target;
  }

  root.addEventListener("click", (event) => {
    const move = event.target.closest("[data-move]")?.dataset.move;
    const value = move && meant(event, move, event.target.closest("li").dataset.value);
    if (!value) return;
    const index = chosen.indexOf(value);
    const before = button(value, move).getBoundingClientRect().top;
    place(value, { up: index - 1, down: index + 1, add: chosen.length, remove: null }[move]);
    const counterpart = { add: "remove", remove: "add" }[move];
    if (!counterpart) {
      // The page follows the step, so that its button stays under the finger.
      scrollBy({ top: button(value, move).getBoundingClientRect().top - before, behavior: "instant" });
    }
    // Moving an element takes the focus from it.
    button(value, counterpart ?? move).focus({ preventScroll: true });
  });

  function dropPosition(value, y) {
    if (y > spareList.previousElementSibling.getBoundingClientRect().top) return null;
    const above = (other) => {
      const { top, height } = steps.get(other).getBoundingClientRect();
      return other !== value && top + height / 2 < y;
    };
    return chosen.filter(above).length;
  }

  for (const [value, step] of steps) {
    const grip = step.querySelector(".grip");
    let startY = null;
    grip.addEventListener("pointerdown", (event) => {
      // A finger scrolls here, as anywhere else.
      if (event.pointerType === "touch" || event.button) return;
      startY = event.pageY;
      grip.setPointerCapture(event.pointerId);
      step.classList.add("lifted");
    });
    grip.addEventListener("pointermove", (event) => {
      if (startY !== null) step.style.translate = `0 ${event.pageY - startY}px`;
    });
    for (const end of ["pointerup", "pointercancel"]) {
      grip.addEventListener(end, (event) => {
        if (startY === null) return;
        const moved = Math.abs(event.pageY - startY) > 3;
        startY = null;
        step.style.translate = "";
        step.classList.remove("lifted");
        if (end === "pointerup" && moved) place(value, dropPosition(value, event.clientY));
      });
    }
  }

  return {
    entriesIn: (text) => plainEntries(text, [...steps.keys()]),
    show(entries) {
      chosen = [...new Set(entries)];
      draw();
    },
  };
}
