// One variant's page: checking, hints and the worked solution.

import { answerForm } from "./form.js";
import { element, load, rendered, save, say } from "./page.js";
import { aimLinks, record } from "./progress.js";

const byId = (id) => document.getElementById(id);
const form = byId("answer");
const exercise = form.dataset.exercise;

// The work on this variant survives a reload and a change of language.
const variant = new URLSearchParams(location.search);
variant.delete("lang");
variant.delete("in");
const draftKey = `shatterproof.draft.${exercise}?${variant}`;
const fresh = { answers: {}, attempts: 0, hints: 0, best: 0, revealed: false, checked: "" };
const round = { ...fresh, ...load("sessionStorage", draftKey) };

async function ask(action, answers = {}) {
  const query = new URLSearchParams(location.search);
  query.set("lang", document.documentElement.lang);
  const request = {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(answers),
  };
  const reply = await fetch(`api/${exercise}/${action}?${query}`, request)
    .then((response) => response.json())
    .catch(() => ({ error: say("offline") }));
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
  if (round.attempts || round.revealed) record(exercise, round);
  aimLinks(exercise);
  const done = round.best === 1 || round.revealed;
  byId("next").classList.toggle("primary", done);
}

function showResult(status, ...content) {
  byId("result").replaceChildren(element("div", `note ${status}`, ...content));
  byId("result").classList.remove("stale");
  byId("result").scrollIntoView({ block: "nearest" });
}

function figure(svg) {
  if (!svg) return "";
  const shown = rendered("figure", svg);
  shown.setAttribute("role", "img");
  shown.setAttribute("aria-label", say("answer-figure"));
  return shown;
}

async function check() {
  const answers = inputs.answers();
  const reply = await ask("check", answers);
  const settled = round.best === 1 || round.revealed;
  if (reply.counts && !settled && JSON.stringify(answers) !== round.checked) {
    round.attempts += 1;
    round.best = Math.max(round.best, reply.score);
    round.checked = JSON.stringify(answers);
    remember();
  }
  const percent = Math.min(99, Math.round(100 * reply.score));
  const verdict = say(reply.status) + (reply.status === "partial" ? ` · ${percent} %` : "");
  const attempt = reply.counts ? say("attempt", { count: round.attempts }) : say("free-attempt");
  const heading = element(
    "header",
    "",
    element("strong", "", verdict),
    element("span", "muted", settled ? "" : attempt),
  );
  showResult(reply.status, heading, rendered("div", reply.feedback), figure(reply.figure));
  byId("result").classList.toggle("stale", JSON.stringify(inputs.answers()) !== JSON.stringify(answers));
}

async function showHints(count) {
  const { hints } = await ask("hints");
  for (let index = byId("hints").children.length; index < Math.min(count, hints.length); index++) {
    const heading = element("header", "", element("strong", "", `${say("one-hint")} ${index + 1}`));
    byId("hints").append(element("div", "note hint", heading, rendered("div", hints[index])));
  }
  const shown = byId("hints").children.length;
  byId("hint").lastElementChild.textContent = `${Math.min(shown + 1, hints.length)}/${hints.length}`;
  byId("hint").setAttribute("aria-disabled", shown === hints.length);
}

async function takeHint() {
  await showHints(byId("hints").children.length + 1);
  if (round.best < 1) round.hints = byId("hints").children.length;
  remember();
  byId("hints").lastElementChild.scrollIntoView({ block: "nearest" });
}

async function reveal() {
  const section = byId("solution");
  if (section.hidden) {
    const reply = await ask("solution");
    section.append(rendered("div", reply.solution), figure(reply.figure));
    section.hidden = false;
    round.revealed = round.best < 1;
    remember();
  }
  section.focus({ preventScroll: true });
  section.scrollIntoView({ block: "nearest" });
}

async function share() {
  try {
    await navigator.clipboard.writeText(location.href);
    byId("share").textContent = say("shared");
    setTimeout(() => (byId("share").textContent = say("share")), 2000);
  } catch {
    // Browsers offer the clipboard only on https and on localhost.
    prompt(say("share"), location.href);
  }
}

// Actions run one after another, and a failure is shown where the result would be.
let queue = Promise.resolve();
function inTurn(action) {
  return (event) => {
    event?.preventDefault();
    queue = queue.then(action).catch((error) => showResult("invalid", error.message));
  };
}

form.addEventListener("submit", inTurn(check));
byId("hint")?.addEventListener("click", inTurn(takeHint));
byId("reveal").addEventListener("click", inTurn(reveal));
byId("share").addEventListener("click", share);
new ResizeObserver(([{ target }]) => {
  target.style.setProperty("--height", `${target.offsetHeight}px`);
}).observe(byId("statement"));
if (round.hints) inTurn(() => showHints(round.hints))();
aimLinks(exercise);
