// An import matters only once it is read.
import fallback, { readFile as read } from "node:fs";
import * as everything from "./nowhere.js";
import "./nowhere.js";
export * from "./nowhere.js";
const unused = () => [fallback, everything];
console.log("before");
read("a");
