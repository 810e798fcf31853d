// One variant's page: checking, hints and the worked solution.

import { answerForm } from "./form.js";
import { element, load, rendered, save, say } from "./page.js";
import { aimLinks, record } from "./progress.js";

const PATIENCE_MS = 400;
const MARGIN_PIXELS = 32;

const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
const strong = (text) => element("strong", "", text);

export function taskPage(page, site) {
  const byId = (id) => page.querySelector(`#${id}`);
  const form = byId("answer");
  const { exercise, fingerprint } = form.dataset;
  const query = new URLSearchParams(site.query);
  query.set("lang", document.documentElement.lang);

  // The work on this variant survives a reload and a change of language.
  const draftKey = `shatterproof.draft.${exercise}.${query.get("seed")}.${fingerprint}`;
  const round = {
    ...{ opened: Date.now(), answers: {}, attempts: 0, hints: 0, best: 0, revealed: false, counted: null },
    shown: { verdict: null, hints: 0, solution: false },
    ...load("sessionStorage", draftKey),
  };
  const isSettled = () => round.best === 1 || round.revealed;

  async function ask(action, answers = {}) {
    const reply = await site.ask(action, query, answers);
    if (reply.error) throw new Error(reply.error);
    return reply;
  }

  const inputs = answerForm(form, round.answers, ask, (answers) => {
    round.answers = answers;
    save("sessionStorage", draftKey, round);
    byId("result").classList.add("stale");
  });

  function remember() {
    save("sessionStorage", draftKey, round);
    aimLinks(page, exercise);
    byId("next").classList.toggle("primary", isSettled());
  }

  function showNote(status, ...content) {
    byId("result").replaceChildren(element("div", `note ${status}`, ...content));
    byId("result").classList.remove("stale");
  }

  function showVerdict(reply, { answers, attempt }) {
    const percent = Math.min(99, Math.round(100 * reply.score));
    const verdict = say(reply.status) + (reply.status === "partial" ? ` · ${percent} %` : "");
    const cost = reply.counts ? say("attempt", { count: attempt }) : say("free-attempt");
    const heading = element("header", "", strong(verdict), element("span", "muted", attempt === null ? "" : cost));
    showNote(reply.status, heading, rendered("div", reply.feedback));
    // The draggable line marks the points itself, as long as both can be seen at once.
    const board = form.querySelector(".line .board");
    const span = board && byId("result").getBoundingClientRect().bottom - board.getBoundingClientRect().top;
    const isBeside = board && (span + MARGIN_PIXELS < innerHeight || reply.status === "correct");
    if (!isBeside) byId("result").firstChild.append(figure(reply.figure));
    const isCurrent = same(inputs.answers(), answers);
    byId("result").classList.toggle("stale", !isCurrent);
    if (isCurrent) inputs.show(reply.reading);
  }

  async function check() {
    const open = inputs.unpicked();
    if (open.length) {
      const sentences = open.map(([field, entries]) => say("unpicked", { field, entries: entries.join(", ") }));
      const heading = element("header", "", strong(say("incomplete")), element("span", "muted", say("free-attempt")));
      showNote("invalid", heading, ...sentences.map((sentence) => element("p", "", sentence)));
      return byId("result");
    }
    const answers = inputs.answers();
    const reply = await ask("check", answers);
    const wasSettled = isSettled();
    if (reply.counts && !wasSettled && !same(answers, round.counted)) {
      round.attempts += 1;
      round.best = Math.max(round.best, reply.score);
      round.counted = answers;
      record(exercise, round);
    }
    round.shown.verdict = { answers, attempt: wasSettled ? null : round.attempts };
    showVerdict(reply, round.shown.verdict);
    return byId("result");
  }

  async function showHints(count) {
    const { hints } = await ask("hints");
    for (let index = byId("hints").children.length; index < Math.min(count, hints.length); index++) {
      const heading = element("header", "", strong(`${say("one-hint")} ${index + 1}`));
      byId("hints").append(element("div", "note hint", heading, rendered("div", hints[index])));
    }
    const shown = (round.shown.hints = byId("hints").children.length);
    byId("hint").lastElementChild.textContent = `${Math.min(shown + 1, hints.length)}/${hints.length}`;
    byId("hint").setAttribute("aria-disabled", shown === hints.length);
  }

  async function takeHint() {
    await showHints(round.shown.hints + 1);
    if (!isSettled()) round.hints = round.shown.hints;
    return byId("hints").lastElementChild;
  }

  async function showSolution() {
    const reply = await ask("solution");
    byId("solution").append(rendered("div", reply.solution), figure(reply.figure));
    byId("solution").hidden = false;
    round.shown.solution = true;
  }

  async function reveal() {
    if (byId("solution").hidden) await showSolution();
    if (!isSettled()) {
      round.revealed = true;
      record(exercise, round);
    }
    byId("solution").focus({ preventScroll: true });
    return byId("solution");
  }

  /** Asked for again rather than stored, since the language may have changed. */
  async function restore() {
    const { verdict, hints, solution } = round.shown;
    if (verdict) showVerdict(await ask("check", verdict.answers), verdict);
    if (hints) await showHints(hints);
    if (solution) await showSolution();
  }

  // Actions run one after another. Each returns what to scroll to, and a failure or a long wait
  // is shown where the result would be.
  let queue = Promise.resolve();
  function inTurn(action) {
    return (event) => {
      event?.preventDefault();
      const waiting = element("p", "muted waiting", say("waiting"));
      const timer = setTimeout(() => page.querySelector(".waiting") || byId("result").before(waiting), PATIENCE_MS);
      queue = queue
        .then(action)
        .catch((error) => (showNote("invalid", error.message), byId("result")))
        .then((target) => {
          clearTimeout(timer);
          waiting.remove();
          remember();
          target?.scrollIntoView({ block: "nearest" });
        });
    };
  }

  form.addEventListener("submit", inTurn(check));
  byId("hint")?.addEventListener("click", inTurn(takeHint));
  byId("reveal").addEventListener("click", inTurn(reveal));
  byId("share").addEventListener("click", ({ target }) => share(target));
  page.querySelector(".skip").addEventListener("click", (event) => {
    // A published site keeps the variant's address where this link would put its own.
    event.preventDefault();
    form.focus();
  });
  new ResizeObserver(([{ target }]) => {
    target.style.setProperty("--height", `${target.offsetHeight}px`);
  }).observe(byId("statement"));
  inTurn(restore)();
}

function figure(svg) {
  if (!svg) return "";
  const shown = rendered("figure", svg);
  shown.setAttribute("role", "img");
  shown.setAttribute("aria-label", say("answer-figure"));
  return shown;
}

async function share(button) {
  const label = say("share");
  try {
    await navigator.clipboard.writeText(location.href);
    button.textContent = say("shared");
    setTimeout(() => (button.textContent = label), 2000);
  } catch {
    // Browsers offer the clipboard only on https and on localhost.
    prompt(label, location.href);
  }
}
