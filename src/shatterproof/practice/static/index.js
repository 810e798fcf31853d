// The front page: marks what is solved and what needs another try.

import { element, say } from "./page.js";
import { aimLinks, forget, progress } from "./progress.js";

export function indexPage(page) {
  function show() {
    const known = progress();
    for (const group of page.querySelectorAll(".group")) {
      const rows = [...group.querySelectorAll("[data-exercise]")];
      let done = 0;
      for (const row of rows) {
        row.querySelector("span")?.remove();
        const latest = known.get(row.dataset.exercise);
        if (!latest) continue;
        const solved = latest.best === 1;
        done += solved;
        const [style, word] = solved ? ["status-correct", "solved"] : ["status-partial", "revisit"];
        row.firstElementChild.append(element("span", style, say(word)));
      }
      group.querySelector(".tally span").textContent = say("mastered", { done, count: rows.length });
      group.querySelector("progress").value = done;
    }
    page.querySelector("#forget").hidden = !known.size;
    aimLinks(page);
  }

  page.querySelector("#forget").addEventListener("click", () => {
    if (!confirm(say("forget-really"))) return;
    forget();
    show();
  });
  // The back button restores the page without running it again.
  window.onpageshow = show;
  show();
}
