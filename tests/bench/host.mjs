// host.mjs ENGINE FILE: runs a program on one of ENGINES and prints its output.
import { readFileSync } from "node:fs";
import { ENGINES } from "./engines.mjs";

const [name, file] = process.argv.slice(2);
const run = await ENGINES[name]();
process.stdout.write(await run(readFileSync(file, "utf8")));
