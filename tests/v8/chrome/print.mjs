// Writes what a full %DebugPrint would, from a probe's lines and the log. What neither shows is a question mark.
import { Log } from "./log.mjs";

const TITLES = {
  JS_ARRAY_TYPE: "JSArray",
  JS_TYPED_ARRAY_TYPE: "JSTypedArray",
  JS_PRIMITIVE_WRAPPER_TYPE: "JSPrimitiveWrapper",
  JS_ARRAY_BUFFER_TYPE: "JSArrayBuffer",
  JS_DATA_VIEW_TYPE: "JSDataView",
  JS_DATE_TYPE: "JSDate",
  JS_REG_EXP_TYPE: "JSRegExp",
  JS_REG_EXP_STRING_ITERATOR_TYPE: "JSRegExpStringIterator",
  JS_MAP_TYPE: "JSMap",
  JS_SET_TYPE: "JSSet",
  JS_WEAK_MAP_TYPE: "JSWeakMap",
  JS_WEAK_SET_TYPE: "JSWeakSet",
};
const DESCRIPTOR =
  /^ {2}\[\d+\]: \S+ <(?:String\[\d+\]: u?#(.*?)|(Symbol: .*?))> \((?:const )?(?:data field (\d+):\w, (\S+),)?/;
const BACKING_HEADER = 2;
const END = " - construction counter: 0\n";

const field = (details, label) => details.find((line) => line.startsWith(` - ${label}`))?.slice(label.length + 5);

const descriptorCount = (details) => Number(/ - instance descriptors.*? #(\d+)/.exec(details.join("\n"))?.[1] ?? 0);

/** `properties` are the probe's rows. It cannot see private names. */
function fastProperties(details, properties) {
  let fields = 0;
  const descriptors = details.filter((line) => DESCRIPTOR.test(line)).slice(0, descriptorCount(details));
  return descriptors.map((line) => {
    const [, text, symbol, offset, place] = DESCRIPTOR.exec(line);
    const head = `    0x1: ${symbol ? `<${symbol}>` : `#${text}`}:`;
    if (!offset) return `${head} <pointer> (const accessor descriptor), location: descriptor`;
    const [, , isConst, value = "?"] = properties.find(([name]) => name === (text ?? `<${symbol}>`)) ?? [];
    const constness = value === "?" ? "?" : isConst ? "const " : "";
    const location = place === "ooo" ? `properties[${offset - BACKING_HEADER}]` : "in-object";
    return `${head} ${value} (${constness}data field ${fields++}), location: ${location}`;
  });
}

// Constness is undefined for any accessor, even one that a script sees as data, such as an array's length.
function dictionaryEntry([name, attributes, isConst, value], at) {
  const kind = isConst === null ? "accessor" : "data";
  return `   ${name.startsWith("<Symbol") ? "0x1 " : ""}${name}: ${value} (${kind}, dict_index: ${at}, attrs: [${attributes}])`;
}

function backPointer(log, map) {
  const details = log.details(map);
  const isRoot = descriptorCount(details) === 0 || field(details, "type") !== "JS_OBJECT_TYPE";
  const hasEdge = log.reparentedFrom(map) && isRoot && !details.includes(" - dictionary_map") && !log.isPrototype(map);
  return hasEdge ? `${log.reparentedFrom(map)} <Map>` : field(details, "back pointer");
}

function printObject(log, map, lines) {
  const store = /<Fixed.*>/.exec(lines[0]) && lines.shift();
  const [[probedKind, isShared, isFast, isExtensible, length], ...properties] = lines.map((line) => JSON.parse(line));
  const details = log.details(map);
  const type = field(details, "type") ?? "JS_OBJECT_TYPE";
  const kind = probedKind || (isExtensible || type === "JS_TYPED_ARRAY_TYPE" ? field(details, "elements kind") : "?");
  const unseenStore = /^(DICTIONARY|\w+[^_]ELEMENTS)/.test(kind) ? "0x1 <Other[0]>" : "0x1 <FixedArray[?]>";
  // The log does not show the end of slack tracking, which shrinks a map in place.
  const isSettled = field(details, "construction counter") === "0" && !log.wasResized(map);
  const settled = (label) => (isSettled ? field(details, label) : "?");
  return [
    `DebugPrint: 0x1: [${TITLES[type] ?? type}]`,
    ` - map: ${map} <Map> [${isFast ? "Fast" : "Dictionary"}Properties]`,
    !kind.includes("SLOPPY") && ` - elements: ${store ?? unseenStore} [${kind}${isShared ? " (COW)" : ""}]`,
    length !== null && ` - length: ${length}`,
    " - backing: ?",
    " - All own properties (excluding elements): {",
    ...(isFast ? fastProperties(details, properties) : properties.map(dictionaryEntry)),
    " }",
    `${map}: [Map]`,
    ...["instance size", "inobject properties", "unused property fields"].map(
      (label) => ` - ${label}: ${settled(label)}`,
    ),
    log.isDeprecated(map) && " - deprecated_map",
    !isFast && " - dictionary_map",
    !isExtensible && " - non-extensible",
    log.isPrototype(map) && " - prototype_map",
    ` - back pointer: ${backPointer(log, map)}`,
    ` - instance descriptors #${descriptorCount(details)}: ?`,
    ` - construction counter: ${settled("construction counter")}\n`,
  ].filter(Boolean);
}

function printFunction(slots) {
  const lines = slots.map(({ index, kind, state }) => ` - slot #${index} ${kind} ${state}`);
  // The log does not show a vector being made, only its use.
  const isWarm = slots.some(({ state }) => state !== "UNINITIALIZED");
  return ["DebugPrint: 0x1: [Function]", ...(isWarm ? [" - feedback vector: [FeedbackVector]", ...lines] : []), END];
}

function print(log, [brief, ...lines]) {
  const markedMap = log.nextProbe();
  if (/^-?\d+$/.test(brief)) return [`DebugPrint: Smi: 0x1 (${brief})\n`];
  const [, shared] = /<JSFunction .*sfi = (\w+)/.exec(brief) ?? [];
  if (shared) return printFunction(log.slots(shared));
  if (lines.length === 0)
    return [`DebugPrint: 0x1: [${/<(HeapNumber|String|Symbol)/.exec(brief)?.[1] ?? "Oddball"}]`, END];
  const map = /<JS((Typed)?Array|RegExp )/.test(brief) ? markedMap : /map = (0x\w+)/.exec(brief)?.[1];
  return map ? printObject(log, map, lines) : [`DebugPrint: 0x1: [?]`, END];
}

export function withFullPrints(output, logText, source) {
  const log = new Log(logText, source);
  return output.replace(/@@print\n(.*?)\n@@printed\n/gs, (_, lines) => `${print(log, lines.split("\n")).join("\n")}\n`);
}
