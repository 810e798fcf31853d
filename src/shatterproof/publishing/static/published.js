// The entry point of a published site. The address after `#` is what `serve` would be asked for.
// The document stays, and the engine with it; only the body changes.

import { freshSeed } from "./dials.js";
import { engineIn } from "./engine.js";
import { startPage } from "./main.js";
import { unpack } from "./packed.js";
import { element, load, save } from "./page.js";
import { connectToPlatform } from "./scorm.js";

const [facts, words] = ["facts", "all-words"].map((id) => JSON.parse(document.getElementById(id).textContent));
const SEEN = "shatterproof.seen.1";
const LAST_PAGE = `shatterproof.page.${facts.site}`;

const platform = facts.reported && connectToPlatform(facts.reported);
const engine = engineIn(new URL(`${facts.engine}/`, location.href).href, () => {
  // Only now, or the engine would be downloaded twice at once. Browsers allow this on https only.
  if (!facts.reported) navigator.serviceWorker?.register("offline.js").catch(console.warn);
});
const fetchJson = async (name) => (await unpack(`${facts.site}/${name}`)).json();

function route() {
  const [, name, search, anchor] = location.hash.match(/^#?\/?([^?#]*?)\/?(?:\?([^#]*))?(?:#(.*))?$/);
  const query = new URLSearchParams(search);
  const wishes = [query.get("lang"), ...navigator.languages.map((tag) => tag.slice(0, 2))];
  const language = wishes.find((wish) => Object.hasOwn(words, wish)) ?? "en";
  const settings = [...query].filter(([key]) => key.startsWith("set.")).map((pair) => pair.join("="));
  return { name, query, anchor, language, key: [name, ...settings.sort()].join(" ") };
}

const preparedFile = ({ key }) => Object.hasOwn(facts.prepared, key) && facts.prepared[key];

/** Until the engine runs, a prepared variant that this browser has not seen saves the wait. */
function chooseSeed(place) {
  const seen = load("localStorage", SEEN);
  const count = Object.hasOwn(seen, place.key) ? seen[place.key] : 0;
  const prepared = !engine.isReady && preparedFile(place) && facts.seeds[count];
  if (prepared) save("localStorage", SEEN, { ...seen, [place.key]: count + 1 });
  place.query = new URLSearchParams([["seed", prepared || freshSeed()], ...place.query]);
  history.replaceState(null, "", `#/${place.name}?${place.query}`);
}

async function pageWithoutEngine(place) {
  const last = load("sessionStorage", LAST_PAGE);
  if (last.hash === location.hash) return last.page;
  const seed = place.query.get("seed");
  if (engine.isReady || !preparedFile(place) || !facts.seeds.includes(seed)) return null;
  const pages = await fetchJson(preparedFile(place)).catch(() => ({}));
  const start = `${seed} ${place.language} `;
  const atHome = Object.keys(pages).find((key) => key.startsWith(start) && key !== `${start}all`);
  return pages[start + place.query.get("in")] ?? pages[atHome] ?? pages[`${start}all`];
}

const call = (action, { name, language }, query, answers = {}) =>
  engine.call([action, name, Object.fromEntries(query), language, answers]);

function show(html, place) {
  const markup = html.replaceAll(`="${facts.mark}/`, `="${facts.site}/`);
  const page = new DOMParser().parseFromString(markup, "text/html");
  document.documentElement.lang = place.language;
  document.title = page.title;
  document.body.replaceWith(page.body);
  const ask = async (action, query, answers) =>
    (await call(action, place, query, answers)) ?? { error: words[place.language]["no-engine"] };
  startPage({ query: place.query, ask });
  platform?.adapt(document.body);
  const anchor = place.anchor && document.getElementById(place.anchor);
  if (anchor) anchor.scrollIntoView();
  else scrollTo({ top: 0, behavior: "instant" });
  // As after any link, a screen reader and the Tab key start from the top.
  Object.assign(document.body, { tabIndex: -1 }).focus({ preventScroll: true });
}

function announce(text) {
  document.querySelector("main.late")?.remove();
  document.querySelector(".notice")?.remove();
  document.body.append(Object.assign(element("p", "notice", text), { role: "status" }));
}

let visits = 0;
async function open() {
  const visit = ++visits;
  const place = route();
  const said = words[place.language];
  if (place.name && !place.query.has("seed")) chooseSeed(place);
  const early = place.name
    ? await pageWithoutEngine(place)
    : await fetchJson("front.bin").then((pages) => pages[place.language], console.warn);
  if (visit !== visits) return;
  if (!place.name) {
    if (early) show(early, place);
    else announce(said.offline);
    return engine.call();
  }
  if (early) {
    show(early, place);
    const shown = document.getElementById("answer")?.dataset.fingerprint;
    const warmed = await call("warm", place, place.query);
    // Should the browser draw other numbers from this seed, its verdicts would be about those.
    if (!warmed || warmed.fingerprint === shown || visit !== visits) return;
  }
  const timer = setTimeout(() => visit === visits && announce(said.loading), 200);
  const reply = await call("page", place, place.query);
  clearTimeout(timer);
  if (visit !== visits) return;
  if (!reply) return announce(said["no-engine"]);
  show(reply.page, place);
  save("sessionStorage", LAST_PAGE, { hash: location.hash, page: reply.page });
}

addEventListener("hashchange", open);
open();
