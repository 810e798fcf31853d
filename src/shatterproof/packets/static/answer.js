// The left side: one student's answer to one question.

const pane = byId("answer");
const namesHidden = () => recall("hide names") ?? false;
const pagesInView = new Map();
let showing = null;

// Scans stand at the end of the file, and may still be loading when the first answer is shown.
async function blobText(name) {
  while (!byId(`blob-${name}`)?.nextElementSibling) {
    if (document.readyState === "complete") {
      warn(say("cut short"));
      return "";
    }
    await new Promise((resume) => setTimeout(resume, 30));
  }
  return byId(`blob-${name}`).textContent;
}

const bitmaps = new Map();

function bitmapOf(name) {
  const made = bitmaps.get(name) ?? blobOf(name).then((blob) => createImageBitmap(blob));
  bitmaps.delete(name);
  bitmaps.set(name, made);
  if (bitmaps.size > 24) bitmaps.delete(bitmaps.keys().next().value);
  return made;
}

async function blobOf(name) {
  const text = atob(await blobText(name));
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at += 1) bytes[at] = text.charCodeAt(at);
  return new Blob([bytes], { type: "application/octet-stream" });
}

async function draw(canvas) {
  const bitmap = await bitmapOf(canvas.dataset.name).catch(() => null);
  if (!bitmap || !canvas.isConnected) return;
  const turns = recall(`turns ${canvas.dataset.name}`) ?? 0;
  [canvas.width, canvas.height] = turns % 2 ? [bitmap.height, bitmap.width] : [bitmap.width, bitmap.height];
  const context = canvas.getContext("2d");
  context.translate(canvas.width / 2, canvas.height / 2);
  context.rotate((turns * Math.PI) / 2);
  context.drawImage(bitmap, -bitmap.width / 2, -bitmap.height / 2);
  canvas.dataset.drawn = "";
}

const pages = () => [...pane.querySelectorAll(".page")];

function pageInView() {
  const middle = pane.scrollTop + pane.clientHeight / 2;
  return Math.max(0, pages().findLastIndex((page) => page.offsetTop <= middle));
}

function turn(canvas = pages()[pageInView()]) {
  if (!canvas) return;
  const key = `turns ${canvas.dataset.name}`;
  remember(key, ((recall(key) ?? 0) + 1) % 4);
  draw(canvas);
}

function documentParts(file, number) {
  const name = namesHidden() ? `${say("file", { number })}${file.name.match(/\.\w+$/)?.[0] ?? ""}` : file.name;
  const caption = element("div", { className: "caption" }, name);
  if (file.trouble) caption.append(`: ${file.trouble}`);
  if (file.file) {
    const onclick = async () => download(name, await blobOf(file.file));
    caption.append(element("button", { onclick }, say("download")));
  }
  const canvases = file.pages.map((page) => {
    const canvas = element("canvas", { className: "page", width: 210, height: 297 });
    canvas.dataset.name = page;
    canvas.onclick = () => canvas.classList.toggle("zoomed");
    return canvas;
  });
  if (canvases.length) {
    const onclick = () => turn(canvases.includes(pages()[pageInView()]) ? undefined : canvases[0]);
    caption.append(element("button", { onclick }, `${say("turn")} `, element("kbd", {}, "R")));
  }
  return [caption, ...canvases];
}

async function showAnswer(student, question) {
  const answer = student.answers[question.id];
  if (showing && pages().length) {
    for (const key of [showing.key, showing.question]) pagesInView.set(key, pageInView());
  }
  const own = (showing = { key: keyOf(student, question), question: question.id });
  const parts = [element("h2", {}, `${question.id}: ${question.title}`)];
  if (student.notes.length && !namesHidden()) {
    parts.push(element("p", { className: "notes", innerHTML: student.notes.join("<br>") }));
  }
  if (answer.html) parts.push(element("div", { className: "typed", innerHTML: answer.html }));
  parts.push(...answer.documents.flatMap((file, at) => documentParts(file, at + 1)));
  if (!answer.html && !answer.documents.length) {
    parts.push(element("p", { className: "muted" }, say(student.handedIn ? "no answer" : "nothing handed in")));
  }
  if (answer.variant) parts.push(element("div", { className: "variant", innerHTML: answer.variant }));
  pane.replaceChildren(...parts);
  for (const link of pane.querySelectorAll("a")) link.target = "_blank";

  // Students tend to have the same question on the same page.
  const all = pages();
  const wanted = Math.min(pagesInView.get(own.key) ?? pagesInView.get(question.id) ?? 0, all.length - 1);
  const first = answer.html || wanted < 1 ? null : all[wanted];
  pane.scrollTop = first ? first.offsetTop - 8 : 0;
  for (const canvas of new Set([all[Math.max(0, wanted)], ...all])) {
    if (canvas && showing === own) await draw(canvas);
  }
}

function preload(student, question) {
  const names = student.answers[question.id].documents.flatMap((file) => file.pages);
  const name = names[Math.min(pageInView(), names.length - 1)];
  if (name) bitmapOf(name).catch(() => null);
}
