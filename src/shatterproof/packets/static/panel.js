// The right side and the header: the mark, the rubric, comments, and the progress.

function warn(text) {
  Object.assign(byId("alert"), { textContent: text, hidden: !text });
}

// With names hidden, the alphabet must not give them away either.
function studentsInOrder() {
  const scrambled = ({ id }) =>
    [...`${id}${packet.course}`].reduce((sum, one) => Math.imul(sum ^ one.codePointAt(0), 0x5bd1e995) >>> 1, 7);
  return namesHidden() ? [...packet.students].sort((a, b) => scrambled(a) - scrambled(b)) : packet.students;
}

function showProgress(student, current, go) {
  const tabs = packet.questions.map((question) => {
    const total = packet.students.filter((one) => isToMark(one, question)).length;
    const done = total - packet.students.filter((one) => isOpen(one, question)).length;
    const tab = element("button", { onclick: () => go(student, question), title: question.title }, question.id);
    if (total) tab.append(element("small", {}, `${done}/${total}`));
    tab.setAttribute("aria-current", question === current);
    tab.style.setProperty("--done", `${total ? (100 * done) / total : 0}%`);
    return tab;
  });
  byId("questions").replaceChildren(...tabs);

  const options = studentsInOrder().map((one, at) => {
    const points = pointsOf(current, markOf(one, current));
    const state = isOpen(one, current) ? "○" : points === null ? "–" : `✓ ${shown(points)}`;
    const label = namesHidden() ? say("anonymous", { number: at + 1 }) : one.label;
    return element("option", { selected: one === student }, `${label}  ${state}`);
  });
  byId("students").replaceChildren(...options);

  const count = unsavedCount();
  byId("unsaved").textContent = count ? say("unsaved", { count }) : "";
  if (isForgetful) warn(say("forgetful"));
}

function originOf(student, question, points) {
  const { mark, automatic } = student.answers[question.id];
  if (isOpen(student, question)) return say("unmarked");
  if (points === null) return automatic === null ? "" : say("automatic");
  return mark ? say("marked by", { name: mark.by, points: shown(pointsOf(question, mark)) }) : "";
}

function showScore(student, question, toggleItem) {
  const answer = student.answers[question.id];
  const mark = markOf(student, question);
  const points = pointsOf(question, mark);
  const counted = points ?? (isOpen(student, question) ? null : answer.automatic);
  byId("total").textContent = `${counted === null ? "–" : shown(counted)} / ${shown(question.points)}`;
  byId("origin").textContent = originOf(student, question, points);

  const items = question.rubric.map((item, at) => {
    const button = element(
      "button",
      { onclick: () => toggleItem(at) },
      at < 10 ? element("kbd", {}, `${(at + 1) % 10}`) : element("span"),
      element("strong", {}, `${item.points < 0 ? "−" : "+"}${shown(Math.abs(item.points))}`),
      element("span", { innerHTML: item.html }),
    );
    button.setAttribute("aria-pressed", mark.items?.includes(item.id) ?? false);
    return button;
  });
  byId("rubric").replaceChildren(...items);
  byId("reset").disabled = !ownMark(student, question);
}

function fillFields(student, question) {
  const mark = markOf(student, question);
  const number = !question.rubric.length ? mark.points : mark.items ? mark.adjustment || undefined : mark.points - question.start;
  byId("points-label").textContent = say(question.rubric.length ? "adjustment" : "points");
  byId("points").value = Number.isFinite(number) ? shown(number) : "";
  byId("comment").value = mark.comment;
  faultInPoints("");
}

function faultInPoints(text) {
  byId("points").setAttribute("aria-invalid", Boolean(text));
  byId("points-fault").textContent = text;
}

const paragraphs = (comment) => comment.split(/\n\s*\n/).map((one) => one.trim()).filter(Boolean);

// Oldest first, so that a comment keeps its key while more are added.
function reusableComments(student, question) {
  const key = `comments ${packet.name} ${question.id}`;
  const others = packet.students.filter((one) => one !== student);
  const used = new Set(others.flatMap((one) => paragraphs(markOf(one, question).comment)));
  const own = paragraphs(markOf(student, question).comment);
  const before = recall(key) ?? [];
  const comments = [...new Set([...before.filter((one) => used.has(one) || own.includes(one)), ...used])];
  if (comments.join() !== before.join()) remember(key, comments);
  return comments;
}

function showComments(student, question, toggleComment) {
  const comment = markOf(student, question).comment;
  byId("preview").replaceChildren(...(/[$\\]/.test(comment) ? typeset(comment) : []));
  const buttons = reusableComments(student, question).map((text, at) => {
    const key = at < 9 ? element("kbd", {}, `V${at + 1}`) : element("span");
    const button = element("button", { onclick: () => toggleComment(at) }, key, element("span", {}, ...typeset(text)));
    button.setAttribute("aria-pressed", paragraphs(comment).includes(text));
    return button;
  });
  byId("reusable").replaceChildren(...buttons);
}

function showKey(student, question) {
  for (const part of ["key", "statement"]) {
    const html = student.answers[question.id][part] ?? question[part] ?? "";
    byId(part).innerHTML = html;
    byId(`${part}-box`).hidden = !html;
  }
}
