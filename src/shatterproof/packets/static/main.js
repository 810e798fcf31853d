// Where the tutor is, and what each key and button does.

let student, question;
const undone = [];
// A packet that is written again with other work starts at what is unmarked.
const edition = packet.students.map((one) => Object.values(one.answers)[0].seen.work).join();

function go(to, about = question) {
  [student, question] = [to, about];
  remember(`place ${packet.name}`, [student.id, question.id, edition]);
  showAnswer(student, question).then(() => {
    const next = nextOpen();
    if (next) preload(...next);
  });
  showKey(student, question);
  fillFields(student, question);
  refresh();
  pane.focus({ preventScroll: true });
}

function refresh() {
  showProgress(student, question, go);
  showScore(student, question, toggleItem);
  showComments(student, question, toggleComment);
  byId("undo").disabled = !undone.length;
}

const rotated = (list, first) => [...list.slice(list.indexOf(first)), ...list.slice(0, list.indexOf(first))];

function nextOpen() {
  const students = studentsInOrder();
  const places = rotated(packet.questions, question).flatMap((about) =>
    (about === question ? rotated(students, student).slice(1) : students).map((one) => [one, about]),
  );
  return [...places, [student, question]].find((place) => isOpen(...place));
}

function onward() {
  if (byId("points-fault").textContent) return byId("points").focus();
  const next = nextOpen();
  if (next) return go(...next);
  offerSaving();
  // Whoever presses S now, as they were told to, must not get that letter into their name.
  byId("save").querySelector("[value=save]").focus();
}

const stepped = (list, from, by) => list.at((list.indexOf(from) + by) % list.length);
const stepStudent = (by) => go(stepped(studentsInOrder(), student, by));
const stepQuestion = (by) => go(student, stepped(packet.questions, question, by));

// All that is typed into a field in one go is undone in one go.
function change(fields, field = null) {
  const last = undone.at(-1);
  if (!field || last?.field !== field || last.student !== student || last.question !== question) {
    undone.push({ student, question, field, before: ownMark(student, question) });
  }
  if (fields) setMark(student, question, { ...markOf(student, question), ...fields });
  else remember(keyOf(student, question), null);
  if (!field) fillFields(student, question);
  refresh();
}

function undo() {
  const last = undone.pop();
  if (!last) return;
  remember(keyOf(last.student, last.question), last.before);
  go(last.student, last.question);
}

const byRubric = (items, adjustment) => ({ items, adjustment, points: undefined });
const byPoints = (points) => ({ items: undefined, adjustment: undefined, points });

function toggleItem(at) {
  const id = question.rubric[at]?.id;
  if (id === undefined) return;
  const { items = [], adjustment = 0 } = markOf(student, question);
  const now = items.includes(id) ? items.filter((one) => one !== id) : [...items, id];
  change(now.length || adjustment ? byRubric(now, adjustment) : byPoints(undefined));
}

function giveFull() {
  const items = question.rubric.filter((item) => item.points > 0).map((item) => item.id);
  const addsUp = question.rubric.length && rounded(itemPoints(question, items)) === question.points;
  change(addsUp ? byRubric(items, 0) : byPoints(question.points));
}

function readPoints() {
  const text = byId("points").value.trim().replace(",", ".").replace("−", "-");
  const number = /^[+-]?(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text) : NaN;
  const lowest = question.rubric.length ? -question.points : 0;
  const fits = number >= lowest && number <= question.points;
  faultInPoints(fits || !text ? "" : say("range", { low: shown(lowest), high: shown(question.points) }));
  const items = markOf(student, question).items ?? [];
  if (question.rubric.length && (fits || items.length)) change(byRubric(items, fits ? number : 0), "points");
  else change(byPoints(fits ? number : undefined), "points");
}

function toggleComment(at) {
  const text = reusableComments(student, question)[at];
  if (text === undefined) return;
  const own = paragraphs(markOf(student, question).comment);
  change({ comment: (own.includes(text) ? own.filter((one) => one !== text) : [...own, text]).join("\n\n") });
}

function setOption(key, value) {
  remember(key, value);
  go(student);
}

function offerSaving() {
  const open = packet.questions.flatMap((about) => packet.students.filter((one) => isOpen(one, about)));
  byId("save-summary").textContent = say("summary", { count: ownMarks().length, open: open.length });
  byId("tutor").value = recall("tutor") ?? "";
  byId("save").showModal();
}

function showMore() {
  byId("hide-names").checked = namesHidden();
  byId("on-paper").checked = recall(`on paper ${packet.name}`) ?? packet.onPaper;
  byId("more").showModal();
}

function typeInto(id) {
  byId(id).focus();
  if (id === "points") byId(id).select();
}

const KEYS = {
  enter: onward,
  arrowright: () => stepStudent(1),
  arrowleft: () => stepStudent(-1),
  n: () => stepQuestion(1),
  p: () => stepQuestion(-1),
  a: () => typeInto("points"),
  c: () => typeInto("comment"),
  f: giveFull,
  x: () => change(byPoints(0)),
  u: undo,
  r: () => turn(),
  h: () => setOption("hide names", !namesHidden()),
  s: offerSaving,
  "?": showMore,
};
let keyBefore = "";

document.addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  const field = event.target.closest("input, textarea, select");
  if (document.querySelector("dialog[open]") || key === "shift") return;
  let action = KEYS[key];
  if (field) {
    const leaves = key === "enter" && (field.id !== "comment" || event.ctrlKey || event.metaKey);
    const passes = field.id === "points" && /^[a-z]$/.test(key) && !event.ctrlKey && !event.metaKey;
    if (passes) pane.focus();
    action = key === "escape" ? () => pane.focus() : leaves ? onward : passes ? action : null;
  } else if (event.ctrlKey || event.metaKey || event.altKey) {
    action = null;
  } else if (key === "enter" && event.target.matches("button:focus-visible, summary, a")) {
    action = null;
  } else if (/^\d$/.test(key) && keyBefore === "v") {
    action = () => toggleComment(Number(key) - 1);
  } else if (/^\d$/.test(key) && question.rubric.length) {
    action = () => toggleItem((Number(key) + 9) % 10);
  } else if (/^[\d+.,-]$/.test(key)) {
    typeInto("points"); // The key then lands in that field.
  }
  keyBefore = field?.id === "comment" ? "" : key;
  if (!action) return;
  event.preventDefault();
  action();
});

const CLICKS = {
  previous: KEYS.arrowleft,
  following: KEYS.arrowright,
  next: onward,
  full: giveFull,
  zero: KEYS.x,
  undo,
  reset: () => change(null),
  "open-save": offerSaving,
  "open-more": showMore,
};
for (const [id, action] of Object.entries(CLICKS)) byId(id).onclick = () => action();

// After a click, Enter should still mean "next", and not press that button again.
document.addEventListener("click", (event) => {
  const isByMouse = event.detail > 0 && !document.querySelector("dialog[open]");
  if (isByMouse && event.target.closest("button, summary")) pane.focus({ preventScroll: true });
});

byId("points").oninput = readPoints;
byId("comment").oninput = (event) => change({ comment: event.target.value }, "comment");
byId("students").onchange = (event) => go(studentsInOrder()[event.target.selectedIndex]);
byId("hide-names").onchange = (event) => setOption("hide names", event.target.checked);
byId("on-paper").onchange = (event) => setOption(`on paper ${packet.name}`, event.target.checked);
byId("save-form").onsubmit = (event) => {
  if (event.submitter?.value === "save") saveMarks(byId("tutor").value.trim());
  refresh();
};
byId("load").onchange = async (event) => {
  try {
    warn(say("loaded", loadMarks(await event.target.files[0].text())));
  } catch {
    warn(say("not loaded"));
  }
  event.target.value = "";
  byId("more").close();
  go(student);
};
addEventListener("storage", (event) => {
  if (event.key === prefix + keyOf(student, question)) fillFields(student, question);
  if (event.key?.startsWith(`${prefix}[`)) refresh();
});
addEventListener("beforeunload", (event) => isForgetful && unsavedCount() && event.preventDefault());

{
  const [id, name, leftIn] = recall(`place ${packet.name}`) ?? [];
  const resumed = [packet.students.find((one) => one.id === id), packet.questions.find((one) => one.id === name)];
  const places = packet.questions.flatMap((about) => studentsInOrder().map((one) => [one, about]));
  const resumes = resumed.every(Boolean) && leftIn === edition;
  go(...(resumes ? resumed : (places.find((place) => isOpen(...place)) ?? places[0])));
}
