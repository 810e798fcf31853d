// Brings a page to life, whoever made it.
//
// `site.query` is the query of the page's address. `site.ask(action, query, answers)` resolves to
// a reply about the page's exercise, or to `{error}`.

import { dialForm } from "./dials.js";
import { indexPage } from "./index.js";
import { readWords, say } from "./page.js";
import { taskPage } from "./task.js";

const PAGES = { index: indexPage, task: taskPage };

export function startPage(site) {
  readWords();
  const page = document.querySelector("main");
  PAGES[page.dataset.page]?.(page, site);
  const dials = page.querySelector("#dials");
  if (dials) dialForm(dials, site);
  pointOutHiddenColumns(page);
}

/** A phone shows no scroll bar, so what is cut off would seem not to be there. */
function pointOutHiddenColumns(page) {
  const sizes = new ResizeObserver((changes) => {
    // The cue changes the size in turn, which an observer must not do while it runs.
    requestAnimationFrame(() => {
      for (const { target } of changes) {
        if (target.scrollWidth > target.clientWidth + 2) target.dataset.more = say("more");
        else delete target.dataset.more;
      }
    });
  });
  const watch = () => page.querySelectorAll(".table-scroll, .math-display").forEach((one) => sizes.observe(one));
  for (const place of page.querySelectorAll("#result, #hints, #solution")) {
    new MutationObserver(watch).observe(place, { childList: true });
  }
  watch();
}
