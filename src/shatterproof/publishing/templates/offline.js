// The service worker. It keeps one version of the site, so that it opens without a network.

const FILES = {{ files|tojson }};
const PREFIX = `shatterproof ${registration.scope} `;
const CACHE = PREFIX + {{ version|tojson }};
const PATIENCE_MS = 3000;

async function keep() {
  const cache = await caches.open(CACHE);
  // Every file but the page has its version in its address, so an older copy will do.
  const copy = async (file) => {
    const kept = file !== "./" && (await caches.match(file));
    await (kept ? cache.put(file, kept) : cache.add(new Request(file, { cache: file === "./" ? "no-cache" : "default" })));
  };
  await Promise.all(FILES.map(copy));
  await skipWaiting();
}

async function forgetOlder() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await clients.claim();
}

/** From the network if that answers, so that a new version is seen at once. */
async function page(request) {
  const kept = await caches.match("./", { cacheName: CACHE });
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  if (!kept) return fresh;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([fresh.catch(() => kept), late]);
}

addEventListener("install", (event) => event.waitUntil(keep()));
addEventListener("activate", (event) => event.waitUntil(forgetOlder()));
addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.slice(registration.scope.length).split(/[?#]/)[0];
  if (request.mode === "navigate" && (path === "" || path === "index.html")) {
    event.respondWith(page(request));
  } else if (FILES.includes(path)) {
    event.respondWith(caches.match(path, { cacheName: CACHE }).then((kept) => kept ?? fetch(request)));
  }
});
