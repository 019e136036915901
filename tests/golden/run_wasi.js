// Runs a WASI program under Node.js: node run_wasi.js PROGRAM FILE...
// It can open only the folders that hold those files.
const { readFileSync } = require("node:fs");
const { dirname } = require("node:path");
const { WASI } = require("node:wasi");

const args = process.argv.slice(2);
const preopens = Object.fromEntries(args.slice(1).map((file) => [dirname(file), dirname(file)]));
const wasi = new WASI({ version: "preview1", args, preopens, returnOnExit: true });
const program = new WebAssembly.Module(readFileSync(args[0]));
const instance = new WebAssembly.Instance(program, { wasi_snapshot_preview1: wasi.wasiImport });
process.exitCode = wasi.start(instance);
