// Reduces what V8, or an engine that prints like it, writes to the facts worth comparing.
// Addresses become names in order of first appearance (M1, D1), so identity is still compared.
// A question mark stands for what Chromium does not show.

const ADDRESS = "0x[0-9a-f]+";
const MAP_FLAGS = ["deprecated_map", "dictionary_map", "non-extensible", "prototype_map"];
const IC_KINDS = "LoadProperty|LoadKeyed|SetNamed|SetKeyed|StoreKeyed|DefineNamedOwn|HasKeyed";

function namer(prefix) {
  const names = new Map();
  return (address) => {
    if (address === "?") return address;
    const key = BigInt(address);
    if (!names.has(key)) names.set(key, prefix + (names.size + 1));
    return names.get(key);
  };
}

function find(lines, pattern) {
  const regex = new RegExp(pattern);
  for (const line of lines) {
    const match = regex.exec(line);
    if (match) return match;
  }
  return [];
}

function valueKind(text) {
  if (text === "?") return text;
  if (/^-?\d+$/.test(text)) return `Smi ${text}`;
  return text.includes("<HeapNumber") ? "HeapNumber" : "pointer";
}

function properties(lines) {
  const start = lines.findIndex((line) => line.startsWith(" - All own properties"));
  if (start < 0 || lines[start].endsWith("{}")) return [];
  const fast = [];
  const slow = [];
  for (const line of lines.slice(start + 1, lines.indexOf(" }", start))) {
    const described =
      /(?:#(.*?)|<Symbol: (.*?)>): (.*) \(((?:const |\?)?(?:data field \d+|accessor descriptor))[^)]*\).*?, location: (\S+)/.exec(
        line,
      );
    const hashed =
      /^\s+(?:\S+ <Symbol: (.*?)>|(.*?)): .* \((data|accessor), dict_index: (\d+), attrs: (\[...\])\)/.exec(line);
    if (described) {
      const [, name, symbol, value, details, location] = described;
      fast.push(`  .${name ?? `[${symbol}]`} ${details} ${location} = ${valueKind(value)}`);
    } else if (hashed) {
      const [, symbol, name, kind, order, attributes] = hashed;
      slow.push([Number(order), `  .${name ?? `[${symbol}]`} ${kind} ${attributes}`]);
    }
  }
  return [...fast, ...slow.sort((a, b) => a[0] - b[0]).map(([, text]) => text)];
}

function describeFunction(lines) {
  const slot = new RegExp(`^ - slot #\\d+ (${IC_KINDS})\\w* ([A-Z_]+)`);
  const caches = lines.map((line) => slot.exec(line)).filter(Boolean);
  return ["function", ...caches.map(([, kind, state]) => `  ${kind.replace("StoreKeyed", "SetKeyed")} ${state}`)];
}

function describeObject(type, object, map, names) {
  const [, address, mode] = find(object, `^ - map: (${ADDRESS}) .*\\[(\\w+Properties)\\]`);
  if (!address) return [`${type} without a map line`];
  const [, store, capacity, kind] = find(object, "^ - elements: \\S+ <(\\w+)\\[([\\d?]+)\\]> \\[(.*)\\]");
  const [, length] = find(object, "^ - length: (?:.*<HeapNumber )?(\\d+)");
  const [, backing] = find(object, "^ - (?:properties: \\S+ <PropertyArray\\[|backing: )([\\d?]+)");
  const number = (label) => find(map, `^ - ${label}: ([\\d?]+)`)[1];
  const [, owns, count, descriptors] = find(map, `^ - instance descriptors (\\(own\\) )?#(\\d+): (${ADDRESS}|\\?)`);
  const [, parent] = find(map, `^ - back pointer: (${ADDRESS}) <Map`);
  const flags = MAP_FLAGS.filter((flag) => map.includes(` - ${flag}`));
  const sized = store?.startsWith("Fixed") ? ` capacity=${capacity}` : "";
  const head = [`${type} ${names.map(address)} ${mode}`, ...flags].join(" ");
  const elements = `  elements ${kind}${sized}${length ? ` length=${length}` : ""}`;
  const layout =
    `  size=${number("instance size")} inobject=${number("inobject properties")}` +
    ` unused=${number("unused property fields")} backing=${backing ?? 0} counter=${number("construction counter")}`;
  if (type !== "JS_OBJECT_TYPE") return [head, elements, layout, ...properties(object)];
  const shared = Number(count) ? ` in ${names.descriptors(descriptors)}${owns ? " (own)" : ""}` : "";
  const tree = `  descriptors=${count}${shared} parent=${parent ? names.map(parent) : "none"}`;
  return [head, elements, layout, tree, ...properties(object)];
}

function describe(block, names) {
  const smi = /^DebugPrint: Smi: \S+ \((-?\d+)\)/.exec(block[0]);
  if (smi) return [`Smi ${smi[1]}`];
  const [, type] = /\[([\w?]+)\]/.exec(block[0]) ?? [];
  if (type === "Function") return describeFunction(block);
  if (!type?.startsWith("JS")) return [type ?? "unknown"];
  const split = block.findIndex((line) => /^0x[0-9a-f]+: \[Map\]/.test(line));
  return describeObject(type, block.slice(0, split), block.slice(split), names);
}

// A print ends at the blank line after its map's last field; a Smi has no map.
function blockEnd(lines, start) {
  if (lines[start].startsWith("DebugPrint: Smi")) return start + 1;
  const last = lines.findIndex((line, at) => at > start && line.startsWith(" - construction counter"));
  return last < 0 ? lines.length : last + 1;
}

function traceLine(line) {
  const general = /^\[generalizing\](.*?):(\w)\{.*?;(\w+)\}->(\w)\{.*?;(\w+)\}/.exec(line);
  if (general) {
    const [, name, from, was, to, now] = general;
    const changed = from !== to || was !== now;
    return changed && !name.startsWith("{symbol") ? `[generalizing] ${name}: ${from} ${was} -> ${to} ${now}` : null;
  }
  if (line.startsWith("[migrating]")) return line.trim();
  return /^\[(generalizing|reconfiguring)/.test(line) ? null : line;
}

export function facts(output) {
  const lines = output.split("\n");
  const names = { map: namer("M"), descriptors: namer("D") };
  const kept = [];
  for (let at = 0; at < lines.length; at++) {
    if (lines[at].startsWith("DebugPrint: ")) {
      const end = blockEnd(lines, at);
      kept.push(...describe(lines.slice(at, end), names));
      at = end;
      continue;
    }
    const line = traceLine(lines[at]);
    const repeated = line?.startsWith("[generalizing]") && line === kept.at(-1);
    if (line !== null && !repeated) kept.push(line);
  }
  return `${kept.join("\n").trimEnd()}\n`;
}
