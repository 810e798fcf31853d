// Starts Python once, and hands each message to engine.py.

import { unpack } from "./packed.js";

/** The format is that of `_joined` in packing.py. */
function writeFiles(FS, folder, bytes) {
  let start = bytes.indexOf(10) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)))) {
    const path = `${folder}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, bytes.subarray(start, (start += size)), { canOwn: true });
  }
}

const bytesOf = async (address) => new Uint8Array(await (await unpack(address)).arrayBuffer());

async function boot(folder) {
  const files = {
    "pyodide.asm.wasm": unpack(`${folder}python.bin`, "application/wasm"),
    "python_stdlib.zip": bytesOf(`${folder}stdlib.bin`).then((bytes) => new Response(bytes)),
  };
  const [{ loadPyodide }, { default: createPyodideModule }, lockFileContents, python] = await Promise.all([
    import(`${folder}pyodide.js`),
    import(`${folder}pyodide-asm.js`),
    fetch(`${folder}lock.json`).then((response) => response.json()),
    files["pyodide.asm.wasm"],
  ]);
  // Pyodide would wait for ever on a download that breaks off, so those are watched here.
  const downloads = [python.clone().body.pipeTo(new WritableStream()), ...Object.values(files)];
  self.fetch = async (address) => files[String(address).slice(folder.length)] ?? Response.error();
  const options = { indexURL: folder, packageBaseUrl: folder, lockFileContents, createPyodideModule };
  const [pyodide] = await Promise.all([loadPyodide(options), ...downloads]);
  return pyodide;
}

async function start(folder) {
  const [library, contents, pyodide] = await Promise.all([
    bytesOf(`${folder}library.bin`),
    unpack("contents.bin").then((response) => response.text()),
    boot(folder),
  ]);
  writeFiles(pyodide.FS, "/library", library);
  // Looking for garbage among modules that are all going to stay would only slow the start.
  pyodide.runPython("import gc, sys; gc.disable(); sys.path.append('/library')");
  const started = pyodide.pyimport("shatterproof.publishing.engine").start(contents);
  pyodide.runPython("gc.freeze(); gc.enable()");
  return started;
}

let engine;
onmessage = async ({ data: { id, folder, request } }) => {
  try {
    const started = await (engine ??= start(folder));
    postMessage({ id, reply: request ? started.answer(request) : "{}" });
  } catch (error) {
    postMessage({ failure: String(error) });
  }
};
