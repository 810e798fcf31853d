// Some of the options in an order: by buttons, or by dragging a step's number.

import { element, say } from "./page.js";

/** The statement lists the steps too. Folding that list halves the page on a phone. */
function foldRepetition(steps) {
  const texts = steps.map((step) => step.querySelector(".step").textContent);
  for (const list of document.querySelectorAll("#statement > :is(ul, ol)")) {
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
  foldRepetition([...steps.values()]);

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

  root.addEventListener("click", (event) => {
    const move = event.target.closest("[data-move]")?.dataset.move;
    if (!move) return;
    const { value } = event.target.closest("li").dataset;
    const index = chosen.indexOf(value);
    place(value, { up: index - 1, down: index + 1, add: chosen.length, remove: null }[move]);
    // Moving an element takes the focus from it.
    const counterpart = { add: "remove", remove: "add" }[move];
    button(value, counterpart ?? move).focus({ preventScroll: Boolean(counterpart) });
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
        startY = null;
        step.style.translate = "";
        step.classList.remove("lifted");
        if (end === "pointerup") place(value, dropPosition(value, event.clientY));
      });
    }
  }

  return {
    show(entries) {
      chosen = [...new Set(entries ?? [])];
      draw();
    },
  };
}
