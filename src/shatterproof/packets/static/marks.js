// The tutor's marks. Each change is stored in the browser at once, under a key of its own, so
// that two tabs cannot overwrite each other. marks_files.py reads the file that they are saved to.

const memory = new Map();
const prefix = `shatterproof ${packet.course} ${packet.sheet} `;
let isForgetful = false;

function recall(key) {
  if (memory.has(key)) return memory.get(key);
  try {
    return JSON.parse(localStorage.getItem(prefix + key));
  } catch {
    return null;
  }
}

function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(prefix + key);
    else localStorage.setItem(prefix + key, JSON.stringify(value));
    memory.delete(key);
  } catch {
    memory.set(key, value);
    isForgetful = true;
  }
}

// The answer is part of the key: in a newer packet, a mark stays only with the work it was for.
function keyOf(student, question) {
  const seen = student.answers[question.id].seen;
  return JSON.stringify([student.id, question.id, seen.answer ?? seen.work]);
}

const isScored = (mark) => mark.items !== undefined || mark.points !== undefined;
const ownMark = (student, question) => recall(keyOf(student, question));

function markOf(student, question) {
  const answer = student.answers[question.id];
  return ownMark(student, question) ?? { ...answer.mark, comment: answer.comment };
}

function setMark(student, question, { items, adjustment, points, comment }) {
  const when = new Date().toISOString();
  remember(keyOf(student, question), { items, adjustment, points, comment, when, known: packet.known });
}

const rounded = (points) => Math.round(points * 1e6) / 1e6;
const itemPoints = (question, items) =>
  question.rubric.reduce((sum, item) => sum + (items.includes(item.id) ? item.points : 0), question.start);

function pointsOf(question, mark) {
  if (!mark.items) return mark.points ?? null;
  return rounded(Math.min(question.points, Math.max(0, itemPoints(question, mark.items) + mark.adjustment)));
}

function isToMark(student, question) {
  const answer = student.answers[question.id];
  const onPaper = recall(`on paper ${packet.name}`) ?? packet.onPaper;
  return answer.waiting || (onPaper && answer.blank) || isScored(markOf(student, question));
}

const isOpen = (student, question) => isToMark(student, question) && !isScored(markOf(student, question));

function ownMarks() {
  return packet.students.flatMap((student) =>
    packet.questions.flatMap((question) => {
      const mark = ownMark(student, question);
      if (!mark) return [];
      const { seen, automatic, waiting } = student.answers[question.id];
      // A comment alone leaves the automatic points as they are.
      const kept = isScored(mark) || waiting || !mark.comment ? {} : { points: automatic ?? undefined };
      const entry = { student: student.id, question: question.id, ...mark, ...kept, seen };
      return isScored(entry) ? [entry] : [];
    }),
  );
}

const unsavedCount = () => ownMarks().filter((one) => one.when > (recall(`saved ${packet.name}`) ?? "")).length;

function download(name, blob) {
  const link = element("a", { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function saveMarks(by) {
  const { format, course, sheet } = packet;
  const text = JSON.stringify({ format, course, sheet, by, marks: ownMarks() }, null, 1);
  download(`${packet.name}-marks.json`, new Blob([text], { type: "application/json" }));
  remember("tutor", by);
  remember(`saved ${packet.name}`, new Date().toISOString());
}

// To go on at another computer. Of two marks for one answer, the newer stays.
function loadMarks(text) {
  const file = JSON.parse(text);
  if (file.course !== packet.course || file.sheet !== packet.sheet) throw new Error("other sheet");
  let count = 0;
  for (const { student: id, question: name, seen, ...mark } of file.marks) {
    const student = packet.students.find((one) => one.id === id);
    const question = packet.questions.find((one) => one.id === name);
    if (!student || !question || student.answers[name].seen.answer !== seen.answer) continue;
    if (mark.when > (ownMark(student, question)?.when ?? "")) remember(keyOf(student, question), mark);
    count += 1;
  }
  remember("tutor", recall("tutor") ?? file.by);
  return { count, total: file.marks.length };
}
