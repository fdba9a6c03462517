// Runs the self-check that is given as the argument.
import { readFileSync, writeSync } from "node:fs";

const host = { print: (byte) => writeSync(1, Uint8Array.of(byte)), stop: () => process.exit(0) };
const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]), { host });
instance.exports.entry();
