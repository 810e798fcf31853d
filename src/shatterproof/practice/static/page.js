// What every script needs: the page's words, new elements, and storage that may be switched off.

let words = {};

export function readWords() {
  words = JSON.parse(document.getElementById("words").textContent);
}

export function say(key, facts = {}) {
  return words[key].replace(/\{(\w+)\}/g, (_, name) => facts[name]);
}

/** Strings among the children become text, never markup. */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/** Only for HTML from our Python code, which has escaped whatever the student typed. */
export function rendered(tag, html) {
  const made = document.createElement(tag);
  made.innerHTML = html;
  return made;
}

/** The entries of a text as a widget writes it, or `null` if it takes the reader to tell. */
export function plainEntries(text, options, count) {
  const entries = text.trim() ? text.trim().split(/\s*,\s+/) : [];
  const fits = !entries.length || entries.length === (count ?? entries.length);
  return fits && entries.every((entry) => options.includes(entry)) ? entries : null;
}

export function load(storage, key) {
  try {
    const stored = JSON.parse(window[storage].getItem(key));
    return stored?.constructor === Object ? stored : {};
  } catch {
    return {};
  }
}

export function save(storage, key, value) {
  try {
    window[storage].setItem(key, JSON.stringify(value));
  } catch {
    // Practice works without a memory.
  }
}
