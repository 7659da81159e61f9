// Cargo's runner for wasm32-unknown-unknown: node .ci/wasm-test.mjs TESTS.wasm
// That target has no output. A test that fails traps, and the trap's stack names it.
import { readFile } from "node:fs/promises";
import process from "node:process";

Error.stackTraceLimit = 40;
const module = await WebAssembly.compile(await readFile(process.argv[2]));
// Some dependencies import bindings to JavaScript, which the tests never call.
const imports = {};
for (const { module: from, name } of WebAssembly.Module.imports(module)) {
  (imports[from] ??= {})[name] = () => {
    throw new Error(`${name} was called`);
  };
}
const instance = await WebAssembly.instantiate(module, imports);
process.exitCode = instance.exports.main(0, 0);
