// Replays an isolate's log, to know its maps and its functions' caches as they were at each probe.
import { MARK } from "./probe.mjs";

export const LOG_FLAGS = ["--log-maps", "--log-ic", "--log-code-disassemble"];

const STATES = { 0: "UNINITIALIZED", 1: "MONOMORPHIC", P: "POLYMORPHIC", H: "HOMOMORPHIC", N: "MEGAMORPHIC" };
const SLOT_KINDS = [
  [/^(GetNamedProperty|GetIterator)/, "LoadProperty"],
  [/^Get(Enumerated)?KeyedProperty/, "LoadKeyed"],
  [/^SetNamedProperty/, "SetNamed"],
  [/^SetKeyedProperty/, "SetKeyed"],
  [/^DefineNamedOwnProperty/, "DefineNamedOwn"],
  [/^TestIn\b/, "HasKeyed"],
];
const INSTRUCTION = /^\s*(?:(\d+) \w>)?\s+(0x\w+) @ +\d+ : (?:\w\w )+\s*(\w+)(?:.*?FBV\[(\d+)\])?/;

const linesOf = (field) => field.replaceAll("\\x2C", ",").split("\\n");

export class Log {
  #events;
  #lineStarts;
  #details = new Map();
  #deprecated = new Set();
  #resized = new Set();
  #prototypes = new Set();
  #reparentedFrom = new Map();
  #slotsOfFunctions = new Map();
  #slotAtAddress = new Map();
  #slotAtPosition = new Map();
  #compiling;

  constructor(text, source) {
    this.#events = text.split("\n").values();
    this.#lineStarts = [...source.matchAll(/^/gm)].map(({ index }) => index);
  }

  /** Reads on to the next probe, and gives the address of the map that it met. */
  nextProbe() {
    for (let event = this.#events.next(); !event.done; event = this.#events.next()) {
      const [type, ...fields] = event.value.split(",");
      if (type === "map-details") this.#details.set(BigInt(fields[1]), fields[2]);
      else if (type === "map") this.#changeMap(fields);
      else if (type === "code-creation") this.#compiling = fields[6];
      else if (type === "code-disassemble" && fields[1] === "INTERPRETED_FUNCTION") this.#addFunction(fields[2]);
      else if (type === "KeyedLoadIC" && fields[7] === MARK) return fields[6];
      else if (/^(Keyed)?(Load|Store)IC$/.test(type)) this.#changeState(fields);
    }
    throw new Error("A probe left no mark in Chromium's log");
  }

  /** The lines that V8 printed of a map when it was made. It prints none for the root that `Object.create` makes. */
  details = (map) => linesOf(this.#details.get(BigInt(map)) ?? "");
  isPrototype = (map) => this.#prototypes.has(BigInt(map)) || this.details(map).includes(" - prototype_map");
  reparentedFrom = (map) => this.#reparentedFrom.get(BigInt(map));
  wasResized = (map) => this.#resized.has(BigInt(map));
  isDeprecated = (map) => this.#deprecated.has(BigInt(map));
  /** `shared` is the tagged address of a function's SharedFunctionInfo. */
  slots = (shared) => this.#slotsOfFunctions.get(BigInt(shared) - 1n)?.filter(Boolean) ?? [];

  // A map is printed before it is made a prototype's, before a change of prototype gives it a back pointer, and
  // before a literal's root gets its size.
  #changeMap([change, , from, to, , , , reason]) {
    if (change === "Deprecate") this.#deprecated.add(BigInt(from));
    else if (reason.endsWith("AsPrototype")) this.#prototypes.add(BigInt(to));
    else if (reason === "MapCreate") this.#resized.add(BigInt(to));
    else if (reason === "TransitionToPrototype") this.#reparentedFrom.set(BigInt(to), from);
  }

  #addFunction(bytecode) {
    const slots = [];
    let position;
    for (const line of linesOf(bytecode)) {
      const [, ownPosition, address, operation, index] = INSTRUCTION.exec(line) ?? [];
      position = ownPosition ?? position;
      const [, kind] = SLOT_KINDS.find(([pattern]) => pattern.test(operation)) ?? [];
      if (!kind || !index) continue;
      slots[index] ??= { index, kind, state: STATES[0] };
      this.#slotAtAddress.set(BigInt(address), slots[index]);
      this.#slotAtPosition.set(Number(position), slots[index]);
    }
    this.#slotsOfFunctions.set(BigInt(this.#compiling), slots);
  }

  // Optimised code has no bytecode address, and is known by its place in the source.
  #changeState([address, , line, column, , state]) {
    const isBytecode = BigInt(address) >> 32n === BigInt(this.#slotAtAddress.keys().next().value ?? 0) >> 32n;
    const slot = isBytecode
      ? this.#slotAtAddress.get(BigInt(address))
      : this.#slotAtPosition.get(this.#lineStarts[line - 1] + (column - 1));
    if (slot && state in STATES) slot.state = STATES[state];
  }
}
