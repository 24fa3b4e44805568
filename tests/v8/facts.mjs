// Reduces what V8, or an engine that prints like it, writes to the facts worth comparing.
// Addresses become names in order of first appearance (M1, D1), so identity is still compared.
// A question mark stands for what Chromium does not show.
import { readOutput } from "../../site/claims/debug-print.mjs";

const IC_KINDS = /^(LoadProperty|LoadKeyed|SetNamed|SetKeyed|StoreKeyed|DefineNamedOwn|HasKeyed)/;

function namer(prefix) {
  const names = new Map();
  return (address) => {
    if (address === "?") return address;
    const key = BigInt(address);
    if (!names.has(key)) names.set(key, prefix + (names.size + 1));
    return names.get(key);
  };
}

function valueKind(text) {
  if (text === "?") return text;
  if (/^-?\d+$/.test(text)) return `Smi ${text}`;
  return text.includes("<HeapNumber") ? "HeapNumber" : "pointer";
}

function describeProperty({ name, details, location, value }) {
  return `  .${name} ${details}${location ? ` ${location} = ${valueKind(value)}` : ""}`;
}

function describeFunction({ caches = [] }) {
  const lines = caches.flatMap(({ kind, state }) => {
    const known = IC_KINDS.exec(kind)?.[1].replace("StoreKeyed", "SetKeyed");
    return known ? `  ${known} ${state}` : [];
  });
  return ["function", ...lines];
}

function describeObject(printed, names) {
  const { type, map, capacity, length, descriptors, backPointer } = printed;
  if (!map) return [`${type} without a map line`];
  const head = [type, names.map(map), printed.mode, ...printed.mapFlags].join(" ");
  const elements =
    `  elements ${printed.elementsKind}${printed.isCopyOnWrite ? " (COW)" : ""}` +
    `${capacity ? ` capacity=${capacity}` : ""}${length ? ` length=${length}` : ""}`;
  const layout =
    `  size=${printed.size} inobject=${printed.inObjectSlots} unused=${printed.unusedSlots}` +
    ` backing=${printed.backingSlots} counter=${printed.constructionCounter}`;
  const properties = printed.properties.map(describeProperty);
  if (type !== "JS_OBJECT_TYPE") return [head, elements, layout, ...properties];
  const { address, count, isOwn } = descriptors ?? {};
  const shared = Number(count) ? ` in ${names.descriptors(address)}${isOwn ? " (own)" : ""}` : "";
  const tree = `  descriptors=${count}${shared} parent=${backPointer ? names.map(backPointer) : "none"}`;
  return [head, elements, layout, tree, ...properties];
}

function describe(printed, names) {
  const { smi, type } = printed;
  if (smi) return [`Smi ${smi}`];
  if (type === "Function") return describeFunction(printed);
  return type?.startsWith("JS") ? describeObject(printed, names) : [type ?? "unknown"];
}

function traceLine(line) {
  const general = /^\[generalizing\](.*?):(\w)\{.*?;(\w+)\}->(\w)\{.*?;(\w+)\}/.exec(line);
  if (general) {
    const [, name, from, was, to, now] = general;
    const changed = from !== to || was !== now;
    return changed && !name.startsWith("{symbol") ? `[generalizing] ${name}: ${from} ${was} -> ${to} ${now}` : null;
  }
  const [, reason] = /^\[bailout \(kind: deopt-eager, reason: (.*?)\): /.exec(line) ?? [];
  if (reason) return `[bailout] ${reason}`;
  // Whether code is still there after a broken dependency is for a predicate to say.
  if (/^\[(bailout|marking dependent)/.test(line)) return null;
  if (line.startsWith("[migrating]")) return line.replace(/\{symbol \w+\}/g, "{symbol}").trim();
  return /^\[(generalizing|reconfiguring)/.test(line) ? null : line;
}

export function facts(output) {
  const names = { map: namer("M"), descriptors: namer("D") };
  const kept = [];
  for (const piece of readOutput(output)) {
    if (typeof piece !== "string") {
      kept.push(...describe(piece, names));
      continue;
    }
    const line = traceLine(piece);
    const repeated = line?.startsWith("[generalizing]") && line === kept.at(-1);
    if (line !== null && !repeated) kept.push(line);
  }
  return `${kept.join("\n").trimEnd()}\n`;
}
