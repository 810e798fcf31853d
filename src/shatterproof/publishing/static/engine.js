// The page's side of the worker. If that fails, the next request starts another.

export function engineIn(folder, onReady) {
  const pending = new Map();
  let worker = null;
  let requests = 0;

  function fail(cause) {
    console.warn(cause);
    worker?.terminate();
    worker = null;
    engine.isReady = false;
    for (const resolve of pending.values()) resolve(null);
    pending.clear();
  }

  function receive({ data: { id, reply, failure } }) {
    if (failure) return fail(failure);
    if (!engine.isReady) onReady();
    engine.isReady = true;
    pending.get(id)(JSON.parse(reply));
    pending.delete(id);
  }

  const engine = {
    isReady: false,

    /** Resolves to the reply, or to `null` if there is no engine. Without a request, just starts. */
    call(request) {
      worker ??= Object.assign(new Worker(new URL("worker.js", import.meta.url), { type: "module" }), {
        onmessage: receive,
        onerror: (event) => fail(event.message),
      });
      const id = ++requests;
      worker.postMessage({ id, folder, request: request && JSON.stringify(request) });
      return new Promise((resolve) => pending.set(id, resolve));
    },
  };
  return engine;
}
