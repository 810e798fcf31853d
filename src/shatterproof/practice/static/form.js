// The text boxes hold the answer. A widget writes into its box, and follows what is typed there.

import { line } from "./line.js";
import { order } from "./order.js";
import { element, rendered, say } from "./page.js";
import { pick, UNPICKED } from "./pick.js";
import { toggles } from "./toggles.js";

const WIDGETS = { order, pick, toggles };
const PAUSE_MS = 200;

export function answerForm(form, draft, ask, onChange) {
  const fields = new Map();
  const answers = () => Object.fromEntries([...fields].map(([name, { box }]) => [name, box.value]));
  let timer;
  let edits = 0;

  function changed() {
    edits += 1;
    onChange(answers());
    clearTimeout(timer);
    timer = setTimeout(read, PAUSE_MS);
  }

  function write(name, text) {
    Object.assign(fields.get(name), { typed: false }).box.value = text;
    changed();
  }

  async function read() {
    const asked = edits;
    // If this fails, checking will say why.
    const reply = await ask("read", answers()).catch(() => null);
    if (!reply || asked !== edits) return;
    for (const [name, field] of fields) {
      const reading = Object.hasOwn(reply.fields, name) ? reply.fields[name] : {};
      showReading(field, reading);
      if (field.typed) field.widget?.show(reading.entries ?? null);
    }
    board?.show(reply.line, board.fields.some((name) => fields.get(name).typed));
  }

  for (const root of form.querySelectorAll("[data-field]")) {
    const name = root.dataset.field;
    const box = root.querySelector(".typed");
    const widget = WIDGETS[root.dataset.widget]?.(root, (text) => write(name, text));
    const field = { box, widget, note: root.querySelector(".reading"), typed: true };
    fields.set(name, field);
    box.value ||= Object.hasOwn(draft, name) ? draft[name] : "";
    box.addEventListener("input", () => {
      field.typed = true;
      changed();
    });
    box.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
    });
  }
  const boardRoot = form.querySelector("[data-board]");
  const board = boardRoot && line(boardRoot, write);
  if (Object.values(answers()).some(Boolean)) read();
  return { answers };
}

function showReading({ box, note, typed }, reading) {
  const unfinished = !typed && box.value.includes(UNPICKED);
  const problem = !unfinished && reading.problem;
  box.setAttribute("aria-invalid", Boolean(problem));
  note.classList.toggle("problem", Boolean(problem));
  if (problem) note.replaceChildren(rendered("span", problem));
  else if ("read" in reading) note.replaceChildren(`${say("read-as")} `, element("code", "", reading.read));
  else note.replaceChildren();
}
