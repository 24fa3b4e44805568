// @ts-check
// Reads what %DebugPrint prints, on V8 or on our engine. The lessons' claims and the recorded cases both go by this.
// It is JavaScript because CTest runs the cases on a plain Node.

/** What a print that was put together from Chromium's log has for a value that the log does not show. */
export const UNSEEN = "?";

const ADDRESS = "0x[0-9a-f]+";
const NUMBER = "(\\d+|\\?)";
const MAP_FLAGS = ["deprecated_map", "dictionary_map", "non-extensible", "prototype_map"];

/**
 * A member is undefined where the print does not say.
 * @typedef {object} Printed
 * @property {string} [smi]
 * @property {string} [type] Such as "JS_OBJECT_TYPE", "JSArray", "Function" or "HeapNumber".
 * @property {string} [map] Its address.
 * @property {string} [mode] "FastProperties" or "DictionaryProperties".
 * @property {string} [elementsKind]
 * @property {boolean} isCopyOnWrite
 * @property {string} [capacity] Of elements that are in a flat store.
 * @property {string} [length]
 * @property {string} [backingSlots]
 * @property {Property[]} properties In the order in which they were added.
 * @property {{ kind: string, state: string }[]} [caches] Of a function that has a feedback vector.
 * @property {string[]} mapFlags
 * @property {string} [size]
 * @property {string} [inObjectSlots]
 * @property {string} [unusedSlots]
 * @property {string} [constructionCounter]
 * @property {string} [backPointer]
 * @property {{ address: string, count: string, isOwn: boolean }} [descriptors]
 */

/**
 * A fast property has `details` such as "const data field 0", a location and a value. One in a dictionary has only
 * `details`, such as "data [WEC]".
 * @typedef {{ name: string, details: string, location?: string, value?: string }} Property
 */

/**
 * The groups of the one line that matches. The program's strings are printed too, so a second such line is not V8's,
 * and neither is believed.
 * @param {string} text
 * @param {string} pattern
 * @returns {(string | undefined)[]}
 */
function field(text, pattern) {
  const [match, ...others] = text.matchAll(new RegExp(`^ - ${pattern}`, "gm"));
  return match && others.length === 0 ? match.slice(1) : [];
}

const DESCRIBED =
  /(?:#(.*?)|<Symbol: (.*?)>): (.*) \(((?:const |\?)?(?:data field \d+|accessor descriptor))[^)]*\).*?, location: (\S+)/;
const HASHED = /^\s+(?:\S+ <Symbol: (.*?)>|(.*?)): .* \((data|accessor), dict_index: (\d+), attrs: (\[...\])\)/;

/**
 * @param {string} text
 * @returns {Property[]}
 */
function propertiesIn(text) {
  const lines = /^ - All own properties.*\{\n([\s\S]*?)^ \}$/m.exec(text)?.[1].split("\n") ?? [];
  /** @type {[number, Property][]} */
  const ordered = [];
  for (const line of lines) {
    const [described, hashed] = [DESCRIBED.exec(line), HASHED.exec(line)];
    if (described) {
      const [, name, symbol, value, details, location] = described;
      ordered.push([0, { name: name ?? `[${symbol}]`, details, location, value }]);
    } else if (hashed) {
      const [, symbol, name, kind, order, attributes] = hashed;
      ordered.push([Number(order), { name: name ?? `[${symbol}]`, details: `${kind} ${attributes}` }]);
    }
  }
  return ordered.sort(([a], [b]) => a - b).map(([, property]) => property);
}

/**
 * @param {string} text One value's print.
 * @returns {Printed}
 */
export function readPrint(text) {
  const [map, mode] = field(text, `map: (${ADDRESS}) .*\\[(\\w+Properties)\\]`);
  const [store, capacity, elementsKind, shared] = field(
    text,
    `elements: \\S+ <(\\w+)\\[${NUMBER}\\]> \\[([\\w?]+)( \\(COW\\))?\\]`,
  );
  const backing = field(text, `(?:(?:properties: \\S+ <PropertyArray\\[|backing: )${NUMBER}|properties: )`);
  const [owns, count, address] = field(text, `instance descriptors (\\(own\\) )?#(\\d+): (${ADDRESS}|\\?)`);
  const slots = [...text.matchAll(/^ - slot #\d+ (\w+) ([A-Z_]+)/gm)].map(([, kind, state]) => ({ kind, state }));
  return {
    smi: /^DebugPrint: Smi: \S+ \((-?\d+)\)/.exec(text)?.[1],
    type: /^DebugPrint: .*?\[([\w?]+)\]/.exec(text)?.[1],
    map,
    mode,
    elementsKind,
    isCopyOnWrite: shared !== undefined,
    capacity: store?.startsWith("Fixed") ? capacity : undefined,
    length: field(text, "length: (?:.*<HeapNumber )?(\\d+)")[0],
    backingSlots: backing.length > 0 ? (backing[0] ?? "0") : undefined,
    properties: propertiesIn(text),
    caches: text.includes("[FeedbackVector]") ? slots : undefined,
    mapFlags: MAP_FLAGS.filter((flag) => new RegExp(`^ - ${flag}$`, "m").test(text)),
    size: field(text, `instance size: ${NUMBER}`)[0],
    inObjectSlots: field(text, `inobject properties: ${NUMBER}`)[0],
    unusedSlots: field(text, `unused property fields: ${NUMBER}`)[0],
    constructionCounter: field(text, `construction counter: ${NUMBER}`)[0],
    backPointer: field(text, `back pointer: (${ADDRESS}) <Map`)[0],
    descriptors: count && address ? { address, count, isOwn: owns !== undefined } : undefined,
  };
}

/**
 * Parts a program's output into its prints and its other lines. A print ends at the blank line after its map's last
 * field, and a Smi has no map.
 * @param {string} output
 * @returns {(string | Printed)[]}
 */
export function readOutput(output) {
  const lines = output.split("\n");
  const pieces = [];
  for (let at = 0; at < lines.length; at++) {
    if (!lines[at].startsWith("DebugPrint: ")) {
      pieces.push(lines[at]);
      continue;
    }
    const start = at;
    const isSmi = lines[at].startsWith("DebugPrint: Smi");
    while (!isSmi && at < lines.length && !lines[at].startsWith(" - construction counter")) at++;
    pieces.push(readPrint(lines.slice(start, ++at).join("\n")));
  }
  return pieces;
}
