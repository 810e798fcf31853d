// Run by Node.js in a folder with Pyodide and `library/`. See bytecode.py.

import { loadPyodide } from "./pyodide.mjs";

try {
  // The columns of tracebacks would make the bytecode a fifth larger.
  const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
  pyodide.FS.mkdir("/library");
  pyodide.FS.mount(pyodide.FS.filesystems.NODEFS, { root: "library" }, "/library");
  pyodide.runPython("import sys; sys.path.append('/library')");
  pyodide.pyimport("shatterproof.publishing.bytecode").write_bytecode("/library/bytecode.zip");
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
