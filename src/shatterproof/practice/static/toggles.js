// A truth assignment as switches, with the clauses that it satisfies lit up.

import { plainEntries, say } from "./page.js";

export function toggles(root, write) {
  const switches = [...root.querySelectorAll(".toggles button")];
  const clauses = [...root.querySelectorAll(".clauses li")];
  let bits = null;

  function draw() {
    switches.forEach((button, index) => {
      button.setAttribute("aria-pressed", Boolean(bits?.[index]));
      button.lastElementChild.textContent = bits?.[index] ?? "·";
    });
    let count = 0;
    for (const clause of clauses) {
      const holds = (literal) => bits[Math.abs(literal) - 1] === Number(literal > 0);
      const satisfied = bits && JSON.parse(clause.dataset.literals).some(holds);
      clause.className = bits ? (satisfied ? "satisfied" : "failed") : "";
      count += Boolean(satisfied);
    }
    const facts = { count: bits ? count : "–", total: clauses.length };
    root.querySelector(".count").textContent = say("satisfied", facts);
  }

  switches.forEach((button, index) => {
    button.addEventListener("click", () => {
      bits ??= switches.map(() => 0);
      bits[index] ^= 1;
      draw();
      write(bits.join(", "));
    });
  });
  draw();
  return {
    entriesIn: (text) => plainEntries(text, ["0", "1"], switches.length),
    show(entries) {
      bits = entries.length ? entries.map(Number) : null;
      draw();
    },
  };
}
