// What every script needs: the page's words, new elements, and storage that may be switched off.

const words = JSON.parse(document.getElementById("words").textContent);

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

/** Only for HTML from our server, which has escaped whatever the student typed. */
export function rendered(tag, html) {
  const made = document.createElement(tag);
  made.innerHTML = html;
  return made;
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
