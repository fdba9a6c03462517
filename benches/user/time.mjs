// Does for a wasm32 build of `distances` what its `main` does on a host.
import { readFileSync } from "node:fs";

const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]));
const best = [Infinity, Infinity];
for (let round = 0; round < 30; round++) {
    [true, false].forEach((isOurs, index) => {
        const start = performance.now();
        const queries = instance.exports.pass(isOurs);
        best[index] = Math.min(best[index], (performance.now() - start) * 1e6 / queries);
    });
}
console.log(...best);
