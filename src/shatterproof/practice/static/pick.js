// A choice among a few options, for one entry or for each of several.

import { plainEntries } from "./page.js";

const UNPICKED = "?";

export function pick(root, write) {
  const groups = [...root.querySelectorAll(".pick")];
  const options = [...groups[0].querySelectorAll("input")].map((radio) => radio.value);
  const entriesIn = (text) => plainEntries(text, [...options, UNPICKED], groups.length);
  root.addEventListener("change", () => {
    write(groups.map((group) => group.querySelector(":checked")?.value ?? UNPICKED).join(", "));
  });
  return {
    entriesIn,
    /** The numbers of the entries that are still open. */
    unpicked: (text) => entriesIn(text)?.flatMap((entry, index) => (entry === UNPICKED ? [index + 1] : [])),
    show(entries) {
      groups.forEach((group, index) => {
        for (const radio of group.querySelectorAll("input")) radio.checked = radio.value === entries[index];
      });
    },
  };
}

/** Any number of the options. Their letters make a single entry, such as "a c". */
export function tick(root, write) {
  const boxes = [...root.querySelectorAll("input")];
  const letters = (text) => text.split(" ").filter(Boolean);
  root.addEventListener("change", () => {
    write(boxes.flatMap((box) => (box.checked ? [box.value] : [])).join(" "));
  });
  return {
    entriesIn: (text) => (letters(text).every((one) => boxes.some((box) => box.value === one)) ? [text] : null),
    show([entry = ""]) {
      for (const box of boxes) box.checked = letters(entry).includes(box.value);
    },
  };
}
