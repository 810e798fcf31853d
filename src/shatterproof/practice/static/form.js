// The text boxes hold the answer. A widget writes into its box, and follows what is typed there.
// While it does not know what the text says it is locked, so it never overwrites unread work.

import { textBox } from "./box.js";
import { line } from "./line.js";
import { order } from "./order.js";
import { element, rendered, say } from "./page.js";
import { pick, tick } from "./pick.js";
import { points } from "./points.js";
import { toggles } from "./toggles.js";

const WIDGETS = { order, pick, tick, toggles };
const BOARDS = { line, points };
const PAUSE_MS = 200;
const RETRY_MS = 3000;

export function answerForm(form, draft, ask, onChange) {
  const fields = new Map();
  const answers = () => Object.fromEntries([...fields].map(([name, { box }]) => [name, box.value]));
  let timer;
  let edits = 0;

  function changed(pause = PAUSE_MS) {
    edits += 1;
    onChange(answers());
    readAfter(pause);
  }

  function readAfter(pause) {
    clearTimeout(timer);
    timer = setTimeout(read, pause);
  }

  /** With `typed`, the widget does not know yet what the texts mean. */
  function write(texts, { typed = false } = {}) {
    for (const [name, text] of Object.entries(texts)) {
      const field = Object.assign(fields.get(name), { typed });
      field.box.value = text;
      field.fit();
      if (typed) follow(field);
    }
    changed(typed ? 0 : PAUSE_MS);
  }

  /** Text in a widget's own spelling needs no reader, so a half-filled one can go on at once. */
  function follow({ box, widget, lock, name }) {
    const entries = widget?.entriesIn(box.value);
    if (entries) widget.show(entries);
    lock?.(!entries);
    if (board?.fields.includes(name)) board.lock(true);
  }

  async function read() {
    if (!form.isConnected) return;
    const asked = edits;
    const reply = await ask("read", answers()).catch(() => null);
    if (asked !== edits) return;
    if (reply) return show(reply);
    // What is shown is about an earlier text. Checking will say why there is nothing new.
    for (const field of fields.values()) showReading(field, {});
    if (board?.isTyped()) board.show({}, true);
    readAfter(RETRY_MS);
  }

  function show(reply) {
    const readingOf = (name) => (Object.hasOwn(reply.fields, name) ? reply.fields[name] : {});
    for (const [name, field] of fields) {
      const { entries, problem } = readingOf(name);
      if (field.typed && entries) field.widget?.show(entries);
      const understood = Boolean(entries || field.widget?.entriesIn(field.box.value)) || !problem;
      field.lock?.(!understood);
      if (field.typed && !entries && !problem) field.widget?.show([]);
      const holdsUp = field.widget ? !understood : board?.fields.includes(name);
      showReading(field, readingOf(name), holdsUp);
    }
    if (!board) return;
    const unreadable = board.fields.some((name) => readingOf(name).problem);
    board.lock(board.show(reply, board.isTyped()) === false || unreadable);
  }

  for (const root of form.querySelectorAll("[data-field]")) {
    const name = root.dataset.field;
    const box = root.querySelector(".typed");
    const controls = root.querySelector(".controls");
    const field = { name, box, note: root.querySelector(".reading"), typed: true, fit: textBox(root, box) };
    if (controls) {
      field.lock = lockable(controls);
      field.widget = WIDGETS[root.dataset.widget](controls, (text) => write({ [name]: text }));
    }
    fields.set(name, field);
    box.value ||= Object.hasOwn(draft, name) ? draft[name] : "";
    box.addEventListener("input", () => {
      field.typed = true;
      follow(field);
      changed();
    });
  }

  const boardRoot = form.querySelector("[data-board]");
  const layout = boardRoot && JSON.parse(boardRoot.dataset.board);
  const board = layout && {
    fields: layout.fields,
    lock: lockable(boardRoot),
    isTyped: () => layout.fields.some((name) => fields.get(name).typed),
    ...BOARDS[layout.kind](boardRoot, layout, write),
  };
  const filled = [...fields.values()].filter(({ box }) => box.value);
  for (const field of filled) {
    field.fit();
    follow(field);
  }
  if (filled.length) read();

  return {
    answers,
    show,
    /** Pairs of a field's name and the numbers of its entries that have no choice yet. */
    unpicked: () => [...fields].map(([name, field]) => [name, unpicked(field)]).filter(([, open]) => open.length),
  };
}

const unpicked = ({ box, widget }) => widget?.unpicked?.(box.value) ?? [];

/** Not by `inert` or `disabled`, which would take the keyboard's focus away. */
function lockable(controls) {
  for (const type of ["click", "pointerdown", "keydown"]) {
    const swallow = (event) => {
      if (!controls.matches(".locked") || event.key === "Tab" || event.ctrlKey || event.metaKey) return;
      event.stopPropagation();
      if (type !== "pointerdown") event.preventDefault();
    };
    controls.addEventListener(type, swallow, { capture: true });
  }
  return (locked) => {
    controls.classList.toggle("locked", locked);
    controls.title = locked ? say("unread") : "";
  };
}

function showReading(field, reading, holdsUp) {
  const { box, note } = field;
  const problem = !unpicked(field).length && reading.problem;
  box.setAttribute("aria-invalid", Boolean(problem));
  note.classList.toggle("problem", Boolean(problem));
  if (problem) {
    note.replaceChildren(rendered("span", problem), holdsUp ? ` ${say("locked")}` : "");
  } else if (reading.typeset) {
    note.replaceChildren(`${say("read-as")} `, element("span", "typeset", rendered("span", reading.typeset)));
  } else if ("read" in reading) {
    note.replaceChildren(`${say("read-as")} `, element("code", "", reading.read));
  } else {
    note.replaceChildren();
  }
}
